//! Large things that a game has put aside, such as the jigsaws that are not on the table.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Invalid, Validate, ensure, restore};

/// Names one item on a shelf. A key is never given out twice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ShelfKey(pub u32);

impl fmt::Display for ShelfKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The game's own save lists only the keys. An item cannot change while it is on the shelf, so
/// each is written once, to its own file, and play elsewhere never rewrites it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Shelf<T> {
    next: ShelfKey,
    keys: BTreeSet<ShelfKey>,
    #[serde(skip)]
    items: BTreeMap<ShelfKey, T>,
}

impl<T> Default for Shelf<T> {
    fn default() -> Self {
        Self { next: ShelfKey::default(), keys: BTreeSet::new(), items: BTreeMap::new() }
    }
}

impl<T> Shelf<T> {
    pub fn put(&mut self, item: T) {
        self.keys.insert(self.next);
        self.items.insert(self.next, item);
        self.next.0 = self.next.0.wrapping_add(1);
    }

    /// Takes the first item that is `wanted` off the shelf.
    pub fn take(&mut self, wanted: impl Fn(&T) -> bool) -> Option<T> {
        let key = *self.items.iter().find(|(_, item)| wanted(item))?.0;
        self.keys.remove(&key);
        self.items.remove(&key)
    }

    /// In the order that they were put here.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &T> {
        self.items.values()
    }
}

/// Checks the list of keys. Each item is checked as it is loaded.
impl<T> Validate for Shelf<T> {
    fn validate(&self) -> Result<(), Invalid> {
        ensure(self.keys.iter().all(|&key| key < self.next), "a shelf key is from the future")
    }
}

/// A shelf as the code that saves it sees it.
pub trait Parts {
    fn keys(&self) -> BTreeSet<ShelfKey>;

    fn save(&self, key: ShelfKey) -> Option<Value>;

    /// # Errors
    /// When the saved item does not pass its checks.
    fn load(&mut self, key: ShelfKey, saved: &Value) -> Result<(), Invalid>;

    /// Gives up on an item that could not be loaded.
    fn forget(&mut self, key: ShelfKey);

    /// Makes sure that new keys come after `key`, which a file left on disk still bears.
    fn reserve(&mut self, key: ShelfKey);

    /// Gives every item a new key, as for a shelf that comes from another device.
    fn renumber(&mut self);
}

impl<T: Serialize + DeserializeOwned + Validate> Parts for Shelf<T> {
    fn keys(&self) -> BTreeSet<ShelfKey> {
        self.keys.clone()
    }

    fn save(&self, key: ShelfKey) -> Option<Value> {
        serde_json::to_value(self.items.get(&key)?).ok()
    }

    fn load(&mut self, key: ShelfKey, saved: &Value) -> Result<(), Invalid> {
        self.items.insert(key, restore(saved)?);
        self.keys.insert(key);
        Ok(())
    }

    fn forget(&mut self, key: ShelfKey) {
        self.keys.remove(&key);
        self.items.remove(&key);
    }

    fn reserve(&mut self, key: ShelfKey) {
        self.next = self.next.max(ShelfKey(key.0.saturating_add(1)));
    }

    fn renumber(&mut self) {
        self.keys.clear();
        for item in std::mem::take(&mut self.items).into_values() {
            self.put(item);
        }
    }
}
