//! Every way in which Parlor changes the data folder.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::thread;
use std::time::Duration;

use parlor_common::Envelope;
use serde::de::DeserializeOwned;

/// In the app, the store plugin reads and writes the saves.
pub trait Disk: Send + Sync {
    /// # Errors
    /// `InvalidData` for a file that cannot be parsed, and for nothing else.
    fn read_save(&self, path: &Path) -> io::Result<Envelope>;

    /// Writes in place, so `path` must be a staging file.
    fn write_save(&self, path: &Path, envelope: &Envelope) -> io::Result<()>;

    fn create(&self, path: &Path) -> io::Result<File> {
        File::create(path)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }
}

/// Reads JSON, also as an editor has saved it.
pub fn parse<T: DeserializeOwned>(bytes: &[u8]) -> serde_json::Result<T> {
    serde_json::from_slice(bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes))
}

/// On Windows a virus scanner or an indexer holds each new file for a moment, so what fails for
/// that is tried again for about half a second.
pub fn patiently<T>(mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    const LOCK_VIOLATION: i32 = 33;
    let is_held = |error: &io::Error| {
        let code = error.raw_os_error();
        cfg!(windows) && matches!(code, Some(ACCESS_DENIED | SHARING_VIOLATION | LOCK_VIOLATION))
    };
    for millis in [5, 15, 30, 50, 100, 100, 100, 100] {
        match attempt() {
            Err(error) if is_held(&error) => thread::sleep(Duration::from_millis(millis)),
            outcome => return outcome,
        }
    }
    attempt()
}
