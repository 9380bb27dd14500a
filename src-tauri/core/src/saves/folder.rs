//! The data folder: who may write to it, and what the player is told when nobody can.

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use parking_lot::{Mutex, RwLock};
use parlor_common::Envelope;

use super::disk::{Disk, patiently};
use super::owner_of;
use crate::notices::{Notice, Notices};
use crate::owner::PlayerId;

/// Holds the files of an import that is decided, until all are in their places.
pub const IMPORTED: &str = "imported";

pub struct Folder {
    root: PathBuf,
    /// Gone once the app is closing.
    disk: RwLock<Option<Box<dyn Disk>>>,
    lock: Mutex<Option<File>>,
    /// The documents whose last write failed.
    failing: Mutex<BTreeSet<String>>,
    pub notices: Notices,
}

impl Drop for Folder {
    /// Closing the file is not enough: a child process that is just starting shares the lock.
    fn drop(&mut self) {
        if let Some(lock) = self.lock.get_mut() {
            lock.unlock().ok();
        }
    }
}

impl Folder {
    pub fn new(disk: impl Disk + 'static, root: PathBuf) -> Arc<Self> {
        Arc::new(Self {
            root,
            disk: RwLock::new(Some(Box::new(disk))),
            lock: Mutex::default(),
            failing: Mutex::default(),
            notices: Notices::default(),
        })
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn saves(&self) -> PathBuf {
        self.root.join("saves")
    }

    /// Makes this process the folder's only writer.
    ///
    /// # Errors
    /// `WouldBlock` while another process has the folder.
    pub fn claim(&self) -> io::Result<()> {
        let mut lock = self.lock.lock();
        if lock.is_some() {
            return Ok(());
        }
        fs::create_dir_all(&self.root)?;
        let path = self.root.join("lock");
        let file = File::open(&path).or_else(|_| File::create(&path))?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => return Err(ErrorKind::WouldBlock.into()),
            // Phones run one copy of an app, and some of their file systems have no locks.
            Err(TryLockError::Error(error)) => log::warn!("the data folder has no lock: {error}"),
            Ok(()) => {}
        }
        *lock = Some(file);
        Ok(())
    }

    /// Waits for the step under way, refuses all later ones, and lets another process in.
    pub fn close(&self) {
        self.disk.write().take();
        if let Some(lock) = &*self.lock.lock() {
            lock.unlock().ok();
        }
    }

    pub(crate) fn read_save(&self, path: &Path) -> io::Result<Envelope> {
        self.with_disk(|disk| disk.read_save(path))
    }

    pub(crate) fn write_save(&self, path: &Path, envelope: &Envelope) -> io::Result<()> {
        // The rest of the import would land on top of this.
        if self.root.join(IMPORTED).exists() {
            return Err(ErrorKind::ResourceBusy.into());
        }
        self.make_room_for(path)?;
        self.change(|disk| disk.write_save(path, envelope))?;
        patiently(|| File::options().write(true).open(path)?.sync_all())
    }

    pub(crate) fn create(&self, path: &Path) -> io::Result<File> {
        self.make_room_for(path)?;
        self.change(|disk| disk.create(path))
    }

    /// Returns once the bytes are on the disk.
    pub(crate) fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let mut file = self.create(path)?;
        file.write_all(bytes).and_then(|()| file.sync_all())
    }

    pub(crate) fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.make_room_for(to)?;
        self.change(|disk| disk.rename(from, to))
    }

    pub(crate) fn remove(&self, path: &Path) -> io::Result<()> {
        unless_missing(self.change(|disk| disk.remove(path)))
    }

    /// Makes renames in a folder outlast a power cut, on the systems that can.
    pub(crate) fn sync(&self, folder: &Path) {
        File::open(folder).and_then(|folder| folder.sync_all()).ok();
    }

    fn make_room_for(&self, path: &Path) -> io::Result<()> {
        self.claim()?;
        path.parent().map_or(Ok(()), fs::create_dir_all)
    }

    fn change<T>(&self, step: impl Fn(&dyn Disk) -> io::Result<T>) -> io::Result<T> {
        self.claim()?;
        self.with_disk(step)
    }

    fn with_disk<T>(&self, step: impl Fn(&dyn Disk) -> io::Result<T>) -> io::Result<T> {
        patiently(|| step(self.disk.read().as_deref().ok_or(ErrorKind::Interrupted)?))
    }

    /// For a player who no longer has anything that waits to be written.
    pub(crate) fn forget_failures(&self, player: PlayerId) {
        let failing = self.failing.lock().clone();
        let theirs = failing.iter().filter(|document| owner_of(document) == Some(player));
        theirs.for_each(|document| self.report(document, &Ok(())));
    }

    /// Tells the player once when saving stops working, and once when it works again.
    pub(crate) fn report(&self, document: &str, outcome: &io::Result<()>) {
        let mut failing = self.failing.lock();
        let was_working = failing.is_empty();
        match outcome {
            Ok(()) => {
                if failing.remove(document) && failing.is_empty() {
                    self.notices.tell(Notice::SavingWorks);
                }
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => {
                failing.insert(document.to_owned());
                if was_working {
                    log::error!("could not save {document}: {error}");
                    self.notices.tell(Notice::SavingFailed { cause: error.into() });
                }
            }
        }
    }
}

pub fn unless_missing(outcome: io::Result<()>) -> io::Result<()> {
    outcome.or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) })
}
