//! How far from the goal a played game was after each move.

use parlor_common::Cancel;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Effort, Plan, Solution, search};
use crate::{Shape, Tile};

/// The most positions that are searched. In a longer game the rest lean on their neighbours.
const MOST_SEARCHES: usize = 1_000;
/// A short game shares its effort as if it had this many positions.
const FEWEST_SEARCHES: usize = 50;

/// The length of the best solution known for a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export, export_to = "sliding/")]
pub struct Distance {
    pub moves: u32,
    /// Whether it is proved that no solution is shorter.
    pub exact: bool,
}

/// The distance to the goal at the plan's board and after each played move, up to the first that
/// cannot be made. Neighbours differ by exactly one, and the first is no more than the plan's.
///
/// `None` when cancelled.
pub fn distances(start: &Plan, played: &[Tile], cancel: &Cancel) -> Option<Vec<Distance>> {
    let stride = played.len() / MOST_SEARCHES + 1;
    let searches = (played.len() / stride).max(FEWEST_SEARCHES);
    let (nodes, width) = match start.board().shape() {
        Shape::EASY | Shape::MEDIUM => (24_000_000, 40_000),
        Shape::HARD => (2_000_000, 100_000),
        shape if shape.cells() <= 16 => (24_000_000, 40_000),
        shape => (2_000_000, 2_500_000 / shape.cells()),
    };
    let effort = Effort { nodes: nodes / searches as u64, width: width / searches };

    let mut plan = start.clone();
    let mut distances = vec![distance(plan.solution())];
    for (index, &tile) in played.iter().enumerate() {
        if !plan.follow(tile) {
            break;
        }
        let is_last = index + 1 == played.len();
        if !plan.solution().optimal && (index % stride == 0 || is_last) {
            plan.offer(search(plan.board(), Some(plan.solution()), effort, cancel)?);
        }
        distances.push(distance(plan.solution()));
    }
    // A short way that was found later in the game also serves the positions before it.
    for index in (1..distances.len()).rev() {
        let by_next = distances[index].moves + 1;
        distances[index - 1].moves = distances[index - 1].moves.min(by_next);
    }
    Some(distances)
}

fn distance(solution: &Solution) -> Distance {
    Distance { moves: solution.moves.len() as u32, exact: solution.optimal }
}
