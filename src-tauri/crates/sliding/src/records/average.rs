//! Averages as speed-solvers take them.

use parlor_common::Millis;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// How many solves each of the averages is of.
pub const AVERAGED: [usize; 3] = [5, 12, 100];

/// A solve's time, or an average of times. Any time is better than none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "sliding/")]
pub enum Time {
    Finished(Millis),
    Unfinished,
}

impl Time {
    pub fn millis(self) -> Option<Millis> {
        if let Self::Finished(millis) = self { Some(millis) } else { None }
    }
}

/// The mean without the best and the worst 5%, rounded up. An unfinished solve is the worst, and
/// one that is left over leaves the average unfinished too.
///
/// ```
/// # use parlor_common::Millis;
/// # use parlor_sliding::{Time, average};
/// let [a, b, c, d] = [9_000, 12_000, 10_000, 17_000].map(|it| Time::Finished(Millis(it)));
/// assert_eq!(average(&[a, b, Time::Unfinished, c, d]), Time::Finished(Millis(13_000)));
/// ```
pub fn average(times: &[Time]) -> Time {
    let mut sorted = times.to_vec();
    sorted.sort_unstable();
    let dropped = times.len().div_ceil(20);
    let middle = sorted.get(dropped..times.len() - dropped).unwrap_or_default();
    let counted: Option<Vec<_>> = middle.iter().map(|time| time.millis()).collect();
    counted.and_then(|it| mean(&it)).map_or(Time::Unfinished, Time::Finished)
}

/// The average of the last `count`, once there are so many.
pub fn latest(times: &[Time], count: usize) -> Option<Time> {
    Some(average(&times[times.len().checked_sub(count)?..]))
}

/// Rounded down to a millisecond.
pub fn mean(times: &[Millis]) -> Option<Millis> {
    let total: u64 = times.iter().map(|time| u64::from(time.0)).sum();
    Some(Millis(total.checked_div(times.len() as u64)? as u32))
}
