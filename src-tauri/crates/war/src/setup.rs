//! What is chosen before the deal and stays fixed for a game.

use serde::{Deserialize, Deserializer, Serialize};
use ts_rs::TS;

use crate::card::DECK_SIZE;
use crate::tactics::TRICKS;
use crate::{Level, Side};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "war/")]
pub enum Mode {
    #[default]
    Classic = 0,
    Speed = 1,
    Casino = 2,
    Tactics = 3,
}

impl Mode {
    pub const ALL: [Self; 4] = [Self::Classic, Self::Speed, Self::Casino, Self::Tactics];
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
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "war/")]
pub enum Length {
    #[default]
    Full = 0,
    /// Most cards after 100 rounds wins.
    Quick = 1,
    /// Most cards after 20 rounds wins.
    Short = 2,
}

impl Length {
    pub const ALL: [Self; 3] = [Self::Full, Self::Quick, Self::Short];

    /// Format 1 said only whether a game was quick.
    fn or_quick<'de, D: Deserializer<'de>>(saved: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged)]
        enum Either {
            Length(Length),
            Quick(bool),
        }
        Ok(match Either::deserialize(saved)? {
            Either::Length(length) => length,
            Either::Quick(true) => Self::Quick,
            Either::Quick(false) => Self::Full,
        })
    }
}

/// How many more than half the deck one of two players is dealt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "war/")]
pub enum HeadStart {
    #[default]
    None = 0,
    Small = 1,
    Medium = 2,
    Large = 3,
}

impl HeadStart {
    pub const ALL: [Self; 4] = [Self::None, Self::Small, Self::Medium, Self::Large];

    /// The size of the larger pile.
    pub fn cards(self) -> usize {
        DECK_SIZE / 2 + [0, 2, 6, 10][self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "war/")]
pub struct Setup {
    pub mode: Mode,
    pub difficulty: Difficulty,
    #[serde(alias = "quick", deserialize_with = "Length::or_quick")]
    #[ts(as = "Length")]
    pub length: Length,
    /// In Tactics.
    #[serde(default)]
    pub level: Level,
    /// In Classic War, a second person can take the computer's side.
    #[serde(default)]
    pub two_players: bool,
    #[serde(default)]
    pub head_start: HeadStart,
    /// The side that has the head start, or that leads first in Tactics.
    #[serde(default)]
    pub first: Side,
}

impl Setup {
    pub const CLASSIC: Self = Self {
        mode: Mode::Classic,
        difficulty: Difficulty::Fair,
        length: Length::Full,
        level: Level::Easy,
        two_players: false,
        head_start: HeadStart::None,
        first: Side::Player,
    };
    pub const DAILY: Self = Self { mode: Mode::Casino, length: Length::Quick, ..Self::CLASSIC };

    /// Every set of rules that a game can be played under.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..1 << 10).filter_map(Self::from_variant)
    }

    /// Leaves out the choices that do not apply, which the options remember for another game.
    pub(crate) fn in_force(self) -> Self {
        let Self { mode, difficulty, length, level, two_players, head_start, first } = self;
        match mode {
            Mode::Tactics => Self { mode, level, first, ..Self::CLASSIC },
            Mode::Classic if two_players => {
                let first = if head_start == HeadStart::None { Side::Player } else { first };
                Self { length, two_players, head_start, first, ..Self::CLASSIC }
            }
            _ => Self { mode, difficulty, length, ..Self::CLASSIC },
        }
    }

    pub(crate) fn round_limit(self) -> Option<u32> {
        match self.length {
            _ if self.mode == Mode::Tactics => Some(TRICKS as u32),
            Length::Full => None,
            Length::Quick => Some(100),
            Length::Short => Some(20),
        }
    }

    /// How many cards [`Side::Player`] is dealt.
    pub(crate) fn player_cards(self) -> usize {
        match self.first {
            Side::Player => self.head_start.cards(),
            Side::Computer => DECK_SIZE - self.head_start.cards(),
        }
    }

    /// The rules as a game code holds them. No game has both a difficulty and a level.
    pub(crate) fn variant(self) -> u16 {
        self.mode as u16
            | (self.difficulty as u16 | self.level as u16) << 2
            | (self.length as u16) << 4
            | u16::from(self.two_players) << 6
            | (self.head_start as u16) << 7
            | (self.first as u16) << 9
    }

    pub(crate) fn from_variant(variant: u16) -> Option<Self> {
        let two_bits = |from: u16| usize::from(variant >> from & 3);
        let rules = Self {
            mode: Mode::ALL[two_bits(0)],
            difficulty: *Difficulty::ALL.get(two_bits(2))?,
            level: *Level::ALL.get(two_bits(2))?,
            length: *Length::ALL.get(two_bits(4))?,
            two_players: variant >> 6 & 1 == 1,
            head_start: HeadStart::ALL[two_bits(7)],
            first: *Side::BOTH.get(two_bits(9))?,
        };
        Some(rules.in_force()).filter(|rules| rules.variant() == variant)
    }
}
