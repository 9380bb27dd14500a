//! The people who share this device. Only the present one's saves are read at launch.

mod changes;
mod player;
mod profile;
pub(crate) mod roster;

use std::collections::BTreeMap;
use std::sync::Arc;

use parking_lot::Mutex;
use parlor_common::Invalid;

use crate::notices::{Notice, Subject};
use crate::owner::PlayerId;
use crate::saves::{Folder, SavedValue, Saves, player_folders};
use crate::world::World;
pub use player::Player;
pub use profile::{Colour, Emblem, Profile};
pub use roster::{Member, Roster};

pub struct Players {
    folder: Arc<Folder>,
    world: Arc<dyn World>,
    roster: SavedValue<Roster>,
    /// A player stays open for the rest of the run, so what a full disk refuses outlasts a switch.
    opened: Mutex<BTreeMap<PlayerId, Arc<Player>>>,
}

impl Players {
    pub(crate) fn load(folder: &Arc<Folder>, world: &Arc<dyn World>) -> Self {
        let players = Self {
            roster: SavedValue::load(&Saves::of_device(folder), roster::FILE, Subject::Players),
            folder: Arc::clone(folder),
            world: Arc::clone(world),
            opened: Mutex::default(),
        };
        players.admit_strays();
        players
    }

    /// Lists whoever has saves and is not listed, as when the list was lost or an old one put back.
    fn admit_strays(&self) {
        let mut roster = self.roster();
        let mut strays = player_folders(&self.folder);
        strays.retain(|&id| {
            roster.member(id).is_none()
                && !Saves::of_player(&self.folder, id).files_in_use().is_empty()
        });
        strays.iter().for_each(|&id| roster.admit(id));
        if !strays.is_empty() && self.set_roster(roster).is_ok() {
            self.folder.notices.tell(Notice::PlayersFound { count: strays.len() });
        }
    }

    pub fn roster(&self) -> Roster {
        self.roster.get()
    }

    pub(crate) fn set_roster(&self, roster: Roster) -> Result<(), Invalid> {
        self.roster.set(roster)?;
        for player in self.opened() {
            let betting = self.may_bet(player.id);
            player.games.iter().for_each(|game| game.allow_betting(betting));
        }
        Ok(())
    }

    fn may_bet(&self, id: PlayerId) -> bool {
        self.roster().member(id).is_none_or(|member| member.profile.betting)
    }

    /// Whether the list is a later version's or cannot be read.
    pub(crate) fn is_blocked(&self) -> bool {
        self.roster.is_blocked()
    }

    pub fn present(&self) -> Arc<Player> {
        self.open(self.roster().present)
    }

    /// Reads their settings. Each game is read when it is asked for.
    pub fn open(&self, id: PlayerId) -> Arc<Player> {
        let open = || Player::open(id, &self.folder, &self.world, self.may_bet(id)).into();
        Arc::clone(self.opened.lock().entry(id).or_insert_with(open))
    }

    pub(crate) fn opened(&self) -> Vec<Arc<Player>> {
        self.opened.lock().values().cloned().collect()
    }

    pub(crate) fn close(&self, id: PlayerId) {
        self.opened.lock().remove(&id);
    }

    /// Removed players too. Each is opened only once it is reached.
    pub(crate) fn everyone(&self) -> impl Iterator<Item = Arc<Player>> {
        self.roster().ids().into_iter().map(|id| self.open(id))
    }

    /// The list, and everyone's settings.
    pub(crate) fn save(&self) {
        self.roster.save();
        self.opened().iter().for_each(|player| player.settings.save());
    }

    /// One that no file here belongs to, not even a damaged one.
    fn unused_id(&self) -> PlayerId {
        let mut used = player_folders(&self.folder);
        used.extend(self.roster().ids());
        let mut id = used.last().copied().unwrap_or(PlayerId::FIRST);
        while used.contains(&id) {
            id.0 = id.0.wrapping_add(1);
        }
        id
    }
}
