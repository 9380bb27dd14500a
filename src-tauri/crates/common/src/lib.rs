//! What Parlor's games share: the shape of a game, time, chance, codes and daily games.
//!
//! Nothing here knows of Tauri, files or the wall clock. Time and seeds are passed in.

mod code;
mod daily;
mod errand;
mod game;
mod host;
mod picture;
mod rng;
mod shelf;
mod slots;
pub mod testing;
mod time;

pub use code::{CodeError, GameCode, Seed};
pub use daily::{DailyLog, DailyResult, Origin};
pub use errand::{Cancel, Errand, Findings};
pub use game::{Context, Game, Invalid, Refusal, Summary, UnderWay, Validate, ensure, restore};
pub use host::{Host, Reply};
pub use picture::{BuiltIn, PhotoId, Picture};
pub use rng::Rng;
pub use shelf::{Parts, Shelf, ShelfKey};
pub use slots::Slots;
pub use time::{Date, Millis, Timestamp};
