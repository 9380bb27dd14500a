//! The table as format 1 wrote it, with no trays, and with its groups' order for their ranks.

use std::collections::VecDeque;

use parlor_common::Invalid;
use serde::Deserialize;
use serde_json::Value;

use super::saved::Written;
use crate::{Change, Cut, Group, PieceId, Point, Spot, Turn};

type OldGroup = (Point, Turn, bool, Vec<PieceId>);

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Old {
    grid: Cut,
    rotation: bool,
    edges_only: bool,
    placed: Vec<PieceId>,
    loose: Vec<OldGroup>,
    history: Vec<Vec<OldGroup>>,
}

/// Rewrites the table of a play, if it has one.
pub fn upgrade_table(play: &mut Value) -> Result<(), Invalid> {
    let Some(table) = play.get_mut("table") else { return Ok(()) };
    let Old { grid: cut, rotation, edges_only, placed, loose, history } =
        serde_json::from_value(table.take())?;
    let mut top_rank = 0;
    let mut change = |groups: Vec<OldGroup>| {
        let group = |(origin, turn, is_waiting, pieces)| {
            top_rank += 1;
            let spot = if is_waiting { Spot::Waiting } else { Spot::Moved };
            Group { origin, turn, spot, pieces, rank: top_rank }
        };
        Change::of(groups.into_iter().map(group).collect())
    };
    let survey = Change { placed, ..change(loose) };
    let history = VecDeque::from_iter(history.into_iter().map(change)).into();
    let (needs_room, edition) = (false, top_rank);
    let written =
        Written { cut, rotation, survey, history, edges_only, needs_room, top_rank, edition };
    *table = serde_json::to_value(written)?;
    Ok(())
}
