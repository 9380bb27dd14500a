//! The list of players. It only names them: whoever has saves is a player, listed or not.

use std::collections::BTreeSet;

use parlor_common::{Invalid, Saved, Validate, ensure};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Profile;
use crate::failure::StorageError;
use crate::owner::PlayerId;

pub const FILE: &str = "players";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(export, export_to = "players/")]
pub struct Roster {
    /// Who is playing now.
    pub present: PlayerId,
    pub members: Vec<Member>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(export, export_to = "players/")]
pub struct Member {
    pub id: PlayerId,
    pub profile: Profile,
    /// A removed player keeps every file and photo, until brought back or deleted.
    pub removed: bool,
}

impl Default for Roster {
    fn default() -> Self {
        let mut roster = Self { present: PlayerId::FIRST, members: Vec::new() };
        roster.admit(PlayerId::FIRST);
        roster
    }
}

impl Roster {
    pub fn ids(&self) -> Vec<PlayerId> {
        self.members.iter().map(|member| member.id).collect()
    }

    pub fn member(&self, id: PlayerId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    pub(super) fn member_mut(&mut self, id: PlayerId) -> Result<&mut Member, StorageError> {
        self.members.iter_mut().find(|member| member.id == id).ok_or(StorageError::PlayerGone)
    }

    /// Lists a player who is not listed yet.
    pub(crate) fn admit(&mut self, id: PlayerId) {
        if self.member(id).is_none() {
            let place = self.members.iter().take_while(|member| member.id < id).count();
            self.members.insert(place, Member { id, profile: Profile::usual(id), removed: false });
        }
    }

    /// For players whose games have come with no list, and are to be seen.
    pub(crate) fn welcome(&mut self, ids: &BTreeSet<PlayerId>) {
        ids.iter().for_each(|&id| self.admit(id));
        self.members.iter_mut().for_each(|member| member.removed &= !ids.contains(&member.id));
        if !ids.contains(&self.present) {
            self.present = ids.first().copied().unwrap_or(self.present);
        }
    }

    pub(super) fn switch_to(&mut self, id: PlayerId) -> Result<(), StorageError> {
        self.member(id).filter(|member| !member.removed).ok_or(StorageError::PlayerGone)?;
        self.present = id;
        Ok(())
    }

    /// If that is the present player, the first of the others takes over.
    pub(super) fn remove(&mut self, id: PlayerId) -> Result<(), StorageError> {
        self.member_mut(id)?.removed = true;
        if self.present == id {
            let next = self.members.iter().find(|member| !member.removed);
            self.present = next.ok_or(StorageError::PlayerIsLast)?.id;
        }
        Ok(())
    }
}

impl Validate for Roster {
    fn validate(&self) -> Result<(), Invalid> {
        let ids = BTreeSet::from_iter(self.ids());
        ensure(ids.len() == self.members.len(), "a player is listed twice")?;
        let is_there = self.member(self.present).is_some_and(|member| !member.removed);
        ensure(is_there, "the present player is removed or not listed")
    }
}

impl Saved for Roster {
    const FORMAT: u32 = 1;
}
