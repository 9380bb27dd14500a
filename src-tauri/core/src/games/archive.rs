//! The file of a game's finished plays, which spares each move from writing them all.

use std::any::Any;
use std::collections::BTreeSet;
use std::path::PathBuf;

use parlor_common::{Archive, Envelope, Invalid, Keepsake};

use super::GameName;
use crate::backup::Omission;
use crate::notices::Subject;
use crate::saves::{Document, Loaded, Saves};

/// How an action has changed the small pictures that a game wants kept.
#[derive(Debug, Default)]
pub struct Keepsakes {
    pub come: BTreeSet<Keepsake>,
    pub gone: BTreeSet<Keepsake>,
}

impl Keepsakes {
    pub fn between<A: Archive>(before: &A, after: &A) -> Self {
        if before == after {
            return Self::default();
        }
        let [before, after] = [before, after].map(|it| BTreeSet::from_iter(it.keepsakes()));
        Self { come: &after - &before, gone: &before - &after }
    }
}

pub struct ArchiveFile {
    game: GameName,
    document: Document,
    /// The archive that both copies are known to hold.
    on_disk: Option<Box<dyn Any + Send>>,
    /// Set when there is a file that could not be loaded.
    pub omission: Option<Omission>,
}

impl ArchiveFile {
    pub fn new(saves: &Saves, game: GameName, name: &str) -> Self {
        let name = format!("{name}-finished");
        let document = Document::new(saves, &name, Subject::Finished { game });
        Self { game, document, on_disk: None, omission: None }
    }

    /// `archive` is what the game's own file held of it, as after an import. Returns whether the
    /// files should be written again.
    pub fn load_into<A: Archive>(&mut self, archive: &mut A) -> bool {
        let (game, loaded) = (self.game, self.document.load::<A>());
        let is_restored = matches!(loaded, Loaded::Restored(_));
        let is_lost = matches!(loaded, Loaded::Lost | Loaded::Blocked);
        self.omission = is_lost.then_some(Omission::OmittedFinished { game });
        let filed = loaded.value().unwrap_or_default();
        let unfiled = std::mem::replace(archive, filed.clone());
        archive.take_in(unfiled);
        // If a mended file has been put back, this holds what was finished in its absence.
        archive.take_in(self.document.previous().unwrap_or_default());
        let is_stale = is_restored || *archive != filed;
        self.on_disk = (!is_restored).then(|| Box::new(filed) as _);
        is_stale
    }

    /// Empties the archive of a save once it is in this file. While that cannot be written, it is
    /// left for the game's own file.
    pub fn take_from<A: Archive>(&mut self, archive: &mut A) -> Result<(), Invalid> {
        let on_disk = self.on_disk.as_ref().and_then(|it| it.downcast_ref::<A>());
        if on_disk != Some(archive) && self.document.write_twice(&Envelope::seal(archive)?).is_err()
        {
            self.on_disk = None;
            return Ok(());
        }
        self.on_disk = Some(Box::new(std::mem::take(archive)));
        Ok(())
    }

    /// `None` for a file that must be left as it is.
    pub fn paths(&self) -> Option<Vec<PathBuf>> {
        (!self.document.is_blocked()).then(|| self.document.paths())
    }
}
