//! JPEG. The decoder itself scales by eighths, so a large photo is never whole in memory.

use image::metadata::Orientation;
use libjpeg_turbo_rs::decode::marker::MarkerReader;
use libjpeg_turbo_rs::tj3::TjHandle;
use libjpeg_turbo_rs::{ColorSpace, Decoder, JpegError, PixelFormat, ScalingFactor, Subsampling};
use moxcms::ColorProfile;

use super::{Decoded, planes};
use crate::frame::Frame;
use crate::job::Job;
use crate::raster::{Channels, Raster};
use crate::{PhotoError, Size, colour};

/// Refuses a size past the limits before the rest of the file is read.
pub fn check_head(head: &[u8], job: &Job) -> Result<(), PhotoError> {
    match TjHandle::new().inspect_header(head) {
        Ok(info) => job.frame(size(info.width, info.height)).map(drop),
        Err(_) => Ok(()),
    }
}

pub fn decode(mut file: Vec<u8>, job: &Job) -> Result<Decoded, PhotoError> {
    drop_unwritten_tail(&mut file);
    if matches!(Decoder::new(&file), Err(JpegError::UnexpectedEof)) {
        supply_end_marker(&mut file)?;
    }
    let decoder = Decoder::new(&file)?;
    let header = decoder.header();
    let frame = job.frame(size(header.width(), header.height()))?;
    let ordinary = header.precision == 8 && !header.is_lossless;
    let eighths = if ordinary { eighths(&frame) } else { 8 };
    job.afford(&frame, file.len() as u64 + memory(&decoder, &frame, eighths))?;

    let orientation = decoder.exif_orientation().and_then(Orientation::from_exif);
    let profile = profile(&decoder);
    let planar = ordinary
        && decoder.jpeg_color_space() == ColorSpace::YCbCr
        && decoder.jpeg_subsampling() != Subsampling::Unknown;
    let scale = ScalingFactor::SUPPORTED[..].iter().find(|s| s.block_size() == eighths as usize);
    let scale = *scale.ok_or(PhotoError::Damaged)?;
    let density = f64::from(eighths) / 8.0;
    let raster = if planar {
        drop(decoder);
        let planes = planes::decode(&file, scale, job)?;
        drop(file);
        job.report_decoded(1, 1)?;
        planes::merge(planes, &frame)?
    } else {
        let raster = decode_pixels(decoder, scale)?;
        drop(file);
        job.report_decoded(1, 1)?;
        raster.framed_from_reduced(&frame, (density, density))?
    };
    Ok(Decoded { raster, profile, orientation: orientation.unwrap_or(Orientation::NoTransforms) })
}

fn size(width: usize, height: usize) -> Size {
    Size::new(width as u32, height as u32)
}

/// A download that stopped may keep its full length, in zeros, and zeros decode without complaint.
fn drop_unwritten_tail(file: &mut Vec<u8>) {
    const PLAUSIBLE_ZEROS: usize = 8;
    let zeros = file.iter().rev().take_while(|&&byte| byte == 0).count();
    file.truncate(file.len() - zeros.saturating_sub(PLAUSIBLE_ZEROS));
}

/// Mends a file of several scans that lacks only its end marker: every coefficient of every
/// component has had its last bit. The decoder notices a cut inside a scan.
fn supply_end_marker(file: &mut Vec<u8>) -> Result<(), PhotoError> {
    file.reserve_exact(2);
    file.extend([0xFF, 0xD9]);
    let markers = MarkerReader::new(file).read_markers().map_err(|_| PhotoError::CutShort)?;
    let last_bits = markers.scans.iter().map(|scan| &scan.header).filter(|s| s.succ_low == 0);
    let finished = last_bits.map(|s| (s.spec_start..=s.spec_end).len() * s.components.len());
    let whole = finished.sum::<usize>() >= 64 * markers.frame.components.len();
    whole.then_some(()).ok_or(PhotoError::CutShort)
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
    // A camera that is set to Adobe RGB embeds no profile, only this interoperability entry.
    const ADOBE_RGB: [&[u8]; 2] = [b"\0\x01\0\x02\0\0\0\x04R03\0", b"\x01\0\x02\0\x04\0\0\0R03\0"];
    let icc = decoder.icc_profile().ok().flatten();
    icc.and_then(|icc| colour::from_icc(&icc)).or_else(|| {
        let adobe = decoder.exif_data()?.windows(12).any(|entry| ADOBE_RGB.contains(&entry));
        adobe.then(ColorProfile::new_adobe_rgb)
    })
}

/// For the rarer kinds: grey, RGB, CMYK, twelve bits and odd subsampling.
fn decode_pixels(decoder: Decoder, scale: ScalingFactor) -> Result<Raster, PhotoError> {
    let (channels, format) = match decoder.jpeg_color_space() {
        ColorSpace::Grayscale => (Channels::Grey, PixelFormat::Grayscale),
        ColorSpace::Cmyk | ColorSpace::Ycck => (Channels::Cmyk, PixelFormat::Cmyk),
        _ => (Channels::Rgb, PixelFormat::Rgb),
    };
    let image = decoder.with_output_format(format).with_scale(scale).decode_image()?;
    let mut data = image.data;
    if channels == Channels::Cmyk {
        // Adobe's programs store inks inverted, and everyone has followed them.
        data.iter_mut().for_each(|ink| *ink = !*ink);
    }
    Ok(Raster { size: size(image.width, image.height), channels, data })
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
