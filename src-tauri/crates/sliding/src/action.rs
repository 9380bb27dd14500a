//! What the player can do, and what comes of it.

use parlor_common::Picture;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Direction, Mode, Size, Switch, Tile};

#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(export, export_to = "sliding/")]
pub enum Action {
    Slide {
        tile: Tile,
    },
    Nudge {
        direction: Direction,
    },
    Undo,
    Redo,
    Hint,
    Pause,
    Resume,
    GiveUp,

    Shuffle,
    Reset,
    ChooseSize {
        size: Size,
    },
    ChooseMode {
        mode: Mode,
    },
    TryAgain,
    PlayCode {
        code: String,
    },
    PlayDaily,
    Continue,
    BringBack,
    /// Returns to the daily game in its slot, whatever date it was begun on.
    BringBackDaily,
    BringBackOtherDaily,

    OpenReview,
    CloseReview,
    Set {
        switch: Switch,
        on: bool,
    },
    ChoosePicture {
        picture: Option<Picture>,
    },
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
    /// A game under way made room, and `BringBack` returns to it.
    SetAside,
    /// The daily game is waiting in its own slot, and `BringBackDaily` returns to it.
    LeftDaily,
    /// Another date's daily made room, and `BringBackOtherDaily` returns to it.
    ReplacedDaily,
    /// A game that was waiting is back on the board.
    Returned,
}
