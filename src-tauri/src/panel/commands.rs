//! All that the page can call. It has none of Tauri's own permissions. Each failure is a sentence ready to show.

use std::{
    process::{Command, Stdio},
    sync::atomic::Ordering,
    thread,
};

use serde::Serialize;
use serde_json::Value;
use tauri::{
    AppHandle, Manager, State, WebviewWindow,
    async_runtime::spawn_blocking,
    ipc::{Channel, Invoke},
};
use tauri_plugin_dialog::DialogExt;
use tellwatch_engine::{control, view::Request};

use super::{Page, Panel, Update};
use crate::system::{self, login};

const NOT_RUNNING: &str = "Tellwatch is no longer running. Start it again.";

/// `Shell` in ui/src/backend.ts.
#[derive(Serialize)]
struct Shell {
    page: Page,
    popover: bool,
    no_tray: bool,
    os: &'static str,
    start_at_login: bool,
}

pub(super) fn handler() -> impl Fn(Invoke) -> bool {
    tauri::generate_handler![ask, subscribe, shell, set_start_at_login, choose, start_demo, close]
}

async fn off_the_main_thread<T: Send + 'static>(
    app: AppHandle,
    work: impl FnOnce(&Panel) -> anyhow::Result<T> + Send + 'static,
) -> Result<T, String> {
    let outcome = spawn_blocking(move || work(&app.state::<Panel>())).await.map_err(|cause| cause.to_string())?;
    outcome.map_err(|error| format!("{error:#}"))
}

#[tauri::command]
async fn ask(app: AppHandle, request: Request) -> Result<Value, String> {
    off_the_main_thread(app, move |panel| Ok(control::ask(&panel.home, &request)?)).await?.ok_or(NOT_RUNNING.into())
}

#[tauri::command]
fn subscribe(panel: State<Panel>, updates: Channel<Update>) -> Result<(), String> {
    let snapshots = control::subscribe(&panel.home).map_err(|error| error.to_string())?.ok_or(NOT_RUNNING)?;
    if let Ok(mut kept) = panel.updates.lock() {
        *kept = Some(updates.clone());
    }
    thread::spawn(move || {
        let mut all = snapshots.map(|snapshot| Update::Snapshot { snapshot }).chain([Update::Lost]);
        all.try_for_each(|update| updates.send(update))
    });
    Ok(())
}

#[tauri::command]
async fn shell(app: AppHandle) -> Result<Shell, String> {
    off_the_main_thread(app, |panel| {
        Ok(Shell {
            page: panel.opening.page,
            popover: panel.is_popover,
            no_tray: !system::has_tray(),
            os: std::env::consts::OS,
            start_at_login: !panel.opening.demo && login::is_enabled(),
        })
    })
    .await
}

#[tauri::command]
async fn set_start_at_login(app: AppHandle, enabled: bool) -> Result<(), String> {
    off_the_main_thread(app, move |panel| {
        anyhow::ensure!(!panel.opening.demo, "The demo leaves this computer's settings alone.");
        login::set_enabled(enabled)
    })
    .await
}

#[tauri::command]
async fn choose(window: WebviewWindow, folder: bool) -> Result<Option<String>, String> {
    let dialog = window.dialog().file().set_parent(&window);
    off_the_main_thread(window.app_handle().clone(), move |panel| {
        panel.is_choosing_file.store(true, Ordering::Relaxed);
        let chosen = match folder {
            true => dialog.set_title("Choose QMail's folder").blocking_pick_folder(),
            false => dialog.set_title("Choose your mailbox file").blocking_pick_file(),
        };
        panel.is_choosing_file.store(false, Ordering::Relaxed);
        Ok(chosen.map(|path| path.to_string()))
    })
    .await
}

/// The demo is a program of its own, with its own icon, beside this one.
#[tauri::command]
fn start_demo() -> Result<(), String> {
    let started =
        login::launcher().and_then(|program| Command::new(program).arg("--demo").stdin(Stdio::null()).spawn());
    started.map(drop).map_err(|cause| format!("The demo did not start: {cause}. Run `tellwatch-tray --demo`."))
}

#[tauri::command]
fn close(app: AppHandle) {
    app.exit(0);
}
