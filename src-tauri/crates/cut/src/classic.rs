//! Cuts a grid into pieces with a tab or a blank on each inner side.

use parlor_common::Seed;

use crate::outline::Seam;
use crate::tab::tabbed;
use crate::{Grid, Outline, Place, Point};

/// How far a corner strays from the grid, as a share of a side.
const CORNER_JITTER: f64 = 0.028;
/// Tabs mostly alternate, which gives the classic piece with two tabs facing two blanks. The rest
/// are flipped, so that every other shape turns up too.
const ALTERNATING: f64 = 0.78;

pub fn places(grid: Grid) -> Vec<Place> {
    let place = |piece| {
        let neighbours = Vec::from_iter(grid.neighbours(piece));
        Place { home: grid.home(piece), is_edge: neighbours.len() < 4, neighbours, figure: None }
    };
    grid.pieces().map(place).collect()
}

/// Every piece's outline, in the order of their ids.
pub fn outlines(grid: Grid, seed: Seed) -> Vec<Outline> {
    let rng = &mut seed.rng();
    let (columns, rows) = (usize::from(grid.columns()), usize::from(grid.rows()));
    let side = f64::from(grid.side());
    let corners = table(columns + 1, rows + 1, |column, row| {
        let mut place = |line: usize, last: usize, length: i32| {
            let stray = (rng.between(-CORNER_JITTER, CORNER_JITTER) * side) as i32;
            line as i32 * length + if line == 0 || line == last { 0 } else { stray }
        };
        Point::new(place(column, columns, grid.cell().x), place(row, rows, grid.cell().y))
    });
    let mut edge = |from: Point, to: Point, on_border: bool, outwards: bool| {
        if on_border {
            return Seam::straight(from, to);
        }
        tabbed(from, to, side, outwards != rng.chance(ALTERNATING), rng)
    };
    let across = table(columns, rows + 1, |column, row| {
        let (from, to) = (corners[row][column], corners[row][column + 1]);
        edge(from, to, row == 0 || row == rows, (column + row) % 2 == 0)
    });
    let down = table(columns + 1, rows, |column, row| {
        let (from, to) = (corners[row][column], corners[row + 1][column]);
        edge(from, to, column == 0 || column == columns, (column + row) % 2 == 0)
    });

    let outline = |piece| {
        let (column, row) = grid.column_and_row(piece);
        let (column, row) = (usize::from(column), usize::from(row));
        let clockwise = [
            across[row][column].forwards(),
            down[row][column + 1].forwards(),
            across[row + 1][column].backwards(),
            down[row][column].backwards(),
        ];
        Outline::around(grid.home(piece), clockwise.into_iter())
    };
    grid.pieces().map(outline).collect()
}

/// Indexed by row, and then by column.
pub fn table<T>(
    columns: usize,
    rows: usize,
    mut make: impl FnMut(usize, usize) -> T,
) -> Vec<Vec<T>> {
    (0..rows).map(|row| (0..columns).map(|column| make(column, row)).collect()).collect()
}
