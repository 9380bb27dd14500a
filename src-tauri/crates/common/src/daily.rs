//! Daily games: where a play came from, which dailies are finished, and the streak.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Context, Date};

/// A clock that goes forward by this much has crossed the date line, and may skip a whole date.
const DATE_LINE_SECONDS: i32 = 12 * 3600;

/// How a play came to be dealt, which decides whether it may set a record.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[ts(export)]
pub enum Origin {
    #[default]
    Fresh,
    /// Typed in as a code or tried again, so it may have been seen before.
    Known,
    Daily {
        date: Date,
        first_try: bool,
    },
}

impl Origin {
    pub fn sets_records(self) -> bool {
        matches!(self, Self::Fresh | Self::Daily { first_try: true, .. })
    }

    pub fn daily_date(self) -> Option<Date> {
        match self {
            Self::Daily { date, .. } => Some(date),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct DailyResult {
    /// A few words, such as "58 moves in 1:12 (par 42)".
    pub text: String,
    seconds_east_of_utc: i32,
}

/// The first finished try of each date.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyLog(BTreeMap<Date, DailyResult>);

impl DailyLog {
    /// Notes a finished daily. A later try of the same date changes nothing.
    pub fn record(&mut self, date: Date, text: String, context: &Context) {
        let seconds_east_of_utc = context.now.offset().local_minus_utc();
        self.0.entry(date).or_insert(DailyResult { text, seconds_east_of_utc });
    }

    pub fn get(&self, date: Date) -> Option<&DailyResult> {
        self.0.get(&date)
    }

    pub fn dates(&self) -> impl Iterator<Item = Date> {
        self.0.keys().copied()
    }

    /// Adds another game's dates, since finishing any one daily keeps the streak.
    pub fn merge(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    /// How many dates in a row are finished, up to today or yesterday.
    ///
    /// Flying west can leave a finished date in the future, which still counts. Flying east over
    /// the date line can skip a date, which is forgiven.
    pub fn streak(&self, context: &Context) -> u32 {
        let today = context.today().day_number();
        let mut later = (today, context.now.offset().local_minus_utc());
        let mut streak = 0;
        for (date, result) in self.0.iter().rev() {
            let this = (date.day_number(), result.seconds_east_of_utc);
            if this.0 > today + 1 {
                continue;
            }
            let crossed_date_line = later.1.saturating_sub(this.1) >= DATE_LINE_SECONDS;
            if later.0 - this.0 > 1 + i32::from(crossed_date_line) {
                break;
            }
            streak += 1;
            later = this;
        }
        streak
    }
}
