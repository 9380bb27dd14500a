//! Start, suspend and exit.

use std::error::Error;
use std::io::ErrorKind;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use tauri::plugin::{Builder, TauriPlugin};
use tauri::{App, AppHandle, Manager, RunEvent, Wry};
use tauri_plugin_dialog::DialogExt;

use crate::parlor::Parlor;
use crate::saves::Folder;
use crate::{logging, photos, window};

/// Leaves a quarter of a second for the write, so that a move is on disk within one.
const SAVE_INTERVAL: Duration = Duration::from_millis(750);

pub fn start(app: &mut App) -> Result<(), Box<dyn Error>> {
    let app = app.handle();
    logging::start(app);
    let folder = Folder::new(app, app.path().app_data_dir()?);
    // A folder that cannot be written to is reported by the first save, and play goes on.
    if folder.claim().is_err_and(|error| error.kind() == ErrorKind::WouldBlock) {
        make_way(app);
        return Ok(());
    }
    let parlor = Parlor::new(folder);
    app.manage(Arc::clone(&parlor));
    window::open(app, parlor.settings.get().theme)?;
    photos::start_sweeping(Arc::clone(&parlor))?;
    thread::Builder::new().name("autosave".to_owned()).spawn(move || {
        loop {
            thread::sleep(SAVE_INTERVAL);
            parlor.save();
        }
    })?;
    Ok(())
}

/// For a second launch that could not reach the first to bring it forward, as without D-Bus.
fn make_way(app: &AppHandle) {
    let handle = app.clone();
    let dialog = app.dialog().message("Parlor is already open. Look for its other window.");
    dialog.title("Parlor").show(move |_| handle.exit(0));
}

/// A plugin, so that it hears of an exit before the store plugin does, however the app is closed.
pub fn flush_on_exit() -> TauriPlugin<Wry> {
    Builder::new("lifecycle").on_event(on_event).build()
}

fn on_event(app: &AppHandle, event: &RunEvent) {
    let Some(parlor) = app.try_state::<Arc<Parlor>>() else { return };
    match event {
        RunEvent::Exit => {
            parlor.save();
            parlor.folder.close();
        }
        #[cfg(mobile)]
        RunEvent::WindowEvent { event: tauri::WindowEvent::Suspended, .. } => parlor.save(),
        _ => {}
    }
}
