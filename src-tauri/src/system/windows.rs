use notify_rust::NotificationResponse;
use tellwatch_engine::view::Notification;
use tokio::task::spawn_blocking;

use super::{Click, composed};

pub(crate) const PANEL_ENVIRONMENT: &[(&str, &str)] = &[];

/// Windows drops toasts from an id that it does not know. The installer's Start menu entry makes ours known, and
/// this key does so for a copy that was never installed.
pub(crate) fn join_desktop() -> anyhow::Result<()> {
    let key = windows_registry::CURRENT_USER.create(format!(r"Software\Classes\AppUserModelId\{}", crate::IDENTIFIER));
    let _ = key.and_then(|key| key.set_string("DisplayName", crate::NAME));
    Ok(())
}

pub(crate) fn has_tray() -> bool {
    true
}

pub(crate) fn can_place_windows() -> bool {
    true
}

/// Windows has room for 128 UTF-16 units, and the library drops the closing NUL from a text that fills them.
pub(crate) fn tooltip(text: &str) -> String {
    let units: Vec<_> = text.encode_utf16().collect();
    if units.len() < 128 { text.into() } else { String::from_utf16_lossy(&units[..126]) + "…" }
}

pub(crate) fn login_command(program: &str) -> String {
    format!("\"{program}\"")
}

/// Windows says nothing until a toast is shown.
pub(crate) async fn probe_notifications() -> Result<(), String> {
    Ok(())
}

pub(crate) async fn notify(Notification { title, body, sound }: Notification) -> Result<Click, String> {
    let mut toast = composed(&title, &body);
    toast.app_id(crate::IDENTIFIER);
    if sound {
        toast.sound_name("Mail");
    }
    let showing = spawn_blocking(move || toast.show().map_err(|cause| cause.to_string()));
    let shown = showing.await.map_err(|cause| cause.to_string())??;
    Ok(Box::pin(async {
        let waiting = spawn_blocking(move || {
            let mut clicked = false;
            let _ = shown.wait_for_response(|response: &_| clicked = matches!(response, NotificationResponse::Default));
            clicked
        });
        waiting.await.unwrap_or(false)
    }))
}
