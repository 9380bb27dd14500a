//! One saved thing: its file, the previous good copy, and recovery from damage.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use parlor_common::{Envelope, Invalid, Saved, Unusable};

use super::{Saves, unless_missing};
use crate::notices::{Notice, Subject};

/// Ends the name of a document that is used while the real one must be left as it is.
pub const BESIDE: &str = "-beside";

#[derive(Debug, PartialEq)]
pub enum Loaded<T> {
    Found(T),
    /// From the previous copy, so the last write is not in it.
    Restored(T),
    Missing,
    /// Every copy was damaged, and has been set aside.
    Lost,
    /// It is a later version's, or cannot be read, and so is never written over.
    Blocked,
}

impl<T> Loaded<T> {
    pub fn value(self) -> Option<T> {
        match self {
            Self::Found(value) | Self::Restored(value) => Some(value),
            Self::Missing | Self::Lost | Self::Blocked => None,
        }
    }
}

pub struct Document {
    saves: Saves,
    directory: PathBuf,
    name: String,
    subject: Subject,
    blocked: bool,
    /// Damaged files that are still in the way, because the folder could not be changed.
    damaged: Vec<PathBuf>,
}

impl Document {
    pub fn new(saves: &Saves, name: &str, subject: Subject) -> Self {
        let (directory, name) = (saves.directory(), name.to_owned());
        Self { saves: saves.clone(), directory, name, subject, blocked: false, damaged: vec![] }
    }

    /// The same document, in a folder whose files will later be moved among the saves.
    pub fn staged_in(self, directory: &Path) -> Self {
        Self { directory: self.saves.within(directory), ..self }
    }

    /// While a document is blocked, another beside it takes its place, so that play is still saved.
    pub fn load_or_beside<T: Saved>(
        saves: &Saves,
        name: &str,
        subject: Subject,
    ) -> (Self, Loaded<T>) {
        let mut document = Self::new(saves, name, subject);
        let loaded = document.load();
        if !document.blocked {
            return (document, loaded);
        }
        let mut beside = Self::new(saves, &format!("{name}{BESIDE}"), subject);
        let loaded = beside.load();
        (beside, loaded)
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn is_beside(&self) -> bool {
        self.name.ends_with(BESIDE)
    }

    pub fn is_blocked(&self) -> bool {
        self.blocked
    }

    pub fn exists(&self) -> bool {
        self.copies().iter().any(|path| path.symlink_metadata().is_ok())
    }

    /// The previous copy, if it is sound. Nothing is changed or told.
    pub fn previous<T: Saved>(&self) -> Option<T> {
        self.read(&self.path("previous")).ok()??.ok()
    }

    /// Reads the file, or failing that the previous copy. The player is told of any trouble.
    pub fn load<T: Saved>(&mut self) -> Loaded<T> {
        self.damaged.clear();
        self.finish_last_write::<T>();
        let mut loaded = Loaded::Missing;
        for (path, wrap) in self.copies().into_iter().zip([Loaded::Found, Loaded::Restored]) {
            match self.read(&path) {
                Ok(None) => {}
                Ok(Some(Ok(value))) => {
                    loaded = wrap(value);
                    break;
                }
                Ok(Some(Err(Unusable::Damaged(reason)))) => {
                    log::error!("{} is damaged: {reason}", path.display());
                    self.damaged.push(path);
                    loaded = Loaded::Lost;
                }
                Ok(Some(Err(Unusable::Newer))) => return self.block(Notice::SaveNewer),
                Err(error) => {
                    log::error!("could not read {}: {error}", path.display());
                    return self.block(Notice::SaveUnreadable);
                }
            }
        }
        if !self.damaged.is_empty() {
            let notice = if matches!(loaded, Loaded::Lost) {
                Notice::SaveLost
            } else {
                Notice::SaveRestored
            };
            self.saves.tell(notice(self.subject));
            if let Err(error) = self.set_aside() {
                log::warn!("could not set {} aside yet: {error}", self.name);
            }
        }
        loaded
    }

    /// Writes all or nothing. The player is told of a failure; the caller only has to try again.
    pub fn save(&mut self, value: &impl Saved) -> io::Result<()> {
        let outcome = Envelope::seal(value).map_err(io::Error::other);
        let outcome = outcome.and_then(|envelope| self.write(&envelope));
        self.saves.report(&self.name, &outcome);
        outcome
    }

    /// As [`Self::save`], for a caller that has its own way to tell the player.
    pub fn write(&mut self, envelope: &Envelope) -> io::Result<()> {
        if self.blocked {
            return Err(ErrorKind::ResourceBusy.into());
        }
        self.set_aside()?;
        let ([current, previous], staging) = (self.copies(), self.path("new"));
        if let Err(error) = self.saves.folder.write_save(&staging, envelope) {
            // On a full disk, half a file holds the room that the next try needs.
            self.saves.folder.remove(&staging).ok();
            return Err(error);
        }
        unless_missing(self.saves.folder.rename(&current, &previous))?;
        self.saves.folder.rename(&staging, &current)?;
        self.saves.folder.sync(&self.directory);
        Ok(())
    }

    /// For what is not about to be written again, and so would have no previous copy.
    pub fn write_twice(&mut self, envelope: &Envelope) -> io::Result<()> {
        self.write(envelope).and_then(|()| self.write(envelope))
    }

    pub fn remove(&self) -> io::Result<()> {
        self.copies().iter().rev().try_for_each(|path| self.saves.folder.remove(path))
    }

    /// The file and its previous copy.
    pub fn copies(&self) -> [PathBuf; 2] {
        [self.directory.join(format!("{}.json", self.name)), self.path("previous")]
    }

    /// Its copies, and what an interrupted write may have left.
    pub fn paths(&self) -> Vec<PathBuf> {
        self.copies().into_iter().chain([self.path("new")]).collect()
    }

    /// A crash between a write's two renames leaves it whole, under its staging name.
    fn finish_last_write<T: Saved>(&self) {
        let ([current, _], staging) = (self.copies(), self.path("new"));
        if current.symlink_metadata().is_err()
            && staging.is_file()
            && matches!(self.read::<T>(&staging), Ok(Some(Ok(_))))
        {
            self.saves.folder.rename(&staging, &current).ok();
        }
    }

    /// `None` when there is no file. An error says nothing about what the file holds.
    fn read<T: Saved>(&self, path: &Path) -> io::Result<Option<Result<T, Unusable>>> {
        match self.saves.folder.read_save(path) {
            Ok(envelope) => Ok(Some(envelope.open())),
            Err(error) => match error.kind() {
                ErrorKind::NotFound | ErrorKind::NotADirectory => Ok(None),
                ErrorKind::InvalidData => Ok(Some(Err(Invalid(error.to_string()).into()))),
                _ => Err(error),
            },
        }
    }

    fn block<T>(&mut self, notice: fn(Subject) -> Notice) -> Loaded<T> {
        self.blocked = true;
        self.saves.tell(notice(self.subject));
        Loaded::Blocked
    }

    fn set_aside(&mut self) -> io::Result<()> {
        while let Some(damaged) = self.damaged.first() {
            let mut names = (1..).map(|count| self.path(&format!("damaged-{count}")));
            let unused = names.find(|name| !name.exists()).ok_or(ErrorKind::AlreadyExists)?;
            unless_missing(self.saves.folder.rename(damaged, &unused))?;
            self.damaged.remove(0);
        }
        Ok(())
    }

    fn path(&self, role: &str) -> PathBuf {
        self.directory.join(format!("{}.{role}.json", self.name))
    }
}
