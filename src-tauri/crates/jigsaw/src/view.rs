//! What the ui draws from.

use parlor_common::{Listing, Picture, PlayId, PlayView};
use serde::Serialize;
use ts_rs::TS;

use crate::puzzle::Puzzle;
use crate::{Camera, Grid, Label, Options, Outcome, Point, Rect, Size, Style, Tray};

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

/// It is built after every action, so it leaves the pieces out. Events tell where they lie.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "jigsaw/")]
pub struct PuzzleView {
    #[serde(flatten)]
    pub play: PlayView,
    pub picture: Picture,
    pub size: Size,
    pub style: Style,
    /// What it was cut from.
    pub grid: Grid,
    pub board: Point,
    pub pieces: u32,
    /// How many steps turn a piece right round.
    pub turns: u8,
    pub rotation: bool,
    /// What no piece can leave.
    pub bounds: Rect,
    /// What holds the board and the pieces as they are first laid out.
    pub spread: Rect,
    pub camera: Option<Camera>,
    /// As many as there are pieces, once it is finished.
    pub joins: u32,
    /// How many changes the table has had.
    pub edition: u32,
    pub trays: Vec<Tray>,
    /// Whether waiting pieces may lie under the player's work, where a phone's strip hid them.
    pub needs_room: bool,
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
            grid: table.cut().grid(),
            board: table.cut().board(),
            pieces: table.cut().count() as u32,
            turns: table.cut().turns(),
            rotation: table.rotation(),
            bounds: layout.bounds(),
            spread: layout.spread(),
            camera: puzzle.camera,
            joins: table.joins() as u32,
            edition: table.edition(),
            trays: table.trays().to_vec(),
            needs_room: table.needs_room(),
            edges_only: table.edges_only(),
            can_undo: table.can_undo(),
            hints: puzzle.hints,
            outcome: puzzle.outcome.clone(),
        }
    }
}
