//! The settings, the window, and what else concerns the app as a whole.

use parlor_core::failure::Failure;
use parlor_core::settings::Settings;
use tauri::{AppHandle, Manager};

use super::parlor;
use crate::signals::{Signals, Task};
use crate::words::{self, DialogWords};
use crate::{platform, window};

pub fn settings(app: &AppHandle) -> Result<Settings, Failure> {
    Ok(parlor(app).player().settings.get())
}

pub fn change_settings(app: &AppHandle, settings: Settings) -> Result<(), Failure> {
    parlor(app).player().settings.set(settings).map_err(Failure::unexpected)
}

pub fn word_dialogs(app: &AppHandle, words: DialogWords) -> Result<(), Failure> {
    words::set(app, words);
    Ok(())
}

pub fn version(_: &AppHandle) -> Result<String, Failure> {
    Ok(env!("CARGO_PKG_VERSION").to_owned())
}

pub fn log_error(_: &AppHandle, details: String) -> Result<(), Failure> {
    log::error!(target: "ui", "{details}");
    Ok(())
}

pub fn toggle_full_screen(app: &AppHandle) -> Result<(), Failure> {
    window::toggle_full_screen(app).map_err(Failure::unexpected)
}

/// For a webview that refuses the page. Returns whether the text was copied.
pub fn copy_text(app: &AppHandle, text: String) -> Result<bool, Failure> {
    Ok(platform::copy_text(app, text))
}

pub fn tell_orca(app: &AppHandle, text: String, in_dialog: bool) -> Result<(), Failure> {
    platform::tell_orca(app, &text, in_dialog).map_err(Failure::unexpected)
}

pub fn cancel(app: &AppHandle, task: Task) -> Result<(), Failure> {
    app.state::<Signals>().cancel(task);
    Ok(())
}
