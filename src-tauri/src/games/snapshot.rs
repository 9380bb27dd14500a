//! A game as it stood at one moment, so that it can be written out while play goes on.

use std::collections::{BTreeMap, BTreeSet};

use parlor_common::{Game, Host, Invalid, ShelfKey, restore};
use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Serialize, Deserialize)]
pub struct Snapshot {
    pub(super) game: Value,
    /// The shelf's items, less those that the taker had already.
    pub(super) shelf: BTreeMap<ShelfKey, Value>,
    /// All of the shelf's keys.
    #[serde(skip)]
    pub(super) keys: BTreeSet<ShelfKey>,
}

impl Snapshot {
    pub fn take<G: Game>(host: &mut Host<G>, had: &BTreeSet<ShelfKey>) -> serde_json::Result<Self> {
        let game = serde_json::to_value(host.game())?;
        let shelf = host.shelf();
        let keys = shelf.as_ref().map(|shelf| shelf.keys()).unwrap_or_default();
        let item = |&key| Some((key, shelf.as_ref()?.save(key)?));
        let shelf = keys.difference(had).filter_map(item).collect();
        Ok(Self { game, shelf, keys })
    }

    /// The game again, from a snapshot that has all of its shelf.
    pub fn restore<G: Game>(&self) -> Result<G, Invalid> {
        let mut game: G = restore(&self.game)?;
        if let Some(shelf) = game.shelf() {
            for key in shelf.keys() {
                shelf.load(key, self.shelf.get(&key).unwrap_or(&Value::Null))?;
            }
        }
        Ok(game)
    }
}
