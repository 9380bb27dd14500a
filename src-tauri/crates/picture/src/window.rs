//! The part of a stored copy that a player has framed.

use image::metadata::Orientation;

/// Its edges are shares of the picture's width and height, once that has been turned.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Window {
    /// Quarter turns, clockwise.
    pub turns: u8,
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

impl Window {
    pub(crate) fn orientation(self) -> Orientation {
        use Orientation::{NoTransforms, Rotate90, Rotate180, Rotate270};
        [NoTransforms, Rotate90, Rotate180, Rotate270][usize::from(self.turns % 4)]
    }

    /// The same part, of the picture as it is stored.
    pub(crate) fn unturned(self) -> Self {
        let Self { turns, left, top, right, bottom } = self;
        match turns % 4 {
            0 => self,
            turns => Self {
                turns: turns - 1,
                left: top,
                top: 1.0 - right,
                right: bottom,
                bottom: 1.0 - left,
            }
            .unturned(),
        }
    }
}
