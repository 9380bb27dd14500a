//! The sliding puzzle's rules and solver.

mod board;
pub mod solver;

pub use board::{Board, BoardError, Size, Tile};
pub use solver::{Distance, Plan, Solution};
