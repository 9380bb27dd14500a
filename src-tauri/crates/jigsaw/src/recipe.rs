//! All that it takes to make a puzzle again, and how that is written as a game code.

use parlor_common::{BuiltIn, Date, GameCode, Picture, Seed};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub const CODE_LETTER: char = 'J';
/// The daily goes round the pictures of the first release, so that new ones change no date.
const DAILY_PICTURES: usize = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "jigsaw/")]
pub enum Size {
    #[default]
    Easy,
    Medium,
    Hard,
    #[serde(rename = "100")]
    About100,
    #[serde(rename = "250")]
    About250,
    #[serde(rename = "500")]
    About500,
    #[serde(rename = "1000")]
    About1000,
}

impl Size {
    /// Game codes hold a place in this list.
    pub const ALL: [Self; 7] = [
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::About100,
        Self::About250,
        Self::About500,
        Self::About1000,
    ];

    pub fn pieces(self) -> u32 {
        [16, 25, 36, 100, 250, 500, 1000][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recipe<P = Picture> {
    pub picture: P,
    pub size: Size,
    pub rotation: bool,
    pub seed: Seed,
}

impl Recipe<BuiltIn> {
    /// 36 pieces on weekdays, and about 100 at the weekend.
    pub fn daily(date: Date) -> Self {
        let day = date.day_number().unsigned_abs() as usize;
        // Five and twelve share no factor, so every picture comes up before any comes again.
        let name = BuiltIn::ALL[day * 5 % DAILY_PICTURES];
        let size = if matches!(day % 7, 6 | 0) { Size::About100 } else { Size::Hard };
        let seed = Seed::daily(CODE_LETTER, date);
        Self { picture: name, size, rotation: false, seed }
    }

    pub fn from_code(code: GameCode) -> Option<Self> {
        let variant = usize::from(code.variant());
        let name = *BuiltIn::ALL.get(variant >> 4)?;
        let size = *Size::ALL.get(variant >> 1 & 0b111)?;
        let rotation = variant & 1 == 1;
        Some(Self { picture: name, size, rotation, seed: code.seed() })
    }
}

impl Recipe {
    /// Six bits of picture, three of size and one of rotation. A photo has no code.
    pub fn code(&self) -> Option<GameCode> {
        let Picture::BuiltIn { name, .. } = self.picture else { return None };
        let picture = BuiltIn::ALL.iter().position(|&known| known == name)? as u16;
        let variant = picture << 4 | (self.size as u16) << 1 | u16::from(self.rotation);
        Some(GameCode::new(CODE_LETTER, variant, self.seed))
    }
}
