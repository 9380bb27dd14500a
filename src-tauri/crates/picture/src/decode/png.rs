//! PNG, through the `png` crate itself: `image` passes on neither the newer descriptions of colour
//! nor what follows the pixels. An animation gives its first frame.

use std::io::BufReader;

use image::metadata::Orientation;
use moxcms::{Chromaticity, ColorPrimaries, ColorProfile, curve_from_gamma};
use png::{BitDepth, ColorType, Decoder, DecodingError, Info, ScaledFloat, Transformations};

use super::{Decoded, Reader};
use crate::colour::{self, CodePoints};
use crate::job::Job;
use crate::raster::{Channels, allocate};
use crate::samples::{Alpha, Layout, eight_bits};
use crate::{PhotoError, Size, metadata};

const MAX_TEXT_BYTES: usize = 1 << 20;

pub fn decode(reader: &mut Reader, job: &Job) -> Result<Decoded, PhotoError> {
    let mut decoder = Decoder::new(BufReader::with_capacity(1 << 16, reader));
    decoder.set_transformations(Transformations::EXPAND);
    let (width, height) = decoder.read_header_info()?.size();
    let size = Size::new(width, height);
    let frame = job.frame(size)?;
    let mut png = decoder.read_info()?;
    let bytes = png.output_buffer_size().ok_or(PhotoError::TooLittleMemory(size))? as u64;
    job.afford(&frame, bytes + size.pixels())?;
    let mut data = allocate(bytes, size)?;
    let first = png.next_frame(&mut data)?;
    if (first.width, first.height) != (width, height) {
        return Err(PhotoError::Damaged);
    }
    // The pixels are whole, so a fault after them loses at most some metadata.
    png.finish().ok();

    let layout = match first.color_type {
        ColorType::Grayscale => Layout::new(Channels::Grey, Alpha::Opaque),
        ColorType::GrayscaleAlpha => Layout::new(Channels::Grey, Alpha::Straight),
        ColorType::Rgb | ColorType::Indexed => Layout::new(Channels::Rgb, Alpha::Opaque),
        ColorType::Rgba => Layout::new(Channels::Rgb, Alpha::Straight),
    };
    let info = png.info();
    let cicp = info.coding_independent_code_points;
    let code_points =
        cicp.map(|c| CodePoints { primaries: c.color_primaries, transfer: c.transfer_function });
    let packer = code_points.and_then(CodePoints::packer);
    let video_range = cicp.is_some_and(|cicp| !cicp.is_video_full_range_image);
    let wide = first.bit_depth == BitDepth::Sixteen;
    if wide || video_range || packer.is_some() {
        narrow(&mut data, wide, layout, |sample| {
            let sample = if video_range { full_range(sample) } else { sample };
            packer.as_ref().map_or_else(|| eight_bits(sample), |pack| pack(sample))
        });
    }
    let raster = layout.flatten(size, data);
    let profile = code_points.map(|points| points.profile(&raster.data)).or_else(|| profile(info));
    Ok(Decoded { raster: raster.framed(&frame)?, profile, orientation: orientation(info) })
}

/// Makes a byte of each sample, in place. `level` is for colours, and not for alpha.
fn narrow(data: &mut Vec<u8>, wide: bool, layout: Layout, level: impl Fn(u16) -> u8) {
    let step = 1 + usize::from(wide);
    let count = data.len() / step;
    for (at, channel) in (0..count).zip((0..layout.samples).cycle()) {
        let sample = u16::from_be_bytes([data[at * step], data[at * step + step - 1]]);
        let colour = channel < layout.channels as usize;
        data[at] = if colour { level(sample) } else { eight_bits(sample) };
    }
    data.truncate(count);
}

/// Video has black at 16 and white at 235.
fn full_range(sample: u16) -> u16 {
    (u32::from(sample.saturating_sub(16 << 8)) * 65535 / (219 << 8)).min(65535) as u16
}

/// The older descriptions, in the standard's order of precedence.
fn profile(info: &Info) -> Option<ColorProfile> {
    let icc = info.icc_profile.as_deref().and_then(colour::from_icc);
    if icc.is_some() || info.srgb.is_some() {
        return icc;
    }
    let primaries = info.chrm_chunk.and_then(|given| {
        let point =
            |(x, y): (ScaledFloat, ScaledFloat)| Chromaticity::new(x.into_value(), y.into_value());
        let points = [given.white, given.red, given.green, given.blue].map(point);
        let [white, red, green, blue] = points;
        points.iter().all(|point| point.y > 0.0 && point.x + point.y < 1.01).then(|| {
            let mut profile = ColorProfile::new_srgb();
            profile.update_rgb_colorimetry(white.to_xyyb(), ColorPrimaries { red, green, blue });
            profile
        })
    });
    let gamma = info.gama_chunk.map(|gamma| 1.0 / gamma.into_value());
    // Files say 2.2 when they mean sRGB.
    match gamma.filter(|gamma| (0.5..4.0).contains(gamma) && (gamma - 2.2).abs() > 0.1) {
        Some(gamma) => {
            let profile = primaries.unwrap_or_else(ColorProfile::new_srgb);
            Some(colour::with_curve(profile, curve_from_gamma(gamma)))
        }
        None => primaries,
    }
}

fn orientation(info: &Info) -> Orientation {
    let exif = info.exif_metadata.as_deref().map(<[u8]>::to_vec).or_else(|| {
        // ImageMagick and GIMP write a name, a length and then hexadecimal digits.
        let names = ["Raw profile type exif", "Raw profile type APP1"];
        let text = names.into_iter().find_map(|name| text(info, name))?;
        let digits: String = text.split_whitespace().skip(2).collect();
        let byte = |at| u8::from_str_radix(digits.get(at..at + 2)?, 16).ok();
        (0..digits.len()).step_by(2).map(byte).collect()
    });
    let xmp = text(info, "XML:com.adobe.xmp");
    metadata::orientation(exif.as_deref(), xmp.as_deref().map(str::as_bytes))
}

fn text(info: &Info, keyword: &str) -> Option<String> {
    if let Some(mut chunk) = info.utf8_text.iter().find(|c| c.keyword == keyword).cloned() {
        chunk.decompress_text_with_limit(MAX_TEXT_BYTES).ok()?;
        return chunk.get_text().ok();
    }
    if let Some(mut chunk) =
        info.compressed_latin1_text.iter().find(|c| c.keyword == keyword).cloned()
    {
        chunk.decompress_text_with_limit(MAX_TEXT_BYTES).ok()?;
        return chunk.get_text().ok();
    }
    info.uncompressed_latin1_text.iter().find(|c| c.keyword == keyword).map(|c| c.text.clone())
}

impl From<DecodingError> for PhotoError {
    fn from(error: DecodingError) -> Self {
        match error {
            DecodingError::IoError(error) => error.into(),
            DecodingError::LimitsExceeded => Self::UnusualKind,
            _ => Self::Damaged,
        }
    }
}
