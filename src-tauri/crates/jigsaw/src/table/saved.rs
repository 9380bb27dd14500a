//! The table in a save, and what must hold of one.

use parlor_common::{Invalid, Validate, ensure};
use serde::{Deserialize, Serialize};

use super::Table;
use crate::history::History;
use crate::{Change, Cut, Group, PieceId, Spot};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Written {
    pub cut: Cut,
    pub rotation: bool,
    pub survey: Change,
    pub history: History,
    pub edges_only: bool,
    pub needs_room: bool,
    pub top_rank: u32,
    pub edition: u32,
}

impl From<Table> for Written {
    fn from(table: Table) -> Self {
        let survey = table.survey();
        let Table { cut, rotation, history, edges_only, needs_room, top_rank, edition, .. } = table;
        Self { cut, rotation, survey, history, edges_only, needs_room, top_rank, edition }
    }
}

impl TryFrom<Written> for Table {
    type Error = Invalid;

    fn try_from(written: Written) -> Result<Self, Invalid> {
        let Written { cut, rotation, survey, history, edges_only, needs_room, top_rank, edition } =
            written;
        let mut table = Self {
            history,
            edges_only,
            needs_room,
            top_rank,
            edition,
            ..Self::whole(cut, rotation)
        };
        let named = table.named_once(&survey)?;
        ensure(named.len() == table.cut.count(), "a piece is missing or doubled")?;
        table.apply(survey);
        Ok(table)
    }
}

impl Validate for Table {
    fn validate(&self) -> Result<(), Invalid> {
        ensure(!self.edges_only || self.loose_edges > 0, "every piece is hidden")?;
        self.loose().try_for_each(|group| self.check(group))?;
        self.check_trays()?;
        let mut earlier = self.clone();
        while let Some(step) = earlier.history.pop() {
            let named = self.named_once(&step)?;
            step.groups.iter().try_for_each(|group| self.check(group))?;
            let has_trays = step.trays.is_some() || step.groups.iter().any(Group::is_in_a_tray);
            let taken = self.named_once(&earlier.apply(step))?;
            ensure(taken == named, "a piece is missing or doubled")?;
            if has_trays {
                earlier.check_trays()?;
            }
        }
        Ok(())
    }
}

impl Table {
    /// The change's pieces in order, if it is sound enough to apply.
    fn named_once(&self, change: &Change) -> Result<Vec<PieceId>, Invalid> {
        let mut named = Vec::from_iter(change.pieces());
        named.sort_unstable();
        ensure(named.last().is_none_or(|it| it.index() < self.cut.count()), "a piece is unknown")?;
        ensure(named.is_sorted_by(|a, b| a < b), "a piece is missing or doubled")?;
        ensure(change.groups.iter().all(|group| !group.pieces.is_empty()), "a group is empty")?;
        Ok(named)
    }

    fn check_trays(&self) -> Result<(), Invalid> {
        ensure(self.trays.is_sorted_by(|a, b| a.id < b.id), "the trays are out of order")?;
        let is_lost = |group: &Group| matches!(group.spot, Spot::Tray(id) if !self.has_tray(id));
        ensure(!self.loose().any(is_lost), "a piece is in a tray that is not there")
    }

    fn check(&self, group: &Group) -> Result<(), Invalid> {
        let turns = if self.rotation { self.cut.turns() } else { 1 };
        ensure(
            group.is_single() || group.is_connected(&self.cut),
            "pieces that do not fit are joined",
        )?;
        ensure(group.turn.0 < turns, "a piece is turned")?;
        ensure(group.spot != Spot::Waiting || group.is_single(), "joined pieces are waiting")?;
        ensure(self.layout.bounds().contains(group.extent(&self.cut)), "a piece is off the table")
    }
}
