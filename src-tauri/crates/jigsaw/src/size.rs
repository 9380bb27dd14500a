//! How many pieces the player asks for.

use std::fmt;
use std::ops::RangeInclusive;

use parlor_common::Invalid;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The real count is the nearest that suits the picture's shape and the cut.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(try_from = "String", into = "String")]
#[ts(export, export_to = "jigsaw/")]
pub struct Size(#[ts(type = r#""easy" | "medium" | "hard" | `${number}`"#)] u16);

const NAMED: [(Size, &str); 3] =
    [(Size::EASY, "easy"), (Size::MEDIUM, "medium"), (Size::HARD, "hard")];

impl Size {
    pub const EASY: Self = Self(16);
    pub const MEDIUM: Self = Self(25);
    pub const HARD: Self = Self(36);
    const PIECES: RangeInclusive<u32> = 6..=10_000;

    /// The nearest size that there is.
    pub fn about(pieces: u32) -> Self {
        Self(pieces.clamp(*Self::PIECES.start(), *Self::PIECES.end()) as u16)
    }

    pub(crate) fn exactly(pieces: u32) -> Option<Self> {
        Self::PIECES.contains(&pieces).then(|| Self::about(pieces))
    }

    pub fn pieces(self) -> u32 {
        self.0.into()
    }
}

impl Default for Size {
    fn default() -> Self {
        Self::EASY
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match NAMED.iter().find(|(size, _)| size == self) {
            Some((_, name)) => f.write_str(name),
            None => self.0.fmt(f),
        }
    }
}

impl From<Size> for String {
    fn from(size: Size) -> Self {
        size.to_string()
    }
}

impl TryFrom<String> for Size {
    type Error = Invalid;

    fn try_from(text: String) -> Result<Self, Invalid> {
        let named = NAMED.iter().find(|(_, name)| *name == text).map(|&(size, _)| size);
        let size = named.or_else(|| Self::exactly(text.parse().ok()?));
        size.ok_or_else(|| Invalid(format!("{text:?} is no jigsaw's size")))
    }
}
