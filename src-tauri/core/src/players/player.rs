//! One player's games and settings.

use std::fs;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use crate::games::Games;
use crate::notices::Subject;
use crate::owner::PlayerId;
use crate::saves::{Document, Folder, SavedValue, Saves};
use crate::settings::{self, Settings};
use crate::world::World;

pub struct Player {
    pub id: PlayerId,
    pub games: Games,
    pub settings: SavedValue<Settings>,
    pub(crate) saves: Saves,
}

impl Player {
    pub(super) fn open(
        id: PlayerId,
        folder: &Arc<Folder>,
        world: &Arc<dyn World>,
        betting: bool,
    ) -> Self {
        let saves = Saves::of_player(folder, id);
        let settings = SavedValue::load(&saves, settings::FILE, Subject::Settings);
        Self { id, games: Games::new(&saves, world, betting), settings, saves }
    }

    /// Whether one of their files is a later version's or cannot be read.
    pub(crate) fn is_blocked(&self) -> bool {
        self.settings.is_blocked() || self.games.iter().any(|game| game.is_blocked())
    }

    pub(crate) fn settings_document(&self) -> Document {
        Document::new(&self.saves, settings::FILE, Subject::Settings)
    }

    /// The files whose contents are in an export.
    pub(crate) fn exported_paths(&self) -> Vec<PathBuf> {
        let games = self.games.iter().flat_map(|game| [game.own_paths(), game.lesser_paths()]);
        games.flatten().chain(self.settings_document().paths()).collect()
    }

    /// After their files have been replaced or deleted.
    pub(crate) fn reload(&self) {
        self.games.iter().for_each(|game| game.reload());
        self.settings.reload();
        self.saves.folder.forget_failures(self.id);
    }

    /// Deletes all but their damaged files. It needs no room on the disk.
    pub(super) fn erase(&self) -> io::Result<()> {
        // Their photos can be let go of only once it is known which they are.
        self.games.load();
        let Saves { folder, .. } = &self.saves;
        let mut paths = self.saves.files_in_use();
        // A game goes before its plays, so that a kill leaves none that it would miss.
        paths.sort_by_key(|path| path.as_os_str().len());
        paths.iter().try_for_each(|path| folder.remove(path))?;
        folder.sync(&self.saves.directory());
        fs::remove_dir(self.saves.directory()).ok();
        Ok(())
    }
}
