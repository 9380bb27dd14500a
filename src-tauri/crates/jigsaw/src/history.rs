//! The moves that can be undone.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::Change;

const MOST_STEPS: usize = 50;
/// A group takes about as much of a save as this many of the pieces in it.
const GROUP_WEIGHT: usize = 8;
/// The history is saved with every move, so it weighs no more than three tidies of the whole table.
const MOST_WEIGHT_A_PIECE: usize = 3 * (GROUP_WEIGHT + 1);
/// Smaller puzzles are allowed as much as one of this many pieces.
const LEAST_PIECES: usize = 1000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "VecDeque<Change>", into = "VecDeque<Change>")]
pub struct History {
    /// Each takes one move back. The latest is last.
    steps: VecDeque<Change>,
    weight: usize,
}

impl History {
    /// `pieces` is how many the puzzle has.
    pub fn push(&mut self, step: Change, pieces: usize) {
        self.weight += weight(&step);
        self.steps.push_back(step);
        let most_weight = MOST_WEIGHT_A_PIECE * pieces.max(LEAST_PIECES);
        while self.steps.len() > MOST_STEPS || self.weight > most_weight {
            self.weight -= self.steps.pop_front().as_ref().map_or(self.weight, weight);
        }
    }

    pub fn pop(&mut self) -> Option<Change> {
        self.steps.pop_back().inspect(|step| self.weight -= weight(step))
    }

    pub fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }
}

fn weight(step: &Change) -> usize {
    step.groups.len() * GROUP_WEIGHT + step.pieces().count()
}

impl From<VecDeque<Change>> for History {
    fn from(steps: VecDeque<Change>) -> Self {
        Self { weight: steps.iter().map(weight).sum(), steps }
    }
}

impl From<History> for VecDeque<Change> {
    fn from(history: History) -> Self {
        history.steps
    }
}
