//! The app's one window.

#[cfg(desktop)]
use tauri::Manager;
use tauri::window::Color;
use tauri::{AppHandle, WebviewUrl, WebviewWindowBuilder, Wry};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder};

use crate::settings::Theme;

const LABEL: &str = "main";
/// The `--page` colours of the ui's tokens, shown until the page has drawn itself.
const LIGHT_PAGE: Color = Color(0xFA, 0xF6, 0xEF, 0xFF);
const DARK_PAGE: Color = Color(0x13, 0x16, 0x28, 0xFF);

pub fn open(app: &AppHandle, theme: Theme) -> tauri::Result<()> {
    let builder = WebviewWindowBuilder::new(app, LABEL, WebviewUrl::default());
    #[cfg(desktop)]
    let builder = builder
        .title("Parlor")
        .inner_size(1100.0, 760.0)
        .min_inner_size(320.0, 320.0)
        .prevent_overflow()
        .center()
        .visible(false);
    let window = builder.build()?;
    let dark = match theme {
        Theme::System => window.theme().is_ok_and(|system| system == tauri::Theme::Dark),
        chosen => chosen == Theme::Dark,
    };
    window.set_background_color(Some(if dark { DARK_PAGE } else { LIGHT_PAGE }))?;
    #[cfg(desktop)]
    window.show()?;
    Ok(())
}

#[cfg(desktop)]
pub fn remember_size() -> tauri::plugin::TauriPlugin<Wry> {
    use tauri_plugin_window_state::{Builder, StateFlags};

    let flags = StateFlags::SIZE | StateFlags::POSITION | StateFlags::MAXIMIZED;
    Builder::new().with_state_flags(flags).build()
}

/// A picker that belongs to the window, and so stays in front of it.
pub fn file_picker(app: &AppHandle, title: &str) -> FileDialogBuilder<Wry> {
    let picker = app.dialog().file().set_title(title);
    #[cfg(desktop)]
    if let Some(window) = app.get_webview_window(LABEL) {
        return picker.set_parent(&window);
    }
    picker
}

#[cfg(desktop)]
pub fn bring_forward(app: &AppHandle) {
    let Some(window) = app.get_webview_window(LABEL) else { return };
    if let Err(error) = window.unminimize().and_then(|()| window.set_focus()) {
        log::warn!("could not bring the window forward: {error}");
    }
}
