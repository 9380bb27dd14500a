//! The sliding puzzle's rules and solver.
//!
//! ```
//! use parlor_common::{Plays, testing::context};
//! use parlor_sliding::{Action, Sliding};
//!
//! let mut game = Plays::<Sliding>::default();
//! game.act(Action::Shuffle, &context(7))?;
//! let tile = game.view().movable[0];
//! game.act(Action::Slide { tile }, &context(7))?;
//! assert_eq!(game.view().moves, 1);
//! # Ok::<(), parlor_common::Refusal>(())
//! ```

mod action;
mod board;
pub mod coach;
mod deal;
mod errands;
mod format1;
mod game;
mod hints;
pub mod notation;
mod options;
mod paste;
mod puzzle;
mod records;
mod review;
mod shape;
pub mod solver;
mod track;
mod view;

pub use action::{Action, Event};
pub use board::{Board, Tile};
pub use coach::{Advice, Aim, Example, Lesson};
pub use deal::{Deal, Level, Mode, SHUFFLE_MOVES, Shuffle};
pub use game::{Score, Sliding};
pub use hints::HINTS_A_GAME;
pub use notation::BoardError;
pub use options::{Colours, Options, Switch};
pub use puzzle::{Label, Phase, Puzzle};
pub use records::{Average, Beaten, Best, Par, SolveRow, Statistics, Time, Win, average};
pub use review::{Replay, Review};
pub use shape::{Direction, Shape};
pub use solver::{Distance, Plan, Solution};
pub use view::{HistoryRow, RecordRow, View};
