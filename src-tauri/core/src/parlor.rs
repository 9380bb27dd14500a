//! Everything that the running app holds, and the work that concerns more than one part of it.

use std::collections::BTreeSet;
use std::io;
use std::sync::Arc;

use parking_lot::{Mutex, RwLock};
use parlor_common::{Keepsake, PhotoId, Timestamp};
use serde_json::Value;

use crate::backup;
use crate::failure::{Failure, StorageError};
use crate::games::{AnyGame, GameName, Reply};
use crate::owner::PlayerId;
use crate::photos::{Draft, Library, Photo, PhotoListing};
use crate::players::{Player, Players};
use crate::saves::Folder;
use crate::world::World;

pub struct Parlor {
    pub folder: Arc<Folder>,
    pub world: Arc<dyn World>,
    pub players: Players,
    pub photos: Library,
    /// Shared by actions and saves. An import or a change of players has it alone, for the moment
    /// that it takes effect.
    pub(crate) in_play: RwLock<()>,
    /// One export or import at a time.
    pub(crate) transfer: Mutex<()>,
}

impl Parlor {
    pub fn new(folder: Arc<Folder>, world: Arc<dyn World>) -> Arc<Self> {
        backup::finish_import(&folder);
        Arc::new(Self {
            players: Players::load(&folder, &world),
            photos: Library::load(&folder),
            in_play: RwLock::default(),
            transfer: Mutex::default(),
            folder,
            world,
        })
    }

    /// The one who is playing now.
    pub fn player(&self) -> Arc<Player> {
        self.players.present()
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
        let player = self.player();
        let game = player.games.named(name);
        let reply = game.act(revision, action, known)?;
        let has_played = reply.revision != revision && !reply.events.is_empty();
        if let Some((id, size)) = game.photo_in_play().filter(|_| has_played) {
            self.photos.note_played(&id, name, &size);
        }
        if game.has_result_to_save() {
            self.save_games([game]);
        }
        self.photos.follow_keepsakes(&reply.keepsakes);
        Ok(reply)
    }

    /// Stops every game's clock.
    pub fn leave_games(&self) {
        for player in self.players.opened() {
            player.games.iter().for_each(AnyGame::leave);
        }
    }

    /// Writes whatever has changed, but for new photos. It waits for no background work.
    pub fn save(&self) {
        let _playing = self.in_play.read();
        self.save_players();
    }

    pub(crate) fn save_players(&self) {
        self.save_games(self.players.opened().iter().flat_map(|player| player.games.iter()));
        self.players.save();
    }

    /// For an exit or a suspend.
    pub fn save_everything(&self) {
        self.save();
        self.photos.store_new();
        self.save();
    }

    /// The index counts a photo's use before a game's file has it, and until that has let go.
    fn save_games<'a>(&self, games: impl IntoIterator<Item = &'a dyn AnyGame>) {
        self.count_photo_uses();
        games.into_iter().for_each(AnyGame::save);
        self.count_photo_uses();
    }

    /// For a player whose files have gone: frees their photos, and never saves them again.
    pub(crate) fn let_go_of(&self, player: &Player) {
        player.reload();
        self.count_photo_uses();
        self.players.close(player.id);
    }

    fn count_photo_uses(&self) {
        self.photos.count_uses(&self.players, self.now());
        self.photos.save_index();
    }

    /// What is done at start and every hour: taking up what has come back, and then the sweep.
    pub fn tidy_up(&self) {
        self.player().games.load();
        backup::tidy_up(self);
        self.photos.look_over_folder(self.now());
        self.save();
        // The other players' games are read only when a photo is about to go.
        let may_need = |player: Arc<Player>, id: &PhotoId| {
            !player.games.are_whole() || player.games.photos_in_use().contains_key(id)
        };
        self.photos.sweep(self.now(), |id| {
            self.players.everyone().any(|it| may_need(it, id)) || self.secure_keepsakes(id).is_err()
        });
    }

    /// Before a photo goes. Format 1 made none, and a full disk may have kept one from being made.
    fn secure_keepsakes(&self, id: &PhotoId) -> io::Result<()> {
        let mut wanted = self.keepsakes().into_iter().filter(|it| it.of.photo() == Some(id));
        wanted.try_for_each(|keepsake| self.photos.make_keepsake(&keepsake))
    }

    /// Of everyone's finished puzzles.
    pub(crate) fn keepsakes(&self) -> BTreeSet<Keepsake> {
        let of =
            |player: Arc<Player>| Vec::from_iter(player.games.iter().flat_map(AnyGame::keepsakes));
        self.players.everyone().flat_map(of).collect()
    }

    pub fn add_photo(&self, name: &str, draft: Draft) -> Photo {
        // Format 1 knew photos by other ids, which are in the first player's games.
        let first = self.players.open(PlayerId::FIRST);
        self.photos.add(name, draft, first.games.iter().flat_map(AnyGame::photos_named), self.now())
    }

    /// Newest first.
    pub fn list_photos(&self) -> Vec<PhotoListing> {
        self.photos.look_over_folder(self.now());
        let mut in_use = BTreeSet::from_iter(self.player().games.photos_in_use().into_keys());
        self.photos.count_uses(&self.players, self.now());
        // The other players' games are read only if they may be what needs a photo.
        if self.photos.counted().iter().any(|id| !in_use.contains(id)) {
            in_use = self.photos_in_use();
        }
        self.photos.list(&in_use)
    }

    /// By anyone.
    pub(crate) fn photos_in_use(&self) -> BTreeSet<PhotoId> {
        self.players
            .everyone()
            .flat_map(|player| player.games.photos_in_use().into_keys())
            .collect()
    }

    pub fn delete_photo(&self, id: &PhotoId) -> Result<(), StorageError> {
        let games = &self.player().games;
        let [sliding, jigsaws] = [GameName::Sliding, GameName::Jigsaw].map(|game| {
            games.named(game).photos_in_use().iter().filter(|&used| used == id).count() as u32
        });
        if sliding + jigsaws > 0 {
            return Err(StorageError::PhotoInUse { sliding, jigsaws });
        }
        let mut users = self.players.roster().members;
        users.retain(|member| self.players.open(member.id).games.photos_in_use().contains_key(id));
        if users.iter().any(|member| !member.removed) {
            return Err(StorageError::PhotoNeededByOther);
        } else if !users.is_empty() {
            return Err(StorageError::PhotoNeededByRemoved);
        }
        // Deleting may be how the player makes room.
        self.secure_keepsakes(id).ok();
        self.photos
            .delete(id)
            .map_err(|error| StorageError::PhotoNotDeleted { cause: (&error).into() })
    }

    pub(crate) fn now(&self) -> Timestamp {
        self.world.context().timestamp()
    }
}
