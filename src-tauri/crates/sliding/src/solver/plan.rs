//! The way to the goal that hints follow.

use serde::{Deserialize, Serialize};

use super::{Solution, quick};
use crate::{Board, Tile};

/// A board and the best way known from it to the goal.
///
/// Searching afresh for every hint can lead in a circle, because a search that is not exhaustive
/// may find a longer way from the next board. So the plan is kept, and gives way only to a
/// shorter one: each hint that is followed leaves fewer moves than before.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Plan {
    board: Board,
    solution: Solution,
}

impl Plan {
    /// Starts from a [`quick`] search.
    pub fn new(board: Board) -> Self {
        Self { board, solution: quick(&board) }
    }

    /// `None` unless the solution solves the board.
    pub fn with(board: Board, solution: Solution) -> Option<Self> {
        solution.solves(&board).then_some(Self { board, solution })
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// What is left of the plan.
    pub fn solution(&self) -> &Solution {
        &self.solution
    }

    /// The tile to move, or `None` at the goal.
    pub fn next(&self) -> Option<Tile> {
        self.solution.moves.first().copied()
    }

    /// The tile to move, after a [`quick`] look for a shorter way.
    pub fn hint(&mut self) -> Option<Tile> {
        if !self.solution.optimal {
            self.offer(quick(&self.board));
        }
        self.next()
    }

    /// Makes a move, planned or not. Returns false, and changes nothing, if the tile cannot move.
    pub fn follow(&mut self, tile: Tile) -> bool {
        if !self.board.slide(tile) {
            return false;
        }
        if self.next() == Some(tile) {
            self.solution.moves.remove(0);
        } else {
            self.solution.moves.insert(0, tile);
            self.solution.optimal = false;
        }
        true
    }

    /// Takes a solution of the present board if it is strictly shorter, and returns whether it did.
    /// An optimal one of the same length proves the plan optimal, and leaves its moves alone.
    pub fn offer(&mut self, solution: Solution) -> bool {
        let (offered, kept) = (solution.moves.len(), self.solution.moves.len());
        if offered > kept || !solution.solves(&self.board) {
            return false;
        }
        if offered == kept {
            self.solution.optimal |= solution.optimal;
            return false;
        }
        self.solution = solution;
        true
    }
}

#[derive(Deserialize)]
struct Unchecked {
    board: Board,
    solution: Solution,
}

impl TryFrom<Unchecked> for Plan {
    type Error = &'static str;

    fn try_from(saved: Unchecked) -> Result<Self, Self::Error> {
        Self::with(saved.board, saved.solution).ok_or("the plan does not solve its board")
    }
}
