//! Everything that the running app holds, and the work that concerns more than one part of it.

use std::sync::Arc;

use parking_lot::{Mutex, RwLock};
use parlor_common::{PhotoId, Timestamp};
use serde_json::Value;

use crate::backup;
use crate::failure::{Failure, StorageError};
use crate::games::{AnyGame, GameName, Games, Reply};
use crate::photos::{Draft, Library, Photo, PhotoListing};
use crate::saves::Folder;
use crate::settings::SavedSettings;
use crate::world::World;

pub struct Parlor {
    pub folder: Arc<Folder>,
    pub world: Arc<dyn World>,
    pub games: Games,
    pub photos: Library,
    pub settings: SavedSettings,
    /// Shared by actions and saves. An import has it alone, for the moment that it takes effect.
    pub(crate) in_play: RwLock<()>,
    /// One export or import at a time.
    pub(crate) transfer: Mutex<()>,
}

impl Parlor {
    pub fn new(folder: Arc<Folder>, world: Arc<dyn World>) -> Arc<Self> {
        backup::finish_import(&folder);
        Arc::new(Self {
            games: Games::new(&folder, &world),
            photos: Library::load(&folder),
            settings: SavedSettings::load(&folder),
            in_play: RwLock::default(),
            transfer: Mutex::default(),
            folder,
            world,
        })
    }

    /// `known` is the serial of the view that the ui holds.
    pub fn act(
        &self,
        name: GameName,
        revision: u32,
        action: Value,
        known: Option<u32>,
    ) -> Result<Reply, Failure> {
        let _playing = self.in_play.read();
        let game = self.games.named(name);
        let reply = game.act(revision, action, known)?;
        let has_played = reply.revision != revision && !reply.events.is_empty();
        if let Some((id, size)) = game.photo_in_play().filter(|_| has_played) {
            self.photos.note_played(&id, name, &size);
        }
        if game.has_result_to_save() {
            self.save_games([game]);
        }
        Ok(reply)
    }

    /// Stops every game's clock.
    pub fn leave_games(&self) {
        self.games.iter().for_each(AnyGame::leave);
    }

    /// Writes whatever has changed, but for new photos. It waits for no background work.
    pub fn save(&self) {
        let _playing = self.in_play.read();
        self.save_games(self.games.iter());
        self.settings.save();
    }

    /// For an exit or a suspend.
    pub fn save_everything(&self) {
        self.save();
        self.photos.store_new();
        self.save();
    }

    /// The index counts a photo's use before a game's file has it, and until that has let go.
    pub(crate) fn save_games<'a>(&self, games: impl IntoIterator<Item = &'a dyn AnyGame>) {
        self.count_photo_uses();
        games.into_iter().for_each(AnyGame::save);
        self.count_photo_uses();
    }

    fn count_photo_uses(&self) {
        self.photos.count_uses(&self.games, self.now());
        self.photos.save_index();
    }

    /// What is done at start and every hour: taking up what has come back, and then the sweep.
    pub fn tidy_up(&self) {
        backup::tidy_up(self);
        self.photos.look_over_folder(self.now());
        self.save();
        if self.games.iter().all(AnyGame::is_whole) {
            self.photos.sweep(self.now(), |id| self.games.photos_in_use().contains_key(id));
        }
    }

    pub fn add_photo(&self, name: &str, draft: Draft) -> Photo {
        let named = self.games.iter().flat_map(AnyGame::photos_named);
        self.photos.add(name, draft, named, self.now())
    }

    /// Newest first.
    pub fn list_photos(&self) -> Vec<PhotoListing> {
        self.photos.look_over_folder(self.now());
        self.photos.count_uses(&self.games, self.now());
        self.photos.list(&self.games.photos_in_use())
    }

    pub fn delete_photo(&self, id: &PhotoId) -> Result<(), StorageError> {
        let [sliding, jigsaws] = [GameName::Sliding, GameName::Jigsaw].map(|game| {
            self.games.named(game).photos_in_use().iter().filter(|&used| used == id).count() as u32
        });
        if sliding + jigsaws > 0 {
            return Err(StorageError::PhotoInUse { sliding, jigsaws });
        }
        self.photos
            .delete(id)
            .map_err(|error| StorageError::PhotoNotDeleted { cause: (&error).into() })
    }

    pub(crate) fn now(&self) -> Timestamp {
        self.world.context().timestamp()
    }
}
