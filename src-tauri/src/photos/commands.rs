//! What the ui can ask of the library. It names photos by id, never by path.

use parlor_common::{PhotoId, Timestamp};
use serde::Serialize;
use tauri::ipc::Channel;
use tauri::{AppHandle, Manager, State};
use tauri_plugin_fs::FilePath;
use ts_rs::TS;

use super::Record;
use super::record::label;
use super::upload::{Drag, Uploads, pick};
use crate::commands::{Shared, with};
use crate::failure::Failure;
use crate::parlor::Parlor;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "photos/")]
pub struct Listing {
    photo: Record,
    in_use: bool,
    /// When the sweep may take it, once no game is using it.
    expiry: Option<Timestamp>,
}

/// As far as the saves that could be read tell.
fn in_use(parlor: &Parlor) -> Vec<PhotoId> {
    parlor.games.iter().filter_map(|game| game.photos_in_use()).flatten().collect()
}

#[tauri::command]
pub async fn list_photos(parlor: Shared<'_>) -> Result<Vec<Listing>, Failure> {
    with(parlor, |parlor| {
        let used = in_use(parlor);
        let listing = |photo: Record| Listing {
            in_use: used.contains(&photo.id),
            expiry: photo.expiry(),
            photo,
        };
        Ok(parlor.photos.records().into_iter().map(listing).collect())
    })
    .await
}

#[tauri::command]
pub async fn pick_photo(app: AppHandle, progress: Channel<f32>) -> Result<Option<Record>, Failure> {
    upload(app, progress, pick).await
}

#[tauri::command]
pub async fn open_dropped_photo(
    app: AppHandle,
    progress: Channel<f32>,
) -> Result<Option<Record>, Failure> {
    upload(app, progress, |app| app.state::<Uploads>().take_dropped()).await
}

async fn upload(
    app: AppHandle,
    progress: Channel<f32>,
    choose: fn(&AppHandle) -> Option<FilePath>,
) -> Result<Option<Record>, Failure> {
    with(app.clone().state(), move |parlor| match choose(&app) {
        Some(file) => app.state::<Uploads>().upload(&app, &parlor.photos, file, &progress),
        None => Ok(None),
    })
    .await
}

#[tauri::command]
pub fn cancel_photo(uploads: State<'_, Uploads>) {
    uploads.cancel();
}

#[tauri::command]
pub fn listen_to_drags(uploads: State<'_, Uploads>, channel: Channel<Drag>) {
    uploads.listen(channel);
}

#[tauri::command]
pub fn keep_photo(parlor: Shared<'_>, id: PhotoId, keep: bool) {
    parlor.photos.change(&id, |record| record.keep = keep);
}

#[tauri::command]
pub fn note_difficulty(parlor: Shared<'_>, id: PhotoId, difficulty: &str) {
    parlor.photos.change(&id, |record| record.difficulty = label(difficulty));
}

#[tauri::command]
pub async fn delete_photo(parlor: Shared<'_>, id: PhotoId) -> Result<(), Failure> {
    with(parlor, move |parlor| {
        if in_use(parlor).contains(&id) {
            return Err(Failure::refused(
                "A puzzle is using this photo: it stays while it is the sliding puzzle’s picture or has an unfinished jigsaw.",
            ));
        }
        parlor.photos.delete(&id).map_err(|error| {
            Failure::refused(format!("This photo could not be deleted ({}).", error.kind()))
        })
    })
    .await
}
