//! JPEG. The decoder itself scales by eighths, so a large photo is never whole in memory.

mod mend;
mod planes;

use libjpeg_turbo_rs::tj3::TjHandle;
use libjpeg_turbo_rs::{
    ColorSpace, DecodeWarning, Decoder, JpegError, PixelFormat, ScalingFactor, Subsampling,
};
use moxcms::ColorProfile;

use self::mend::UNKNOWN_HEIGHTS;
use super::Decoded;
use crate::frame::Frame;
use crate::job::Job;
use crate::raster::{Channels, Raster};
use crate::{PhotoError, Size, colour, metadata};

/// Refuses a size past the limits before the rest of the file is read.
pub fn check_head(head: &[u8], job: &Job) -> Result<(), PhotoError> {
    match TjHandle::new().inspect_header(head) {
        Ok(info) if !UNKNOWN_HEIGHTS.contains(&info.height) => {
            job.frame(size(info.width, info.height)).map(drop)
        }
        _ => Ok(()),
    }
}

pub fn decode(mut file: Vec<u8>, job: &Job) -> Result<Decoded, PhotoError> {
    mend::drop_unwritten_tail(&mut file);
    mend::supply_height(&mut file)?;
    if matches!(Decoder::new(&file), Err(JpegError::UnexpectedEof)) {
        mend::supply_end_marker(&mut file)?;
    }
    let decoder = Decoder::new(&file)?;
    let header = decoder.header();
    let frame = job.frame(size(header.width(), header.height()))?;
    let ordinary = header.precision == 8 && !header.is_lossless;
    let eighths = if ordinary { eighths(&frame) } else { 8 };
    job.afford(&frame, file.len() as u64 + memory(&decoder, &frame, eighths))?;

    let orientation = metadata::orientation(decoder.exif_data(), decoder.xmp_data());
    let profile = profile(&decoder);
    let planar = ordinary
        && decoder.jpeg_color_space() == ColorSpace::YCbCr
        && decoder.jpeg_subsampling() != Subsampling::Unknown;
    let scale = ScalingFactor::SUPPORTED[..].iter().find(|s| s.block_size() == eighths as usize);
    let scale = *scale.ok_or(PhotoError::Damaged)?;
    drop(decoder);
    let planes = match planar.then(|| planes::decode(&file, scale, job)) {
        // The slower way says how much is missing, and that may be only the last few bytes.
        None | Some(Err(PhotoError::CutShort)) => None,
        Some(planes) => Some(planes?),
    };
    let raster = if let Some(planes) = planes {
        drop(file);
        job.report_decoded(1, 1)?;
        planes::merge(planes, &frame)?
    } else {
        let raster = decode_pixels(&file, scale)?;
        drop(file);
        job.report_decoded(1, 1)?;
        let density = f64::from(eighths) / 8.0;
        raster.framed_from_reduced(&frame, (density, density))?
    };
    Ok(Decoded { raster, profile, orientation })
}

fn size(width: usize, height: usize) -> Size {
    Size::new(width as u32, height as u32)
}

/// The scale to decode at. It may fall 3% short of the result, which no eye can see, so that
/// half of a sensor's 8064 pixels serves for 4096.
fn eighths(frame: &Frame) -> u32 {
    const SMALL_ENOUGH_PIXELS: u64 = 17_000_000;
    let needed = f64::from(frame.result.width) / f64::from(frame.crop.width) * 8.0 * 0.97;
    let least = (needed.ceil() as u32).clamp(1, 8);
    // Powers of two have the fast transforms.
    let fast = least.next_power_of_two();
    let pixels = frame.source.pixels() * u64::from(fast * fast) / 64;
    if pixels <= SMALL_ENOUGH_PIXELS { fast } else { least }
}

/// At worst two copies of the scaled samples, and for a progressive file every coefficient.
fn memory(decoder: &Decoder, frame: &Frame, eighths: u32) -> u64 {
    let header = decoder.header();
    let blocks = header.components.iter().map(|c| c.horizontal_sampling * c.vertical_sampling);
    let blocks = blocks.map(u64::from);
    let samples = frame.source.pixels() * blocks.clone().sum::<u64>() / blocks.max().unwrap_or(1);
    let coefficients = if header.is_progressive || header.precision > 8 { 2 * samples } else { 0 };
    2 * samples * u64::from(eighths * eighths) / 64 + coefficients
}

fn profile(decoder: &Decoder) -> Option<ColorProfile> {
    let icc = decoder.icc_profile().ok().flatten();
    icc.and_then(|icc| colour::from_icc(&icc)).or_else(|| {
        metadata::says_adobe_rgb(decoder.exif_data()?).then(ColorProfile::new_adobe_rgb)
    })
}

/// For the rarer kinds: grey, RGB, CMYK, twelve bits and odd subsampling.
fn decode_pixels(file: &[u8], scale: ScalingFactor) -> Result<Raster, PhotoError> {
    let decoder = Decoder::new(file)?;
    let (channels, format) = match decoder.jpeg_color_space() {
        ColorSpace::Grayscale => (Channels::Grey, PixelFormat::Grayscale),
        ColorSpace::Cmyk | ColorSpace::Ycck => (Channels::Cmyk, PixelFormat::Cmyk),
        _ => (Channels::Rgb, PixelFormat::Rgb),
    };
    let decoder = decoder.with_output_format(format).with_scale(scale).with_lenient(true);
    let image = decoder.decode_image()?;
    let mut data = image.data;
    if channels == Channels::Cmyk {
        // Adobe's programs store inks inverted, and everyone has followed them.
        data.iter_mut().for_each(|ink| *ink = !*ink);
    }
    let mut raster = Raster { size: size(image.width, image.height), channels, data };
    for warning in image.warnings {
        match warning {
            DecodeWarning::TruncatedData { decoded_mcus, total_mcus } => {
                let gap = mend::Gap { decoded: decoded_mcus, total: total_mcus };
                gap.fill(&mut raster, file, &decoder, scale)?;
            }
            DecodeWarning::HuffmanError { .. } => return Err(PhotoError::Damaged),
            DecodeWarning::UnsupportedRecovered { .. } => return Err(PhotoError::UnusualKind),
            _ => {}
        }
    }
    Ok(raster)
}

impl From<JpegError> for PhotoError {
    fn from(error: JpegError) -> Self {
        match error {
            JpegError::UnexpectedEof => Self::CutShort,
            JpegError::Unsupported(_) | JpegError::LimitExceeded { .. } => Self::UnusualKind,
            JpegError::AllocationFailed { .. } => Self::Unreadable,
            _ => Self::Damaged,
        }
    }
}
