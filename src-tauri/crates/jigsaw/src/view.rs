//! What the ui draws from.

use parlor_common::{Listing, Picture, PlayId, PlayView};
use serde::Serialize;
use ts_rs::TS;

use crate::puzzle::Puzzle;
use crate::{Camera, Grid, Group, Label, Options, Outcome, PieceId, Rect, Size, Style};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "jigsaw/")]
pub struct View {
    pub options: Options,
    pub open: Option<PuzzleView>,
    /// The latest finished puzzle, on the table or not.
    pub last: Option<PuzzleView>,
    /// The most recently played first.
    pub under_way: Vec<Listing<Label>>,
    /// Those that choosing their picture would go on with.
    pub begun: Vec<PlayId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "jigsaw/")]
pub struct PuzzleView {
    #[serde(flatten)]
    pub play: PlayView,
    pub picture: Picture,
    pub size: Size,
    pub style: Style,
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
    pub hints: u32,
    pub outcome: Option<Outcome>,
}

impl PuzzleView {
    pub(crate) fn new(puzzle: &Puzzle, play: PlayView) -> Self {
        let table = &puzzle.table;
        let layout = table.layout();
        Self {
            play,
            picture: puzzle.picture.clone(),
            size: puzzle.size,
            style: table.cut().style(),
            grid: table.grid(),
            rotation: table.rotation(),
            bounds: layout.bounds(),
            spread: layout.spread(),
            camera: puzzle.camera,
            placed: table.placed().to_vec(),
            loose: table.shown().cloned().collect(),
            edges_only: table.edges_only(),
            can_undo: table.can_undo(),
            hints: puzzle.hints,
            outcome: puzzle.outcome,
        }
    }
}
