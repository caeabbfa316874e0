//! What differs between desktops, behind the same functions.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;

pub(crate) mod login;

use std::time::Duration;

use tellwatch_engine::view::Notification;

pub(crate) use self::platform::*;

/// Gives up on a stuck notification service.
pub(crate) fn notify_before_exit(title: &str, body: &str) {
    let notification = Notification { title: title.into(), body: body.into(), sound: false };
    let Ok(runtime) = tokio::runtime::Builder::new_current_thread().enable_time().build() else { return };
    runtime.block_on(async { drop(tokio::time::timeout(Duration::from_secs(2), notify(notification)).await) });
    runtime.shutdown_background();
}

/// Resolves to whether the notification was clicked.
pub(crate) type Click = tellwatch_engine::Pending<bool>;

fn composed(title: &str, body: &str) -> notify_rust::Notification {
    notify_rust::Notification::new().appname(crate::NAME).summary(title).body(body).finalize()
}
