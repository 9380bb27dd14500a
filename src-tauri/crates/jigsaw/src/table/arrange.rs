//! Laying loose pieces out. Nothing here joins any.

use super::Table;
use crate::{Group, PieceId, Rect};

impl Table {
    /// Lays a single piece back among the waiting ones. Returns whether it could.
    pub fn put_back(&mut self, piece: PieceId) -> bool {
        let found = self.find(piece).filter(|&index| self.loose[index].single().is_some());
        let Some(index) = found else { return false };
        let mut group = self.loose.remove(index);
        self.history.push(vec![group.clone()]);
        let others: Vec<Rect> =
            self.loose.iter().flat_map(|g| g.footprints(self.cut.grid())).collect();
        for slot in self.layout().slots(1, &others) {
            group.put(piece, slot, group.turn, self.cut.grid());
        }
        self.loose.push(Group { waiting: true, ..group });
        true
    }

    /// Lays all single pieces out again, from left to right: those in `order` first, in that order.
    pub fn tidy(&mut self, order: &[PieceId]) {
        let grid = self.cut.grid();
        let joined = self.loose.partition_point(|group| group.single().is_none());
        let mut singles = self.loose.split_off(joined);
        if singles.is_empty() {
            return;
        }
        self.history.push(singles.clone());
        let mut ranks = vec![usize::MAX; grid.count()];
        for (rank, piece) in order.iter().enumerate().filter(|(_, id)| id.index() < grid.count()) {
            ranks[piece.index()] = rank;
        }
        singles.sort_by_key(|group| (!self.shows(group), ranks[group.pieces[0].index()]));

        let others: Vec<Rect> = self.loose.iter().flat_map(|g| g.footprints(grid)).collect();
        let mut slots = self.layout().slots(singles.len(), &others);
        let shown = singles.partition_point(|group| self.shows(group));
        slots[..shown].sort_by_key(|slot| (slot.x, slot.y));
        for (group, slot) in singles.iter_mut().zip(slots) {
            group.put(group.pieces[0], slot, group.turn, grid);
            group.waiting = true;
        }
        self.loose.append(&mut singles);
    }

    /// Moves the waiting pieces that are out of sight from under the player's work, which they would
    /// bury when they are shown again.
    pub(super) fn clear_the_way(&mut self, is_unseen: impl Fn(&Group) -> bool) {
        let grid = self.cut.grid();
        let work = self.loose.iter().filter(|group| !group.waiting);
        let work = Vec::from_iter(work.flat_map(|group| group.footprints(grid)));
        let is_in_the_way = |group: &Group| {
            let is_covered = |room: Rect| work.iter().any(|it| it.overlaps(room));
            group.waiting && is_unseen(group) && group.footprints(grid).any(is_covered)
        };
        let (moving, staying): (Vec<usize>, Vec<usize>) =
            (0..self.loose.len()).partition(|&index| is_in_the_way(&self.loose[index]));
        if moving.is_empty() {
            return;
        }
        let others = Vec::from_iter(staying.iter().flat_map(|&it| self.loose[it].footprints(grid)));
        for (&index, slot) in moving.iter().zip(self.layout().slots(moving.len(), &others)) {
            let group = &mut self.loose[index];
            group.put(group.pieces[0], slot, group.turn, grid);
        }
    }

    /// Packs the single ones of these pieces side by side, around the last of them. Returns whether
    /// there were any.
    pub fn gather(&mut self, pieces: &[PieceId]) -> bool {
        let (grid, layout, wanted) = (self.cut.grid(), self.layout(), self.mark(pieces));
        let is_wanted = |group: &mut Group| group.single().is_some_and(|it| wanted[it.index()]);
        let mut singles = Vec::from_iter(self.loose.extract_if(.., is_wanted));
        let rank = |group: &&Group| pieces.iter().position(|it| *it == group.pieces[0]);
        let Some(last) = singles.iter().max_by_key(rank) else { return false };
        let slots = layout.block(singles.len(), last.centre_of(last.pieces[0], grid));
        self.history.push(singles.clone());
        for (group, slot) in singles.iter_mut().zip(slots) {
            group.put(group.pieces[0], slot, group.turn, grid);
            group.waiting = false;
            group.keep_within(layout.bounds(), grid);
        }
        self.loose.append(&mut singles);
        true
    }

    /// Brings a piece's group over any of its size that cover it.
    pub fn uncover(&mut self, piece: PieceId) {
        let Some(index) = self.find(piece) else { return };
        let room = Rect::around(
            self.loose[index].centre_of(piece, self.cut.grid()),
            self.cut.grid().half_piece(),
        );
        let mut above = self.loose[index + 1..].iter().filter(|group| !group.waiting);
        if above.any(|group| group.footprints(self.cut.grid()).any(|it| it.overlaps(room))) {
            self.loose[index..].rotate_left(1);
            self.restack();
        }
    }
}
