//! One board: a game after a shuffle, and free play without one.

use parlor_common::{
    Date, Dealt, Errand, GameCode, Invalid, Millis, Position, Progress, Seed, Validate, ensure,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::hints::Hints;
use crate::track::Track;
use crate::{
    Beaten, Board, Deal, Distance, Event, Level, Mode, Plan, Size, Solution, Tile, errands, solver,
};

/// Fewer moves than this may have been a slip of the hand.
const REAL_PLAY_MOVES: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(export, export_to = "sliding/")]
pub enum Phase {
    /// The board has not been shuffled, so there is no clock and nothing to win.
    Free,
    Playing,
    Won {
        beaten: Beaten,
    },
    TimeUp,
    GaveUp,
}

impl Phase {
    pub fn is_over(self) -> bool {
        !matches!(self, Self::Free | Self::Playing)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export, export_to = "sliding/")]
pub struct Label {
    pub level: Level,
    pub moves: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    mode: Mode,
    /// Missing in free play.
    seed: Option<Seed>,
    pub(crate) phase: Phase,
    pub(crate) track: Track,
    pub(crate) hints: Hints,
    /// The best solution known for the shuffled board, once it is found.
    pub(crate) par: Option<Solution>,
    pub(crate) reviewing: bool,
    /// The distance to the goal after each move, worked out when a review needs it.
    #[serde(skip)]
    pub(crate) distances: Option<Vec<Distance>>,
}

impl Puzzle {
    pub(crate) fn free(level: Level) -> Self {
        Self {
            mode: level.mode,
            seed: None,
            phase: Phase::Free,
            track: Track::new(Board::solved(level.size)),
            hints: Hints::default(),
            par: None,
            reviewing: false,
            distances: None,
        }
    }

    pub(crate) fn dealt(deal: Deal) -> Dealt<Self> {
        let shuffle = deal.shuffle();
        let (seed, phase, track) = (Some(deal.seed), Phase::Playing, Track::new(shuffle.board));
        let puzzle = Self { seed, phase, track, ..Self::free(deal.level) };
        (puzzle, vec![Event::Shuffled { walk: shuffle.walk }])
    }

    pub(crate) fn level(&self) -> Level {
        Level { size: self.track.board().size(), mode: self.mode }
    }

    pub(crate) fn push(&mut self, mut tiles: Vec<Tile>) -> Vec<Event> {
        tiles.retain(|&tile| self.step(|track| track.slide(tile)).is_some());
        self.after(if tiles.is_empty() { Event::Blocked } else { Event::Slid { tiles } })
    }

    pub(crate) fn retrace(&mut self, step: fn(&mut Track) -> Option<Tile>) -> Vec<Event> {
        self.step(step).map_or(Vec::new(), |tile| self.after(Event::Slid { tiles: vec![tile] }))
    }

    /// Makes one move on the track, and returns the tile that slid.
    fn step(&mut self, step: impl FnOnce(&mut Track) -> Option<Tile>) -> Option<Tile> {
        step(&mut self.track).inspect(|&tile| self.hints.follow(tile))
    }

    /// The event, and the win that it may have brought.
    fn after(&mut self, event: Event) -> Vec<Event> {
        if self.phase != Phase::Playing || !self.track.board().is_solved() {
            return vec![event];
        }
        self.phase = Phase::Won { beaten: Beaten::default() };
        vec![event, Event::Won]
    }

    pub(crate) fn hint(&mut self) -> Vec<Event> {
        let tile = (self.phase == Phase::Playing).then(|| self.hints.ask(self.track.board()));
        Vec::from_iter(tile.flatten().map(|tile| Event::Hinted { tile }))
    }

    /// The review opens once par is there.
    pub(crate) fn give_up(&mut self) {
        if self.phase == Phase::Playing {
            (self.phase, self.reviewing) = (Phase::GaveUp, true);
        }
    }

    /// Takes par if it is wanted and is for this board. Hints start from it.
    pub(crate) fn learn_par(&mut self, par: Solution) {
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

    /// Par. A win that has outrun the background search gets a hint's quick one.
    pub(crate) fn settle_par(&mut self) -> &Solution {
        self.par.get_or_insert_with(|| solver::quick(self.track.start()))
    }

    fn validate_game(&self) -> Result<(), Invalid> {
        let start = self.track.start();
        ensure(self.seed.is_some(), "a game has no code")?;
        let won = matches!(self.phase, Phase::Won { .. });
        ensure(won == self.track.board().is_solved(), "the result does not fit the board")?;
        let timed = self.phase != Phase::TimeUp || self.mode == Mode::TimeAttack;
        ensure(timed, "time ran out in a game with no limit")?;
        let par_fits = self.par.as_ref().map_or(!won, |par| par.solves(start));
        ensure(par_fits, "par does not solve the board")?;
        ensure(!self.reviewing || self.phase.is_over(), "an unfinished game is being reviewed")?;
        self.hints.validate(self.track.board())
    }
}

impl Position for Puzzle {
    type Event = Event;
    type Label = Label;
    type Viewpoint = ();

    fn daily(date: Date) -> Dealt<Self> {
        Self::dealt(Deal::daily(date))
    }

    fn from_code(code: GameCode) -> Option<Dealt<Self>> {
        Deal::from_code(code).map(Self::dealt)
    }

    fn undealt() -> Option<Self> {
        Some(Self::free(Level::default()))
    }

    fn seed(&self) -> Option<Seed> {
        self.seed
    }

    fn code(&self) -> Option<GameCode> {
        Some(Deal { level: self.level(), seed: self.seed? }.code())
    }

    fn progress(&self) -> Progress {
        match (self.phase, self.track.count(), self.hints.used()) {
            (Phase::Free, ..) | (Phase::Playing, 0, 0) => Progress::Untouched,
            (Phase::Playing, ..REAL_PLAY_MOVES, _) => Progress::Slight,
            (Phase::Playing, ..) => Progress::Real,
            _ => Progress::Over,
        }
    }

    /// From 0 at the shuffled board's distance, or any further one, to 1 at the goal.
    fn share_done(&self) -> f32 {
        let (start, now) = (self.track.start().manhattan(), self.track.board().manhattan());
        start.saturating_sub(now) as f32 / start.max(1) as f32
    }

    fn label(&self) -> Label {
        Label { level: self.level(), moves: self.track.count() }
    }

    fn is_timed(&self) -> bool {
        self.phase == Phase::Playing && self.track.count() > 0
    }

    fn time_limit(&self) -> Option<Millis> {
        self.level().time_limit()
    }

    fn run_out_of_time(&mut self) {
        self.phase = Phase::TimeUp;
    }

    fn size_name(&self) -> Option<&'static str> {
        Some(match self.level().size {
            Size::Easy => "easy",
            Size::Medium => "medium",
            Size::Hard => "hard",
        })
    }

    fn errand(&self) -> Option<Errand<Self>> {
        errands::next(self)
    }
}

impl Validate for Puzzle {
    fn validate(&self) -> Result<(), Invalid> {
        self.track.validate()?;
        if self.phase != Phase::Free {
            return self.validate_game();
        }
        let free = Self { track: self.track.clone(), ..Self::free(self.level()) };
        ensure(*self == free && self.track.start().is_solved(), "free play holds part of a game")
    }
}
