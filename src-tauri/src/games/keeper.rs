//! Keeps one game: loads it, passes actions to it, and saves it.

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, OnceLock};

use parking_lot::Mutex;
use parlor_common::{Game, Host, Invalid, PhotoId, Summary};
use serde_json::Value;

use super::Snapshot;
use super::errands::Errands;
use super::files::Files;
use crate::failure::Failure;
use crate::saves::Folder;
use crate::world;

pub trait AnyGame: Send + Sync {
    fn name(&self) -> &'static str;
    fn code_letter(&self) -> char;
    /// The view, with the clock left as it is.
    fn peek(&self) -> Result<Value, Failure>;
    /// The view. The player is now at the game, and its clock may run.
    fn open(&self) -> Result<Value, Failure>;
    fn act(&self, revision: u32, action: Value) -> Result<Value, Failure>;
    fn leave(&self);
    fn summary(&self) -> Summary;
    /// `None` when the save could not be read whole.
    fn photos_in_use(&self) -> Option<Vec<PhotoId>>;
    /// Counts the time up to now, and writes the game if it has changed.
    fn save(&self);
    /// The game with all of its shelf.
    fn export(&self) -> Result<Snapshot, Failure>;
    /// Checks an exported game whole. Nothing changes until the result is called.
    fn check_import(&self, exported: &Snapshot) -> Result<Box<dyn FnOnce() + '_>, Invalid>;
}

pub fn keep<G: Game>(folder: &Arc<Folder>) -> Box<dyn AnyGame> {
    Box::new(Keeper::<G> { folder: Arc::clone(folder), kept: OnceLock::new() })
}

struct Keeper<G> {
    folder: Arc<Folder>,
    kept: OnceLock<Arc<Kept<G>>>,
}

/// Its locks are taken in the order of its fields. A write holds only the first, so that a slow
/// disk never delays a move.
struct Kept<G> {
    files: Mutex<Files>,
    host: Mutex<Host<G>>,
    errands: Mutex<Errands>,
}

impl<G: Game> Keeper<G> {
    fn kept(&self) -> &Arc<Kept<G>> {
        self.kept.get_or_init(|| {
            let mut files = Files::new::<G>(&self.folder);
            let host = Host::new(files.load());
            Arc::new(Kept { files: files.into(), host: host.into(), errands: Mutex::default() })
        })
    }
}

impl<G: Game> Kept<G> {
    fn follow_errands(self: &Arc<Self>) {
        let host = self.host.lock();
        let kept = Arc::clone(self);
        self.errands.lock().follow(host.game().errand(), move |findings| {
            findings(kept.host.lock().game_mut());
            kept.follow_errands();
        });
    }

    /// A failed write is no error here: the player has been told, and the next save tries again.
    fn save(&self) -> Result<(), Invalid> {
        let mut files = self.files.lock();
        let mut host = self.host.lock();
        host.tick(world::uptime());
        if !host.take_changed() {
            return Ok(());
        }
        // Two writes of a broken game would replace both good copies.
        host.game().validate()?;
        let snapshot = Snapshot::take(&mut host, files.stored());
        drop(host);
        if snapshot.map_err(Into::into).and_then(|snapshot| files.save(snapshot)).is_err() {
            self.host.lock().mark_changed();
        }
        Ok(())
    }

    /// Work that panics or breaks a rule may leave the game half changed, so it is then put back
    /// to its last save.
    fn guarded<T>(&self, work: impl FnOnce() -> Result<T, Invalid>) -> Result<T, Failure> {
        let panicked = |_| Err(Invalid("it panicked".to_owned()));
        catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(panicked).map_err(|fault| {
            let mut files = self.files.lock();
            let mut host = self.host.lock();
            host.replace(files.load());
            host.take_changed();
            Failure::unexpected(format!("{} is put back to its last save: {fault}", G::NAME))
        })
    }
}

impl<G: Game> AnyGame for Keeper<G> {
    fn name(&self) -> &'static str {
        G::NAME
    }

    fn code_letter(&self) -> char {
        G::CODE_LETTER
    }

    fn peek(&self) -> Result<Value, Failure> {
        Ok(serde_json::to_value(self.kept().host.lock().peek())?)
    }

    fn open(&self) -> Result<Value, Failure> {
        let kept = self.kept();
        let reply = kept.host.lock().open(world::uptime());
        kept.follow_errands();
        Ok(serde_json::to_value(reply)?)
    }

    fn act(&self, revision: u32, action: Value) -> Result<Value, Failure> {
        let kept = self.kept();
        let action = serde_json::from_value(action)?;
        let act = || kept.host.lock().act(revision, action, world::uptime(), &world::context());
        let reply = kept.guarded(|| Ok(act()))??;
        kept.follow_errands();
        if reply.events.iter().any(G::is_result) {
            kept.guarded(|| kept.save())?;
            // One more write puts the result in the previous copy too.
            kept.host.lock().mark_changed();
        }
        Ok(serde_json::to_value(reply)?)
    }

    fn leave(&self) {
        if let Some(kept) = self.kept.get() {
            kept.host.lock().leave(world::uptime());
        }
    }

    fn summary(&self) -> Summary {
        let kept = self.kept();
        kept.guarded(|| Ok(kept.host.lock().game().summary())).unwrap_or_default()
    }

    fn photos_in_use(&self) -> Option<Vec<PhotoId>> {
        let kept = self.kept();
        let whole = kept.files.lock().is_whole();
        whole.then(|| kept.host.lock().game().photos_in_use())
    }

    fn save(&self) {
        if let Some(kept) = self.kept.get()
            && kept.guarded(|| kept.save()).is_err()
        {
            let notice = format!("Something went wrong, so {} is back at its last save.", G::TITLE);
            self.folder.notices().tell(notice);
        }
    }

    fn export(&self) -> Result<Snapshot, Failure> {
        let kept = self.kept();
        if kept.files.lock().is_untouchable() {
            return Err(Failure::refused(format!(
                "Parlor could not use the save of your {} games, so it cannot export or import.",
                G::TITLE
            )));
        }
        Ok(Snapshot::take(&mut kept.host.lock(), &BTreeSet::new())?)
    }

    fn check_import(&self, exported: &Snapshot) -> Result<Box<dyn FnOnce() + '_>, Invalid> {
        let mut game: G = exported.restore()?;
        Ok(Box::new(move || {
            let kept = self.kept();
            let files = kept.files.lock();
            if let Some(shelf) = game.shelf() {
                files.reserve_keys(shelf);
                shelf.renumber();
            }
            kept.host.lock().replace(game);
        }))
    }
}
