//! A game's files: its own, one for its clock, one for its archive, and one for each play that is set aside.

use std::collections::BTreeSet;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use parlor_common::{Clock, Envelope, Invalid, Play, Plays, Rules, Save, ShelfKey};

use super::GameName;
use super::archive::ArchiveFile;
use crate::backup::Omission;
use crate::notices::{Notice, Subject};
use crate::saves::{BESIDE, Document, Loaded, Saves};

/// Names the files of a game's plays.
#[derive(Clone)]
pub struct ShelfFiles {
    saves: Saves,
    game: GameName,
    prefix: String,
}

impl ShelfFiles {
    pub fn new(saves: &Saves, game: GameName, name: &str) -> Self {
        Self { saves: saves.clone(), game, prefix: format!("{name}-shelf-") }
    }

    pub fn name(&self, key: ShelfKey) -> String {
        format!("{}{key}", self.prefix)
    }

    pub fn key(&self, file: &str) -> Option<ShelfKey> {
        file.strip_prefix(&self.prefix)?.split('.').next()?.parse().ok().map(ShelfKey)
    }

    pub fn document(&self, key: ShelfKey) -> Document {
        Document::new(&self.saves, &self.name(key), Subject::Play { game: self.game })
    }

    /// Those of damaged files too, which the player may yet mend.
    fn keys_on_disk(&self) -> BTreeSet<ShelfKey> {
        self.saves.file_names().iter().filter_map(|file| self.key(file)).collect()
    }
}

/// A game as it stood at one moment, checked and ready to be written while play goes on.
pub struct Snapshot {
    pub stamp: u32,
    pub game: Envelope,
    pub unfiled: Vec<(ShelfKey, Envelope)>,
    /// All of the shelf's keys.
    pub keys: BTreeSet<ShelfKey>,
}

impl Snapshot {
    pub fn of<R: Rules>(mut save: Save<R>) -> Result<Self, Invalid> {
        let unfiled = std::mem::take(&mut save.unfiled);
        save.shelf.extend(unfiled.keys());
        save.stamp = getrandom::u32().unwrap_or_default();
        let seal = |(key, play)| Ok((key, Envelope::seal(&play)?));
        let unfiled = unfiled.into_iter().map(seal).collect::<Result<_, Invalid>>()?;
        Ok(Self { stamp: save.stamp, game: Envelope::seal(&save)?, unfiled, keys: save.shelf })
    }
}

pub struct Files {
    saves: Saves,
    game: Document,
    clock: Document,
    pub archive: ArchiveFile,
    pub shelf: ShelfFiles,
    /// Of the game's file, if this run wrote it. Only then is the clock written by itself.
    stamp: Option<u32>,
    /// The plays whose files were read or written whole. No other file is ever deleted.
    filed: BTreeSet<ShelfKey>,
    /// Those of them that have left the shelf.
    spent: BTreeSet<ShelfKey>,
    /// What could not be loaded, and so is in no export.
    pub omissions: Vec<Omission>,
    /// Whether all that was saved could be read.
    pub is_whole: bool,
    /// Whether the game's file should be written again, after a recovery.
    pub is_stale: bool,
    /// An export holds a clone of this while it reads plays' files, and none is deleted meanwhile.
    pub readers: Arc<()>,
}

impl Files {
    /// Every play that has a sound file is taken in, whether or not the game's own file lists it.
    pub fn load<R: Rules>(saves: &Saves, game: GameName, name: &str) -> (Self, Plays<R>) {
        let (document, loaded) = Document::load_or_beside(saves, name, Subject::Game { game });
        let clock_name = format!("{}-clock", document.name());
        let mut files = Self {
            saves: saves.clone(),
            clock: Document::new(saves, &clock_name, Subject::Clock { game }),
            archive: ArchiveFile::new(saves, game, document.name()),
            shelf: ShelfFiles::new(saves, game, document.name()),
            stamp: None,
            filed: BTreeSet::new(),
            spent: BTreeSet::new(),
            omissions: Vec::from_iter(
                matches!(loaded, Loaded::Lost).then_some(Omission::OmittedDamagedGame { game }),
            ),
            is_whole: matches!(loaded, Loaded::Found(_) | Loaded::Missing) && !document.is_beside(),
            is_stale: matches!(loaded, Loaded::Restored(_)),
            readers: Arc::default(),
            game: document,
        };
        let afresh = || Save::afresh(getrandom::u32().unwrap_or_default());
        let mut save: Save<R> = loaded.value().unwrap_or_else(afresh);
        files.rescue_displaced_save(&save);
        if let Some(archive) = save.archive() {
            files.is_stale |= files.archive.load_into(archive);
            files.omissions.extend(files.archive.omission.clone());
        }
        if let Some(clock) = files.clock.load().value() {
            save.catch_up(clock);
        }
        let listed = save.shelf.clone();
        let keys = &listed | &files.shelf.keys_on_disk();
        save.next_key = keys.iter().map(|key| key.next()).fold(save.next_key, ShelfKey::max);
        let shelf = files.shelf.clone();
        let filed = keys.into_iter().filter_map(|key| Some((key, files.load_play(key, &listed)?)));
        let plays = Plays::restore(save, filed, move |key| shelf.document(key).load().value());
        files.is_stale |= files.filed != listed;
        (files, plays)
    }

