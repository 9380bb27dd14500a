//! The method's five lessons, each with an example that the coach itself plays.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::method::{Aim, Group, Step};
use super::{Advice, steps};
use crate::{Board, Shape, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "sliding/")]
pub enum Lesson {
    Place,
    RowEnd,
    Stuck,
    LastRows,
    Square,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export, export_to = "sliding/")]
pub struct Example {
    pub lesson: Lesson,
    pub shape: Shape,
    /// The numbers by rows, with 0 for the gap.
    pub start: Vec<u8>,
    pub moves: Vec<Tile>,
    /// What the coach says before each move.
    pub advice: Vec<Advice>,
}

impl Lesson {
    pub const ALL: [Self; 5] =
        [Self::Place, Self::RowEnd, Self::Stuck, Self::LastRows, Self::Square];

    pub(super) fn of(step: &Step) -> Self {
        match (step.aim, step.group) {
            (Aim::Place, _) => Self::Place,
            (Aim::Free | Aim::ParkAgain, _) => Self::Stuck,
            (Aim::Rotate, _) => Self::Square,
            (_, Group::Pair(pair)) if pair.is_column => Self::LastRows,
            _ => Self::RowEnd,
        }
    }

    /// Runs until the first group of tiles is home.
    pub fn example(self) -> Option<Example> {
        let text = match self {
            Self::Place => "10 7 13 6/15 0 1 9/12 5 14 8/11 4 3 2",
            Self::RowEnd => "1 2 10 0/7 13 6 3/15 9 4 12/5 14 8 11",
            Self::Stuck => "1 2 4 3/10 7 0 13/6 15 9 12/5 14 8 11",
            Self::LastRows => "1 2 3 4/5 6 7 8/0 13 10 15/12 14 9 11",
            Self::Square => "1 2 3 4/5 6 7 8/9 10 12 15/13 14 11 0",
        };
        let start: Board = text.parse().ok()?;
        let group = Step::on(&start, None)?.group;
        let shown = Vec::from_iter(steps(start).take_while(|(_, step)| step.group == group));
        Some(Example {
            lesson: self,
            shape: start.shape(),
            start: start.numbers().to_vec(),
            moves: shown.iter().map(|(_, step)| step.moves[0]).collect(),
            advice: shown.iter().filter_map(|(board, step)| Advice::of(step, board)).collect(),
        })
    }
}
