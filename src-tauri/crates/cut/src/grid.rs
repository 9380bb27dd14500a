//! How many rows and columns a picture is cut into, and the shape of their cells.

use std::ops::RangeInclusive;

use parlor_common::{Invalid, Validate, ensure};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{PieceId, Point};

const CELL_WIDTH: i32 = 1000;
/// From 3:2 to 2:3. Only the coarsest grids come near either end.
const CELL_HEIGHTS: RangeInclusive<i32> = 666..=1500;
const PIECES: RangeInclusive<u32> = 6..=20_000;
const MOST_ROWS_OR_COLUMNS: u16 = 300;
/// The counts that are cut as many rows as columns, with that number.
const SQUARE_GRIDS: [(u32, u16); 3] = [(16, 4), (25, 5), (36, 6)];
/// Below this count, too few grids suit every shape, so the picture is cropped to suit one of these.
const FEW_PIECES: u32 = 12;
const FEW_GRIDS: [(u16, u16); 5] = [(3, 2), (4, 2), (3, 3), (5, 2), (4, 3)];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GridError {
    #[error("A picture needs a width and a height of at least one pixel.")]
    Empty,
    #[error("A jigsaw has from 6 to 20,000 pieces, not {0}.")]
    Pieces(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "jigsaw/")]
pub struct Grid {
    columns: u16,
    rows: u16,
    /// Even, so that a cell's centre is a whole point.
    cell_height: i32,
}

impl Grid {
    /// About `pieces` near-square cells over a picture of this size.
    ///
    /// ```
    /// # use parlor_cut::Grid;
    /// let grid = Grid::new(4000, 3000, 1000)?;
    /// assert_eq!((grid.columns(), grid.rows()), (37, 27));
    /// # Ok::<(), parlor_cut::GridError>(())
    /// ```
    ///
    /// # Errors
    /// For an empty picture, or too few or too many pieces.
    pub fn new(width: u32, height: u32, pieces: u32) -> Result<Self, GridError> {
        let (width, height) = Self::crop_to_longest(width, height, pieces)?;
        Ok(Self::of_aspect(width / height, pieces))
    }

    /// As [`Grid::new`], for a shape and a count that are known to be sound.
    pub fn of_aspect(aspect: f64, pieces: u32) -> Self {
        let (long, short) = longest_shape(pieces);
        let aspect = aspect.clamp(short / long, long / short);
        let ((columns, rows), aspect) = match square_grid(pieces) {
            Some(side) => ((side, side), aspect),
            None if pieces < FEW_PIECES => grid_of_few(aspect, pieces),
            None => (nearest_grid(aspect, pieces), aspect),
        };
        let cell_height = f64::from(CELL_WIDTH) * f64::from(columns) / f64::from(rows) / aspect;
        Self { columns, rows, cell_height: (cell_height / 2.0).round() as i32 * 2 }
    }

    /// The size of the part of a picture that is cut: at most 4:3 for the square grids, else 3:1.
    /// Fewer than twelve pieces may take less.
    ///
    /// # Errors
    /// As for [`Grid::new`].
    pub fn crop(width: u32, height: u32, pieces: u32) -> Result<(f64, f64), GridError> {
        let (width, height) = Self::crop_to_longest(width, height, pieces)?;
        if pieces >= FEW_PIECES {
            return Ok((width, height));
        }
        let (_, aspect) = grid_of_few(width / height, pieces);
        Ok((width.min(height * aspect), height.min(width / aspect)))
    }

    fn crop_to_longest(width: u32, height: u32, pieces: u32) -> Result<(f64, f64), GridError> {
        if width == 0 || height == 0 {
            return Err(GridError::Empty);
        }
        if !PIECES.contains(&pieces) {
            return Err(GridError::Pieces(pieces));
        }
        let (long, short) = longest_shape(pieces);
        let (width, height) = (f64::from(width), f64::from(height));
        Ok((width.min(height * long / short), height.min(width * long / short)))
    }

    pub fn columns(self) -> u16 {
        self.columns
    }

    pub fn rows(self) -> u16 {
        self.rows
    }

    pub fn count(self) -> usize {
        usize::from(self.columns) * usize::from(self.rows)
    }

    pub fn pieces(self) -> impl Iterator<Item = PieceId> {
        (0..self.columns * self.rows).map(PieceId)
    }

    pub fn cell(self) -> Point {
        Point::new(CELL_WIDTH, self.cell_height)
    }

