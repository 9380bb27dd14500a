//! Daily games: where a play came from, what a finished one leaves, and the streak.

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
    /// Typed in or pasted, tried again, assisted, or since played through its code.
    Known,
    Daily {
        date: Date,
        first_try: bool,
        /// Whether it was begun after its date.
        #[serde(default)]
        late: bool,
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

    /// What it becomes once its deal has been seen elsewhere.
    pub(crate) fn seen(self) -> Self {
        match self {
            Self::Daily { date, late, .. } => Self::Daily { date, first_try: false, late },
            Self::Fresh | Self::Known => Self::Known,
        }
    }
}

/// The first finished try of one date.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export)]
pub struct DailyResult<Score> {
    pub score: Score,
    pub first_try: bool,
    /// One that was begun after its date mends no streak.
    pub late: bool,
    pub(crate) seconds_east_of_utc: i32,
}

/// How one date's daily stands. Both hold while a finished one is being replayed.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export)]
pub struct DailyStatus<Score> {
    pub under_way: bool,
    pub result: Option<DailyResult<Score>>,
}

/// How many dates in a row are finished, up to today or yesterday. Each comes with the seconds east
/// of UTC that it was finished at.
///
/// Flying west can leave a finished date in the future, which still counts. Flying east over the
/// date line can skip a date, which is forgiven.
pub fn streak(finished: &BTreeMap<Date, i32>, context: &Context) -> u32 {
    let today = context.today().day_number();
    let mut later = (today, context.now.offset().local_minus_utc());
    let mut streak = 0;
    for (date, &seconds_east) in finished.iter().rev() {
        let this = (date.day_number(), seconds_east);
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
