//! A game's files: one for the game, and one for each item on its shelf.

use std::collections::BTreeSet;
use std::io;
use std::sync::Arc;

use parlor_common::{Game, Host, Parts, ShelfKey, restore};
use serde_json::Value;

use crate::saves::{Document, Folder, Loaded};

/// A game as it stood at one moment, so that it can be written while play goes on.
pub struct Snapshot {
    pub game: Value,
    keys: BTreeSet<ShelfKey>,
    /// The shelf's items, less those that the taker had already.
    pub items: Vec<(ShelfKey, Value)>,
}

impl Snapshot {
    pub fn take<G: Game>(host: &mut Host<G>, had: &BTreeSet<ShelfKey>) -> serde_json::Result<Self> {
        let game = serde_json::to_value(host.game())?;
        let shelf = host.shelf();
        let keys = BTreeSet::from_iter(shelf.iter().flat_map(|shelf| shelf.keys()));
        let item = |&key| Some((key, shelf.as_ref()?.save(key)?));
        let items = keys.difference(had).filter_map(item).collect();
        Ok(Self { game, keys, items })
    }
}

pub fn item_name(game: &str, key: ShelfKey) -> String {
    format!("{game}-shelf-{key}")
}

pub struct Files {
    folder: Arc<Folder>,
    name: &'static str,
    title: &'static str,
    game: Document,
    /// The shelf's items that have a file of ours.
    stored: BTreeSet<ShelfKey>,
    /// The items that the game's file lists. The next write makes that file the previous copy.
    listed: BTreeSet<ShelfKey>,
    /// Whether all that was saved could be read.
    whole: bool,
}

impl Files {
    pub fn new<G: Game>(folder: &Arc<Folder>) -> Self {
        Self {
            folder: Arc::clone(folder),
            name: G::NAME,
            title: G::TITLE,
            game: Document::new(folder, G::NAME, &format!("your {} games", G::TITLE)),
            stored: BTreeSet::new(),
            listed: BTreeSet::new(),
            whole: true,
        }
    }

    pub fn load<G: Game>(&mut self) -> G {
        let loaded = self.game.load(restore::<G>);
        self.whole = !matches!(loaded, Loaded::Unreadable);
        let mut game = loaded.or_default();
        if let Some(shelf) = game.shelf() {
            self.load_shelf(shelf);
        }
        game
    }

    /// Items go first and are removed last, so that both copies of the game always find theirs.
    pub fn save(&mut self, snapshot: Snapshot) -> io::Result<()> {
        if self.game.is_newer() {
            return Ok(());
        }
        for (key, item) in &snapshot.items {
            let mut document = self.item(*key);
            // An item is never rewritten, so it is written twice to have a previous copy.
            let written = document.save_quietly(item).and_then(|()| document.save_quietly(item));
            written.or_else(|error| self.game.fail(error))?;
            self.stored.insert(*key);
        }
        self.game.save(&snapshot.game)?;
        let wanted = &snapshot.keys | &self.listed;
        for key in &self.stored - &wanted {
            if self.item(key).remove().is_ok() {
                self.stored.remove(&key);
            }
        }
        self.listed = snapshot.keys;
        Ok(())
    }

    pub fn stored(&self) -> &BTreeSet<ShelfKey> {
        &self.stored
    }

    pub fn is_whole(&self) -> bool {
        self.whole
    }

    pub fn is_newer(&self) -> bool {
        self.game.is_newer()
    }

    /// Keeps new items from taking the name of any file that is there, listed or not.
    pub fn reserve_keys(&self, shelf: &mut dyn Parts) {
        let prefix = format!("{}-shelf-", self.name);
        for file in self.folder.save_files() {
            let number = file.strip_prefix(&prefix).and_then(|rest| rest.split('.').next());
            if let Some(key) = number.and_then(|number| number.parse().ok()) {
                shelf.reserve(ShelfKey(key));
            }
        }
    }

    fn load_shelf(&mut self, shelf: &mut dyn Parts) {
        for key in shelf.keys() {
            let loaded = self.item(key).load(|item| shelf.load(key, item));
            if loaded == Loaded::NeverSaved {
                let lost = format!("The save of one unfinished {} is missing.", self.title);
                self.folder.notices().tell(lost);
            }
            if loaded != Loaded::Found(()) {
                self.whole = false;
                shelf.forget(key);
            }
        }
        self.listed = shelf.keys().into_iter().collect();
        self.stored.extend(&self.listed);
        self.reserve_keys(shelf);
    }

    fn item(&self, key: ShelfKey) -> Document {
        let subject = format!("one unfinished {}", self.title);
        Document::new(&self.folder, &item_name(self.name, key), &subject)
    }
}
