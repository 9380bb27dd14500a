//! Finds short ways to the goal. Budgets count nodes, so every device finds the same way.

mod plan;
mod review;

use std::collections::HashSet;

use parlor_common::Cancel;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Board, Tile};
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

#[derive(Clone, Copy)]
struct Effort {
    width: usize,
    nodes: u64,
}

/// A good solution at once, for a hint.
pub fn quick(board: &Board) -> Solution {
    let effort = Effort { width: 100, nodes: 100_000 };
    search(board, None, effort, &Cancel::default()).unwrap_or_default()
}

/// The best solution that the app's budget finds. `None` when cancelled.
pub fn par(board: &Board, cancel: &Cancel) -> Option<Solution> {
    search(board, None, Effort { width: 1_000, nodes: 1_000_000 }, cancel)
}

/// A shortest solution, however long that takes. `None` when cancelled.
pub fn optimal(board: &Board, cancel: &Cancel) -> Option<Solution> {
    search(board, None, Effort { width: 100, nodes: u64::MAX }, cancel)
}

fn search(
    board: &Board,
    known: Option<&Solution>,
    effort: Effort,
    cancel: &Cancel,
) -> Option<Solution> {
    let mut moves = Vec::new();
    let mut nodes = effort.nodes;
    let mut bound = board.manhattan();
    while nodes > 0 && !cancel.is_cancelled() {
        if deepen(*board, bound, &mut moves, &mut nodes) {
            return Some(Solution { moves, optimal: true });
        }
        bound += 2;
    }
    let mut seen = HashSet::new();
    let mut layer = vec![(*board, moves)];
    while !cancel.is_cancelled() {
        let (first, moves) = layer.first()?;
        if first.is_solved() {
            let found = Solution { moves: moves.clone(), optimal: false };
            return Some(known.filter(|it| it.moves.len() < moves.len()).cloned().unwrap_or(found));
        }
        let mut next = Vec::new();
        for (board, moves) in &layer {
            for tile in board.movable() {
                let child = board.after(&[tile])?;
                if seen.insert(child) {
                    next.push((child, [moves.as_slice(), &[tile]].concat()));
                }
            }
        }
        next.sort_by_cached_key(|(board, _)| board.manhattan());
        next.truncate(effort.width);
        layer = next;
    }
    None
}

fn deepen(board: Board, bound: u32, moves: &mut Vec<Tile>, nodes: &mut u64) -> bool {
    *nodes = nodes.saturating_sub(1);
    if *nodes == 0 || board.manhattan() > bound {
        return false;
    }
    board.is_solved()
        || board.movable().any(|tile| {
            if bound == 0 || moves.last() == Some(&tile) {
                return false;
            }
            let mut child = board;
            child.slide(tile);
            moves.push(tile);
            let found = deepen(child, bound - 1, moves, nodes);
            moves.truncate(moves.len() - usize::from(!found));
            found
        })
}