    /// The length that tabs are measured by: the mean of a cell's sides.
    pub fn side(self) -> i32 {
        (CELL_WIDTH + self.cell_height) / 2
    }

    /// Half the size of a rectangle about a piece's centre that holds it, tabs and all.
    pub fn half_piece(self) -> Point {
        let overhang = self.side() / 4;
        Point::new(CELL_WIDTH / 2 + overhang, self.cell_height / 2 + overhang)
    }

    pub fn board(self) -> Point {
        Point::new(CELL_WIDTH * i32::from(self.columns), self.cell_height * i32::from(self.rows))
    }

    pub fn column_and_row(self, piece: PieceId) -> (u16, u16) {
        (piece.0 % self.columns, piece.0 / self.columns)
    }

    /// The centre of the piece's cell on the board.
    pub fn home(self, piece: PieceId) -> Point {
        let (column, row) = self.column_and_row(piece);
        Point::new(
            CELL_WIDTH * i32::from(column) + CELL_WIDTH / 2,
            self.cell_height * i32::from(row) + self.cell_height / 2,
        )
    }

    pub fn neighbours(self, piece: PieceId) -> impl Iterator<Item = PieceId> {
        let (column, row) = self.column_and_row(piece);
        let beside = [
            (row > 0).then(|| piece.0 - self.columns),
            (column > 0).then(|| piece.0 - 1),
            (column + 1 < self.columns).then(|| piece.0 + 1),
            (row + 1 < self.rows).then(|| piece.0 + self.columns),
        ];
        beside.into_iter().flatten().map(PieceId)
    }

    pub fn is_edge(self, piece: PieceId) -> bool {
        self.neighbours(piece).count() < 4
    }
}

impl Validate for Grid {
    fn validate(&self) -> Result<(), Invalid> {
        let lines = 2..=MOST_ROWS_OR_COLUMNS;
        let counted = lines.contains(&self.columns) && lines.contains(&self.rows);
        ensure(counted && u16::try_from(self.count()).is_ok(), "the grid's size is impossible")?;
        let shaped = CELL_HEIGHTS.contains(&self.cell_height) && self.cell_height % 2 == 0;
        ensure(shaped, "the pieces' shape is impossible")
    }
}

/// The long and the short side of the longest shape that is cut without a crop.
fn longest_shape(pieces: u32) -> (f64, f64) {
    if square_grid(pieces).is_some() { (4.0, 3.0) } else { (3.0, 1.0) }
}

fn square_grid(pieces: u32) -> Option<u16> {
    SQUARE_GRIDS.iter().find(|(count, _)| *count == pieces).map(|&(_, side)| side)
}

/// The columns and rows that best trade the wanted count against square cells.
fn nearest_grid(aspect: f64, pieces: u32) -> (u16, u16) {
    let pieces = f64::from(pieces);
    // Unlike logarithms, square roots are rounded alike on every device.
    let near = |ideal: f64| (ideal.sqrt() as u16).saturating_sub(1).max(2)..ideal.sqrt() as u16 + 3;
    let fault = |&(columns, rows): &(u16, u16)| {
        let (columns, rows) = (f64::from(columns), f64::from(rows));
        let shape = aspect * rows / columns;
        let oblong = shape.max(1.0 / shape) - 1.0;
        (columns * rows / pieces - 1.0).abs() + 4.0 * oblong * oblong
    };
    near(pieces * aspect)
        .flat_map(|columns| near(pieces / aspect).map(move |rows| (columns, rows)))
        .min_by(|a, b| fault(a).total_cmp(&fault(b)))
        .unwrap_or((3, 2))
}

/// The columns and rows that best trade the wanted count against the share of the picture that is
/// cropped to keep their cells within 4:3, and the shape that is left.
fn grid_of_few(aspect: f64, pieces: u32) -> ((u16, u16), f64) {
    let fitted = |(long, short): (u16, u16)| {
        let (columns, rows) = if aspect < 1.0 { (short, long) } else { (long, short) };
        let square = f64::from(columns) / f64::from(rows);
        ((columns, rows), aspect.clamp(square * 0.75, square / 0.75))
    };
    let fault = |&((columns, rows), left): &((u16, u16), f64)| {
        let cropped = 1.0 - left.min(aspect) / left.max(aspect);
        (f64::from(columns * rows) / f64::from(pieces) - 1.0).abs() + cropped
    };
    let best = FEW_GRIDS.map(fitted).into_iter().min_by(|a, b| fault(a).total_cmp(&fault(b)));
    best.unwrap_or(((2, 2), 1.0))
}
