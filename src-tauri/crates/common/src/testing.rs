//! Stand-ins for the shell, for tests and for the examples that prepare saves.

use chrono::{DateTime, TimeDelta};

use crate::{Cancel, Context, Game, Invalid, restore};

/// Noon in Greenwich on 1 January 2027.
pub fn context(entropy: u64) -> Context {
    let now = DateTime::UNIX_EPOCH + TimeDelta::seconds(1_798_804_800);
    Context { now: now.fixed_offset(), entropy }
}

/// The game as it comes back from being written out as text and read in again.
///
/// # Errors
/// When the game's own save does not pass its checks.
pub fn reloaded<G: Game>(game: &mut G) -> Result<G, Invalid> {
    let saved = serde_json::to_string(game).and_then(|text| serde_json::from_str(&text));
    let mut copy: G = restore(&saved.map_err(|error| Invalid(error.to_string()))?)?;
    if let (Some(from), Some(to)) = (game.shelf(), copy.shelf()) {
        for key in from.keys() {
            to.load(key, &from.save(key).unwrap_or_default())?;
        }
    }
    Ok(copy)
}

/// Does the game's background work on this thread, until it asks for nothing new.
pub fn run_errands<G: Game>(game: &mut G) {
    let mut done = None;
    while let Some(errand) = game.errand().filter(|errand| done != Some(errand.key())) {
        done = Some(errand.key());
        errand.run(&Cancel::default())(game);
    }
}
