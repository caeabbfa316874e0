//! Drawing the icon, its tooltip and its menu, and acting on their clicks.

use std::sync::Arc;

use tauri::{
    AppHandle, Manager, PhysicalPosition, Wry,
    image::Image,
    menu::{Menu, MenuEvent, MenuItem, MenuItemKind, PredefinedMenuItem, Submenu},
    tray::{MouseButton, MouseButtonState, TrayIcon, TrayIconBuilder, TrayIconEvent},
};
use tellwatch_engine::{
    Handle,
    view::{Icon, Request, Snapshot, TellView},
};

use super::{
    menu::{self, Action, Entry},
    panel_process::PanelProcess,
};
use crate::{panel::Anchor, system};

const TRAY: &str = "tellwatch";
const IS_MACOS: bool = cfg!(target_os = "macos");

/// Compared with the last one, so that only what differs is redrawn.
#[derive(Clone, PartialEq)]
pub(super) struct Appearance {
    icon: Icon,
    title: String,
    tooltip: String,
    menu: Vec<Entry>,
}

impl Appearance {
    pub(super) fn of(snapshot: &Snapshot, newest: &[TellView]) -> Self {
        // macOS shows the title beside the icon. Linux heads the tooltip with it, and shows none without one.
        let title = match snapshot.verdict.unseen {
            0 if IS_MACOS => String::new(),
            unseen if IS_MACOS => unseen.to_string(),
            _ => crate::NAME.into(),
        };
        let tooltip = system::tooltip(&menu::tooltip(snapshot));
        Self { icon: snapshot.verdict.icon, title, tooltip, menu: menu::entries(snapshot, newest) }
    }
}

/// The first call creates the icon, so it never shows a state that the engine has not given.
pub(super) fn draw(app: &AppHandle, before: Option<&Appearance>, now: &Appearance) -> tauri::Result<()> {
    let (Some(tray), Some(before)) = (app.tray_by_id(TRAY), before) else { return create(app, now) };
    if now.icon != before.icon {
        tray.set_icon_templated(Some(image(now.icon)?))?;
    }
    if now.title != before.title {
        tray.set_title(Some(&now.title))?;
    }
    if now.tooltip != before.tooltip {
        tray.set_tooltip(Some(&now.tooltip))?;
    }
    if now.menu != before.menu {
        tray.set_menu(Some(native_menu(app, &now.menu)?))?;
    }
    Ok(())
}

fn create(app: &AppHandle, appearance: &Appearance) -> tauri::Result<()> {
    TrayIconBuilder::with_id(TRAY)
        .icon_templated(image(appearance.icon)?)
        .title(&appearance.title)
        .tooltip(&appearance.tooltip)
        .menu(&native_menu(app, &appearance.menu)?)
        .show_menu_on_left_click(false)
        .on_tray_icon_event(clicked)
        .on_menu_event(chosen)
        .build(app)
        .map(drop)
}

fn image(icon: Icon) -> tauri::Result<Image<'static>> {
    macro_rules! png {
        ($name:literal) => {
            match IS_MACOS {
                true => &include_bytes!(concat!("../../../icons/generated/tray/", $name, "-template.png"))[..],
                false => &include_bytes!(concat!("../../../icons/generated/tray/", $name, ".png"))[..],
            }
        };
    }
    Image::from_bytes(match icon {
        Icon::Quiet => png!("quiet"),
        Icon::NewMail => png!("new_mail"),
        Icon::NewMailAndTrouble => png!("new_mail_and_trouble"),
        Icon::PartlyWatched => png!("partly_watched"),
        Icon::NotWatching => png!("not_watching"),
        Icon::Snoozed => png!("snoozed"),
    })
}

fn native_menu(app: &AppHandle, entries: &[Entry]) -> tauri::Result<Menu<Wry>> {
    let menu = Menu::new(app)?;
    entries.iter().try_for_each(|entry| menu.append(&native_item(app, entry)?))?;
    Ok(menu)
}

fn native_item(app: &AppHandle, entry: &Entry) -> tauri::Result<MenuItemKind<Wry>> {
    // A single ampersand would mark a shortcut key.
    let label = |text: &str| text.replace('&', "&&");
    Ok(match entry {
        Entry::Separator => MenuItemKind::Predefined(PredefinedMenuItem::separator(app)?),
        Entry::Item(text, action) => {
            let id = serde_json::to_string(action)?;
            MenuItemKind::MenuItem(MenuItem::with_id(app, id, label(text), true, None::<&str>)?)
        }
        Entry::Submenu(text, entries) => {
            let submenu = Submenu::new(app, label(text), true)?;
            entries.iter().try_for_each(|entry| submenu.append(&native_item(app, entry)?))?;
            MenuItemKind::Submenu(submenu)
        }
    })
}

fn clicked(tray: &TrayIcon, event: TrayIconEvent) {
    if let TrayIconEvent::Click { button: MouseButton::Left, button_state: MouseButtonState::Up, position, .. } = event
    {
        tray.app_handle().state::<Arc<PanelProcess>>().toggle(anchor(tray.app_handle(), Some(position)));
    }
}

fn chosen(app: &AppHandle, event: MenuEvent) {
    let Ok(action) = serde_json::from_str(event.id().as_ref()) else { return };
    let engine = app.state::<Handle>();
    match action {
        Action::Open(page) => app.state::<Arc<PanelProcess>>().open(page, anchor(app, app.cursor_position().ok())),
        Action::Ask(request) => engine.send(request),
        Action::Snooze(length) => engine.send(Request::Snooze { until: length.end(&jiff::Zoned::now()) }),
    }
}

/// Linux does not say where the icon is, so the pointer stands in. Some trays there give 0,0 for "unknown".
fn anchor(app: &AppHandle, pointer: Option<PhysicalPosition<f64>>) -> Option<Anchor> {
    let icon = app.tray_by_id(TRAY).and_then(|tray| tray.rect().ok()?).filter(|_| !cfg!(target_os = "linux"));
    let centre = icon.map(|icon| {
        let (corner, size) = (icon.position.to_physical::<f64>(1.0), icon.size.to_physical::<f64>(1.0));
        PhysicalPosition::new(corner.x + size.width / 2.0, corner.y + size.height / 2.0)
    });
    centre.or(pointer).map(|point| point.cast()).filter(|point: &Anchor| (point.x, point.y) != (0, 0))
}
