//! Decides what a dropped group joins, and whether it locks into the board.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Grid, Group, PieceId, Point, Turn};

const USUAL_REACH: f64 = 0.2;
const LONGEST_REACH: f64 = 0.35;
const REACH_IN_PIXELS: f64 = 10.0;

/// How the player sees the table, which decides what is near and what can be joined.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "jigsaw/")]
pub struct Screen {
    pub units_per_pixel: f64,
    /// Whether waiting pieces are shown in a tray, and so are not on the table to be joined.
    pub tray: bool,
}

impl Screen {
    pub fn reach(self, grid: Grid) -> i32 {
        let side = f64::from(grid.side());
        let wanted = REACH_IN_PIXELS * self.units_per_pixel;
        wanted.max(USUAL_REACH * side).min(LONGEST_REACH * side) as i32
    }
}

/// What came of a drop, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "jigsaw/")]
pub enum Fit {
    Loose,
    Joined,
    Placed,
}

/// Groups that become one.
pub struct Cluster {
    /// Places in the list of groups.
    pub members: Vec<usize>,
    pub origin: Point,
    pub turn: Turn,
    pub fit: Fit,
}

/// Finds the clusters of one drop. It looks at each piece a few times at most.
pub struct Snap<'a> {
    grid: Grid,
    groups: &'a [Group],
    squared_reach: i64,
    /// The group of each piece that may be joined.
    owners: Vec<Option<usize>>,
    taken: Vec<bool>,
}

impl<'a> Snap<'a> {
    pub fn new(grid: Grid, groups: &'a [Group], reach: i32, seen: impl Fn(&Group) -> bool) -> Self {
        let mut owners = vec![None; grid.count()];
        for (index, group) in groups.iter().enumerate().filter(|(_, group)| seen(group)) {
            for piece in &group.pieces {
                owners[piece.index()] = Some(index);
            }
        }
        let squared_reach = i64::from(reach).pow(2);
        Self { grid, groups, squared_reach, owners, taken: vec![false; groups.len()] }
    }

    /// The cluster that forms around a dropped group, unless an earlier one has taken it in.
    pub fn settle(&mut self, dropped: usize) -> Option<Cluster> {
        if std::mem::replace(&mut self.taken[dropped], true) {
            return None;
        }
        let group = &self.groups[dropped];
        let turn = group.turn;
        let mut members = vec![dropped];
        let mut origin = group.origin;
        if !self.is_near_home(origin, turn) {
            // What was dropped moves to what lay still.
            let fitting = self.fitting(&group.pieces, origin, turn);
            let origins = fitting.map(|index| self.groups[index].origin);
            origin = origins.min_by_key(|other| other.squared_distance(origin)).unwrap_or(origin);
        }
        self.gather(&mut members, origin, turn);
        let mut fit = if members.len() > 1 { Fit::Joined } else { Fit::Loose };
        let pieces: usize = members.iter().map(|&index| self.groups[index].pieces.len()).sum();
        // A picture that is whole is finished, wherever it lies.
        if self.is_near_home(origin, turn) || pieces == self.grid.count() {
            (origin, fit) = (Point::ORIGIN, Fit::Placed);
            self.gather(&mut members, origin, turn);
        }
        Some(Cluster { members, origin, turn, fit })
    }

    fn is_near_home(&self, origin: Point, turn: Turn) -> bool {
        turn == Turn::UPRIGHT && origin.squared_distance(Point::ORIGIN) <= self.squared_reach
    }

    /// Takes in the true neighbours that are in line, then theirs, and so on.
    fn gather(&mut self, members: &mut Vec<usize>, origin: Point, turn: Turn) {
        let mut searched = 0;
        while let Some(&member) = members.get(searched) {
            let found: Vec<usize> =
                self.fitting(&self.groups[member].pieces, origin, turn).collect();
            for index in found {
                if !std::mem::replace(&mut self.taken[index], true) {
                    members.push(index);
                }
            }
            searched += 1;
        }
    }

    fn fitting(
        &self,
        pieces: &[PieceId],
        origin: Point,
        turn: Turn,
    ) -> impl Iterator<Item = usize> {
        let beside = pieces.iter().flat_map(|&piece| self.grid.neighbours(piece));
        beside.filter_map(|piece| self.owners[piece.index()]).filter(move |&index| {
            let other = &self.groups[index];
            !self.taken[index]
                && other.turn == turn
                && other.origin.squared_distance(origin) <= self.squared_reach
        })
    }
}
