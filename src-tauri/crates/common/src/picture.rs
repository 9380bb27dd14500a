//! How a game names the picture that it uses.

use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Framing, Invalid, ensure};

/// The gallery.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export)]
pub enum BuiltIn {
    Harbour,
    Reef,
    FlowerMarket,
    StainedGlass,
    Balloons,
    Quilt,
    AutumnWood,
    Lanterns,
    Bookshelves,
    KoiPond,
    WinterVillage,
    Jungle,
    Cranes,
    Lighthouse,
    Clockwork,
    OldMap,
    Herbarium,
    Canyon,
    Octopus,
    CanalTown,
    Whale,
    Rooster,
    Farm,
    Rocket,
}

impl BuiltIn {
    /// Game codes hold a place in this list, so new pictures go at its end.
    pub const ALL: [Self; 24] = [
        Self::Harbour,
        Self::Reef,
        Self::FlowerMarket,
        Self::StainedGlass,
        Self::Balloons,
        Self::Quilt,
        Self::AutumnWood,
        Self::Lanterns,
        Self::Bookshelves,
        Self::KoiPond,
        Self::WinterVillage,
        Self::Jungle,
        Self::Cranes,
        Self::Lighthouse,
        Self::Clockwork,
        Self::OldMap,
        Self::Herbarium,
        Self::Canyon,
        Self::Octopus,
        Self::CanalTown,
        Self::Whale,
        Self::Rooster,
        Self::Farm,
        Self::Rocket,
    ];

    /// Its width over its height. A game code's cut depends on this, so it never changes.
    pub fn aspect(self) -> f64 {
        match self {
            Self::Cranes | Self::Herbarium | Self::Whale => 3.0 / 4.0,
            Self::Clockwork | Self::Octopus | Self::Rooster | Self::Rocket => 1.0,
            Self::Lighthouse | Self::Canyon => 2.0,
            _ => 4.0 / 3.0,
        }
    }
}

/// Names a photo in the library. It is made of digits, small letters and dashes, so it is safe in
/// a file name and in a URL.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(try_from = "String")]
#[ts(export)]
pub struct PhotoId(String);

impl TryFrom<String> for PhotoId {
    type Error = Invalid;

    fn try_from(id: String) -> Result<Self, Invalid> {
        let plain = id.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'z' | b'-'));
        ensure(plain && (1..=64).contains(&id.len()), "a photo's id is malformed")?;
        Ok(Self(id))
    }
}

impl PhotoId {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for PhotoId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(export)]
pub enum Picture {
    BuiltIn {
        name: BuiltIn,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        framing: Option<Framing>,
    },
    Photo {
        id: PhotoId,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        framing: Option<Framing>,
    },
}

impl Picture {
    /// `None` shows as much of the picture's middle as fits the puzzle.
    pub fn framing(&self) -> Option<Framing> {
        let (Self::BuiltIn { framing, .. } | Self::Photo { framing, .. }) = self;
        *framing
    }

    pub fn with_framing(mut self, new: Option<Framing>) -> Self {
        let (Self::BuiltIn { framing, .. } | Self::Photo { framing, .. }) = &mut self;
        *framing = new;
        self
    }

    pub fn built_in(&self) -> Option<BuiltIn> {
        match *self {
            Self::BuiltIn { name, .. } => Some(name),
            Self::Photo { .. } => None,
        }
    }

    pub fn into_photo(self) -> Option<PhotoId> {
        self.photo().cloned()
    }

    pub fn photo(&self) -> Option<&PhotoId> {
        match self {
            Self::Photo { id, .. } => Some(id),
            Self::BuiltIn { .. } => None,
        }
    }
}
