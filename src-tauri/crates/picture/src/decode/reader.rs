//! Gives progress and cancellation to decoders that have neither, by watching them read.

use std::io::{self, Read, Seek, SeekFrom};

use super::Source;
use crate::PhotoError;
use crate::job::Job;

pub struct Reader<'a> {
    file: &'a mut dyn Source,
    length: u64,
    read: u64,
    job: &'a Job<'a>,
    /// Why reading stopped. Decoders hide that in errors of their own.
    trouble: Option<PhotoError>,
}

impl<'a> Reader<'a> {
    pub fn new(file: &'a mut dyn Source, length: u64, job: &'a Job<'a>) -> Self {
        Self { file, length, read: 0, job, trouble: None }
    }

    pub fn length(&self) -> u64 {
        self.length
    }

    /// The whole file, for decoders that work from memory.
    pub fn whole_file(&mut self) -> Result<Vec<u8>, PhotoError> {
        const STEP: u64 = 1 << 20;
        self.file.rewind()?;
        let mut bytes = Vec::new();
        bytes.try_reserve_exact(self.length as usize).map_err(io::Error::from)?;
        let mut file = self.file.take(self.length);
        while file.by_ref().take(STEP).read_to_end(&mut bytes)? > 0 {
            self.job.report(0.1 * bytes.len() as f32 / self.length as f32)?;
        }
        Ok(bytes)
    }

    pub fn explain(self, refusal: PhotoError) -> PhotoError {
        match (self.trouble, refusal) {
            (Some(PhotoError::CutShort), PhotoError::Damaged) => PhotoError::CutShort,
            (Some(PhotoError::CutShort) | None, refusal) | (Some(refusal), _) => refusal,
        }
    }
}

impl Read for Reader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if let Err(cancelled) = self.job.report_decoded(self.read, self.length) {
            self.trouble = Some(cancelled);
            return Err(io::ErrorKind::Other.into());
        }
        let count = self.file.read(buffer).inspect_err(|_| {
            self.trouble = Some(PhotoError::Unreadable);
        })?;
        if count == 0 && !buffer.is_empty() {
            self.trouble = Some(PhotoError::CutShort);
        }
        self.read += count as u64;
        Ok(count)
    }
}

impl Seek for Reader<'_> {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        self.file.seek(position)
    }
}
