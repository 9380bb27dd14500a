//! Reads what format 1 saved.

use parlor_common::format1::{Dailies, Slots};
use parlor_common::{Invalid, Save};
use serde::Deserialize;
use serde_json::Value;

use crate::{Duel, Score, Sides, War};

#[derive(Deserialize)]
struct Old {
    #[serde(flatten)]
    rules: War,
    plays: Slots<Duel>,
    dailies: Dailies,
}

pub fn read(data: Value) -> Result<Save<War>, Invalid> {
    let Old { rules, plays, dailies } = serde_json::from_value(data)?;
    // "24 points, won 30–22"
    let score = |numbers: &[u32]| match *numbers {
        [points, player, computer] => Some(Score::new(Some(points), Sides { player, computer })),
        _ => None,
    };
    Ok(Save::from_format_1(rules, dailies, score)?.with_slots(plays))
}
