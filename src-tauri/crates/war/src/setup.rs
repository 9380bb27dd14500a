//! What is chosen before the deal and stays fixed for a game.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Side;

const QUICK_ROUNDS: u32 = 100;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "war/")]
pub enum Mode {
    #[default]
    Classic = 0,
    Speed = 1,
    Casino = 2,
}

impl Mode {
    pub const ALL: [Self; 3] = [Self::Classic, Self::Speed, Self::Casino];
}

/// Named for the computer's luck.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "war/")]
pub enum Difficulty {
    #[default]
    Fair = 0,
    /// The computer wins 60% of wars.
    Lucky = 1,
    /// The player wins 70% of wars.
    Unlucky = 2,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Fair, Self::Lucky, Self::Unlucky];

    /// The favoured side, and how often a war that it would lose is turned round. It wins half of
    /// them unaided, so 0.2 would make 60% and 0.4 would make 70%. The little extra makes up for
    /// the wars in which it holds no card that can win.
    pub(crate) fn favour(self) -> Option<(Side, f64)> {
        match self {
            Self::Fair => None,
            Self::Lucky => Some((Side::Computer, 0.205)),
            Self::Unlucky => Some((Side::Player, 0.406)),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export, export_to = "war/")]
pub struct Setup {
    pub mode: Mode,
    pub difficulty: Difficulty,
    /// Most cards after 100 rounds wins.
    pub quick: bool,
}

impl Setup {
    pub const DAILY: Self = Self { mode: Mode::Casino, difficulty: Difficulty::Fair, quick: true };

    pub fn all() -> impl Iterator<Item = Self> {
        Mode::ALL.into_iter().flat_map(|mode| {
            Difficulty::ALL.into_iter().flat_map(move |difficulty| {
                [false, true].map(|quick| Self { mode, difficulty, quick })
            })
        })
    }

    pub(crate) fn round_limit(self) -> Option<u32> {
        self.quick.then_some(QUICK_ROUNDS)
    }

    /// The rules as a game code holds them.
    pub(crate) fn variant(self) -> u16 {
        self.mode as u16 | (self.difficulty as u16) << 2 | u16::from(self.quick) << 4
    }

    pub(crate) fn from_variant(variant: u16) -> Option<Self> {
        Self::all().find(|rules| rules.variant() == variant)
    }
}
