//! What the library knows of one photo.

use parlor_common::{PhotoId, Timestamp};
use parlor_picture::Size;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::games::GameName;
use crate::text;

const LIFETIME_MILLIS: i64 = 24 * 60 * 60 * 1000;
const LONGEST_NAME: usize = 80;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "photos/")]
pub struct Photo {
    pub id: PhotoId,
    /// The title that the player gave it, or else the original file's name. It is only ever shown, as text.
    pub name: Option<String>,
    pub width: u32,
    pub height: u32,
    /// When it was last uploaded.
    pub added: Timestamp,
    pub last_played: Option<LastPlayed>,
    pub keep: bool,
    /// How many puzzles need it, of all players. One that goes out of sight with its save stays counted, since it
    /// may come back.
    #[serde(default)]
    #[ts(skip)]
    pub(super) uses: u32,
    /// When a puzzle last let go of it, or an import brought it.
    #[ts(skip)]
    pub(super) renewed: Option<Timestamp>,
    /// Of the stored copy, which tells a sound file from a damaged one without decoding it.
    #[ts(skip)]
    pub(super) digest: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(export, export_to = "photos/")]
pub struct LastPlayed {
    pub game: GameName,
    /// As the game's own option is spelt, such as "hard".
    pub size: String,
}

#[derive(Debug, Serialize, TS)]
#[ts(export, export_to = "photos/")]
pub struct PhotoListing {
    pub photo: Photo,
    pub lifetime: Lifetime,
    #[serde(rename = "inUse")]
    pub in_use: bool,
}

/// How long a photo stays.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(export, export_to = "photos/")]
pub enum Lifetime {
    /// Only until the app closes.
    NotStored,
    Kept,
    WhileInUse,
    /// A puzzle needs it whose save is damaged, missing or blocked.
    ForLostSave,
    Until {
        expiry: Timestamp,
    },
}

impl Photo {
    pub(super) fn new(id: PhotoId, name: &str, size: Size, added: Timestamp) -> Self {
        let (name, Size { width, height }) = (one_line(name), size);
        let (last_played, keep, uses, renewed, digest) = Default::default();
        Self { id, name, width, height, added, last_played, keep, uses, renewed, digest }
    }

    pub(super) fn lifetime(&self, in_use: bool) -> Lifetime {
        let since = self.added.max(self.renewed.unwrap_or(self.added));
        match (self.keep, in_use, self.uses) {
            (true, ..) => Lifetime::Kept,
            (_, true, _) => Lifetime::WhileInUse,
            (.., 1..) => Lifetime::ForLostSave,
            _ => Lifetime::Until { expiry: Timestamp(since.0.saturating_add(LIFETIME_MILLIS)) },
        }
    }

    pub(super) fn has_expired(&self, now: Timestamp) -> bool {
        matches!(self.lifetime(false), Lifetime::Until { expiry } if expiry < now)
    }
}

pub fn one_line(name: &str) -> Option<String> {
    text::one_line(name, LONGEST_NAME)
}
