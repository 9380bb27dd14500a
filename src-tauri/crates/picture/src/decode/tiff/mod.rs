//! TIFF. The first page is the picture. The `tiff` crate unpacks its samples, and this module
//! gives them their meaning.

mod samples;

use tiff::TiffError;
use tiff::TiffFormatError::StripTileTagConflict;
use tiff::tags::{CompressionMethod, PhotometricInterpretation as Photometric, Tag};

use self::samples::{Page, open};
use super::Decoded;
use crate::format::RAW;
use crate::job::Job;
use crate::raster::Channels;
use crate::samples::{Alpha, Layout, eight_bits};
use crate::{PhotoError, Size, colour, metadata};

const DNG_VERSION: Tag = Tag::Unknown(50706);
const XMP: Tag = Tag::Unknown(700);

pub fn decode(file: Vec<u8>, job: &Job) -> Result<Decoded, PhotoError> {
    let mut page = open(&file)?;
    if is_raw(&mut page) {
        return Err(PhotoError::Unsupported { format: RAW });
    }
    let (width, height) = page.dimensions()?;
    let size = Size::new(width, height);
    let frame = job.frame(size)?;
    let meaning = Photometric::from_u16(page.get_tag_unsigned(Tag::PhotometricInterpretation)?);
    let meaning = meaning.ok_or(PhotoError::UnusualKind)?;
    refuse_rare_kinds(&mut page, meaning)?;
    let mut layout = layout(&mut page, meaning)?;
    let palette = page.find_tag_unsigned_vec::<u16>(Tag::ColorMap)?.unwrap_or_default();
    let profile = bytes(&mut page, Tag::IccProfile)?.and_then(|icc| colour::from_icc(&icc));
    let xmp = bytes(&mut page, XMP)?;
    let orientation = page.get_tag_unsigned(Tag::Orientation).ok();
    let orientation = metadata::orientation_from(orientation, xmp.as_deref());

    let mut data = samples::read(file, &frame, layout.samples, job)?;
    let pixels = data.chunks_exact_mut(layout.samples);
    match meaning {
        Photometric::WhiteIsZero => pixels.for_each(|pixel| pixel[0] = !pixel[0]),
        Photometric::YCbCr => pixels.for_each(from_ycbcr),
        Photometric::RGBPalette => {
            data = coloured(&data, layout.samples, &palette).ok_or(PhotoError::UnusualKind)?;
            layout = Layout::new(Channels::Rgb, layout.alpha);
        }
        _ => {}
    }
    Ok(Decoded { raster: layout.flatten(size, data).framed(&frame)?, profile, orientation })
}

/// Most RAW files are TIFFs whose first page is a thumbnail, which must not pass for the photo.
fn is_raw(page: &mut Page) -> bool {
    let reduced = page.get_tag_u32(Tag::NewSubfileType).is_ok_and(|flags| flags & 1 == 1);
    let tags = page.image_ifd();
    tags.find_entry(DNG_VERSION).is_some() || reduced && tags.find_entry(Tag::SubIfd).is_some()
}

fn refuse_rare_kinds(page: &mut Page, meaning: Photometric) -> Result<(), PhotoError> {
    let compression = page.find_tag_unsigned(Tag::Compression)?.unwrap_or(1);
    let subsampled = page.find_tag_unsigned_vec::<u16>(Tag::ChromaSubsampling)? != Some(vec![1, 1]);
    let format = match (CompressionMethod::from_u16_exhaustive(compression), meaning) {
        (CompressionMethod::Huffman | CompressionMethod::Fax3, _) => "CCITT Group 3 TIFF",
        (CompressionMethod::JPEG, _) => "OJPEG TIFF",
        (CompressionMethod::ZSTD, _) => "Zstandard TIFF",
        (_, Photometric::CIELab | Photometric::IccLab | Photometric::ItuLab) => "Lab TIFF",
        (CompressionMethod::ModernJPEG, _) => return Ok(()),
        (_, Photometric::YCbCr) if subsampled => "YCbCr TIFF",
        _ => return Ok(()),
    };
    Err(PhotoError::Unsupported { format })
}

/// Extra channels that are not alpha, such as an editor's saved selections, are left out.
fn layout(page: &mut Page, meaning: Photometric) -> Result<Layout, PhotoError> {
    let channels = match meaning {
        Photometric::RGB | Photometric::YCbCr => Channels::Rgb,
        Photometric::CMYK => Channels::Cmyk,
        _ => Channels::Grey,
    };
    let samples = page.find_tag_unsigned(Tag::SamplesPerPixel)?.unwrap_or(1usize);
    let extras = page.find_tag_unsigned_vec::<u16>(Tag::ExtraSamples)?.unwrap_or_default();
    let alpha = match (samples.checked_sub(channels as usize), extras.first()) {
        (None, _) => return Err(PhotoError::UnusualKind),
        (Some(0), _) | (_, Some(0)) => Alpha::Opaque,
        (_, Some(1)) => Alpha::Premultiplied,
        _ => Alpha::Straight,
    };
    Ok(Layout::new(channels, alpha))
}

/// Metadata often comes last, so it is the first thing that a cut file loses.
fn bytes(page: &mut Page, tag: Tag) -> Result<Option<Vec<u8>>, PhotoError> {
    match page.get_tag_u8_vec(tag) {
        Err(TiffError::IoError(error)) => Err(error.into()),
        bytes => Ok(bytes.ok()),
    }
}

fn from_ycbcr(pixel: &mut [u8]) {
    let [y, cb, cr] = [pixel[0].into(), f32::from(pixel[1]) - 128.0, f32::from(pixel[2]) - 128.0];
    let rgb = [y + 1.402 * cr, y - 0.344_136 * cb - 0.714_136 * cr, y + 1.772 * cb];
    pixel[..3].copy_from_slice(&rgb.map(|level| (level + 0.5) as u8));
}

/// A palette lists every red, then every green, then every blue. Indices come spread over a byte.
fn coloured(pixels: &[u8], samples: usize, palette: &[u16]) -> Option<Vec<u8>> {
    let colours = Some(palette.len() / 3).filter(|count| [2, 4, 16, 256].contains(count))?;
    let mut coloured = Vec::with_capacity(pixels.len() / samples * (samples + 2));
    for pixel in pixels.chunks_exact(samples) {
        let index = usize::from(pixel[0]) * (colours - 1) / 255;
        coloured.extend([0, 1, 2].map(|channel| eight_bits(palette[channel * colours + index])));
        coloured.extend(&pixel[1..]);
    }
    Some(coloured)
}

impl From<TiffError> for PhotoError {
    fn from(error: TiffError) -> Self {
        match error {
            TiffError::IoError(error) => error.into(),
            TiffError::UnsupportedError(_)
            | TiffError::LimitsExceeded
            | TiffError::FormatError(StripTileTagConflict) => Self::UnusualKind,
            _ => Self::Damaged,
        }
    }
}
