//! Where the tiles stand. A [`Board`] can always be solved.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

const GAP: u8 = 0;
const MOST_CELLS: usize = Size::Hard.cells();

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS,
)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "sliding/")]
pub enum Size {
    Easy,
    #[default]
    Medium,
    Hard,
}

impl Size {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub const fn side(self) -> usize {
        match self {
            Self::Easy => 3,
            Self::Medium => 4,
            Self::Hard => 5,
        }
    }

    pub const fn cells(self) -> usize {
        self.side() * self.side()
    }

    /// The steps between two cells, along rows and columns.
    pub const fn steps(self, from: usize, to: usize) -> usize {
        let side = self.side();
        (from / side).abs_diff(to / side) + (from % side).abs_diff(to % side)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{0}×{0}", self.side())
    }
}

/// A tile, known by the number on it. A move is named by the tile that slides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(try_from = "u8")]
#[ts(export, export_to = "sliding/")]
pub struct Tile(u8);

impl Tile {
    /// `None` unless some board has a tile with this number.
    pub fn new(number: u8) -> Option<Self> {
        (1..MOST_CELLS).contains(&usize::from(number)).then_some(Self(number))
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

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    #[error("{0:?} is not a tile's number")]
    NotANumber(String),
    #[error("a board has 9, 16 or 25 numbers, not {0}")]
    WrongCount(usize),
    #[error("a {size} board has no tile {number}")]
    NoSuchTile { size: Size, number: u8 },
    #[error("{0} appears more than once")]
    Repeated(u8),
    #[error("this board cannot be solved: two of its tiles would have to be swapped")]
    Unsolvable,
}

/// A solvable position. Cells are counted by rows from 0, and the goal is `1 2 … 0`.
///
/// It is saved, parsed and printed as its numbers by rows, with 0 for the gap.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<u8>", into = "Vec<u8>")]
pub struct Board {
    size: Size,
    gap: u8,
    numbers: [u8; MOST_CELLS],
}

impl Board {
    /// Takes the numbers by rows, with 0 for the gap.
    ///
    /// # Errors
    /// When they are not each number of one size once, or no moves lead from them to the goal.
    pub fn new(numbers: &[u8]) -> Result<Self, BoardError> {
        let size = Size::ALL
            .into_iter()
            .find(|size| size.cells() == numbers.len())
            .ok_or(BoardError::WrongCount(numbers.len()))?;
        let mut board = Self { size, gap: 0, numbers: [GAP; MOST_CELLS] };
        for (cell, &number) in numbers.iter().enumerate() {
            if usize::from(number) >= size.cells() {
                return Err(BoardError::NoSuchTile { size, number });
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

    pub fn solved(size: Size) -> Self {
        let gap = size.cells() - 1;
        let numbers = std::array::from_fn(|cell| if cell < gap { cell as u8 + 1 } else { GAP });
        Self { size, gap: gap as u8, numbers }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The numbers by rows, with 0 for the gap.
    pub fn numbers(&self) -> &[u8] {
        &self.numbers[..self.size.cells()]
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
        (0..board.size.cells()).filter_map(move |cell| Some((cell, board.tile_at(cell)?)))
    }

    /// The tiles next to the gap: above, left, right, below. Game codes rely on this order.
    pub fn movable(&self) -> impl Iterator<Item = Tile> + use<> {
        let (size, gap) = (self.size, self.gap());
        self.tiles().filter(move |&(cell, _)| size.steps(cell, gap) == 1).map(|(_, tile)| tile)
    }

    /// Slides the tile into the gap if it is next to it, and returns whether it was.
    pub fn slide(&mut self, tile: Tile) -> bool {
        let gap = self.gap();
        let Some(cell) = self.cell_of(tile).filter(|&cell| self.size.steps(cell, gap) == 1) else {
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
        *self == Self::solved(self.size)
    }

    /// The sum of every tile's steps from its home. No solution is shorter.
    pub fn manhattan(&self) -> u32 {
        self.tiles().map(|(cell, tile)| self.size.steps(cell, tile.home()) as u32).sum()
    }

    pub fn tiles_in_place(&self) -> u32 {
        self.tiles().filter(|&(cell, tile)| cell == tile.home()).count() as u32
    }

    /// A move swaps two cells and takes the gap one step, so the two parities stay equal.
    fn is_solvable(&self) -> bool {
        let last = self.size.cells() - 1;
        let homes: Vec<_> =
            (0..=last).map(|cell| self.tile_at(cell).map_or(last, Tile::home)).collect();
        let inversions: usize = (0..=last)
            .map(|cell| homes[..cell].iter().filter(|&&home| home > homes[cell]).count())
            .sum();
        inversions % 2 == self.size.steps(self.gap(), last) % 2
    }
}

impl TryFrom<Vec<u8>> for Board {
    type Error = BoardError;

    fn try_from(numbers: Vec<u8>) -> Result<Self, BoardError> {
        Self::new(&numbers)
    }
}

impl From<Board> for Vec<u8> {
    fn from(board: Board) -> Self {
        board.numbers().to_vec()
    }
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let numbers: Result<Vec<u8>, _> = text
            .split_whitespace()
            .map(|word| word.parse().map_err(|_| BoardError::NotANumber(word.to_owned())))
            .collect();
        Self::new(&numbers?)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let numbers: Vec<_> = self.numbers().iter().map(u8::to_string).collect();
        out.write_str(&numbers.join(" "))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Board({self})")
    }
}
