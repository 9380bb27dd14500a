//! Turns a photo's bytes into an upright, bounded sRGB picture.
//!
//! A decoder checks the limits against the file's header, then gives pixels that are already
//! cropped and scaled. Colour and orientation come last, when there are fewest pixels to work on.
//!
//! ```
//! use parlor_picture::{Options, PhotoError, import};
//!
//! let file = std::io::Cursor::new(b"%PDF-1.7");
//! assert_eq!(import(file, Options::default(), &|_| true), Err(PhotoError::Pdf));
//! ```

mod colour;
mod decode;
mod encode;
mod error;
mod format;
mod frame;
mod job;
mod limits;
mod metadata;
mod raster;
mod samples;
mod window;

use std::io::{Cursor, Read, Seek};
use std::panic::{AssertUnwindSafe, catch_unwind};

pub use error::PhotoError;
pub use frame::Size;
use job::Job;
pub use job::{Options, Watcher};
pub use limits::{MAX_FILE_BYTES, MAX_STORED_BYTES, MAX_STORED_SIDE};
pub use window::Window;

/// An upright sRGB JPEG with no metadata, of at most [`MAX_STORED_BYTES`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported {
    pub jpeg: Vec<u8>,
    pub size: Size,
}

/// Opens a photo. Its bytes decide its format.
///
/// # Errors
/// Why it cannot be opened. A decoder that panics counts as a damaged file.
pub fn import(
    mut file: impl Read + Seek,
    options: Options,
    watcher: &Watcher,
) -> Result<Imported, PhotoError> {
    guarded(&mut file, &Job::new(options, watcher))
}

/// A part of a copy that [`import`] made.
///
/// # Errors
/// As for [`import`].
pub fn through_window(
    stored: &[u8],
    window: Window,
    max_side: u32,
) -> Result<Imported, PhotoError> {
    let mut job = Job::new(Options { max_side, ..Options::default() }, &|_| true);
    job.window = Some(window);
    guarded(&mut Cursor::new(stored), &job)
}

/// The size of a copy that [`import`] made, from its first bytes alone.
pub fn stored_size(head: &[u8]) -> Option<Size> {
    let header = libjpeg_turbo_rs::tj3::TjHandle::new().inspect_header(head).ok()?;
    Some(Size::new(header.width as u32, header.height as u32))
}

fn guarded(file: &mut dyn decode::Source, job: &Job) -> Result<Imported, PhotoError> {
    catch_unwind(AssertUnwindSafe(|| run(file, job))).unwrap_or(Err(PhotoError::Damaged))
}

fn run(file: &mut dyn decode::Source, job: &Job) -> Result<Imported, PhotoError> {
    let decoded = decode::decode(file, job)?;
    job.report(0.85)?;
    let orientation = job.window.map_or(decoded.orientation, Window::orientation);
    let picture = colour::to_srgb(decoded.raster, decoded.profile).turned(orientation);
    job.report(0.9)?;
    let jpeg = encode::jpeg(&picture)?;
    job.report(1.0)?;
    Ok(Imported { jpeg, size: picture.size })
}
