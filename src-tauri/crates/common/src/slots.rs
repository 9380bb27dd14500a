//! Where a game keeps its plays, so that a slip never costs one.

use serde::{Deserialize, Serialize};

use crate::{Invalid, Validate, ensure};

/// The everyday play, the one that it replaced, and the daily, which has a slot of its own.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Slots<T> {
    everyday: T,
    replaced: Option<T>,
    daily: Option<T>,
    at_daily: bool,
}

impl<T> Slots<T> {
    pub fn current(&self) -> &T {
        self.daily.as_ref().filter(|_| self.at_daily).unwrap_or(&self.everyday)
    }

    pub fn current_mut(&mut self) -> &mut T {
        self.daily.as_mut().filter(|_| self.at_daily).unwrap_or(&mut self.everyday)
    }

    pub fn everyday(&self) -> &T {
        &self.everyday
    }

    pub fn daily(&self) -> Option<&T> {
        self.daily.as_ref()
    }

    pub fn replaced(&self) -> Option<&T> {
        self.replaced.as_ref()
    }

    pub fn at_daily(&self) -> bool {
        self.at_daily
    }

    /// Starts a new everyday play. Returns whether the old one was `under_way`, and so was kept to
    /// be brought back. If it was not, the play that was kept earlier stays kept.
    pub fn replace(&mut self, play: T, under_way: impl Fn(&T) -> bool) -> bool {
        self.at_daily = false;
        let old = std::mem::replace(&mut self.everyday, play);
        let keep = under_way(&old);
        if keep {
            self.replaced = Some(old);
        }
        keep
    }

    /// Returns whether there was a play to bring back. The one that makes way is kept in its turn.
    pub fn bring_back(&mut self, under_way: impl Fn(&T) -> bool) -> bool {
        let Some(play) = self.replaced.take() else { return false };
        self.replace(play, under_way);
        true
    }

    /// Turns to the daily slot, putting `new` in it if one is given.
    pub fn turn_to_daily(&mut self, new: Option<T>) {
        self.daily = new.or(self.daily.take());
        self.at_daily = self.daily.is_some();
    }

    pub fn turn_to_everyday(&mut self) {
        self.at_daily = false;
    }
}

impl<T: Validate> Validate for Slots<T> {
    fn validate(&self) -> Result<(), Invalid> {
        ensure(!self.at_daily || self.daily.is_some(), "the daily game is missing")?;
        self.everyday.validate()?;
        self.replaced.validate()?;
        self.daily.validate()
    }
}
