//! The dialog plugin's Rust half gives a picker's error as if the player had cancelled, so this
//! asks its native half directly.

use parlor_core::failure::StorageError;
use serde::Deserialize;
use serde_json::{Value, json};
use tauri::plugin::{Builder, PluginHandle, TauriPlugin};
use tauri::{AppHandle, Manager, Wry};
use tauri_plugin_fs::FilePath;

use super::Answer;

#[cfg(target_os = "ios")]
#[allow(unsafe_code)]
mod swift {
    tauri::ios_plugin_binding!(init_plugin_dialog);

    pub const INIT: unsafe fn() -> *const std::ffi::c_void = init_plugin_dialog;
}

struct Native(PluginHandle<Wry>);

/// iOS gives neither field when the player cancels.
#[derive(Deserialize)]
struct Chosen {
    files: Option<Vec<FilePath>>,
    file: Option<FilePath>,
}

pub fn plugin() -> TauriPlugin<Wry> {
    Builder::new("picker")
        .setup(|app, api| {
            #[cfg(target_os = "android")]
            let handle = api.register_android_plugin("app.tauri.dialog", "DialogPlugin")?;
            #[cfg(target_os = "ios")]
            let handle = api.register_ios_plugin(swift::INIT)?;
            app.manage(Native(handle));
            Ok(())
        })
        .build()
}

fn ask(app: &AppHandle, command: &str, options: Value) -> Answer<Vec<FilePath>> {
    match app.state::<Native>().0.run_mobile_plugin::<Chosen>(command, options) {
        Ok(Chosen { files, file }) => Ok(files.or(file.map(|file| vec![file]))),
        // Android's words for it.
        Err(error) if error.to_string().contains("File picker cancelled") => Ok(None),
        Err(error) => {
            log::warn!("the picker failed: {error}");
            Err(StorageError::PickerFailed)
        }
    }
}

fn ask_for_one(app: &AppHandle, command: &str, options: Value) -> Answer<FilePath> {
    Ok(ask(app, command, options)?.into_iter().flatten().next())
}

pub fn photos(app: &AppHandle) -> Answer<Vec<FilePath>> {
    ask(app, "showFilePicker", json!({ "filters": [], "pickerMode": "image", "multiple": true }))
}

pub fn any_file(app: &AppHandle) -> Answer<FilePath> {
    ask_for_one(app, "showFilePicker", json!({ "filters": [] }))
}

pub fn place_to_save(app: &AppHandle, name: &str) -> Answer<FilePath> {
    ask_for_one(app, "saveFileDialog", json!({ "filters": [], "fileName": name }))
}
