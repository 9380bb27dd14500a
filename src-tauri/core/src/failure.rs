//! How a command fails. What the player is told is a message's id and arguments, never a sentence.

use std::fmt::Display;
use std::io::{self, ErrorKind};

use parlor_common::Refusal;
use parlor_picture::PhotoError;
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(export)]
pub enum Failure {
    /// Nothing changed, and the message tells the player why.
    Refused { message: Reason },
    /// A fault of ours, whose details are in the log.
    Unexpected,
}

#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(untagged)]
#[ts(export)]
pub enum Reason {
    Game(Refusal),
    Photo(PhotoError),
    Storage(StorageError),
}

#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(tag = "id", content = "args", rename_all = "kebab-case")]
#[ts(export)]
pub enum StorageError {
    PickerFailed,
    /// How many puzzles of each game need it.
    PhotoInUse {
        sliding: u32,
        jigsaws: u32,
    },
    PhotoNeededByOther,
    PhotoNeededByRemoved,
    PhotoNotDeleted {
        cause: Cause,
    },
    PhotoNotMarked {
        cause: Cause,
    },
    ExportFailed {
        name: String,
        cause: Cause,
    },
    ExportUnconfirmed {
        name: String,
    },
    BackupUnreadable {
        name: String,
    },
    NotABackup {
        name: String,
    },
    BackupDamaged {
        name: String,
    },
    BackupNewer {
        name: String,
    },
    /// What the import would replace cannot be read, and so could not be kept.
    ImportBlocked,
    ImportNotWritten {
        folder: String,
        cause: Cause,
    },
    /// It is decided, and the next launch completes it.
    ImportUnfinished,
    PlayerGone,
    PlayerIsLast,
    PlayerNotDeleted {
        cause: Cause,
    },
    EarlierStateGone,
    EarlierStateNotDeleted {
        cause: Cause,
    },
}

/// Why something could not be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export)]
pub enum Cause {
    DiskFull,
    ReadOnly,
    SecondCopy,
    Other,
}

impl From<&io::Error> for Cause {
    fn from(error: &io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::DiskFull,
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Self::ReadOnly,
            ErrorKind::WouldBlock => Self::SecondCopy,
            _ => Self::Other,
        }
    }
}

impl Failure {
    pub fn unexpected(error: impl Display) -> Self {
        log::error!("{error}");
        Self::Unexpected
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused { message: Reason::Game(refusal) }
    }
}

impl From<PhotoError> for Failure {
    fn from(error: PhotoError) -> Self {
        Self::Refused { message: Reason::Photo(error) }
    }
}

impl From<StorageError> for Failure {
    fn from(error: StorageError) -> Self {
        Self::Refused { message: Reason::Storage(error) }
    }
}

impl From<serde_json::Error> for Failure {
    fn from(error: serde_json::Error) -> Self {
        Self::unexpected(error)
    }
}
