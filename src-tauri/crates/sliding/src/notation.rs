//! The way that speed-solvers write boards and solutions.
//!
//! A board is its rows parted by `/`, with 0 for the gap. A move is the first letter of the way
//! that a tile travels, followed by a count if it is repeated.
//!
//! ```
//! use parlor_sliding::{Board, notation};
//!
//! let board: Board = "8 2 0/4 6 1/3 7 5".parse()?;
//! let moves = notation::read_moves(&board, "R2U2LDLDRURDLULDRULURDLU")?;
//! assert_eq!(board.after(&moves), Some(Board::solved(board.shape())));
//! # Ok::<(), parlor_sliding::BoardError>(())
//! ```

use std::fmt;
use std::str::FromStr;

use parlor_common::Refusal;

use crate::{Board, Direction, Shape, Tile};

/// In the order of [`Direction::ALL`].
const LETTERS: [char; 4] = ['U', 'L', 'R', 'D'];
/// As much of an unreadable word as a message repeats.
const QUOTED_CHARACTERS: usize = 12;

/// Why a text is no board, or no moves on one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    #[error("there is no board here")]
    Empty,
    #[error("{0:?} is not a tile's number")]
    NotANumber(String),
    #[error("{0} numbers make no square board; part the rows with /")]
    WrongCount(usize),
    #[error("row {row} has {length} numbers, and the first has {width}")]
    UnevenRow { row: usize, length: usize, width: usize },
    #[error("a board is from 2×3 to 10×10, not {width}×{height}")]
    NoSuchShape { width: usize, height: usize },
    #[error("a {shape} board has no tile {number}")]
    NoSuchTile { shape: Shape, number: u8 },
    #[error("{0} appears more than once")]
    Repeated(u8),
    #[error("this board cannot be solved: two of its tiles would have to be swapped")]
    Unsolvable,
    #[error("{0:?} is not a move")]
    NotAMove(char),
    #[error("move {0} has no tile to slide")]
    ImpossibleMove(usize),
}

impl From<BoardError> for Refusal {
    fn from(error: BoardError) -> Self {
        match error {
            BoardError::Empty => Self::BoardEmpty,
            BoardError::NotANumber(word) => Self::BoardWord { word },
            BoardError::WrongCount(count) => Self::BoardCount { count },
            BoardError::UnevenRow { row, length, width } => Self::BoardRow { row, length, width },
            BoardError::NoSuchShape { width, height } => Self::BoardShape { width, height },
            BoardError::NoSuchTile { shape, number } => {
                Self::BoardTile { number, last: shape.cells() - 1 }
            }
            BoardError::Repeated(number) => Self::BoardRepeats { number },
            BoardError::Unsolvable => Self::BoardUnsolvable,
            BoardError::NotAMove(character) => Self::MovesCharacter { character },
            BoardError::ImpossibleMove(number) => Self::MovesImpossible { number },
        }
    }
}

/// Spaces, commas, and the byte order mark that some editors on Windows start a file with.
fn is_spacing(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | '\u{feff}')
}

fn way_of(letter: char) -> Option<Direction> {
    let place = LETTERS.iter().position(|known| known.eq_ignore_ascii_case(&letter))?;
    Some(Direction::ALL[place])
}

fn read_row(text: &str) -> Result<Vec<u8>, BoardError> {
    let unreadable =
        |word: &str| BoardError::NotANumber(word.chars().take(QUOTED_CHARACTERS).collect());
    let words = text.split(is_spacing).filter(|word| !word.is_empty());
    words.map(|word| word.parse().map_err(|_| unreadable(word))).collect()
}

/// A line break parts rows as `/` does, and a square board needs neither.
impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let mut rows =
            text.split(['/', '\n', '\r']).map(read_row).collect::<Result<Vec<_>, _>>()?;
        rows.retain(|row| !row.is_empty());
        let width = rows.first().ok_or(BoardError::Empty)?.len();
        if let Some((row, numbers)) = (1..).zip(&rows).find(|(_, it)| it.len() != width) {
            return Err(BoardError::UnevenRow { row, length: numbers.len(), width });
        }
        let shape = match (rows.len(), width.isqrt()) {
            (1, side) if side * side == width => Shape::new(side, side)?,
            (1, _) => return Err(BoardError::WrongCount(width)),
            (height, _) => Shape::new(width, height)?,
        };
        Self::new(shape, &rows.concat())
    }
}

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let row = |numbers: &[u8]| Vec::from_iter(numbers.iter().map(u8::to_string)).join(" ");
        let rows = Vec::from_iter(self.numbers().chunks(self.shape().width()).map(row));
        out.write_str(&rows.join("/"))
    }
}

impl TryFrom<String> for Board {
    type Error = BoardError;

    fn try_from(text: String) -> Result<Self, BoardError> {
        text.parse()
    }
}

impl From<Board> for String {
    fn from(board: Board) -> Self {
        board.to_string()
    }
}

/// Parts a text into its board and the moves after it. Either may be blank.
pub fn split(text: &str) -> (&str, &str) {
    let first_letter = text.char_indices().find(|(_, it)| it.is_alphabetic());
    let moves = first_letter.filter(|&(_, letter)| way_of(letter).is_some());
    text.split_at(moves.map_or(text.len(), |(start, _)| start))
}

/// Writes the moves, up to the first that cannot be made.
pub fn write_moves(start: &Board, moves: &[Tile]) -> String {
    let mut board = *start;
    let way = |&tile: &Tile| board.way_of(tile).filter(|_| board.slide(tile));
    let ways = Vec::from_iter(moves.iter().map_while(way));
    let write = |run: &[Direction]| match (LETTERS[run[0] as usize], run.len()) {
        (letter, 1) => letter.to_string(),
        (letter, count) => format!("{letter}{count}"),
    };
    ways.chunk_by(PartialEq::eq).map(write).collect()
}

/// # Errors
/// When the text is not moves, or one of them cannot be made.
pub fn read_moves(start: &Board, text: &str) -> Result<Vec<Tile>, BoardError> {
    let mut board = *start;
    let slide = |(number, way)| {
        let tile = board.tile_going(way).filter(|&tile| board.slide(tile));
        tile.ok_or(BoardError::ImpossibleMove(number))
    };
    (1..).zip(read_ways(text)?).map(slide).collect()
}

/// The board of this shape that the moves solve, if there is one.
///
/// # Errors
/// When the text is not moves.
pub fn solved_by(shape: Shape, text: &str) -> Result<Option<Board>, BoardError> {
    let undo = |board: Board, way: Direction| board.after(&[board.tile_going(way.opposite())?]);
    Ok(read_ways(text)?.into_iter().rev().try_fold(Board::solved(shape), undo))
}

fn read_ways(text: &str) -> Result<Vec<Direction>, BoardError> {
    let mut characters = text.chars().filter(|&it| !is_spacing(it)).peekable();
    let mut ways = Vec::new();
    while let Some(letter) = characters.next() {
        let way = way_of(letter).ok_or(BoardError::NotAMove(letter))?;
        // No line has ten tiles to slide, so a count is one digit.
        let count = characters.next_if(|it| ('1'..='9').contains(it));
        let count = count.and_then(|digit| digit.to_digit(10)).unwrap_or(1);
        ways.extend(std::iter::repeat_n(way, count as usize));
    }
    Ok(ways)
}
