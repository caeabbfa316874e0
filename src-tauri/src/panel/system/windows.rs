use anyhow::anyhow;
use tauri::{WebviewWindow, webview::PlatformWebview};
use tellwatch_words::text;
use webview2_com::{
    Microsoft::Web::WebView2::Win32::{
        COREWEBVIEW2_PROCESS_FAILED_KIND_BROWSER_PROCESS_EXITED, COREWEBVIEW2_PROCESS_FAILED_KIND_RENDER_PROCESS_EXITED,
    },
    ProcessFailedEventHandler,
};
use windows::{
    UI::ViewManagement::UISettings,
    Win32::UI::WindowsAndMessaging::{GA_ROOTOWNER, GetAncestor, GetForegroundWindow},
};

pub(crate) fn join_desktop() -> anyhow::Result<()> {
    tauri::webview_version().map(drop).map_err(|_| anyhow!(text!("tray-panel-no-webview2")))
}

pub(crate) fn has_tray() -> bool {
    true
}

pub(crate) fn can_place_windows() -> bool {
    true
}

/// WebView2 enlarges the whole page by the text size in the accessibility settings.
pub(crate) fn text_scale() -> f64 {
    UISettings::new().and_then(|settings| settings.TextScaleFactor()).unwrap_or(1.0)
}

/// Tauri's `is_focused` is false while the web view inside the window, or one of its menus, has the keyboard.
#[allow(unsafe_code)]
pub(crate) fn is_in_front(window: &WebviewWindow) -> bool {
    // SAFETY: both calls take any handle, or none, and only return one.
    let in_front = unsafe { GetAncestor(GetForegroundWindow(), GA_ROOTOWNER) };
    window.hwnd().is_ok_and(|ours| ours.0 == in_front.0)
}

pub(crate) fn bring_to_front(window: &WebviewWindow) {
    let _ = window.unminimize().and_then(|()| window.set_focus());
}

pub(crate) fn hide(window: &WebviewWindow) {
    let _ = window.hide();
}

/// WebView2 starts its other helpers again by itself.
#[allow(unsafe_code)]
pub(crate) fn on_web_process_end(view: &PlatformWebview, react: impl Fn() + 'static) {
    let handler = ProcessFailedEventHandler::create(Box::new(move |_, failure| {
        let mut kind = COREWEBVIEW2_PROCESS_FAILED_KIND_RENDER_PROCESS_EXITED;
        // SAFETY: the call only writes `kind`.
        failure.map(|failure| unsafe { failure.ProcessFailedKind(&mut kind) }).transpose()?;
        if kind == COREWEBVIEW2_PROCESS_FAILED_KIND_RENDER_PROCESS_EXITED
            || kind == COREWEBVIEW2_PROCESS_FAILED_KIND_BROWSER_PROCESS_EXITED
        {
            react();
        }
        Ok(())
    }));
    // SAFETY: this runs on the web view's own thread, and the web view keeps the handler alive.
    let _ = unsafe { view.controller().CoreWebView2().and_then(|core| core.add_ProcessFailed(&handler, &mut 0)) };
}
