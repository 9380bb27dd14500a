//! Export and import through the native pickers. Each gives `None` if it was cancelled.

use std::io::{self, ErrorKind};

use parlor_core::backup::{self, EarlierState, Imported, Omissions};
use parlor_core::failure::{Failure, StorageError};
use serde::Serialize;
use tauri::{AppHandle, Manager};
use tauri_plugin_fs::{FilePath, FsExt, OpenOptions};
use ts_rs::TS;

use super::parlor;
use crate::picker;
use crate::signals::{Signals, Task};

#[derive(Serialize, TS)]
pub struct Exported {
    name: String,
    omissions: Omissions,
}

#[derive(Serialize, TS)]
pub struct ImportedFile {
    name: String,
    imported: Imported,
}

pub fn export_everything(app: &AppHandle) -> Result<Option<Exported>, Failure> {
    let (parlor, watcher) = (parlor(app), app.state::<Signals>().inner().begin(Task::Transfer));
    let suggested = format!("Parlor {}.parlor", parlor.world.context().today());
    let outcome = |name: String, written: io::Result<Omissions>| match written {
        Ok(omissions) => Ok(Some(Exported { name, omissions })),
        Err(error) if error.kind() == ErrorKind::Interrupted => Ok(None),
        Err(error) => Err(StorageError::ExportFailed { name, cause: (&error).into() }.into()),
    };

    // Its picker copies the file of that name from the documents folder, and gives no lasting
    // right to write where the copy went.
    if cfg!(target_os = "ios") {
        let path = app.path().document_dir().map_err(Failure::unexpected)?.join(&suggested);
        let written = outcome(suggested.clone(), backup::export_to_path(parlor, &path, &watcher));
        let Some(Exported { omissions, .. }) = written? else { return Ok(None) };
        let copy = picker::place_to_save(app, &suggested);
        std::fs::remove_file(path).ok();
        return Ok(copy?.map(|file| Exported { name: picker::name(app, &file), omissions }));
    }

    let Some(file) = picker::place_to_save(app, &suggested)? else { return Ok(None) };
    let name = picker::name(app, &file);
    if let FilePath::Path(path) = &file {
        return outcome(name, backup::export_to_path(parlor, path, &watcher));
    }
    // Android lends us the one file, and some cloud drives drop what is written to it.
    let open = |options: &mut OpenOptions| app.fs().open(file.clone(), options.clone());
    let write = || open(OpenOptions::new().write(true).create(true).truncate(true));
    let read = || open(OpenOptions::new().read(true));
    match backup::export_and_confirm(parlor, write, read, &watcher).transpose() {
        Some(written) => outcome(name, written),
        None => Err(StorageError::ExportUnconfirmed { name }.into()),
    }
}

pub fn import_everything(app: &AppHandle) -> Result<Option<ImportedFile>, Failure> {
    let watcher = app.state::<Signals>().inner().begin(Task::Transfer);
    let Some(picked) = picker::backup(app)? else { return Ok(None) };
    let name = picker::name(app, &picked.file);
    let file = picked.open(app);
    let file = file.map_err(|_| StorageError::BackupUnreadable { name: name.clone() })?;
    let imported = backup::import(parlor(app), &name, file, &watcher)?;
    Ok(imported.map(|imported| ImportedFile { name, imported }))
}

pub fn earlier_states(app: &AppHandle) -> Result<Vec<EarlierState>, Failure> {
    Ok(backup::earlier_states(parlor(app)))
}

pub fn restore_earlier_state(app: &AppHandle, number: u32) -> Result<Option<Imported>, Failure> {
    let watcher = app.state::<Signals>().inner().begin(Task::Transfer);
    backup::restore_earlier_state(parlor(app), number, &watcher)
}

pub fn delete_earlier_state(app: &AppHandle, number: u32) -> Result<(), Failure> {
    Ok(backup::delete_earlier_state(parlor(app), number)?)
}
