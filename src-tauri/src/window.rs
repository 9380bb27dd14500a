//! The app's one window.

use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use parlor_core::Parlor;
use parlor_core::settings::Theme;
use tauri::window::Color;
use tauri::{AppHandle, Manager, WebviewUrl, WebviewWindow, WebviewWindowBuilder};

use crate::platform;

const LABEL: &str = "main";
/// The `--page` colours of the ui's tokens, shown until the page has drawn itself.
const LIGHT_PAGE: Color = Color(0xFA, 0xF6, 0xEF, 0xFF);
const DARK_PAGE: Color = Color(0x13, 0x16, 0x28, 0xFF);
/// A page that dies again this soon is being killed by its own screen.
const CRASH_LOOP: Duration = Duration::from_secs(5);

pub fn open(app: &AppHandle, theme: Theme) -> tauri::Result<()> {
    let builder = WebviewWindowBuilder::new(app, LABEL, WebviewUrl::default())
        .browser_accelerator_keys(false);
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
        Theme::System => platform::is_dark(&window),
        chosen => Some(chosen == Theme::Dark),
    };
    if let Some(dark) = dark {
        window.set_background_color(Some(if dark { DARK_PAGE } else { LIGHT_PAGE }))?;
    }
    platform::adapt(&window)?;
    #[cfg(desktop)]
    window.show()?;
    Ok(())
}

pub fn main(app: &AppHandle) -> Option<WebviewWindow> {
    app.get_webview_window(LABEL)
}

/// After the webview's process has died: stops the clocks, and brings the page back where it was.
#[cfg_attr(target_os = "android", expect(dead_code, reason = "there the whole app ends"))]
pub fn revive(app: &AppHandle, cause: &str) {
    static LAST_DEATH: Mutex<Option<Instant>> = Mutex::new(None);
    log::error!("the webview's process ended ({cause}), so the page is loaded again");
    let parlor = app.state::<Arc<Parlor>>();
    parlor.leave_games();
    parlor.folder.notices.hold();
    let is_looping =
        LAST_DEATH.lock().replace(Instant::now()).is_some_and(|it| it.elapsed() < CRASH_LOOP);
    let Some(window) = main(app) else { return };
    // Not from inside the webview's own callback.
    tauri::async_runtime::spawn(async move {
        let revived = match window.url() {
            Ok(mut home) if is_looping => {
                home.set_fragment(None);
                window.navigate(home)
            }
            _ => window.reload(),
        };
        revived.inspect_err(|error| log::error!("could not load the page again: {error}")).ok();
    });
}

#[cfg_attr(mobile, expect(unused_variables))]
pub fn toggle_full_screen(app: &AppHandle) -> tauri::Result<()> {
    #[cfg(desktop)]
    if let Some(window) = main(app) {
        window.set_fullscreen(!window.is_fullscreen()?)?;
    }
    Ok(())
}

#[cfg(desktop)]
pub fn remember_size() -> tauri::plugin::TauriPlugin<tauri::Wry> {
    use tauri_plugin_window_state::{Builder, StateFlags};

    let flags = StateFlags::SIZE | StateFlags::POSITION | StateFlags::MAXIMIZED;
    Builder::new().with_state_flags(flags).build()
}

#[cfg(desktop)]
pub fn bring_forward(app: &AppHandle) {
    let Some(window) = main(app) else { return };
    if let Err(error) = window.unminimize().and_then(|()| window.set_focus()) {
        log::warn!("could not bring the window forward: {error}");
    }
}
