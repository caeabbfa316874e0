//! Opening QMail. Started twice on one folder, it would run two daemons on one database.

use std::path::PathBuf;

use tellwatch_wire::Address;
use tellwatch_words::text;

use super::locate;
use crate::{
    error::{Result, error, in_plain_words, shown},
    home::Home,
    qmail::{processes, program},
    settings,
};

pub(crate) enum Opened {
    Started(PathBuf),
    /// With the processes that may own its window.
    AlreadyOpen(Vec<u32>),
}

impl Opened {
    pub(crate) fn words(&self) -> String {
        match self {
            Self::Started(program) => text!("qmail-started", program = shown(program)),
            Self::AlreadyOpen(_) => text!("qmail-already-open"),
        }
    }
}

/// With no address, the first mailbox that has a program is meant. `no_program` is the message for having none.
pub(crate) fn open_qmail(home: &Home, address: Option<Address>, no_program: &'static str) -> Result<Opened> {
    let mut settings = settings::load(home)?;
    let mut mailboxes = match address {
        Some(address) => locate(home, vec![settings.mailbox(address)?.clone()]),
        None => locate(home, settings.mailboxes),
    };
    mailboxes.sort_by_key(|mailbox| mailbox.program().is_none());
    let mailbox = mailboxes.first().ok_or_else(|| error!("error-no-mailbox-yet"))?;
    if mailbox.folder_hangs {
        return Err(error!("fault-folder_hangs"));
    }
    let program = mailbox.program();
    let beside_program = program.as_ref().map(|program| program.with_file_name("Client_Data"));

    // Held until it has started, so that a double click finds it running.
    let _lock = home.lock("qmail")?;
    let data_folder = mailbox.folder.data_folder.clone().or(beside_program);
    let running = data_folder.map(|folder| processes::running(&folder, program.as_deref())).unwrap_or_default();
    if !running.window.is_empty() {
        return Ok(Opened::AlreadyOpen(running.window));
    }
    // Only on Windows does QMail end such a daemon when it starts.
    if let Some(daemon) = running.daemon.filter(|_| !cfg!(windows)) {
        return Err(error!("error-qmail-without-window", id = daemon.pid.to_string()));
    }
    let program = program.ok_or_else(|| error!(no_program, mailbox = mailbox.address().to_string()))?;
    match program::start(&program) {
        Ok(None) => Ok(Opened::Started(program)),
        Ok(Some(status)) => Err(error!("error-qmail-exited", program = shown(&program), status = status.to_string())),
        Err(cause) => Err(error!("error-qmail-not-started", program = shown(&program), cause = in_plain_words(&cause))),
    }
}
