//! What the library knows of one photo.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hasher};

use chrono::DateTime;
use parlor_common::{Invalid, PhotoId, Timestamp, Validate, ensure};
use parlor_picture::{MAX_STORED_SIDE, Size};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

const LIFETIME_MILLIS: i64 = 24 * 60 * 60 * 1000;
const LONGEST_LABEL: usize = 80;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "photos/", rename = "Photo")]
pub struct Record {
    pub id: PhotoId,
    /// The original file's name. It is only ever shown, as text.
    pub name: String,
    pub width: u32,
    pub height: u32,
    /// When it was last uploaded.
    pub added: Timestamp,
    /// The difficulty last played, such as "Hard 6×6".
    pub difficulty: Option<String>,
    pub keep: bool,
}

impl Record {
    pub fn new(id: PhotoId, name: &str, size: Size, added: Timestamp) -> Self {
        let name = label(name).unwrap_or_else(|| "Photo".to_owned());
        let Size { width, height } = size;
        Self { id, name, width, height, added, difficulty: None, keep: false }
    }

    /// When the sweep may take it, unless a game is using it.
    pub fn expiry(&self) -> Option<Timestamp> {
        (!self.keep).then_some(Timestamp(self.added.0.saturating_add(LIFETIME_MILLIS)))
    }
}

/// Such as `20261225-100412-5f3a9c01d2e47b68`: the time in UTC, and the picture's fingerprint.
pub fn new_id(now: Timestamp, fingerprint: &str) -> Result<PhotoId, Invalid> {
    let time = DateTime::from_timestamp_millis(now.0).unwrap_or_default();
    format!("{}-{fingerprint}", time.format("%Y%m%d-%H%M%S")).try_into()
}

/// It may differ in another release, which costs no more than a second copy of a photo.
pub fn fingerprint(jpeg: &[u8]) -> String {
    let mut hasher = DefaultHasher::new();
    hasher.write(jpeg);
    format!("{:016x}", hasher.finish())
}

/// One short line, or nothing if the text is blank.
pub fn label(text: &str) -> Option<String> {
    let line: String = text.chars().filter(|c| !c.is_control()).take(LONGEST_LABEL).collect();
    Some(line.trim().to_owned()).filter(|line| !line.is_empty())
}

/// The library's saved document, newest first.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Index {
    pub photos: Vec<Record>,
}

impl Validate for Index {
    fn validate(&self) -> Result<(), Invalid> {
        let ids: BTreeSet<_> = self.photos.iter().map(|photo| &photo.id).collect();
        ensure(ids.len() == self.photos.len(), "a photo is listed twice")?;
        let mut sides = self.photos.iter().flat_map(|photo| [photo.width, photo.height]);
        ensure(sides.all(|side| (1..=MAX_STORED_SIDE).contains(&side)), "a photo's size is wrong")
    }
}
