//! A board's width and height, and the ways across it.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::BoardError;

/// The way that a tile travels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "sliding/")]
pub enum Direction {
    Up,
    Left,
    Right,
    Down,
}

impl Direction {
    /// In the order of the cells that they lead to.
    pub const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Right, Self::Down];

    pub const fn opposite(self) -> Self {
        Self::ALL[3 - self as usize]
    }
}

/// Each side is from 2 to 10 cells, and they are not both 2. Cells are counted by rows from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(try_from = "Unchecked")]
#[ts(export, export_to = "sliding/")]
pub struct Shape {
    width: u8,
    height: u8,
}

impl Shape {
    pub const EASY: Self = Self { width: 3, height: 3 };
    pub const MEDIUM: Self = Self { width: 4, height: 4 };
    pub const HARD: Self = Self { width: 5, height: 5 };
    /// The three that have names, walked shuffles and Time Attack.
    pub const NAMED: [Self; 3] = [Self::EASY, Self::MEDIUM, Self::HARD];

    pub const SIDES: RangeInclusive<usize> = 2..=10;
    pub const MOST_CELLS: usize = 100;

    /// # Errors
    /// When no board has this shape.
    pub fn new(width: usize, height: usize) -> Result<Self, BoardError> {
        let fits = Self::SIDES.contains(&width) && Self::SIDES.contains(&height);
        (fits && (width, height) != (2, 2))
            .then_some(Self { width: width as u8, height: height as u8 })
            .ok_or(BoardError::NoSuchShape { width, height })
    }

    pub fn all() -> impl Iterator<Item = Self> {
        let of_width = |width| Self::SIDES.flat_map(move |height| Self::new(width, height));
        Self::SIDES.flat_map(of_width)
    }

    pub const fn width(self) -> usize {
        self.width as usize
    }

    pub const fn height(self) -> usize {
        self.height as usize
    }

    pub const fn cells(self) -> usize {
        self.width() * self.height()
    }

    /// Its place in [`Self::NAMED`].
    pub fn difficulty(self) -> Option<usize> {
        Self::NAMED.iter().position(|&named| named == self)
    }

    /// On a larger board the solver's best is too far from the shortest way to measure a player by.
    pub const fn has_par(self) -> bool {
        self.cells() <= 49
    }

    pub const fn row_and_column(self, cell: usize) -> (usize, usize) {
        (cell / self.width(), cell % self.width())
    }

    /// The steps between two cells, along rows and columns.
    pub const fn steps(self, from: usize, to: usize) -> usize {
        let (from, to) = (self.row_and_column(from), self.row_and_column(to));
        from.0.abs_diff(to.0) + from.1.abs_diff(to.1)
    }

    /// The next cell this way, or `None` at the edge.
    pub fn beside(self, cell: usize, way: Direction) -> Option<usize> {
        let (row, column) = self.row_and_column(cell);
        match way {
            Direction::Up => cell.checked_sub(self.width()),
            Direction::Left => (column > 0).then(|| cell - 1),
            Direction::Right => (column + 1 < self.width()).then_some(cell + 1),
            Direction::Down => (row + 1 < self.height()).then_some(cell + self.width()),
        }
    }

    /// In rising order.
    pub fn neighbours(self, cell: usize) -> impl Iterator<Item = usize> {
        Direction::ALL.into_iter().filter_map(move |way| self.beside(cell, way))
    }

    /// `None` unless the cells are neighbours.
    pub fn way(self, from: usize, to: usize) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&way| self.beside(from, way) == Some(to))
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&format!("{}×{}", self.width, self.height))
    }
}

#[derive(Deserialize)]
struct Unchecked {
    width: usize,
    height: usize,
}

impl TryFrom<Unchecked> for Shape {
    type Error = BoardError;

    fn try_from(Unchecked { width, height }: Unchecked) -> Result<Self, BoardError> {
        Self::new(width, height)
    }
}
