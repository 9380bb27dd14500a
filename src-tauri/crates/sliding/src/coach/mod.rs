//! Teaches a human method on the player's own board. It plans afresh after every move, so a detour
//! is never an error.

mod advice;
mod lesson;
mod method;
mod route;

use serde::{Deserialize, Serialize};

use crate::{Board, Tile};
pub use advice::Advice;
pub use lesson::{Example, Lesson};
pub use method::Aim;
use method::Step;

/// After this many moves that lead away from a step's aim, the next move is shown unasked.
const STRAYS_BEFORE_SHOWING: u8 = 3;

/// What the coach remembers between moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Coach {
    aim: Option<Aim>,
    strays: u8,
    asked: bool,
}

impl Coach {
    /// `None` at the goal.
    pub fn advice(&self, board: &Board) -> Option<Advice> {
        Advice::of(&Step::on(board, self.aim)?, board)
    }

    /// The player asks for the next move.
    pub fn ask(&mut self) {
        self.asked = true;
    }

    /// The next move, if the player has asked for it or has strayed.
    pub fn shown(&self, board: &Board) -> Option<Tile> {
        let is_shown = self.asked || self.strays >= STRAYS_BEFORE_SHOWING;
        Some(is_shown.then(|| Step::on(board, self.aim))??.moves[0])
    }

    /// Takes note of the move that made `board`.
    pub fn follow(&mut self, tile: Tile, board: &Board) {
        let before = board.after(&[tile]).and_then(|it| Step::on(&it, self.aim));
        let Some(before) = before else { return };
        let Some(now) = Step::on(board, Some(before.aim)) else { return };
        let is_same_step = (now.aim, now.group) == (before.aim, before.group);
        let strayed = self.strays.saturating_add(1).min(STRAYS_BEFORE_SHOWING + 1);
        // Each good move pays back one stray one, so the coach lets go once the player is on course.
        let strays = match is_same_step {
            true if now.moves.len() < before.moves.len() => self.strays.saturating_sub(1),
            false if before.moves[0] == tile || now.finished.len() > before.finished.len() => 0,
            _ => strayed,
        };
        *self = Self { aim: Some(now.aim), strays, asked: false };
    }
}

/// Each board on the coach's way to the goal, with the step that it is part of.
fn steps(start: Board) -> impl Iterator<Item = (Board, Step)> {
    let on = |board: Board, before| Some((board, Step::on(&board, before)?));
    std::iter::successors(on(start, None), move |(board, step)| {
        on(board.after(&step.moves[..1])?, Some(step.aim))
    })
}

/// The moves of a player who does all that the coach shows.
pub fn solve(board: &Board) -> Vec<Tile> {
    steps(*board).map(|(_, step)| step.moves[0]).collect()
}
