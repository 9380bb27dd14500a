//! Start, suspend and exit, and the work that goes on in between.

use std::error::Error;
use std::io::{self, ErrorKind};
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use parlor_core::Parlor;
use parlor_core::saves::Folder;
use parlor_core::world::System;
use tauri::plugin::{Builder, TauriPlugin};
use tauri::{App, AppHandle, Manager, RunEvent, Wry};
use tauri_plugin_dialog::DialogExt;
use tauri_plugin_dialog::MessageDialogButtons::OkCustom;

use crate::signals::Signals;
use crate::store::StorePlugin;
use crate::{logging, window, words};

/// Leaves a fifth of a second for the write, so that a move is on disk within one.
const SAVE_INTERVAL: Duration = Duration::from_millis(800);
/// A photo is megabytes, which a full disk should not be offered at every turn.
const PHOTO_RETRY_INTERVAL: Duration = Duration::from_secs(5);
const SWEEP_INTERVAL: Duration = Duration::from_secs(60 * 60);

pub fn start(app: &mut App) -> Result<(), Box<dyn Error>> {
    let app = app.handle();
    logging::start(app);
    let folder = Folder::new(StorePlugin::new(app), app.path().app_data_dir()?);
    // A folder that cannot be written to is reported by the first save, and play goes on.
    if folder.claim().is_err_and(|error| error.kind() == ErrorKind::WouldBlock) {
        make_way(app);
        return Ok(());
    }
    let parlor = Parlor::new(folder, Arc::new(System));
    app.manage(Signals::default());
    app.manage(Arc::clone(&parlor));
    // Each has a thread of its own, so that none delays another. The first also reads the games
    // while the window opens.
    repeat("tidy", &parlor, |parlor| {
        parlor.tidy_up();
        SWEEP_INTERVAL
    })?;
    repeat("autosave", &parlor, |parlor| {
        parlor.save();
        SAVE_INTERVAL
    })?;
    repeat("photos", &parlor, |parlor| {
        if parlor.photos.store_new() { SAVE_INTERVAL } else { PHOTO_RETRY_INTERVAL }
    })?;
    Ok(window::open(app, parlor.player().settings.get().theme)?)
}

/// `work` says how long to rest before it is done again.
fn repeat(name: &str, parlor: &Arc<Parlor>, work: fn(&Parlor) -> Duration) -> io::Result<()> {
    let parlor = Arc::clone(parlor);
    let for_ever = move || {
        loop {
            thread::sleep(work(&parlor));
        }
    };
    thread::Builder::new().name(name.to_owned()).spawn(for_ever).map(drop)
}

/// For a second launch that could not reach the first to bring it forward, as without D-Bus.
fn make_way(app: &AppHandle) {
    let handle = app.clone();
    let dialog = match words::get(app) {
        Some(words) => app.dialog().message(words.already_open).buttons(OkCustom(words.understood)),
        // The first copy is still opening for the first time, or its folder is read-only.
        None => app.dialog().message("Parlor is already open."),
    };
    dialog.title("Parlor").show(move |_| handle.exit(0));
}

/// A plugin, so that it hears of an exit before the store plugin does, however the app is closed.
pub fn flush_on_exit() -> TauriPlugin<Wry> {
    let on_event = |app: &AppHandle, event: &RunEvent| {
        if let (RunEvent::Exit, Some(parlor)) = (event, app.try_state::<Arc<Parlor>>()) {
            parlor.save_everything();
            parlor.folder.close();
        }
    };
    Builder::new("lifecycle").on_event(on_event).build()
}

/// Not in a plugin: on Android a save waits for the ui thread, which may be waiting for the lock
/// that plugins' handlers run under.
#[cfg_attr(desktop, expect(unused_variables))]
pub fn flush_on_suspend(app: &AppHandle, event: RunEvent) {
    #[cfg(mobile)]
    if let RunEvent::WindowEvent { event: tauri::WindowEvent::Suspended, .. } = event
        && let Some(parlor) = app.try_state::<Arc<Parlor>>()
    {
        parlor.save_everything();
    }
}
