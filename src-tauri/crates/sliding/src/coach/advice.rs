//! A step as the ui words and marks it.

use serde::Serialize;
use ts_rs::TS;

use super::Lesson;
use super::method::{Aim, Group, Step};
use crate::{Board, Direction, Tile};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "sliding/")]
pub struct Advice {
    pub lesson: Lesson,
    pub aim: Aim,
    /// The tile being placed.
    pub tile: Tile,
    /// The other tile of its pair.
    pub partner: Option<Tile>,
    /// Whether the pair is a column of the last two rows.
    pub in_column: bool,
    /// The cell that the tile is bound for.
    pub target: usize,
    /// The way that it should travel next.
    pub way: Direction,
    /// Whether the gap is in front of it.
    pub ready: bool,
    /// The way round that the final square's tiles travel.
    pub clockwise: bool,
    pub finished: Vec<Tile>,
}

impl Advice {
    pub(super) fn of(step: &Step, board: &Board) -> Option<Self> {
        let &Step { aim, group, tile, target, .. } = step;
        let wait = step.moves.iter().position(|&it| it == tile)?;
        let pair = if let Group::Pair(pair) = group { Some(pair) } else { None };
        Some(Self {
            lesson: Lesson::of(step),
            aim,
            tile,
            partner: pair.map(|it| if tile == it.first { it.second } else { it.first }),
            in_column: pair.is_some_and(|it| it.is_column),
            target,
            way: board.after(&step.moves[..wait])?.way_of(tile)?,
            ready: wait == 0,
            clockwise: aim == Aim::Rotate && turns_clockwise(board, step.moves[0]),
            finished: step.finished.clone(),
        })
    }
}

/// For a move within the final square.
fn turns_clockwise(board: &Board, tile: Tile) -> bool {
    let shape = board.shape();
    let (row, column) = shape.row_and_column(board.gap());
    let clockwise = match (row + 1 == shape.height(), column + 1 == shape.width()) {
        (false, false) => Direction::Up,
        (false, true) => Direction::Right,
        (true, true) => Direction::Down,
        (true, false) => Direction::Left,
    };
    board.way_of(tile) == Some(clockwise)
}
