//! The backup's container. Entries are not compressed, since photos are most of them.

use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;

use parlor_common::Invalid;
use parlor_picture::MAX_STORED_BYTES;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::Problem;

const CONTENTS: &str = "parlor.json";
const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
/// A ZIP entry's name starts this far into it.
const NAME_OFFSET: usize = 30;
/// Over a thousand photos at their largest.
const MAX_FILE_BYTES: u64 = 16 << 30;
/// Over a thousand unfinished 1,000-piece jigsaws.
const MAX_CONTENTS_BYTES: usize = 64 << 20;

pub fn write(to: impl Write, contents: &[u8], photos: &[(String, PathBuf)]) -> io::Result<()> {
    let mut zip = ZipWriter::new_stream(BufWriter::new(to));
    zip.start_file(CONTENTS, SimpleFileOptions::default())?;
    zip.write_all(contents)?;
    for (name, path) in photos {
        zip.start_file(photo_entry(name), SimpleFileOptions::default())?;
        io::copy(&mut File::open(path)?, &mut zip)?;
    }
    zip.finish()?.flush()
}

fn photo_entry(name: &str) -> String {
    format!("photos/{name}")
}

pub struct Archive<R>(ZipArchive<R>);

impl<R: Read + Seek> Archive<R> {
    pub fn open(mut file: R) -> Result<Self, Problem> {
        if file.seek(SeekFrom::End(0))? > MAX_FILE_BYTES {
            return Err(Problem::TooLarge);
        }
        file.rewind()?;
        let mut start = Vec::new();
        file.by_ref().take((NAME_OFFSET + CONTENTS.len()) as u64).read_to_end(&mut start)?;
        if !start.starts_with(ZIP_SIGNATURE) || !start.ends_with(CONTENTS.as_bytes()) {
            return Err(Problem::NotABackup);
        }
        // It starts as a backup does, so what is missing is the directory at its end.
        ZipArchive::new(file).map(Self).map_err(|_| Problem::CutShort)
    }

    pub fn contents(&mut self) -> Result<Vec<u8>, Problem> {
        self.read(CONTENTS, MAX_CONTENTS_BYTES).map_err(|error| match error.kind() {
            ErrorKind::FileTooLarge => Problem::TooLarge,
            _ => Invalid(error.to_string()).into(),
        })
    }

    pub fn photo(&mut self, name: &str) -> io::Result<Vec<u8>> {
        self.read(&photo_entry(name), MAX_STORED_BYTES)
    }

    /// Reading an entry to its end also checks its checksum.
    fn read(&mut self, name: &str, limit: usize) -> io::Result<Vec<u8>> {
        let entry = self.0.by_name(name)?;
        let mut bytes = Vec::new();
        entry.take(limit as u64 + 1).read_to_end(&mut bytes)?;
        if bytes.len() > limit {
            return Err(ErrorKind::FileTooLarge.into());
        }
        Ok(bytes)
    }
}
