//! What Parlor's games share. A game supplies its [`Rules`] and its [`Position`], and [`Plays`]
//! does the rest: games under way, pause, dailies, codes and whether a record counts.
//!
//! Nothing here knows of Tauri, files or the wall clock. Time and seeds are passed in.

mod archive;
mod code;
mod daily;
mod errand;
mod framing;
mod host;
mod picture;
mod plays;
mod refusal;
mod rng;
mod rules;
mod saved;
pub mod testing;
mod time;
mod typed;

pub use archive::{Archive, Keepsake};
pub use code::{GameCode, Seed, Variant};
pub use daily::{DailyResult, DailyStatus, Origin, streak};
pub use errand::{Cancel, Errand, Findings};
pub use framing::Framing;
pub use host::{Change, Host, Reply};
pub use picture::{BuiltIn, PhotoId, Picture};
pub use plays::{
    Clock, Listing, Play, PlayAction, PlayEvent, PlayId, PlayView, Plays, Save, ShelfKey, Standing,
    format1,
};
pub use refusal::Refusal;
pub use rng::Rng;
pub use rules::{Dealt, Effect, Fact, Overview, Position, Progress, Rules, Seat, Step};
pub use saved::{Envelope, Invalid, Saved, Unusable, Validate, ensure};
pub use time::{Context, Date, Millis, Timestamp};
pub use typed::plain_text;
