//! `tellwatch`: the engine on the command line.

mod add;
mod arguments;
mod export;
mod health;
mod help;
mod mail;
mod mailboxes;
mod manual;
mod missing;
mod monitoring;
mod network;
mod output;
mod push;
mod senders;
mod set;
mod watch;
mod watcher;

use std::{io, process::ExitCode};

use tellwatch_engine::Home;
use tellwatch_words::text;

use crate::{
    arguments::Command,
    output::{BAD, note, say},
};

/// `check` gives 1 and 2 their own meanings, so every failure is 3, a mistyped option too.
const FAILURE: u8 = 3;

fn main() -> ExitCode {
    let home = Home::from_environment();
    if let Ok(home) = &home {
        tellwatch_engine::use_language(home);
    }
    let arguments = match help::parse() {
        Ok(arguments) => arguments,
        Err(message) => {
            let _ = message.print();
            return if message.use_stderr() { FAILURE.into() } else { ExitCode::SUCCESS };
        }
    };
    home.map_err(Into::into).and_then(|home| run(home, arguments.command)).unwrap_or_else(|error| {
        if error.downcast_ref::<io::Error>().is_none_or(|cause| cause.kind() != io::ErrorKind::BrokenPipe) {
            note!("{BAD}{}{BAD:#} {error:#}", text!("cli-label-error"));
        }
        FAILURE.into()
    })
}

fn run(home: Home, command: Command) -> anyhow::Result<ExitCode> {
    match command {
        Command::Check(format) => return health::check(&home, format.json),
        Command::Status { check: true, .. } => return monitoring::nagios(&home),
        Command::Status { prometheus: true, .. } => monitoring::prometheus(&home)?,
        Command::Status { format, .. } => health::status(&home, format.json)?,
        Command::Push(options) => push::push(&home, options)?,
        Command::Add(addition) => add::add(&home, addition)?,
        Command::Set(changes) => set::set(&home, changes)?,
        Command::List(format) => mailboxes::list(&home, format.json)?,
        Command::Remove { mailbox } => mailboxes::remove(&home, &mailbox)?,
        Command::Open { mailbox } => mailboxes::open_qmail(&home, mailbox.as_deref())?,
        Command::Watch { json, refresh, demo } => watch::watch(home, json, refresh, demo)?,
        Command::Mail(filter) => mail::list(&home, filter)?,
        Command::Trace { guid, format } => mail::trace(&home, &guid, format.json)?,
        Command::Mute(of) => senders::mute(&home, of.sender, true)?,
        Command::Unmute(of) => senders::mute(&home, of.sender, false)?,
        Command::Ignore(of) => senders::ignore(&home, of.sender, true)?,
        Command::Unignore(of) => senders::ignore(&home, of.sender, false)?,
        Command::Sender(changes) => senders::change(&home, changes)?,
        Command::Export { file } => export::export(&home, file)?,
        Command::Snooze { duration } => watcher::snooze(&home, duration.0)?,
        Command::Missing { from, format } => missing::show(&home, from, format.json)?,
        Command::Network(format) => network::show(&home, format.json)?,
        Command::Seen => watcher::mark_seen(&home)?,
        Command::Dismiss { id } => watcher::dismiss(&home, id)?,
        Command::Report => say!("{}", tellwatch_engine::report(&home).trim_end())?,
        Command::Completions { shell } => manual::completions(shell)?,
        Command::Man { folder } => manual::man_pages(&folder)?,
    }
    Ok(ExitCode::SUCCESS)
}
