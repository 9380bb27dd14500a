//! What the ui draws from.

use parlor_common::{Millis, Origin, Picture};
use serde::Serialize;
use ts_rs::TS;

use crate::puzzle::Puzzle;
use crate::{Best, Camera, Grid, Group, Options, Outcome, PieceId, PuzzleId, Rect, Size};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export, export_to = "jigsaw/")]
pub struct View {
    pub options: Options,
    pub open: Option<PuzzleView>,
    /// The most recently played first.
    pub unfinished: Vec<Unfinished>,
    pub bests: Vec<Best>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "jigsaw/")]
pub struct PuzzleView {
    pub id: PuzzleId,
    pub picture: Picture,
    pub size: Size,
    pub origin: Origin,
    pub code: Option<String>,
    pub grid: Grid,
    pub rotation: bool,
    /// What no piece can leave.
    pub bounds: Rect,
    /// What holds the board and the pieces as they are first laid out.
    pub spread: Rect,
    pub camera: Option<Camera>,
    pub placed: Vec<PieceId>,
    /// From the bottom up, without any that are hidden.
    pub loose: Vec<Group>,
    pub edges_only: bool,
    pub can_undo: bool,
    pub elapsed: Millis,
    pub running: bool,
    pub hints: u32,
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export, export_to = "jigsaw/")]
pub struct Unfinished {
    pub id: PuzzleId,
    pub picture: Picture,
    pub size: Size,
    pub origin: Origin,
    pub rotation: bool,
    pub placed: u32,
    pub pieces: u32,
    pub elapsed: Millis,
}

impl From<&Puzzle> for PuzzleView {
    fn from(puzzle: &Puzzle) -> Self {
        let table = &puzzle.table;
        let layout = table.layout();
        Self {
            id: puzzle.id,
            picture: puzzle.picture.clone(),
            size: puzzle.size,
            origin: puzzle.origin,
            code: puzzle.recipe().code().map(|code| code.to_string()),
            grid: table.grid(),
            rotation: table.rotation(),
            bounds: layout.bounds(),
            spread: layout.spread(),
            camera: puzzle.camera,
            placed: table.placed().to_vec(),
            loose: table.shown().cloned().collect(),
            edges_only: table.edges_only(),
            can_undo: table.can_undo(),
            elapsed: puzzle.elapsed,
            running: puzzle.running,
            hints: puzzle.hints,
            outcome: puzzle.outcome,
        }
    }
}

impl From<&Puzzle> for Unfinished {
    fn from(puzzle: &Puzzle) -> Self {
        Self {
            id: puzzle.id,
            picture: puzzle.picture.clone(),
            size: puzzle.size,
            origin: puzzle.origin,
            rotation: puzzle.table.rotation(),
            placed: puzzle.table.placed().len() as u32,
            pieces: puzzle.table.grid().count() as u32,
            elapsed: puzzle.elapsed,
        }
    }
}
