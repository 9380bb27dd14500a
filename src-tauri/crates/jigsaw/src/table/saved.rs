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
    #[serde(flatten)]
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
        let named = survey.pieces().count();
        table.apply_checked(survey)?;
        ensure(named == table.cut.count(), "a piece is missing or doubled")?;
        Ok(table)
    }
}

impl Validate for Table {
    fn validate(&self) -> Result<(), Invalid> {
        ensure(!self.edges_only || self.loose_edges > 0, "every piece is hidden")?;
        let mut earlier = self.clone();
        earlier.apply_checked(self.survey())?;
        while let Some(step) = earlier.history.pop() {
            earlier.apply_checked(step)?;
        }
        Ok(())
    }
}

impl Table {
    fn apply_checked(&mut self, change: Change) -> Result<(), Invalid> {
        let sorted = |change: &Change| {
            let mut pieces: Vec<PieceId> = change.pieces().collect();
            pieces.sort_unstable();
            pieces
        };
        let named = sorted(&change);
        ensure(named.last().is_none_or(|it| it.index() < self.cut.count()), "a piece is unknown")?;
        change.groups.iter().try_for_each(|group| self.check(group))?;
        ensure(named.is_sorted_by(|a, b| a < b), "a piece is missing or doubled")?;

        let (spots, has_trays) =
            (Vec::from_iter(change.groups.iter().map(|it| it.spot)), change.trays.is_some());
        ensure(sorted(&self.apply(change)) == named, "a piece is missing or doubled")?;
        ensure(self.trays.is_sorted_by(|a, b| a.id < b.id), "the trays are out of order")?;
        let exists = |spot| !matches!(spot, Spot::Tray(id) if !self.has_tray(id));
        let all_exist = if has_trays {
            self.loose().all(|it| exists(it.spot))
        } else {
            spots.into_iter().all(exists)
        };
        ensure(all_exist, "a piece is in a tray that is not there")
    }

    fn check(&self, group: &Group) -> Result<(), Invalid> {
        let turns = if self.rotation { self.cut.turns() } else { 1 };
        ensure(group.is_connected(&self.cut), "pieces that do not fit are joined")?;
        ensure(group.turn.0 < turns, "a piece is turned")?;
        ensure(group.spot != Spot::Waiting || group.is_single(), "joined pieces are waiting")?;
        ensure(self.layout.bounds().contains(group.extent(&self.cut)), "a piece is off the table")
    }
}
