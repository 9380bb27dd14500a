//! The rules of the card game War.
//!
//! One draw settles a whole round, with all its wars, and returns [`Event`]s for the ui to perform.
//! Neither they nor the [`View`] ever name a card that is face down.

mod bank;
mod card;
mod dealer;
mod event;
mod game;
mod log;
mod outcome;
mod play;
mod replay;
mod rules;
mod side;
mod simulation;
mod statistics;
mod table;
mod view;

pub use bank::{Bank, Bet, Call};
pub use card::{Card, NoSuchRank, Rank, Suit};
pub use dealer::Pickup;
pub use event::Event;
pub use game::{Action, Options, War};
pub use log::{Round, Tally};
pub use outcome::{Ending, Outcome};
pub use replay::{Replayed, Verdict, replay};
pub use rules::{Difficulty, Mode, Rules};
pub use side::{Side, Sides};
pub use simulation::{Figures, simulate};
pub use statistics::{Filter, Record, Statistics, Totals};
pub use view::{PlayView, View};
