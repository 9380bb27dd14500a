//! Iterative deepening on the Manhattan distance and linear conflicts, which proves.

use parlor_common::Cancel;

use crate::solver::Proof;
use crate::{Board, Shape};

/// Looks for a solution shorter than `limit`, until it has expanded `nodes` boards or is cancelled.
pub fn search(board: &Board, limit: usize, nodes: u64, cancel: &Cancel) -> Proof {
    let shape = board.shape();
    let mut search = Search {
        shape,
        lines: (0..shape.cells()).map(|cell| shape.row_and_column(cell).into()).collect(),
        neighbours: (0..shape.cells()).map(|cell| shape.neighbours(cell).collect()).collect(),
        numbers: board.numbers().to_vec(),
        moves: Vec::new(),
        nodes,
        cancel,
    };
    let rows = (0..shape.height()).map(|row| search.detours(ROW, row));
    let columns = (0..shape.width()).map(|column| search.detours(COLUMN, column));
    let bound = board.manhattan() as usize + rows.chain(columns).sum::<usize>();
    let mut length = bound;
    while length < limit {
        match search.reaches_goal(board.gap(), bound, length) {
            Some(true) => return Proof::Shortest(search.moves),
            // All of a board's solutions have one parity.
            Some(false) => length += 2,
            None => break,
        }
    }
    Proof::AtLeast(length)
}

const ROW: usize = 0;
const COLUMN: usize = 1;

struct Search<'a> {
    shape: Shape,
    /// Each cell's row and column.
    lines: Vec<[usize; 2]>,
    neighbours: Vec<Vec<usize>>,
    numbers: Vec<u8>,
    moves: Vec<u8>,
    nodes: u64,
    cancel: &'a Cancel,
}

impl Search<'_> {
    /// Within `left` moves, from a board that needs at least `bound`. `None` when it must stop.
    fn reaches_goal(&mut self, gap: usize, bound: usize, left: usize) -> Option<bool> {
        if bound == 0 {
            return Some(true);
        }
        self.nodes = self.nodes.checked_sub(1).filter(|_| !self.cancel.is_cancelled())?;
        for index in 0..self.neighbours[gap].len() {
            let from = self.neighbours[gap][index];
            let tile = self.numbers[from];
            if self.moves.last() == Some(&tile) {
                continue;
            }
            let bound = self.slide(from, gap, bound);
            self.moves.push(tile);
            if bound < left && self.reaches_goal(from, bound, left - 1)? {
                return Some(true);
            }
            self.moves.pop();
            self.numbers.swap(from, gap);
        }
        Some(false)
    }

    /// Returns the new bound. Conflicts change only when the tile enters or leaves its home line.
    fn slide(&mut self, from: usize, to: usize, bound: usize) -> usize {
        let kind = if self.lines[from][ROW] == self.lines[to][ROW] { COLUMN } else { ROW };
        let home = self.lines[usize::from(self.numbers[from]) - 1][kind];
        let [before, after] = [from, to].map(|cell| self.lines[cell][kind].abs_diff(home));
        let detours =
            |this: &Self| if before.min(after) == 0 { this.detours(kind, home) } else { 0 };
        let without = bound - before - detours(self);
        self.numbers.swap(from, to);
        without + after + detours(self)
    }

    /// Tiles cannot pass each other in their home line. All but the longest run that is in order
    /// must step out and back.
    fn detours(&self, kind: usize, line: usize) -> usize {
        let (width, height) = (self.shape.width(), self.shape.height());
        let (first, stride, count) =
            if kind == ROW { (line * width, 1, width) } else { (line, width, height) };
        // The lowest last tile of a rising run of each length.
        let (mut ends, mut longest, mut at_home) = ([0; *Shape::SIDES.end()], 0, 0);
        for tile in (0..count).map(|step| self.numbers[first + step * stride]) {
            if tile > 0 && self.lines[usize::from(tile) - 1][kind] == line {
                let run = ends[..longest].iter().filter(|&&end| end < tile).count();
                (ends[run], longest, at_home) = (tile, longest.max(run + 1), at_home + 1);
            }
        }
        2 * (at_home - longest)
    }
}
