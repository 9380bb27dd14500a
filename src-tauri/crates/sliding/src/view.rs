//! All that the ui may know.

use parlor_common::{Listing, Millis, Overview, PlayView};
use serde::Serialize;
use ts_rs::TS;

use crate::{
    Best, Board, Distance, Label, Level, Options, Par, Phase, Puzzle, Size, Sliding, Solution,
    Tile, Win,
};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "sliding/")]
pub struct View {
    #[serde(flatten)]
    pub play: PlayView,
    pub level: Level,
    pub phase: Phase,
    /// The numbers by rows, with 0 for the gap.
    #[ts(type = "number[]")]
    pub board: Board,
    /// The tiles that a click would move.
    pub movable: Vec<Tile>,
    pub in_place: u32,
    pub moves: u32,
    pub time_limit: Option<Millis>,
    pub can_undo: bool,
    pub can_redo: bool,
    pub hint: Option<Tile>,
    pub hints_left: u8,
    pub par: Option<Par>,
    pub review: Option<Review>,
    /// The latest first.
    pub set_aside: Vec<Listing<Label>>,
    pub options: Options,
    /// One row for each size, in the mode being played.
    pub records: Vec<RecordRow>,
    pub history: Vec<HistoryRow>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "sliding/")]
pub struct HistoryRow {
    #[serde(flatten)]
    pub win: Win,
    pub sets_records: bool,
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
    pub(crate) fn of(game: &Sliding, overview: Overview<'_, Puzzle>) -> Self {
        let undealt = Puzzle::free(Level::default());
        let (puzzle, play) = overview.open.unwrap_or((&undealt, PlayView::default()));
        let (level, track, board) = (puzzle.level(), &puzzle.track, *puzzle.track.board());
        let takes_moves = !play.paused && !puzzle.phase.is_over();
        let is_movable = |&tile: &Tile| takes_moves && !game.pushed_by(puzzle, tile).is_empty();
        let record_row = |size| {
            let level = Level { size, ..level };
            RecordRow { size, best: game.records.best(level), average: game.records.average(level) }
        };
        let history_row = |&win: &Win| HistoryRow { win, sets_records: win.origin.sets_records() };
        Self {
            level,
            phase: puzzle.phase,
            board,
            movable: board.tiles().map(|(_, tile)| tile).filter(is_movable).collect(),
            in_place: board.tiles_in_place(),
            moves: track.count(),
            time_limit: level.time_limit(),
            can_undo: takes_moves && track.can_undo(),
            can_redo: takes_moves && track.can_redo(),
            hint: puzzle.hints.shown().filter(|_| takes_moves),
            hints_left: puzzle.hints.left(),
            par: puzzle.par.as_ref().map(Par::from),
            review: Review::of(puzzle),
            set_aside: overview.under_way.into_iter().filter(|it| it.id != play.id).collect(),
            options: game.options.clone(),
            records: Size::ALL.map(record_row).into(),
            history: game.records.history().iter().map(history_row).collect(),
            play,
        }
    }
}

impl Review {
    fn of(puzzle: &Puzzle) -> Option<Self> {
        let par = puzzle.par.as_ref().filter(|_| puzzle.reviewing)?;
        let played = puzzle.track.moves().to_vec();
        let beat_par = puzzle.track.board().is_solved() && played.len() < par.moves.len();
        let best =
            if beat_par { Solution { moves: played.clone(), optimal: false } } else { par.clone() };
        Some(Self {
            start: *puzzle.track.start(),
            played,
            best,
            distances: puzzle.distances.clone(),
        })
    }
}
