//! The system's own menu. It is changed in place, since on Windows and macOS a new one would close the one that is open.

use tray_icon::menu::{IsMenuItem, Menu, MenuEvent, MenuItem, PredefinedMenuItem, Result, Submenu};

use crate::menu::{Action, Entry};

#[derive(Default)]
pub(crate) struct NativeMenu {
    root: Menu,
    rows: Vec<Row>,
}

enum Row {
    Item(MenuItem, Action),
    Submenu(Submenu, Vec<Row>),
    Separator(PredefinedMenuItem),
}

/// The library gives the two no common trait.
enum Parent<'a> {
    Root(&'a Menu),
    Submenu(&'a Submenu),
}

/// An item's id is its action, so that a click never acts on what has since taken the item's place.
pub(crate) fn action(event: &MenuEvent) -> Option<Action> {
    serde_json::from_str(event.id().as_ref()).ok()
}

impl NativeMenu {
    pub(crate) fn root(&self) -> Menu {
        self.root.clone()
    }

    pub(crate) fn change_to(&mut self, entries: &[Entry]) -> anyhow::Result<()> {
        change(&Parent::Root(&self.root), &mut self.rows, entries)
    }
}

/// The rows at the start and at the end that can stay are given their new words. Those between are replaced.
fn change(parent: &Parent, rows: &mut Vec<Row>, entries: &[Entry]) -> anyhow::Result<()> {
    let fits = |(row, entry): &(&Row, &Entry)| row.can_show(entry);
    let start = rows.iter().zip(entries).take_while(fits).count();
    let end = rows[start..].iter().rev().zip(entries[start..].iter().rev()).take_while(fits).count();

    while rows.len() > start + end {
        parent.remove_at(start);
        rows.remove(start);
    }
    for (place, entry) in entries.iter().enumerate() {
        if (start..entries.len() - end).contains(&place) {
            let row = Row::new(entry)?;
            parent.insert(row.native(), place)?;
            rows.insert(place, row);
        }
        rows[place].show(entry)?;
    }
    Ok(())
}

impl Row {
    fn new(entry: &Entry) -> anyhow::Result<Self> {
        Ok(match entry {
            Entry::Item(text, action) => {
                Self::Item(MenuItem::with_id(serde_json::to_string(action)?, label(text), true, None), action.clone())
            }
            Entry::Submenu(text, _) => Self::Submenu(Submenu::new(label(text), true), Vec::new()),
            Entry::Separator => Self::Separator(PredefinedMenuItem::separator()),
        })
    }

    fn can_show(&self, entry: &Entry) -> bool {
        match (self, entry) {
            (Self::Item(_, action), Entry::Item(_, wanted)) => action == wanted,
            (Self::Submenu(..), Entry::Submenu(..)) | (Self::Separator(_), Entry::Separator) => true,
            _ => false,
        }
    }

    fn show(&mut self, entry: &Entry) -> anyhow::Result<()> {
        match (self, entry) {
            (Self::Item(item, _), Entry::Item(text, _)) if item.text() != label(text) => item.set_text(label(text)),
            (Self::Submenu(submenu, rows), Entry::Submenu(text, entries)) => {
                if submenu.text() != label(text) {
                    submenu.set_text(label(text));
                }
                change(&Parent::Submenu(submenu), rows, entries)?;
            }
            _ => {}
        }
        Ok(())
    }

    fn native(&self) -> &dyn IsMenuItem {
        match self {
            Self::Item(item, _) => item,
            Self::Submenu(submenu, _) => submenu,
            Self::Separator(separator) => separator,
        }
    }
}

impl Parent<'_> {
    fn insert(&self, item: &dyn IsMenuItem, place: usize) -> Result<()> {
        match self {
            Self::Root(menu) => menu.insert(item, place),
            Self::Submenu(menu) => menu.insert(item, place),
        }
    }

    fn remove_at(&self, place: usize) {
        match self {
            Self::Root(menu) => menu.remove_at(place),
            Self::Submenu(menu) => menu.remove_at(place),
        };
    }
}

/// A single ampersand would mark a shortcut key.
fn label(text: &str) -> String {
    text.replace('&', "&&")
}

// macOS makes menus on its main thread only, where no test runs.
#[cfg(all(test, not(target_os = "macos")))]
mod tests {
    use tellwatch_desktop::orders::Page;
    use tellwatch_engine::view::Quit;
    use tray_icon::menu::MenuItemKind;

    use super::*;

    fn line(text: &str) -> Entry {
        Entry::Item(text.into(), Action::Open(Page::Main))
    }

    fn words(items: &[MenuItemKind]) -> String {
        let words = |item: &MenuItemKind| match item {
            MenuItemKind::MenuItem(item) => item.text(),
            MenuItemKind::Submenu(submenu) => format!("{}({})", submenu.text(), words(&submenu.items())),
            _ => "-".into(),
        };
        items.iter().map(words).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn rows_come_and_go_while_the_others_stay_the_same_items() {
        let quit = || Entry::Item("Quit".into(), Action::Ask(Quit.into()));
        let submenu = |entries| Entry::Submenu("Work".into(), entries);
        let quiet = [line("None"), submenu(vec![line("a"), line("b")]), Entry::Separator, quit()];
        let busy = [line("1"), submenu(vec![line("c")]), line("Ada"), Entry::Separator, Entry::Separator, quit()];

        let mut menu = NativeMenu::default();
        menu.change_to(&quiet).unwrap();
        let first_items = menu.root.items();
        menu.change_to(&busy).unwrap();
        assert_eq!(words(&menu.root.items()), "1 Work(c) Ada - - Quit");
        assert_eq!(words(&first_items), "1 Work(c) - Quit");
        menu.change_to(&quiet).unwrap();
        assert_eq!(words(&menu.root.items()), "None Work(a b) - Quit");
    }
}
