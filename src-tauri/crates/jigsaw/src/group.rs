//! Loose pieces that move as one.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Cut, PieceId, Point, Rect, TrayId, Turn};

/// Where a group is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "jigsaw/")]
pub enum Spot {
    /// On the table, where the player put it.
    Moved,
    /// A single piece that lies where it was laid out. A phone shows it beside the table.
    Waiting,
    #[serde(untagged)]
    Tray(TrayId),
}

/// One piece, or several that are joined.
///
/// Thousands of these go into a save, so each is written as a bare list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(from = "Written", into = "Written")]
#[ts(export, export_to = "jigsaw/", as = "Written")]
pub struct Group {
    /// Where the picture's top left corner would be if the picture were built around this group.
    /// So two groups are in line when their origins and turns agree, and a group is at home when
    /// it is upright at the table's origin.
    pub origin: Point,
    pub turn: Turn,
    pub spot: Spot,
    pub pieces: Vec<PieceId>,
    /// Among groups of one size, the higher lies on top. In a tray it comes first.
    pub rank: u32,
}

#[derive(Serialize, Deserialize, TS)]
struct Written(Point, Turn, Spot, Vec<PieceId>, u32);

impl From<Written> for Group {
    fn from(Written(origin, turn, spot, pieces, rank): Written) -> Self {
        Self { origin, turn, spot, pieces, rank }
    }
}

impl From<Group> for Written {
    fn from(group: Group) -> Self {
        Self(group.origin, group.turn, group.spot, group.pieces, group.rank)
    }
}

impl Group {
    pub fn centre_of(&self, piece: PieceId, cut: &Cut) -> Point {
        self.origin + cut.turned(cut.home(piece), self.turn)
    }

    /// A rectangle around each piece.
    pub fn footprints(&self, cut: &Cut) -> impl Iterator<Item = Rect> {
        let half = cut.half_piece();
        let is_on_its_side = cut.turns() == 4 && self.turn.0 % 2 == 1;
        let half = if is_on_its_side { Point::new(half.y, half.x) } else { half };
        self.pieces.iter().map(move |&piece| Rect::around(self.centre_of(piece, cut), half))
    }

    pub fn is_in_a_tray(&self) -> bool {
        matches!(self.spot, Spot::Tray(_))
    }

    /// The piece that the table knows the group by.
    pub(crate) fn key(&self) -> PieceId {
        self.pieces[0]
    }

    pub(crate) fn is_single(&self) -> bool {
        self.pieces.len() == 1
    }

    pub(crate) fn extent(&self, cut: &Cut) -> Rect {
        self.footprints(cut).reduce(Rect::union).unwrap_or(Rect::around(self.origin, Point::ORIGIN))
    }

    /// Moves and turns the group so that `piece` has its centre at `to`.
    pub(crate) fn put(&mut self, piece: PieceId, to: Point, turn: Turn, cut: &Cut) {
        self.turn = turn;
        self.origin = to - cut.turned(cut.home(piece), turn);
    }

    pub(crate) fn keep_within(&mut self, bounds: Rect, cut: &Cut) {
        self.origin = self.origin + self.extent(cut).way_into(bounds);
    }

    /// Whether the pieces hang together, edge to edge.
    pub(crate) fn is_connected(&self, cut: &Cut) -> bool {
        let Some((&first, rest)) = self.pieces.split_first() else { return false };
        let mut unreached: HashSet<u16> = rest.iter().map(|id| id.0).collect();
        let mut frontier = vec![first];
        while let Some(piece) = frontier.pop() {
            frontier.extend(cut.neighbours(piece).filter(|next| unreached.remove(&next.0)));
        }
        unreached.is_empty()
    }
}
