//! From a picked or dropped file to the library.

use std::io::{Cursor, Read, Seek};
use std::path::Path;

use parlor_core::Parlor;
use parlor_core::failure::Failure;
use parlor_core::photos::{Draft, Photo};
use parlor_picture::{MAX_FILE_BYTES, PhotoError, Watcher};
use tauri::{AppHandle, Manager};

use crate::picker::{self, Picked};
use crate::signals::{Signals, Task};

/// Opens the file and adds it to the library, in place of any upload under way. `None` means that
/// it was cancelled.
pub fn upload(app: &AppHandle, parlor: &Parlor, picked: &Picked) -> Result<Option<Photo>, Failure> {
    let watcher = app.state::<Signals>().inner().begin(Task::Photo);
    // A phone may first have to fetch the photo, and the player can cancel that too.
    watcher(0.0);
    let name = picker::name(app, &picked.file);
    let name = Path::new(&name).file_stem().unwrap_or_default().to_string_lossy();
    match open(app, picked, &watcher) {
        Ok(draft) => Ok(Some(parlor.add_photo(&name, draft))),
        Err(PhotoError::Cancelled) => Ok(None),
        Err(error) => Err(error.into()),
    }
}

fn open(app: &AppHandle, picked: &Picked, watcher: &Watcher) -> Result<Draft, PhotoError> {
    let mut file = picked.open(app)?;
    if file.rewind().is_ok() {
        return Draft::open(file, watcher);
    }
    // Android gives a pipe for a photo that is kept in the cloud.
    let mut bytes = Vec::new();
    file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    Draft::open(Cursor::new(bytes), watcher)
}
