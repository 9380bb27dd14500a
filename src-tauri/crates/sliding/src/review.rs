//! A finished game, to step through.

use serde::Serialize;
use ts_rs::TS;

use crate::view::as_numbers;
use crate::{Board, Distance, Phase, Puzzle, Shape, Solution, Tile, notation};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "sliding/")]
pub struct Review {
    pub shape: Shape,
    pub played: Replay,
    /// From the shuffled board, if it has a par.
    pub best: Option<Replay>,
    /// From where the player gave up, unless that is the shuffled board.
    pub rest: Option<Replay>,
    /// The distance to the goal at the start and after each move played, once it is worked out.
    pub distances: Option<Vec<Distance>>,
    /// Whether the board is small enough for those.
    pub is_measured: bool,
    /// Whether it is of an earlier solve or a pasted solution, and not of the game on the table.
    pub is_guest: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export, export_to = "sliding/")]
pub struct Replay {
    #[serde(serialize_with = "as_numbers")]
    #[ts(type = "number[]")]
    pub start: Board,
    pub moves: Vec<Tile>,
    /// Whether it is proved that no solution is shorter.
    pub optimal: bool,
    /// The board and the moves.
    pub notation: [String; 2],
}

impl Replay {
    fn of(start: &Board, Solution { moves, optimal }: Solution) -> Self {
        let notation = [start.to_string(), notation::write_moves(start, &moves)];
        Self { start: *start, moves, optimal, notation }
    }
}

impl Review {
    /// A game that is given up has none until its solution is found.
    pub(crate) fn of(open: &Puzzle) -> Option<Self> {
        let puzzle = open.guest.as_deref().unwrap_or(open);
        let is_guest = open.guest.is_some();
        let awaits_solution = puzzle.phase == Phase::GaveUp && puzzle.rest.is_none() && !is_guest;
        if !puzzle.reviewing || awaits_solution {
            return None;
        }
        let (start, board) = (puzzle.track.start(), puzzle.track.board());
        let played = Solution { moves: puzzle.track.moves().to_vec(), optimal: false };
        let best = puzzle.par.as_ref().map(|par| {
            let beat_par = board.is_solved() && played.moves.len() < par.moves.len();
            Replay::of(start, if beat_par { played.clone() } else { par.clone() })
        });
        let rest = puzzle.rest.clone().filter(|_| start != board || best.is_none());
        Some(Self {
            shape: start.shape(),
            played: Replay::of(start, played),
            best,
            rest: rest.map(|rest| Replay::of(board, rest)),
            distances: puzzle.distances.clone(),
            is_measured: start.shape().has_par(),
            is_guest,
        })
    }
}
