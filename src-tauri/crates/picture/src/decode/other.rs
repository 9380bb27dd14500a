//! PNG, WebP, GIF and BMP, through `image`. An animation gives its first frame.

use std::io::{BufReader, Read, Seek, SeekFrom};

use image::codecs::{bmp::BmpDecoder, gif::GifDecoder, png::PngDecoder, webp::WebPDecoder};
use image::metadata::Orientation;
use image::{ImageDecoder, ImageError, ImageFormat, Limits};

use super::headers::{bmp_profile, riff_length};
use super::{Decoded, Reader};
use crate::job::Job;
use crate::raster::{Channels, allocate};
use crate::samples::{Alpha, Layout, narrow};
use crate::{PhotoError, Size, colour};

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
    let mut gamma = None;
    // With each decoder, the bytes that it or the scaling holds for a pixel besides the result.
    let (mut decoder, scratch): (Box<dyn ImageDecoder>, u64) = match format {
        ImageFormat::Png => {
            let png = PngDecoder::with_limits(file, Limits::default())?;
            gamma = png.gamma_value()?;
            (Box::new(png), 1)
        }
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
    let profile = colour::from_icc(&icc).or_else(|| {
        let gamma = 1.0 / gamma? as f32;
        // Files say 2.2 when they mean sRGB.
        ((0.5..4.0).contains(&gamma) && (gamma - 2.2).abs() > 0.1)
            .then(|| colour::from_gamma(gamma))
    });
    let exif = decoder.exif_metadata().ok().flatten().unwrap_or_default();
    let exif = exif.strip_prefix(b"Exif\0\0").unwrap_or(&exif);
    let orientation = Orientation::from_exif_chunk(exif).unwrap_or(Orientation::NoTransforms);

    let kind = decoder.color_type();
    let mut data = allocate(decoder.total_bytes(), size)?;
    decoder.read_image_boxed(&mut data)?;
    if kind.bytes_per_pixel() > kind.channel_count() {
        narrow(&mut data);
    }
    let layout = Layout::new(
        if kind.has_color() { Channels::Rgb } else { Channels::Grey },
        if kind.has_alpha() { Alpha::Straight } else { Alpha::Opaque },
    );
    Ok(Decoded { raster: layout.flatten(size, data).framed(&frame)?, profile, orientation })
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
