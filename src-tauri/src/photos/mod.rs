//! The player's photos: picking and dropping them, keeping them, and serving them to the ui.

pub mod commands;
mod draft;
mod files;
mod library;
mod record;
mod scheme;
mod transfer;
mod upload;

use std::io;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use tauri::plugin::{Builder, TauriPlugin};
use tauri::{Manager, RunEvent, WindowEvent, Wry};

use crate::parlor::Parlor;
use crate::world;
pub use draft::Draft;
pub use library::Library;
pub use record::Record;
pub use transfer::Checked;
use upload::Uploads;

const SWEEP_INTERVAL: Duration = Duration::from_secs(60 * 60);

/// Serves the `photo` scheme and hears of dropped files.
pub fn plugin() -> TauriPlugin<Wry> {
    let renditions = Arc::new(scheme::Renditions::default());
    Builder::new("photos")
        .setup(|app, _| {
            app.manage(Uploads::default());
            Ok(())
        })
        .register_asynchronous_uri_scheme_protocol("photo", move |context, request, responder| {
            let parlor = Arc::clone(&context.app_handle().state::<Arc<Parlor>>());
            let renditions = Arc::clone(&renditions);
            tauri::async_runtime::spawn_blocking(move || {
                responder.respond(renditions.respond(&parlor.photos, request.uri().path()));
            });
        })
        .on_event(|app, event| {
            if let RunEvent::WindowEvent { event: WindowEvent::DragDrop(drag), .. } = event {
                app.state::<Uploads>().follow(drag);
            }
        })
        .build()
}

/// Sweeps now and every hour.
pub fn start_sweeping(parlor: Arc<Parlor>) -> io::Result<()> {
    let sweep = move || {
        loop {
            parlor.photos.sweep(world::context().timestamp(), || parlor.photos_to_spare());
            thread::sleep(SWEEP_INTERVAL);
        }
    };
    thread::Builder::new().name("sweep".to_owned()).spawn(sweep).map(drop)
}
