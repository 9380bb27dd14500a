//! Why a file was not opened, in the player's words.

use std::io;

use crate::Size;
use crate::limits::{MAX_FILE_BYTES, MAX_PIXELS, MIN_SIDE};

/// Each reads as one sentence that names the cause and what to do.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("This file is empty, so try downloading or copying the photo again.")]
    Empty,
    #[error("This file is not a picture, so choose a photo such as a JPEG or a PNG.")]
    NotAPicture,
    #[error("This file is a PDF, so save its page as a JPEG or a PNG and choose that.")]
    Pdf,
    #[error("This file is a video, so choose a photo or take a screenshot of it.")]
    Video,
    #[error("This picture is cut short, so try downloading or copying it again.")]
    CutShort,
    #[error("This picture is damaged, so try another copy of it.")]
    Damaged,
    #[error(
        "This picture is too small at {0} pixels, so choose one that is at least {MIN_SIDE} each way."
    )]
    TooSmall(Size),
    #[error(
        "This picture is too large at {0} pixels, so choose a copy of at most {limit} megapixels.",
        limit = MAX_PIXELS / 1_000_000
    )]
    TooManyPixels(Size),
    #[error(
        "This file is too large at {size} MB, so choose a copy of at most {limit} MB.",
        size = .0.div_ceil(1_000_000),
        limit = MAX_FILE_BYTES / 1_000_000
    )]
    TooManyBytes(u64),
    #[error(
        "This picture is too large for this device's memory at {0} pixels, so choose a smaller copy."
    )]
    TooLittleMemory(Size),
    #[error(
        "This picture’s format, {0}, cannot be opened here, so save it as a JPEG or a PNG and choose that."
    )]
    Unsupported(&'static str),
    #[error(
        "This picture is coded in a rare way that cannot be opened here, so save it again as an ordinary JPEG or PNG."
    )]
    UnusualKind,
    #[error("This file could not be read ({0}), so copy it to this device and try again.")]
    Unreadable(io::ErrorKind),
    #[error("Opening the picture was cancelled.")]
    Cancelled,
}

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::UnexpectedEof => Self::CutShort,
            io::ErrorKind::InvalidData | io::ErrorKind::InvalidInput => Self::Damaged,
            io::ErrorKind::IsADirectory => Self::NotAPicture,
            kind => Self::Unreadable(kind),
        }
    }
}
