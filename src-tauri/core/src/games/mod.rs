//! The games, each behind one interface that speaks JSON.

mod archive;
mod errands;
mod files;
mod keeper;
mod reply;
mod transfer;

use std::collections::BTreeMap;
use std::sync::Arc;

use parlor_common::{GameCode, PhotoId, Refusal};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::saves::Folder;
use crate::world::World;
pub use keeper::AnyGame;
use keeper::Keeper;
pub use reply::{Patch, Reply};

/// Each is spelt as its game's `Rules::NAME`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export)]
pub enum GameName {
    Sliding,
    Jigsaw,
    War,
}

/// How many times each photo is needed.
pub type PhotoUses = BTreeMap<PhotoId, u32>;

/// In the order of [`GameName`].
pub struct Games([Box<dyn AnyGame>; 3]);

impl Games {
    /// No save is read until its game is asked for.
    pub(crate) fn new(folder: &Arc<Folder>, world: &Arc<dyn World>) -> Self {
        Self([
            Keeper::<parlor_sliding::Sliding>::boxed(GameName::Sliding, folder, world),
            Keeper::<parlor_jigsaw::Jigsaw>::boxed(GameName::Jigsaw, folder, world),
            Keeper::<parlor_war::War>::boxed(GameName::War, folder, world),
        ])
    }

    pub fn iter(&self) -> impl Iterator<Item = &dyn AnyGame> {
        self.0.iter().map(Box::as_ref)
    }

    pub fn named(&self, name: GameName) -> &dyn AnyGame {
        self.0[name as usize].as_ref()
    }

    /// The game that would deal this code.
    pub fn of_code(&self, text: &str) -> Result<GameName, Refusal> {
        let code: GameCode = text.parse()?;
        self.iter().find(|game| game.deals(code)).map(AnyGame::name).ok_or(Refusal::CodeUnknown)
    }

    pub fn photos_in_use(&self) -> PhotoUses {
        count(self.iter().flat_map(AnyGame::photos_in_use))
    }

    pub(crate) fn photos_in_use_at_start(&self) -> PhotoUses {
        count(self.iter().flat_map(AnyGame::photos_in_use_at_start))
    }

    /// As often as the games need each, in memory or in their files, whichever is more.
    pub(crate) fn photos_held(&self) -> PhotoUses {
        let mut held = self.photos_in_use();
        for (id, on_disk) in count(self.iter().flat_map(AnyGame::photos_in_use_on_disk)) {
            let uses = held.entry(id).or_default();
            *uses = on_disk.max(*uses);
        }
        held
    }
}

fn count(ids: impl Iterator<Item = PhotoId>) -> PhotoUses {
    let mut uses = PhotoUses::new();
    ids.for_each(|id| *uses.entry(id).or_default() += 1);
    uses
}
