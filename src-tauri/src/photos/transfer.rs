//! The library's part in exporting everything to one file, and importing it.

use std::io::{self, Cursor};
use std::path::PathBuf;

use parlor_common::{Invalid, ensure, restore};
use parlor_picture::{MAX_STORED_BYTES, Options, import};
use serde_json::Value;

use super::files::file_name;
use super::record::Index;
use super::{Library, Record};
use crate::world;

/// An exported index whose every photo opens.
pub struct Checked(Index);

impl Library {
    /// The index of the stored photos, and each one's file name and path.
    pub fn export(&self) -> serde_json::Result<(Value, Vec<(String, PathBuf)>)> {
        self.save();
        let mut photos = self.records();
        photos.retain(|record| self.files.path(&record.id).is_file());
        let files = photos.iter().map(|Record { id, .. }| (file_name(id), self.files.path(id)));
        let files = files.collect();
        Ok((serde_json::to_value(Index { photos })?, files))
    }

    /// Checks an export whole, a photo at a time, and changes nothing.
    pub fn check(
        index: &Value,
        mut read: impl FnMut(&str) -> io::Result<Vec<u8>>,
    ) -> Result<Checked, Invalid> {
        let index: Index = restore(index)?;
        for Record { id, .. } in &index.photos {
            let jpeg = read(&file_name(id)).map_err(|error| Invalid(format!("{id}: {error}")))?;
            let is_stored_copy = jpeg.len() <= MAX_STORED_BYTES && jpeg.starts_with(&[0xFF, 0xD8]);
            ensure(is_stored_copy, "a photo is not one that Parlor stored")?;
            import(Cursor::new(jpeg), Options { max_side: 64, ..Options::default() }, &|_| true)
                .map_err(|refusal| Invalid(format!("{id}: {refusal}")))?;
        }
        Ok(Checked(index))
    }

    /// Adds an export's photos, whose 24 hours start again. It deletes none and unmarks none.
    pub fn adopt(
        &self,
        Checked(index): Checked,
        mut read: impl FnMut(&str) -> io::Result<Vec<u8>>,
    ) -> io::Result<()> {
        let added = world::context().timestamp();
        for record in index.photos.into_iter().rev() {
            let jpeg = read(&file_name(&record.id))?;
            self.store(Record { added, ..record }, &jpeg)?;
        }
        self.save();
        Ok(())
    }
}
