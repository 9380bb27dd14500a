//! The jigsaw's engine, tested through its public interface.
#![cfg(test)]

mod arranging;
mod choosing;
mod finishing;
mod hints;
mod player;
mod puzzles;
mod random_play;
mod saves;
mod snapping;
mod trays;
