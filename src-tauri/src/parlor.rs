//! Everything that the running app holds.

use std::collections::BTreeSet;
use std::sync::Arc;

use parlor_common::PhotoId;

use crate::games::{AnyGame, Games};
use crate::photos::Library;
use crate::saves::Folder;
use crate::settings::SavedSettings;

pub struct Parlor {
    pub folder: Arc<Folder>,
    pub games: Games,
    pub photos: Library,
    pub settings: SavedSettings,
}

impl Parlor {
    pub fn new(folder: Arc<Folder>) -> Arc<Self> {
        let (games, settings) = (Games::new(&folder), SavedSettings::load(&folder));
        let photos = Library::load(&folder);
        Arc::new(Self { folder, games, photos, settings })
    }

    /// Writes whatever has changed.
    pub fn save(&self) {
        // First, so that a saved game finds its photo.
        self.photos.save();
        self.games.iter().for_each(AnyGame::save);
        self.settings.save();
    }

    /// Those in use, and those that a save which was set aside would need if it came back. `None`
    /// when a save could not be read, and so might use any.
    pub fn photos_to_spare(&self) -> Option<BTreeSet<PhotoId>> {
        let mut spared = self.games.photos_in_use()?;
        let set_aside = self.folder.recently_set_aside();
        let ids = self.photos.records().into_iter().map(|record| record.id);
        spared.extend(ids.filter(|id| set_aside.contains(&id.to_string())));
        Some(spared)
    }

    /// Stops every game's clock.
    pub fn leave_games(&self) {
        self.games.iter().for_each(AnyGame::leave);
    }
}
