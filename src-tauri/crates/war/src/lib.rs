//! The rules of the card game War.
//!
//! One draw settles a whole round, with all its wars, and returns [`Event`]s for the ui to perform.
//! Neither they nor the [`View`] ever name a card that is face down.

mod bank;
mod card;
mod dealer;
mod duel;
mod event;
mod format1;
mod game;
mod log;
mod options;
mod outcome;
mod piles;
mod replay;
mod rivals;
mod setup;
mod side;
mod simulation;
mod statistics;
mod steps;
mod tactics;
mod view;

pub use bank::{Bank, Bet, Call};
pub use card::{Card, NoSuchRank, Rank, Suit};
pub use dealer::Pickup;
pub use duel::{Duel, Label};
pub use event::Event;
pub use game::{Action, Score, War};
pub use log::{Round, Tally};
pub use options::{Deck, Options};
pub use outcome::{Ending, Outcome};
pub use replay::{Replayed, Verdict, replay};
pub use rivals::{HeadToHead, Name, Rivalry};
pub use setup::{Difficulty, HeadStart, Length, Mode, Setup};
pub use side::{Side, Sides};
pub use simulation::{Figures, simulate};
pub use statistics::{BrokenRecord, Filter, Statistics, Totals};
pub use tactics::{Impossible, Knowledge, Lesson, Level};
pub use view::{Awaits, DuelView, LastGame, TacticsView, View};
