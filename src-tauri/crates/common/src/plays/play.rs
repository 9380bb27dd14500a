//! One play: a game's position, with what every game's plays have.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::{Invalid, Millis, Origin, Picture, Position, Progress, Rules, Saved, Validate};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS,
)]
#[ts(export)]
pub struct PlayId(pub u32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Play<R: Rules> {
    pub(super) id: PlayId,
    pub(super) origin: Origin,
    pub(super) elapsed: Millis,
    pub(super) paused: bool,
    /// How many moves were asked for, which tells the later of two copies.
    pub(super) moves: u32,
    /// Whether it has been listed as under way, after which it never goes without a word.
    pub(super) listed: bool,
    pub(super) position: R::Position,
}

/// What every game's view says of a play.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export)]
pub struct PlayView {
    pub id: PlayId,
    pub origin: Origin,
    pub sets_records: bool,
    pub code: Option<String>,
    pub elapsed: Millis,
    pub paused: bool,
    /// Whether time counts while the player is there.
    pub clock_runs: bool,
}

/// A play in a list.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export)]
pub struct Listing<Label> {
    pub id: PlayId,
    pub origin: Origin,
    pub sets_records: bool,
    pub code: Option<String>,
    pub elapsed: Millis,
    /// From 0 to 1.
    pub share_done: f32,
    pub picture: Option<Picture>,
    pub label: Label,
}

impl<R: Rules> Play<R> {
    pub(super) fn new(id: PlayId, origin: Origin, position: R::Position) -> Self {
        Self { id, origin, elapsed: Millis(0), paused: false, moves: 0, listed: false, position }
    }

    pub(super) fn is_over(&self) -> bool {
        self.position.progress() == Progress::Over
    }

    pub(super) fn is_under_way(&self) -> bool {
        // Or a daily could be studied, dropped, and begun again with the clock at zero.
        let is_studied = self.origin.daily_date().is_some() && self.elapsed > Millis(0);
        let is_touched = self.position.progress() != Progress::Untouched;
        !self.is_over() && (self.listed || is_studied || is_touched)
    }

    pub(super) fn takes_moves(&self) -> bool {
        !self.paused && !self.is_over()
    }

    fn clock_runs(&self) -> bool {
        self.takes_moves() && self.position.is_timed()
    }

    /// Returns whether the clock was running.
    pub(super) fn pass_time(&mut self, elapsed: Millis) -> bool {
        if !self.clock_runs() {
            return false;
        }
        self.elapsed += elapsed;
        if let Some(limit) = self.position.time_limit().filter(|&limit| self.elapsed >= limit) {
            self.elapsed = limit;
            self.position.run_out_of_time();
        }
        true
    }

    pub(super) fn code(&self) -> Option<String> {
        self.position.code().map(|code| code.to_string())
    }

    pub(super) fn view(&self) -> PlayView {
        PlayView {
            id: self.id,
            origin: self.origin,
            sets_records: self.origin.sets_records(),
            code: self.code(),
            elapsed: self.elapsed,
            paused: self.paused,
            clock_runs: self.clock_runs(),
        }
    }

    pub(super) fn listing(&self) -> Listing<<R::Position as Position>::Label> {
        Listing {
            id: self.id,
            origin: self.origin,
            sets_records: self.origin.sets_records(),
            code: self.code(),
            elapsed: self.elapsed,
            share_done: self.position.share_done(),
            picture: self.position.picture(),
            label: self.position.label(),
        }
    }
}

impl<R: Rules> Validate for Play<R> {
    fn validate(&self) -> Result<(), Invalid> {
        self.position.validate()
    }
}

impl<R: Rules> Saved for Play<R> {
    const FORMAT: u32 = R::FORMAT;

    fn upgrade(format: u32, data: Value) -> Result<Self, Invalid> {
        R::upgrade_play(format, data)
    }
}
