use std::collections::HashMap;

use zbus::{
    blocking::{Connection, Proxy, proxy::Builder},
    proxy::CacheProperties,
    zvariant::{OwnedObjectPath, OwnedValue, Value},
};

use super::{BAR_HEIGHT, SCREEN, TRAY_HOST};
use crate::{PATIENCE, eventually, waiting::poll};

/// Tellwatch's icon and menu, as a tray sees them.
pub struct TrayIcon {
    item: Proxy<'static>,
    menu: Proxy<'static>,
}

type Pixmaps = Vec<(i32, i32, Vec<u8>)>;
type MenuNode = (i32, HashMap<String, OwnedValue>, Vec<OwnedValue>);

impl TrayIcon {
    /// The bar holds nothing else, so no font moves it.
    pub const PLACE: (i32, i32) = (SCREEN.0 - BAR_HEIGHT / 2, BAR_HEIGHT / 2);

    pub(super) fn all(bus: &Connection) -> Vec<Self> {
        let host = proxy(bus, TRAY_HOST, "/StatusNotifierWatcher", TRAY_HOST);
        let items = host.and_then(|host| host.get_property::<Vec<String>>("RegisteredStatusNotifierItems").ok());
        items.iter().flatten().filter_map(|registered| Self::at(bus, registered)).collect()
    }

    fn at(bus: &Connection, registered: &str) -> Option<Self> {
        let (owner, path) = registered.split_at(registered.find('/')?);
        let item = proxy(bus, owner, path, "org.kde.StatusNotifierItem")?;
        let menu = item.get_property::<OwnedObjectPath>("Menu").ok()?;
        Some(Self { menu: proxy(bus, owner, &menu, "com.canonical.dbusmenu")?, item })
    }

    pub fn tooltip(&self) -> String {
        self.item.get_property::<(String, Pixmaps, String, String)>("ToolTip").unwrap().3
    }

    pub fn pixels(&self) -> Vec<u8> {
        self.item.get_property::<Pixmaps>("IconPixmap").unwrap().remove(0).2
    }

    pub fn click(&self) {
        self.item.call_method("Activate", &Self::PLACE).unwrap();
    }

    /// Those of submenus too.
    pub fn labels(&self) -> Vec<String> {
        self.entries().into_iter().map(|(_, label)| label).collect()
    }

    /// Waits for an entry with these words, and gives its label.
    #[track_caller]
    pub fn label_with(&self, words: &str) -> String {
        self.entry_with(words).1
    }

    #[track_caller]
    pub fn choose(&self, words: &str) {
        // Rows may come or go between reading the menu and clicking, which makes the id unknown.
        let click = |id| self.menu.call_method("Event", &(id, "clicked", Value::from(0), 0u32));
        eventually("the menu takes a click", || click(self.entry_with(words).0).is_ok());
    }

    #[track_caller]
    fn entry_with(&self, words: &str) -> (i32, String) {
        let found = poll(PATIENCE, || self.entries().into_iter().find(|(_, label)| label.contains(words)));
        found.unwrap_or_else(|| panic!("no {words:?} in the menu: {:#?}", self.labels()))
    }

    fn entries(&self) -> Vec<(i32, String)> {
        let (_, root): (u32, MenuNode) = self.menu.call("GetLayout", &(0, -1, ["label"].as_slice())).unwrap();
        flattened(root)
    }
}

fn flattened((id, mut properties, children): MenuNode) -> Vec<(i32, String)> {
    let label = properties.remove("label").map(|label| (id, label.try_into().unwrap()));
    label.into_iter().chain(children.into_iter().flat_map(|child| flattened(child.try_into().unwrap()))).collect()
}

fn proxy(bus: &Connection, owner: &str, path: &str, interface: &'static str) -> Option<Proxy<'static>> {
    let builder = Builder::new(bus).destination(owner.to_owned()).ok()?.path(path.to_owned()).ok()?;
    builder.interface(interface).ok()?.cache_properties(CacheProperties::No).build().ok()
}
