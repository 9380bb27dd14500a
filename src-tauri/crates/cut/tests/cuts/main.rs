//! The cutters, tested through the crate's public interface.
#![cfg(test)]

mod classic;
mod golden;
mod grids;
mod sound;
mod styles;
mod wooden;
