//! The library. The ui names photos by id, never by path.

use parlor_common::PhotoId;
use parlor_core::failure::Failure;
use parlor_core::photos::{Photo, PhotoListing};
use tauri::{AppHandle, Manager};

use super::parlor;
use crate::photos::{Dropped, upload};
use crate::picker;

pub fn list_photos(app: &AppHandle) -> Result<Vec<PhotoListing>, Failure> {
    Ok(parlor(app).list_photos())
}

pub fn pick_photo(app: &AppHandle) -> Result<Option<Photo>, Failure> {
    picker::photo(app)?.map_or(Ok(None), |file| upload(app, parlor(app), &file))
}

pub fn open_dropped_photo(app: &AppHandle) -> Result<Option<Photo>, Failure> {
    app.state::<Dropped>().take().map_or(Ok(None), |file| upload(app, parlor(app), &file))
}

pub fn keep_photo(app: &AppHandle, id: PhotoId, keep: bool) -> Result<(), Failure> {
    Ok(parlor(app).photos.keep(&id, keep)?)
}

pub fn delete_photo(app: &AppHandle, id: PhotoId) -> Result<(), Failure> {
    Ok(parlor(app).delete_photo(&id)?)
}
