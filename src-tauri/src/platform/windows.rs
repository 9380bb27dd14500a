//! WebView2.

use tauri::{Manager, WebviewWindow};
use webview2_com::Microsoft::Web::WebView2::Win32::{
    COREWEBVIEW2_PROCESS_FAILED_KIND, COREWEBVIEW2_PROCESS_FAILED_KIND_RENDER_PROCESS_EXITED,
};
use webview2_com::ProcessFailedEventHandler;

#[allow(unsafe_code)]
pub fn adapt(window: &WebviewWindow) -> tauri::Result<()> {
    let app = window.app_handle().clone();
    window.with_webview(move |webview| {
        let handler = ProcessFailedEventHandler::create(Box::new(move |_, failure| {
            let mut kind = COREWEBVIEW2_PROCESS_FAILED_KIND::default();
            // SAFETY: the call only writes to `kind`.
            failure.map(|failure| unsafe { failure.ProcessFailedKind(&mut kind) }).transpose()?;
            // WebView2 starts its lesser processes again by itself.
            if kind == COREWEBVIEW2_PROCESS_FAILED_KIND_RENDER_PROCESS_EXITED {
                crate::window::revive(&app, "exited");
            }
            Ok(())
        }));
        // SAFETY: this runs on the webview's own thread, while it is alive.
        let added = unsafe {
            webview
                .controller()
                .CoreWebView2()
                .and_then(|it| it.add_ProcessFailed(&handler, &mut 0))
        };
        added.inspect_err(|error| log::warn!("could not watch the webview: {error}")).ok();
    })
}
