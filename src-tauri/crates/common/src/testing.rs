//! Stand-ins for the shell, for tests and for the examples that prepare saves.

use chrono::{DateTime, TimeDelta};

use crate::{Cancel, Context, Envelope, Invalid, PlayEvent, Plays, Position, Rules, Unusable};

/// Noon in Greenwich on 1 January 2027.
pub fn context(entropy: u64) -> Context {
    let now = DateTime::UNIX_EPOCH + TimeDelta::seconds(1_798_804_800);
    Context { now: now.fixed_offset(), entropy }
}

/// The text of a file that holds the game with all of its plays.
///
/// # Errors
/// When the game does not pass its own checks.
pub fn written<R: Rules>(plays: &Plays<R>) -> Result<String, Invalid> {
    Ok(serde_json::to_string(&Envelope::seal(&plays.save())?)?)
}

/// # Errors
/// When the text is no sound save of this game.
pub fn read<R: Rules>(text: &str) -> Result<Plays<R>, Unusable> {
    let envelope: Envelope = serde_json::from_str(text).map_err(Invalid::from)?;
    Ok(Plays::restore(envelope.open()?, [], |_| None))
}

/// The game as it comes back from being written out and read in again.
///
/// # Errors
/// When the game's own save does not pass its checks.
pub fn reloaded<R: Rules>(plays: &Plays<R>) -> Result<Plays<R>, Unusable> {
    read(&written(plays)?)
}

/// The events that come from the game's own rules.
pub fn game_events<E>(events: Vec<PlayEvent<E>>) -> Vec<E> {
    let own = |event| if let PlayEvent::Game(event) = event { Some(event) } else { None };
    events.into_iter().filter_map(own).collect()
}

/// Does the game's background work on this thread, until it asks for nothing new.
pub fn run_errands<R: Rules>(plays: &mut Plays<R>) {
    let Some(position) = plays.position_mut() else { return };
    let mut done = None;
    while let Some(errand) = position.errand().filter(|errand| done != Some(errand.key())) {
        done = Some(errand.key());
        errand.run(&Cancel::default())(position);
    }
}
