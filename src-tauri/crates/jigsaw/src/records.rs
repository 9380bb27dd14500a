//! The best time for each picture and size.

use parlor_common::{Invalid, Millis, Picture, Validate, ensure};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Size;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export, export_to = "jigsaw/")]
pub struct Best {
    pub picture: Picture,
    pub size: Size,
    pub time: Millis,
}

/// How a finished puzzle stands against the records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "jigsaw/")]
pub struct Outcome {
    pub new_best: bool,
    /// The best time before this puzzle was finished.
    pub earlier_best: Option<Millis>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Records(Vec<Best>);

impl Records {
    pub fn all(&self) -> &[Best] {
        &self.0
    }

    /// Compares a finish with the record, and replaces the record if it `counts` and is better.
    pub fn enter(&mut self, finish: Best, counts: bool) -> Outcome {
        let earlier_best = self.0.iter().find(|best| best.rivals(&finish)).map(|best| best.time);
        let new_best = counts && earlier_best.is_none_or(|best| finish.time < best);
        if new_best {
            self.0.retain(|best| !best.rivals(&finish));
            self.0.push(finish);
        }
        Outcome { new_best, earlier_best }
    }
}

impl Best {
    fn rivals(&self, other: &Self) -> bool {
        self.picture == other.picture && self.size == other.size
    }
}

impl Validate for Records {
    fn validate(&self) -> Result<(), Invalid> {
        let is_first = |(index, best)| !self.0[..index].iter().any(|other| other.rivals(best));
        ensure(self.0.iter().enumerate().all(is_first), "a puzzle has two best times")
    }
}
