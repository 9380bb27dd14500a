//! WKWebView on iOS.

#![allow(unsafe_code)]

use objc2::runtime::AnyObject;
use objc2::{class, msg_send};
use tauri::WebviewWindow;

const INSET_ADJUSTMENT_NEVER: isize = 2;
const STYLE_DARK: isize = 2;

/// The page keeps clear of the notch by itself, and a second inset would leave a dead band.
pub fn adapt(window: &WebviewWindow) -> tauri::Result<()> {
    // SAFETY: this runs on the main thread, and `inner` is a live WKWebView.
    window.with_webview(|webview| unsafe {
        let scroller: *mut AnyObject = msg_send![webview.inner().cast::<AnyObject>(), scrollView];
        let () = msg_send![scroller, setContentInsetAdjustmentBehavior: INSET_ADJUSTMENT_NEVER];
    })
}

pub fn is_dark() -> Option<bool> {
    // SAFETY: the window is opened on the main thread, and each object is checked or never nil.
    unsafe {
        let screen: *mut AnyObject = msg_send![class!(UIScreen), mainScreen];
        let traits: *mut AnyObject = msg_send![screen.as_ref()?, traitCollection];
        let style: isize = msg_send![traits, userInterfaceStyle];
        Some(style == STYLE_DARK)
    }
}
