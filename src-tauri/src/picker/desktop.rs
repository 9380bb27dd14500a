use tauri::{AppHandle, Wry};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder};
use tauri_plugin_fs::FilePath;

use super::Answer;
use crate::{window, words};

/// Only for the picker's list: the bytes decide the format.
const EXTENSIONS: [&str; 15] = [
    "jpg", "jpeg", "jpe", "jfif", "png", "apng", "webp", "gif", "bmp", "tif", "tiff", "heic",
    "heif", "hif", "avif",
];

/// A picker that belongs to the window, and so stays in front of it.
fn picker(app: &AppHandle, title: &str) -> FileDialogBuilder<Wry> {
    let picker = app.dialog().file().set_title(title);
    match window::main(app) {
        Some(window) => picker.set_parent(&window),
        None => picker,
    }
}

pub fn photos(app: &AppHandle) -> Answer<Vec<FilePath>> {
    let words = words::get(app).unwrap_or_default();
    let picker = picker(app, &words.choose_photo);
    // A Mac's picker has no list of filters, so with one it could never show all files.
    if cfg!(target_os = "macos") {
        return Ok(picker.blocking_pick_files());
    }
    // GTK's filters mind case, and cameras write capitals.
    let capitals = EXTENSIONS.map(str::to_uppercase);
    let extensions =
        Vec::from_iter(EXTENSIONS.into_iter().chain(capitals.iter().map(AsRef::as_ref)));
    Ok(picker
        .add_filter(words.pictures, &extensions)
        .add_filter(words.all_files, &["*"])
        .blocking_pick_files())
}

pub fn any_file(app: &AppHandle) -> Answer<FilePath> {
    let title = words::get(app).unwrap_or_default().import;
    Ok(picker(app, &title).blocking_pick_file())
}

pub fn place_to_save(app: &AppHandle, name: &str) -> Answer<FilePath> {
    let title = words::get(app).unwrap_or_default().export;
    Ok(picker(app, &title).set_file_name(name).blocking_save_file())
}
