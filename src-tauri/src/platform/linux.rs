//! WebKitGTK.

use std::env;
use std::fs::{self, File};
use std::path::Path;

use tauri::{Manager, WebviewWindow};
use webkit2gtk::{WebContextExt, WebViewExt};

use gtk::gdk::EventType;
use gtk::glib::{self, Propagation};
use gtk::prelude::WidgetExt;

/// WebKit reads these only from the environment. One that the player has set is left as it is.
#[allow(unsafe_code)]
pub fn choose_renderer() {
    for name in switches(Path::new("/")).iter().filter(|name| env::var_os(name).is_none()) {
        // SAFETY: the app has no other thread yet.
        unsafe { env::set_var(name, "1") };
    }
}

fn switches(root: &Path) -> &'static [&'static str] {
    // With NVIDIA's own driver the window is blank on X11, and does not open on Wayland.
    if root.join("proc/driver/nvidia/version").exists() {
        return &["WEBKIT_DISABLE_DMABUF_RENDERER", "__NV_DISABLE_EXPLICIT_SYNC"];
    }
    let devices = fs::read_dir(root.join("dev/dri")).into_iter().flatten().flatten();
    let mut renderers =
        devices.filter(|it| it.file_name().to_string_lossy().starts_with("renderD"));
    // The second is the GPU that Windows lends to Linux.
    let has_gpu =
        renderers.any(|it| File::open(it.path()).is_ok()) || root.join("dev/dxg").exists();
    // Without a GPU WebKit emulates one, which loses up to half of the frames.
    if has_gpu { &[] } else { &["WEBKIT_DISABLE_COMPOSITING_MODE"] }
}

pub fn adapt(window: &WebviewWindow) -> tauri::Result<()> {
    let app = window.app_handle().clone();
    window.with_webview(move |webview| {
        let webview = webview.inner();
        webview.connect_web_process_terminated(move |_, reason| {
            crate::window::revive(&app, &format!("{reason:?}"));
        });
        // WebKit would go by the character set's locale, and not by the desktop's languages.
        if let Some(context) = webview.context() {
            let names = glib::language_names();
            let plain = names.iter().map(|it| it.as_str()).filter(|it| !it.contains(['.', '@']));
            context.set_preferred_languages(&Vec::from_iter(plain));
        }
        // WebKit would magnify the whole page, and the page cannot prevent that.
        webview.connect_event(|_, event| match event.event_type() {
            EventType::TouchpadPinch => Propagation::Stop,
            _ => Propagation::Proceed,
        });
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn switches_with(files: &[&str]) -> &'static [&'static str] {
        let root = tempfile::tempdir().unwrap();
        for path in files.iter().map(|file| root.path().join(file)) {
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            File::create(path).unwrap();
        }
        switches(root.path())
    }

    #[test]
    fn the_renderer_suits_the_graphics_driver() {
        assert_eq!(switches_with(&["dev/dri/card0"]), ["WEBKIT_DISABLE_COMPOSITING_MODE"]);
        assert_eq!(switches_with(&["dev/dri/card0", "dev/dri/renderD128"]), [""; 0]);
        assert_eq!(
            switches_with(&["dev/dri/renderD128", "proc/driver/nvidia/version"]),
            ["WEBKIT_DISABLE_DMABUF_RENDERER", "__NV_DISABLE_EXPLICIT_SYNC"]
        );
    }
}
