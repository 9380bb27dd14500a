//! What makes an import all or nothing. Its files are written to one folder, and renaming that
//! folder decides it. They are then moved into place, by the next launch if need be.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use crate::saves::{Folder, IMPORTED};

/// Lists the saves that go, a name to a line.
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
    let names = removals.iter().filter_map(|path| path.file_name()?.to_str());
    let staging = staging(folder);
    folder.write(&staging.join(REMOVALS), Vec::from_iter(names).join("\n").as_bytes())?;
    for part in [staging.join("saves"), staging.join("photos"), staging.clone()] {
        folder.sync(&part);
    }
    folder.rename(&staging, &folder.root().join(IMPORTED))?;
    folder.sync(folder.root());
    Ok(())
}

/// Every step can be done twice, so it does not matter where an earlier try stopped.
pub fn move_into_place(folder: &Folder) -> io::Result<()> {
    let imported = folder.root().join(IMPORTED);
    for part in ["photos", "saves"] {
        let to = folder.root().join(part);
        for entry in fs::read_dir(imported.join(part)).into_iter().flatten() {
            let entry = entry?;
            folder.rename(&entry.path(), &to.join(entry.file_name()))?;
        }
        folder.sync(&to);
    }
    let removals = fs::read_to_string(imported.join(REMOVALS)).unwrap_or_default();
    for name in removals.lines().filter_map(|line| Path::new(line).file_name()) {
        folder.remove(&folder.saves().join(name))?;
    }
    folder.sync(&folder.saves());
    fs::remove_dir_all(imported)
}

/// At launch, before anything is read.
pub fn finish_import(folder: &Folder) {
    if folder.root().join(IMPORTED).exists()
        && let Err(error) = move_into_place(folder)
    {
        log::error!("could not finish an import: {error}");
    }
}
