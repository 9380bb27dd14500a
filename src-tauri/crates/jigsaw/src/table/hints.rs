//! Which piece to point out.

use parlor_common::Rng;

use super::Table;
use crate::{Change, Group, PieceId, Spot};

const SHORTLIST: usize = 12;

impl Table {
    /// A loose piece worth placing next: `wanted` if it is loose, or else the one that is most
    /// hemmed in by placed pieces and the border. It comes out from under whatever covers it.
    pub fn hint(&mut self, wanted: Option<PieceId>) -> Option<PieceId> {
        let is_loose = |&piece: &PieceId| self.group_of(piece).is_some();
        let open_sides = |piece| self.cut.neighbours(piece).filter(is_loose).count();
        let shown = self.loose().filter(|it| !self.hides(it)).flat_map(|it| &it.pieces).copied();
        let piece = shown.min_by_key(|&piece| (Some(piece) != wanted, open_sides(piece), piece))?;
        self.uncover(self.group_of(piece)?.clone());
        Some(piece)
    }

    /// A dozen pieces, of which one is this one. The others are single, and edges if it is one.
    /// The same hole gets the same ones while they are loose, so asking twice tells nothing more.
    pub fn shortlist(&self, hole: PieceId, rng: &mut Rng) -> Option<Vec<PieceId>> {
        self.group_of(hole)?;
        let mut shuffled = Vec::from_iter(self.cut.pieces());
        rng.shuffle(&mut shuffled);
        let is_single = |&piece: &PieceId| self.group_of(piece).is_some_and(Group::is_single);
        let mut decoys = Vec::from_iter(shuffled.iter().copied().filter(is_single));
        decoys.retain(|&piece| piece != hole);
        decoys.sort_by_key(|&piece| self.cut.is_edge(piece) != self.cut.is_edge(hole));
        decoys.truncate(SHORTLIST - 1);
        decoys.insert(rng.below(decoys.len() + 1), hole);
        Some(decoys)
    }

    fn uncover(&mut self, mut group: Group) {
        let room = group.extent(&self.cut);
        let covers = |other: &Group| {
            other.spot == Spot::Moved
                && other.rank > group.rank
                && other.extent(&self.cut).overlaps(room)
        };
        if !group.is_in_a_tray() && self.loose().any(covers) {
            group.rank = self.next_rank();
            self.publish(Change::of(vec![group]));
        }
    }
}
