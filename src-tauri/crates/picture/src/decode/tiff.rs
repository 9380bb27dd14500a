//! TIFF, through the `tiff` crate itself: `image` would lose a CMYK profile, and refuses
//! JPEG-compressed files. The first page is the picture.

use std::io::{BufReader, Cursor};

use image::metadata::Orientation;
use libjpeg_turbo_rs::decode::color::ycbcr_to_rgb_pixel;
use tiff::decoder::{Decoder, DecodingResult, Limits};
use tiff::tags::Tag;
use tiff::{ColorType, TiffError};

use super::headers::relabel_tiff_palette;
use super::{Decoded, Reader, Source};
use crate::format::RAW;
use crate::frame::Frame;
use crate::job::Job;
use crate::raster::Channels;
use crate::samples::{Alpha, Layout, eight_bits};
use crate::{PhotoError, Size, colour};

const DNG_VERSION: Tag = Tag::Unknown(50706);
const PALETTE: u16 = 3;

type Page<'a> = Decoder<BufReader<&'a mut dyn Source>>;

pub fn decode(reader: &mut Reader, job: &Job) -> Result<Decoded, PhotoError> {
    let mut decoder = first_page(reader)?;
    if is_raw(&mut decoder) {
        return Err(PhotoError::Unsupported { format: RAW });
    }
    let (width, height) = decoder.dimensions()?;
    let frame = job.frame(Size::new(width, height))?;
    if decoder.find_tag_unsigned(Tag::PhotometricInterpretation)? != Some(PALETTE) {
        return read(decoder, &frame, None, job);
    }
    let palette = decoder.get_tag_u16_vec(Tag::ColorMap)?;
    let page = decoder.ifd_pointer().ok_or(PhotoError::Damaged)?.0 as usize;
    job.afford(&frame, reader.length() + frame.source.pixels() * 4)?;
    let mut file = reader.whole_file()?;
    relabel_tiff_palette(&mut file, page).ok_or(PhotoError::UnusualKind)?;
    read(first_page(&mut Cursor::new(file))?, &frame, Some(&palette), job)
}

fn first_page(file: &mut dyn Source) -> Result<Page<'_>, TiffError> {
    Decoder::new(BufReader::with_capacity(1 << 16, file))
}

fn read(
    mut decoder: Page,
    frame: &Frame,
    palette: Option<&[u16]>,
    job: &Job,
) -> Result<Decoded, PhotoError> {
    let size = frame.source;
    let kind = decoder.colortype()?;
    let mut layout = layout(kind, &mut decoder)?;
    let buffer = decoder.image_buffer_layout()?;
    let needed = buffer.complete_len as u64 + size.pixels() * layout.samples as u64;
    job.afford(frame, needed)?;

    let profile = match decoder.get_tag_u8_vec(Tag::IccProfile) {
        // It often comes last, so it is the first thing that a cut file loses.
        Err(TiffError::IoError(error)) => return Err(error.into()),
        icc => icc.ok().and_then(|icc| colour::from_icc(&icc)),
    };
    let orientation = decoder.get_tag_unsigned(Tag::Orientation).ok();
    let orientation = orientation.and_then(Orientation::from_exif);

    let mut limits = Limits::default();
    limits.decoding_buffer_size = usize::try_from(needed).unwrap_or(usize::MAX);
    limits.intermediate_buffer_size = limits.intermediate_buffer_size.max(buffer.complete_len);
    let mut samples = DecodingResult::U8(Vec::new());
    decoder.with_limits(limits).read_image_to_buffer(&mut samples)?;
    let mut data = match samples {
        DecodingResult::U8(packed) if kind.bit_depth() < 8 => unpacked(&packed, kind, size.width),
        DecodingResult::U8(data) => data,
        DecodingResult::U16(data) => data.into_iter().map(eight_bits).collect(),
        DecodingResult::F32(data) => data.into_iter().map(|v| (v * 255.0).round() as u8).collect(),
        _ => return Err(PhotoError::UnusualKind),
    };
    if buffer.planes > 1 {
        data = interleaved(&data, buffer.planes, layout.samples);
    }
    if matches!(kind, ColorType::YCbCr(_)) {
        for pixel in data.as_chunks_mut::<3>().0 {
            *pixel = ycbcr_to_rgb_pixel(pixel[0], pixel[1], pixel[2]).into();
        }
    }
    if let Some(palette) = palette {
        data = coloured(&data, layout.samples, palette).ok_or(PhotoError::UnusualKind)?;
        layout = Layout::new(Channels::Rgb, Alpha::Opaque);
    }
    Ok(Decoded {
        raster: layout.flatten(size, data).framed(frame)?,
        profile,
        orientation: orientation.unwrap_or(Orientation::NoTransforms),
    })
}

