mod notifier;

use std::{process::Command, thread};

use objc2::MainThreadMarker;
use objc2_app_kit::NSRunningApplication;
use tellwatch_engine::view::Notification;
use tray_icon::TrayIcon;

pub(crate) use self::notifier::Notifier;

pub(crate) const PANEL_ENVIRONMENT: &[(&str, &str)] = &[];

pub(crate) fn tooltip(text: &str) -> String {
    text.into()
}

/// The library multiplies the icon's place by the scale of the monitor that it is on.
pub(crate) fn pixels_per_unit(icon: &TrayIcon) -> Option<f64> {
    Some(icon.ns_status_item()?.button(MainThreadMarker::new()?)?.window()?.backingScaleFactor())
}

/// Only Windows asks for that.
pub(crate) fn let_others_take_the_focus() {}

/// Only Windows has one that needs no toolkit.
pub(crate) fn show_dialog(_: &Notification) {}

/// `open` acts as a click in the Dock does, and restores a minimised window too. AppKit's `activateWithOptions` does
/// not, and before macOS 14 does nothing for a caller that is not in front itself.
pub(crate) fn raise_window(process_ids: &[u32]) -> bool {
    let application = |id: &u32| NSRunningApplication::runningApplicationWithProcessIdentifier(id.cast_signed());
    let bundle = process_ids.iter().find_map(|id| application(id)?.bundleURL()?.path());
    let Some(bundle) = bundle.map(|path| path.to_string()) else { return false };
    let Ok(mut open) = Command::new("/usr/bin/open").args(["-a", &bundle]).spawn() else { return false };
    thread::spawn(move || open.wait());
    true
}
