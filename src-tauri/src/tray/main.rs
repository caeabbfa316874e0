//! `tellwatch-tray`: the engine behind a tray icon. It stays all day, so it loads no web view: the window is
//! `tellwatch-panel`, which it starts when that is wanted.

#![windows_subsystem = "windows"]

mod banner;
mod desktop;
mod event;
mod icon;
mod menu;
mod native_menu;
mod panel_process;
mod picture;
mod resident;
mod snooze;
mod system;

use std::{
    io::{self, IsTerminal, Write},
    process::ExitCode,
};

use clap::Parser;
use tellwatch_desktop::{FAILURE, print_usage};
use tellwatch_words::text;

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
    /// Ask the Tellwatch that is running to quit, as the Windows set-up does
    #[arg(long, conflicts_with_all = ["demo", "hidden"])]
    quit: bool,
}

fn main() -> ExitCode {
    // Windows adds this word when it starts the program for a click on an old notification.
    let words = std::env::args_os().filter(|word| word != "-Embedding");
    let arguments = match Arguments::try_parse_from(words) {
        Ok(arguments) => arguments,
        Err(usage) => return print_usage(&usage),
    };
    tellwatch_words::set_language(None);
    let Err(error) = run(&arguments) else { return ExitCode::SUCCESS };
    let message = format!("{error:#}");
    let _ = writeln!(io::stderr(), "error: {message}");
    // Launched from a menu or at login, nobody reads stderr.
    if !arguments.quit && !io::stderr().is_terminal() {
        let is_about_the_panel = message == text!("tray-other-login");
        let title = if is_about_the_panel { text!("tray-panel-title") } else { text!("tray-stopped-title") };
        desktop::notify_before_exit(title, message);
    }
    FAILURE.into()
}

fn run(arguments: &Arguments) -> anyhow::Result<()> {
    if arguments.quit {
        return resident::quit_running();
    }
    resident::run(arguments.demo, arguments.hidden)
}
