//! Where every piece of one puzzle lies, and the moves that change that.

mod arrange;

use std::cmp::Reverse;

use parlor_common::{Invalid, Rng, Validate, ensure};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::history::History;
use crate::layout::Layout;
use crate::snap::{Cluster, Snap};
use crate::{Cut, Fit, Grid, Group, PieceId, Point, Rect, Screen, Turn};

/// Puts a piece's centre at a point, and takes its group along.
#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[ts(export, export_to = "jigsaw/")]
pub struct Move {
    pub piece: PieceId,
    pub to: Point,
    pub turn: Turn,
    /// Pieces whose groups are carried the same way.
    pub with: Vec<PieceId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Table {
    #[serde(alias = "grid")]
    cut: Cut,
    rotation: bool,
    edges_only: bool,
    /// The pieces that are locked into the board.
    placed: Vec<PieceId>,
    /// From the bottom up: larger groups first, and among equals the last moved last.
    loose: Vec<Group>,
    history: History,
}

impl Table {
    /// Shuffles the pieces and lays them out around the board.
    pub fn new(cut: Cut, rotation: bool, rng: &mut Rng) -> Self {
        let grid = cut.grid();
        let mut pieces: Vec<PieceId> = grid.pieces().collect();
        rng.shuffle(&mut pieces);
        let slots = Layout::new(grid, rotation).slots(pieces.len(), &[]);
        let lay = |(piece, slot): (PieceId, Point)| {
            let turn = if rotation { Turn::ALL[rng.below(4)] } else { Turn::UPRIGHT };
            let origin = slot - grid.home(piece).turned(turn);
            Group { origin, turn, waiting: true, pieces: vec![piece] }
        };
        let loose = pieces.into_iter().zip(slots).map(lay).collect();
        let history = History::default();
        Self { cut, rotation, edges_only: false, placed: Vec::new(), loose, history }
    }

    pub fn cut(&self) -> &Cut {
        &self.cut
    }

    pub fn grid(&self) -> Grid {
        self.cut.grid()
    }

    pub fn rotation(&self) -> bool {
        self.rotation
    }

    pub fn edges_only(&self) -> bool {
        self.edges_only
    }

    pub fn placed(&self) -> &[PieceId] {
        &self.placed
    }

    /// The loose groups that are not hidden, from the bottom up.
    pub fn shown(&self) -> impl Iterator<Item = &Group> {
        self.loose.iter().filter(|group| self.shows(group))
    }

    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    pub fn is_finished(&self) -> bool {
        self.loose.is_empty()
    }

    pub(crate) fn layout(&self) -> Layout {
        Layout::new(self.cut.grid(), self.rotation)
    }

    /// Hides the single inner pieces, for as long as an edge piece is left to place.
    pub fn show_edges_only(&mut self, on: bool) {
        let mut loose = self.loose.iter().flat_map(|group| &group.pieces);
        self.edges_only = on && loose.any(|&piece| self.cut.grid().is_edge(piece));
    }

    /// Returns `None`, and changes nothing, unless the piece is loose.
    pub fn drop(&mut self, step: &Move, screen: Screen) -> Option<Fit> {
        let (grid, bounds) = (self.cut.grid(), self.layout().bounds());
        let held = self.find(step.piece)?;
        let was_edges_only = self.edges_only;
        let carried = self.mark(&step.with);
        let is_carried = |group: &Group| group.pieces.iter().any(|piece| carried[piece.index()]);
        let mut moved: Vec<usize> = (0..self.loose.len())
            .filter(|&index| index != held && is_carried(&self.loose[index]))
            .collect();
        moved.push(held);

        let mut groups = self.loose.clone();
        let shift = step.to - groups[held].centre_of(step.piece, grid);
        for &index in &moved {
            let group = &mut groups[index];
            group.origin = group.origin + shift;
            if index == held && self.rotation {
                group.put(step.piece, step.to, step.turn, grid);
            }
            group.waiting = false;
            group.keep_within(bounds, grid);
        }

        let seen = |group: &Group| self.shows(group) && !(screen.tray && group.waiting);
        let mut snap = Snap::new(grid, &groups, screen.reach(grid), seen);
        let clusters: Vec<Cluster> = moved.iter().filter_map(|&index| snap.settle(index)).collect();
        self.merge(&clusters);
        if was_edges_only || screen.tray {
            self.clear_the_way(|group| screen.tray || group.is_inner(grid));
        }
        clusters.iter().map(|cluster| cluster.fit).max()
    }

    /// Turns a piece's group a quarter about that piece.
    pub fn turn(&mut self, piece: PieceId, screen: Screen) -> Option<Fit> {
        let index = self.find(piece).filter(|_| self.rotation)?;
        let group = &mut self.loose[index];
        let (to, turn) = (group.centre_of(piece, self.cut.grid()), group.turn.next());
        if !group.waiting {
            return self.drop(&Move { piece, to, turn, with: Vec::new() }, screen);
        }
        self.history.push(vec![group.clone()]);
        group.put(piece, to, turn, self.cut.grid());
        Some(Fit::Loose)
    }

