//! What a move does to the table. It is also what takes a move back, and what the ui is told.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Group, PieceId, Tray};

/// Puts some pieces in new places. It names all of every group that it touches, and no other piece.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(export, export_to = "jigsaw/")]
pub struct Change {
    pub groups: Vec<Group>,
    /// The pieces that lock into the board.
    pub placed: Vec<PieceId>,
    /// All the trays, if any has changed.
    pub trays: Option<Vec<Tray>>,
}

impl Change {
    pub(crate) fn of(groups: Vec<Group>) -> Self {
        Self { groups, ..Self::default() }
    }

    pub fn pieces(&self) -> impl Iterator<Item = PieceId> {
        self.groups.iter().flat_map(|group| &group.pieces).chain(&self.placed).copied()
    }
}
