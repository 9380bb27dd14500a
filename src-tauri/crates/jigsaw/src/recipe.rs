//! All that it takes to make a puzzle again, and how that is written as a game code.

use parlor_common::{BuiltIn, Date, GameCode, Picture, Seed, Variant};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Grid, Size, Style};

pub const CODE_LETTER: char = 'J';
/// The daily goes round the pictures of the first release, so that new ones change no date.
const DAILY_PICTURES: usize = 12;
/// A short code holds a place in this list.
const SHORT_CODE_SIZES: [u32; 7] = [16, 25, 36, 100, 250, 500, 1000];

/// What is chosen before the picture. Each has its own best times.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export, export_to = "jigsaw/")]
pub struct Setup {
    pub size: Size,
    #[serde(default)]
    pub style: Style,
    pub rotation: bool,
}

impl Setup {
    /// With no more pieces than its cut can have.
    pub(crate) fn within_limit(self) -> Self {
        Self { size: self.size.min(Size::about(self.style.most_pieces())), ..self }
    }
}

/// The width and height are a photo's, once its framing has turned it, and are ignored for a
/// built-in picture.
#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[ts(export, export_to = "jigsaw/")]
pub struct Choice {
    pub picture: Picture,
    pub width: u32,
    pub height: u32,
}

impl Choice {
    /// `None` for a photo with no pixels.
    pub(crate) fn grid(&self, size: Size) -> Option<Grid> {
        match self.picture.built_in() {
            Some(name) => Some(Grid::of_aspect(name.aspect(), size.pieces())),
            None => Grid::new(self.width, self.height, size.pieces()).ok(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub picture: Picture,
    pub grid: Grid,
    pub setup: Setup,
    pub seed: Seed,
}

impl Recipe {
    /// `None` for a photo with no pixels.
    pub fn new(choice: Choice, setup: Setup, seed: Seed) -> Option<Self> {
        if let Some(name) = choice.picture.built_in() {
            return Some(Self::built_in(name, setup, seed));
        }
        Some(Self { grid: choice.grid(setup.size)?, picture: choice.picture, setup, seed })
    }

    fn built_in(name: BuiltIn, setup: Setup, seed: Seed) -> Self {
        let grid = Grid::of_aspect(name.aspect(), setup.size.pieces());
        Self { picture: Picture::BuiltIn { name, framing: None }, grid, setup, seed }
    }

    /// 36 pieces on weekdays, and about 100 at the weekend.
    pub fn daily(date: Date) -> Self {
        let day = date.day_number().unsigned_abs() as usize;
        // Five and twelve share no factor, so every picture comes up before any comes again.
        let name = BuiltIn::ALL[day * 5 % DAILY_PICTURES];
        let size = if matches!(day % 7, 6 | 0) { Size::about(100) } else { Size::HARD };
        Self::built_in(name, Setup { size, ..Setup::default() }, Seed::daily(CODE_LETTER, date))
    }

    pub fn from_code(code: GameCode) -> Option<Self> {
        let (picture, style, pieces, rotation) = match code.variant() {
            Variant::Short(bits) => {
                let bits = usize::from(bits);
                (bits >> 4, 0, *SHORT_CODE_SIZES.get(bits >> 1 & 0b111)?, bits & 1 == 1)
            }
            Variant::Long(bits) => {
                let (picture, style) = (bits as usize >> 18, bits as usize >> 15 & 0b111);
                (picture, style, bits >> 1 & 0x3FFF, bits & 1 == 1)
            }
        };
        let setup =
            Setup { size: Size::exactly(pieces)?, style: *Style::ALL.get(style)?, rotation };
        let name = *BuiltIn::ALL.get(picture)?;
        (setup == setup.within_limit()).then(|| Self::built_in(name, setup, code.seed()))
    }

    /// A short code has six bits of picture, three of size and one of rotation. A long one has seven
    /// of picture, three of cut, fourteen of count and one of rotation. A photo has no code.
    pub fn code(&self) -> Option<GameCode> {
        let Setup { size, style, rotation } = self.setup;
        let picture = place_in(&BuiltIn::ALL, &self.picture.built_in()?)?;
        let (style, rotation) = (place_in(&Style::ALL, &style)?, u32::from(rotation));
        Some(match place_in(&SHORT_CODE_SIZES, &size.pieces()) {
            Some(size) if style == 0 && picture < 64 => {
                GameCode::new(CODE_LETTER, (picture << 4 | size << 1 | rotation) as u16, self.seed)
            }
            _ => {
                let bits = picture << 18 | style << 15 | size.pieces() << 1 | rotation;
                GameCode::long(CODE_LETTER, bits, self.seed)
            }
        })
    }
}

fn place_in<T: PartialEq>(list: &[T], item: &T) -> Option<u32> {
    list.iter().position(|it| it == item).map(|place| place as u32)
}
