//! Where the tiles stand. A [`Board`] can always be solved.

use std::fmt;

use parlor_common::Rng;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{BoardError, Direction, Shape};

const GAP: u8 = 0;

/// A tile, known by the number on it. A move is named by the tile that slides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(try_from = "u8")]
#[ts(export, export_to = "sliding/")]
pub struct Tile(u8);

impl Tile {
    /// `None` unless some board has a tile with this number.
    pub fn new(number: u8) -> Option<Self> {
        (1..Shape::MOST_CELLS).contains(&usize::from(number)).then_some(Self(number))
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    /// The cell where the tile belongs.
    pub const fn home(self) -> usize {
        self.0 as usize - 1
    }
}

impl TryFrom<u8> for Tile {
    type Error = String;

    fn try_from(number: u8) -> Result<Self, String> {
        Self::new(number).ok_or_else(|| format!("there is no tile {number}"))
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

/// A solvable position, whose goal is `1 2 … 0`. It is saved, parsed and printed in the
/// [notation](crate::notation).
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Board {
    shape: Shape,
    gap: u8,
    numbers: [u8; Shape::MOST_CELLS],
}

impl Board {
    /// Takes the numbers by rows, with 0 for the gap.
    ///
    /// # Errors
    /// When they are not each of the shape's numbers once, or no moves lead from them to the goal.
    pub fn new(shape: Shape, numbers: &[u8]) -> Result<Self, BoardError> {
        if numbers.len() != shape.cells() {
            return Err(BoardError::WrongCount(numbers.len()));
        }
        let mut board = Self { shape, gap: 0, numbers: [GAP; Shape::MOST_CELLS] };
        for (cell, &number) in numbers.iter().enumerate() {
            if usize::from(number) >= shape.cells() {
                return Err(BoardError::NoSuchTile { shape, number });
            }
            if numbers[..cell].contains(&number) {
                return Err(BoardError::Repeated(number));
            }
            if number == GAP {
                board.gap = cell as u8;
            }
            board.numbers[cell] = number;
        }
        board.is_solvable().then_some(board).ok_or(BoardError::Unsolvable)
    }

    pub fn solved(shape: Shape) -> Self {
        let gap = shape.cells() - 1;
        let numbers = std::array::from_fn(|cell| if cell < gap { cell as u8 + 1 } else { GAP });
        Self { shape, gap: gap as u8, numbers }
    }

    /// Every board but the goal is equally likely. Game codes rely on every step of this.
    pub fn random(shape: Shape, rng: &mut Rng) -> Self {
        let mut numbers = Self::solved(shape).numbers().to_vec();
        loop {
            rng.shuffle(&mut numbers);
            if let Some(board) = Self::new(shape, &numbers).ok().filter(|it| !it.is_solved()) {
                return board;
            }
        }
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The numbers by rows, with 0 for the gap.
    pub fn numbers(&self) -> &[u8] {
        &self.numbers[..self.shape.cells()]
    }

    /// The empty cell.
    pub fn gap(&self) -> usize {
        self.gap.into()
    }

    /// `None` for the gap, and for a cell that is off the board.
    pub fn tile_at(&self, cell: usize) -> Option<Tile> {
        self.numbers().get(cell).copied().and_then(Tile::new)
    }

    /// `None` for a tile that only larger boards have.
    pub fn cell_of(&self, tile: Tile) -> Option<usize> {
        self.numbers().iter().position(|&number| number == tile.0)
    }

    /// Each cell that holds a tile, with that tile.
    pub fn tiles(&self) -> impl Iterator<Item = (usize, Tile)> + use<> {
        let board = *self;
        (0..board.shape.cells()).filter_map(move |cell| Some((cell, board.tile_at(cell)?)))
    }

    /// The tiles next to the gap: above, left, right, below. Game codes rely on this order.
    pub fn movable(&self) -> impl Iterator<Item = Tile> + use<> {
        let board = *self;
        board.shape.neighbours(board.gap()).filter_map(move |cell| board.tile_at(cell))
    }

    /// The tile that would travel this way into the gap.
    pub fn tile_going(&self, way: Direction) -> Option<Tile> {
        self.tile_at(self.shape.beside(self.gap(), way.opposite())?)
    }

    /// The way that a tile would travel into the gap. `None` unless it is next to it.
    pub fn way_of(&self, tile: Tile) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&way| self.tile_going(way) == Some(tile))
    }

    /// The tiles from the gap out to a cell, or none if that is in neither its row nor its column.
    pub fn line_to(&self, last: usize) -> Vec<Tile> {
        let line = |way| {
            let cells = std::iter::successors(Some(self.gap()), |&it| self.shape.beside(it, way));
            let cells = Vec::from_iter(cells.skip(1));
            let length = cells.iter().position(|&cell| cell == last)?;
            cells[..=length].iter().map(|&cell| self.tile_at(cell)).collect()
        };
        Direction::ALL.into_iter().find_map(line).unwrap_or_default()
    }

    /// Slides the tile into the gap if it is next to it, and returns whether it was.
    pub fn slide(&mut self, tile: Tile) -> bool {
        let gap = self.gap();
        let Some(cell) = self.shape.neighbours(gap).find(|&it| self.numbers[it] == tile.0) else {
            return false;
        };
        self.numbers.swap(cell, gap);
        self.gap = cell as u8;
        true
    }

    /// The board after these moves, or `None` if one of them cannot be made.
    pub fn after(mut self, moves: &[Tile]) -> Option<Self> {
        moves.iter().all(|&tile| self.slide(tile)).then_some(self)
    }

    pub fn is_solved(&self) -> bool {
        self.tiles().all(|(cell, tile)| cell == tile.home())
    }

    /// The sum of every tile's steps from its home. No solution is shorter.
    pub fn manhattan(&self) -> u32 {
        self.tiles().map(|(cell, tile)| self.shape.steps(cell, tile.home()) as u32).sum()
    }

    pub fn tiles_in_place(&self) -> u32 {
        self.tiles().filter(|&(cell, tile)| cell == tile.home()).count() as u32
    }

    /// A move swaps two cells and takes the gap one step, so the two parities stay equal.
    fn is_solvable(&self) -> bool {
        let last = self.shape.cells() - 1;
        let homes: Vec<_> =
            (0..=last).map(|cell| self.tile_at(cell).map_or(last, Tile::home)).collect();
        let inversions: usize = (0..=last)
            .map(|cell| homes[..cell].iter().filter(|&&home| home > homes[cell]).count())
            .sum();
        inversions % 2 == self.shape.steps(self.gap(), last) % 2
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Board({self})")
    }
}
