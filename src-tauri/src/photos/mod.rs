//! How photos come in from the system, and go out to the ui.

mod dropped;
mod scheme;
mod upload;

use tauri::plugin::{Builder, TauriPlugin};
use tauri::{Manager, RunEvent, WindowEvent, Wry};

pub use dropped::{Drag, Dropped};
use upload::Waiting;
pub use upload::{Opened, add_waiting, upload};

/// Serves the `photo` scheme and hears of dropped files.
pub fn plugin() -> TauriPlugin<Wry> {
    let server = scheme::Server::default();
    Builder::new("photos")
        .setup(|app, _| {
            app.manage(Dropped::default());
            app.manage(Waiting::default());
            Ok(())
        })
        .register_asynchronous_uri_scheme_protocol("photo", move |context, request, responder| {
            server.serve(context.app_handle(), request.uri().path(), responder);
        })
        .on_event(|app, event| {
            if let RunEvent::WindowEvent { event: WindowEvent::DragDrop(drag), .. } = event {
                dropped::follow(app, drag);
            }
        })
        .build()
}
