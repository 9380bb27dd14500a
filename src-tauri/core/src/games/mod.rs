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

use crate::saves::Saves;
use crate::world::World;
pub(crate) use archive::Keepsakes;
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

/// The photos that games held at the last count, and those that they hold now.
#[derive(Default)]
pub struct Recount {
    pub before: PhotoUses,
    pub now: PhotoUses,
}

/// One player's, in the order of [`GameName`].
pub struct Games([Box<dyn AnyGame>; 3]);

impl Games {
    /// No save is read until its game is asked for.
    pub(crate) fn new(saves: &Saves, world: &Arc<dyn World>, betting: bool) -> Self {
        Self([
            Keeper::<parlor_sliding::Sliding>::boxed(GameName::Sliding, saves, world, betting),
            Keeper::<parlor_jigsaw::Jigsaw>::boxed(GameName::Jigsaw, saves, world, betting),
            Keeper::<parlor_war::War>::boxed(GameName::War, saves, world, betting),
        ])
    }

    pub(crate) fn load(&self) {
        self.iter().for_each(AnyGame::load);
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
        let game = self.iter().find(|game| game.deals(code)).ok_or(Refusal::CodeUnknown)?;
        game.offers(code).map(|()| game.name())
    }

    pub fn photos_in_use(&self) -> PhotoUses {
        count(self.iter().flat_map(AnyGame::photos_in_use))
    }

    /// Whether all that was saved could be read.
    pub(crate) fn are_whole(&self) -> bool {
        self.iter().all(AnyGame::is_whole)
    }
}

fn count(ids: impl IntoIterator<Item = PhotoId>) -> PhotoUses {
    let mut uses = PhotoUses::new();
    ids.into_iter().for_each(|id| *uses.entry(id).or_default() += 1);
    uses
}
