//! Why an action changed nothing.

use serde::Serialize;
use ts_rs::TS;

/// Each is written as the id and the arguments of a message in the ui's catalogues.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "id", content = "args", rename_all = "kebab-case")]
#[error("{self:?}")]
#[ts(export)]
pub enum Refusal {
    CodeLength { length: usize },
    CodeCharacter { character: char },
    CodeMistyped,
    CodeOfAnotherGame,
    CodeUnknown,
    CodeHasBets,
    DailyNotYet,
    PlayGone,
    PictureEmpty,
    BoardEmpty,
    BoardWord { word: String },
    BoardCount { count: usize },
    BoardRow { row: usize, length: usize, width: usize },
    BoardShape { width: usize, height: usize },
    BoardTile { number: u8, last: usize },
    BoardRepeats { number: u8 },
    BoardUnsolvable,
    BoardInOrder,
    BoardTooLong,
    MovesCharacter { character: char },
    MovesImpossible { number: usize },
    MovesNeedBoard,
}
