//! Writes everything that is sound to one file, and says what is not.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use parlor_common::{Envelope, PhotoId, Saved};

use super::{Manifest, Omission, Omissions, Watcher, Writer};
use crate::games::AnyGame;
use crate::players::roster;
use crate::saves::{Folder, unless_missing};
use crate::{Parlor, settings};

/// What an export is called in the player's folder until it is whole.
const PARTIAL: &str = ".parlor-export.part";
/// In the data folder while there is a partial export, and holds the path of that folder.
const NOTE: &str = "exporting";

/// # Errors
/// `Interrupted` when the watcher has called it off.
pub fn export(parlor: &Parlor, to: &mut dyn Write, watcher: Watcher<'_>) -> io::Result<Omissions> {
    let _alone = parlor.transfer.lock();
    write(parlor, to, |_| true, watcher)
}

/// As [`export`]. A failure leaves an earlier file of the same name as it was.
pub fn export_to_path(parlor: &Parlor, path: &Path, watcher: Watcher<'_>) -> io::Result<Omissions> {
    let _alone = parlor.transfer.lock();
    let (folder, partial) = (&parlor.folder, path.with_file_name(PARTIAL));
    clear_leftover(folder);
    // An export matters most when our own folder cannot be written to.
    folder.write(&folder.root().join(NOTE), partial.to_string_lossy().as_bytes()).ok();
    let outcome = File::create(&partial).and_then(|mut file| {
        let omissions = write(parlor, &mut file, |_| true, watcher)?;
        file.sync_all()?;
        drop(file);
        fs::rename(&partial, path).map(|()| omissions)
    });
    fs::remove_file(&partial).ok();
    clear_leftover(folder);
    outcome
}

/// As [`export`], to a file that is not ours to stage or sync, and so is read back. `None` means
/// that it does not hold what was written.
pub fn export_and_confirm(
    parlor: &Parlor,
    open_to_write: impl FnOnce() -> io::Result<File>,
    open_to_read: impl FnOnce() -> io::Result<File>,
    watcher: Watcher<'_>,
) -> io::Result<Option<Omissions>> {
    struct Counted(File, u64);
    impl Write for Counted {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.0.write(bytes).inspect(|&count| self.1 += count as u64)
        }
        fn flush(&mut self) -> io::Result<()> {
            self.0.flush()
        }
    }
    let mut file = Counted(open_to_write()?, 0);
    let omissions = export(parlor, &mut file, watcher)?;
    let written = file.1;
    drop(file);
    let read = open_to_read().and_then(|mut file| io::copy(&mut file, &mut io::sink()));
    Ok(read.is_ok_and(|read| read == written).then_some(omissions))
}

pub(super) fn clear_leftover(folder: &Folder) {
    let note = folder.root().join(NOTE);
    let Ok(partial) = fs::read_to_string(&note) else { return };
    if unless_missing(fs::remove_file(Path::new(&partial).with_file_name(PARTIAL))).is_ok() {
        folder.remove(&note).ok();
    }
}

/// Every player's games and settings, with the photos that are `wanted`.
pub(super) fn write(
    parlor: &Parlor,
    to: &mut dyn Write,
    wanted: impl Fn(&PhotoId) -> bool,
    watcher: Watcher<'_>,
) -> io::Result<Omissions> {
    let Parlor { players, photos, .. } = parlor;
    photos.look_over_folder(parlor.now());
    let roster = players.roster();
    let everyone = Vec::from_iter(roster.ids().into_iter().map(|id| players.open(id)));
    let games = parlor.player().games.iter().map(AnyGame::name).collect();
    let manifest = Manifest { made: parlor.now(), games, players: roster.ids() };
    let files = everyone.iter().flat_map(|it| it.games.iter()).map(|game| game.file_count());
    let keepsakes = parlor.keepsakes();
    let expected = files.sum::<usize>() + photos.count() + keepsakes.len();
    let mut writer = Writer::new(to, &manifest, expected, watcher)?;
    if players.is_blocked() {
        writer.omit(Omission::OmittedPlayerNames);
    }
    writer.add_save(roster::FILE, &sealed(&roster)?)?;
    for player in everyone {
        writer.owner = Some(player.id);
        if player.settings.is_blocked() {
            writer.omit(Omission::OmittedSettings);
        }
        writer.add_save(settings::FILE, &sealed(&player.settings.get())?)?;
        player.games.iter().try_for_each(|game| game.export(&mut writer))?;
    }
    writer.owner = None;
    photos.export(&mut writer, wanted)?;
    keepsakes.iter().try_for_each(|it| photos.export_keepsake(&it.name, &mut writer))?;
    writer.finish()
}

fn sealed(value: &impl Saved) -> io::Result<Envelope> {
    Envelope::seal(value).map_err(io::Error::other)
}
