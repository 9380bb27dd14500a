//! Finds the points that lie near each other.

use super::vector::Vector;

/// Points sorted into squares, row by row.
pub struct Crowd {
    columns: usize,
    /// Where each square's points begin.
    starts: Vec<u32>,
    points: Vec<(Vector, u32, u32)>,
    reach: f64,
}

impl Crowd {
    /// For pairs within `reach` of each other, on a board of this size.
    pub fn new(points: impl Iterator<Item = Vector>, board: Vector, reach: f64) -> Self {
        // A spare column and row let every square look beside it and below it.
        let (columns, rows) = ((board.x / reach) as usize + 3, (board.y / reach) as usize + 2);
        let square = |at: Vector| {
            let at = at / reach;
            ((at.y as usize).min(rows - 2) * columns + (at.x as usize + 1).min(columns - 2)) as u32
        };
        let unsorted = Vec::from_iter(points.zip(0..).map(|(at, index)| (at, index, square(at))));
        let mut starts = vec![0; columns * rows + 1];
        for &(.., square) in &unsorted {
            starts[square as usize] += 1;
        }
        for square in 1..starts.len() {
            starts[square] += starts[square - 1];
        }
        let mut points = unsorted.clone();
        for point in unsorted {
            let start = &mut starts[point.2 as usize];
            *start -= 1;
            points[*start as usize] = point;
        }
        Self { columns, starts, points, reach }
    }

    /// Visits each pair once, with its indexes.
    pub fn for_close_pairs(&self, mut visit: impl FnMut(usize, usize)) {
        let start = |square: usize| self.starts[square] as usize;
        for (place, &(at, index, square)) in self.points.iter().enumerate() {
            let (square, below) = (square as usize, square as usize + self.columns);
            for others in [place + 1..start(square + 2), start(below - 1)..start(below + 2)] {
                for &(other_at, other, _) in &self.points[others] {
                    if (other_at - at).squared() < self.reach * self.reach {
                        visit(index as usize, other as usize);
                    }
                }
            }
        }
    }
}
