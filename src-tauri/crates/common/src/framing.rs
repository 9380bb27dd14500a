//! The part of a picture that a player has chosen for a puzzle.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Invalid, ensure};

/// Its edges are ten-thousandths of the picture's width and height once that has been turned, so
/// it suits a copy of any size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(try_from = "Unchecked")]
#[ts(export)]
pub struct Framing {
    /// Quarter turns, clockwise.
    turns: u8,
    left: u16,
    top: u16,
    right: u16,
    bottom: u16,
}

const WHOLE: u16 = 10_000;

impl Framing {
    /// The edges are left, top, right and bottom.
    ///
    /// # Errors
    /// For a part that is empty or off the picture, or a whole turn.
    pub fn new(turns: u8, [left, top, right, bottom]: [u16; 4]) -> Result<Self, Invalid> {
        let is_part = left < right && top < bottom && right.max(bottom) <= WHOLE;
        ensure(turns < 4 && is_part, "a frame is off its picture")?;
        Ok(Self { turns, left, top, right, bottom })
    }

    pub fn turns(self) -> u8 {
        self.turns
    }

    /// Left, top, right and bottom, from 0 to 1.
    pub fn edges(self) -> [f64; 4] {
        [self.left, self.top, self.right, self.bottom]
            .map(|edge| f64::from(edge) / f64::from(WHOLE))
    }
}

#[derive(Deserialize)]
struct Unchecked {
    turns: u8,
    left: u16,
    top: u16,
    right: u16,
    bottom: u16,
}

impl TryFrom<Unchecked> for Framing {
    type Error = Invalid;

    fn try_from(Unchecked { turns, left, top, right, bottom }: Unchecked) -> Result<Self, Invalid> {
        Self::new(turns, [left, top, right, bottom])
    }
}
