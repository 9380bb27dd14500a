//! The store plugin, used for one read or one write at a time.

use std::collections::{BTreeMap, HashMap};
use std::error::Error;
use std::io::{self, ErrorKind};
use std::path::Path;

use parking_lot::Mutex;
use parlor_common::Envelope;
use parlor_core::saves::{Disk, parse};
use serde_json::Value;
use tauri::{AppHandle, Wry};
use tauri_plugin_store::StoreBuilder;

type Entries = HashMap<String, Value>;
type CodecResult<T> = Result<T, Box<dyn Error + Send + Sync>>;

/// Calls must not overlap: the plugin takes its two locks in one order to open a store, and in the
/// other to close one.
pub struct StorePlugin(Mutex<AppHandle>);

impl StorePlugin {
    pub fn new(app: &AppHandle) -> Self {
        Self(app.clone().into())
    }
}

impl Disk for StorePlugin {
    fn read_save(&self, path: &Path) -> io::Result<Envelope> {
        let app = self.0.lock();
        // On exit the plugin rewrites every open store, even one that it could not parse.
        let builder = closed_store(&app, path).serialize(|_| Err("opened for reading".into()));
        let store = builder.deserialize(|bytes| Ok(parse(bytes)?)).build().map_err(io_error)?;
        // Only a reload reports a file that cannot be parsed.
        let entries = store.reload().map(|()| store.entries().into_iter().collect());
        store.close_resource();
        let envelope = serde_json::from_value(entries.map_err(io_error)?);
        envelope.map_err(|error| io::Error::new(ErrorKind::InvalidData, error))
    }

    fn write_save(&self, path: &Path, Envelope { format, data }: &Envelope) -> io::Result<()> {
        let entries = [("format".to_owned(), (*format).into()), ("data".to_owned(), data.clone())];
        let app = self.0.lock();
        let builder = closed_store(&app, path).defaults(entries.into()).serialize(print);
        let store = builder.build().map_err(io_error)?;
        let saved = store.save();
        store.close_resource();
        saved.map_err(io_error)
    }
}

/// A store that touches its file only when told to.
fn closed_store(app: &AppHandle, path: &Path) -> StoreBuilder<Wry> {
    StoreBuilder::new(app, path).create_new().disable_auto_save()
}

fn print(entries: &Entries) -> CodecResult<Vec<u8>> {
    Ok(serde_json::to_vec(&entries.iter().collect::<BTreeMap<_, _>>())?)
}

/// Only what cannot be parsed is damaged. On Android even looking up a path can fail.
fn io_error(error: tauri_plugin_store::Error) -> io::Error {
    use tauri_plugin_store::Error::{Deserialize, Io};
    match error {
        Io(error) => error,
        Deserialize(error) => io::Error::new(ErrorKind::InvalidData, error),
        other => io::Error::other(other.to_string()),
    }
}
