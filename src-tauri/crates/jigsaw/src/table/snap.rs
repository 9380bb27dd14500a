//! Decides what a dropped group joins, and whether it locks into the board.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Table;
use crate::{Cut, Group, PieceId, Point, Spot, Turn};

const USUAL_REACH: f64 = 0.2;
const LONGEST_REACH: f64 = 0.35;
const REACH_IN_PIXELS: f64 = 10.0;

/// How the player sees the table, which decides what is near and what can be joined.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "jigsaw/")]
pub struct Screen {
    pub units_per_pixel: f64,
    /// Whether waiting pieces are shown in a strip beside it, and so are not on the table to be joined.
    pub strip: bool,
}

impl Screen {
    pub fn reach(self, cut: &Cut) -> i32 {
        let side = f64::from(cut.side());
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
    pub pieces: Vec<PieceId>,
    pub origin: Point,
    pub turn: Turn,
    pub fit: Fit,
}

/// Finds the clusters of one drop. It looks only at what was dropped and at what that joins.
pub struct Snap<'a> {
    table: &'a Table,
    /// As they lie now that they are dropped.
    moved: &'a [Group],
    moved_by_key: BTreeMap<PieceId, &'a Group>,
    screen: Screen,
    squared_reach: i64,
    /// The keys of the groups that are in a cluster.
    taken: BTreeSet<PieceId>,
}

impl<'a> Snap<'a> {
    pub fn new(table: &'a Table, moved: &'a [Group], screen: Screen) -> Self {
        let moved_by_key = moved.iter().map(|group| (group.key(), group)).collect();
        let squared_reach = i64::from(screen.reach(&table.cut)).pow(2);
        Self { table, moved, moved_by_key, screen, squared_reach, taken: BTreeSet::new() }
    }

    pub fn settle(mut self) -> Vec<Cluster> {
        self.moved.iter().filter_map(|group| self.cluster_around(group)).collect()
    }

    /// `None` when an earlier cluster has taken the group in.
    fn cluster_around(&mut self, dropped: &'a Group) -> Option<Cluster> {
        if !self.taken.insert(dropped.key()) {
            return None;
        }
        let (mut origin, turn) = (dropped.origin, dropped.turn);
        if !self.is_near_home(origin, turn) {
            // What was dropped moves to what lay still.
            let origins = self.fitting(dropped, origin).map(|other| other.origin);
            origin = origins.min_by_key(|other| other.squared_distance(origin)).unwrap_or(origin);
        }
        let mut members = vec![dropped];
        self.take_in(&mut members, origin);
        let mut fit = if members.len() > 1 { Fit::Joined } else { Fit::Loose };
        let count: usize = members.iter().map(|group| group.pieces.len()).sum();
        // A picture that is whole is finished, wherever it lies.
        if self.is_near_home(origin, turn) || count == self.table.cut.count() {
            (origin, fit) = (Point::ORIGIN, Fit::Placed);
            self.take_in(&mut members, origin);
        }
        let pieces = members.iter().flat_map(|group| &group.pieces).copied().collect();
        Some(Cluster { pieces, origin, turn, fit })
    }

    fn is_near_home(&self, origin: Point, turn: Turn) -> bool {
        turn == Turn::UPRIGHT && origin.squared_distance(Point::ORIGIN) <= self.squared_reach
    }

    /// Takes in the true neighbours that are in line, then theirs, and so on.
    fn take_in(&mut self, members: &mut Vec<&'a Group>, origin: Point) {
        let mut searched = 0;
        while let Some(&member) = members.get(searched) {
            let found = Vec::from_iter(self.fitting(member, origin));
            members.extend(found.into_iter().filter(|group| self.taken.insert(group.key())));
            searched += 1;
        }
    }

    fn fitting(&self, group: &'a Group, origin: Point) -> impl Iterator<Item = &'a Group> {
        let beside = group.pieces.iter().flat_map(|&piece| self.table.cut.neighbours(piece));
        beside.filter_map(|piece| self.in_sight(piece)).filter(move |other| {
            other.turn == group.turn
                && other.origin.squared_distance(origin) <= self.squared_reach
                && !self.taken.contains(&other.key())
        })
    }

    /// The piece's group, if the player can see that on the table.
    fn in_sight(&self, piece: PieceId) -> Option<&'a Group> {
        let group = self.table.group_of(piece)?;
        let is_on_table = match group.spot {
            Spot::Moved => true,
            Spot::Waiting => !self.screen.strip,
            Spot::Tray(_) => false,
        };
        let lying = (is_on_table && !self.table.hides(group)).then_some(group);
        self.moved_by_key.get(&group.key()).copied().or(lying)
    }
}
