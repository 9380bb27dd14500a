//! The states that imports have replaced. Each is a backup, with the photos that its puzzles need.

use std::fs::File;
use std::io;
use std::path::Path;
use std::time::UNIX_EPOCH;

use parlor_common::{Envelope, Timestamp};
use serde::Serialize;
use ts_rs::TS;
use zip::ZipArchive;

use super::reader::entry;
use super::{Halt, Imported, MANIFEST, Manifest, Watcher, Writer, commit, export, import};
use crate::Parlor;
use crate::failure::{Failure, StorageError};
use crate::games::{AnyGame, GameName};
use crate::notices::Notice;
use crate::owner::PlayerId;
use crate::saves::{Saves, parse};

/// A longer manifest is format 1's, which held every save and no date.
const MANIFEST_BYTES: usize = 4096;

#[derive(Debug, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct EarlierState {
    pub number: u32,
    pub made: Timestamp,
    /// Set when it holds one game alone, as that was played beside a blocked save.
    pub only: Option<GameName>,
    /// Whose game that is.
    pub owner: Option<PlayerId>,
}

fn file_name(number: u32) -> String {
    format!("before-import-{number}.parlor")
}

fn numbers(parlor: &Parlor) -> Vec<u32> {
    let number =
        |name: &String| name.strip_prefix("before-import-")?.strip_suffix(".parlor")?.parse().ok();
    Saves::of_device(&parlor.folder).file_names().iter().filter_map(number).collect()
}

fn next_number(parlor: &Parlor) -> u32 {
    numbers(parlor).into_iter().max().unwrap_or(0).saturating_add(1)
}

/// The latest first.
pub fn earlier_states(parlor: &Parlor) -> Vec<EarlierState> {
    let describe = |number| {
        let file = File::open(parlor.folder.saves().join(file_name(number))).ok()?;
        let modified = file.metadata().ok()?.modified().ok()?.duration_since(UNIX_EPOCH).ok()?;
        let manifest = manifest_of(file);
        let only = manifest
            .as_ref()
            .and_then(|it| it.games.first().copied().filter(|_| it.games.len() == 1));
        let owner = only.and(manifest.as_ref()).and_then(|it| it.players.first().copied());
        let made = manifest.map_or(Timestamp(modified.as_millis() as i64), |it| it.made);
        Some(EarlierState { number, made, only, owner })
    };
    let mut numbers = numbers(parlor);
    numbers.sort_unstable();
    numbers.into_iter().rev().filter_map(describe).collect()
}

fn manifest_of(file: File) -> Option<Manifest> {
    let mut zip = ZipArchive::new(file).ok()?;
    let at = zip.index_for_name(MANIFEST)?;
    parse::<Envelope>(&entry(&mut zip, at, MANIFEST_BYTES)?).ok()?.open().ok()
}

/// It is an import, and so can be taken back in its turn.
pub fn restore_earlier_state(
    parlor: &Parlor,
    number: u32,
    watcher: Watcher<'_>,
) -> Result<Option<Imported>, Failure> {
    let name = file_name(number);
    let file = File::open(parlor.folder.saves().join(&name));
    import(parlor, &name, file.map_err(|_| StorageError::EarlierStateGone)?, watcher)
}

pub fn delete_earlier_state(parlor: &Parlor, number: u32) -> Result<(), StorageError> {
    let removed = parlor.folder.remove(&parlor.folder.saves().join(file_name(number)));
    removed.map_err(|error| StorageError::EarlierStateNotDeleted { cause: (&error).into() })
}

/// Writes the present state into `saves`, and returns its number.
pub(super) fn stage(parlor: &Parlor, saves: &Path, watcher: Watcher<'_>) -> Result<u32, Halt> {
    let (number, in_use) = (next_number(parlor), parlor.photos_in_use());
    let mut file = parlor.folder.create(&saves.join(file_name(number)))?;
    export::write(parlor, &mut file, |id| in_use.contains(id), watcher)?;
    file.sync_all()?;
    Ok(number)
}

/// Play that was saved beside a blocked file joins the game once that is usable again. Two sets of
/// records cannot be added up, so it is first kept whole, as an earlier state.
pub(super) fn take_in_beside(parlor: &Parlor) {
    let player = parlor.player();
    for game in player.games.iter().filter(|game| game.has_beside()) {
        match keep_beside(parlor, player.id, game).and_then(|()| game.take_in_beside()) {
            Ok(()) => player.saves.tell(Notice::BesideTakenIn { game: game.name() }),
            Err(error) => log::warn!("could not take in {:?} from beside: {error}", game.name()),
        }
    }
    commit::clear_staging(&parlor.folder);
}

fn keep_beside(parlor: &Parlor, player: PlayerId, game: &dyn AnyGame) -> io::Result<()> {
    let (folder, name) = (&parlor.folder, file_name(next_number(parlor)));
    let staged = commit::staging(folder).join(&name);
    let mut file = folder.create(&staged)?;
    let manifest = Manifest { made: parlor.now(), games: vec![game.name()], players: vec![player] };
    let mut writer = Writer::new(&mut file, &manifest, 1, &|_| true)?;
    writer.owner = Some(player);
    game.export_beside(&mut writer)?;
    writer.finish()?;
    file.sync_all()?;
    drop(file);
    folder.rename(&staged, &folder.saves().join(name))
}
