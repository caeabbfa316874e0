//! The panel's process: one window, which reaches the engine over the control socket and ends with the process.

mod commands;
mod placement;
mod window;

use std::{
    io,
    process::ExitCode,
    sync::{Mutex, atomic::AtomicBool},
    thread,
};

use serde::{Deserialize, Serialize};
use tauri::{AppHandle, Manager, ipc::Channel};
use tellwatch_engine::{Home, view::Snapshot};

/// The exit code of a panel that closed because the user clicked elsewhere.
pub(crate) const LOST_FOCUS: i32 = 10;

/// Where the icon is, in physical pixels.
pub(crate) type Anchor = tauri::PhysicalPosition<i32>;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Opening {
    pub(crate) page: Page,
    pub(crate) anchor: Option<Anchor>,
    pub(crate) demo: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Page {
    Main,
    Settings,
}

/// From the tray's process, one to a line of standard input.
#[derive(Serialize, Deserialize)]
pub(crate) enum Order {
    Show(Page),
    Toggle,
    Close,
}

/// `Update` in ui/src/backend.ts.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Update {
    Snapshot { snapshot: Snapshot },
    Dragging { over: bool },
    Dropped { path: String },
    Page { page: Page },
    Lost,
}

struct Panel {
    home: Home,
    opening: Opening,
    /// The window sits by the icon, has no frame, and closes when it loses the focus.
    is_popover: bool,
    is_choosing_file: AtomicBool,
    updates: Mutex<Option<Channel<Update>>>,
}

impl Panel {
    fn update(&self, update: Update) {
        if let Ok(Some(updates)) = self.updates.lock().as_deref() {
            let _ = updates.send(update);
        }
    }
}

pub(crate) fn run(opening: Opening) -> anyhow::Result<ExitCode> {
    let home = Home::from_environment()?;
    let builder = tauri::Builder::default().plugin(tauri_plugin_dialog::init());
    let app = crate::build(builder.invoke_handler(commands::handler()))?;
    window::open(&app, home, opening)?;
    let handle = app.handle().clone();
    thread::Builder::new().name("orders".into()).spawn(move || obey(&handle))?;
    Ok(u8::try_from(app.run_return(|_, _| {})).unwrap_or(crate::FAILURE).into())
}

/// If the tray's process dies, the panel stays, to say so.
fn obey(app: &AppHandle) {
    let panel = app.state::<Panel>();
    for order in io::stdin().lines().map_while(|line| serde_json::from_str(&line.ok()?).ok()) {
        match order {
            Order::Close => app.exit(0),
            Order::Toggle if panel.is_popover || window::is_in_front(app) => app.exit(0),
            Order::Toggle | Order::Show(Page::Main) => window::raise(app),
            Order::Show(page) => {
                panel.update(Update::Page { page });
                window::raise(app);
            }
        }
    }
}
