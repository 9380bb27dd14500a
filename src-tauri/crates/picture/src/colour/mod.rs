//! Converts to sRGB.

mod code_points;
mod press;

use moxcms::{ColorProfile, DataColorSpace, Layout, ToneReprCurve, TransformOptions};

pub use self::code_points::CodePoints;
use crate::raster::{Channels, Raster};

/// A profile that cannot be read is ignored, as viewers do.
pub fn from_icc(icc: &[u8]) -> Option<ColorProfile> {
    ColorProfile::new_from_slice(icc).ok()
}

pub fn with_curve(mut profile: ColorProfile, curve: ToneReprCurve) -> ColorProfile {
    profile.red_trc = Some(curve.clone());
    profile.green_trc = Some(curve.clone());
    profile.blue_trc = Some(curve);
    profile
}

/// Gives an RGB raster. Without a profile that suits the raster, it is taken to be sRGB already.
pub fn to_srgb(raster: Raster, profile: Option<ColorProfile>) -> Raster {
    let Some(profile) = profile else { return unmanaged(raster) };
    let (mut raster, layout) = match (raster.channels, profile.color_space) {
        (Channels::Grey, DataColorSpace::Gray) => (raster, Layout::Gray),
        (Channels::Cmyk, DataColorSpace::Cmyk) => (raster, Layout::Rgba),
        (Channels::Grey | Channels::Rgb, DataColorSpace::Rgb) => (unmanaged(raster), Layout::Rgb),
        _ => return unmanaged(raster),
    };
    let options = TransformOptions { allow_use_cicp_transfer: false, ..Default::default() };
    let srgb = ColorProfile::new_srgb();
    let Ok(converter) = profile.create_transform_8bit(layout, &srgb, Layout::Rgb, options) else {
        return unmanaged(raster);
    };
    if raster.channels == Channels::Rgb {
        let mut converted = vec![0; raster.size.width as usize * 3];
        for row in raster.data.chunks_exact_mut(converted.len()) {
            if converter.transform(row, &mut converted).is_ok() {
                row.copy_from_slice(&converted);
            }
        }
        return raster;
    }
    let mut data = vec![0; raster.size.pixels() as usize * 3];
    match converter.transform(&raster.data, &mut data) {
        Ok(()) => Raster { size: raster.size, channels: Channels::Rgb, data },
        Err(_) => unmanaged(raster),
    }
}

fn unmanaged(raster: Raster) -> Raster {
    let pixels: Vec<[u8; 3]> = match raster.channels {
        Channels::Rgb => return raster,
        Channels::Grey => raster.data.iter().map(|&grey| [grey; 3]).collect(),
        Channels::Cmyk => raster.data.as_chunks().0.iter().map(press::printed).collect(),
    };
    Raster { size: raster.size, channels: Channels::Rgb, data: pixels.into_flattened() }
}
