//! From the picker or a drop to the library. Paths stay here, and never reach the ui.

use std::cell::Cell;
use std::io::{Cursor, Read, Seek};
use std::path::{Path, PathBuf};

use parking_lot::Mutex;
use parlor_common::Cancel;
use parlor_picture::{MAX_FILE_BYTES, Refusal, Watcher};
use serde::Serialize;
use tauri::ipc::Channel;
use tauri::{AppHandle, DragDropEvent, Manager};
use tauri_plugin_dialog::PickerMode;
use tauri_plugin_fs::{FilePath, FsExt, OpenOptions};
use ts_rs::TS;

use super::{Draft, Library, Record};
use crate::failure::Failure;
use crate::{window, world};

/// Only for the picker's list: the bytes decide the format.
const EXTENSIONS: [&str; 13] = [
    "jpg", "jpeg", "jpe", "jfif", "png", "apng", "webp", "gif", "bmp", "tif", "tiff", "heic",
    "heif",
];

/// What a file from another program is doing over the window.
#[derive(Clone, Copy, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "photos/")]
pub enum Drag {
    Entered,
    Left,
    Dropped,
}

#[derive(Default)]
pub struct Uploads {
    /// Cancels the latest upload.
    latest: Mutex<Cancel>,
    listener: Mutex<Option<Channel<Drag>>>,
    /// Waits for the ui to say whether its screen takes photos.
    dropped: Mutex<Option<PathBuf>>,
}

impl Uploads {
    pub fn listen(&self, listener: Channel<Drag>) {
        *self.listener.lock() = Some(listener);
    }

    pub fn follow(&self, event: &DragDropEvent) {
        let drag = match event {
            DragDropEvent::Enter { paths, .. } if !paths.is_empty() => Drag::Entered,
            DragDropEvent::Leave => Drag::Left,
            DragDropEvent::Drop { paths, .. } => {
                *self.dropped.lock() = paths.first().cloned();
                Drag::Dropped
            }
            _ => return,
        };
        if let Some(listener) = &*self.listener.lock() {
            listener.send(drag).ok();
        }
    }

    pub fn take_dropped(&self) -> Option<FilePath> {
        self.dropped.lock().take().map(FilePath::Path)
    }

    pub fn cancel(&self) {
        self.latest.lock().cancel();
    }

    /// Opens the file and adds it to the library, in place of any upload under way.
    /// `None` means that it was cancelled.
    pub fn upload(
        &self,
        app: &AppHandle,
        library: &Library,
        file: FilePath,
        progress: &Channel<f32>,
    ) -> Result<Option<Record>, Failure> {
        const LEAST_STEP: f32 = 0.02;
        let cancel = Cancel::default();
        std::mem::replace(&mut *self.latest.lock(), cancel.clone()).cancel();
        let told = Cell::new(f32::MIN);
        let watcher = |done: f32| {
            if done - told.get() >= LEAST_STEP {
                told.set(done);
                progress.send(done).ok();
            }
            !cancel.is_cancelled()
        };
        // A phone may first have to fetch the photo, and the player can cancel that too.
        watcher(0.0);
        let name = name(app, &file).unwrap_or_default();
        match open(app, file, &watcher) {
            Ok(draft) => {
                let record = library.add(&name, draft, world::context().timestamp());
                record.map(Some).map_err(Failure::unexpected)
            }
            Err(Refusal::Cancelled) => Ok(None),
            Err(refusal) => Err(Failure::refused(refusal)),
        }
    }
}

/// Waits for the player, and holds no lock meanwhile, because a phone's picker may never answer.
pub fn pick(app: &AppHandle) -> Option<FilePath> {
    let picker = window::file_picker(app, "Choose a photo").set_picker_mode(PickerMode::Image);
    // GTK's filters mind case, and cameras write capitals.
    let capitals = EXTENSIONS.map(str::to_uppercase);
    let extensions: Vec<_> =
        EXTENSIONS.into_iter().chain(capitals.iter().map(AsRef::as_ref)).collect();
    let picker = picker.add_filter("Pictures", &extensions);
    #[cfg(any(target_os = "linux", windows))]
    let picker = picker.add_filter("All files", &["*"]);
    picker.blocking_pick_file()
}

fn open(app: &AppHandle, file: FilePath, watcher: &Watcher) -> Result<Draft, Refusal> {
    let mut file = app.fs().open(file, OpenOptions::new().read(true).clone())?;
    if file.rewind().is_ok() {
        return Draft::open(file, watcher);
    }
    // Android gives a pipe for a photo that is kept in the cloud.
    let mut bytes = Vec::new();
    file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    Draft::open(Cursor::new(bytes), watcher)
}

fn name(app: &AppHandle, file: &FilePath) -> Option<String> {
    let stem = |path: &Path| Some(path.file_stem()?.to_string_lossy().into_owned());
    match file.clone().into_path() {
        Ok(path) => stem(&path),
        // Android knows the name behind a `content://` URL.
        Err(_) => stem(app.path().file_name(&file.to_string())?.as_ref()),
    }
}
