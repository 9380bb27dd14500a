//! Several photos at once.

use parlor_picture::{PhotoError, Watcher};
use serde::Serialize;
use ts_rs::TS;

use super::photo::one_line;
use super::{Draft, Rendition};
use crate::Parlor;

/// What became of the files. Any that were left over when it was cancelled count as neither.
#[derive(Debug, Default, PartialEq, Serialize, TS)]
#[ts(export, export_to = "photos/")]
pub struct Batch {
    pub added: u32,
    pub refused: Vec<RefusedFile>,
}

#[derive(Debug, PartialEq, Serialize, TS)]
#[ts(export, export_to = "photos/")]
pub struct RefusedFile {
    pub name: String,
    pub reason: PhotoError,
}

impl Parlor {
    /// Each photo is on disk before the next is opened, so memory does not grow with their number.
    /// `open` gives a file's name and its photo.
    pub fn add_photos<File>(
        &self,
        files: &[File],
        open: impl Fn(&File, &Watcher) -> (String, Result<Draft, PhotoError>),
        watcher: &Watcher,
    ) -> Batch {
        let mut batch = Batch::default();
        for (index, file) in files.iter().enumerate() {
            // Opening a photo is about half of the work, and storing it the rest.
            let watch = |share: f32| watcher((index as f32 + share / 2.0) / files.len() as f32);
            if !watch(0.0) {
                break;
            }
            match open(file, &watch) {
                (name, Ok(draft)) => {
                    let id = self.add_photo(title_of(&name), draft).id;
                    self.photos.store_new();
                    // The player has been told. With a full disk, the rest would only fill memory.
                    if self.photos.path(&id).is_none() && self.photos.draft(&id).is_some() {
                        break;
                    }
                    self.photos.rendition(&id, Rendition::Thumbnail);
                    batch.added += 1;
                }
                (_, Err(PhotoError::Cancelled)) => break,
                (name, Err(reason)) => {
                    batch
                        .refused
                        .push(RefusedFile { name: one_line(&name).unwrap_or_default(), reason });
                }
            }
        }
        batch
    }
}

/// A file's name without its ending.
pub fn title_of(name: &str) -> &str {
    name.rsplit_once('.').filter(|(stem, _)| !stem.is_empty()).map_or(name, |(stem, _)| stem)
}
