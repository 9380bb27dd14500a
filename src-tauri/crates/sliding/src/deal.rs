//! A shuffle, and the code that names it.

use parlor_common::{Date, GameCode, Millis, Rng, Seed};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Board, Size, Tile};

pub(crate) const CODE_LETTER: char = 'S';
pub const SHUFFLE_MOVES: usize = 100;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "sliding/")]
pub enum Mode {
    #[default]
    Classic,
    TimeAttack,
}

/// What is being played. Each level has its own records.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export, export_to = "sliding/")]
pub struct Level {
    pub size: Size,
    pub mode: Mode,
}

impl Level {
    /// Game codes hold a place in this list, so new levels go at its end.
    pub const ALL: [Self; 6] = [
        Self { size: Size::Easy, mode: Mode::Classic },
        Self { size: Size::Medium, mode: Mode::Classic },
        Self { size: Size::Hard, mode: Mode::Classic },
        Self { size: Size::Easy, mode: Mode::TimeAttack },
        Self { size: Size::Medium, mode: Mode::TimeAttack },
        Self { size: Size::Hard, mode: Mode::TimeAttack },
    ];

    pub fn time_limit(self) -> Option<Millis> {
        match (self.mode, self.size) {
            (Mode::Classic, _) => None,
            (Mode::TimeAttack, Size::Easy | Size::Medium) => Some(Millis(60_000)),
            (Mode::TimeAttack, Size::Hard) => Some(Millis(90_000)),
        }
    }

    /// Whether a shuffle may end on this board: never near the goal and, against the clock, never
    /// far from it.
    fn may_start_at(self, board: &Board) -> bool {
        let distances = match (self.mode, self.size) {
            (Mode::Classic, Size::Easy) => 12..=u32::MAX,
            (Mode::Classic, Size::Medium) => 28..=u32::MAX,
            (Mode::Classic, Size::Hard) => 40..=u32::MAX,
            (Mode::TimeAttack, Size::Easy) => 8..=12,
            (Mode::TimeAttack, Size::Medium) => 16..=20,
            (Mode::TimeAttack, Size::Hard) => 20..=24,
        };
        board.size() == self.size && distances.contains(&board.manhattan())
    }
}

/// Names one shuffled board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    pub level: Level,
    pub seed: Seed,
}

/// The moves that lead from the goal to a shuffled board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shuffle {
    pub walk: Vec<Tile>,
    pub board: Board,
}

impl Deal {
    pub fn daily(date: Date) -> Self {
        let level = Level { size: Size::Medium, mode: Mode::Classic };
        Self { level, seed: Seed::daily(CODE_LETTER, date) }
    }

    pub fn from_code(code: GameCode) -> Option<Self> {
        Some(Self { level: *Level::ALL.get(usize::from(code.variant()))?, seed: code.seed() })
    }

    pub fn code(self) -> GameCode {
        let variant = Level::ALL.iter().take_while(|&&level| level != self.level).count();
        GameCode::new(CODE_LETTER, variant as u16, self.seed)
    }

    /// Walks until a walk ends at a fair distance. Game codes rely on every step of this.
    pub fn shuffle(self) -> Shuffle {
        let mut rng = self.seed.rng();
        loop {
            let shuffle = random_walk(self.level, &mut rng);
            if self.level.may_start_at(&shuffle.board) {
                return shuffle;
            }
        }
    }
}

fn random_walk(level: Level, rng: &mut Rng) -> Shuffle {
    let may_turn_back = level.mode == Mode::TimeAttack;
    let mut board = Board::solved(level.size);
    let mut walk = Vec::with_capacity(SHUFFLE_MOVES);
    for _ in 0..SHUFFLE_MOVES {
        let choices: Vec<_> =
            board.movable().filter(|tile| may_turn_back || walk.last() != Some(tile)).collect();
        walk.extend(rng.pick(&choices).filter(|&&tile| board.slide(tile)));
    }
    Shuffle { walk, board }
}
