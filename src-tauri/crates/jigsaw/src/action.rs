//! What the player can ask for, and what the jigsaw says has happened.

use parlor_common::{Framing, Picture};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Answer, Change, Finish, Fit, Outline, PieceId, Place, Question, Setup, Shape, Size, Style,
    TableAction,
};

/// Outlines are for small children.
const MOST_WITH_OUTLINES: usize = 36;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "jigsaw/")]
pub enum Felt {
    /// Light or dark, as the app is.
    #[default]
    Theme,
    Green,
    Blue,
    Wine,
    Slate,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "jigsaw/")]
pub struct Options {
    /// For new puzzles.
    pub size: Size,
    /// For new puzzles.
    #[serde(default)]
    pub style: Style,
    /// For new puzzles.
    pub rotation: bool,
    /// Whether the board shows the picture faintly.
    pub ghost: bool,
    pub felt: Felt,
    #[serde(default)]
    pub lid: Lid,
    /// Whether the board of a small puzzle shows its pieces' outlines.
    #[serde(default)]
    pub outlines: bool,
    #[serde(default)]
    pub clock_hidden: bool,
    /// Whether trays are ordered by their pieces' shapes.
    #[serde(default)]
    pub by_shape: bool,
}

impl Options {
    pub(crate) fn setup(self) -> Setup {
        Setup { size: self.size, style: self.style, rotation: self.rotation }.within_limit()
    }

    /// Whether the board shows where pieces go, which makes a puzzle's time an aided one.
    pub(crate) fn has_guide(self, pieces: usize) -> bool {
        self.ghost || self.outlines && pieces <= MOST_WITH_OUTLINES
    }
}

/// The panel that keeps the picture in sight. Its measures are in thousandths, to suit any window.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export, export_to = "jigsaw/")]
pub struct Lid {
    pub open: bool,
    /// How far it lies along the room that it can move in.
    pub across: u16,
    pub down: u16,
    /// Of the table's width.
    pub width: u16,
}

impl Default for Lid {
    fn default() -> Self {
        Self { open: false, across: 1000, down: 0, width: 280 }
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(export, export_to = "jigsaw/")]
pub enum Action {
    /// Goes on with the picture's puzzle that has the current options, or starts one. The width and
    /// height are a photo's, once its framing has turned it, and are ignored for a built-in picture.
    /// A photo with no framing goes on with its puzzle however that is framed.
    ChoosePicture {
        picture: Picture,
        width: u32,
        height: u32,
    },
    /// Starts the open puzzle's picture and size afresh, with a new cut.
    StartAgain,
    /// The same, with another part of its photo.
    FrameAgain {
        framing: Framing,
        width: u32,
        height: u32,
    },
    /// Starts a puzzle from the wall afresh, with a new cut.
    PlayAgain {
        finish: Finish,
    },
    /// Takes a puzzle off the wall, and its time with it. The ui asks first.
    TakeDown {
        finish: Finish,
    },
    Ask {
        question: Question,
    },
    SetSize {
        size: Size,
    },
    SetStyle {
        style: Style,
    },
    SetRotation {
        on: bool,
    },
    SetGhost {
        on: bool,
    },
    SetFelt {
        felt: Felt,
    },
    SetLid {
        lid: Lid,
    },
    SetOutlines {
        on: bool,
    },
    SetClockHidden {
        on: bool,
    },
    SetByShape {
        on: bool,
    },
    #[serde(untagged)]
    AtTable(TableAction),
}

impl From<TableAction> for Action {
    fn from(action: TableAction) -> Self {
        Self::AtTable(action)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(export, export_to = "jigsaw/")]
pub enum Event {
    Cut {
        outlines: Vec<Outline>,
        shapes: Vec<Shape>,
        places: Vec<Place>,
    },
    /// The change that would lay out the whole table.
    Surveyed {
        change: Change,
    },
    Changed {
        change: Change,
    },
    Shortlist {
        hole: PieceId,
        pieces: Vec<PieceId>,
    },
    Answered {
        answer: Answer,
    },
    Dropped {
        piece: PieceId,
        fit: Fit,
    },
    /// The border is complete, so the inner pieces are shown again.
    EdgesDone,
    Hint {
        piece: PieceId,
    },
    Finished,
}
