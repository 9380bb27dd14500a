//! Whose a save or a message is: one player's, or else the device's.

use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Names a player's folder. A player who has no name goes by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[ts(export, export_to = "players/")]
pub struct PlayerId(pub u32);

impl PlayerId {
    /// Has all that was saved before there were players.
    pub const FIRST: Self = Self(1);
}

impl fmt::Display for PlayerId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A message, with the player whose data it is about.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct Owned<Message> {
    pub owner: Option<PlayerId>,
    pub message: Message,
}
