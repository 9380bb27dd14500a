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
mod deal;
mod errands;
mod format1;
mod game;
mod hints;
mod options;
mod puzzle;
mod records;
pub mod solver;
mod track;
mod view;

pub use action::{Action, Event};
pub use board::{Board, BoardError, Size, Tile};
pub use deal::{Deal, Level, Mode, SHUFFLE_MOVES, Shuffle};
pub use game::{Score, Sliding};
pub use hints::HINTS_A_GAME;
pub use options::{Options, Switch};
pub use puzzle::{Label, Phase, Puzzle};
pub use records::{Beaten, Best, Par, Win};
pub use solver::{Distance, Plan, Solution};
pub use track::Direction;
pub use view::{HistoryRow, RecordRow, Review, View};
