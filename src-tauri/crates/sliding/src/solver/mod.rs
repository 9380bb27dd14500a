//! Finds short ways to the goal. Budgets count nodes, so every device finds the same way.
//!
//! `docs/solver.md` describes the method.

mod any;
mod layers;
mod named;
mod plan;
mod review;

use parlor_common::Cancel;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Board, Shape, Tile};
pub use plan::Plan;
pub use review::{Distance, distances};

/// The tiles to move, in order, to reach the goal.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export, export_to = "sliding/")]
pub struct Solution {
    pub moves: Vec<Tile>,
    /// Whether it is proved that no solution is shorter.
    pub optimal: bool,
}

impl Solution {
    pub fn solves(&self, board: &Board) -> bool {
        board.after(&self.moves).is_some_and(|end| end.is_solved())
    }
}

/// What one search may spend.
#[derive(Clone, Copy)]
struct Effort {
    /// Boards to expand in looking for a proof.
    nodes: u64,
    /// Boards to keep at each depth of the beam, if that fails.
    width: usize,
}

/// What iterative deepening has shown.
enum Proof {
    /// The numbers of the tiles to move in a shortest solution.
    Shortest(Vec<u8>),
    /// No solution has fewer moves than this.
    AtLeast(usize),
}

impl Effort {
    /// For a shape with no tables. The beam keeps about so many boards on its whole way, which is
    /// as long as the cells times the width and height. No large random board is ever proved.
    fn spread(shape: Shape, nodes: u64, boards: usize) -> Self {
        let depth = shape.cells() * (shape.width() + shape.height()) / 2;
        let nodes = if shape.cells() <= 16 { nodes } else { nodes / 20 };
        Self { nodes, width: (boards / depth).min(boards / 200) }
    }
}

/// Makes a shape's tables ready, which its first search does otherwise.
pub fn load(shape: Shape) {
    if shape.difficulty().is_some() {
        named::Tables::of(shape);
    }
}

/// A good solution at once, for a hint. On 3×3 it is always optimal.
pub fn quick(board: &Board) -> Solution {
    let effort = match board.shape() {
        Shape::EASY | Shape::MEDIUM => Effort { nodes: 100_000, width: 1_500 },
        Shape::HARD => Effort { nodes: 20_000, width: 1_500 },
        shape => Effort::spread(shape, 200_000, 150_000),
    };
    // Only cancelling gives `None`.
    search(board, None, effort, &Cancel::default()).unwrap_or_default()
}

/// The best solution that the app's budget finds. `None` when cancelled.
pub fn par(board: &Board, cancel: &Cancel) -> Option<Solution> {
    let effort = match board.shape() {
        Shape::EASY | Shape::MEDIUM => Effort { nodes: 5_000_000, width: 20_000 },
        Shape::HARD => Effort { nodes: 150_000, width: 18_000 },
        shape => Effort::spread(shape, 6_000_000, 8_000_000),
    };
    search(board, None, effort, cancel)
}

/// A shortest solution, however long that takes. `None` when cancelled.
pub fn optimal(board: &Board, cancel: &Cancel) -> Option<Solution> {
    search(board, None, Effort { nodes: u64::MAX, width: 1 }, cancel)
}

/// A solution no longer than the known one. `None` when cancelled.
fn search(
    board: &Board,
    known: Option<&Solution>,
    effort: Effort,
    cancel: &Cancel,
) -> Option<Solution> {
    let has_tables = board.shape().difficulty().is_some();
    let deepen = if has_tables { named::deepening::search } else { any::deepening::search };
    let beam = if has_tables { named::beam::search } else { any::beam::search };
    let limit = known.map_or(usize::MAX, |known| known.moves.len());
    let tiles = |numbers: Vec<u8>| numbers.into_iter().filter_map(Tile::new).collect::<Vec<_>>();
    let least = match deepen(board, limit, effort.nodes, cancel) {
        _ if cancel.is_cancelled() => return None,
        Proof::Shortest(numbers) => return Some(Solution { moves: tiles(numbers), optimal: true }),
        Proof::AtLeast(least) => least,
    };
    let mut width = effort.width.max(1);
    loop {
        let shorter = (least < limit).then(|| beam(board, limit, width, cancel)).flatten();
        if cancel.is_cancelled() {
            return None;
        }
        match shorter.map(tiles).or_else(|| known.map(|known| known.moves.clone())) {
            Some(moves) => return Some(Solution { optimal: moves.len() == least, moves }),
            // A narrow beam can lose its way. One that is wide enough cannot.
            None => width *= 2,
        }
    }
}
