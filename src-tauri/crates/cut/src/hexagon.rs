//! Cuts a board into hexagons that stand on a corner, with a tab or a blank on each inner side.

use parlor_common::Seed;

use crate::classic::table;
use crate::outline::Seam;
use crate::tab::tabbed;
use crate::{Grid, Outline, PieceId, Place, Point};

const FEWEST: usize = 6;
/// How far apart rows of regular hexagons are, in their widths.
const ROW_PITCH: f64 = 0.866;
/// The length that a tab is measured by, in the hexagon's shortest side.
const TAB_SCALE: f64 = 1.3;
/// How far a corner strays, in that length.
const CORNER_JITTER: f64 = 0.025;

/// Even rows have `columns` hexagons. Odd rows have one fewer, and half of one at each end.
///
/// Places along a row are counted in steps of half a hexagon. A piece's middle is at each step that
/// is odd in an even row, or even in an odd row, and the seams between pieces are at the others.
#[derive(Clone, Copy)]
pub struct Honeycomb {
    board: Point,
    columns: usize,
    rows: usize,
}

impl Honeycomb {
    /// The one that best trades the grid's count against regular hexagons.
    pub fn of(grid: Grid) -> Self {
        let (board, wanted) = (grid.board(), grid.count() as f64);
        let aspect = f64::from(board.x) / f64::from(board.y) * ROW_PITCH;
        let near = |squared: f64, least: usize| {
            let ideal = squared.sqrt() as usize;
            ideal.saturating_sub(2).max(least)..ideal + 3
        };
        let fault = |comb: &Self| {
            let shape = aspect * comb.rows as f64 / comb.columns as f64;
            let oblong = shape.max(1.0 / shape) - 1.0;
            (comb.count() as f64 / wanted - 1.0).abs() + 3.0 * oblong * oblong
        };
        near(wanted * aspect, 1)
            .flat_map(|columns| near(wanted / aspect, 2).map(move |rows| (columns, rows)))
            .map(|(columns, rows)| Self { board, columns, rows })
            .filter(|comb| comb.count() >= FEWEST)
            .min_by(|a, b| fault(a).total_cmp(&fault(b)))
            .unwrap_or(Self { board, columns: 2, rows: 2 })
    }

    pub fn count(self) -> usize {
        self.before(self.rows)
    }

    /// A square that holds any piece at any turn.
    pub fn half_piece(self) -> Point {
        let (width, pitch) = (self.x(2.0), self.y(1.0));
        let length = |x: f64, y: f64| (x * x + y * y).sqrt();
        let corner = length(width / 2.0, pitch / 2.0).max(length(width / 4.0, pitch * 2.0 / 3.0));
        let side = length(width / 2.0, pitch / 12.0).max(length(width / 4.0, pitch / 2.0));
        let reach = corner.max(side + 0.23 * self.tab()) + 1.5 * CORNER_JITTER * self.tab();
        Point::new(reach as i32 + 1, reach as i32 + 1)
    }

    pub fn places(self) -> Vec<Place> {
        let place = |(row, step): (usize, usize)| {
            let beside = [(-1, -1), (-1, 1), (0, -2), (0, 2), (1, -1), (1, 1)];
            let mut neighbours = Vec::with_capacity(beside.len());
            neighbours.extend(beside.into_iter().filter_map(|(down, along)| {
                let row = row.checked_add_signed(down).filter(|&row| row < self.rows)?;
                let step = step.checked_add_signed(along).filter(|&step| step <= self.steps())?;
                Some(PieceId((self.before(row) + step / 2) as u16))
            }));
            let (home, is_edge) = (self.home(row, step), neighbours.len() < 6);
            Place { home, neighbours, is_edge, figure: None }
        };
        self.pieces().map(place).collect()
    }

    pub fn outlines(self, seed: Seed) -> Vec<Outline> {
        let rng = &mut seed.rng();
        let (steps, rows, tab) = (self.steps(), self.rows, self.tab());
        let corners = table(steps + 1, rows + 1, |step, line| {
            let mut stray = || rng.between(-CORNER_JITTER, CORNER_JITTER) * tab;
            let zigzag = if (step + line) % 2 == 0 { 1.0 / 6.0 } else { -1.0 / 6.0 };
            let x = self.x(step as f64) + if step % steps == 0 { 0.0 } else { stray() };
            let y = if line % rows == 0 { 0.0 } else { self.y(zigzag) + stray() };
            Point::new(x.round() as i32, (self.y(line as f64) + y).round() as i32)
        });
        let mut seam = |from: Point, to: Point, on_border: bool| {
            if on_border {
                return Seam::straight(from, to);
            }
            tabbed(from, to, tab, rng.chance(0.5), rng)
        };
        let across = table(steps, rows + 1, |step, line| {
            seam(corners[line][step], corners[line][step + 1], line % rows == 0)
        });
        // Each row has the seam at the left of each of its pieces, and then the right border.
        let down = table(self.columns + 2, rows, |piece, row| {
            let step = (2 * piece).saturating_sub(row % 2).min(steps);
            seam(corners[row][step], corners[row + 1][step], step % steps == 0)
        });

        let outline = |(row, step): (usize, usize)| {
            let (left, right) = self.span(step);
            let clockwise = (across[row][left..right].iter().map(Seam::forwards))
                .chain([down[row][step / 2 + 1].forwards()])
                .chain(across[row + 1][left..right].iter().rev().map(Seam::backwards))
                .chain([down[row][step / 2].backwards()]);
            Outline::around(self.home(row, step), clockwise)
        };
        self.pieces().map(outline).collect()
    }

    /// The row and the step of each piece, in reading order.
    fn pieces(self) -> impl Iterator<Item = (usize, usize)> {
        let along = move |row| (1 - row % 2..=self.steps()).step_by(2).map(move |step| (row, step));
        (0..self.rows).flat_map(along)
    }

    /// How many pieces the rows above this one have.
    fn before(self, row: usize) -> usize {
        row * self.columns + row / 2
    }

    fn steps(self) -> usize {
        2 * self.columns
    }

    /// The steps at which a piece begins and ends.
    fn span(self, step: usize) -> (usize, usize) {
        (step.saturating_sub(1), (step + 1).min(self.steps()))
    }

    fn home(self, row: usize, step: usize) -> Point {
        let (left, right) = self.span(step);
        let (x, y) = (self.x((left + right) as f64 / 2.0), self.y(row as f64 + 0.5));
        Point::new(x.round() as i32, y.round() as i32)
    }

    /// The length that tabs are measured by.
    fn tab(self) -> f64 {
        let (run, rise) = (self.x(1.0), self.y(1.0 / 3.0));
        TAB_SCALE * (run * run + rise * rise).sqrt().min(2.0 * rise)
    }

    fn x(self, steps: f64) -> f64 {
        f64::from(self.board.x) * steps / self.steps() as f64
    }

    fn y(self, rows: f64) -> f64 {
        f64::from(self.board.y) * rows / self.rows as f64
    }
}
