//! Boards for the solver's tests and benchmark.

use parlor_common::Rng;
use parlor_sliding::{Board, Size};

/// Every solvable board is equally likely.
pub fn random(size: Size, rng: &mut Rng) -> Board {
    let mut numbers = Board::solved(size).numbers().to_vec();
    loop {
        rng.shuffle(&mut numbers);
        if let Ok(board) = Board::new(&numbers) {
            return board;
        }
    }
}
