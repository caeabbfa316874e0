use tauri::{Manager, WebviewWindow};

pub(crate) fn join_desktop() -> anyhow::Result<()> {
    Ok(())
}

pub(crate) fn has_tray() -> bool {
    true
}

pub(crate) fn can_place_windows() -> bool {
    true
}

pub(crate) fn text_scale() -> f64 {
    1.0
}

pub(crate) fn is_in_front(window: &WebviewWindow) -> bool {
    window.is_focused().unwrap_or(false)
}

pub(crate) fn bring_to_front(window: &WebviewWindow) {
    let _ = window.app_handle().show().and_then(|()| window.unminimize()).and_then(|()| window.set_focus());
}

/// Hiding the application too gives the keyboard back to the one before.
pub(crate) fn hide(window: &WebviewWindow) {
    let _ = window.hide().and_then(|()| window.app_handle().hide());
}
