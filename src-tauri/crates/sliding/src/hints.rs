//! A game's three hints, and the plan that they come from.

use parlor_common::{Invalid, ensure};
use serde::{Deserialize, Serialize};

use crate::{Board, Plan, Solution, Tile};

pub const HINTS_A_GAME: u8 = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Hints {
    used: u8,
    /// Stays marked until the next move.
    shown: Option<Tile>,
    /// Missing until par is found or a hint is asked for.
    plan: Option<Plan>,
}

impl Hints {
    pub fn used(&self) -> u8 {
        self.used
    }

    pub fn left(&self) -> u8 {
        HINTS_A_GAME.saturating_sub(self.used)
    }

    pub fn shown(&self) -> Option<Tile> {
        self.shown
    }

    /// The tile to move. Asking again before moving costs nothing.
    pub fn ask(&mut self, board: &Board) -> Option<Tile> {
        if self.shown.is_none() && self.left() > 0 {
            self.shown = match &mut self.plan {
                Some(plan) => plan.hint(),
                None => self.plan.insert(Plan::new(*board)).next(),
            };
            self.used += 1;
        }
        self.shown
    }

    pub fn follow(&mut self, tile: Tile) {
        self.shown = None;
        if let Some(plan) = &mut self.plan {
            plan.follow(tile);
        }
    }

    /// The best way known from the board, if there is one yet.
    pub fn plan(&self) -> Option<&Solution> {
        self.plan.as_ref().map(Plan::solution)
    }

    /// Whether a hint has just come from a plan that a longer search might shorten.
    pub fn may_improve(&self) -> bool {
        let unproved = self.plan.as_ref().is_some_and(|plan| !plan.solution().optimal);
        unproved && self.shown.is_some() && self.left() > 0
    }

    /// Keeps the shorter of the plan and this solution, which is ignored unless it solves `board`.
    pub fn offer(&mut self, board: &Board, solution: Solution) {
        match &mut self.plan {
            Some(plan) => _ = plan.offer(solution),
            None => self.plan = Plan::with(*board, solution),
        }
    }

    pub fn validate(&self, board: &Board) -> Result<(), Invalid> {
        let is_hint = |tile| self.used > 0 && board.after(&[tile]).is_some();
        ensure(self.shown.is_none_or(is_hint), "the hint is impossible")?;
        let on_board = self.plan.as_ref().is_none_or(|plan| plan.board() == board);
        ensure(on_board, "the hints are for another board")
    }
}
