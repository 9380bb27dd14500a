//! Cuts a picture into jigsaw pieces.
//!
//! Lengths are whole table units, of which a piece is about 1,000 wide. The board's top left corner
//! is the origin, and y points down. A game code must give the same cut everywhere, so the cutters
//! use only arithmetic that IEEE 754 rounds alike on every device.

mod classic;
mod cut;
mod figure;
mod geometry;
mod grid;
mod hexagon;
mod outline;
mod tab;
mod wooden;
mod written;

pub use cut::{Cut, PieceId, Place, Style};
pub use figure::Figure;
pub use geometry::{Point, Rect, Turn};
pub use grid::{Grid, GridError};
pub use outline::{Outline, Shape};
