//! Reads what format 1 saved.

use std::collections::BTreeSet;

use parlor_common::format1::{Dailies, OldPlay};
use parlor_common::{Date, Invalid, Millis, Play, Save, ShelfKey};
use serde::Deserialize;
use serde_json::Value;

use crate::{Jigsaw, Puzzle, Score};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Old {
    #[serde(flatten)]
    rules: Jigsaw,
    open: Option<OldPlay<Puzzle>>,
    shelf: OldShelf,
    daily_tried: Option<Date>,
    dailies: Dailies,
}

#[derive(Deserialize)]
struct OldShelf {
    keys: BTreeSet<ShelfKey>,
}

pub fn read(data: Value) -> Result<Save<Jigsaw>, Invalid> {
    let Old { rules, open, shelf, daily_tried, dailies } = serde_json::from_value(data)?;
    // "36 pieces in 4:05 (2 hints)"
    let score = |numbers: &[u32]| {
        let (&[pieces, time], hints) = numbers.split_first_chunk()?;
        Some(Score { pieces, time: Millis(time), hints: hints.first().copied().unwrap_or(0) })
    };
    Ok(Save::from_format_1(rules, dailies, score)?.with_shelf(open, shelf.keys, daily_tried))
}

pub fn read_play(data: Value) -> Result<Play<Jigsaw>, Invalid> {
    Ok(serde_json::from_value::<OldPlay<Puzzle>>(data)?.into())
}
