//! The jigsaw: where its pieces lie, and which of them fit. Lengths are [`parlor_cut`]'s.

mod action;
mod change;
mod crowd;
mod format1;
mod gallery;
mod game;
mod group;
mod history;
mod layout;
mod moves;
mod puzzle;
mod recipe;
mod records;
mod size;
mod sketch;
mod table;
mod tray;
mod view;
mod wall;

pub use action::{Action, Event, Felt, Lid, Options};
pub use change::Change;
pub use gallery::{Answer, Prospect, Question, Sample};
pub use game::{Jigsaw, Score};
pub use group::{Group, Spot};
pub use moves::TableAction;
pub use parlor_cut::*;
pub use puzzle::{Camera, Label, Puzzle};
pub use recipe::{Choice, Setup};
pub use records::{Aids, Best, Outcome};
pub use size::Size;
pub use sketch::Sketch;
pub use table::{Fit, Heap, Move, Screen, Table};
pub use tray::{Sort, Tray, TrayId};
pub use view::{PuzzleView, View};
pub use wall::{Finish, Wall};
