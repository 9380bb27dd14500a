//! A board as the searches hold it: packed, with its place in every pattern table.

use parlor_patterns::{Direction, MOST_PATTERNS, Member, Place};

use super::tables::{Choices, NO_MOVE, Tables, mirrored};
use crate::{Board, Shape};

const CELL_BITS: u8 = 5;

/// A 1 in each cell's bits. Multiplying by it is quicker than shifting 128 bits.
const UNITS: [u128; 32] = {
    let mut units = [0; 32];
    let mut cell = 0;
    while cell < Shape::HARD.cells() {
        units[cell] = 1 << (cell * CELL_BITS as usize);
        cell += 1;
    }
    units
};

#[derive(Clone, Copy)]
pub struct Position<Note> {
    /// Each cell's number, with 0 for the gap.
    cells: u128,
    /// For the board, and for its mirror image.
    places: [[Place; MOST_PATTERNS]; 2],
    /// The sums of the places' distances.
    pub sums: [u8; 2],
    gap: u8,
    /// The way of the last move, or [`NO_MOVE`].
    last: u8,
    /// The moves made since the search began.
    pub depth: u8,
    /// The search's own.
    pub note: Note,
}

/// One move, looked up in the tables and not yet made.
#[derive(Clone, Copy, Default)]
pub struct Step {
    /// The index in its batch of the position that it starts from.
    pub parent: u8,
    pub way: Direction,
    /// The number of the tile that moves.
    pub tile: u8,
    /// The cell that the tile leaves.
    pub from: u8,
    /// Two lower bounds on the moves that are then left.
    pub sums: [u8; 2],
    pub places: [Place; 2],
}

/// Tells one board from all others.
#[derive(Clone, Copy)]
pub struct Key(u128);

impl Key {
    pub fn hash(self) -> u64 {
        const ODD: [u64; 2] = [0x9e37_79b9_7f4a_7c15, 0xbf58_476d_1ce4_e5b9];
        let folded = ((self.0 >> 64) as u64).wrapping_mul(ODD[0]) ^ self.0 as u64;
        let product = u128::from(folded) * u128::from(ODD[1]);
        (product >> 64) as u64 ^ product as u64
    }

    /// The key with a byte below it. Only the 25th cell is pushed out, which the others imply.
    pub fn with(self, byte: u8) -> u128 {
        self.0 << 8 | u128::from(byte)
    }
}

impl Step {
    /// No solution is shorter after this move. It is 0 only at the goal.
    pub fn bound(&self) -> u8 {
        self.sums[0].max(self.sums[1])
    }
}

impl<Note> Position<Note> {
    pub fn new(board: &Board, tables: &Tables, note: Note) -> Self {
        let side = tables.partition.side;
        let mut cells = 0;
        let mut cell_by_home = [[0; 24]; 2];
        for (cell, tile) in board.tiles() {
            cells |= u128::from(tile.number()) << (cell as u8 * CELL_BITS);
            cell_by_home[0][tile.home()] = cell as u8;
            cell_by_home[1][mirrored(tile.home(), side)] = mirrored(cell, side) as u8;
        }
        let mut places = [[Place::default(); MOST_PATTERNS]; 2];
        for (view, gap) in [board.gap(), mirrored(board.gap(), side)].into_iter().enumerate() {
            for (pattern, homes) in tables.partition.patterns.iter().enumerate() {
                let cell_of = |&home: &u8| cell_by_home[view][usize::from(home)];
                let cells: Vec<_> = homes.iter().map(cell_of).collect();
                places[view][pattern] = tables.atlas.place(pattern, &cells, gap);
            }
        }
        let sums = places.map(|view| view.iter().map(|place| place.distance()).sum());
        Self { cells, places, sums, gap: board.gap() as u8, last: NO_MOVE, depth: 0, note }
    }

    /// No solution is shorter. It is 0 only at the goal, and has the parity of every solution.
    pub fn bound(&self) -> u8 {
        self.sums[0].max(self.sums[1])
    }

    pub fn gap(&self) -> u8 {
        self.gap
    }

    pub fn choices<'a>(&self, tables: &'a Tables) -> &'a Choices {
        &tables.choices[usize::from(self.gap)][usize::from(self.last)]
    }

    pub fn place(&self, view: usize, member: Member) -> Place {
        self.places[view][usize::from(member.pattern)]
    }

    /// The number on a cell.
    pub fn tile_at(&self, cell: u8) -> u8 {
        (self.cells >> (cell * CELL_BITS)) as u8 % (1 << CELL_BITS)
    }

    #[inline(always)]
    pub fn key_after(&self, step: &Step) -> Key {
        let unit = |cell| UNITS[usize::from(cell) % UNITS.len()];
        Key(self.cells ^ (u128::from(step.tile) * (unit(step.from) | unit(self.gap))))
    }

    #[inline(always)]
    pub fn make(&mut self, step: &Step, tables: &Tables) {
        self.cells = self.key_after(step).0;
        for (view, member) in tables.members(step.tile).iter().enumerate() {
            self.places[view][usize::from(member.pattern)] = step.places[view];
        }
        (self.sums, self.gap, self.last) = (step.sums, step.from, step.way as u8);
        self.depth += 1;
    }
}
