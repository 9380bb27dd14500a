//! Everything that the running app holds.

use std::sync::Arc;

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

    /// Stops every game's clock.
    pub fn leave_games(&self) {
        self.games.iter().for_each(AnyGame::leave);
    }
}
