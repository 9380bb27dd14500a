//! Export and import through the native pickers. Each gives the file's name, or `None` if cancelled.

use std::io;

use tauri::{AppHandle, Manager};
use tauri_plugin_fs::{FilePath, FsExt, OpenOptions};

use super::{Backup, import};
use crate::commands::{Shared, with};
use crate::failure::Failure;
use crate::{window, world};

#[tauri::command]
pub async fn export_everything(app: AppHandle) -> Result<Option<String>, Failure> {
    with(app.clone().state(), move |parlor| {
        let picker = window::file_picker(&app, "Export everything");
        let suggested = format!("Parlor {}.parlor", world::context().today());
        let Some(file) = picker.set_file_name(suggested).blocking_save_file() else {
            return Ok(None);
        };
        let name = name(&app, &file);
        write(&app, &Backup::of(parlor)?, file).map_err(|error| {
            Failure::refused(format!("“{name}” could not be written ({}).", error.kind()))
        })?;
        Ok(Some(name))
    })
    .await
}

#[tauri::command]
pub async fn import_everything(app: AppHandle) -> Result<Option<String>, Failure> {
    with(app.clone().state(), move |parlor| {
        let Some(file) = window::file_picker(&app, "Import a backup").blocking_pick_file() else {
            return Ok(None);
        };
        let name = name(&app, &file);
        let file = app.fs().open(file, OpenOptions::new().read(true).clone()).map_err(|error| {
            Failure::refused(format!("“{name}” could not be opened ({}).", error.kind()))
        })?;
        import(parlor, &name, file)?;
        Ok(Some(name))
    })
    .await
}

#[tauri::command]
pub async fn undo_import(parlor: Shared<'_>) -> Result<(), Failure> {
    with(parlor, |parlor| super::undo_import(parlor)).await
}

fn write(app: &AppHandle, backup: &Backup, file: FilePath) -> io::Result<()> {
    match file {
        FilePath::Path(path) => backup.write_whole(&path),
        // A phone lends us the one file, and nothing beside it to stage in.
        url => {
            let options = OpenOptions::new().write(true).create(true).truncate(true).clone();
            backup.write(app.fs().open(url, options)?)
        }
    }
}

fn name(app: &AppHandle, file: &FilePath) -> String {
    app.path().file_name(&file.to_string()).unwrap_or_else(|| "That file".to_owned())
}
