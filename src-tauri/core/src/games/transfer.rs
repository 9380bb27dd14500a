//! A game's part in exporting and importing. It goes a play at a time, so memory stays small.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use parlor_common::{Change, Envelope, Play, Plays, Rules, Save, ShelfKey};

use super::files::{Files, ShelfFiles, Snapshot};
use super::keeper::Keeper;
use crate::backup::{Halt, Omission, Reader, Writer};
use crate::notices::Subject;
use crate::saves::{BESIDE, Document};

pub trait Transfer {
    /// Whether the game's own file is a later version's or cannot be read.
    fn is_blocked(&self) -> bool;

    /// How many files an export has, for its progress.
    fn file_count(&self) -> usize;

    fn export(&self, writer: &mut Writer<'_>) -> io::Result<()>;

    /// Writes what is sound of the backup's game into `staging`. Returns whether that replaces this
    /// game: if the backup's own file of it is damaged, its plays only join these.
    fn stage(&self, reader: &mut Reader<'_>, staging: &Path) -> Result<bool, Halt>;

    fn own_paths(&self) -> Vec<PathBuf>;

    /// The files that go when the game is replaced.
    fn lesser_paths(&self) -> Vec<PathBuf>;

    /// After an import has changed the files.
    fn reload(&self);

    /// Whether there is play that was saved beside a blocked file, which no longer is.
    fn has_beside(&self) -> bool;

    fn export_beside(&self, writer: &mut Writer<'_>) -> io::Result<()>;

    /// Adds its plays and dailies to the game, and then deletes it.
    fn take_in_beside(&self) -> io::Result<()>;
}

impl<R: Rules> Keeper<R> {
    fn load_beside(&self) -> (Files, Plays<R>) {
        Files::load(&self.saves, self.name, &format!("{}{BESIDE}", R::NAME))
    }

    fn write_out(
        &self,
        save: Save<R>,
        from: &ShelfFiles,
        writer: &mut Writer<'_>,
        on_unreadable: impl Fn(ShelfKey),
    ) -> io::Result<()> {
        let to = ShelfFiles::new(&self.saves, self.name, R::NAME);
        let mut whole = save.clone();
        for key in save.shelf {
            let play: Option<Play<R>> = from.document(key).load().value();
            match play.map(|play| Envelope::seal(&play)) {
                Some(Ok(play)) => writer.add_save(&to.name(key), &play)?,
                _ => {
                    on_unreadable(key);
                    whole.shelf.remove(&key);
                    writer.omit(Omission::OmittedDamagedPlay { game: self.name });
                }
            }
        }
        let snapshot = Snapshot::of(whole).map_err(io::Error::other)?;
        for (key, play) in &snapshot.unfiled {
            writer.add_save(&to.name(*key), play)?;
        }
        writer.add_save(R::NAME, &snapshot.game)
    }
}

impl<R: Rules> Transfer for Keeper<R> {
    fn is_blocked(&self) -> bool {
        self.live().files.lock().is_blocked()
    }

    fn file_count(&self) -> usize {
        1 + self.live().host.lock().plays.under_way().len()
    }

    fn export(&self, writer: &mut Writer<'_>) -> io::Result<()> {
        let (live, game) = (self.live(), self.name);
        let files = live.files.lock();
        let (shelf, _reading) = (files.shelf.clone(), Arc::clone(&files.readers));
        let save = live.host.lock().plays.save();
        if files.is_blocked() {
            writer.omit(Omission::OmittedBlockedGame { game });
        }
        files.omissions.iter().for_each(|omission| writer.omit(omission.clone()));
        drop(files);
        self.write_out(save, &shelf, writer, |key| live.files.lock().disown(key))
    }

    fn stage(&self, reader: &mut Reader<'_>, staging: &Path) -> Result<bool, Halt> {
        let game = self.name;
        let shelf = ShelfFiles::new(&self.saves, game, R::NAME);
        let save = reader.save::<Save<R>>(R::NAME)?;
        let mut keys = reader.save_names().filter_map(|name| shelf.key(name)).collect::<Vec<_>>();
        keys.extend(save.iter().flat_map(|save| &save.shelf));
        keys.sort_unstable();
        keys.dedup();

        // Keys that nothing here has had, so that no file is written over.
        let mut next_key = self.live().host.lock().plays.save().next_key;
        let first_key = next_key;
        for key in keys {
            let Some(play) = reader.save::<Play<R>>(&shelf.name(key))? else {
                reader.omit(Omission::OmittedDamagedPlay { game });
                continue;
            };
            shelf.document(next_key).staged_in(staging).write_twice(&Envelope::seal(&play)?)?;
            next_key = next_key.next();
        }
        let Some(mut save) = save else {
            if reader.should_have(game, R::NAME) {
                reader.omit(Omission::OmittedDamagedGame { game });
            }
            return Ok(false);
        };
        save.shelf = (first_key.0..next_key.0).map(ShelfKey).collect();
        save.next_key = next_key;
        let document = Document::new(&self.saves, R::NAME, Subject::Game { game });
        document.staged_in(staging).write_twice(&Envelope::seal(&save)?)?;
        Ok(true)
    }

    fn own_paths(&self) -> Vec<PathBuf> {
        self.live().files.lock().own_paths()
    }

    fn lesser_paths(&self) -> Vec<PathBuf> {
        self.live().files.lock().lesser_paths()
    }

    fn reload(&self) {
        self.load_again();
    }

    fn has_beside(&self) -> bool {
        let subject = Subject::Game { game: self.name };
        let beside = Document::new(&self.saves, &format!("{}{BESIDE}", R::NAME), subject);
        // In this order, since loading the game may put a displaced save beside it.
        !self.is_blocked() && beside.exists()
    }

    fn export_beside(&self, writer: &mut Writer<'_>) -> io::Result<()> {
        let (files, plays) = self.load_beside();
        if !files.is_usable() {
            return Err(io::ErrorKind::ResourceBusy.into());
        }
        self.write_out(plays.save(), &files.shelf, writer, |_| {})
    }

    fn take_in_beside(&self) -> io::Result<()> {
        let (files, plays) = self.load_beside();
        let mut host = self.live().host.lock();
        host.plays.take_in(plays);
        host.note(Change::Game);
        drop(host);
        match self.write() {
            Ok(true) => files.remove_all(),
            _ => Err(io::ErrorKind::ResourceBusy.into()),
        }
    }
}
