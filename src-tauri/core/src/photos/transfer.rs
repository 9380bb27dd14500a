//! The library's part in exporting and importing. It goes a photo at a time.

use std::io;
use std::path::Path;

use parlor_common::{Envelope, PhotoId, Timestamp};
use parlor_picture::stored_size;

use super::files::{Condition, FOLDER, mark_name};
use super::identity::{digest, file_name};
use super::index::{self, Index};
use super::{Library, Photo};
use crate::backup::{Halt, Omission, Reader, Writer};
use crate::notices::Subject;
use crate::saves::{Document, Saves};

/// A photo of a backup that is sound, or whose copy here is.
pub struct Arrival {
    photo: Photo,
    /// Whether its copy takes the place of ours.
    is_staged: bool,
}

fn name_of(photo: &Photo) -> String {
    photo.name.clone().unwrap_or_else(|| file_name(&photo.id, photo.added))
}

impl Library {
    pub(crate) fn count(&self) -> usize {
        self.state.lock().index.photos.len()
    }

    /// Writes the photos that are `wanted`, and says which of them it cannot.
    pub(crate) fn export(
        &self,
        writer: &mut Writer<'_>,
        wanted: impl Fn(&PhotoId) -> bool,
    ) -> io::Result<()> {
        if self.is_blocked() {
            writer.omit(Omission::OmittedPhotoNames);
        }
        let state = self.state.lock();
        let (listed, on_disk) = (state.index.clone(), Vec::from_iter(state.paths.keys().cloned()));
        drop(state);
        for id in on_disk.iter().filter(|id| wanted(id) && listed.get(id).is_none()) {
            writer.omit(Omission::OmittedDamagedPhoto { name: format!("{id}.jpg") });
        }
        let mut index = Index::default();
        for photo in listed.photos.into_iter().filter(|photo| wanted(&photo.id)) {
            let (name, draft) = (name_of(&photo), self.draft(&photo.id));
            let Some(jpeg) = self.jpeg(&photo.id) else {
                // One that the library does not show, and that no puzzle needs, is not missed.
                if photo.uses > 0 || on_disk.contains(&photo.id) {
                    writer.omit(Omission::OmittedMissingPhoto { name });
                }
                continue;
            };
            if draft.is_none()
                && Condition::of(&jpeg, photo.digest.as_deref()) == Condition::Damaged
            {
                writer.omit(Omission::OmittedDamagedPhoto { name });
                continue;
            }
            writer.add_photo(&photo.id, &jpeg)?;
            let digest =
                photo.digest.clone().filter(|_| draft.is_none()).or(digest(&jpeg[..]).ok());
            index.photos.push(Photo { digest, uses: 0, renewed: None, ..photo });
        }
        writer.add_save(index::FILE, &Envelope::seal(&index).map_err(io::Error::other)?)
    }

    /// Writes into `staging` each of the backup's photos that is sounder than our copy.
    pub(crate) fn stage(
        &self,
        reader: &mut Reader<'_>,
        staging: &Path,
        now: Timestamp,
    ) -> Result<Vec<Arrival>, Halt> {
        let index = reader.save::<Index>(index::FILE)?;
        let in_archive = reader.photo_ids();
        if index.is_none() && !in_archive.is_empty() {
            reader.omit(Omission::OmittedPhotoNames);
        }
        let index = index.unwrap_or_default();
        let unlisted = in_archive.iter().filter(|id| index.get(id).is_none());
        let mut arrivals = Vec::new();
        for id in index.photos.iter().map(|photo| &photo.id).chain(unlisted) {
            let (listed, jpeg) = (index.get(id), reader.photo(id)?.unwrap_or_default());
            let theirs = Condition::of(&jpeg, listed.and_then(|photo| photo.digest.as_deref()));
            let Some(size) = stored_size(&jpeg).filter(|_| theirs != Condition::Damaged) else {
                let name = listed.map_or(format!("{id}.jpg"), name_of);
                reader.omit(Omission::OmittedDamagedPhoto { name });
                continue;
            };
            let found = || Photo { keep: true, ..Photo::new(id.clone(), "", size, now) };
            let (width, height, renewed) = (size.width, size.height, Some(now));
            let photo =
                Photo { width, height, renewed, uses: 0, ..listed.cloned().unwrap_or_else(found) };
            let is_staged = theirs > self.condition(id, &jpeg);
            let folder = staging.join(FOLDER);
            if is_staged {
                let ours = self.path(id).and_then(|path| Some(path.file_name()?.to_owned()));
                self.files.0.write(
                    &folder.join(ours.unwrap_or(file_name(id, photo.added).into())),
                    &jpeg,
                )?;
            }
            if photo.keep {
                self.files.0.create(&folder.join(mark_name(id)))?;
            }
            arrivals.push(Arrival { photo, is_staged });
        }
        Ok(arrivals)
    }

    /// Of our own copy. One that is the same as `theirs` needs no look.
    fn condition(&self, id: &PhotoId, theirs: &[u8]) -> Condition {
        let expected = self.state.lock().index.get(id).and_then(|photo| photo.digest.clone());
        match self.path(id).and_then(|path| std::fs::read(path).ok()) {
            Some(ours) if ours == theirs => Condition::Intact,
            Some(ours) => Condition::of(&ours, expected.as_deref()),
            None => Condition::Damaged,
        }
    }

    /// Writes into `saves` the index as it will be, with no photo deleted and none unmarked.
    pub(crate) fn stage_index(&self, arrivals: &[Arrival], saves: &Path) -> Result<(), Halt> {
        let mut index = self.state.lock().index.clone();
        add(&mut index, arrivals);
        let document =
            Document::new(&Saves::of_device(&self.files.0), index::FILE, Subject::Photos);
        Ok(document.staged_in(saves).write_twice(&Envelope::seal(&index)?)?)
    }

    /// Once the staged files are in their places.
    pub(crate) fn welcome(&self, arrivals: &[Arrival], now: Timestamp) {
        add(&mut self.state.lock().index, arrivals);
        self.cache.lock().clear();
        self.look_over_folder(now);
    }
}

fn add(index: &mut Index, arrivals: &[Arrival]) {
    for Arrival { photo, is_staged } in arrivals {
        index.merge(photo.clone());
        if let Some(ours) = index.get_mut(&photo.id).filter(|_| *is_staged) {
            (ours.width, ours.height, ours.digest) =
                (photo.width, photo.height, photo.digest.clone());
        }
    }
}
