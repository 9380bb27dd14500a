//! Loose pieces that move as one.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Grid, PieceId, Point, Rect, Turn};

/// One piece, or several that are joined.
///
/// A thousand of these go into every save and every view, so each is written as a bare list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(from = "Written", into = "Written")]
#[ts(
    export,
    export_to = "jigsaw/",
    type = "[origin: [number, number], turn: number, waiting: boolean, pieces: number[]]"
)]
pub struct Group {
    /// Where the picture's top left corner would be if the picture were built around this group.
    /// So two groups are in line when their origins and turns agree, and a group is at home when
    /// it is upright at the table's origin.
    pub origin: Point,
    pub turn: Turn,
    /// Whether this is a single piece that lies where it was laid out. A phone shows it in the tray.
    pub waiting: bool,
    pub pieces: Vec<PieceId>,
}

type Written = (Point, Turn, bool, Vec<PieceId>);

impl From<Written> for Group {
    fn from((origin, turn, waiting, pieces): Written) -> Self {
        Self { origin, turn, waiting, pieces }
    }
}

impl From<Group> for Written {
    fn from(group: Group) -> Self {
        (group.origin, group.turn, group.waiting, group.pieces)
    }
}

impl Group {
    pub fn centre_of(&self, piece: PieceId, grid: Grid) -> Point {
        self.origin + grid.home(piece).turned(self.turn)
    }

    /// A rectangle around each piece.
    pub fn footprints(&self, grid: Grid) -> impl Iterator<Item = Rect> {
        let half = grid.half_piece().turned(self.turn);
        self.pieces.iter().map(move |&piece| Rect::around(self.centre_of(piece, grid), half))
    }

    pub(crate) fn single(&self) -> Option<PieceId> {
        match self.pieces[..] {
            [piece] => Some(piece),
            _ => None,
        }
    }

    /// Moves and turns the group so that `piece` has its centre at `to`.
    pub(crate) fn put(&mut self, piece: PieceId, to: Point, turn: Turn, grid: Grid) {
        self.turn = turn;
        self.origin = to - grid.home(piece).turned(turn);
    }

    /// Whether showing only edge pieces hides this.
    pub(crate) fn is_inner(&self, grid: Grid) -> bool {
        self.single().is_some_and(|piece| !grid.is_edge(piece))
    }

    pub(crate) fn keep_within(&mut self, bounds: Rect, grid: Grid) {
        if let Some(extent) = self.footprints(grid).reduce(Rect::union) {
            self.origin = self.origin + extent.way_into(bounds);
        }
    }

    /// Whether the pieces hang together, edge to edge.
    pub(crate) fn is_connected(&self, grid: Grid) -> bool {
        let Some((&first, rest)) = self.pieces.split_first() else { return false };
        let mut unreached: std::collections::HashSet<u16> = rest.iter().map(|id| id.0).collect();
        let mut frontier = vec![first];
        while let Some(piece) = frontier.pop() {
            frontier.extend(grid.neighbours(piece).filter(|next| unreached.remove(&next.0)));
        }
        unreached.is_empty()
    }
}
