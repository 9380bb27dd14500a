//! The data folder: who may write to it, and what the player is told when nobody can.

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tauri::{AppHandle, Runtime};

use super::store::{Entries, Store};
use crate::notices::Notices;

const RECENT: Duration = Duration::from_secs(30 * 24 * 60 * 60);

pub struct Folder {
    root: PathBuf,
    /// Gone once the app is closing.
    store: Mutex<Option<Box<dyn Store>>>,
    lock: Mutex<Option<File>>,
    /// The documents whose last write failed.
    failing: Mutex<BTreeSet<String>>,
    notices: Notices,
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
    pub fn new<R: Runtime>(app: &AppHandle<R>, root: PathBuf) -> Arc<Self> {
        Arc::new(Self {
            root,
            store: Mutex::new(Some(Box::new(app.clone()))),
            lock: Mutex::default(),
            failing: Mutex::default(),
            notices: Notices::default(),
        })
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn notices(&self) -> &Notices {
        &self.notices
    }

    /// Makes this process the folder's only writer. Call it before any write.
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

    /// Waits for a read or write under way and refuses all later ones.
    pub fn close(&self) {
        self.store.lock().take();
    }

    pub fn saves(&self) -> PathBuf {
        self.root.join("saves")
    }

    /// The names of the files in the saves folder.
    pub fn save_files(&self) -> Vec<String> {
        let entries = fs::read_dir(self.saves()).into_iter().flatten().flatten();
        entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
    }

    /// The text of the damaged saves, and of those that imports replaced, from the last 30 days.
    pub fn recently_set_aside(&self) -> String {
        let is_set_aside = |name: &String| name.contains(".damaged-") || name.ends_with(".parlor");
        let is_recent = |path: &PathBuf| {
            let modified = fs::metadata(path).and_then(|file| file.modified());
            !modified.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > RECENT))
        };
        let names = self.save_files().into_iter().filter(is_set_aside);
        let paths = names.map(|name| self.saves().join(name)).filter(is_recent);
        String::from_utf8_lossy(&Vec::from_iter(paths.flat_map(fs::read).flatten())).into_owned()
    }

    pub(super) fn read(&self, path: &Path) -> io::Result<Entries> {
        self.store.lock().as_ref().ok_or(ErrorKind::Interrupted)?.read(path)
    }

    pub(super) fn write(&self, path: &Path, entries: Entries) -> io::Result<()> {
        self.store.lock().as_ref().ok_or(ErrorKind::Interrupted)?.write(path, entries)
    }

    /// Tells the player once when saving stops working, and once when it works again.
    pub(super) fn report(&self, document: &str, outcome: &io::Result<()>) {
        let mut failing = self.failing.lock();
        let was_working = failing.is_empty();
        match outcome {
            Ok(()) => {
                if failing.remove(document) && failing.is_empty() {
                    self.notices.tell("Saving works again, and everything is saved.");
                }
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => {
                failing.insert(document.to_owned());
                if was_working {
                    log::error!("could not save {document}: {error}");
                    self.notices.tell(format!(
                        "Parlor cannot save because {}; you can play on, and it will save as soon as it can.",
                        cause(error)
                    ));
                }
            }
        }
    }
}

fn cause(error: &io::Error) -> &'static str {
    match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "the disk is full",
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => "its folder is read-only",
        ErrorKind::WouldBlock => "another copy of it is open",
        _ => "its folder cannot be written to",
    }
}
