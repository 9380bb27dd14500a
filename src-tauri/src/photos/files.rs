//! The stored copies, each at `photos/<id>.jpg`.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::sync::Arc;

use parlor_common::PhotoId;

use crate::saves::Folder;

pub fn file_name(id: &PhotoId) -> String {
    format!("{id}.jpg")
}

pub struct Files(pub Arc<Folder>);

impl Files {
    pub fn ids(&self) -> io::Result<BTreeSet<PhotoId>> {
        let entries = match fs::read_dir(self.folder()) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(BTreeSet::new()),
            entries => entries?.collect::<io::Result<Vec<_>>>()?,
        };
        let id = |name: &str| name.strip_suffix(".jpg")?.to_owned().try_into().ok();
        Ok(entries.iter().filter_map(|entry| id(entry.file_name().to_str()?)).collect())
    }

    pub fn read(&self, id: &PhotoId) -> io::Result<Vec<u8>> {
        fs::read(self.path(id))
    }

    /// Writes all or nothing. The staging file has one name, so that crashes cannot pile them up.
    pub fn write(&self, id: &PhotoId, jpeg: &[u8]) -> io::Result<()> {
        self.0.claim()?;
        fs::create_dir_all(self.folder())?;
        let staging = self.folder().join("new.part");
        let written = File::create(&staging)
            .and_then(|mut file| file.write_all(jpeg).and_then(|()| file.sync_all()))
            .and_then(|()| fs::rename(&staging, self.path(id)));
        if written.is_err() {
            fs::remove_file(&staging).ok();
        }
        written
    }

    pub fn remove(&self, id: &PhotoId) -> io::Result<()> {
        self.0.claim()?;
        match fs::remove_file(self.path(id)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            outcome => outcome,
        }
    }

    fn folder(&self) -> PathBuf {
        self.0.root().join("photos")
    }

    pub fn path(&self, id: &PhotoId) -> PathBuf {
        self.folder().join(file_name(id))
    }
}
