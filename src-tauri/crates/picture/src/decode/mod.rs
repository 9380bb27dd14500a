//! One decoder for each family of formats.

mod heif;
mod jpeg;
mod other;
mod png;
mod reader;
mod tiff;

use std::io::{Read, Seek, SeekFrom};

use image::metadata::Orientation;
use moxcms::ColorProfile;

use self::reader::Reader;
use crate::format::{Format, sniff};
use crate::job::Job;
use crate::raster::Raster;
use crate::{MAX_FILE_BYTES, PhotoError};

/// Enough for a JPEG's size, which comes after its thumbnail and profile.
const HEAD_BYTES: u64 = 1 << 20;
const SNIFFED_BYTES: usize = 4096;

pub trait Source: Read + Seek {}

impl<T: Read + Seek> Source for T {}

/// A picture that is cropped and scaled, but still as the camera held it.
pub struct Decoded {
    pub raster: Raster,
    pub profile: Option<ColorProfile>,
    pub orientation: Orientation,
}

pub fn decode(file: &mut dyn Source, job: &Job) -> Result<Decoded, PhotoError> {
    let mut head = Vec::new();
    file.take(HEAD_BYTES).read_to_end(&mut head)?;
    // The format comes first: to say that a video is too large would send the player the wrong way.
    let format = sniff(&head[..head.len().min(SNIFFED_BYTES)])?;
    let length = file.seek(SeekFrom::End(0))?;
    if length > MAX_FILE_BYTES {
        return Err(PhotoError::TooManyBytes { megabytes: length.div_ceil(1_000_000) as u32 });
    }
    file.rewind()?;
    let mut reader = Reader::new(file, length, job);
    let decoded = match format {
        Format::Jpeg => {
            jpeg::check_head(&head, job)?;
            drop(head);
            return jpeg::decode(reader.whole_file()?, job);
        }
        Format::Heif => return heif::decode(&reader.whole_file()?, job),
        Format::Tiff => return tiff::decode(reader.whole_file()?, job),
        Format::Png => png::decode(&mut reader, job),
        Format::Other(format) => other::decode(&mut reader, &head, format, job),
    };
    decoded.map_err(|refusal| reader.explain(refusal))
}
