//! Every puzzle that the player has finished. The best times are read from it.

use std::collections::BTreeSet;
use std::sync::Arc;

use parlor_common::{
    Archive, Invalid, Keepsake, Millis, PhotoId, Picture, Saved, Timestamp, Validate,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Aids, Figure, Grid, Setup, Size};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "jigsaw/")]
pub struct Finish {
    pub picture: Picture,
    /// Names a photo's small picture, which outlasts the photo.
    pub keepsake: Option<PhotoId>,
    pub setup: Setup,
    /// Format 1 did not keep a photo's, and `pieces` is then the count that was asked for.
    pub grid: Option<Grid>,
    pub pieces: u32,
    /// Each that its cut had, once.
    #[serde(default)]
    pub figures: Vec<Figure>,
    pub time: Millis,
    pub aids: Aids,
    pub sets_records: bool,
    /// Format 1 kept no dates.
    pub at: Option<Timestamp>,
}

impl Finish {
    fn identity(&self) -> (Option<Timestamp>, Millis, &Picture, Size) {
        (self.at, self.time, &self.picture, self.setup.size)
    }
}

/// The oldest first. The game is copied for every save, so its copies share the list.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wall(Arc<Vec<Finish>>);

impl Wall {
    pub fn all(&self) -> &[Finish] {
        &self.0
    }

    /// The latest first.
    pub fn stretch(&self, from: usize, count: usize) -> Vec<Finish> {
        self.0.iter().rev().skip(from).take(count).cloned().collect()
    }

    pub fn hang(&mut self, finish: Finish) {
        Arc::make_mut(&mut self.0).push(finish);
    }

    pub fn take_down(&mut self, finish: &Finish) {
        if let Some(place) = self.0.iter().position(|it| it == finish) {
            Arc::make_mut(&mut self.0).remove(place);
        }
    }
}

impl FromIterator<Finish> for Wall {
    fn from_iter<I: IntoIterator<Item = Finish>>(finishes: I) -> Self {
        Self(Arc::new(finishes.into_iter().collect()))
    }
}

impl Archive for Wall {
    fn take_in(&mut self, other: Self) {
        let known = BTreeSet::from_iter(self.0.iter().map(Finish::identity));
        let new = Vec::from_iter(other.0.iter().filter(|it| !known.contains(&it.identity())));
        if known.is_empty() {
            *self = other;
        } else if !new.is_empty() {
            let finishes = Arc::make_mut(&mut self.0);
            finishes.extend(new.into_iter().cloned());
            finishes.sort_by_key(|finish| finish.at);
        }
    }

    fn keepsakes(&self) -> Vec<Keepsake> {
        let keepsake =
            |it: &Finish| Some(Keepsake { name: it.keepsake.clone()?, of: it.picture.clone() });
        self.0.iter().filter_map(keepsake).collect()
    }
}

impl Validate for Wall {
    fn validate(&self) -> Result<(), Invalid> {
        self.0.iter().try_for_each(|finish| finish.grid.validate())
    }
}

impl Saved for Wall {
    const FORMAT: u32 = 1;
}
