//! The cutters, tested through the crate's public interface.
#![cfg(test)]

mod classic;
mod grids;
mod sound;
mod styles;
