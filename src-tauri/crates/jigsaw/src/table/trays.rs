//! Making trays, and putting pieces into them.

use serde::Deserialize;
use ts_rs::TS;

use super::Table;
use crate::{Change, Group, PieceId, Sort, Spot, Tray, TrayId};

/// The pieces of one colour, in the order that a tray is to show them.
#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[ts(export, export_to = "jigsaw/")]
pub struct Heap {
    pub sort: Sort,
    pub pieces: Vec<PieceId>,
}

impl Table {
    /// Puts these pieces' groups into a tray, which is made if it is not there, even for no pieces.
    pub fn stow(&mut self, pieces: &[PieceId], id: TrayId) {
        let mut trays = self.trays.clone();
        add_tray(&mut trays, id, None);
        let mut groups = self.groups_of(pieces);
        groups.retain(|group| group.spot != Spot::Tray(id));
        self.fill(&mut groups, id);
        self.commit(Change { trays: (trays != self.trays).then_some(trays), ..Change::of(groups) });
    }

    /// Puts the waiting pieces into trays: the edges into one, and the others by their heap. Those
    /// that the player has moved stay, unless none is waiting.
    pub fn sort_into_trays(&mut self, heaps: &[Heap]) {
        let any_waits = self.loose().any(|group| group.spot == Spot::Waiting);
        let from = if any_waits { Spot::Waiting } else { Spot::Moved };
        let named = heaps.iter().flat_map(|heap| heap.pieces.iter().map(|&it| (heap.sort, it)));
        let mut is_due = vec![false; self.cut.count()];
        let singles = self.loose().filter(|group| group.spot == from && group.is_single());
        singles.for_each(|group| is_due[group.key().index()] = true);

        let mut sorted = vec![(Sort::Edges, Vec::new())];
        for (sort, piece) in named {
            if !is_due.get_mut(piece.index()).is_some_and(std::mem::take) {
                continue;
            }
            let sort = if self.cut.is_edge(piece) { Sort::Edges } else { sort };
            match sorted.iter_mut().find(|(known, _)| *known == sort) {
                Some((_, pieces)) => pieces.push(piece),
                None => sorted.push((sort, vec![piece])),
            }
        }

        let (mut trays, mut change) = (self.trays.clone(), Change::default());
        for (sort, pieces) in sorted.into_iter().filter(|(_, pieces)| !pieces.is_empty()) {
            let known = trays.iter().find(|tray| tray.sort == Some(sort)).map(|tray| tray.id);
            let Some(id) = known.or_else(|| free_id(&trays)) else { continue };
            add_tray(&mut trays, id, Some(sort));
            let mut groups = self.groups_of(&pieces);
            self.fill(&mut groups, id);
            change.groups.append(&mut groups);
        }
        change.trays = (trays != self.trays).then_some(trays);
        self.commit(change);
    }

    pub fn rename_tray(&mut self, id: TrayId, name: &str) {
        let mut trays = self.trays.clone();
        trays.iter_mut().filter(|tray| tray.id == id).for_each(|tray| tray.rename(name));
        let trays = (trays != self.trays).then_some(trays);
        self.commit(Change { trays, ..Change::default() });
    }

    /// Its single pieces go back among the waiting ones, and its groups to the table.
    pub fn remove_tray(&mut self, id: TrayId) {
        if !self.has_tray(id) {
            return;
        }
        let mut contents =
            Vec::from_iter(self.loose().filter(|it| it.spot == Spot::Tray(id)).cloned());
        // In the order of their ids, the pieces would be laid out as they lie in the picture.
        contents.sort_by_key(|group| group.rank);
        let (mut singles, mut groups): (Vec<_>, Vec<_>) =
            contents.into_iter().partition(Group::is_single);
        if let Some(near) = groups.first().map(|group| self.centre_of(group)) {
            self.pack(&mut groups, near, None);
        }
        singles.append(&mut self.waiting_under(groups.iter()));
        self.lay_out(&mut singles, &groups);
        groups.append(&mut singles);
        let trays = self.trays.iter().filter(|tray| tray.id != id).cloned().collect();
        self.commit(Change { trays: Some(trays), ..Change::of(groups) });
    }

    pub(super) fn has_tray(&self, id: TrayId) -> bool {
        self.trays.binary_search_by_key(&id, |tray| tray.id).is_ok()
    }

    /// The first of them comes first in the tray.
    fn fill(&mut self, groups: &mut [Group], id: TrayId) {
        for group in groups.iter_mut().rev() {
            (group.spot, group.rank) = (Spot::Tray(id), self.next_rank());
        }
    }
}

/// The lowest, since the first nine have keys. `None` when there are no more.
fn free_id(trays: &[Tray]) -> Option<TrayId> {
    (1..=u16::MAX).map(TrayId).find(|id| trays.binary_search_by_key(id, |tray| tray.id).is_err())
}

fn add_tray(trays: &mut Vec<Tray>, id: TrayId, sort: Option<Sort>) {
    if let Err(place) = trays.binary_search_by_key(&id, |tray| tray.id) {
        trays.insert(place, Tray { id, sort, name: None });
    }
}
