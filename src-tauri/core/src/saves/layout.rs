//! Where saves lie. The saves folder has the device's and the first player's, so that what earlier
//! versions wrote never has to move, and a folder for each other player. A backup is laid out alike.

use std::collections::BTreeSet;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Folder;
use crate::notices::Notice;
use crate::owner::PlayerId;

const PLAYER_FOLDER: &str = "player-";
/// How the names of a player's saves begin.
const PLAYERS_OWN: [&str; 4] = ["sliding", "jigsaw", "war", "settings"];

/// One player's saves, or the device's.
#[derive(Clone)]
pub struct Saves {
    pub folder: Arc<Folder>,
    pub owner: Option<PlayerId>,
}

impl Saves {
    pub fn of_device(folder: &Arc<Folder>) -> Self {
        Self { folder: Arc::clone(folder), owner: None }
    }

    pub fn of_player(folder: &Arc<Folder>, player: PlayerId) -> Self {
        Self { folder: Arc::clone(folder), owner: Some(player) }
    }

    /// Where they lie in `saves`, which is the saves folder or one that is laid out like it.
    pub fn within(&self, saves: &Path) -> PathBuf {
        saves.join(save_path(self.owner, ""))
    }

    pub fn directory(&self) -> PathBuf {
        self.within(&self.folder.saves())
    }

    pub fn file_names(&self) -> Vec<String> {
        let mut names = names_in(&self.directory());
        names.retain(|name| owner_of(&save_path(self.owner, name)) == self.owner);
        names
    }

    /// All but those that were set aside as damaged.
    pub fn files_in_use(&self) -> Vec<PathBuf> {
        let names = self.file_names().into_iter().filter(|name| !name.contains(".damaged-"));
        names.map(|name| self.directory().join(name)).collect()
    }

    pub fn tell(&self, notice: Notice) {
        self.folder.notices.tell_of(self.owner, notice);
    }

    pub fn report(&self, document: &str, outcome: &io::Result<()>) {
        self.folder.report(&save_path(self.owner, document), outcome);
    }
}

/// From the saves folder, such as `player-2/war`.
pub fn save_path(owner: Option<PlayerId>, name: &str) -> String {
    match owner {
        None | Some(PlayerId::FIRST) => name.to_owned(),
        Some(player) => format!("{PLAYER_FOLDER}{player}/{name}"),
    }
}

/// The player whose save has this path.
pub fn owner_of(path: &str) -> Option<PlayerId> {
    let (player, name) = match path.split_once('/') {
        Some((folder, name)) => (player_of_folder(folder)?, name),
        None => (PlayerId::FIRST, path),
    };
    PLAYERS_OWN.iter().any(|start| name.starts_with(start)).then_some(player)
}

/// The first player, and each other who has a folder, be it empty.
pub fn player_folders(folder: &Folder) -> BTreeSet<PlayerId> {
    let names = names_in(&folder.saves());
    names.iter().filter_map(|name| player_of_folder(name)).chain([PlayerId::FIRST]).collect()
}

fn player_of_folder(name: &str) -> Option<PlayerId> {
    let player = PlayerId(name.strip_prefix(PLAYER_FOLDER)?.parse().ok()?);
    (save_path(Some(player), "") == format!("{name}/")).then_some(player)
}

fn names_in(directory: &Path) -> Vec<String> {
    let entries = fs::read_dir(directory).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
}
