//! `tellwatch-tray`: the engine behind a tray icon. The panel is a second, short-lived run of this program, so that
//! all the memory of its web view goes back to the system when it closes.

#![windows_subsystem = "windows"]

mod panel;
mod system;
mod tray;

use std::{
    io::{self, IsTerminal, Write},
    process::ExitCode,
};

use clap::Parser;

use crate::panel::Opening;

const NAME: &str = "Tellwatch";
/// As in tauri.conf.json.
#[cfg(not(target_os = "linux"))]
const IDENTIFIER: &str = "org.tellwatch.Tellwatch";
/// The same as the command line's.
const FAILURE: u8 = 3;

/// Watches your QMail beacons from the tray. Launch it again to open the panel.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// Watch simulated beacons, in a throw-away home
    #[arg(long)]
    demo: bool,
    /// Start with no window, as at login
    #[arg(long)]
    hidden: bool,
    #[arg(long, hide = true, value_parser = |text: &str| serde_json::from_str::<Opening>(text))]
    panel: Option<Opening>,
}

fn main() -> ExitCode {
    let arguments = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(message) => {
            let _ = message.print();
            return if message.use_stderr() { FAILURE.into() } else { ExitCode::SUCCESS };
        }
    };
    run(arguments).unwrap_or_else(|error| {
        let message = format!("{error:#}");
        let _ = writeln!(io::stderr(), "error: {message}");
        // Launched from a menu or at login, nobody reads stderr.
        if !io::stderr().is_terminal() {
            system::notify_before_exit("Tellwatch has stopped", &message);
        }
        FAILURE.into()
    })
}

fn run(arguments: Arguments) -> anyhow::Result<ExitCode> {
    system::join_desktop()?;
    match arguments.panel {
        Some(opening) => panel::run(opening),
        None => tray::run(arguments.demo, arguments.hidden).map(|()| ExitCode::SUCCESS),
    }
}

/// One expansion of the macro, so that the panel is embedded once.
fn context() -> tauri::Context {
    tauri::generate_context!()
}

fn build(builder: tauri::Builder<tauri::Wry>) -> tauri::Result<tauri::App> {
    #[cfg_attr(not(target_os = "macos"), expect(unused_mut))]
    let mut app = builder.build(context())?;
    #[cfg(target_os = "macos")]
    app.set_activation_policy(tauri::ActivationPolicy::Accessory);
    Ok(app)
}
