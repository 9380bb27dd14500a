//! The table in miniature, for a card. However many pieces there are, it looks at only a few.

use std::sync::Arc;

use serde::Serialize;
use ts_rs::TS;

use crate::{Cut, PieceId, Point, Rect, Table};

const MOST_CELLS: f64 = 150.0;
/// About how wide the board is, in a sketch's units.
const UNITS_ACROSS: i32 = 200;

/// The picture is divided into cells, and each lies where the piece at its middle does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export, export_to = "jigsaw/")]
pub struct Sketch {
    pub columns: i32,
    pub rows: i32,
    pub board: Point,
    /// The cells that are locked into the board, counted along the rows.
    pub placed: Vec<i32>,
    /// Those that lie on or near it: each a cell, its centre, and its turn in degrees.
    pub loose: Vec<(i32, Point, u16)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Samples {
    columns: i32,
    rows: i32,
    /// The middle of each cell, and the piece whose home is nearest to it.
    cells: Arc<[(Point, PieceId)]>,
}

impl Samples {
    pub fn of(cut: &Cut) -> Self {
        let (grid, board) = (cut.grid(), cut.board());
        let share = (MOST_CELLS / grid.count() as f64).sqrt().min(1.0);
        let [columns, rows] =
            [grid.columns(), grid.rows()].map(|it| ((f64::from(it) * share) as i32).max(1));
        let mut by_height = Vec::from_iter(cut.pieces());
        by_height.sort_by_key(|&piece| cut.home(piece).y);
        let sample = |cell: i32| {
            let x = board.x / columns * (2 * (cell % columns) + 1) / 2;
            let middle = Point::new(x, board.y / rows * (2 * (cell / columns) + 1) / 2);
            let above = |y: i32| by_height.partition_point(|&piece| cut.home(piece).y < y);
            let band = &by_height[above(middle.y - cut.side())..above(middle.y + cut.side())];
            let nearest = band.iter().min_by_key(|&&it| cut.home(it).squared_distance(middle));
            (middle, nearest.copied().unwrap_or(PieceId(0)))
        };
        Self { columns, rows, cells: (0..columns * rows).map(sample).collect() }
    }

    pub fn sketch(&self, table: &Table) -> Sketch {
        let (cut, board) = (table.cut(), table.cut().board());
        let unit = (board.x / UNITS_ACROSS).max(1);
        let small = |point: Point| Point::new(point.x / unit, point.y / unit);
        let longer = board.x.max(board.y);
        let near = Rect::around(Point::new(board.x / 2, board.y / 2), Point::new(longer, longer));
        let (mut placed, mut loose) = (Vec::new(), Vec::new());
        for (cell, &(middle, piece)) in (0..).zip(self.cells.iter()) {
            let Some(group) = table.group_of(piece) else {
                placed.push(cell);
                continue;
            };
            let at = group.origin + cut.turned(middle, group.turn);
            if !group.is_in_a_tray() && near.contains(Rect::around(at, Point::ORIGIN)) {
                loose.push((
                    cell,
                    small(at),
                    360 / u16::from(cut.turns()) * u16::from(group.turn.0),
                ));
            }
        }
        Sketch { columns: self.columns, rows: self.rows, board: small(board), placed, loose }
    }
}
