//! All that the page can call. It has none of Tauri's own permissions. Each failure is a sentence ready to show.

use std::{
    env,
    process::{Command, Stdio},
    thread,
};

use serde::Deserialize;
use serde_json::Value;
use tauri::{
    AppHandle, Manager, State, WebviewWindow,
    async_runtime::spawn_blocking,
    ipc::{Channel, Invoke},
};
use tauri_plugin_dialog::DialogExt;
use tellwatch_desktop::programs;
use tellwatch_engine::{control, view::Request};
use tellwatch_words::text;

use crate::{
    about::{About, Place},
    login,
    page::{PageLink, Shell, Update},
    window::{self, Window},
};

pub(crate) fn handler() -> impl Fn(Invoke) -> bool {
    tauri::generate_handler![
        ask,
        subscribe,
        shell,
        set_start_at_login,
        choose,
        start_demo,
        stay_open,
        close,
        about,
        open_folder,
        open_manual
    ]
}

async fn off_the_main_thread<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, String> + Send + 'static,
) -> Result<T, String> {
    spawn_blocking(work).await.map_err(|cause| cause.to_string())?
}

#[tauri::command]
async fn ask(app: AppHandle, request: Request) -> Result<Value, String> {
    off_the_main_thread(move || {
        let answer = control::ask_any(&app.state::<PageLink>().home, &request).map_err(|error| error.to_string())?;
        answer.ok_or_else(|| text!("tray-not-running"))
    })
    .await
}

#[tauri::command]
fn subscribe(link: State<PageLink>, updates: Channel<Update>) {
    link.subscribe(updates);
}

#[tauri::command]
fn shell(link: State<PageLink>) -> Option<Shell> {
    link.shell()
}

#[tauri::command]
fn set_start_at_login(link: State<PageLink>, enabled: bool) -> Result<(), String> {
    if link.is_demo {
        return Err(text!("tray-demo-changes-nothing"));
    }
    login::set_enabled(enabled).map_err(|cause| text!("tray-login-failed", cause = cause.to_string()))
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum PathKind {
    File,
    Folder,
    Export,
}

#[tauri::command]
async fn choose(window: WebviewWindow, kind: PathKind, title: Option<String>) -> Result<Option<String>, String> {
    let dialog = window.dialog().file().set_parent(&window).set_title(title.unwrap_or_default());
    off_the_main_thread(move || {
        window.state::<Window>().presence().is_choosing_file = true;
        let chosen = match kind {
            PathKind::File => dialog.blocking_pick_file(),
            PathKind::Folder => dialog.blocking_pick_folder(),
            PathKind::Export => dialog.set_file_name("tellwatch-export.json").blocking_save_file(),
        };
        window.state::<Window>().presence().is_choosing_file = false;
        Ok(chosen.map(|path| path.to_string()))
    })
    .await
}

/// The demo is a program of its own, with its own icon, and may outlive this one.
#[tauri::command]
fn start_demo() -> Result<(), String> {
    let started = programs::launcher().and_then(|tray| {
        let mut demo = Command::new(tray);
        // An AppImage runs inside its own mount, which the demo would keep busy.
        demo.current_dir(env::temp_dir());
        demo.arg("--demo").stdin(Stdio::null()).stdout(Stdio::null()).spawn()
    });
    let mut demo = started.map_err(|cause| text!("tray-demo-failed", cause = cause.to_string()))?;
    thread::spawn(move || demo.wait());
    Ok(())
}

#[tauri::command]
fn stay_open(app: AppHandle, stay: bool) {
    window::with(&app, move |window| window.presence().stays_open = stay);
}

#[tauri::command]
fn close(app: AppHandle) {
    window::with(&app, Window::hide);
}

#[tauri::command]
fn about(link: State<PageLink>) -> About {
    About::of(&link.home)
}

#[tauri::command]
async fn open_folder(app: AppHandle, place: Place) -> Result<(), String> {
    off_the_main_thread(move || place.open(&app.state::<PageLink>().home)).await
}

#[tauri::command]
async fn open_manual(code: Option<String>) -> Result<(), String> {
    off_the_main_thread(move || crate::about::open_manual(code.as_deref())).await
}
