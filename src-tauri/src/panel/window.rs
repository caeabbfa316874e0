//! Creating the window, and what happens to it.

use std::sync::{
    Mutex,
    atomic::{AtomicBool, Ordering},
};

use tauri::{
    App, AppHandle, DragDropEvent, LogicalSize, Manager, Theme, WebviewUrl, WebviewWindowBuilder, WindowEvent,
    window::Color,
};
use tellwatch_engine::{
    Home, control,
    view::{Request, Snapshot},
};

use super::{Anchor, LOST_FOCUS, Opening, Panel, Update, placement::beside};
use crate::system;

const LABEL: &str = "panel";
const SIZE: LogicalSize<f64> = LogicalSize::new(380.0, 560.0);
/// The page's own backgrounds, so that the window does not flash before the page is drawn.
const LIGHT: Color = Color(0xf4, 0xf5, 0xf8, 0xff);
const DARK: Color = Color(0x15, 0x18, 0x1e, 0xff);

pub(super) fn open(app: &App, home: Home, opening: Opening) -> anyhow::Result<()> {
    // Set-up sends the user to other windows, to find a file and drag it here.
    let is_set_up = control::ask::<Snapshot>(&home, &Request::Snapshot)
        .is_ok_and(|snapshot| snapshot.is_some_and(|snapshot| !snapshot.mailboxes.is_empty()));
    let frame = opening.anchor.filter(|_| is_set_up && system::can_place_windows()).and_then(|at| frame(app, at));

    let builder = WebviewWindowBuilder::new(app, LABEL, WebviewUrl::default())
        .title(if opening.demo { "Tellwatch (demo)" } else { crate::NAME })
        .data_directory(home.web_view_folder())
        .zoom_hotkeys_enabled(cfg!(windows))
        .maximizable(false)
        .on_navigation(|url| url.scheme() == "tauri" || url.host_str() == Some("tauri.localhost"));
    let builder = match frame {
        Some((corner, size)) => builder
            .position(corner.x, corner.y)
            .inner_size(size.width, size.height)
            .decorations(false)
            .always_on_top(true)
            .visible_on_all_workspaces(true)
            .skip_taskbar(true),
        None => builder.inner_size(SIZE.width, SIZE.height).min_inner_size(320.0, 360.0).center(),
    };
    let is_popover = frame.is_some();
    app.manage(Panel { home, opening, is_popover, is_choosing_file: false.into(), updates: Mutex::default() });

    let window = builder.build()?;
    window.set_background_color(Some(if window.theme()? == Theme::Dark { DARK } else { LIGHT }))?;
    window.set_focus()?;
    let (app, had_focus) = (app.handle().clone(), AtomicBool::new(false));
    window.on_window_event(move |event| react(&app, &had_focus, event));
    Ok(())
}

fn frame(app: &App, anchor: Anchor) -> Option<(tauri::LogicalPosition<f64>, LogicalSize<f64>)> {
    let monitor = app.available_monitors().ok()?.into_iter().find(|monitor| {
        let (corner, size) = (monitor.position(), monitor.size().cast::<i32>());
        (0..size.width).contains(&(anchor.x - corner.x)) && (0..size.height).contains(&(anchor.y - corner.y))
    })?;
    let scale = monitor.scale_factor();
    let (corner, size) = beside(anchor, SIZE.to_physical(scale), monitor.work_area());
    Some((corner.to_logical(scale), size.to_logical(scale)))
}

fn react(app: &AppHandle, had_focus: &AtomicBool, event: &WindowEvent) {
    let panel = app.state::<Panel>();
    match event {
        WindowEvent::Focused(has_focus) => {
            let was_left = had_focus.swap(*has_focus, Ordering::Relaxed) && !has_focus;
            if was_left && panel.is_popover && !panel.is_choosing_file.load(Ordering::Relaxed) {
                app.exit(LOST_FOCUS);
            }
        }
        WindowEvent::DragDrop(DragDropEvent::Enter { .. }) => panel.update(Update::Dragging { over: true }),
        WindowEvent::DragDrop(DragDropEvent::Leave) => panel.update(Update::Dragging { over: false }),
        WindowEvent::DragDrop(DragDropEvent::Drop { paths, .. }) => panel.update(match paths.first() {
            Some(path) => Update::Dropped { path: path.to_string_lossy().into() },
            None => Update::Dragging { over: false },
        }),
        _ => {}
    }
}

pub(super) fn is_in_front(app: &AppHandle) -> bool {
    app.get_webview_window(LABEL).is_some_and(|window| window.is_focused().unwrap_or(false))
}

pub(super) fn raise(app: &AppHandle) {
    if let Some(window) = app.get_webview_window(LABEL) {
        let _ = window.unminimize().and_then(|()| window.set_focus());
    }
}
