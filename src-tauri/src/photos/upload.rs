//! From picked or dropped files to the library.

use std::io::{Cursor, Read, Seek};

use parking_lot::Mutex;
use parlor_core::Parlor;
use parlor_core::failure::Failure;
use parlor_core::photos::{Batch, Draft, Photo, title_of};
use parlor_picture::{MAX_FILE_BYTES, PhotoError, Watcher};
use serde::Serialize;
use tauri::{AppHandle, Manager};
use ts_rs::TS;

use crate::picker::{self, Picked};
use crate::signals::{Signals, Task};

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(export_to = "photos/")]
pub enum Opened {
    /// The player cancelled.
    Nothing,
    One {
        photo: Photo,
    },
    /// They wait for [`add_waiting`], so that the game can go on meanwhile.
    Several {
        count: u32,
    },
}

#[derive(Default)]
pub struct Waiting(Mutex<Vec<Picked>>);

/// One file is added to the library at once, in place of any other single upload under way.
pub fn upload(app: &AppHandle, parlor: &Parlor, files: Vec<Picked>) -> Result<Opened, Failure> {
    let picked = match &files[..] {
        [] => return Ok(Opened::Nothing),
        [picked] => picked,
        _ => {
            let count = files.len() as u32;
            app.state::<Waiting>().0.lock().extend(files);
            return Ok(Opened::Several { count });
        }
    };
    let watcher = app.state::<Signals>().inner().begin(Task::Photo);
    // A phone may first have to fetch the photo, and the player can cancel that too.
    watcher(0.0);
    let name = picker::name(app, &picked.file);
    match open(app, picked, &watcher) {
        Ok(draft) => Ok(Opened::One { photo: parlor.add_photo(title_of(&name), draft) }),
        Err(PhotoError::Cancelled) => Ok(Opened::Nothing),
        Err(error) => Err(error.into()),
    }
}

/// Cancelling also drops any files that have come to wait since these were begun.
pub fn add_waiting(app: &AppHandle, parlor: &Parlor) -> Batch {
    let files = std::mem::take(&mut *app.state::<Waiting>().0.lock());
    let watcher = app.state::<Signals>().inner().begin(Task::Photos);
    let open = |picked: &Picked, watcher: &Watcher| {
        (picker::name(app, &picked.file), open(app, picked, watcher))
    };
    let batch = parlor.add_photos(&files, open, &watcher);
    if !watcher(1.0) {
        app.state::<Waiting>().0.lock().clear();
    }
    batch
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
