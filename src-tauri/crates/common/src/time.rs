//! Lengths of play, moments and calendar dates.

use std::fmt;

use chrono::{DateTime, Datelike, FixedOffset, NaiveDate};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The outside world, as an action sees it.
#[derive(Clone, Copy, Debug)]
pub struct Context {
    /// The player's wall clock.
    pub now: DateTime<FixedOffset>,
    /// Fresh random bits, for starting a new game.
    pub entropy: u64,
}

impl Context {
    pub fn today(&self) -> Date {
        Date(self.now.date_naive())
    }

    pub fn timestamp(&self) -> Timestamp {
        Timestamp(self.now.timestamp_millis())
    }
}

/// A length of play in milliseconds. It stops growing after 49 days.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS,
)]
#[ts(export)]
pub struct Millis(pub u32);

impl std::ops::AddAssign for Millis {
    fn add_assign(&mut self, more: Self) {
        self.0 = self.0.saturating_add(more.0);
    }
}

/// A moment on the wall clock, in milliseconds since 1970. It dates things and never times a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct Timestamp(#[ts(type = "number")] pub i64);

/// A date on the player's own calendar, written `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct Date(#[ts(type = "string")] pub NaiveDate);

impl Date {
    /// Counts from 1 January of the year 1, so that consecutive dates differ by one.
    pub fn day_number(self) -> i32 {
        self.0.num_days_from_ce()
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::str::FromStr for Date {
    type Err = chrono::ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self)
    }
}
