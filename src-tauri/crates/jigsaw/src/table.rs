//! Where every piece of one puzzle lies. It knows of the pieces only what a [`Cut`] says.
//!
//! Each move works out a [`Change`], and nothing else alters where a piece is. A drop costs as much
//! as the pieces that it touches, whatever the size of the puzzle.

mod arrange;
mod drop;
pub mod format1;
mod hints;
mod saved;
mod snap;
mod trays;

use std::cmp::Reverse;
use std::collections::BTreeSet;

use parlor_common::Rng;
use serde::{Deserialize, Serialize};

use crate::crowd::Crowd;
use crate::history::History;
use crate::layout::Layout;
use crate::sketch::Samples;
use crate::{Change, Cut, Group, PieceId, Point, Sketch, Spot, Tray, Turn};
pub use drop::Move;
pub use snap::{Fit, Screen};
pub use trays::Heap;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "saved::Written", into = "saved::Written")]
pub struct Table {
    cut: Cut,
    rotation: bool,
    layout: Layout,
    samples: Samples,
    /// For each piece, the key of its group, or `None` once it is locked into the board.
    keys: Vec<Option<PieceId>>,
    /// Each loose group, at its key.
    groups: Vec<Option<Group>>,
    loose_groups: usize,
    loose_edges: usize,
    trays: Vec<Tray>,
    history: History,
    edges_only: bool,
    /// Whether the player may have put something over waiting pieces that were out of sight.
    needs_room: bool,
    top_rank: u32,
    /// How many changes there have been, by which the ui knows that it has missed none.
    edition: u32,
    /// The changes that the ui has yet to be told.
    news: Vec<Change>,
}

impl Table {
    /// Shuffles the pieces and lays them out around the board.
    pub fn new(cut: Cut, rotation: bool, rng: &mut Rng) -> Self {
        let mut table = Self::whole(cut, rotation);
        let mut pieces = Vec::from_iter(table.cut.pieces());
        rng.shuffle(&mut pieces);
        let slots = table.layout.slots(pieces.len(), &Crowd::default());
        let mut groups = Vec::new();
        for (piece, slot) in pieces.into_iter().zip(slots) {
            let turns = table.cut.turns().into();
            let turn = if rotation { Turn(rng.below(turns) as u8) } else { Turn::UPRIGHT };
            let origin = slot - table.cut.turned(table.cut.home(piece), turn);
            let rank = table.next_rank();
            groups.push(Group { origin, turn, spot: Spot::Waiting, pieces: vec![piece], rank });
        }
        table.apply(Change::of(groups));
        table
    }

    /// With every piece in its place.
    fn whole(cut: Cut, rotation: bool) -> Self {
        Self {
            rotation,
            layout: Layout::new(&cut, rotation),
            samples: Samples::of(&cut),
            keys: vec![None; cut.count()],
            groups: vec![None; cut.count()],
            loose_groups: 0,
            loose_edges: 0,
            trays: Vec::new(),
            history: History::default(),
            edges_only: false,
            needs_room: false,
            top_rank: 0,
            edition: 0,
            news: Vec::new(),
            cut,
        }
    }

    pub fn cut(&self) -> &Cut {
        &self.cut
    }

    pub fn rotation(&self) -> bool {
        self.rotation
    }

    pub fn trays(&self) -> &[Tray] {
        &self.trays
    }

    pub fn edges_only(&self) -> bool {
        self.edges_only
    }

    pub fn needs_room(&self) -> bool {
        self.needs_room
    }

    pub fn edition(&self) -> u32 {
        self.edition
    }

    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    /// Each join of two groups counts one, and so does locking one into the board. So a finished
    /// puzzle has as many joins as pieces.
    pub fn joins(&self) -> usize {
        self.cut.count() - self.loose_groups
    }

    pub fn is_finished(&self) -> bool {
        self.loose_groups == 0
    }

    pub fn sketch(&self) -> Sketch {
        self.samples.sketch(self)
    }

    /// `None` for a piece that is locked into the board, or that the puzzle does not have.
    pub fn group_of(&self, piece: PieceId) -> Option<&Group> {
        self.groups[(*self.keys.get(piece.index())?)?.index()].as_ref()
    }

    /// The change that would lay out this table, with its groups from the bottom up.
    pub fn survey(&self) -> Change {
        let mut groups = Vec::from_iter(self.loose().cloned());
        groups.sort_by_key(|group| (Reverse(group.pieces.len()), group.rank));
        let placed = self.cut.pieces().filter(|it| self.keys[it.index()].is_none()).collect();
        Change { groups, placed, trays: Some(self.trays.clone()) }
    }

    /// The changes since this was last called.
    pub fn take_news(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.news)
    }

    pub fn undo(&mut self) {
        if let Some(step) = self.history.pop() {
            self.publish(step);
        }
    }

    pub(crate) fn layout(&self) -> Layout {
        self.layout
    }

    fn loose(&self) -> impl Iterator<Item = &Group> {
        self.groups.iter().flatten()
    }

    /// The loose groups of these pieces, each once, in the order that they are first named.
    fn groups_of(&self, pieces: &[PieceId]) -> Vec<Group> {
        let mut seen = BTreeSet::new();
        let groups = pieces.iter().filter_map(|&piece| self.group_of(piece));
        groups.filter(|group| seen.insert(group.key())).cloned().collect()
    }

    /// Showing only the edges hides the single inner pieces, but not from a tray.
    fn hides(&self, group: &Group) -> bool {
        let is_inner = group.is_single() && !self.cut.is_edge(group.key());
        self.edges_only && is_inner && !group.is_in_a_tray()
    }

    fn centre_of(&self, group: &Group) -> Point {
        group.centre_of(group.key(), &self.cut)
    }

    fn next_rank(&mut self) -> u32 {
        self.top_rank = self.top_rank.saturating_add(1);
        self.top_rank
    }

    /// Makes a change that the player can undo, unless it is none.
    fn commit(&mut self, change: Change) {
        if change == Change::default() {
            return;
        }
        let step = self.publish(change);
        self.history.push(step, self.cut.count());
        if self.is_finished() {
            self.history = History::default();
        }
    }

    fn publish(&mut self, change: Change) -> Change {
        self.edition = self.edition.wrapping_add(1);
        self.news.push(change.clone());
        self.apply(change)
    }

    /// Returns the change that takes this one back.
    fn apply(&mut self, change: Change) -> Change {
        let mut back = Change::default();
        for piece in change.pieces() {
            match self.keys[piece.index()] {
                Some(key) => back.groups.extend(self.groups[key.index()].take()),
                None => back.placed.push(piece),
            }
        }
        let edges = |groups: &[Group]| {
            groups.iter().flat_map(|it| &it.pieces).filter(|&&it| self.cut.is_edge(it)).count()
        };
        self.loose_edges = self.loose_edges + edges(&change.groups) - edges(&back.groups);
        self.loose_groups = self.loose_groups + change.groups.len() - back.groups.len();
        change.placed.iter().for_each(|piece| self.keys[piece.index()] = None);
        for group in change.groups {
            let key = group.key();
            group.pieces.iter().for_each(|piece| self.keys[piece.index()] = Some(key));
            self.groups[key.index()] = Some(group);
        }
        back.trays = change.trays.map(|trays| std::mem::replace(&mut self.trays, trays));
        back
    }
}
