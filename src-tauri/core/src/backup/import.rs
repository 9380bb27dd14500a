//! Replaces the players, games and settings with what is sound of a backup's, and adds its photos.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, ErrorKind, Seek};
use std::path::Path;
use std::sync::Arc;

use parlor_common::{Envelope, Invalid};
use serde::Serialize;
use ts_rs::TS;

use super::{Omission, Omissions, Reader, Watcher, commit, earlier};
use crate::failure::{Failure, StorageError};
use crate::games::AnyGame;
use crate::notices::Subject;
use crate::owner::PlayerId;
use crate::players::{Player, Roster, roster};
use crate::saves::{Document, Saves};
use crate::settings::Settings;
use crate::{Parlor, settings};

#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export)]
pub struct Imported {
    /// The number of the state that it replaced, which takes it back.
    pub earlier_state: u32,
    pub omissions: Omissions,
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
    let Parlor { folder, players, photos, .. } = parlor;
    let staging = commit::staging(folder);
    let saves = staging.join("saves");
    let reading = |done: f32| watcher(0.8 * done);
    let mut reader = Reader::open(file, folder, &staging.join("scratch"), &reading)?;
    let (ours, theirs) = (players.roster(), reader.players());
    let everyone = theirs
        .union(&BTreeSet::from_iter(ours.ids()))
        .map(|&id| players.open(id))
        .collect::<Vec<_>>();
    if players.is_blocked() || photos.is_blocked() || everyone.iter().any(|it| it.is_blocked()) {
        return Err(Halt::Blocked);
    }
    let state = || (players.roster(), Vec::from_iter(everyone.iter().map(state_of)));
    let before = state();

    let roster = stage_roster(parlor, &mut reader, &theirs, &saves)?;
    let leaving = Vec::from_iter(everyone.iter().filter(|it| roster.member(it.id).is_none()));
    let coming = Vec::from_iter(everyone.iter().filter(|it| theirs.contains(&it.id)));
    let mut replaced = Vec::new();
    for player in &coming {
        reader.owner = Some(player.id);
        stage_settings(player, &mut reader, &saves)?;
        for game in player.games.iter() {
            replaced.extend(game.stage(&mut reader, &saves)?.then_some(game));
        }
    }
    reader.owner = None;
    let arrivals = photos.stage(&mut reader, &staging, parlor.now())?;
    photos.stage_keepsakes(&mut reader, &staging)?;
    if reader.sound == 0 {
        return Err(Halt::NothingSound);
    }
    let earlier_state = earlier::stage(parlor, &saves, &|done| watcher(0.8 + 0.2 * done))?;
    let omissions = std::mem::take(&mut reader.omissions);
    // Windows cannot rename a folder while a file in it is open.
    drop(reader);

    let _no_play = parlor.in_play.write();
    if state() != before || before.0 != ours {
        return Err(Halt::Overtaken);
    }
    // A game that only gains plays is read again too, and must find its own as they are.
    parlor.save_players();
    photos.stage_index(&arrivals, &saves)?;
    if !watcher(1.0) {
        return Err(Halt::Cancelled);
    }
    let mut removals = Vec::from_iter(replaced.iter().flat_map(|game| game.lesser_paths()));
    removals.extend(leaving.iter().flat_map(|player| player.exported_paths()));
    commit::decide(folder, &removals)?;
    commit::move_into_place(folder).map_err(Halt::Unfinished)?;
    photos.welcome(&arrivals, parlor.now());
    players.set_roster(roster)?;
    coming.iter().for_each(|player| player.reload());
    leaving.iter().for_each(|player| parlor.let_go_of(player));
    parlor.save_players();
    Ok(Imported { earlier_state, omissions })
}

/// It changes whenever the player plays on.
fn state_of(player: &Arc<Player>) -> (Vec<u32>, Settings) {
    (player.games.iter().map(AnyGame::revision).collect(), player.settings.get())
}

/// The backup's list takes the place of ours. Without one, it replaces only the players that it has.
fn stage_roster(
    parlor: &Parlor,
    reader: &mut Reader<'_>,
    theirs: &BTreeSet<PlayerId>,
    saves: &Path,
) -> Result<Roster, Halt> {
    let mut roster = parlor.players.roster();
    if let Some(listed) = reader.save::<Roster>(roster::FILE)? {
        roster = listed;
        theirs.iter().for_each(|&id| roster.admit(id));
    } else {
        roster.welcome(theirs);
        if reader.has(roster::FILE) || theirs.len() > 1 {
            reader.omit(Omission::OmittedPlayerNames);
        }
    }
    let document = Document::new(&Saves::of_device(&parlor.folder), roster::FILE, Subject::Players);
    document.staged_in(saves).write_twice(&Envelope::seal(&roster)?)?;
    Ok(roster)
}

fn stage_settings(player: &Player, reader: &mut Reader<'_>, saves: &Path) -> Result<(), Halt> {
    match reader.save::<Settings>(settings::FILE)? {
        Some(settings) => {
            player.settings_document().staged_in(saves).write_twice(&Envelope::seal(&settings)?)?;
        }
        None if reader.is_of_everything() => reader.omit(Omission::OmittedSettings),
        None => {}
    }
    Ok(())
}
