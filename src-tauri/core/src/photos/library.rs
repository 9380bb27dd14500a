//! The photos on this device. A new one is served from memory until it has been stored.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use parking_lot::Mutex;
use parlor_common::{PhotoId, Timestamp};
use parlor_picture::Imported;

use super::files::Files;
use super::identity::{digest, file_name, format_1_ending};
use super::index::{self, Index};
use super::photo::one_line;
use super::renditions::Cache;
use super::{Draft, LastPlayed, Lifetime, Photo, PhotoListing};
use crate::failure::StorageError;
use crate::games::GameName;
use crate::notices::{Notice, Subject};
use crate::saves::{BESIDE, Document, Folder, Loaded, Saves};

/// Its locks are taken in the order of its fields. The last is never held over slow work, and the
/// autosave never takes the first, so no work on the photos delays a move's save.
pub struct Library {
    pub(super) files: Files,
    /// Held while the stored copies are changed or counted.
    pub(super) copies: Mutex<()>,
    pub(super) document: Mutex<Document>,
    pub(super) state: Mutex<State>,
    pub(super) cache: Cache,
}

#[derive(Default)]
pub(super) struct State {
    pub index: Index,
    /// Whether the index differs from its file.
    pub changed: bool,
    pub paths: BTreeMap<PhotoId, PathBuf>,
    pub unstored: BTreeMap<PhotoId, Unstored>,
}

#[derive(Clone)]
pub(super) struct Unstored {
    pub draft: Arc<Draft>,
    has_failed: bool,
}

impl State {
    /// Does nothing for a photo that has gone.
    pub fn change(&mut self, id: &PhotoId, change: impl FnOnce(&mut Photo)) {
        if let Some(photo) = self.index.get_mut(id) {
            let before = photo.clone();
            change(photo);
            self.changed |= *photo != before;
        }
    }
}

impl Library {
    pub(crate) fn load(folder: &Arc<Folder>) -> Self {
        let saves = Saves::of_device(folder);
        let (document, loaded) = Document::load_or_beside(&saves, index::FILE, Subject::Photos);
        let is_behind = matches!(loaded, Loaded::Restored(_));
        let mut state = State { index: loaded.value().unwrap_or_default(), ..State::default() };
        // The write that was lost may have been a Keep.
        if is_behind && state.index.photos.iter().any(|photo| !photo.keep) {
            state.index.photos.iter_mut().for_each(|photo| photo.keep = true);
            folder.notices.tell(Notice::PhotosAllKept);
        }
        state.changed = is_behind;
        let files = Files(Arc::clone(folder));
        state.paths = files.find().unwrap_or_default().copies.into_iter().collect();
        let (copies, cache) = Default::default();
        let library = Self { files, copies, document: document.into(), state: state.into(), cache };
        library.take_in_beside(&saves);
        library
    }

    /// The photos that came while the index was blocked. The others it knew only as files.
    fn take_in_beside(&self, saves: &Saves) {
        let mut beside = Document::new(saves, &format!("{}{BESIDE}", index::FILE), Subject::Photos);
        if self.is_blocked() || !beside.exists() {
            return;
        }
        let Some(Index { photos, .. }) = beside.load().value() else { return };
        let mut state = self.state.lock();
        photos.into_iter().filter(|it| it.name.is_some()).for_each(|it| state.index.merge(it));
        state.changed = true;
        drop(state);
        if self.save_index() {
            beside.remove().ok();
        }
    }

    /// Whether the index is a later version's or cannot be read.
    pub(crate) fn is_blocked(&self) -> bool {
        self.document.lock().is_beside()
    }

    /// Those that the index says some puzzle needs.
    pub(crate) fn counted(&self) -> Vec<PhotoId> {
        let photos = &self.state.lock().index.photos;
        photos.iter().filter(|photo| photo.uses > 0).map(|photo| photo.id.clone()).collect()
    }

    pub(crate) fn list(&self, in_use: &BTreeSet<PhotoId>) -> Vec<PhotoListing> {
        let State { index, paths, unstored, .. } = &*self.state.lock();
        let listing = |photo: &Photo| {
            let in_use = in_use.contains(&photo.id);
            let lifetime = match (paths.contains_key(&photo.id), unstored.get(&photo.id)) {
                (false, None) => return None,
                (false, Some(Unstored { has_failed: true, .. })) => Lifetime::NotStored,
                _ => photo.lifetime(in_use),
            };
            Some(PhotoListing { photo: photo.clone(), lifetime, in_use })
        };
        index.photos.iter().filter_map(listing).collect()
    }

    /// The stored copy, which for a new photo may first have to be made.
    pub fn jpeg(&self, id: &PhotoId) -> Option<Vec<u8>> {
        match self.draft(id) {
            Some(draft) => Some(draft.best().jpeg.clone()),
            None => fs::read(self.path(id)?).ok(),
        }
    }

    pub(super) fn path(&self, id: &PhotoId) -> Option<PathBuf> {
        self.state.lock().paths.get(id).cloned()
    }

