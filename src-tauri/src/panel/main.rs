//! `tellwatch-panel`: the one window. It is a program of its own, so that the tray never loads a web view, and all of
//! the web view's memory goes back to the system when this ends. It reaches the engine over the control socket.

#![windows_subsystem = "windows"]

mod about;
mod commands;
mod login;
mod page;
mod placement;
mod presence;
mod system;
mod window;

use std::{
    io::{self, Write},
    process::{Command, ExitCode},
    thread,
};

use anyhow::{Context, anyhow, ensure};
use clap::Parser;
use tauri::{AppHandle, Manager, RunEvent};
use tellwatch_desktop::{
    FAILURE, VERSION,
    orders::{self, Report},
    print_usage, programs,
};
use tellwatch_engine::Home;
use tellwatch_words::text;

use crate::page::PageLink;

/// The window of tellwatch-tray, which starts it. Run by hand, it starts tellwatch-tray.
#[derive(Parser)]
#[command(name = "tellwatch-panel", version)]
struct Arguments {
    #[arg(long, hide = true)]
    tray_version: Option<String>,
    #[arg(long, hide = true)]
    language: Option<String>,
    #[arg(long, hide = true)]
    demo: bool,
}

fn main() -> ExitCode {
    let arguments = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(usage) => return print_usage(&usage),
    };
    tellwatch_words::set_language(arguments.language.as_deref());
    let outcome = match &arguments.tray_version {
        Some(version) => run(version, arguments.demo).inspect_err(|error| {
            let _ = orders::write(io::stdout(), &Report::Failed(error.to_string()));
        }),
        None => start_tray(),
    };
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    let _ = writeln!(io::stderr(), "error: {error:#}");
    FAILURE.into()
}

/// A window that the user has pinned to the taskbar is started again by this program's name.
fn start_tray() -> anyhow::Result<()> {
    let started = programs::launcher().and_then(|tray| Command::new(tray).spawn());
    started.map(drop).map_err(|cause| anyhow!(text!("tray-missing", cause = cause.to_string())))
}

fn run(tray_version: &str, is_demo: bool) -> anyhow::Result<()> {
    ensure!(tray_version == VERSION, text!("tray-panel-other-version", tray = tray_version, panel = VERSION));
    let link = PageLink::open(Home::from_environment()?, is_demo);
    system::join_desktop()?;

    let builder = tauri::Builder::default().plugin(tauri_plugin_dialog::init()).invoke_handler(commands::handler());
    // It may have been started only because the pointer passed over the icon.
    #[cfg(target_os = "macos")]
    let builder = builder.activate_ignoring_other_apps(false);
    #[cfg(target_os = "macos")]
    let builder = builder.on_web_content_process_terminate(|view| window::end_with_the_page(view.app_handle()));
    let cannot_open = |cause: &dyn ToString| text!("tray-panel-failed", cause = cause.to_string());
    #[cfg_attr(not(target_os = "macos"), expect(unused_mut))]
    let mut app = builder.build(tauri::generate_context!()).map_err(|cause| anyhow!(cannot_open(&cause)))?;
    #[cfg(target_os = "macos")]
    app.set_activation_policy(tauri::ActivationPolicy::Accessory);
    app.manage(link);

    let first = orders::read(io::stdin().lock()).next().context("the tray gave no order")?;
    window::create(app.handle(), first).map_err(|cause| anyhow!(cannot_open(&cause)))?;
    let handle = app.handle().clone();
    thread::Builder::new().name("orders".into()).spawn(move || pass_orders_on(&handle))?;
    app.run_return(react);
    Ok(())
}

fn pass_orders_on(app: &AppHandle) {
    for order in orders::read(io::stdin().lock()) {
        window::with(app, move |window| window.obey(order));
    }
    window::with(app, |window| window.lose_tray());
}

fn react(app: &AppHandle, event: RunEvent) {
    match event {
        RunEvent::WindowEvent { event, .. } => app.state::<window::Window>().react(&event),
        // The system may take either of the two processes for the application.
        #[cfg(target_os = "macos")]
        RunEvent::Reopen { .. } => app.state::<window::Window>().show(orders::Page::Main, None),
        _ => {}
    }
}
