//! Tactics is taught a line at a time, each at the first moment that it applies.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{HAND_SIZE, Knowledge, TRICKS};

/// Enough have gone by then for counting to tell.
const TRICKS_BEFORE_COUNTING: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "war/")]
pub enum Lesson {
    Pot,
    Lead,
    Beat,
    Discard,
    LastCards,
    Counting,
}

impl Lesson {
    pub(crate) fn due(known: &Knowledge, learnt: &[Self]) -> Option<Self> {
        let can_beat = known.led.map(|led| known.hand.iter().any(|&held| held > led));
        let moments = [
            (Self::Pot, known.pot > 0),
            (Self::Lead, can_beat.is_none()),
            (Self::Beat, can_beat == Some(true)),
            (Self::Discard, can_beat == Some(false)),
            (Self::LastCards, known.tricks_left() == HAND_SIZE),
            (Self::Counting, known.tricks_left() <= TRICKS - TRICKS_BEFORE_COUNTING),
        ];
        let mut applying = moments.into_iter().filter_map(|(lesson, now)| now.then_some(lesson));
        applying.find(|lesson| !learnt.contains(lesson))
    }
}
