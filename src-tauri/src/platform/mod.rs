//! What each system's webview needs that the others' do not.

#[cfg(target_os = "ios")]
mod ios;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "linux")]
mod orca;
#[cfg(windows)]
mod windows;

use tauri::{AppHandle, Builder, WebviewWindow, Wry};

/// Call it first of all, before there is a second thread.
pub fn prepare(builder: fn() -> Builder<Wry>) -> Builder<Wry> {
    #[cfg(target_os = "linux")]
    linux::choose_renderer();
    let builder = builder();
    #[cfg(target_vendor = "apple")]
    let builder = builder.on_web_content_process_terminate(|webview| {
        crate::window::revive(tauri::Manager::app_handle(webview), "terminated");
    });
    #[cfg(target_os = "android")]
    let builder = builder.plugin(tauri_plugin_clipboard_manager::init());
    builder
}

#[cfg_attr(any(target_os = "macos", target_os = "android"), expect(unused_variables))]
pub fn adapt(window: &WebviewWindow) -> tauri::Result<()> {
    #[cfg(target_os = "linux")]
    linux::adapt(window)?;
    #[cfg(windows)]
    windows::adapt(window)?;
    #[cfg(target_os = "ios")]
    ios::adapt(window)?;
    Ok(())
}

/// Whether the system's theme is dark. On a phone Tauri always says that it is light, and on
/// Android the activity colours the webview itself.
#[cfg_attr(mobile, expect(unused_variables))]
pub fn is_dark(window: &WebviewWindow) -> Option<bool> {
    #[cfg(desktop)]
    return window.theme().ok().map(|theme| theme == tauri::Theme::Dark);
    #[cfg(target_os = "ios")]
    return ios::is_dark();
    #[cfg(target_os = "android")]
    None
}

/// Some of Android's webviews refuse a page the clipboard. Returns whether the text was copied.
#[cfg_attr(not(target_os = "android"), expect(unused_variables))]
pub fn copy_text(app: &AppHandle, text: String) -> bool {
    #[cfg(target_os = "android")]
    return tauri_plugin_clipboard_manager::ClipboardExt::clipboard(app).write_text(text).is_ok();
    #[cfg(not(target_os = "android"))]
    false
}

/// Has Linux's screen reader say `text`. The other systems' readers follow the page's live region.
#[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
pub fn tell_orca(app: &AppHandle, text: &str, in_dialog: bool) -> tauri::Result<()> {
    #[cfg(target_os = "linux")]
    orca::tell(app, text, in_dialog)?;
    Ok(())
}
