//! `tellwatch`: the engine on the command line.

mod arguments;
mod health;
mod mailboxes;
mod manual;
mod output;
mod watch;

use std::{io, process::ExitCode};

use clap::Parser;
use tellwatch_engine::Home;

use crate::{
    arguments::{Arguments, Command},
    output::{BAD, note, say},
};

/// `check` gives 1 and 2 their own meanings, so every failure is 3, a mistyped option too.
const FAILURE: u8 = 3;

fn main() -> ExitCode {
    let arguments = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(message) => {
            let _ = message.print();
            return if message.use_stderr() { FAILURE.into() } else { ExitCode::SUCCESS };
        }
    };
    run(arguments.command).unwrap_or_else(|error| {
        if error.downcast_ref::<io::Error>().is_none_or(|cause| cause.kind() != io::ErrorKind::BrokenPipe) {
            note!("{BAD}error:{BAD:#} {error:#}");
        }
        FAILURE.into()
    })
}

fn run(command: Command) -> anyhow::Result<ExitCode> {
    let home = Home::from_environment()?;
    match command {
        Command::Check { json } => return health::check(&home, json),
        Command::Status { json } => health::status(&home, json)?,
        Command::Add(addition) => mailboxes::add(&home, addition)?,
        Command::List { json } => mailboxes::list(&home, json)?,
        Command::Set(change) => mailboxes::set(&home, change)?,
        Command::Remove { address } => mailboxes::remove(&home, address)?,
        Command::Watch { json, refresh, demo } => watch::watch(home, json, refresh, demo)?,
        Command::Seen => watch::mark_seen(&home)?,
        Command::Report => say!("{}", tellwatch_engine::report(&home).trim_end())?,
        Command::Completions { shell } => manual::completions(shell)?,
        Command::Man { folder } => manual::man_pages(&folder)?,
    }
    Ok(ExitCode::SUCCESS)
}
