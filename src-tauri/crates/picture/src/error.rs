//! Why a file was not opened, in the player's words.

use std::io;

use serde::Serialize;
use ts_rs::TS;

use crate::Size;
use crate::limits::{MAX_FILE_BYTES, MAX_PIXELS, MIN_SIDE};

/// Each reads as one sentence that names the cause and what to do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "id", content = "args")]
#[ts(export, export_to = "photos/")]
pub enum PhotoError {
    #[error("This file is empty, so try downloading or copying the photo again.")]
    #[serde(rename = "photo-empty")]
    Empty,
    #[error("This file is not a picture, so choose a photo such as a JPEG or a PNG.")]
    #[serde(rename = "photo-not-a-picture")]
    NotAPicture,
    #[error("This file is a PDF, so save its page as a JPEG or a PNG and choose that.")]
    #[serde(rename = "photo-pdf")]
    Pdf,
    #[error("This file is a video, so choose a photo or take a screenshot of it.")]
    #[serde(rename = "photo-video")]
    Video,
    #[error("This picture is cut short, so try downloading or copying it again.")]
    #[serde(rename = "photo-cut-short")]
    CutShort,
    #[error("This picture is damaged, so try another copy of it.")]
    #[serde(rename = "photo-damaged")]
    Damaged,
    #[error(
        "This picture is too small at {0} pixels, so choose one that is at least {MIN_SIDE} each way."
    )]
    #[serde(rename = "photo-too-small")]
    TooSmall(Size),
    #[error(
        "This picture is too large at {0} pixels, so choose a copy of at most {limit} megapixels.",
        limit = MAX_PIXELS / 1_000_000
    )]
    #[serde(rename = "photo-too-many-pixels")]
    TooManyPixels(Size),
    #[error(
        "This file is too large at {megabytes} MB, so choose a copy of at most {limit} MB.",
        limit = MAX_FILE_BYTES / 1_000_000
    )]
    #[serde(rename = "photo-too-many-bytes")]
    TooManyBytes { megabytes: u32 },
    #[error(
        "This picture is too large for this device's memory at {0} pixels, so choose a smaller copy."
    )]
    #[serde(rename = "photo-too-little-memory")]
    TooLittleMemory(Size),
    #[error(
        "This picture’s format, {format}, cannot be opened here, so save it as a JPEG or a PNG and choose that."
    )]
    #[serde(rename = "photo-unsupported")]
    Unsupported { format: &'static str },
    #[error(
        "This picture is coded in a rare way that cannot be opened here, so save it again as an ordinary JPEG or PNG."
    )]
    #[serde(rename = "photo-unusual-kind")]
    UnusualKind,
    #[error("This file could not be read, so copy it to this device and try again.")]
    #[serde(rename = "photo-unreadable")]
    Unreadable,
    #[error("Opening the picture was cancelled.")]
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
