//! The two sides of the table.

use std::cmp::Ordering;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "war/")]
pub enum Side {
    #[default]
    Player,
    /// The far side, which is a second person's in a game for two.
    Computer,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Player, Self::Computer];

    pub fn other(self) -> Self {
        match self {
            Self::Player => Self::Computer,
            Self::Computer => Self::Player,
        }
    }
}

/// One of something for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export, export_to = "war/")]
pub struct Sides<T> {
    pub player: T,
    pub computer: T,
}

impl<T> Sides<T> {
    pub fn from_fn(mut each: impl FnMut(Side) -> T) -> Self {
        Self { player: each(Side::Player), computer: each(Side::Computer) }
    }

    pub fn swapped(self) -> Self {
        Self { player: self.computer, computer: self.player }
    }

    pub fn map<U>(&self, each: impl Fn(&T) -> U) -> Sides<U> {
        Sides { player: each(&self.player), computer: each(&self.computer) }
    }
}

impl<T: Ord> Sides<T> {
    /// The side with more, or `None` for a tie.
    pub fn leader(&self) -> Option<Side> {
        match self.player.cmp(&self.computer) {
            Ordering::Greater => Some(Side::Player),
            Ordering::Less => Some(Side::Computer),
            Ordering::Equal => None,
        }
    }
}

impl<T> Index<Side> for Sides<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match side {
            Side::Player => &self.player,
            Side::Computer => &self.computer,
        }
    }
}

impl<T> IndexMut<Side> for Sides<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::Player => &mut self.player,
            Side::Computer => &mut self.computer,
        }
    }
}
