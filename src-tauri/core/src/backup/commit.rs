//! What makes an import all or nothing. Its files are written to one folder, and renaming that
//! folder decides it. They are then moved into place, by the next launch if need be.

use std::fs;
use std::io;
use std::path::{Component, Path, PathBuf};

use crate::saves::{Folder, IMPORTED};

/// Lists the saves that go, a line for each with its path in the saves folder.
const REMOVALS: &str = "removals";

/// Laid out as the data folder is.
pub fn staging(folder: &Folder) -> PathBuf {
    folder.root().join("importing")
}

pub fn clear_staging(folder: &Folder) {
    if staging(folder).exists() && folder.claim().is_ok() {
        fs::remove_dir_all(staging(folder)).ok();
    }
}

pub fn decide(folder: &Folder, removals: &[PathBuf]) -> io::Result<()> {
    let (staging, saves) = (staging(folder), folder.saves());
    let names = removals.iter().filter_map(|path| path.strip_prefix(&saves).ok()?.to_str());
    folder.write(&staging.join(REMOVALS), Vec::from_iter(names).join("\n").as_bytes())?;
    sync_all(folder, &staging);
    folder.rename(&staging, &folder.root().join(IMPORTED))?;
    folder.sync(folder.root());
    Ok(())
}

/// Every step can be done twice, so it does not matter where an earlier try stopped.
pub fn move_into_place(folder: &Folder) -> io::Result<()> {
    let imported = folder.root().join(IMPORTED);
    for part in ["photos", "finished", "saves"] {
        move_all(folder, &imported.join(part), &folder.root().join(part))?;
    }
    let removals = fs::read_to_string(imported.join(REMOVALS)).unwrap_or_default();
    let is_within = |path: &&Path| path.components().all(|it| matches!(it, Component::Normal(_)));
    for path in removals.lines().map(Path::new).filter(is_within) {
        let path = folder.saves().join(path);
        folder.remove(&path)?;
        // A player's folder goes with its last file.
        path.parent().map(fs::remove_dir);
    }
    sync_all(folder, &folder.saves());
    fs::remove_dir_all(imported)
}

fn move_all(folder: &Folder, from: &Path, to: &Path) -> io::Result<()> {
    for entry in fs::read_dir(from).into_iter().flatten() {
        let entry = entry?;
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() { move_all(folder, &from, &to) } else { folder.rename(&from, &to) }?;
    }
    folder.sync(to);
    Ok(())
}

/// With the folders that are in it.
fn sync_all(folder: &Folder, directory: &Path) {
    let entries = fs::read_dir(directory).into_iter().flatten().flatten();
    entries.map(|it| it.path()).filter(|it| it.is_dir()).for_each(|it| sync_all(folder, &it));
    folder.sync(directory);
}

/// At launch, before anything is read.
pub fn finish_import(folder: &Folder) {
    if folder.root().join(IMPORTED).exists()
        && let Err(error) = move_into_place(folder)
    {
        log::error!("could not finish an import: {error}");
    }
}
