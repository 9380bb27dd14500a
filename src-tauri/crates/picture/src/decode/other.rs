//! WebP, GIF and BMP, through `image`. An animation gives its first frame.

use std::io::{BufReader, Read, Seek, SeekFrom};
use std::ops::Range;

use image::codecs::{bmp::BmpDecoder, gif::GifDecoder, webp::WebPDecoder};
use image::{ImageDecoder, ImageError, ImageFormat, Limits};

use super::{Decoded, Reader};
use crate::job::Job;
use crate::raster::{Channels, allocate};
use crate::samples::{Alpha, Layout};
use crate::{PhotoError, Size, colour, metadata};

pub fn decode(
    reader: &mut Reader,
    head: &[u8],
    format: ImageFormat,
    job: &Job,
) -> Result<Decoded, PhotoError> {
    let length = reader.length();
    // A WebP's orientation comes after its pixels, so a cut one would open on its side.
    if format == ImageFormat::WebP && riff_length(head).is_some_and(|whole| length < whole) {
        return Err(PhotoError::CutShort);
    }
    let mut bmp_icc = Vec::new();
    if let Some(place) = bmp_profile(head).filter(|_| format == ImageFormat::Bmp) {
        reader.seek(SeekFrom::Start(place.start))?;
        reader.take(place.end - place.start).read_to_end(&mut bmp_icc)?;
        if (bmp_icc.len() as u64) < place.end - place.start {
            return Err(PhotoError::CutShort);
        }
        reader.rewind()?;
    }
    let file = BufReader::with_capacity(1 << 16, reader);
    // With each decoder, the bytes that it or the scaling holds for a pixel besides the result.
    let (mut decoder, scratch): (Box<dyn ImageDecoder>, u64) = match format {
        ImageFormat::WebP => (Box::new(WebPDecoder::new(file)?), 8),
        ImageFormat::Gif => (Box::new(GifDecoder::new(file)?), 5),
        _ => (Box::new(BmpDecoder::new(file)?), 1),
    };
    let (width, height) = decoder.dimensions();
    let size = Size::new(width, height);
    let frame = job.frame(size)?;
    let buffered = if format == ImageFormat::WebP { length } else { 0 };
    let needed = decoder.total_bytes() + scratch * size.pixels() + buffered;
    job.afford(&frame, needed)?;
    // A frame's own header may claim more than the file's did.
    let mut limits = Limits::no_limits();
    limits.max_alloc = Some(needed);
    decoder.set_limits(limits)?;

    let icc = decoder.icc_profile().ok().flatten().unwrap_or(bmp_icc);
    let profile = colour::from_icc(&icc);
    let (exif, xmp) =
        (decoder.exif_metadata().ok().flatten(), decoder.xmp_metadata().ok().flatten());
    let orientation = metadata::orientation(exif.as_deref(), xmp.as_deref());

    let kind = decoder.color_type();
    let mut data = allocate(decoder.total_bytes(), size)?;
    decoder.read_image_boxed(&mut data)?;
    let layout = Layout::new(
        if kind.has_color() { Channels::Rgb } else { Channels::Grey },
        if kind.has_alpha() { Alpha::Straight } else { Alpha::Opaque },
    );
    Ok(Decoded { raster: layout.flatten(size, data).framed(&frame)?, profile, orientation })
}

/// How long a WebP says that it is.
fn riff_length(head: &[u8]) -> Option<u64> {
    Some(8 + u64::from(u32::from_le_bytes(*head.get(4..)?.first_chunk()?)))
}

/// Where in the file a version 5 BMP keeps its colour profile, which `image` does not read.
fn bmp_profile(head: &[u8]) -> Option<Range<u64>> {
    const FILE_HEADER: usize = 14;
    let field = |at: usize| Some(u32::from_le_bytes(*head.get(FILE_HEADER + at..)?.first_chunk()?));
    let embedded = field(0)? >= 124 && field(56)? == u32::from_be_bytes(*b"MBED");
    let start = FILE_HEADER as u64 + u64::from(field(112)?);
    embedded.then_some(start..start + u64::from(field(116)?))
}

impl From<ImageError> for PhotoError {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::IoError(error) => error.into(),
            ImageError::Unsupported(_) => Self::UnusualKind,
            _ => Self::Damaged,
        }
    }
}
