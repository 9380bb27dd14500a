//! Reads what format 1 saved.

use std::collections::BTreeSet;

use parlor_common::format1::{Dailies, OldPlay};
use parlor_common::{Date, Invalid, Keepsake, Millis, Picture, Play, Save, ShelfKey, Timestamp};
use serde::Deserialize;
use serde_json::Value;

use crate::table::format1::upgrade_table;
use crate::{Aids, Finish, Grid, Jigsaw, Options, Puzzle, Score, Setup, Size};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Old {
    options: Options,
    records: Vec<OldBest>,
    open: Option<OldPlay<Puzzle>>,
    shelf: OldShelf,
    daily_tried: Option<Date>,
    dailies: Dailies,
}

#[derive(Deserialize)]
struct OldShelf {
    keys: BTreeSet<ShelfKey>,
}

#[derive(Deserialize)]
struct OldBest {
    picture: Picture,
    size: Size,
    time: Millis,
}

/// Nobody can say whether its pieces were turned. It counts among the unturned puzzles, which are
/// the easier, so that it flatters no record.
impl From<OldBest> for Finish {
    fn from(OldBest { picture, size, time }: OldBest) -> Self {
        let grid = picture.built_in().map(|name| Grid::of_aspect(name.aspect(), size.pieces()));
        Self {
            keepsake: Keepsake::name(&picture, Timestamp(0)),
            picture,
            setup: Setup { size, ..Setup::default() },
            grid,
            pieces: grid.map_or(size.pieces(), |grid| grid.count() as u32),
            figures: Vec::new(),
            time,
            aids: Aids::Unknown,
            sets_records: true,
            at: None,
        }
    }
}

pub fn read(mut data: Value) -> Result<Save<Jigsaw>, Invalid> {
    data.get_mut("open").map_or(Ok(()), upgrade_table)?;
    let Old { options, records, open, shelf, daily_tried, dailies } = serde_json::from_value(data)?;
    let rules = Jigsaw { options, wall: records.into_iter().map(Finish::from).collect() };
    // "36 pieces in 4:05 (2 hints)"
    let score = |numbers: &[u32]| {
        let (&[pieces, time], hints) = numbers.split_first_chunk()?;
        Some(Score { pieces, time: Millis(time), hints: hints.first().copied().unwrap_or(0) })
    };
    Ok(Save::from_format_1(rules, dailies, score)?.with_shelf(open, shelf.keys, daily_tried))
}

pub fn read_play(mut data: Value) -> Result<Play<Jigsaw>, Invalid> {
    upgrade_table(&mut data)?;
    Ok(serde_json::from_value::<OldPlay<Puzzle>>(data)?.into())
}
