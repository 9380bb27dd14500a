//! Reads what format 1 saved.

use parlor_common::format1::{Dailies, Slots};
use parlor_common::{Invalid, Millis, Save};
use serde::Deserialize;
use serde_json::Value;

use crate::{Puzzle, Score, Sliding};

#[derive(Deserialize)]
struct Old {
    #[serde(flatten)]
    rules: Sliding,
    slots: Slots<Puzzle>,
    dailies: Dailies,
}

pub fn read(mut data: Value) -> Result<Save<Sliding>, Invalid> {
    let slots = data.get_mut("slots").and_then(Value::as_object_mut);
    for play in slots.into_iter().flat_map(|slots| slots.values_mut()) {
        // A pause was a phase.
        if play["phase"]["kind"] == "paused" {
            (play["phase"]["kind"], play["paused"]) = ("playing".into(), true.into());
        }
    }
    let Old { rules, slots, dailies } = serde_json::from_value(data)?;
    // "58 moves in 1:12 (par 42)"
    let score = |numbers: &[u32]| match *numbers {
        [moves, time, par] => Some(Score { moves, time: Millis(time), par }),
        _ => None,
    };
    Ok(Save::from_format_1(rules, dailies, score)?.with_slots(slots))
}
