//! The moves that can be undone.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::Group;

const MOST_STEPS: usize = 50;
/// The history is saved with every move, so it holds no more pieces than this.
const MOST_PIECES: usize = 3000;

/// The groups that one move changed, as they were before it.
pub type Step = Vec<Group>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct History(VecDeque<Step>);

impl History {
    pub fn push(&mut self, step: Step) {
        self.0.push_back(step);
        while self.0.len() > MOST_STEPS || (self.0.len() > 1 && self.pieces() > MOST_PIECES) {
            self.0.pop_front();
        }
    }

    pub fn pop(&mut self) -> Option<Step> {
        self.0.pop_back()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn groups(&self) -> impl Iterator<Item = &Group> {
        self.0.iter().flatten()
    }

    fn pieces(&self) -> usize {
        self.groups().map(|group| group.pieces.len()).sum()
    }
}
