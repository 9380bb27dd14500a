//! Laying loose pieces out. Nothing here joins any.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::Table;
use crate::crowd::Crowd;
use crate::{Change, Group, PieceId, Point, Rect, Spot};

impl Table {
    /// Hides the single inner pieces, for as long as an edge piece is left to place.
    pub fn show_edges_only(&mut self, on: bool) {
        let on = on && self.loose_edges > 0;
        if self.edges_only && !on {
            self.clear_the_way(Self::hides);
        }
        self.edges_only = on;
    }

    /// For when the waiting pieces come back to the table from a phone's strip.
    pub fn make_room(&mut self) {
        self.clear_the_way(|_, _| true);
        self.needs_room = false;
    }

    /// Lays the single ones of these pieces back among the waiting ones.
    pub fn put_back(&mut self, pieces: &[PieceId]) {
        let mut singles = self.groups_of(pieces);
        singles.retain(|group| group.is_single() && group.spot != Spot::Waiting);
        singles.iter_mut().for_each(|group| group.rank = self.next_rank());
        self.lay_out(&mut singles, &[]);
        self.commit(Change::of(singles));
    }

    /// Lays the waiting pieces out again from left to right: those in `order` first, in that order.
    /// With `everything`, the single pieces that the player has moved go with them.
    pub fn tidy(&mut self, order: &[PieceId], everything: bool) {
        let is_due = |group: &&Group| match group.spot {
            Spot::Waiting => true,
            Spot::Moved => everything && group.is_single(),
            Spot::Tray(_) => false,
        };
        let mut places = vec![usize::MAX; self.cut.count()];
        for (place, piece) in
            order.iter().enumerate().filter(|(_, it)| it.index() < self.cut.count())
        {
            places[piece.index()] = place;
        }
        let mut singles = Vec::from_iter(self.loose().filter(is_due).cloned());
        singles.sort_by_key(|group| (self.hides(group), places[group.key().index()], group.rank));

        let mut slots = self.layout.slots(singles.len(), &self.crowd_without(&singles, |_| true));
        let shown = singles.partition_point(|group| !self.hides(group));
        slots[..shown].sort_by_key(|slot| (slot.x, slot.y));
        singles.iter_mut().for_each(|group| group.rank = self.next_rank());
        self.wait_at(&mut singles, slots);
        self.commit(Change::of(singles));
    }

    /// Packs these pieces' groups side by side on the table, as near to a point as the player's
    /// other work allows, and clear of `spared`. Waiting pieces make way.
    pub fn gather(&mut self, pieces: &[PieceId], near: Point, spared: Option<Rect>) {
        let mut groups = self.groups_of(pieces);
        self.pack(&mut groups, near, spared);
        let change = self.with_room_made(groups);
        self.commit(change);
    }

    pub(super) fn pack(&mut self, groups: &mut [Group], near: Point, spared: Option<Rect>) {
        groups.sort_by_key(|group| Reverse(group.pieces.len()));
        groups.iter_mut().for_each(|it| (it.spot, it.rank) = (Spot::Moved, self.next_rank()));
        let (cut, bounds) = (&self.cut, self.layout.bounds());
        let mut crowd = self.crowd_without(groups, |group| group.spot == Spot::Moved);
        let placed = cut.pieces().filter(|&piece| self.group_of(piece).is_none());
        crowd.extend(placed.map(|piece| Rect::around(cut.home(piece), cut.half_piece())));
        let is_free = |crowd: &Crowd, room: Rect| {
            bounds.contains(room)
                && !spared.is_some_and(|it| it.overlaps(room))
                && !crowd.touches(room)
        };

        let mut slots = self.layout.slots_around(near);
        let (joined, singles) = groups.split_at_mut(groups.partition_point(|it| !it.is_single()));
        for group in joined {
            let Rect { left, top, right, bottom } = group.extent(cut);
            let half = Point::new((right - left + 1) / 2, (bottom - top + 1) / 2);
            let free = slots.iter().find(|&&slot| is_free(&crowd, Rect::around(slot, half)));
            group.origin = group.origin + *free.unwrap_or(&near) - half - Point::new(left, top);
            group.keep_within(bounds, cut);
            crowd.extend([group.extent(cut)]);
        }
        // Where the table is full, pieces lie in what is spared, and at worst on others.
        let room = |&slot: &Point| self.layout.room_at(slot);
        slots.sort_by_cached_key(|it| (crowd.touches(room(it)), !is_free(&crowd, room(it))));
        slots.truncate(singles.len());
        slots.sort_by_key(|slot| (slot.y, slot.x));
        for (group, slot) in singles.iter_mut().zip(slots) {
            group.put(group.key(), slot, group.turn, cut);
        }
    }

    /// The change that lays these groups down, and moves the waiting pieces from under them.
    fn with_room_made(&self, mut groups: Vec<Group>) -> Change {
        let keys = BTreeSet::from_iter(groups.iter().map(Group::key));
        let mut buried = self.waiting_under(groups.iter());
        buried.retain(|group| !keys.contains(&group.key()));
        self.lay_out(&mut buried, &groups);
        groups.append(&mut buried);
        Change::of(groups)
    }

    /// Makes single pieces wait where there is room, once the `moved` groups are in their new places.
    pub(super) fn lay_out(&self, singles: &mut [Group], moved: &[Group]) {
        if singles.is_empty() {
            return;
        }
        let mut crowd = self.crowd_without(&[singles, moved].concat(), |_| true);
        crowd.extend(moved.iter().flat_map(|group| group.footprints(&self.cut)));
        self.wait_at(singles, self.layout.slots(singles.len(), &crowd));
    }

    fn wait_at(&self, singles: &mut [Group], slots: Vec<Point>) {
        for (group, slot) in singles.iter_mut().zip(slots) {
            group.put(group.key(), slot, group.turn, &self.cut);
            group.spot = Spot::Waiting;
        }
    }

    /// Moves the waiting pieces that were out of sight from under the player's work. That is no
    /// move of the player's, so it is not one to undo.
    fn clear_the_way(&mut self, was_unseen: impl Fn(&Self, &Group) -> bool) {
        let mut buried = self.waiting_under(self.loose().filter(|it| it.spot == Spot::Moved));
        buried.retain(|group| was_unseen(self, group));
        self.lay_out(&mut buried, &[]);
        if !buried.is_empty() {
            self.publish(Change::of(buried));
        }
    }

    pub(super) fn waiting_under<'a>(&self, work: impl Iterator<Item = &'a Group>) -> Vec<Group> {
        let work = Crowd::from_iter(work.flat_map(|group| group.footprints(&self.cut)));
        let waiting = self.loose().filter(|group| group.spot == Spot::Waiting);
        waiting.filter(|group| work.touches(group.extent(&self.cut))).cloned().collect()
    }

    /// The room that is taken by those groups on the table that `count`, apart from the `leaving`.
    fn crowd_without(&self, leaving: &[Group], counts: impl Fn(&Group) -> bool) -> Crowd {
        let leaving = BTreeSet::from_iter(leaving.iter().map(Group::key));
        let stays = |group: &&Group| !group.is_in_a_tray() && !leaving.contains(&group.key());
        let staying = self.loose().filter(stays).filter(|group| counts(group));
        staying.flat_map(|group| group.footprints(&self.cut)).collect()
    }
}
