//! The jigsaw: how a picture is cut, where its pieces lie, and which of them fit.
//!
//! Lengths are whole table units, of which a piece is 1,000 wide. The board's top left corner is
//! the origin, and y points down.

mod action;
mod cut;
mod format1;
mod game;
mod geometry;
mod grid;
mod group;
mod history;
mod layout;
mod moves;
mod puzzle;
mod recipe;
mod records;
mod snap;
mod table;
mod view;

pub use action::{Action, Event, Felt, Lid, Options, TableAction};
pub use cut::{Outline, cut};
pub use game::{Jigsaw, Score};
pub use geometry::{Point, Rect, Turn};
pub use grid::{Grid, GridError, PieceId};
pub use group::Group;
pub use puzzle::{Camera, Label, Puzzle};
pub use recipe::Size;
pub use records::{Best, Outcome};
pub use snap::{Fit, Screen};
pub use table::{Move, Table};
pub use view::{PuzzleView, View};
