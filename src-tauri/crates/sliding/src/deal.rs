//! A shuffle, and the code that names it.

use std::ops::RangeInclusive;

use parlor_common::{Date, GameCode, Millis, Rng, Seed};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Board, Shape, Tile};

pub(crate) const CODE_LETTER: char = 'S';
pub const SHUFFLE_MOVES: usize = 100;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "sliding/")]
pub enum Mode {
    /// Shuffled by a walk from the goal.
    #[default]
    Classic,
    TimeAttack,
    /// Any board is as likely as any other. Only the named shapes have the other modes.
    Random,
}

/// What is being played. Each level has its own records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export, export_to = "sliding/")]
pub struct Level {
    pub shape: Shape,
    pub mode: Mode,
}

impl Default for Level {
    fn default() -> Self {
        Self { shape: Shape::MEDIUM, mode: Mode::Classic }
    }
}

impl Level {
    /// Game codes hold a place in this list, so new levels go at its end.
    pub fn all() -> impl Iterator<Item = Self> {
        let named = |mode| Shape::NAMED.map(|shape| Self { shape, mode });
        let random = Shape::all().map(|shape| Self { shape, mode: Mode::Random });
        [Mode::Classic, Mode::TimeAttack].into_iter().flat_map(named).chain(random)
    }

    /// The level in this mode, if the shape has it.
    pub fn nearest(shape: Shape, mode: Mode) -> Self {
        Self { shape, mode: if shape.difficulty().is_some() { mode } else { Mode::Random } }
    }

    pub fn time_limit(self) -> Option<Millis> {
        let seconds = if self.shape == Shape::HARD { 90 } else { 60 };
        (self.mode == Mode::TimeAttack).then_some(Millis(seconds * 1000))
    }

    /// The Manhattan distances that a walk may end at: never near the goal and, against the clock,
    /// never far from it. `None` for a level that is not shuffled by a walk.
    fn fair_distances(self) -> Option<RangeInclusive<u32>> {
        let difficulty = self.shape.difficulty()?;
        match self.mode {
            Mode::Classic => Some([12, 28, 40][difficulty]..=u32::MAX),
            Mode::TimeAttack => Some([8, 16, 20][difficulty]..=[12, 20, 24][difficulty]),
            Mode::Random => None,
        }
    }
}

/// Names one shuffled board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    pub level: Level,
    pub seed: Seed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shuffle {
    /// The moves that lead from the goal to the board. A random board has none.
    pub walk: Vec<Tile>,
    pub board: Board,
}

impl Deal {
    pub fn daily(date: Date) -> Self {
        let level = Level { shape: Shape::MEDIUM, mode: Mode::Classic };
        Self { level, seed: Seed::daily(CODE_LETTER, date) }
    }

    pub fn from_code(code: GameCode) -> Option<Self> {
        Some(Self { level: Level::all().nth(code.variant().short()?.into())?, seed: code.seed() })
    }

    pub fn code(self) -> GameCode {
        let variant = Level::all().take_while(|&level| level != self.level).count();
        GameCode::new(CODE_LETTER, variant as u16, self.seed)
    }

    /// Game codes rely on every step of this.
    pub fn shuffle(self) -> Shuffle {
        let mut rng = self.seed.rng();
        let Some(fair) = self.level.fair_distances() else {
            return Shuffle { walk: Vec::new(), board: Board::random(self.level.shape, &mut rng) };
        };
        loop {
            let shuffle = random_walk(self.level, &mut rng);
            if fair.contains(&shuffle.board.manhattan()) {
                return shuffle;
            }
        }
    }
}

fn random_walk(level: Level, rng: &mut Rng) -> Shuffle {
    let may_turn_back = level.mode == Mode::TimeAttack;
    let mut board = Board::solved(level.shape);
    let mut walk = Vec::with_capacity(SHUFFLE_MOVES);
    for _ in 0..SHUFFLE_MOVES {
        let choices: Vec<_> =
            board.movable().filter(|tile| may_turn_back || walk.last() != Some(tile)).collect();
        walk.extend(rng.pick(&choices).filter(|&&tile| board.slide(tile)));
    }
    Shuffle { walk, board }
}
