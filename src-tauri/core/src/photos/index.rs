//! The library's saved document.

use std::collections::BTreeSet;

use parlor_common::{Invalid, PhotoId, Saved, Validate, ensure};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::photo::one_line;
use super::{LastPlayed, Photo};
use crate::games::GameName;

pub const FILE: &str = "photos";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Index {
    /// Newest first. A photo whose file has gone stays listed, in case that is put back.
    pub photos: Vec<Photo>,
    /// Whether the photos' uses have yet to be counted, as format 1 did not.
    #[serde(skip)]
    pub is_uncounted: bool,
}

impl Index {
    pub fn get(&self, id: &PhotoId) -> Option<&Photo> {
        self.photos.iter().find(|photo| photo.id == *id)
    }

    pub fn get_mut(&mut self, id: &PhotoId) -> Option<&mut Photo> {
        self.photos.iter_mut().find(|photo| photo.id == *id)
    }

    /// Adds a photo from another index. One that is here already loses no mark, name or use.
    pub fn merge(&mut self, theirs: Photo) {
        let Some(ours) = self.get_mut(&theirs.id) else {
            let place = self.photos.iter().take_while(|ours| ours.added >= theirs.added).count();
            return self.photos.insert(place, theirs);
        };
        ours.keep |= theirs.keep;
        ours.uses = ours.uses.max(theirs.uses);
        ours.renewed = ours.renewed.max(theirs.renewed);
        ours.name = ours.name.take().or(theirs.name);
        ours.last_played = ours.last_played.take().or(theirs.last_played);
    }
}

impl Validate for Index {
    fn validate(&self) -> Result<(), Invalid> {
        let ids: BTreeSet<_> = self.photos.iter().map(|photo| &photo.id).collect();
        ensure(ids.len() == self.photos.len(), "a photo is listed twice")?;
        ensure(self.photos.iter().all(|it| it.width > 0 && it.height > 0), "a photo has no size")
    }
}

impl Saved for Index {
    const FORMAT: u32 = 2;

    /// Format 1 held the size last played as words, and called a photo with no name "Photo".
    fn upgrade(_format: u32, data: Value) -> Result<Self, Invalid> {
        #[derive(Deserialize)]
        struct OldIndex {
            photos: Vec<OldPhoto>,
        }
        #[derive(Deserialize)]
        struct OldPhoto {
            difficulty: Option<String>,
            #[serde(flatten)]
            photo: Photo,
        }
        let upgrade = |OldPhoto { difficulty, photo }| Photo {
            last_played: difficulty.as_deref().and_then(last_played),
            name: photo.name.as_deref().filter(|&name| name != "Photo").and_then(one_line),
            ..photo
        };
        let OldIndex { photos } = serde_json::from_value(data)?;
        Ok(Self { photos: photos.into_iter().map(upgrade).collect(), is_uncounted: true })
    }
}

/// From "Hard 5×5" or "1,000 pieces".
fn last_played(words: &str) -> Option<LastPlayed> {
    let is_sliding = ["Easy 3×3", "Medium 4×4", "Hard 5×5"].contains(&words);
    let game = if is_sliding { GameName::Sliding } else { GameName::Jigsaw };
    Some(LastPlayed { game, size: words.split(' ').next()?.replace(',', "").to_lowercase() })
}
