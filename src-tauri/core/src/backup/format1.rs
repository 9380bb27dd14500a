//! Unpacks a backup of format 1, whose one entry held every save, without holding it all at once.

use std::collections::BTreeMap;
use std::fmt;
use std::fs::File;
use std::io::{self, BufReader, Read, Write};
use std::path::Path;

use parlor_common::{Envelope, Saved};
use serde::Deserialize;
use serde::de::{DeserializeSeed, Deserializer, MapAccess, Visitor};
use serde_json::Value;
use zip::ZipArchive;

use super::reader::Place;
use super::{Halt, Manifest};
use crate::saves::Folder;

/// About 10,000 unfinished 1,000-piece jigsaws.
const MAX_BYTES: u64 = 1 << 30;

/// Gives no saves when the entry is damaged, since its checksum covers them all.
pub fn unpack(
    zip: &mut ZipArchive<File>,
    entry: usize,
    folder: &Folder,
    scratch: &Path,
) -> Result<BTreeMap<String, Place>, Halt> {
    let (mut saves, mut format, mut written) = (BTreeMap::new(), None, io::Result::Ok(()));
    let mut found = |path: &[&str], data: Value| {
        let name = match *path {
            ["format"] => return format = data.as_u64(),
            ["data", name] | ["data", "games", name, "game"] if !data.is_null() => name.to_owned(),
            ["data", "games", game, "shelf", key] => format!("{game}-shelf-{key}"),
            _ => return,
        };
        let path = scratch.join(saves.len().to_string());
        if written.is_ok() {
            let bytes = serde_json::to_vec(&Envelope { format: 1, data });
            written = folder.create(&path).and_then(|mut file| file.write_all(&bytes?));
        }
        saves.entry(name).or_insert(Place::Unpacked(path));
    };
    let is_sound = zip.by_index(entry).is_ok_and(|entry| {
        let json =
            &mut serde_json::Deserializer::from_reader(BufReader::new(entry.take(MAX_BYTES)));
        Walk { path: Vec::new(), found: &mut found }
            .deserialize(&mut *json)
            .and_then(|()| json.end())
            .is_ok()
    });
    written?;
    match format {
        Some(format) if format > Manifest::FORMAT.into() => Err(Halt::Newer),
        Some(1) if is_sound => Ok(saves),
        _ => Ok(BTreeMap::new()),
    }
}

/// Goes down through the objects that hold saves, and hands over each value at the bottom.
struct Walk<'a> {
    path: Vec<&'a str>,
    found: &'a mut dyn FnMut(&[&str], Value),
}

impl<'de> DeserializeSeed<'de> for Walk<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        match self.path[..] {
            []
            | ["data"]
            | ["data", "games"]
            | ["data", "games", _]
            | ["data", "games", _, "shelf"] => deserializer.deserialize_map(self),
            _ => Value::deserialize(deserializer).map(|value| (self.found)(&self.path, value)),
        }
    }
}

impl<'de> Visitor<'de> for Walk<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        while let Some(key) = map.next_key::<String>()? {
            let path = [&self.path[..], &[&key]].concat();
            map.next_value_seed(Walk { path, found: self.found })?;
        }
        Ok(())
    }
}
