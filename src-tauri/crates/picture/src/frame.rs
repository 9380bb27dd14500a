//! Which part of a picture is kept, and at what size.

use std::fmt;

use crate::Window;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, ts_rs::TS)]
#[ts(export, export_to = "photos/")]
pub struct Size {
    pub width: u32,
    pub height: u32,
}

impl Size {
    pub fn new(width: u32, height: u32) -> Self {
        Self { width, height }
    }

    pub fn pixels(self) -> u64 {
        u64::from(self.width) * u64::from(self.height)
    }

    pub fn short_side(self) -> u32 {
        self.width.min(self.height)
    }

    pub fn long_side(self) -> u32 {
        self.width.max(self.height)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.width, self.height)
    }
}

/// A crop, which is taken before the picture is turned.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub source: Size,
    /// The crop's top left corner in the source.
    pub corner: (u32, u32),
    pub crop: Size,
    pub result: Size,
}

impl Frame {
    /// It treats both axes alike, so that it is the same whichever way up the picture is.
    pub fn centred(source: Size, max_aspect: u32, max_side: u32) -> Self {
        let longest = source.short_side().saturating_mul(max_aspect);
        let crop = Size::new(source.width.min(longest), source.height.min(longest));
        let corner = ((source.width - crop.width) / 2, (source.height - crop.height) / 2);
        Self { source, corner, crop, result: scaled(crop, max_aspect, max_side) }
    }

    pub fn through(source: Size, window: Window, max_side: u32) -> Self {
        let Window { left, top, right, bottom, .. } = window.unturned();
        let span = |from: f64, to: f64, side: u32| {
            let [from, to] = [from, to].map(|share| (share * f64::from(side)).round() as u32);
            let start = from.min(side - 1);
            (start, to.clamp(start + 1, side) - start)
        };
        let (left, width) = span(left, right, source.width);
        let (top, height) = span(top, bottom, source.height);
        let crop = Size::new(width, height);
        Self { source, corner: (left, top), crop, result: scaled(crop, u32::MAX, max_side) }
    }
}

/// Never enlarges, and never lets rounding take the shape past `max_aspect`.
fn scaled(crop: Size, max_aspect: u32, max_side: u32) -> Size {
    let long = u64::from(crop.long_side());
    let wanted = long.min(max_side.max(1).into());
    let scale = |side: u32| {
        let nearest = (u64::from(side) * wanted + long / 2) / long;
        nearest.max(wanted.div_ceil(max_aspect.into())) as u32
    };
    Size::new(scale(crop.width), scale(crop.height))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn the_result_is_bounded_and_never_stretched_or_enlarged(
            width in 64u32..40_000,
            height in 64u32..40_000,
            aspect in prop_oneof![Just(1u32), Just(3)],
            max_side in 64u32..5000,
        ) {
            let Frame { source, crop, result, .. } = Frame::centred(Size::new(width, height), aspect, max_side);
            prop_assert_eq!(crop.short_side(), source.short_side());
            prop_assert_eq!(result.long_side(), crop.long_side().min(max_side));
            prop_assert!(result.long_side() <= result.short_side() * aspect);
            let scale = f64::from(result.long_side()) / f64::from(crop.long_side());
            prop_assert!((f64::from(result.width) - f64::from(crop.width) * scale).abs() < 1.0);
            prop_assert!((f64::from(result.height) - f64::from(crop.height) * scale).abs() < 1.0);
        }
    }
}
