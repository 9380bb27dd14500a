//! The jigsaw: where its pieces lie, and which of them fit. Lengths are [`parlor_cut`]'s.

mod action;
mod format1;
mod game;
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
pub use game::{Jigsaw, Score};
pub use group::Group;
pub use parlor_cut::*;
pub use puzzle::{Camera, Label, Puzzle};
pub use recipe::Size;
pub use records::{Best, Outcome};
pub use snap::{Fit, Screen};
pub use table::{Move, Table};
pub use view::{PuzzleView, View};
