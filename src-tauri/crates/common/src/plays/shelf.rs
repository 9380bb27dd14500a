//! The plays that are set aside. Each goes into a file of its own, and only its listing stays in
//! memory, so a thousand of them cost a move nothing.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Label, Listing, Play, PlayId};
use crate::{Millis, Position, Progress, Rules, Seed};

/// How many plays with only slight progress are kept.
const SLIGHT_PLAYS: usize = 5;

/// Names a play's file. A play cannot change on the shelf, and a key is never given out twice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ShelfKey(pub u32);

impl ShelfKey {
    pub fn next(self) -> Self {
        Self(self.0.wrapping_add(1))
    }
}

impl fmt::Display for ShelfKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Reads a play's file.
pub(super) type Fetch<R> = Arc<dyn Fn(ShelfKey) -> Option<Play<R>> + Send + Sync>;

/// Tells two copies of one play from two plays, and the later copy from the earlier.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    pub identity: (PlayId, Option<Seed>),
    pub age: (u32, Millis),
}

impl Mark {
    pub fn of<R: Rules>(play: &Play<R>) -> Self {
        Self { identity: (play.id, play.position.seed()), age: (play.moves, play.elapsed) }
    }
}

#[derive(Clone)]
pub(super) struct Entry<R: Rules> {
    pub listing: Listing<Label<R>>,
    pub mark: Mark,
    is_slight: bool,
    /// Held until it is in its file.
    pub unfiled: Option<Play<R>>,
}

impl<R: Rules> Entry<R> {
    pub fn filed(play: &Play<R>) -> Self {
        let is_slight =
            play.position.progress() != Progress::Real && play.origin.daily_date().is_none();
        Self { listing: play.listing(), mark: Mark::of(play), is_slight, unfiled: None }
    }
}

#[derive(Clone)]
pub(super) struct Shelf<R: Rules> {
    /// In the order that they were set aside.
    pub entries: BTreeMap<ShelfKey, Entry<R>>,
    pub next_key: ShelfKey,
    fetch: Fetch<R>,
}

impl<R: Rules> Shelf<R> {
    pub fn new(next_key: ShelfKey, fetch: Fetch<R>) -> Self {
        Self { entries: BTreeMap::new(), next_key, fetch }
    }

    pub fn put(&mut self, play: Play<R>) {
        let entry = Entry::filed(&play);
        self.entries.insert(self.next_key, Entry { unfiled: Some(play), ..entry });
        self.next_key = self.next_key.next();
    }

    pub fn drop_old_slight_plays(&mut self) {
        let slight = self.entries.iter().rev().filter(|(_, entry)| entry.is_slight);
        for key in Vec::from_iter(slight.skip(SLIGHT_PLAYS).map(|(&key, _)| key)) {
            self.entries.remove(&key);
        }
    }

    /// `None`, and the shelf is unchanged, when there is no such play or its file cannot be read.
    pub fn take(&mut self, id: PlayId) -> Option<Play<R>> {
        let (&key, entry) = self.entries.iter().find(|(_, entry)| entry.listing.id == id)?;
        let play = entry.unfiled.clone().or_else(|| (self.fetch)(key))?;
        self.entries.remove(&key);
        Some(Play { id, listed: true, ..play })
    }

    pub fn discard(&mut self, id: PlayId) {
        self.entries.retain(|_, entry| entry.listing.id != id);
    }

    /// The latest first.
    pub fn listings(&self) -> impl Iterator<Item = &Listing<Label<R>>> {
        self.entries.values().rev().map(|entry| &entry.listing)
    }
}
