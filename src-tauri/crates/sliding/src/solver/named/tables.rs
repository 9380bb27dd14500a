//! The pattern tables of each size of board, made ready at first use.

use std::sync::OnceLock;

use parlor_patterns::{Atlas, Direction, Member, PARTITIONS, Partition};

use crate::Shape;

/// Written by the build script. The system reads in only the pages that a search touches.
static BYTES: [&[u8]; 3] = [
    include_bytes!(concat!(env!("OUT_DIR"), "/tables-3.bin")),
    include_bytes!(concat!(env!("OUT_DIR"), "/tables-4.bin")),
    include_bytes!(concat!(env!("OUT_DIR"), "/tables-5.bin")),
];

pub const NO_MOVE: u8 = Direction::ALL.len() as u8;

/// The moves into a gap, without the one that takes back the last move.
pub struct Choices {
    /// Each move's way, and the cell that its tile leaves. Only the first `count` are real.
    pub moves: [(Direction, u8); 4],
    pub count: u8,
}

impl Choices {
    fn new(gap: usize, last: Option<Direction>, side: usize) -> Self {
        let mut choices = Self { moves: [(Direction::Up, 0); 4], count: 0 };
        for way in Direction::ALL.into_iter().filter(|way| Some(way.opposite()) != last) {
            if let Some(from) = way.opposite().from(gap, side) {
                choices.moves[usize::from(choices.count)] = (way, from as u8);
                choices.count += 1;
            }
        }
        choices
    }
}

pub struct Tables {
    pub partition: Partition,
    pub atlas: Atlas,
    /// By the tile's number, with room for any five bits.
    members: [[Member; 2]; 32],
    /// By the gap's cell, and then by the way of the last move, or by [`NO_MOVE`].
    pub choices: Vec<[Choices; 5]>,
}

impl Tables {
    /// The shape must be a named one.
    pub fn of(shape: Shape) -> &'static Self {
        static TABLES: [OnceLock<Tables>; 3] = [const { OnceLock::new() }; 3];
        let difficulty = shape.difficulty().unwrap_or_default();
        TABLES[difficulty].get_or_init(|| Self::new(difficulty))
    }

    /// A tile's part on the board, and on the board's mirror image.
    pub fn members(&self, tile: u8) -> [Member; 2] {
        self.members[usize::from(tile) % self.members.len()]
    }

    fn new(difficulty: usize) -> Self {
        let partition = PARTITIONS[difficulty];
        let side = partition.side;
        let mut members = [[Member::default(); 2]; 32];
        for (pattern, &homes) in (0..).zip(partition.patterns) {
            for (tile, &home) in (0..).zip(homes) {
                members[usize::from(home) + 1][0] = Member { pattern, tile };
                members[mirrored(home.into(), side) + 1][1] = Member { pattern, tile };
            }
        }
        let atlas = Atlas::new(partition, BYTES[difficulty]);
        let choices_at = |gap| {
            std::array::from_fn(|last| Choices::new(gap, Direction::ALL.get(last).copied(), side))
        };
        Self { partition, atlas, members, choices: (0..side * side).map(choices_at).collect() }
    }
}

/// The cell with row and column exchanged. The goal is its own mirror image, once the tiles are
/// renamed likewise, so a board and its mirror image are equally far from it.
pub fn mirrored(cell: usize, side: usize) -> usize {
    cell % side * side + cell / side
}
