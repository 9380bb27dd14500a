//! Where a game keeps its plays, so that a slip never costs one.

use serde::{Deserialize, Serialize};

use crate::{Invalid, Validate, ensure};

/// The everyday play and the daily, each with the one that it replaced.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Slots<T> {
    everyday: T,
    replaced: Option<T>,
    daily: Option<T>,
    /// The daily of another date, which made way.
    other_daily: Option<T>,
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

    pub fn dailies(&self) -> impl Iterator<Item = &T> {
        self.daily.iter().chain(&self.other_daily)
    }

    pub fn replaced(&self) -> Option<&T> {
        self.replaced.as_ref()
    }

    pub fn at_daily(&self) -> bool {
        self.at_daily
    }

    /// The plays in the order that Continue prefers them. An everyday one that is `under_way` comes
    /// first, since nothing else leads back to it, while the daily has buttons of its own.
    pub fn to_continue(&self, under_way: impl Fn(&T) -> bool) -> impl Iterator<Item = &T> {
        let first = if under_way(&self.everyday) { &self.everyday } else { self.current() };
        [first, &self.everyday].into_iter().chain(self.dailies())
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

    /// As [`Self::replace`], for a daily.
    pub fn replace_daily(&mut self, play: T, under_way: impl Fn(&T) -> bool) -> bool {
        self.at_daily = true;
        let Some(old) = self.daily.replace(play).filter(under_way) else { return false };
        self.other_daily = Some(old);
        true
    }

    /// Turns to the last played daily that is `wanted`. Returns whether there is one.
    pub fn turn_to_daily(&mut self, wanted: impl Fn(&T) -> bool) -> bool {
        if self.daily.as_ref().is_some_and(&wanted) {
            self.at_daily = true;
            return true;
        }
        self.other_daily.as_ref().is_some_and(wanted) && self.swap_dailies()
    }

    /// Turns to the daily that made way, and keeps this one. Returns whether there is one.
    pub fn swap_dailies(&mut self) -> bool {
        let Some(other) = self.other_daily.take() else { return false };
        self.other_daily = self.daily.replace(other);
        self.at_daily = true;
        true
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
        self.dailies().try_for_each(T::validate)
    }
}
