//! One saved thing: its file, the previous good copy, and recovery from damage.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use parlor_common::Invalid;
use serde::Serialize;
use serde_json::Value;

use super::{Folder, Unusable, unwrap, wrap};

#[derive(Debug, PartialEq)]
pub enum Loaded<T> {
    Found(T),
    NeverSaved,
    /// There is a save, but it cannot be used. The player has been told.
    Unreadable,
}

impl<T: Default> Loaded<T> {
    pub fn or_default(self) -> T {
        match self {
            Self::Found(found) => found,
            Self::NeverSaved | Self::Unreadable => T::default(),
        }
    }
}

pub struct Document {
    folder: Arc<Folder>,
    name: String,
    /// How messages name it, as in "your settings".
    subject: String,
    /// A file that is a newer version's, or that could not be read, is never written over.
    untouchable: bool,
    /// Damaged files that are still in the way, because the folder could not be changed.
    damaged: Vec<PathBuf>,
}

impl Document {
    pub fn new(folder: &Arc<Folder>, name: &str, subject: &str) -> Self {
        let (name, subject) = (name.to_owned(), subject.to_owned());
        Self { folder: Arc::clone(folder), name, subject, untouchable: false, damaged: Vec::new() }
    }

    /// Reads the file, or failing that the previous copy. `check` turns data into a valid value.
    pub fn load<T>(&mut self, mut check: impl FnMut(&Value) -> Result<T, Invalid>) -> Loaded<T> {
        self.damaged.clear();
        let mut found = None;
        for path in [self.current(), self.previous()] {
            let data = match self.read(&path) {
                Ok(Some(data)) => data,
                Ok(None) => continue,
                Err(error) => {
                    log::error!("could not read {}: {error}", path.display());
                    return self.leave_untouched(format!(
                        "The save of {} could not be read ({}), so Parlor leaves it as it is and will not save there until it is opened again.",
                        self.subject,
                        error.kind()
                    ));
                }
            };
            match data.and_then(|data| Ok(check(&data)?)) {
                Ok(value) => {
                    found = Some(value);
                    break;
                }
                Err(Unusable::Newer) => {
                    return self.leave_untouched(format!(
                        "A newer version of Parlor saved {}, so this one leaves that file as it is and will not save there; update Parlor to go on from it.",
                        self.subject
                    ));
                }
                Err(Unusable::Damaged(reason)) => {
                    log::error!("{} is damaged: {reason}", path.display());
                    self.damaged.push(path);
                }
            }
        }
        if self.damaged.is_empty() {
            return found.map_or(Loaded::NeverSaved, Loaded::Found);
        }
        let (subject, notices) = (&self.subject, self.folder.notices());
        notices.tell(match found {
            Some(_) => format!(
                "The save of {subject} was damaged, so Parlor set it aside and used the copy from just before."
            ),
            None => format!(
                "The save of {subject} was damaged and had no good copy, so Parlor set it aside and went on without it."
            ),
        });
        if let Err(error) = self.set_aside() {
            log::warn!("could not set {} aside yet: {error}", self.name);
        }
        found.map_or(Loaded::Unreadable, Loaded::Found)
    }

    /// Writes all or nothing. The player is told of a failure; the caller only has to try again.
    pub fn save(&mut self, data: &impl Serialize) -> io::Result<()> {
        let outcome = self.save_quietly(data);
        self.folder.report(&self.name, &outcome);
        outcome
    }

    /// As [`Self::save`], for a caller that has its own way to tell the player.
    pub fn save_quietly(&mut self, data: &impl Serialize) -> io::Result<()> {
        if self.untouchable {
            return Ok(());
        }
        let data = serde_json::to_value(data)?;
        self.set_aside()?;
        let staging = self.path("new");
        let outcome = self.write_through(&staging, data);
        if outcome.is_err() {
            // On a full disk, half a file holds the room that the next try needs.
            fs::remove_file(&staging).ok();
        }
        outcome
    }

    /// Counts the failure of something that this document depends on as its own.
    pub fn fail(&self, error: io::Error) -> io::Result<()> {
        let outcome = Err(error);
        self.folder.report(&self.name, &outcome);
        outcome
    }

    /// Whether the file is being left as it is, so that nothing is being saved.
    pub fn is_untouchable(&self) -> bool {
        self.untouchable
    }

    /// Deletes the file and its previous copy.
    pub fn remove(self) -> io::Result<()> {
        self.folder.claim()?;
        unless_missing(fs::remove_file(self.previous()))?;
        unless_missing(fs::remove_file(self.current()))
    }

    fn write_through(&self, staging: &Path, data: Value) -> io::Result<()> {
        self.folder.write(staging, wrap(data))?;
        File::options().write(true).open(staging)?.sync_all()?;
        // A crash between the renames leaves only the previous copy, which is the last whole write.
        unless_missing(fs::rename(self.current(), self.previous()))?;
        fs::rename(staging, self.current())?;
        // Not every system can sync a folder, and the write stands either way.
        File::open(self.folder.saves()).and_then(|folder| folder.sync_all()).ok();
        Ok(())
    }

    /// `None` when there is no file. An error says nothing about what the file holds.
    fn read(&self, path: &Path) -> io::Result<Option<Result<Value, Unusable>>> {
        match self.folder.read(path) {
            Ok(entries) => Ok(Some(unwrap(entries))),
            Err(error) => match error.kind() {
                ErrorKind::NotFound | ErrorKind::NotADirectory => Ok(None),
                ErrorKind::InvalidData => Ok(Some(Err(Invalid(error.to_string()).into()))),
                _ => Err(error),
            },
        }
    }

    fn leave_untouched<T>(&mut self, notice: String) -> Loaded<T> {
        self.untouchable = true;
        self.folder.notices().tell(notice);
        Loaded::Unreadable
    }

    fn set_aside(&mut self) -> io::Result<()> {
        self.folder.claim()?;
        while let Some(damaged) = self.damaged.last() {
            let mut names = (1..).map(|count| self.path(&format!("damaged-{count}")));
            let unused = names.find(|name| !name.exists()).ok_or(ErrorKind::AlreadyExists)?;
            unless_missing(fs::rename(damaged, unused))?;
            self.damaged.pop();
        }
        Ok(())
    }

    fn current(&self) -> PathBuf {
        self.folder.saves().join(format!("{}.json", self.name))
    }

    fn previous(&self) -> PathBuf {
        self.path("previous")
    }

    fn path(&self, role: &str) -> PathBuf {
        self.folder.saves().join(format!("{}.{role}.json", self.name))
    }
}

fn unless_missing(outcome: io::Result<()>) -> io::Result<()> {
    outcome.or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) })
}
