use anyhow::anyhow;
use gtk::{gdk, prelude::DisplayExtManual};
use notify_rust::{Hint, NotificationResponse};
use tellwatch_engine::view::Notification;

use super::{Click, composed};

/// WebKit paints blank on NVIDIA with its DMA-BUF renderer, and starts sooner without compositing.
pub(crate) const PANEL_ENVIRONMENT: &[(&str, &str)] =
    &[("WEBKIT_DISABLE_DMABUF_RENDERER", "1"), ("WEBKIT_DISABLE_COMPOSITING_MODE", "1")];

const NOTIFICATIONS: &str = "org.freedesktop.Notifications";
const TRAY_HOST: &str = "org.kde.StatusNotifierWatcher";

/// Tauri would panic where this fails.
pub(crate) fn join_desktop() -> anyhow::Result<()> {
    gtk::init().map_err(|_| {
        anyhow!("There is no display to show a tray icon on. To watch for mail in a terminal, run `tellwatch watch`.")
    })
}

pub(crate) fn has_tray() -> bool {
    let ask = || {
        zbus::blocking::fdo::DBusProxy::new(&zbus::blocking::Connection::session()?)?
            .name_has_owner(TRAY_HOST.try_into().map_err(zbus::Error::from)?)
    };
    ask().unwrap_or(false)
}

pub(crate) fn can_place_windows() -> bool {
    gdk::Display::default().is_some_and(|display| display.backend().is_x11())
}

pub(crate) fn tooltip(text: &str) -> String {
    plain_text(text)
}

/// Tooltips and the bodies of notifications are read as markup.
fn plain_text(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// Desktop entries unescape twice: once as a string, and once as a command line.
pub(crate) fn login_command(program: &str) -> String {
    let quoted = ['\\', '"', '`', '$'].iter().fold(program.to_owned(), |text, c| text.replace(*c, &format!("\\{c}")));
    format!("\"{}\"", quoted.replace('\\', r"\\").replace('%', "%%"))
}

pub(crate) async fn probe_notifications() -> Result<(), String> {
    capabilities().await.map(drop)
}

async fn capabilities() -> Result<Vec<String>, String> {
    let asking = async {
        let bus = zbus::Connection::session().await?;
        let path = "/org/freedesktop/Notifications";
        bus.call_method(Some(NOTIFICATIONS), path, Some(NOTIFICATIONS), "GetCapabilities", &())
            .await?
            .body()
            .deserialize()
    };
    asking.await.map_err(|cause| in_words(&cause))
}

fn in_words(cause: &impl ToString) -> String {
    match cause.to_string() {
        cause if cause.contains("ServiceUnknown") => "no notification service is running".into(),
        cause => cause,
    }
}

pub(crate) async fn notify(Notification { title, body, sound }: Notification) -> Result<Click, String> {
    let escaped = plain_text(&body);
    // A service without markup would show the escapes.
    let must_escape = escaped != body && capabilities().await?.iter().any(|capability| capability == "body-markup");
    let shown = composed(&title, if must_escape { &escaped } else { &body })
        .icon("tellwatch-tray")
        .hint(Hint::DesktopEntry(crate::NAME.into()))
        .hint(if sound { Hint::SoundName("message-new-email".into()) } else { Hint::SuppressSound(true) })
        .action("default", "Open")
        .show_async()
        .await
        .map_err(|cause| in_words(&cause))?;
    Ok(Box::pin(async move {
        let mut clicked = false;
        shown.wait_for_action_async(|response| clicked = matches!(response, NotificationResponse::Default)).await;
        clicked
    }))
}
