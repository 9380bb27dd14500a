//! TIFF, through the `tiff` crate itself: `image` would lose a CMYK profile, and refuses
//! JPEG-compressed files. The first page is the picture.

use std::io::{BufReader, Read, Seek};

use image::metadata::Orientation;
use libjpeg_turbo_rs::decode::color::ycbcr_to_rgb_pixel;
use tiff::decoder::{Decoder, DecodingResult, Limits};
use tiff::tags::Tag;
use tiff::{ColorType, TiffError};

use super::{Decoded, Reader};
use crate::format::RAW;
use crate::job::Job;
use crate::raster::Channels;
use crate::samples::{Alpha, Layout, eight_bits};
use crate::{Refusal, Size, colour};

const DNG_VERSION: Tag = Tag::Unknown(50706);

pub fn decode(reader: &mut Reader, job: &Job) -> Result<Decoded, Refusal> {
    let mut decoder = Decoder::new(BufReader::with_capacity(1 << 16, reader))?;
    if is_raw(&mut decoder) {
        return Err(Refusal::Unsupported(RAW));
    }
    let (width, height) = decoder.dimensions()?;
    let size = Size::new(width, height);
    let frame = job.frame(size)?;
    let kind = decoder.colortype()?;
    let layout = layout(kind, &mut decoder)?;
    let buffer = decoder.image_buffer_layout()?;
    let needed = buffer.complete_len as u64 + size.pixels() * layout.samples as u64;
    job.afford(&frame, needed)?;

    let icc = decoder.get_tag_u8_vec(Tag::IccProfile).ok();
    let profile = icc.and_then(|icc| colour::from_icc(&icc));
    let orientation = decoder.get_tag_unsigned(Tag::Orientation).ok();
    let orientation = orientation.and_then(Orientation::from_exif);

    let mut limits = Limits::default();
    limits.decoding_buffer_size = usize::try_from(needed).unwrap_or(usize::MAX);
    limits.intermediate_buffer_size = limits.intermediate_buffer_size.max(buffer.complete_len);
    let mut samples = DecodingResult::U8(Vec::new());
    decoder.with_limits(limits).read_image_to_buffer(&mut samples)?;
    let mut data = match samples {
        DecodingResult::U8(packed) if kind.bit_depth() < 8 => unpacked(&packed, kind, width),
        DecodingResult::U8(data) => data,
        DecodingResult::U16(data) => data.into_iter().map(eight_bits).collect(),
        DecodingResult::F32(data) => data.into_iter().map(|v| (v * 255.0).round() as u8).collect(),
        _ => return Err(Refusal::UnusualKind),
    };
    if buffer.planes > 1 {
        data = interleaved(&data, buffer.planes, layout.samples);
    }
    if matches!(kind, ColorType::YCbCr(_)) {
        for pixel in data.as_chunks_mut::<3>().0 {
            *pixel = ycbcr_to_rgb_pixel(pixel[0], pixel[1], pixel[2]).into();
        }
    }
    Ok(Decoded {
        raster: layout.flatten(size, data).framed(&frame)?,
        profile,
        orientation: orientation.unwrap_or(Orientation::NoTransforms),
    })
}

/// Most RAW files are TIFFs whose first page is a thumbnail, which must not pass for the photo.
fn is_raw(decoder: &mut Decoder<impl Read + Seek>) -> bool {
    let reduced = decoder.get_tag_u32(Tag::NewSubfileType).is_ok_and(|flags| flags & 1 == 1);
    let page = decoder.image_ifd();
    page.find_entry(DNG_VERSION).is_some() || reduced && page.find_entry(Tag::SubIfd).is_some()
}

fn layout(kind: ColorType, decoder: &mut Decoder<impl Read + Seek>) -> Result<Layout, Refusal> {
    let channels = match kind {
        ColorType::Gray(1 | 2 | 4) => return Ok(Layout::new(Channels::Grey, Alpha::Opaque)),
        _ if !matches!(kind.bit_depth(), 8 | 16 | 32) => return Err(Refusal::UnusualKind),
        ColorType::Gray(_) | ColorType::GrayA(_) | ColorType::Multiband { .. } => Channels::Grey,
        ColorType::RGB(_) | ColorType::RGBA(_) | ColorType::YCbCr(_) => Channels::Rgb,
        ColorType::CMYK(_) | ColorType::CMYKA(_) => Channels::Cmyk,
        _ => return Err(Refusal::UnusualKind),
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

fn interleaved(data: &[u8], planes: usize, wanted: usize) -> Vec<u8> {
    let pixels = data.len() / planes;
    (0..pixels).flat_map(|at| (0..wanted).map(move |plane| data[plane * pixels + at])).collect()
}

impl From<TiffError> for Refusal {
    fn from(error: TiffError) -> Self {
        match error {
            TiffError::IoError(error) => error.into(),
            TiffError::UnsupportedError(_) => Self::UnusualKind,
            _ => Self::Damaged,
        }
    }
}
