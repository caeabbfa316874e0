#[path = "macos_clicks.rs"]
mod clicks;

use tellwatch_engine::view::Notification;
use tokio::task::spawn_blocking;

use super::{Click, composed};

pub(crate) const PANEL_ENVIRONMENT: &[(&str, &str)] = &[];

/// Without this, the first notification asks the user which application it is from. It fails outside an installed
/// bundle, and notifications then come under another name.
pub(crate) fn join_desktop() -> anyhow::Result<()> {
    let _ = notify_rust::set_application(crate::IDENTIFIER);
    Ok(())
}

pub(crate) fn has_tray() -> bool {
    true
}

pub(crate) fn can_place_windows() -> bool {
    true
}

pub(crate) fn tooltip(text: &str) -> String {
    text.into()
}

/// A launch agent takes the path as it is.
pub(crate) fn login_command(program: &str) -> String {
    program.into()
}

/// macOS does not say whether the user has allowed them.
pub(crate) async fn probe_notifications() -> Result<(), String> {
    Ok(())
}

pub(crate) async fn notify(Notification { title, body, sound }: Notification) -> Result<Click, String> {
    let mut banner = composed(&title, &body);
    if sound {
        banner.sound_name("Glass");
    }
    let showing = spawn_blocking(move || {
        // Dropping the handle is what sends it.
        banner.show().map(drop).map(|()| clicks::next()).map_err(|cause| cause.to_string())
    });
    let click = showing.await.map_err(|cause| cause.to_string())??;
    Ok(Box::pin(async { click.await.is_ok() }))
}
