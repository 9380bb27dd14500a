//! What the system's own dialogs say. The ui sends it, in the player's language.

use std::error::Error;
use std::fs;
use std::path::PathBuf;

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use tauri::{AppHandle, Manager};
use ts_rs::TS;

#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct DialogWords {
    pub choose_photo: String,
    pub pictures: String,
    pub all_files: String,
    pub import: String,
    pub export: String,
    pub already_open: String,
    pub understood: String,
}

static SENT: Mutex<Option<DialogWords>> = Mutex::new(None);

/// A second copy of the app has no ui, so it reads what the first was sent.
pub fn get(app: &AppHandle) -> Option<DialogWords> {
    SENT.lock().clone().or_else(|| stored(app))
}

pub fn set(app: &AppHandle, words: DialogWords) {
    let mut sent = SENT.lock();
    if cfg!(desktop)
        && stored(app).as_ref() != Some(&words)
        && let Err(error) = store(app, &words)
    {
        log::warn!("could not keep the dialogs' words: {error}");
    }
    *sent = Some(words);
}

/// Beside the log, since it is no part of a player's data.
fn path(app: &AppHandle) -> tauri::Result<PathBuf> {
    Ok(app.path().app_log_dir()?.join("dialog-words.json"))
}

fn stored(app: &AppHandle) -> Option<DialogWords> {
    serde_json::from_slice(&fs::read(path(app).ok()?).ok()?).ok()
}

fn store(app: &AppHandle, words: &DialogWords) -> Result<(), Box<dyn Error>> {
    Ok(fs::write(path(app)?, serde_json::to_vec(words)?)?)
}
