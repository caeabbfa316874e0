use std::{
    io::{self, Write},
    sync::LazyLock,
};

use anyhow::anyhow;
use gdkx11::{X11Window, x11_get_server_time};
use gtk::{gdk, glib, prelude::*};
use tauri::{WebviewWindow, webview::PlatformWebview};
use tellwatch_words::text;
use webkit2gtk::WebViewExt;
use zbus::blocking::{Connection, fdo::DBusProxy};

const TRAY_HOST: &str = "org.kde.StatusNotifierWatcher";
const PLAIN_DOTS_PER_INCH: f64 = 96.0;

static BUS: LazyLock<Option<Connection>> = LazyLock::new(|| Connection::session().ok());

/// Tauri would panic where this fails.
pub(crate) fn join_desktop() -> anyhow::Result<()> {
    std::thread::spawn(|| LazyLock::force(&BUS));
    gtk::init().map_err(|_| anyhow!(text!("tray-panel-no-display")))
}

pub(crate) fn has_tray() -> bool {
    let ask = || DBusProxy::new(BUS.as_ref()?).ok()?.name_has_owner(TRAY_HOST.try_into().ok()?).ok();
    ask().unwrap_or(false)
}

pub(crate) fn can_place_windows() -> bool {
    gdk::Display::default().is_some_and(|display| display.backend().is_x11())
}

/// WebKit enlarges the whole page by the fonts' resolution, which is `Xft.dpi`.
pub(crate) fn text_scale() -> f64 {
    let resolution = gdk::Screen::default().map(|screen| screen.resolution());
    resolution.filter(|&dots| dots > 0.0).map_or(1.0, |dots| dots / PLAIN_DOTS_PER_INCH)
}

/// On X11 a menu or a shortcut that grabs the keyboard takes GTK's focus, so the window manager is asked.
pub(crate) fn is_in_front(window: &WebviewWindow) -> bool {
    let Ok(window) = window.gtk_window() else { return false };
    match x11_window(&window).zip(active_x11_window()) {
        Some((ours, active)) => ours.xid() == active,
        None => window.is_active(),
    }
}

fn x11_window(window: &gtk::ApplicationWindow) -> Option<X11Window> {
    window.window()?.downcast().ok()
}

fn active_x11_window() -> Option<std::ffi::c_ulong> {
    let root = gdk::Screen::default().filter(|_| can_place_windows())?.root_window()?;
    let (name, kind) = (gdk::Atom::intern("_NET_ACTIVE_WINDOW"), gdk::Atom::intern("WINDOW"));
    let (_, _, bytes) = gdk::property_get(&root, &name, &kind, 0, 4, 0)?;
    Some(std::ffi::c_ulong::from_ne_bytes(*bytes.first_chunk()?))
}

/// It waits until Tauri has carried out the changes that it has queued. The click went to another program, so the
/// window manager is told that the user acted just now, or it would keep the focus where it is.
pub(crate) fn bring_to_front(window: &WebviewWindow) {
    let Ok(window) = window.gtk_window() else { return };
    glib::idle_add_local_once(move || {
        if window.is_visible() {
            window.present_with_time(x11_window(&window).map_or(0, |window| x11_get_server_time(&window)));
        }
    });
}

pub(crate) fn hide(window: &WebviewWindow) {
    let _ = window.hide();
}

pub(crate) fn on_web_process_end(view: &PlatformWebview, react: impl Fn() + 'static) {
    view.inner().connect_web_process_terminated(move |_, reason| {
        // WebKit says nothing, and a window that has just gone gives no clue.
        let _ = writeln!(io::stderr(), "error: the panel's web process ended: {reason:?}");
        react();
    });
}
