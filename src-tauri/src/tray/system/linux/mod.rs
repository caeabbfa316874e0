mod notifier;
mod raise;
pub(super) mod turn;

use tellwatch_engine::view::Notification;
use tray_icon::TrayIcon;

pub(crate) use self::{notifier::Notifier, raise::raise_window};
pub(crate) use crate::banner::plain_text as tooltip;

/// WebKit paints blank on NVIDIA with its DMA-BUF renderer, and starts sooner without compositing.
pub(crate) const PANEL_ENVIRONMENT: &[(&str, &str)] =
    &[("WEBKIT_DISABLE_DMABUF_RENDERER", "1"), ("WEBKIT_DISABLE_COMPOSITING_MODE", "1")];

pub(crate) fn pixels_per_unit(_: &TrayIcon) -> Option<f64> {
    Some(1.0)
}

/// Only Windows asks for that.
pub(crate) fn let_others_take_the_focus() {}

/// Only Windows has one that needs no toolkit.
pub(crate) fn show_dialog(_: &Notification) {}
