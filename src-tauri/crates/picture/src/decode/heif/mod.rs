//! HEIC and AVIF, which are two codecs in one container.

#[cfg(not(target_arch = "arm"))]
mod av1;
#[cfg(feature = "heic")]
mod hevc;
mod planes;
mod tiles;

use heic_rs::boxes::BoxIter;
use heic_rs::context::Context;
use heic_rs::ftyp::{Brand, FileType};
use heic_rs::meta::iref::{RefKind, targets};
use heic_rs::{Error, Image, Mirror, PixelLayout, Rotation, Transform, transform};
use image::metadata::Orientation;

use self::tiles::Tiles;
use super::Decoded;
use crate::job::Job;
use crate::raster::{Channels, Raster};
use crate::{PhotoError, Size, colour};

pub fn decode(file: &[u8], job: &Job) -> Result<Decoded, PhotoError> {
    let context = open(file)?;
    let primary = context.meta.primary;
    let properties = context.props(primary)?;
    let picture = Tiles::of(&context, primary)?;
    let coded = picture.size;
    let frame = job.frame(coded)?;
    let alpha = context.alpha_item(primary)?.map(|item| Tiles::of(&context, item)).transpose()?;
    let decoder = picture.decoder_bytes().max(alpha.as_ref().map_or(0, Tiles::decoder_bytes));
    let only_turned = matches!(properties.transforms[..], [] | [Transform::Rotate(_)]);
    let canvases = coded.pixels() * if only_turned { 4 } else { 6 };
    job.afford(&frame, (2 * file.len() as u64 + canvases).saturating_add(decoder))?;

    let (mut data, code_points) = picture.decode(Channels::Rgb, job)?;
    // No profile describes high dynamic range, so one beside it is only a stand-in.
    let icc = picture.icc.filter(|_| code_points.packer().is_none()).and_then(colour::from_icc);
    let profile = icc.unwrap_or_else(|| code_points.profile(&data));
    if let Some(alpha) = alpha.filter(|alpha| alpha.size == coded) {
        let premultiplied =
            !targets(&context.meta.refs, primary, RefKind::Other(*b"prem")).is_empty();
        lay_on_white(&mut data, &alpha.decode(Channels::Grey, job)?.0, premultiplied);
    }
    let mut image =
        Image { data, width: coded.width, height: coded.height, layout: PixelLayout::Rgb8 };
    let mut orientation = Orientation::NoTransforms;
    // The container's own turns are the only ones: an iPhone repeats them in its EXIF.
    match properties.transforms[..] {
        [Transform::Rotate(turn)] => orientation = clockwise(turn),
        ref steps => {
            let steps: Vec<_> = steps.iter().map(mirror_corrected).collect();
            image = transform::apply_all(image, &steps)?;
        }
    }
    let size = Size::new(image.width, image.height);
    let raster = Raster { size, channels: Channels::Rgb, data: image.data };
    Ok(Decoded { raster: raster.framed(&job.frame(size)?)?, profile: Some(profile), orientation })
}

/// `Context::open` turns AVIF away by its brand, though it reads the container as well as any.
fn open(file: &[u8]) -> Result<Context<'_>, PhotoError> {
    let meta = heic_rs::meta::parse(file).map_err(|error| match error {
        Error::MissingBox("meta") if BoxIter::new(file).require(b"moov", "moov").is_ok() => {
            PhotoError::Video
        }
        Error::MissingBox("meta") => PhotoError::CutShort,
        other => other.into(),
    })?;
    let brand = Brand::Mif1;
    let ftyp = FileType { major: brand, effective: brand, minor_version: 0, compatible_count: 0 };
    Ok(Context { file, ftyp, meta })
}

fn lay_on_white(colours: &mut [u8], alphas: &[u8], premultiplied: bool) {
    for (pixel, &alpha) in colours.chunks_exact_mut(3).zip(alphas) {
        let weight = if premultiplied { 255 } else { u16::from(alpha) };
        for sample in pixel {
            *sample = (((u16::from(*sample) * weight + 127) / 255) as u8).saturating_add(!alpha);
        }
    }
}

/// `heic-rs` 0.1 has the two axes the other way round from libheif.
fn mirror_corrected(step: &Transform) -> Transform {
    match step {
        Transform::Mirror(Mirror::LeftRight) => Transform::Mirror(Mirror::TopBottom),
        Transform::Mirror(Mirror::TopBottom) => Transform::Mirror(Mirror::LeftRight),
        other => *other,
    }
}

fn clockwise(turn: Rotation) -> Orientation {
    match turn {
        Rotation::None => Orientation::NoTransforms,
        Rotation::Ccw90 => Orientation::Rotate270,
        Rotation::Ccw180 => Orientation::Rotate180,
        Rotation::Ccw270 => Orientation::Rotate90,
    }
}

impl From<Error> for PhotoError {
    fn from(error: Error) -> Self {
        match error {
            Error::Truncated(_) | Error::BoxTooLarge { .. } => Self::CutShort,
            Error::Unsupported(_) => Self::UnusualKind,
            _ => Self::Damaged,
        }
    }
}
