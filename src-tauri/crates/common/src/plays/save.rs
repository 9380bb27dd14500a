//! How a game's plays are written down, and put together again from whatever files are found.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::shelf::{Entry, Mark, Shelf};
use super::{Play, PlayId, Plays, ShelfKey};
use crate::{Archive, DailyResult, Date, Invalid, Millis, Position, Rules, Saved, Validate};

/// The game's own file. A result and the records that it changes are both in it, and so are one
/// write.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "", rename_all = "camelCase")]
pub struct Save<R: Rules> {
    /// Tells this write from any other, so that a [`Clock`] applies only to the one that it follows.
    pub stamp: u32,
    /// The same in every write since the game last started from nothing.
    #[serde(default)]
    pub lineage: u32,
    pub(super) rules: R,
    pub(super) open: Option<Play<R>>,
    pub(super) last: Option<Play<R>>,
    /// The plays that have files of their own. It only says which are missing: a file that it does
    /// not list is a play all the same.
    pub shelf: BTreeSet<ShelfKey>,
    /// The plays that are set aside and have no file yet.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub unfiled: BTreeMap<ShelfKey, Play<R>>,
    pub next_key: ShelfKey,
    pub(super) last_id: PlayId,
    pub(super) seen: BTreeSet<String>,
    pub(super) tried: BTreeSet<Date>,
    pub(super) dailies: BTreeMap<Date, DailyResult<R::Score>>,
}

impl<R: Rules> Default for Save<R> {
    fn default() -> Self {
        Self {
            stamp: 0,
            lineage: 0,
            rules: R::default(),
            open: None,
            last: None,
            shelf: BTreeSet::new(),
            unfiled: BTreeMap::new(),
            next_key: ShelfKey::default(),
            last_id: PlayId::default(),
            seen: BTreeSet::new(),
            tried: BTreeSet::new(),
            dailies: BTreeMap::new(),
        }
    }
}

impl<R: Rules> Validate for Save<R> {
    fn validate(&self) -> Result<(), Invalid> {
        self.rules.validate()?;
        self.open.iter().chain(&self.last).chain(self.unfiled.values()).try_for_each(Play::validate)
    }
}

impl<R: Rules> Saved for Save<R> {
    const FORMAT: u32 = R::FORMAT;

    fn upgrade(format: u32, data: Value) -> Result<Self, Invalid> {
        R::upgrade(format, data)
    }
}

/// What changes without a move, in a small file that spares the game's own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Clock<R: Rules> {
    /// The [`Save::stamp`] that it follows.
    pub after: u32,
    elapsed: Millis,
    viewpoint: <R::Position as Position>::Viewpoint,
}

impl<R: Rules> Validate for Clock<R> {
    fn validate(&self) -> Result<(), Invalid> {
        Ok(())
    }
}

impl<R: Rules> Saved for Clock<R> {
    const FORMAT: u32 = 1;
}

impl<R: Rules> Plays<R> {
    pub fn save(&self) -> Save<R> {
        let entries = || self.shelf.entries.iter();
        let with_id =
            |entry: &Entry<R>| Some(Play { id: entry.listing.id, ..entry.unfiled.clone()? });
        Save {
            stamp: 0,
            lineage: self.lineage,
            rules: self.rules.clone(),
            open: self.open.clone(),
            last: self.last.clone(),
            shelf: entries().filter(|(_, it)| it.unfiled.is_none()).map(|(&key, _)| key).collect(),
            unfiled: entries().filter_map(|(&key, entry)| Some((key, with_id(entry)?))).collect(),
            next_key: self.shelf.next_key,
            last_id: self.last_id,
            seen: self.seen.clone(),
            tried: self.tried.clone(),
            dailies: self.dailies.clone(),
        }
    }

    /// Lets go of a play that is now in its file.
    pub fn mark_filed(&mut self, key: ShelfKey) {
        if let Some(entry) = self.shelf.entries.get_mut(&key) {
            entry.unfiled = None;
        }
    }

