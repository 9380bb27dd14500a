//! The sliding puzzle's rules and solver.
//!
//! ```
//! use parlor_common::{Game, testing::context};
//! use parlor_sliding::{Action, Sliding};
//!
//! let mut game = Sliding::default();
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
mod game;
mod hints;
mod options;
mod play;
mod records;
pub mod solver;
mod track;
mod view;

pub use action::{Action, Event};
pub use board::{Board, BoardError, Size, Tile};
pub use deal::{Deal, Level, Mode, SHUFFLE_MOVES, Shuffle};
pub use game::Sliding;
pub use hints::HINTS_A_GAME;
pub use options::{Options, Switch};
pub use play::Phase;
pub use records::{Beaten, Best, Par, Win};
pub use solver::{Distance, Plan, Solution};
pub use track::Direction;
pub use view::{RecordRow, Review, View};
