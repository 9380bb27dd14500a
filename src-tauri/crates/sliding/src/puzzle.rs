//! One board: a game after a shuffle, and free play without one.

use parlor_common::{
    Date, Dealt, Errand, GameCode, Invalid, Millis, Position, Progress, Seed, Validate, ensure,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::coach::Coach;
use crate::hints::Hints;
use crate::track::Track;
use crate::{
    Advice, Beaten, Board, Deal, Distance, Event, Level, Mode, Plan, Shape, Solution, Tile,
    errands, solver,
};

/// Fewer moves than this may have been a slip of the hand.
const REAL_PLAY_MOVES: u32 = 3;
/// Speed-solvers drop a bad start for a new board all the time, and do not want each one kept.
const REAL_SPEED_SOLVE_MOVES: u32 = 200;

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
    pub(crate) mode: Mode,
    /// Missing in free play, and for a pasted board.
    pub(crate) seed: Option<Seed>,
    pub(crate) phase: Phase,
    pub(crate) track: Track,
    pub(crate) hints: Hints,
    /// The best solution known for the shuffled board, once it is found.
    pub(crate) par: Option<Solution>,
    pub(crate) reviewing: bool,
    #[serde(default)]
    pub(crate) coach: Option<Coach>,
    /// Whether the coach has had any part in it.
    #[serde(default)]
    pub(crate) coached: bool,
    /// Whether the player has pasted its board, to practise it or to watch a solution.
    #[serde(default)]
    pub(crate) rehearsed: bool,
    /// Whether it was dealt while speed-solving.
    #[serde(default)]
    pub(crate) for_speed: bool,
    /// The way on from where the player gave up, once it is found.
    #[serde(default)]
    pub(crate) rest: Option<Solution>,
    /// An earlier solve or a pasted solution, under review in this board's place.
    #[serde(skip)]
    pub(crate) guest: Option<Box<Puzzle>>,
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
            track: Track::new(Board::solved(level.shape)),
            hints: Hints::default(),
            par: None,
            reviewing: false,
            coach: None,
            coached: false,
            rehearsed: false,
            for_speed: false,
            rest: None,
            guest: None,
            distances: None,
        }
    }

    pub(crate) fn dealt(deal: Deal) -> Dealt<Self> {
        let shuffle = deal.shuffle();
        let (seed, phase, track) = (Some(deal.seed), Phase::Playing, Track::new(shuffle.board));
        let puzzle = Self { seed, phase, track, ..Self::free(deal.level) };
        (puzzle, vec![Event::Shuffled { walk: shuffle.walk }])
    }

    pub(crate) fn pasted(board: Board) -> Self {
        let level = Level { shape: board.shape(), mode: Mode::Random };
        Self { phase: Phase::Playing, track: Track::new(board), ..Self::free(level) }
    }

    /// These moves on this board, under review.
    pub(crate) fn replayed(start: Board, moves: &[Tile]) -> Self {
        let mut puzzle = Self::pasted(start);
        moves.iter().for_each(|&tile| _ = puzzle.track.slide(tile));
        let won = Phase::Won { beaten: Beaten::default() };
        let phase = if puzzle.track.board().is_solved() { won } else { Phase::GaveUp };
        Self { phase, reviewing: true, ..puzzle }
    }

    pub(crate) fn level(&self) -> Level {
        Level { shape: self.track.board().shape(), mode: self.mode }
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
        let tile = step(&mut self.track)?;
        self.hints.follow(tile);
        if let Some(coach) = &mut self.coach {
            coach.follow(tile, self.track.board());
        }
        Some(tile)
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
        match &mut self.coach {
            _ if self.phase != Phase::Playing => return Vec::new(),
            Some(coach) => coach.ask(),
            None => _ = self.hints.ask(self.track.board()),
        }
        Vec::from_iter(self.hinted().map(|tile| Event::Hinted { tile }))
    }

    /// The tile that is marked as the next to move.
    pub(crate) fn hinted(&self) -> Option<Tile> {
        self.coach.map_or(self.hints.shown(), |coach| coach.shown(self.track.board()))
    }

    pub(crate) fn start_coach(&mut self) {
        if self.phase == Phase::Playing {
            self.coach.get_or_insert_default();
            self.coached = true;
        }
    }

    pub(crate) fn advice(&self) -> Option<Advice> {
        self.coach.filter(|_| self.phase == Phase::Playing)?.advice(self.track.board())
    }

    /// The review opens once the solutions are there.
    pub(crate) fn give_up(&mut self) {
        if self.phase == Phase::Playing {
            (self.phase, self.reviewing) = (Phase::GaveUp, true);
        }
    }

    /// Takes par if it is wanted and is for this board. Hints start from it.
    pub(crate) fn learn_par(&mut self, par: Solution) {
        if self.par.is_some() || self.phase == Phase::Free {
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
    pub(crate) fn settle_par(&mut self) -> Option<&Solution> {
        let start = self.track.start();
        start.shape().has_par().then(|| &*self.par.get_or_insert_with(|| solver::quick(start)))
    }

    fn validate_game(&self) -> Result<(), Invalid> {
        let start = self.track.start();
        ensure(self.seed.is_some() || self.mode == Mode::Random, "a shuffle has no code")?;
        let won = matches!(self.phase, Phase::Won { .. });
        ensure(won == self.track.board().is_solved(), "the result does not fit the board")?;
        let timed = self.phase != Phase::TimeUp || self.mode == Mode::TimeAttack;
        ensure(timed, "time ran out in a game with no limit")?;
        let par_fits = self.par.as_ref().is_none_or(|par| par.solves(start));
        let rest_fits = self.rest.as_ref().is_none_or(|rest| rest.solves(self.track.board()));
        ensure(par_fits && rest_fits, "a solution does not solve its board")?;
        ensure(self.coached || self.coach.is_none(), "a coached game is not marked")?;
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

    fn is_dealt(&self) -> bool {
        self.phase != Phase::Free
    }

    fn again(&self) -> Option<Dealt<Self>> {
        let pasted = || (Self::pasted(*self.track.start()), vec![Event::Shuffled { walk: vec![] }]);
        Some(self.seed.map_or_else(pasted, |seed| Self::dealt(Deal { level: self.level(), seed })))
    }

    fn is_assisted(&self) -> bool {
        self.coached || self.rehearsed
    }

    fn progress(&self) -> Progress {
        let real = if self.for_speed { REAL_SPEED_SOLVE_MOVES } else { REAL_PLAY_MOVES };
        match (self.phase, self.track.count(), self.coached || self.hints.used() > 0) {
            (Phase::Free, ..) | (Phase::Playing, 0, false) => Progress::Untouched,
            (Phase::Playing, moves, _) if moves < real => Progress::Slight,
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
        self.phase == Phase::Playing && self.track.count() > 0 && self.guest.is_none()
    }

    fn time_limit(&self) -> Option<Millis> {
        self.level().time_limit()
    }

    fn run_out_of_time(&mut self) {
        self.phase = Phase::TimeUp;
    }

    fn size_name(&self) -> Option<String> {
        let shape = self.level().shape;
        let mut named = Shape::NAMED.into_iter().zip(["easy", "medium", "hard"]);
        let name = named.find(|&(named, _)| named == shape);
        Some(name.map_or_else(|| shape.to_string(), |(_, name)| name.to_owned()))
    }

    fn errand(&self) -> Option<Errand<Self>> {
        errands::next(self)
    }
}

impl Validate for Puzzle {
    fn validate(&self) -> Result<(), Invalid> {
        self.track.validate()?;
        let level = self.level();
        ensure(level == Level::nearest(level.shape, level.mode), "the board has no such mode")?;
        if self.phase != Phase::Free {
            return self.validate_game();
        }
        let (track, guest) = (self.track.clone(), self.guest.clone());
        let free = Self { track, guest, ..Self::free(level) };
        ensure(*self == free && self.track.start().is_solved(), "free play holds part of a game")
    }
}
