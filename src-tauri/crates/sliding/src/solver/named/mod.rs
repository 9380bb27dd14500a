//! The searches for the three named shapes, which have pattern tables.

pub mod beam;
pub mod deepening;
mod estimate;
mod expander;
mod position;
mod tables;

pub use tables::Tables;