    /// Returns whether there was a move to undo.
    pub fn undo(&mut self) -> bool {
        let Some(step) = self.history.pop() else { return false };
        // A piece that was only turned keeps its place in the tray.
        if let [before] = &step[..]
            && let Some(now) = self.loose.iter_mut().find(|it| it.pieces == before.pieces)
            && now.waiting
            && before.waiting
        {
            now.clone_from(before);
            return true;
        }
        let changed = self.mark(step.iter().flat_map(|group| &group.pieces));
        self.placed.retain(|piece| !changed[piece.index()]);
        self.loose.retain(|group| !group.pieces.iter().any(|piece| changed[piece.index()]));
        self.loose.extend(step);
        self.restack();
        true
    }

    /// A loose piece worth placing next: `wanted` if it is loose, or else the one that is most
    /// hemmed in by placed pieces and the border.
    pub fn hint(&self, wanted: Option<PieceId>) -> Option<PieceId> {
        let placed = self.mark(&self.placed);
        let open_sides =
            |piece| self.cut.grid().neighbours(piece).filter(|n| !placed[n.index()]).count();
        let shown = self.shown().flat_map(|group| group.pieces.iter().copied());
        shown.min_by_key(|&piece| (Some(piece) != wanted, open_sides(piece), piece))
    }

    fn shows(&self, group: &Group) -> bool {
        !(self.edges_only && group.is_inner(self.cut.grid()))
    }

    fn find(&self, piece: PieceId) -> Option<usize> {
        self.loose.iter().position(|group| group.pieces.contains(&piece))
    }

    /// For each piece of the puzzle, whether it is one of these.
    fn mark<'a>(&self, pieces: impl IntoIterator<Item = &'a PieceId>) -> Vec<bool> {
        let mut marks = vec![false; self.cut.grid().count()];
        for piece in pieces {
            if let Some(mark) = marks.get_mut(piece.index()) {
                *mark = true;
            }
        }
        marks
    }

    fn merge(&mut self, clusters: &[Cluster]) {
        let bounds = self.layout().bounds();
        let mut old: Vec<Option<Group>> = self.loose.drain(..).map(Some).collect();
        let (mut step, mut merged) = (Vec::new(), Vec::new());
        for &Cluster { ref members, origin, turn, fit } in clusters {
            let parts: Vec<Group> = members.iter().filter_map(|&index| old[index].take()).collect();
            let pieces = parts.iter().flat_map(|part| part.pieces.iter().copied());
            if fit == Fit::Placed {
                self.placed.extend(pieces);
            } else {
                let mut group = Group { origin, turn, waiting: false, pieces: pieces.collect() };
                group.keep_within(bounds, self.cut.grid());
                merged.push(group);
            }
            step.extend(parts);
        }
        self.loose.extend(old.into_iter().flatten().chain(merged));
        self.restack();
        self.history.push(step);
        self.show_edges_only(self.edges_only);
        if self.is_finished() {
            self.history = History::default();
        }
    }

    fn restack(&mut self) {
        self.loose.sort_by_key(|group| Reverse(group.pieces.len()));
    }

    fn validate_group(&self, group: &Group, bounds: Rect) -> Result<(), Invalid> {
        let grid = self.cut.grid();
        ensure(group.pieces.iter().all(|id| id.index() < grid.count()), "a piece is unknown")?;
        ensure(group.is_connected(grid), "pieces that do not fit are joined")?;
        ensure(group.turn.0 < if self.rotation { 4 } else { 1 }, "a piece is turned")?;
        ensure(!group.waiting || group.single().is_some(), "joined pieces are in the tray")?;
        ensure(group.footprints(grid).all(|at| bounds.contains(at)), "a piece is off the table")
    }

    fn has_every_piece_once(&self) -> bool {
        let all = || self.placed.iter().chain(self.loose.iter().flat_map(|group| &group.pieces));
        all().count() == self.cut.grid().count() && !self.mark(all()).contains(&false)
    }
}

impl Validate for Table {
    fn validate(&self) -> Result<(), Invalid> {
        let bounds = self.layout().bounds();
        for group in self.loose.iter().chain(self.history.groups()) {
            self.validate_group(group, bounds)?;
        }
        let stacked = self.loose.is_sorted_by_key(|group| Reverse(group.pieces.len()));
        ensure(stacked, "a small group lies under a larger one")?;
        ensure(self.is_finished() || self.shown().next().is_some(), "every piece is hidden")?;
        let mut earlier = self.clone();
        loop {
            ensure(earlier.has_every_piece_once(), "a piece is missing or doubled")?;
            if !earlier.undo() {
                return Ok(());
            }
        }
    }
}
