//! The photos' files: each one's stored copy, its Keep mark and its thumbnail.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use parlor_common::PhotoId;
use parlor_picture::{MAX_STORED_BYTES, Options, Size, import, stored_size};

use super::identity::{digest, id_of_file};
use crate::saves::Folder;

pub const FOLDER: &str = "photos";
/// A stored copy has no metadata, so its size comes this early.
const HEAD_BYTES: u64 = 4096;

/// How sound a stored copy is, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Condition {
    Damaged,
    /// It is not known to be as it was stored, but it is a whole picture.
    Opens,
    Intact,
}

impl Condition {
    pub fn of(jpeg: &[u8], expected: Option<&str>) -> Self {
        let small = Options { max_side: 64, ..Options::default() };
        if jpeg.len() > MAX_STORED_BYTES || stored_size(jpeg).is_none() {
            Self::Damaged
        } else if expected.is_some() && digest(jpeg).ok().as_deref() == expected {
            Self::Intact
        } else if import(Cursor::new(jpeg), small, &|_| true).is_ok() {
            Self::Opens
        } else {
            Self::Damaged
        }
    }
}

/// What is in the folder.
#[derive(Default)]
pub struct Found {
    pub copies: Vec<(PhotoId, PathBuf)>,
    pub marks: BTreeSet<PhotoId>,
}

pub struct Files(pub Arc<Folder>);

impl Files {
    pub fn folder(&self) -> PathBuf {
        self.0.root().join(FOLDER)
    }

    pub fn find(&self) -> io::Result<Found> {
        let entries = match fs::read_dir(self.folder()) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Found::default()),
            entries => entries?.collect::<io::Result<Vec<_>>>()?,
        };
        let mut found = Found::default();
        for entry in entries {
            let name = entry.file_name().to_string_lossy().into_owned();
            found.copies.extend(id_of_file(&name).map(|id| (id, entry.path())));
            found
                .marks
                .extend(name.strip_suffix(".keep").and_then(|id| id.to_owned().try_into().ok()));
        }
        Ok(found)
    }

    /// Writes all or nothing. The staging file has one name, so that crashes cannot pile them up.
    pub fn write(&self, path: &Path, jpeg: &[u8]) -> io::Result<()> {
        let staging = path.with_file_name("new.part");
        let written = self.0.write(&staging, jpeg).and_then(|()| self.0.rename(&staging, path));
        if written.is_err() {
            self.0.remove(&staging).ok();
        }
        written
    }

    /// An empty file, which fits on a full disk and outlives any damage to the index.
    pub fn mark(&self, id: &PhotoId, keep: bool) -> io::Result<()> {
        let path = self.folder().join(mark_name(id));
        if keep { self.0.write(&path, &[]) } else { self.0.remove(&path) }
    }

    pub fn thumbnail(&self, id: &PhotoId) -> PathBuf {
        self.0.root().join(format!("thumbnails/{id}.jpg"))
    }

    /// The stored copy goes first, as that is what the player wants gone.
    pub fn remove(&self, id: &PhotoId, copy: Option<&Path>) -> io::Result<()> {
        copy.map_or(Ok(()), |path| self.0.remove(path))?;
        self.0.remove(&self.thumbnail(id)).and(self.mark(id, false)).ok();
        Ok(())
    }
}

pub fn mark_name(id: &PhotoId) -> String {
    format!("{id}.keep")
}

pub fn size_of(path: &Path) -> Option<Size> {
    let mut head = Vec::new();
    File::open(path).ok()?.take(HEAD_BYTES).read_to_end(&mut head).ok()?;
    stored_size(&head)
}
