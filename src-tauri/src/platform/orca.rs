//! Orca 43 speaks no live region of WebKitGTK's, and does not know ATK's announcements. It does
//! speak two things wherever the focus is, and without moving it: a notification, and a new name
//! of the active window.

use std::time::Duration;

use gtk::atk::{self, prelude::AtkObjectExt};
use gtk::glib::object::{ObjectExt, ObjectType};
use gtk::glib::translate::{IntoGlib, ToGlibPtr};
use gtk::prelude::WidgetExt;
use tauri::{AppHandle, Manager};

/// Orca asks for a notification's words when it gets to them.
const NOTIFICATION_LASTS: Duration = Duration::from_secs(30);

/// A name is spoken bare, and so suits a game's moves. But Orca takes a dialog in the page for the
/// active window.
pub fn tell(app: &AppHandle, text: &str, in_dialog: bool) -> tauri::Result<()> {
    let (windows, text) = (app.webview_windows(), text.replace('\0', ""));
    app.run_on_main_thread(move || {
        let frame = windows.values().find_map(|it| it.gtk_window().ok()?.accessible());
        match frame {
            Some(frame) if in_dialog => notify(&frame, &text),
            Some(frame) => say_as_name(&frame, &text),
            None => {}
        }
    })
}

fn notify(frame: &atk::Object, text: &str) {
    let widget = gtk::DrawingArea::new();
    let Some(note) = widget.accessible() else { return };
    note.set_role(atk::Role::Notification);
    note.set_name(text);
    note.set_parent(frame);
    note.notify_state_change(atk::StateType::Showing.into_glib() as atk::State, true);
    gtk::glib::timeout_add_local_once(NOTIFICATION_LASTS, move || drop(widget));
}

#[allow(unsafe_code)]
fn say_as_name(frame: &atk::Object, text: &str) {
    let name = frame.name().unwrap_or_default();
    // Orca skips a name that it has just said, unless an empty one has come between.
    frame.set_name("");
    frame.set_name(text);
    // The class's own method puts the real name back without telling anyone.
    if let Some(set_name) = frame.class().as_ref().set_name {
        // SAFETY: the method is this object's, and it copies the string, which outlives the call.
        unsafe { set_name(frame.as_ptr(), name.as_str().to_glib_none().0) };
    }
}