/// Most RAW files are TIFFs whose first page is a thumbnail, which must not pass for the photo.
fn is_raw(decoder: &mut Page) -> bool {
    let reduced = decoder.get_tag_u32(Tag::NewSubfileType).is_ok_and(|flags| flags & 1 == 1);
    let page = decoder.image_ifd();
    page.find_entry(DNG_VERSION).is_some() || reduced && page.find_entry(Tag::SubIfd).is_some()
}

fn layout(kind: ColorType, decoder: &mut Page) -> Result<Layout, PhotoError> {
    let channels = match kind {
        ColorType::Gray(1 | 2 | 4) => return Ok(Layout::new(Channels::Grey, Alpha::Opaque)),
        _ if !matches!(kind.bit_depth(), 8 | 16 | 32) => return Err(PhotoError::UnusualKind),
        ColorType::Gray(_) | ColorType::GrayA(_) | ColorType::Multiband { .. } => Channels::Grey,
        ColorType::RGB(_) | ColorType::RGBA(_) | ColorType::YCbCr(_) => Channels::Rgb,
        ColorType::CMYK(_) | ColorType::CMYKA(_) => Channels::Cmyk,
        _ => return Err(PhotoError::UnusualKind),
    };
    let samples = usize::from(kind.num_samples());
    let extras = decoder.find_tag_unsigned_vec::<u16>(Tag::ExtraSamples)?.unwrap_or_default();
    let alpha = match extras.first() {
        _ if samples == channels as usize => Alpha::Opaque,
        Some(0) => Alpha::Opaque,
        Some(1) => Alpha::Premultiplied,
        _ => Alpha::Straight,
    };
    Ok(Layout { channels, alpha, samples })
}

/// Spreads a scanner's 1, 2 or 4 bits to a byte each. Every row starts on a new byte.
fn unpacked(packed: &[u8], kind: ColorType, width: u32) -> Vec<u8> {
    let (bits, width) = (usize::from(kind.bit_depth()), width as usize);
    let brightest = (1 << bits) - 1;
    let sample = |row: &[u8], x: usize| row[x * bits / 8] >> (8 - bits - x * bits % 8) & brightest;
    let rows = packed.chunks_exact((width * bits).div_ceil(8));
    rows.flat_map(|row| (0..width).map(move |x| sample(row, x) * (255 / brightest))).collect()
}

/// A palette lists every red, then every green, then every blue. Indices come spread over a byte.
fn coloured(indices: &[u8], samples: usize, palette: &[u16]) -> Option<Vec<u8>> {
    let colours = Some(palette.len() / 3).filter(|count| [2, 4, 16, 256].contains(count))?;
    let colour = |&spread: &u8| {
        let index = usize::from(spread) * (colours - 1) / 255;
        [0, 1, 2].map(|channel| eight_bits(palette[channel * colours + index]))
    };
    Some(indices.iter().step_by(samples).flat_map(colour).collect())
}

fn interleaved(data: &[u8], planes: usize, wanted: usize) -> Vec<u8> {
    let pixels = data.len() / planes;
    (0..pixels).flat_map(|at| (0..wanted).map(move |plane| data[plane * pixels + at])).collect()
}

impl From<TiffError> for PhotoError {
    fn from(error: TiffError) -> Self {
        match error {
            TiffError::IoError(error) => error.into(),
            TiffError::UnsupportedError(_) => Self::UnusualKind,
            _ => Self::Damaged,
        }
    }
}