    /// A mended file that is put back takes the place of the one that was begun in its absence. That
    /// one's previous copy is saved beside, from where it will be taken in.
    fn rescue_displaced_save<R: Rules>(&self, save: &Save<R>) {
        let is_other = |other: &Save<R>| other.lineage != save.lineage && !self.game.is_beside();
        let Some(mut displaced) = self.game.previous().filter(is_other) else { return };
        // Their files are found by their names.
        displaced.shelf.clear();
        let name = format!("{}{BESIDE}", self.game.name());
        let mut beside = Document::new(&self.saves, &name, Subject::Game { game: self.shelf.game });
        if !beside.exists() {
            beside.save(&displaced).ok();
        }
    }

    fn load_play<R: Rules>(
        &mut self,
        key: ShelfKey,
        listed: &BTreeSet<ShelfKey>,
    ) -> Option<Play<R>> {
        let (mut document, game) = (self.shelf.document(key), self.shelf.game);
        let loaded = document.load();
        match &loaded {
            Loaded::Found(_) => {}
            Loaded::Restored(play) => _ = Envelope::seal(play).map(|it| document.write(&it)),
            Loaded::Missing if !listed.contains(&key) => return None,
            Loaded::Missing => {
                self.saves.tell(Notice::SaveMissing(Subject::Play { game }));
                self.omissions.push(Omission::OmittedDamagedPlay { game });
            }
            Loaded::Lost => self.omissions.push(Omission::OmittedDamagedPlay { game }),
            Loaded::Blocked => self.omissions.push(Omission::OmittedBlockedPlay { game }),
        }
        let play = loaded.value();
        self.is_whole &= play.is_some();
        self.filed.extend(play.is_some().then_some(key));
        play
    }

    /// Whether the game's real file is in the way, so that these are beside it.
    pub fn is_blocked(&self) -> bool {
        self.game.is_beside()
    }

    /// Whether these are the files that were asked for, and can be written.
    pub fn is_usable(&self) -> bool {
        !self.game.is_blocked() && !self.game.name().ends_with(&BESIDE.repeat(2))
    }

    /// Plays go first and are removed last, so that both copies of the game always find theirs.
    pub fn save(&mut self, snapshot: &Snapshot, is_result: bool) -> io::Result<()> {
        let outcome = self.write(snapshot, is_result);
        self.saves.report(self.game.name(), &outcome);
        outcome
    }

    fn write(&mut self, snapshot: &Snapshot, is_result: bool) -> io::Result<()> {
        self.stamp = None;
        for (key, play) in &snapshot.unfiled {
            self.shelf.document(*key).write_twice(play)?;
            self.filed.insert(*key);
        }
        let spent = &self.filed - &snapshot.keys;
        self.game.write(&snapshot.game)?;
        if is_result || spent != self.spent {
            self.game.write(&snapshot.game)?;
        }
        (self.stamp, self.spent) = (Some(snapshot.stamp), spent);
        Ok(())
    }

    /// The stamp that a clock may be written after, or `None` when the whole game must be.
    pub fn stamp(&self) -> Option<u32> {
        self.stamp.filter(|_| !self.clock.is_blocked())
    }

    pub fn save_clock<R: Rules>(&mut self, clock: &Clock<R>) -> io::Result<()> {
        let envelope = Envelope::seal(clock).map_err(io::Error::other)?;
        let outcome = self.clock.write(&envelope);
        self.saves.report(self.game.name(), &outcome);
        outcome
    }

    /// For a play's file that can no longer be read, which must then never be deleted.
    pub fn disown(&mut self, key: ShelfKey) {
        self.filed.remove(&key);
        self.spent.remove(&key);
    }

    pub fn remove_spent_plays(&mut self) {
        if Arc::strong_count(&self.readers) > 1 {
            return;
        }
        let Self { spent, filed, shelf, .. } = self;
        spent.retain(|key| !(shelf.document(*key).remove().is_ok() && filed.remove(key)));
    }

    pub fn own_paths(&self) -> Vec<PathBuf> {
        self.game.paths()
    }

    /// The files of the plays, the clock and the archive, which go when the game is replaced.
    pub fn lesser_paths(&self) -> Vec<PathBuf> {
        let plays = self.filed.iter().flat_map(|&key| self.shelf.document(key).paths());
        let clock = (!self.clock.is_blocked()).then(|| self.clock.paths());
        plays.chain(clock.into_iter().chain(self.archive.paths()).flatten()).collect()
    }

    pub fn remove_all(&self) -> io::Result<()> {
        self.lesser_paths().iter().try_for_each(|path| self.saves.folder.remove(path))?;
        self.game.remove()
    }
}