    /// `filed` is every play that has a file, and `fetch` reads one again when it is wanted. The
    /// save's `next_key` must come after all of their keys.
    ///
    /// The files need not be from one moment, as after a crash or when one has been put back. Of
    /// two copies of one play the later is kept.
    pub fn restore(
        save: Save<R>,
        filed: impl IntoIterator<Item = (ShelfKey, Play<R>)>,
        fetch: impl Fn(ShelfKey) -> Option<Play<R>> + Send + Sync + 'static,
    ) -> Self {
        let Save {
            lineage,
            rules,
            open,
            last,
            unfiled,
            next_key,
            last_id,
            seen,
            tried,
            dailies,
            ..
        } = save;
        let shelf = Shelf::new(next_key, Arc::new(fetch));
        let mut plays = Self { lineage, rules, open, last, shelf, last_id, seen, tried, dailies };
        for (key, play) in filed {
            if let Some(play) = plays.unless_held(play) {
                plays.shelf.entries.insert(key, Entry::filed(&play));
            }
        }
        for play in unfiled.into_values() {
            if let Some(play) = plays.unless_held(play) {
                plays.shelf.put(play);
            }
        }
        plays.give_each_its_own_id();
        if plays.open.is_none() {
            plays.clear_the_table();
        }
        plays
    }

    /// Adds the plays under way and the dailies of another save of this game.
    pub fn take_in(&mut self, mut other: Self) {
        if let (Some(ours), Some(theirs)) = (self.archive(), other.archive()) {
            ours.take_in(std::mem::take(theirs));
        }
        let ids = Vec::from_iter(other.shelf.listings().map(|listing| listing.id));
        let set_aside = ids.into_iter().rev().filter_map(|id| other.shelf.take(id));
        for play in set_aside.chain(other.open.filter(Play::is_under_way)) {
            if let Some(play) = self.unless_held(play) {
                self.shelf.put(play);
            }
        }
        self.give_each_its_own_id();
        self.seen.extend(other.seen);
        self.tried.extend(other.tried);
        for (date, result) in other.dailies {
            self.dailies.entry(date).or_insert(result);
        }
    }

    /// Gives the play back if it belongs on the shelf. An earlier copy of it makes way.
    fn unless_held(&mut self, play: Play<R>) -> Option<Play<R>> {
        let mark = Mark::of(&play);
        let mut at_hand = self.open.iter_mut().chain(&mut self.last);
        if let Some(held) = at_hand.find(|held| Mark::of(held).identity == mark.identity) {
            if !held.is_over() && mark.age > Mark::of(held).age {
                *held = play;
            }
            return None;
        }
        let entries = &mut self.shelf.entries;
        entries.retain(|_, it| it.mark.identity != mark.identity || it.mark.age >= mark.age);
        entries.values().all(|it| it.mark.identity != mark.identity).then_some(play)
    }

    /// Plays may have outlived the file that counted them.
    fn give_each_its_own_id(&mut self) {
        let mut taken = BTreeSet::from_iter(self.open.iter().chain(&self.last).map(|play| play.id));
        let on_shelf = self.shelf.listings().map(|listing| listing.id);
        self.last_id = on_shelf.chain(taken.last().copied()).fold(self.last_id, PlayId::max);
        for entry in self.shelf.entries.values_mut() {
            if !taken.insert(entry.listing.id) {
                self.last_id.0 = self.last_id.0.wrapping_add(1);
                entry.listing.id = self.last_id;
            }
        }
    }

    pub fn clock(&self, after: u32) -> Option<Clock<R>> {
        let play = self.open.as_ref()?;
        Some(Clock { after, elapsed: play.elapsed, viewpoint: play.position.viewpoint() })
    }
}

impl<R: Rules> Save<R> {
    pub fn afresh(lineage: u32) -> Self {
        Self { lineage, ..Self::default() }
    }

    /// It is written with the rest, unless it is taken out for a file of its own.
    pub fn archive(&mut self) -> Option<&mut R::Archive> {
        self.rules.archive()
    }

    /// Brings the open play up to the clock, if that follows this write.
    pub fn catch_up(&mut self, clock: Clock<R>) {
        let Some(play) = self.open.as_mut().filter(|_| clock.after == self.stamp) else { return };
        play.pass_time(Millis(clock.elapsed.0.saturating_sub(play.elapsed.0)));
        play.position.look_from(clock.viewpoint);
    }
}
