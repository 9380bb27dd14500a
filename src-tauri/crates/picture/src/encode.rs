//! Writes the stored copy.

use libjpeg_turbo_rs::{PixelFormat, Subsampling, compress};

use crate::raster::Raster;
use crate::{MAX_STORED_BYTES, PhotoError};

/// A picture up to this size is shown pixel for pixel or larger, so it keeps all of its colour.
const FULL_COLOUR_PIXELS: u64 = 2_000_000;

/// Encodes an RGB raster at the best quality that fits. Only sheer noise needs a second try.
pub fn jpeg(picture: &Raster) -> Result<Vec<u8>, PhotoError> {
    let (width, height) = (picture.size.width as usize, picture.size.height as usize);
    let subsampling = match picture.size.pixels() {
        ..=FULL_COLOUR_PIXELS => Subsampling::S444,
        _ => Subsampling::S420,
    };
    for quality in [88, 75, 50, 25, 10] {
        let jpeg = compress(&picture.data, width, height, PixelFormat::Rgb, quality, subsampling)
            .map_err(|_| PhotoError::TooLittleMemory(picture.size))?;
        if jpeg.len() <= MAX_STORED_BYTES {
            return Ok(jpeg);
        }
    }
    Err(PhotoError::TooManyPixels(picture.size))
}
