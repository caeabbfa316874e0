mod notifier;

use objc2::MainThreadMarker;
use objc2_app_kit::{NSApplicationActivationOptions, NSRunningApplication};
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

pub(crate) fn raise_window(process_ids: &[u32]) -> bool {
    let application = |id: &u32| NSRunningApplication::runningApplicationWithProcessIdentifier(id.cast_signed());
    let mut applications = process_ids.iter().filter_map(application);
    applications.any(|application| application.activateWithOptions(NSApplicationActivationOptions::ActivateAllWindows))
}