    pub(super) fn draft(&self, id: &PhotoId) -> Option<Arc<Draft>> {
        self.state.lock().unstored.get(id).map(|it| Arc::clone(&it.draft))
    }

    /// The same photo twice is one photo, whose 24 hours start again and whose stored copy is made
    /// anew, in case it was damaged. `named` is every photo that the games remember.
    pub(crate) fn add(
        &self,
        name: &str,
        draft: Draft,
        named: impl Iterator<Item = PhotoId>,
        now: Timestamp,
    ) -> Photo {
        let (named, ending) = (named.collect::<Vec<_>>(), format_1_ending(&draft.quick.jpeg));
        let mut state = self.state.lock();
        let mut known = state.index.photos.iter().map(|photo| &photo.id).chain(&named);
        let id = known.find(|&id: &&PhotoId| *id == draft.id || id.as_str().ends_with(&ending));
        let new = Photo::new(id.unwrap_or(&draft.id).clone(), name, draft.quick.size, now);
        let photo = match state.index.photos.iter().position(|photo| photo.id == new.id) {
            Some(at) => {
                let old: Photo = state.index.photos.remove(at);
                Photo { added: now, name: old.name.clone().or(new.name), ..old }
            }
            None => new,
        };
        state
            .unstored
            .insert(photo.id.clone(), Unstored { draft: draft.into(), has_failed: false });
        state.index.photos.insert(0, photo.clone());
        state.changed = true;
        photo
    }

    pub(crate) fn note_played(&self, id: &PhotoId, game: GameName, size: &str) {
        let last_played = Some(LastPlayed { game, size: size.to_owned() });
        self.state.lock().change(id, |photo| photo.last_played = last_played);
    }

    /// A blank title leaves it with none.
    pub fn rename(&self, id: &PhotoId, title: &str) {
        self.state.lock().change(id, |photo| photo.name = one_line(title));
    }

    /// The mark is on disk when this returns, or else the photo is as it was.
    pub fn keep(&self, id: &PhotoId, keep: bool) -> Result<(), StorageError> {
        let not_marked = |error: io::Error| StorageError::PhotoNotMarked { cause: (&error).into() };
        if keep && self.path(id).is_none() {
            self.store(id).map_err(not_marked)?;
        }
        let _no_sweep = self.copies.lock();
        self.files.mark(id, keep).map_err(not_marked)?;
        self.state.lock().change(id, |photo| photo.keep = keep);
        Ok(())
    }

    pub(crate) fn delete(&self, id: &PhotoId) -> io::Result<()> {
        let _no_other_change = self.copies.lock();
        self.remove(id)
    }

    pub(super) fn remove(&self, id: &PhotoId) -> io::Result<()> {
        self.files.remove(id, self.path(id).as_deref())?;
        let mut state = self.state.lock();
        state.paths.remove(id);
        state.unstored.remove(id);
        state.index.photos.retain(|photo| photo.id != *id);
        state.changed = true;
        Ok(())
    }

    /// Returns whether all are stored. The player hears once of each that cannot be.
    pub fn store_new(&self) -> bool {
        let ids = Vec::from_iter(self.state.lock().unstored.keys().cloned());
        for id in ids {
            let Err(error) = self.store(&id) else { continue };
            let mut state = self.state.lock();
            if let Some(unstored) = state.unstored.get_mut(&id).filter(|it| !it.has_failed) {
                unstored.has_failed = true;
                log::warn!("could not store the photo {id}: {error}");
                self.files.0.notices.tell(Notice::PhotoNotStored);
            }
        }
        self.state.lock().unstored.is_empty()
    }

    fn store(&self, id: &PhotoId) -> io::Result<()> {
        let Some(draft) = self.draft(id) else { return Ok(()) };
        let Imported { jpeg, size } = draft.best();
        let digest = Some(digest(&jpeg[..])?);
        let _no_other_change = self.copies.lock();
        let added = self.state.lock().index.get(id).map(|photo| photo.added);
        let Some(added) = added.filter(|_| self.draft(id).is_some()) else { return Ok(()) };
        let path = self.path(id).unwrap_or(self.files.folder().join(file_name(id, added)));
        self.files.write(&path, jpeg)?;
        self.files.0.remove(&self.files.thumbnail(id)).ok();
        let mut state = self.state.lock();
        state.change(id, |it| (it.width, it.height, it.digest) = (size.width, size.height, digest));
        state.paths.insert(id.clone(), path);
        state.unstored.remove(id);
        Ok(())
    }

    /// Returns whether the index on disk is up to date.
    pub(crate) fn save_index(&self) -> bool {
        let mut document = self.document.lock();
        let mut state = self.state.lock();
        if !std::mem::take(&mut state.changed) {
            return true;
        }
        let index = state.index.clone();
        drop(state);
        let is_saved = document.save(&index).is_ok();
        self.state.lock().changed |= !is_saved;
        is_saved
    }
}
