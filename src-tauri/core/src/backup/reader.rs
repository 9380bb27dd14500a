//! Reads a backup, an entry at a time, also after an archiver has repacked it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use parlor_common::{Envelope, PhotoId, Saved, Unusable};
use parlor_picture::MAX_STORED_BYTES;
use zip::ZipArchive;

use super::{
    Halt, KEEPSAKES, MANIFEST, Manifest, Omission, Omissions, PHOTOS, SAVES, Watcher, format1,
};
use crate::games::GameName;
use crate::owner::{Owned, PlayerId};
use crate::saves::{Folder, owner_of, parse, save_path};

/// For one file of JSON. A 1,000-piece jigsaw takes 0.1 MB, and a century of dailies 4 MB.
const MAX_SAVE_BYTES: usize = 64 << 20;

/// Where one of the backup's saves is.
pub enum Place {
    Entry(usize),
    /// Format 1 held all of them in one entry, which is unpacked first.
    Unpacked(PathBuf),
}

pub struct Reader<'a> {
    zip: ZipArchive<File>,
    saves: BTreeMap<String, Place>,
    photos: BTreeMap<PhotoId, usize>,
    keepsakes: BTreeMap<PhotoId, usize>,
    /// `None` when it cannot say what it has, and then it should have every game.
    manifest: Option<Manifest>,
    /// Whose saves are being read, or left out.
    pub(super) owner: Option<PlayerId>,
    watcher: Watcher<'a>,
    read: usize,
    pub(super) sound: usize,
    pub(super) omissions: Omissions,
}

impl<'a> Reader<'a> {
    /// `scratch` is a folder of ours that it may unpack into.
    pub(super) fn open(
        file: File,
        folder: &Folder,
        scratch: &Path,
        watcher: Watcher<'a>,
    ) -> Result<Self, Halt> {
        let mut zip = ZipArchive::new(file).map_err(|_| Halt::NotABackup)?;
        let names = (0..zip.len())
            .filter_map(|at| Some((at, zip.name_for_index(at)?.ok()?.replace('\\', "/"))));
        let names = Vec::from_iter(names);
        // An archiver may have put everything inside a folder.
        let is_manifest = |name: &str| name.rsplit('/').next() == Some(MANIFEST);
        let manifests = names.iter().filter(|(_, name)| is_manifest(name));
        let (manifest_at, path) =
            manifests.min_by_key(|(_, name)| name.len()).ok_or(Halt::NotABackup)?;
        let root = path.trim_end_matches(MANIFEST);
        let within = |part: &'static str, ending: &'static str| {
            names.iter().filter_map(move |(at, name)| {
                Some((
                    name.strip_prefix(root)?.strip_prefix(part)?.strip_suffix(ending)?.to_owned(),
                    *at,
                ))
            })
        };
        let [photos, keepsakes] = [PHOTOS, KEEPSAKES].map(|part| {
            within(part, ".jpg").filter_map(|(id, at)| Some((id.try_into().ok()?, at))).collect()
        });
        let mut saves =
            BTreeMap::from_iter(within(SAVES, ".json").map(|(name, at)| (name, Place::Entry(at))));
        let mut manifest = None;
        if saves.is_empty() {
            saves = format1::unpack(&mut zip, *manifest_at, folder, scratch)?;
        } else if let Some(envelope) =
            entry(&mut zip, *manifest_at, MAX_SAVE_BYTES).and_then(|it| parse::<Envelope>(&it).ok())
        {
            manifest = opened(envelope)?;
        }
        Ok(Self {
            zip,
            saves,
            photos,
            keepsakes,
            manifest,
            owner: None,
            watcher,
            read: 0,
            sound: 0,
            omissions: vec![],
        })
    }

    pub(crate) fn save_names(&self) -> impl Iterator<Item = &str> {
        let paths = self.saves.keys().filter(|path| owner_of(path) == self.owner);
        paths.filter_map(|path| path.rsplit('/').next())
    }

    /// Those whom it has saves of or should have, which is at least one.
    pub(super) fn players(&self) -> BTreeSet<PlayerId> {
        let named = self.manifest.iter().flat_map(|manifest| manifest.players.clone());
        let players =
            BTreeSet::from_iter(self.saves.keys().flat_map(|it| owner_of(it)).chain(named));
        if players.is_empty() { [PlayerId::FIRST].into() } else { players }
    }

    pub(crate) fn photo_ids(&self) -> Vec<PhotoId> {
        self.photos.keys().cloned().collect()
    }

    pub(crate) fn should_have(&self, game: GameName, name: &str) -> bool {
        self.has(name) || self.manifest.as_ref().is_none_or(|it| it.games.contains(&game))
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.saves.contains_key(&save_path(self.owner, name))
    }

    /// Whether it is meant to hold everything, and not one game alone.
    pub(super) fn is_of_everything(&self) -> bool {
        self.manifest.as_ref().is_none_or(|manifest| manifest.games.len() > 1)
    }

    /// `None` when it is missing or damaged.
    pub(crate) fn save<T: Saved>(&mut self, name: &str) -> Result<Option<T>, Halt> {
        self.step()?;
        let bytes = match self.saves.get(&save_path(self.owner, name)) {
            Some(Place::Entry(at)) => entry(&mut self.zip, *at, MAX_SAVE_BYTES),
            Some(Place::Unpacked(path)) => Some(fs::read(path)?),
            None => None,
        };
        let Some(envelope) = bytes.and_then(|bytes| parse(&bytes).ok()) else { return Ok(None) };
        let value = opened(envelope)?;
        self.sound += usize::from(value.is_some());
        Ok(value)
    }

    pub(crate) fn photo(&mut self, id: &PhotoId) -> Result<Option<Vec<u8>>, Halt> {
        self.step()?;
        let jpeg = self.photos.get(id).and_then(|&at| entry(&mut self.zip, at, MAX_STORED_BYTES));
        self.sound += usize::from(jpeg.is_some());
        Ok(jpeg)
    }

    pub(crate) fn keepsake_names(&self) -> Vec<PhotoId> {
        self.keepsakes.keys().cloned().collect()
    }

    pub(crate) fn keepsake(&mut self, name: &PhotoId) -> Result<Option<Vec<u8>>, Halt> {
        self.step()?;
        Ok(self.keepsakes.get(name).and_then(|&at| entry(&mut self.zip, at, MAX_STORED_BYTES)))
    }

    pub(crate) fn omit(&mut self, omission: Omission) {
        self.omissions.push(Owned { owner: self.owner, message: omission });
    }

    fn step(&mut self) -> Result<(), Halt> {
        let entries = self.saves.len() + self.photos.len() + self.keepsakes.len();
        let done = self.read as f32 / entries.max(1) as f32;
        self.read += 1;
        (self.watcher)(done.min(1.0)).then_some(()).ok_or(Halt::Cancelled)
    }
}

fn opened<T: Saved>(envelope: Envelope) -> Result<Option<T>, Halt> {
    match envelope.open() {
        Ok(value) => Ok(Some(value)),
        Err(Unusable::Newer) => Err(Halt::Newer),
        Err(Unusable::Damaged(reason)) => {
            log::warn!("a save in the backup is damaged: {reason}");
            Ok(None)
        }
    }
}

/// `None` when it is damaged or too long. Reading an entry to its end also checks its checksum.
pub fn entry(zip: &mut ZipArchive<File>, at: usize, limit: usize) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    zip.by_index(at).ok()?.take(limit as u64 + 1).read_to_end(&mut bytes).ok()?;
    (bytes.len() <= limit).then_some(bytes)
}
