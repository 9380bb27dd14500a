//! Why a file was not opened.

use std::io;

use serde::Serialize;
use ts_rs::TS;

use crate::Size;

/// Each is a message's id and its arguments. The sentences are in the ui's `photos.ftl`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "id", content = "args")]
#[ts(export, export_to = "photos/")]
pub enum PhotoError {
    #[serde(rename = "photo-empty")]
    Empty,
    #[serde(rename = "photo-not-a-picture")]
    NotAPicture,
    #[serde(rename = "photo-pdf")]
    Pdf,
    #[serde(rename = "photo-video")]
    Video,
    #[serde(rename = "photo-cut-short")]
    CutShort,
    #[serde(rename = "photo-damaged")]
    Damaged,
    #[serde(rename = "photo-too-small")]
    TooSmall(Size),
    #[serde(rename = "photo-too-many-pixels")]
    TooManyPixels(Size),
    #[serde(rename = "photo-too-many-bytes")]
    TooManyBytes { megabytes: u32 },
    #[serde(rename = "photo-too-little-memory")]
    TooLittleMemory(Size),
    #[serde(rename = "photo-unsupported")]
    Unsupported { format: &'static str },
    #[serde(rename = "photo-unusual-kind")]
    UnusualKind,
    #[serde(rename = "photo-unreadable")]
    Unreadable,
    #[serde(rename = "photo-cancelled")]
    Cancelled,
}

impl From<io::Error> for PhotoError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::UnexpectedEof => Self::CutShort,
            io::ErrorKind::InvalidData | io::ErrorKind::InvalidInput => Self::Damaged,
            io::ErrorKind::IsADirectory => Self::NotAPicture,
            _ => Self::Unreadable,
        }
    }
}
