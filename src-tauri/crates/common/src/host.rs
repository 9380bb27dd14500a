//! Holds a game: numbers its states and runs its clock while the player is there.

use std::time::Duration;

use crate::plays::Events;
use crate::{Context, Effect, Millis, PlayAction, Plays, Refusal, Rules};

/// The shell ticks several times in this span, so a longer silence means that the device slept.
const LONGEST_TICK: Duration = Duration::from_secs(5);

pub struct Reply<R: Rules> {
    pub revision: u32,
    pub events: Events<R>,
    pub view: R::View,
}

/// What there is to save, each including those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    #[default]
    Nothing,
    /// Only what a [`Clock`](crate::Clock) holds.
    Clock,
    Game,
    /// A play has ended, which must be on disk before the player sees it.
    Result,
}

/// `uptime` is read from a clock that never jumps, so the wall clock cannot change a game's time.
pub struct Host<R: Rules> {
    pub plays: Plays<R>,
    revision: u32,
    /// The uptime that play is counted up to, while the player is at this game.
    counted_to: Option<Duration>,
    change: Change,
}

impl<R: Rules> Host<R> {
    pub fn new(plays: Plays<R>, revision: u32) -> Self {
        Self { plays, revision, counted_to: None, change: Change::Nothing }
    }

    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// The game as it stands, without starting its clock.
    pub fn peek(&self) -> Reply<R> {
        self.reply(Vec::new())
    }

    /// Puts saved plays in place of these. Actions chosen for the old ones become stale.
    pub fn replace(&mut self, plays: Plays<R>) {
        (self.plays, self.change) = (plays, Change::Nothing);
        self.revision = self.revision.wrapping_add(1);
    }

    /// See [`Plays::allow_betting`].
    pub fn allow_betting(&mut self, allowed: bool) {
        self.plays.allow_betting(allowed);
        self.revision = self.revision.wrapping_add(1);
        self.note(Change::Game);
    }

    /// The player arrives, and time starts to count.
    pub fn open(&mut self, uptime: Duration) -> Reply<R> {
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
        if self.plays.pass_time(whole) {
            self.note(Change::Clock);
        }
    }

    /// Applies an action that was chosen at `revision`. A stale or repeated one changes nothing.
    ///
    /// # Errors
    /// The game's refusal.
    pub fn act(
        &mut self,
        revision: u32,
        action: PlayAction<R::Action>,
        uptime: Duration,
        context: &Context,
    ) -> Result<Reply<R>, Refusal> {
        self.tick(uptime);
        if revision != self.revision {
            return Ok(self.peek());
        }
        let effect = if let PlayAction::Game(it) = &action { R::effect(it) } else { Effect::Other };
        let before = self.plays.on_table();
        let events = self.plays.act(action, context)?;
        if effect == Effect::Question {
            return Ok(self.reply(events));
        }
        self.revision = self.revision.wrapping_add(1);
        self.note(match (before, self.plays.on_table()) {
            (Some((was, false)), Some((is, true))) if was == is => Change::Result,
            _ if effect == Effect::Viewpoint => Change::Clock,
            _ => Change::Game,
        });
        Ok(self.reply(events))
    }

    /// For a change that was no action, or that was taken and then could not be saved.
    pub fn note(&mut self, change: Change) {
        self.change = self.change.max(change);
    }

    pub fn change(&self) -> Change {
        self.change
    }

    /// What has changed since this was last called.
    pub fn take_change(&mut self) -> Change {
        std::mem::take(&mut self.change)
    }

    fn reply(&self, events: Events<R>) -> Reply<R> {
        Reply { revision: self.revision, events, view: self.plays.view() }
    }
}
