//! Finds short ways to the goal. Budgets count nodes, so every device finds the same way.
//!
//! `docs/solver.md` describes the method.

mod beam;
mod deepening;
mod estimate;
mod expander;
mod plan;
mod position;
mod review;
mod tables;

use parlor_common::Cancel;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Board, Size, Tile};
use deepening::Proof;
pub use plan::Plan;
pub use review::{Distance, distances};
use tables::Tables;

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

/// Makes a size's tables ready, which its first search does otherwise.
pub fn load(size: Size) {
    Tables::of(size);
}

/// A good solution at once, for a hint. On 3×3 it is always optimal.
pub fn quick(board: &Board) -> Solution {
    let effort = match board.size() {
        Size::Easy | Size::Medium => Effort { nodes: 100_000, width: 1_500 },
        Size::Hard => Effort { nodes: 20_000, width: 1_500 },
    };
    // Only cancelling gives `None`.
    search(board, None, effort, &Cancel::default()).unwrap_or_default()
}

/// The best solution that the app's budget finds. `None` when cancelled.
pub fn par(board: &Board, cancel: &Cancel) -> Option<Solution> {
    let effort = match board.size() {
        Size::Easy | Size::Medium => Effort { nodes: 5_000_000, width: 20_000 },
        Size::Hard => Effort { nodes: 150_000, width: 18_000 },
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
    let limit = known.map_or(usize::MAX, |known| known.moves.len());
    let tiles = |numbers: Vec<u8>| numbers.into_iter().filter_map(Tile::new).collect::<Vec<_>>();
    let least = match deepening::search(board, limit, effort.nodes, cancel) {
        _ if cancel.is_cancelled() => return None,
        Proof::Shortest(numbers) => return Some(Solution { moves: tiles(numbers), optimal: true }),
        Proof::AtLeast(least) => least,
    };
    let mut width = effort.width;
    loop {
        let shorter = (least < limit).then(|| beam::search(board, limit, width, cancel)).flatten();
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
