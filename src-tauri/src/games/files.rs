//! A game's files: one for the game, and one for each item on its shelf.

use std::collections::BTreeSet;
use std::io;
use std::sync::Arc;

use parlor_common::{Game, Parts, ShelfKey, restore};

use super::Snapshot;
use crate::saves::{Document, Folder, Loaded};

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
        let found = matches!(loaded, Loaded::Found(_));
        let mut game = loaded.or_default();
        if let Some(shelf) = game.shelf().filter(|_| !self.game.is_untouchable()) {
            // Without the game's own file there is no list, and every item on disk is taken in.
            let keys = if found { shelf.keys() } else { self.keys_on_disk() };
            self.load_shelf(shelf, &keys);
        }
        game
    }

    /// Items go first and are removed last, so that both copies of the game always find theirs.
    pub fn save(&mut self, snapshot: Snapshot) -> io::Result<()> {
        if self.game.is_untouchable() {
            return Ok(());
        }
        for (key, item) in &snapshot.shelf {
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

    pub fn is_untouchable(&self) -> bool {
        self.game.is_untouchable()
    }

    /// Keeps new items from taking the name of any file that is there, listed or not.
    pub fn reserve_keys(&self, shelf: &mut dyn Parts) {
        self.keys_on_disk().into_iter().for_each(|key| shelf.reserve(key));
    }

    fn load_shelf(&mut self, shelf: &mut dyn Parts, keys: &BTreeSet<ShelfKey>) {
        for &key in keys {
            let loaded = self.item(key).load(|item| shelf.load(key, item));
            if loaded == Loaded::NeverSaved && shelf.keys().contains(&key) {
                let lost = format!("The save of one unfinished {} is missing.", self.title);
                self.folder.notices().tell(lost);
            }
            if loaded != Loaded::Found(()) {
                self.whole = false;
                shelf.forget(key);
            }
        }
        self.listed = shelf.keys();
        // Files that only the previous copy listed are ours too, and go with the next write.
        let mut left_over = &self.keys_on_disk() - keys;
        left_over.retain(|&key| self.item(key).load(|_| Ok(())) == Loaded::Found(()));
        self.stored = &self.listed | &left_over;
        self.reserve_keys(shelf);
    }

    fn keys_on_disk(&self) -> BTreeSet<ShelfKey> {
        let prefix = self.item_prefix();
        let key = |file: &String| file.strip_prefix(&prefix)?.split('.').next()?.parse().ok();
        self.folder.save_files().iter().filter_map(key).map(ShelfKey).collect()
    }

    fn item_prefix(&self) -> String {
        format!("{}-shelf-", self.name)
    }

    fn item(&self, key: ShelfKey) -> Document {
        let subject = format!("one unfinished {}", self.title);
        Document::new(&self.folder, &format!("{}{key}", self.item_prefix()), &subject)
    }
}
