//! Guesses which boards are nearest the goal, for the beam.
//!
//! The tables' bounds alone favour putting easy tiles home early, where they are then in the way.
//! So the guess counts the moves that the tables add to the Manhattan distance 1.4 times, charges
//! more for one far tile than for several near ones, and gives little for a tile's last step home.
//! The weights, in twentieths of a move, were tuned on random 5×5 boards.

use super::position::Step;
use crate::Board;

/// Every score is below this.
pub const SCORES: usize = 1 << 13;

/// For each move of each of the two bounds.
const PER_BOUND: i16 = 14;

/// For a tile that is so many steps from home. It takes back part of what the bounds charge.
const BY_STEPS: [i16; 9] = [0, -15, -19, -20, -18, -14, -6, 3, 16];

pub struct Estimate {
    /// By tile and cell, with room for any five bits.
    strays: [[i16; 32]; 32],
}

impl Estimate {
    /// The estimate for this board's size, and the board's *stray*: [`BY_STEPS`] over its tiles.
    pub fn new(board: &Board) -> (Self, i16) {
        let shape = board.shape();
        let mut strays = [[0; 32]; 32];
        let mut stray = 0;
        for (cell, tile) in board.tiles() {
            let by_cell = &mut strays[usize::from(tile.number())];
            for (other, weight) in by_cell.iter_mut().enumerate().take(shape.cells()) {
                *weight = BY_STEPS[shape.steps(other, tile.home())];
            }
            stray += by_cell[cell];
        }
        (Self { strays }, stray)
    }

    /// The stray after a step into this gap.
    pub fn stray_after(&self, stray: i16, step: &Step, gap: u8) -> i16 {
        let by_cell = &self.strays[usize::from(step.tile) % 32];
        stray + by_cell[usize::from(gap) % 32] - by_cell[usize::from(step.from) % 32]
    }

    /// Lower is more promising.
    pub fn score(step: &Step, stray: i16) -> u16 {
        let bounds = i16::from(step.sums[0]) + i16::from(step.sums[1]);
        (PER_BOUND * bounds + stray).clamp(0, SCORES as i16 - 1) as u16
    }
}
