//! One board in play: a game after a shuffle, and free play without one.

use parlor_common::{Cancel, Date, Invalid, Millis, Origin, Seed, Validate, ensure};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::hints::Hints;
use crate::track::Track;
use crate::{Beaten, Board, Deal, Distance, Level, Mode, Plan, Solution, Tile, solver};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(export, export_to = "sliding/")]
pub enum Phase {
    /// The board has not been shuffled, so there is no clock and nothing to win.
    Free,
    Playing,
    Paused,
    Won {
        beaten: Beaten,
    },
    TimeUp,
    GaveUp,
}

impl Phase {
    pub fn takes_moves(self) -> bool {
        matches!(self, Self::Free | Self::Playing)
    }

    pub fn is_unfinished(self) -> bool {
        matches!(self, Self::Playing | Self::Paused)
    }

    pub fn is_over(self) -> bool {
        matches!(self, Self::Won { .. } | Self::TimeUp | Self::GaveUp)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Play {
    pub mode: Mode,
    /// Missing in free play.
    seed: Option<Seed>,
    pub origin: Origin,
    pub phase: Phase,
    pub track: Track,
    pub elapsed: Millis,
    pub hints: Hints,
    /// The best solution known for the shuffled board, once it is found.
    pub par: Option<Solution>,
    pub reviewing: bool,
    /// The distance to the goal after each move, worked out when a review needs it.
    #[serde(skip)]
    pub distances: Option<Vec<Distance>>,
}

impl Default for Play {
    fn default() -> Self {
        Self::free(Level::default())
    }
}

impl Play {
    pub fn free(level: Level) -> Self {
        Self {
            mode: level.mode,
            seed: None,
            origin: Origin::default(),
            phase: Phase::Free,
            track: Track::new(Board::solved(level.size)),
            elapsed: Millis(0),
            hints: Hints::default(),
            par: None,
            reviewing: false,
            distances: None,
        }
    }

    /// A new game, and the moves that shuffled its board.
    pub fn dealt(deal: Deal, origin: Origin) -> (Self, Vec<Tile>) {
        let shuffle = deal.shuffle();
        let (seed, phase, track) = (Some(deal.seed), Phase::Playing, Track::new(shuffle.board));
        (Self { seed, origin, phase, track, ..Self::free(deal.level) }, shuffle.walk)
    }

    pub fn level(&self) -> Level {
        Level { size: self.track.board().size(), mode: self.mode }
    }

    pub fn deal(&self) -> Option<Deal> {
        Some(Deal { level: self.level(), seed: self.seed? })
    }

    pub fn is_daily_of(&self, date: Date) -> bool {
        self.origin.daily_date() == Some(date)
    }

    /// Whether the player has put something into this game that a slip could cost.
    pub fn is_worth_keeping(&self) -> bool {
        self.phase.is_unfinished() && (self.track.count() > 0 || self.hints.used() > 0)
    }

    pub fn clock_runs(&self) -> bool {
        self.phase == Phase::Playing && self.track.count() > 0
    }

    pub fn pass_time(&mut self, elapsed: Millis) -> bool {
        if !self.clock_runs() {
            return false;
        }
        self.elapsed += elapsed;
        if let Some(limit) = self.level().time_limit().filter(|&limit| self.elapsed >= limit) {
            self.elapsed = limit;
            self.phase = Phase::TimeUp;
        }
        true
    }

    /// Whether the last move finished a game whose result is still to be noted.
    pub fn has_reached_goal(&self) -> bool {
        self.phase == Phase::Playing && self.track.board().is_solved()
    }

    /// Makes one move on the track, if moves are allowed, and returns the tile that slid.
    pub fn step(&mut self, step: impl FnOnce(&mut Track) -> Option<Tile>) -> Option<Tile> {
        if !self.phase.takes_moves() {
            return None;
        }
        step(&mut self.track).inspect(|&tile| self.hints.follow(tile))
    }

    pub fn set_paused(&mut self, paused: bool) {
        if self.phase.is_unfinished() {
            self.phase = if paused { Phase::Paused } else { Phase::Playing };
        }
    }

    pub fn give_up(&mut self) {
        if self.phase.is_unfinished() {
            self.phase = Phase::GaveUp;
            self.open_review();
        }
    }

    pub fn open_review(&mut self) {
        if self.phase.is_over() {
            self.settle_par();
            self.reviewing = true;
        }
    }

    /// Takes par if it is wanted and is for this board. Hints start from it.
    pub fn learn_par(&mut self, par: Solution) {
        if self.par.is_some() || self.seed.is_none() {
            return;
        }
        let Some(mut plan) = Plan::with(*self.track.start(), par.clone()) else { return };
        for &tile in self.track.moves() {
            plan.follow(tile);
        }
        self.hints.offer(self.track.board(), plan.solution().clone());
        self.par = Some(par);
    }

    /// Par, worked out here and now if the background search has not found it yet.
    pub fn settle_par(&mut self) -> &Solution {
        let start = self.track.start();
        self.par.get_or_insert_with(|| solver::par(start, &Cancel::default()).unwrap_or_default())
    }

    fn validate_game(&self) -> Result<(), Invalid> {
        let (level, start) = (self.level(), self.track.start());
        ensure(self.seed.is_some(), "a game has no code")?;
        ensure(level.may_start_at(start), "no shuffle ends on this board")?;
        let won = matches!(self.phase, Phase::Won { .. });
        ensure(won == self.track.board().is_solved(), "the result does not fit the board")?;
        let time_up = self.phase == Phase::TimeUp;
        let on_time = level.time_limit().map_or(!time_up, |limit| {
            if time_up { self.elapsed == limit } else { self.elapsed < limit }
        });
        ensure(on_time, "the result does not fit the clock")?;
        let started = self.track.count() > 0 || self.elapsed == Millis(0);
        ensure(started, "time passed before the first move")?;
        let par_fits = self.par.as_ref().map_or(!won && !self.reviewing, |par| par.solves(start));
        ensure(par_fits, "par does not solve the board")?;
        ensure(!self.reviewing || self.phase.is_over(), "an unfinished game is being reviewed")?;
        self.hints.validate(self.track.board())
    }
}

impl Validate for Play {
    fn validate(&self) -> Result<(), Invalid> {
        self.track.validate()?;
        if self.phase != Phase::Free {
            return self.validate_game();
        }
        let free = Self { track: self.track.clone(), ..Self::free(self.level()) };
        ensure(*self == free && self.track.start().is_solved(), "free play holds part of a game")
    }
}
