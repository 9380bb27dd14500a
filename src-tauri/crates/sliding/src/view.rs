//! All that the ui may know.

use parlor_common::{Millis, Origin};
use serde::Serialize;
use ts_rs::TS;

use crate::play::Play;
use crate::{
    Best, Board, Distance, Level, Options, Par, Phase, Size, Sliding, Solution, Tile, Win,
};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "sliding/")]
pub struct View {
    pub level: Level,
    pub phase: Phase,
    pub origin: Origin,
    pub code: Option<String>,
    /// The numbers by rows, with 0 for the gap.
    #[ts(type = "number[]")]
    pub board: Board,
    /// The tiles that a click would move.
    pub movable: Vec<Tile>,
    pub in_place: u32,
    pub moves: u32,
    pub elapsed: Millis,
    pub clock_runs: bool,
    pub time_limit: Option<Millis>,
    pub can_undo: bool,
    pub can_redo: bool,
    pub hint: Option<Tile>,
    pub hints_left: u8,
    pub par: Option<Par>,
    pub review: Option<Review>,
    /// A few words on the game that `BringBack` would return to.
    pub set_aside: Option<String>,
    pub options: Options,
    /// One row for each size, in the mode being played.
    pub records: Vec<RecordRow>,
    pub history: Vec<Win>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export, export_to = "sliding/")]
pub struct Review {
    #[ts(type = "number[]")]
    pub start: Board,
    pub played: Vec<Tile>,
    pub best: Solution,
    /// The distance to the goal at the start and after each move played, once it is worked out.
    pub distances: Option<Vec<Distance>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export, export_to = "sliding/")]
pub struct RecordRow {
    pub size: Size,
    pub best: Option<Best>,
    pub average: Option<Millis>,
}

impl View {
    pub(crate) fn of(game: &Sliding) -> Self {
        let play = game.slots.current();
        let (level, track, board) = (play.level(), &play.track, *play.track.board());
        let takes_moves = play.phase.takes_moves();
        let is_movable = |&tile: &Tile| takes_moves && !game.pushed_by(tile).is_empty();
        let row = |size| {
            let level = Level { size, ..level };
            RecordRow { size, best: game.records.best(level), average: game.records.average(level) }
        };
        Self {
            level,
            phase: play.phase,
            origin: play.origin,
            code: play.deal().map(|deal| deal.code().to_string()),
            board,
            movable: board.tiles().map(|(_, tile)| tile).filter(is_movable).collect(),
            in_place: board.tiles_in_place(),
            moves: track.count(),
            elapsed: play.elapsed,
            clock_runs: play.clock_runs(),
            time_limit: level.time_limit(),
            can_undo: takes_moves && track.can_undo(),
            can_redo: takes_moves && track.can_redo(),
            hint: play.hints.shown().filter(|_| takes_moves),
            hints_left: play.hints.left(),
            par: play.par.as_ref().map(Par::from),
            review: Review::of(play),
            set_aside: game.slots.replaced().map(Play::label),
            options: game.options.clone(),
            records: Size::ALL.map(row).into(),
            history: game.records.history().to_vec(),
        }
    }
}

impl Review {
    fn of(play: &Play) -> Option<Self> {
        let par = play.par.as_ref().filter(|_| play.reviewing)?;
        let played = play.track.moves().to_vec();
        let beat_par = play.track.board().is_solved() && played.len() < par.moves.len();
        let best =
            if beat_par { Solution { moves: played.clone(), optimal: false } } else { par.clone() };
        Some(Self { start: *play.track.start(), played, best, distances: play.distances.clone() })
    }
}

impl Play {
    /// Such as "4×4 · 23 moves".
    pub(crate) fn label(&self) -> String {
        let level = self.level();
        let kind = match (self.origin.daily_date(), level.time_limit()) {
            (Some(_), _) => "Daily ",
            (_, Some(_)) => "Time Attack ",
            _ => "",
        };
        let moves = self.track.count();
        format!("{kind}{} · {moves} {}", level.size, if moves == 1 { "move" } else { "moves" })
    }

    /// From 0 at the shuffled board's distance, or any further one, to 1 at the goal.
    pub(crate) fn progress(&self) -> f32 {
        let (start, now) = (self.track.start().manhattan(), self.track.board().manhattan());
        start.saturating_sub(now) as f32 / start.max(1) as f32
    }
}
