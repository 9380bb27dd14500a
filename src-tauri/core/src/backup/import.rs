//! Replaces the games and settings with what is sound of a backup's, and adds its photos.

use std::fs::File;
use std::io::{self, ErrorKind, Seek};
use std::path::Path;

use parlor_common::{Envelope, Invalid};
use serde::Serialize;
use ts_rs::TS;

use super::{Omission, Reader, Watcher, commit, earlier};
use crate::failure::{Failure, StorageError};
use crate::games::AnyGame;
use crate::notices::Subject;
use crate::saves::Document;
use crate::settings::Settings;
use crate::{Parlor, settings};

#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export)]
pub struct Imported {
    /// The number of the state that it replaced, which takes it back.
    pub earlier_state: u32,
    pub omissions: Vec<Omission>,
}

/// Why an import stopped.
#[derive(Debug)]
pub enum Halt {
    Cancelled,
    NotABackup,
    NothingSound,
    Newer,
    Blocked,
    /// Our own folder could not be written to.
    Folder(io::Error),
    /// The player played on, so the state that was kept is not the one that would be replaced.
    Overtaken,
    Unfinished(io::Error),
}

impl From<io::Error> for Halt {
    fn from(error: io::Error) -> Self {
        if error.kind() == ErrorKind::Interrupted { Self::Cancelled } else { Self::Folder(error) }
    }
}

impl From<Invalid> for Halt {
    fn from(invalid: Invalid) -> Self {
        Self::Folder(io::Error::other(invalid))
    }
}

/// All or nothing. `None` means that the watcher called it off.
pub fn import(
    parlor: &Parlor,
    name: &str,
    file: File,
    watcher: Watcher<'_>,
) -> Result<Option<Imported>, Failure> {
    let _alone = parlor.transfer.lock();
    commit::clear_staging(&parlor.folder);
    let outcome = seekable(parlor, file).and_then(|file| replace(parlor, file, watcher));
    commit::clear_staging(&parlor.folder);
    let name = name.to_owned();
    Err(Failure::from(match outcome {
        Ok(imported) => return Ok(Some(imported)),
        Err(Halt::Cancelled | Halt::Overtaken) => return Ok(None),
        Err(Halt::NotABackup) => StorageError::NotABackup { name },
        Err(Halt::NothingSound) => StorageError::BackupDamaged { name },
        Err(Halt::Newer) => StorageError::BackupNewer { name },
        Err(Halt::Blocked) => StorageError::ImportBlocked,
        Err(Halt::Folder(error)) => {
            let folder = parlor.folder.root().display().to_string();
            StorageError::ImportNotWritten { folder, cause: (&error).into() }
        }
        Err(Halt::Unfinished(error)) => {
            log::error!("could not finish an import: {error}");
            StorageError::ImportUnfinished
        }
    }))
}

/// Android gives a pipe for a file that is kept in the cloud.
fn seekable(parlor: &Parlor, mut file: File) -> Result<File, Halt> {
    if file.rewind().is_ok() {
        return Ok(file);
    }
    let spool = commit::staging(&parlor.folder).join("scratch/backup");
    io::copy(&mut file, &mut parlor.folder.create(&spool)?)?;
    Ok(File::open(spool)?)
}

fn replace(parlor: &Parlor, file: File, watcher: Watcher<'_>) -> Result<Imported, Halt> {
    let Parlor { folder, games, photos, .. } = parlor;
    let staging = commit::staging(folder);
    let saves = staging.join("saves");
    let reading = |done: f32| watcher(0.8 * done);
    let mut reader = Reader::open(file, folder, &staging.join("scratch"), &reading)?;
    if games.iter().any(|game| game.is_blocked())
        || photos.is_blocked()
        || parlor.settings.is_blocked()
    {
        return Err(Halt::Blocked);
    }
    let state = || (Vec::from_iter(games.iter().map(AnyGame::revision)), parlor.settings.get());
    let before = state();

    let settings = stage_settings(parlor, &mut reader, &saves)?;
    let mut replaced = Vec::new();
    for game in games.iter() {
        replaced.extend(game.stage(&mut reader, &saves)?.then_some(game));
    }
    let arrivals = photos.stage(&mut reader, &staging, parlor.now())?;
    if reader.sound == 0 {
        return Err(Halt::NothingSound);
    }
    let earlier_state = earlier::stage(parlor, &saves, &|done| watcher(0.8 + 0.2 * done))?;
    let omissions = std::mem::take(&mut reader.omissions);
    // Windows cannot rename a folder while a file in it is open.
    drop(reader);

    let _no_play = parlor.in_play.write();
    if state() != before {
        return Err(Halt::Overtaken);
    }
    // A game that only gains plays is read again too, and must find its own as they are.
    parlor.save_games(games.iter());
    photos.stage_index(&arrivals, &saves)?;
    if !watcher(1.0) {
        return Err(Halt::Cancelled);
    }
    commit::decide(
        folder,
        &Vec::from_iter(replaced.iter().flat_map(|game| game.paths_to_remove())),
    )?;
    commit::move_into_place(folder).map_err(Halt::Unfinished)?;
    photos.welcome(&arrivals, parlor.now());
    games.iter().for_each(|game| game.reload());
    settings.map(|settings| parlor.settings.set(settings)).transpose()?;
    parlor.save_games(games.iter());
    Ok(Imported { earlier_state, omissions })
}

fn stage_settings(
    parlor: &Parlor,
    reader: &mut Reader<'_>,
    saves: &Path,
) -> Result<Option<Settings>, Halt> {
    let settings = reader.save::<Settings>(settings::FILE)?;
    match &settings {
        Some(settings) => {
            let document = Document::new(&parlor.folder, settings::FILE, Subject::Settings);
            document.staged_in(saves).write_twice(&Envelope::seal(settings)?)?;
        }
        None if reader.is_of_everything() => reader.omit(Omission::OmittedSettings),
        None => {}
    }
    Ok(settings)
}
