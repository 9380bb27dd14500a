//! The store plugin, used for one read or one write at a time.

use std::collections::{BTreeMap, HashMap};
use std::error::Error;
use std::io;
use std::path::Path;

use serde_json::Value;
use tauri::{AppHandle, Runtime};
use tauri_plugin_store::StoreBuilder;

pub type Entries = HashMap<String, Value>;
type CodecResult<T> = Result<T, Box<dyn Error + Send + Sync>>;

/// Hides which runtime the app has. Calls must not overlap: the plugin takes its two locks in one
/// order to open a store and in the other to close one.
pub trait Store: Send {
    fn read(&self, path: &Path) -> io::Result<Entries>;

    /// Writes in place, so `path` must be a staging file.
    fn write(&self, path: &Path, entries: Entries) -> io::Result<()>;
}

impl<R: Runtime> Store for AppHandle<R> {
    fn read(&self, path: &Path) -> io::Result<Entries> {
        // On exit the plugin rewrites every open store, even one that it could not parse.
        let builder = closed_store(self, path).serialize(|_| Err("opened for reading".into()));
        let store = builder.deserialize(parse).build().map_err(io_error)?;
        // Only a reload reports a file that cannot be parsed.
        let entries = store.reload().map(|()| store.entries().into_iter().collect());
        store.close_resource();
        entries.map_err(io_error)
    }

    fn write(&self, path: &Path, entries: Entries) -> io::Result<()> {
        let builder = closed_store(self, path).defaults(entries).serialize(print);
        let store = builder.build().map_err(io_error)?;
        let saved = store.save();
        store.close_resource();
        saved.map_err(io_error)
    }
}

/// A store that touches its file only when told to.
fn closed_store<R: Runtime>(app: &AppHandle<R>, path: &Path) -> StoreBuilder<R> {
    StoreBuilder::new(app, path).create_new().disable_auto_save()
}

fn parse(bytes: &[u8]) -> CodecResult<Entries> {
    let byte_order_mark = "\u{FEFF}".as_bytes();
    Ok(serde_json::from_slice(bytes.strip_prefix(byte_order_mark).unwrap_or(bytes))?)
}

fn print(entries: &Entries) -> CodecResult<Vec<u8>> {
    Ok(serde_json::to_vec(&entries.iter().collect::<BTreeMap<_, _>>())?)
}

fn io_error(error: tauri_plugin_store::Error) -> io::Error {
    match error {
        tauri_plugin_store::Error::Io(error) => error,
        other => io::Error::new(io::ErrorKind::InvalidData, other.to_string()),
    }
}
