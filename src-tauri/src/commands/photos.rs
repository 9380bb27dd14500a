//! The library. The ui names photos by id, never by path.

use parlor_common::PhotoId;
use parlor_core::failure::Failure;
use parlor_core::photos::{Batch, PhotoListing};
use tauri::{AppHandle, Manager};

use super::parlor;
use crate::photos::{Dropped, Opened, add_waiting, upload};
use crate::picker;

pub fn list_photos(app: &AppHandle) -> Result<Vec<PhotoListing>, Failure> {
    Ok(parlor(app).list_photos())
}

pub fn pick_photos(app: &AppHandle) -> Result<Opened, Failure> {
    upload(app, parlor(app), picker::photos(app)?)
}

pub fn open_dropped_photos(app: &AppHandle) -> Result<Opened, Failure> {
    upload(app, parlor(app), app.state::<Dropped>().take())
}

pub fn add_waiting_photos(app: &AppHandle) -> Result<Batch, Failure> {
    Ok(add_waiting(app, parlor(app)))
}

pub fn rename_photo(app: &AppHandle, id: PhotoId, title: String) -> Result<(), Failure> {
    parlor(app).photos.rename(&id, &title);
    Ok(())
}

pub fn keep_photo(app: &AppHandle, id: PhotoId, keep: bool) -> Result<(), Failure> {
    Ok(parlor(app).photos.keep(&id, keep)?)
}

pub fn delete_photo(app: &AppHandle, id: PhotoId) -> Result<(), Failure> {
    Ok(parlor(app).delete_photo(&id)?)
}
