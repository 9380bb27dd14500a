//! Adding, changing, switching, removing and deleting players. Each gives the list as it then is.
//!
//! All but deleting change only the list, so each is one write. On a full disk it holds all the
//! same, and is saved when it can be.

use super::{Profile, Roster};
use crate::failure::{Failure, StorageError};
use crate::games::{AnyGame, Keepsakes};
use crate::owner::PlayerId;
use crate::{Parlor, backup};

impl Parlor {
    /// What a new player's form starts from.
    pub fn suggest_player(&self) -> Profile {
        Profile::usual(self.players.unused_id())
    }

    /// They start with the present player's settings, so that the app is in their language.
    pub fn add_player(&self, profile: Profile) -> Result<Roster, Failure> {
        self.change_roster(|roster| {
            let id = self.players.unused_id();
            roster.admit(id);
            roster.member_mut(id)?.profile = profile.tidied();
            self.players.open(id).settings.set(self.player().settings.get()).ok();
            Ok(())
        })
    }

    pub fn change_player(&self, id: PlayerId, profile: Profile) -> Result<Roster, Failure> {
        self.change_roster(|roster| roster.member_mut(id).map(|it| it.profile = profile.tidied()))
    }

    pub fn switch_player(&self, id: PlayerId) -> Result<Roster, Failure> {
        let roster = self.change_roster(|roster| roster.switch_to(id))?;
        // As a launch would have done for them.
        backup::tidy_up(self);
        Ok(roster)
    }

    pub fn remove_player(&self, id: PlayerId) -> Result<Roster, Failure> {
        self.change_roster(|roster| roster.remove(id))
    }

    pub fn restore_player(&self, id: PlayerId) -> Result<Roster, Failure> {
        self.change_roster(|roster| roster.member_mut(id).map(|it| it.removed = false))
    }

    /// For good, and only a player who has been removed. Their files go before their place in the
    /// list, so whatever a kill leaves of them is still removed.
    pub fn delete_player(&self, id: PlayerId) -> Result<Roster, Failure> {
        let _no_export = self.transfer.lock();
        self.change_roster(|roster| {
            roster.member(id).filter(|member| member.removed).ok_or(StorageError::PlayerGone)?;
            let player = self.players.open(id);
            let gone = player.games.iter().flat_map(AnyGame::keepsakes).collect();
            let erased = player.erase();
            erased.map_err(|error| StorageError::PlayerNotDeleted { cause: (&error).into() })?;
            self.photos.follow_keepsakes(&Keepsakes { gone, ..Keepsakes::default() });
            self.let_go_of(&player);
            roster.members.retain(|member| member.id != id);
            Ok(())
        })
    }

    fn change_roster(
        &self,
        change: impl FnOnce(&mut Roster) -> Result<(), StorageError>,
    ) -> Result<Roster, Failure> {
        let _no_play = self.in_play.write();
        let mut roster = self.players.roster();
        change(&mut roster)?;
        self.leave_games();
        self.players.set_roster(roster.clone()).map_err(Failure::unexpected)?;
        self.players.save();
        Ok(roster)
    }
}
