//! Holds a game: numbers its states and runs its clock while the player is there.

use std::time::Duration;

use serde::Serialize;
use ts_rs::TS;

use crate::{Context, Game, Millis, Parts, Refusal};

/// The shell ticks several times in this span, so a longer silence means that the device slept.
const LONGEST_TICK: Duration = Duration::from_secs(5);

#[derive(Debug, Serialize, TS)]
#[ts(export)]
pub struct Reply<Event, View> {
    pub revision: u32,
    pub events: Vec<Event>,
    pub view: View,
}

/// `uptime` is read from a clock that never jumps, so the wall clock cannot change a game's time.
#[derive(Debug)]
pub struct Host<G> {
    game: G,
    revision: u32,
    /// The uptime that play is counted up to, while the player is at this game.
    counted_to: Option<Duration>,
    changed: bool,
}

impl<G: Game> Host<G> {
    pub fn new(game: G) -> Self {
        Self { game, revision: 0, counted_to: None, changed: false }
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    /// For changes that are not the player's actions. They leave the revision as it is.
    pub fn game_mut(&mut self) -> &mut G {
        self.changed = true;
        &mut self.game
    }

    /// The game as it stands, without starting its clock.
    pub fn peek(&self) -> Reply<G::Event, G::View> {
        self.reply(Vec::new())
    }

    /// Puts another game in this one's place. Actions chosen for the old one become stale.
    pub fn replace(&mut self, game: G) {
        *self.game_mut() = game;
        self.revision = self.revision.wrapping_add(1);
    }

    /// The player arrives, and time starts to count.
    pub fn open(&mut self, uptime: Duration) -> Reply<G::Event, G::View> {
        self.tick(uptime);
        self.counted_to = Some(uptime);
        self.peek()
    }

    /// The player goes away, and time stops counting.
    pub fn leave(&mut self, uptime: Duration) {
        self.tick(uptime);
        self.counted_to = None;
    }

    pub fn tick(&mut self, uptime: Duration) {
        let Some(counted_to) = &mut self.counted_to else { return };
        let elapsed = uptime.saturating_sub(*counted_to);
        if elapsed > LONGEST_TICK {
            *counted_to = uptime;
            return;
        }
        // The part of a millisecond that is left over is carried to the next tick.
        let whole = Millis(elapsed.as_millis() as u32);
        *counted_to += Duration::from_millis(whole.0.into());
        self.changed |= self.game.pass_time(whole);
    }

    /// Applies an action that was chosen at `revision`. A stale or repeated one changes nothing.
    ///
    /// # Errors
    /// The game's refusal.
    pub fn act(
        &mut self,
        revision: u32,
        action: G::Action,
        uptime: Duration,
        context: &Context,
    ) -> Result<Reply<G::Event, G::View>, Refusal> {
        self.tick(uptime);
        if revision != self.revision {
            return Ok(self.peek());
        }
        let events = self.game.act(action, context)?;
        self.revision = self.revision.wrapping_add(1);
        self.changed = true;
        Ok(self.reply(events))
    }

    /// The game's shelf, for saving. Reading it is no change.
    pub fn shelf(&mut self) -> Option<&mut dyn Parts> {
        self.game.shelf()
    }

    /// For a change that was taken and then could not be saved.
    pub fn mark_changed(&mut self) {
        self.changed = true;
    }

    /// Whether the game has changed since this was last asked.
    pub fn take_changed(&mut self) -> bool {
        std::mem::take(&mut self.changed)
    }

    fn reply(&self, events: Vec<G::Event>) -> Reply<G::Event, G::View> {
        Reply { revision: self.revision, events, view: self.game.view() }
    }
}
