//! What the player can do, and what comes of it.

use parlor_common::Picture;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Direction, Mode, Size, Switch, Tile};

#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(export, export_to = "sliding/")]
pub enum Action {
    Slide { tile: Tile },
    Nudge { direction: Direction },
    Undo,
    Redo,
    Hint,
    GiveUp,

    Shuffle,
    Reset,
    ChooseSize { size: Size },
    ChooseMode { mode: Mode },

    OpenReview,
    CloseReview,
    Set { switch: Switch, on: bool },
    ChoosePicture { picture: Option<Picture> },
    ClearRecords,
    ClearHistory,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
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
    /// `walk` leads from the goal to the new board.
    Shuffled {
        walk: Vec<Tile>,
    },
    LaidOut,
}
