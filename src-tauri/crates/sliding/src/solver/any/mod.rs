//! The searches for any shape. They need no pattern tables.

pub mod beam;
pub mod deepening;
mod estimate;
mod weights;
