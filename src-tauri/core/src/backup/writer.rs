//! Writes a backup, an entry at a time. Nothing is compressed, since photos are most of it.

use std::io::{self, BufWriter, Write};

use parlor_common::{Envelope, PhotoId};
use zip::ZipWriter;
use zip::write::{SimpleFileOptions, StreamWriter};

use super::{KEEPSAKES, MANIFEST, Manifest, Omission, Omissions, PHOTOS, SAVES, Watcher};
use crate::owner::{Owned, PlayerId};
use crate::saves::save_path;

pub struct Writer<'a> {
    zip: ZipWriter<StreamWriter<BufWriter<&'a mut dyn Write>>>,
    /// Whose saves are being written, or left out.
    pub(super) owner: Option<PlayerId>,
    omissions: Omissions,
    watcher: Watcher<'a>,
    written: usize,
    expected: usize,
}

/// The error that ends work which the watcher has called off.
pub fn cancelled() -> io::Error {
    io::ErrorKind::Interrupted.into()
}

impl<'a> Writer<'a> {
    /// `expected` is about how many entries there will be.
    pub(super) fn new(
        to: &'a mut dyn Write,
        manifest: &Manifest,
        expected: usize,
        watcher: Watcher<'a>,
    ) -> io::Result<Self> {
        let zip = ZipWriter::new_stream(BufWriter::new(to));
        let mut writer =
            Self { zip, owner: None, omissions: Vec::new(), watcher, written: 0, expected };
        let manifest = Envelope::seal(manifest).map_err(io::Error::other)?;
        writer.add(MANIFEST, &serde_json::to_vec(&manifest)?)?;
        Ok(writer)
    }

    pub(crate) fn add_save(&mut self, name: &str, envelope: &Envelope) -> io::Result<()> {
        let path = save_path(self.owner, name);
        self.add(&format!("{SAVES}{path}.json"), &serde_json::to_vec(envelope)?)
    }

    pub(crate) fn add_photo(&mut self, id: &PhotoId, jpeg: &[u8]) -> io::Result<()> {
        self.add(&format!("{PHOTOS}{id}.jpg"), jpeg)
    }

    pub(crate) fn add_keepsake(&mut self, name: &PhotoId, jpeg: &[u8]) -> io::Result<()> {
        self.add(&format!("{KEEPSAKES}{name}.jpg"), jpeg)
    }

    pub(crate) fn omit(&mut self, omission: Omission) {
        self.omissions.push(Owned { owner: self.owner, message: omission });
    }

    pub(super) fn finish(self) -> io::Result<Omissions> {
        self.zip.finish()?.flush()?;
        Ok(self.omissions)
    }

    fn add(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        if !(self.watcher)((self.written as f32 / self.expected.max(1) as f32).min(1.0)) {
            return Err(cancelled());
        }
        self.written += 1;
        self.zip.start_file(
            name,
            SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored),
        )?;
        self.zip.write_all(bytes)
    }
}
