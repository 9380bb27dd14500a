//! Putting pieces down, and turning them.

use serde::Deserialize;
use ts_rs::TS;

use super::Table;
use super::snap::{Cluster, Snap};
use crate::{Change, Fit, Group, PieceId, Point, Screen, Spot, Turn};

/// Puts a piece's centre at a point, and takes its group along.
#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[ts(export, export_to = "jigsaw/")]
pub struct Move {
    pub piece: PieceId,
    pub to: Point,
    pub turn: Turn,
    /// Pieces on the table whose groups are carried the same way.
    pub with: Vec<PieceId>,
}

impl Table {
    /// Returns `None`, and changes nothing, unless the piece is loose.
    pub fn drop(&mut self, step: &Move, screen: Screen) -> Option<Fit> {
        let (cut, bounds) = (&self.cut, self.layout.bounds());
        let mut held = self.group_of(step.piece)?.clone();
        let shift = step.to - held.centre_of(step.piece, cut);
        let can_turn = self.rotation && step.turn.0 < cut.turns();
        held.put(step.piece, step.to, if can_turn { step.turn } else { held.turn }, cut);

        let mut moved = self.groups_of(&step.with);
        moved.retain(|group| group.key() != held.key() && !group.is_in_a_tray());
        moved.sort_by_key(|group| group.rank);
        moved.iter_mut().for_each(|group| group.origin = group.origin + shift);
        moved.push(held);
        moved.iter_mut().for_each(|group| group.keep_within(bounds, cut));

        let clusters = Snap::new(self, &moved, screen).settle();
        let best = clusters.iter().map(|cluster| cluster.fit).max();
        let mut change = Change::default();
        for Cluster { pieces, origin, turn, fit } in clusters {
            if fit == Fit::Placed {
                change.placed.extend(pieces);
            } else {
                let rank = self.next_rank();
                let mut group = Group { origin, turn, spot: Spot::Moved, pieces, rank };
                group.keep_within(bounds, &self.cut);
                change.groups.push(group);
            }
        }
        self.commit(change);
        self.needs_room |= screen.strip;
        if self.loose_edges == 0 {
            self.show_edges_only(false);
        }
        best
    }

    /// Turns a piece's group one step about that piece.
    pub fn turn(&mut self, piece: PieceId, screen: Screen) -> Option<Fit> {
        let mut group = self.group_of(piece).filter(|_| self.rotation)?.clone();
        let to = group.centre_of(piece, &self.cut);
        let turn = Turn((group.turn.0 + 1) % self.cut.turns());
        if group.spot == Spot::Moved {
            return self.drop(&Move { piece, to, turn, with: Vec::new() }, screen);
        }
        group.put(piece, to, turn, &self.cut);
        group.keep_within(self.layout.bounds(), &self.cut);
        self.commit(Change::of(vec![group]));
        Some(Fit::Loose)
    }
}
