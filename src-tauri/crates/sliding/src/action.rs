//! What the player can do, and what comes of it.

use parlor_common::Picture;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Colours, Direction, Example, Level, Mode, Shape, Statistics, Switch, Tile};

#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(export, export_to = "sliding/")]
pub enum Action {
    Slide {
        tile: Tile,
    },
    /// The gap follows the pointer to this cell, if that is in its row or its column.
    Point {
        cell: usize,
    },
    Nudge {
        direction: Direction,
    },
    Undo,
    Redo,
    /// With the coach, it shows the next move and costs nothing.
    Hint,
    StartCoach,
    StopCoach,
    ShowLesson,
    GiveUp,

    Shuffle,
    Reset,
    ChooseShape {
        shape: Shape,
    },
    ChooseMode {
        mode: Mode,
    },
    /// A board to play, or a solution to watch, in the notation.
    Paste {
        text: String,
    },

    OpenReview,
    CloseReview,
    Set {
        switch: Switch,
        on: bool,
    },
    ChooseColours {
        colours: Colours,
    },
    ChoosePicture {
        picture: Option<Picture>,
    },

    ListSolves {
        level: Level,
    },
    ReviewSolve {
        level: Level,
        id: u32,
    },
    DeleteSolve {
        level: Level,
        id: u32,
    },
    NewSession,
    ClearRecords,
    ClearHistory,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(export, export_to = "sliding/")]
pub enum Event {
    /// One move for each tile, in the order that they slid.
    Slid {
        tiles: Vec<Tile>,
    },
    /// The player tried a tile that cannot move.
    Blocked,
    Hinted {
        tile: Tile,
    },
    Won,
    /// `walk` leads from the goal to the new board. It is empty for a random or pasted one.
    Shuffled {
        walk: Vec<Tile>,
    },
    LaidOut,
    /// A lesson applies for the first time, or has been asked for.
    Lesson {
        example: Example,
    },
    /// `levels` are those that have solves.
    Listed {
        statistics: Statistics,
        levels: Vec<Level>,
    },
}
