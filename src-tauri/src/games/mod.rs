//! The games, each behind one interface that speaks JSON.

mod errands;
mod files;
mod keeper;
mod snapshot;

use std::collections::BTreeSet;
use std::sync::Arc;

use parlor_common::{CodeError, GameCode, PhotoId};

use crate::failure::Failure;
use crate::saves::Folder;
pub use keeper::AnyGame;
use keeper::keep;
pub use snapshot::Snapshot;

pub struct Games(Vec<Box<dyn AnyGame>>);

impl Games {
    /// No save is read until its game is asked for.
    pub fn new(folder: &Arc<Folder>) -> Self {
        Self(vec![
            keep::<parlor_sliding::Sliding>(folder),
            keep::<parlor_jigsaw::Jigsaw>(folder),
            keep::<parlor_war::War>(folder),
        ])
    }

    pub fn iter(&self) -> impl Iterator<Item = &dyn AnyGame> {
        self.0.iter().map(Box::as_ref)
    }

    pub fn named(&self, name: &str) -> Result<&dyn AnyGame, Failure> {
        let game = self.iter().find(|game| game.name() == name);
        game.ok_or_else(|| Failure::unexpected(format!("there is no game named {name}")))
    }

    pub fn of_code(&self, code: &str) -> Result<&dyn AnyGame, CodeError> {
        let letter = code.parse::<GameCode>()?.letter();
        self.iter().find(|game| game.code_letter() == letter).ok_or(CodeError::Unknown)
    }

    /// `None` when a save could not be read, and so might use any photo.
    pub fn photos_in_use(&self) -> Option<BTreeSet<PhotoId>> {
        let each = self.iter().map(AnyGame::photos_in_use).collect::<Option<Vec<_>>>()?;
        Some(each.into_iter().flatten().collect())
    }
}
