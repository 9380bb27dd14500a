//! Converts to sRGB.

use moxcms::{
    CicpColorPrimaries, CicpProfile, ColorProfile, DataColorSpace, Layout, MatrixCoefficients,
    ToneReprCurve, TransferCharacteristics, TransformOptions, curve_from_gamma,
};

use crate::raster::{Channels, Raster};

/// A profile that cannot be read is ignored, as viewers do.
pub fn from_icc(icc: &[u8]) -> Option<ColorProfile> {
    ColorProfile::new_from_slice(icc).ok()
}

/// sRGB's primaries, with this exponent from samples to light.
pub fn from_gamma(gamma: f32) -> ColorProfile {
    with_curve(ColorProfile::new_srgb(), curve_from_gamma(gamma))
}

/// Reads the code points of ITU-T H.273, with which video codecs describe colour.
#[cfg_attr(not(feature = "heic"), expect(dead_code))]
pub fn from_code_points(primaries: u8, transfer: u8) -> Option<ColorProfile> {
    let mut profile = ColorProfile::new_srgb();
    // Viewers show every ordinary transfer function of a still as sRGB's.
    profile.update_rgb_colorimetry_from_cicp(CicpProfile {
        color_primaries: CicpColorPrimaries::try_from(primaries).ok()?,
        transfer_characteristics: TransferCharacteristics::Srgb,
        matrix_coefficients: MatrixCoefficients::Identity,
        full_range: true,
    });
    Some(match TransferCharacteristics::try_from(transfer) {
        Ok(TransferCharacteristics::Smpte2084) => with_curve(profile, tone_mapped(pq_light)),
        Ok(TransferCharacteristics::Hlg) => with_curve(profile, tone_mapped(hlg_light)),
        _ => profile,
    })
}

fn with_curve(mut profile: ColorProfile, curve: ToneReprCurve) -> ColorProfile {
    profile.red_trc = Some(curve.clone());
    profile.green_trc = Some(curve.clone());
    profile.blue_trc = Some(curve);
    profile
}

/// Fits high dynamic range to a screen: light below the knee is kept, and highlights roll off.
/// `light` is 1 for white paper.
fn tone_mapped(light: fn(f32) -> f32) -> ToneReprCurve {
    const KNEE: f32 = 0.6;
    let shown = |light: f32| match light - KNEE {
        over if over > 0.0 => KNEE + (1.0 - KNEE) * over / (over + 1.0 - KNEE),
        _ => light,
    };
    let level = |sample: u8| (shown(light(f32::from(sample) / 255.0)) * 65535.0).round() as u16;
    ToneReprCurve::Lut((0..=255).map(level).collect())
}

/// SMPTE ST 2084, in which white paper is 203 of 10,000 nits.
fn pq_light(signal: f32) -> f32 {
    let power = signal.powf(1.0 / 78.84375);
    let light = (power - 0.835_937_5).max(0.0) / (18.851_563 - 18.6875 * power);
    light.powf(1.0 / 0.159_301_76) * 10_000.0 / 203.0
}

/// Hybrid log-gamma, in which white paper is 203 of 1,000 nits.
fn hlg_light(signal: f32) -> f32 {
    let scene = match signal {
        ..=0.5 => signal * signal / 3.0,
        _ => (((signal - 0.559_910_7) / 0.178_832_77).exp() + 0.284_668_92) / 12.0,
    };
    scene.powf(1.2) * 1000.0 / 203.0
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
    let paper = |ink: u8, black: u8| (u16::from(!ink) * u16::from(!black) / 255) as u8;
    let pixels: Vec<[u8; 3]> = match raster.channels {
        Channels::Rgb => return raster,
        Channels::Grey => raster.data.iter().map(|&grey| [grey; 3]).collect(),
        Channels::Cmyk => {
            let inks = raster.data.as_chunks().0.iter();
            inks.map(|&[c, m, y, k]| [paper(c, k), paper(m, k), paper(y, k)]).collect()
        }
    };
    Raster { size: raster.size, channels: Channels::Rgb, data: pixels.into_flattened() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn white_paper_has_the_signal_levels_that_broadcasters_publish() {
        assert!((pq_light(0.58) - 1.0).abs() < 0.01);
        assert!((hlg_light(0.75) - 1.0).abs() < 0.01);
    }
}
