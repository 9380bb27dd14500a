//! The numbers of ITU-T H.273, with which HEIC, AVIF and newer PNGs describe their colours.

use moxcms::{
    CicpColorPrimaries, CicpProfile, ColorProfile, MatrixCoefficients, ToneReprCurve,
    TransferCharacteristics, curve_from_gamma,
};

use super::with_curve;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CodePoints {
    pub primaries: u8,
    pub transfer: u8,
}

impl CodePoints {
    /// From signal to light, where eight bits of the signal would be too few. White paper is 1.
    fn light(self) -> Option<fn(f32) -> f32> {
        match TransferCharacteristics::try_from(self.transfer).ok()? {
            TransferCharacteristics::Smpte2084 => Some(pq_light),
            TransferCharacteristics::Hlg => Some(hlg_light),
            TransferCharacteristics::Linear => Some(|signal| signal),
            _ => None,
        }
    }

    /// Packs 16-bit samples of high dynamic range into bytes, which [`Self::profile`] unpacks.
    /// `None` for an ordinary picture.
    pub fn packer(self) -> Option<impl Fn(u16) -> u8> {
        let light = self.light()?;
        let bytes: Vec<u8> = (0..4096u16).map(|at| pack(light(f32::from(at) / 4095.0))).collect();
        Some(move |sample: u16| bytes[usize::from(sample >> 4)])
    }

    /// The profile of a picture with these samples.
    pub fn profile(self, samples: &[u8]) -> ColorProfile {
        let mut profile = ColorProfile::new_srgb();
        if let Ok(color_primaries) = CicpColorPrimaries::try_from(self.primaries) {
            profile.update_rgb_colorimetry_from_cicp(CicpProfile {
                color_primaries,
                transfer_characteristics: TransferCharacteristics::Srgb,
                matrix_coefficients: MatrixCoefficients::Identity,
                full_range: true,
            });
        }
        if self.light().is_some() {
            let peak = unpack(samples.iter().copied().max().unwrap_or(0));
            let level = |byte| (tone_mapped(unpack(byte), peak) * 65535.0).round() as u16;
            return with_curve(profile, ToneReprCurve::Lut((0..=255).map(level).collect()));
        }
        match TransferCharacteristics::try_from(self.transfer) {
            Ok(TransferCharacteristics::Bt470Bg) => with_curve(profile, curve_from_gamma(2.8)),
            // Viewers show every other transfer function of a still as sRGB's.
            _ => profile,
        }
    }
}

/// Three quarters of a byte's levels go to what is darker than paper.
fn pack(light: f32) -> u8 {
    ((light / (1.0 + light)).powf(1.0 / 2.2) * 255.0).round() as u8
}

fn unpack(byte: u8) -> f32 {
    let share = (f32::from(byte) / 255.0).powf(2.2).min(0.99);
    share / (1.0 - share)
}

/// Light below the knee is kept, and highlights roll off so that `peak` is white. A picture with
/// nothing brighter than paper, as most screenshots are, is left as it is.
fn tone_mapped(light: f32, peak: f32) -> f32 {
    const KNEE: f32 = 0.6;
    let [over, most] = [light, peak.max(1.0)].map(|light| (light - KNEE) / (1.0 - KNEE));
    if over <= 0.0 {
        return light;
    }
    (KNEE + (1.0 - KNEE) * over * (1.0 + over / (most * most)) / (1.0 + over)).min(1.0)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn white_paper_has_the_signal_levels_that_broadcasters_publish() {
        assert!((pq_light(0.58) - 1.0).abs() < 0.01);
        assert!((hlg_light(0.75) - 1.0).abs() < 0.01);
    }

    #[test]
    fn the_brightest_light_is_white_and_middle_grey_stays() {
        for peak in [1.0, 2.0, 49.0] {
            assert!((tone_mapped(peak, peak) - 1.0).abs() < 1e-4);
            assert!(tone_mapped(peak * 0.8, peak) < 1.0);
            assert_eq!(tone_mapped(0.18, peak), 0.18);
        }
    }
}
