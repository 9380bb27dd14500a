//! The photos on this device. A new one is served from memory until `save` has stored it.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Cursor};
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use parlor_common::{Invalid, PhotoId, Timestamp, restore};
use parlor_picture::{Imported, Options, import};

use super::draft::Draft;
use super::files::Files;
use super::record::{Index, Record, fingerprint, new_id};
use crate::saves::{Document, Folder, Loaded};

/// A photo is megabytes, which a full disk should not be offered at every autosave.
const RETRY_INTERVAL: Duration = Duration::from_secs(5);

/// Its locks are taken in the order of its fields. A write holds only the first, so that a slow
/// disk never delays a picture.
pub struct Library {
    pub(super) files: Files,
    disk: Mutex<Disk>,
    state: Mutex<State>,
}

struct Disk {
    document: Document,
    /// Whether the index was unreadable, so that nobody knows which files were marked Keep.
    index_lost: bool,
    /// The photos whose last write failed, and when.
    failed: BTreeMap<PhotoId, Instant>,
}

struct State {
    index: Index,
    changed: bool,
    unstored: BTreeMap<PhotoId, Arc<Draft>>,
}

impl Library {
    pub fn load(folder: &Arc<Folder>) -> Self {
        let mut document = Document::new(folder, "photos", "your photo library");
        let loaded = document.load(restore::<Index>);
        let index_lost = matches!(loaded, Loaded::Unreadable);
        let state = State { index: loaded.or_default(), changed: false, unstored: BTreeMap::new() };
        let disk = Disk { document, index_lost, failed: BTreeMap::new() };
        Self { files: Files(Arc::clone(folder)), disk: disk.into(), state: state.into() }
    }

    /// Newest first.
    pub fn records(&self) -> Vec<Record> {
        self.state.lock().index.photos.clone()
    }

    /// The stored copy, which for a new photo may first have to be made.
    pub fn jpeg(&self, id: &PhotoId) -> Option<Vec<u8>> {
        self.draft(id).map(|draft| draft.best().jpeg.clone()).or_else(|| self.files.read(id).ok())
    }

    pub(super) fn draft(&self, id: &PhotoId) -> Option<Arc<Draft>> {
        self.state.lock().unstored.get(id).cloned()
    }

    /// The same photo twice is one photo, whose 24 hours start again.
    pub fn add(
        &self,
        name: &str,
        draft: impl Into<Draft>,
        now: Timestamp,
    ) -> Result<Record, Invalid> {
        let draft = draft.into();
        let fingerprint = fingerprint(&draft.quick.jpeg);
        let is_twin = |record: &Record| record.id.to_string().ends_with(&fingerprint);
        let mut state = self.state.lock();
        let record = match state.index.photos.iter().position(is_twin) {
            Some(at) => Record { added: now, ..state.index.photos.remove(at) },
            None => Record::new(new_id(now, &fingerprint)?, name, draft.quick.size, now),
        };
        if !self.files.path(&record.id).is_file() {
            state.unstored.entry(record.id.clone()).or_insert_with(|| draft.into());
        }
        state.index.photos.insert(0, record.clone());
        state.changed = true;
        Ok(record)
    }

    /// Stores a photo from another device under the id that its games know it by.
    pub(super) fn store(&self, mut record: Record, jpeg: &[u8]) -> io::Result<()> {
        let _no_other_write = self.disk.lock();
        if !self.files.path(&record.id).is_file() {
            self.files.write(&record.id, jpeg)?;
        }
        let State { index, changed, .. } = &mut *self.state.lock();
        record.keep |= index.photos.iter().any(|ours| ours.id == record.id && ours.keep);
        index.photos.retain(|ours| ours.id != record.id);
        index.photos.insert(0, record);
        *changed = true;
        Ok(())
    }

    /// Does nothing for a photo that has gone.
    pub fn change(&self, id: &PhotoId, change: impl FnOnce(&mut Record)) {
        let mut state = self.state.lock();
        if let Some(record) = state.index.photos.iter_mut().find(|record| record.id == *id) {
            change(record);
            state.changed = true;
        }
    }

    pub fn delete(&self, id: &PhotoId) -> io::Result<()> {
        let _no_write_under_way = self.disk.lock();
        self.remove(&mut self.state.lock(), id)
    }

    /// Stores new photos, then the index. The player hears once of a photo that cannot be stored.
    pub fn save(&self) {
        let mut disk = self.disk.lock();
        let unstored = self.state.lock().unstored.clone();
        for (id, draft) in unstored {
            if disk.failed.get(&id).is_some_and(|failed| failed.elapsed() < RETRY_INTERVAL) {
                continue;
            }
            let Imported { jpeg, size } = draft.best();
            match self.files.write(&id, jpeg) {
                Ok(()) => {
                    self.change(&id, |record| {
                        (record.width, record.height) = (size.width, size.height)
                    });
                    self.state.lock().unstored.remove(&id);
                }
                Err(error) if disk.failed.insert(id.clone(), Instant::now()).is_none() => {
                    log::warn!("could not store the photo {id}: {error}");
                    self.files.0.notices().tell(
                        "This photo could not be stored, so its puzzle may not be resumed once Parlor closes.",
                    );
                }
                Err(_) => {}
            }
        }
        let mut state = self.state.lock();
        if std::mem::take(&mut state.changed) {
            let index = state.index.clone();
            drop(state);
            if disk.document.save_quietly(&index).is_err() {
                self.state.lock().changed = true;
            }
        }
    }

    /// Removes what is over 24 hours old, unless it is marked Keep or in use. `in_use` gives `None`
    /// when a game's save could not be read, and then everything is spared.
    pub fn sweep(&self, now: Timestamp, in_use: impl FnOnce() -> Option<BTreeSet<PhotoId>>) {
        let disk = self.disk.lock();
        if disk.document.is_untouchable() {
            return;
        }
        self.reconcile(now, disk.index_lost);
        let expired = |record: &Record| record.expiry().is_some_and(|expiry| expiry < now);
        if !self.records().iter().any(expired) {
            return;
        }
        let Some(in_use) = in_use() else { return };
        let mut state = self.state.lock();
        for record in state.index.photos.clone() {
            if expired(&record)
                && !in_use.contains(&record.id)
                && let Err(error) = self.remove(&mut state, &record.id)
            {
                log::warn!("could not sweep the photo {}: {error}", record.id);
            }
        }
    }

    /// The file goes first. A crash then leaves a record without one, which `reconcile` drops.
    fn remove(&self, state: &mut State, id: &PhotoId) -> io::Result<()> {
        if state.unstored.remove(id).is_none() {
            self.files.remove(id)?;
        }
        state.index.photos.retain(|record| record.id != *id);
        state.changed = true;
        Ok(())
    }

    /// Makes the index agree with the folder, after a crash or damage.
    fn reconcile(&self, now: Timestamp, keep_strays: bool) {
        let Ok(stored) = self.files.ids() else { return };
        let listed = self.records().into_iter().map(|record| record.id).collect();
        let adopt = |id: &PhotoId| {
            let file = Cursor::new(self.files.read(id).ok()?);
            let size = import(file, Options::default(), &|_| true).ok()?.size;
            Some(Record { keep: keep_strays, ..Record::new(id.clone(), "", size, now) })
        };
        let strays: Vec<_> = stored.difference(&listed).filter_map(adopt).collect();

        let State { index, changed, unstored } = &mut *self.state.lock();
        let before = index.photos.clone();
        index.photos.retain(|Record { id, .. }| stored.contains(id) || unstored.contains_key(id));
        index.photos.extend(strays);
        *changed |= index.photos != before;
    }
}
