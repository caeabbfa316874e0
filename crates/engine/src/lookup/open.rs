//! Opening QMail. Started twice on one folder, it would run two daemons on one database.

use tellwatch_wire::Address;
use tellwatch_words::text;

use super::{Environment, locate};
use crate::{
    error::{Result, error, in_plain_words, shown},
    qmail::{processes, program},
    settings,
};

pub(crate) struct Opened {
    pub(crate) words: String,
    /// If QMail was running already, the processes that may own its window.
    pub(crate) window: Vec<u32>,
}

/// With no address, the first mailbox that has a program is meant.
pub(crate) fn open_qmail(env: &Environment, address: Option<Address>) -> Result<Opened> {
    let home = &env.home;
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
        return Ok(Opened { words: text!("qmail-already-open"), window: running.window });
    }
    // Only on Windows does QMail end such a daemon when it starts.
    if let Some(daemon) = running.daemon.filter(|_| !cfg!(windows)) {
        return Err(error!("error-qmail-without-window", id = daemon.pid.to_string()));
    }
    let no_program = if env.known.is_some() { "error-no-qmail-program" } else { "error-no-qmail-program.terminal" };
    let program = program.ok_or_else(|| error!(no_program, mailbox = mailbox.address().to_string()))?;
    match program::start(&program) {
        Ok(None) => Ok(Opened { words: text!("qmail-started"), window: Vec::new() }),
        Ok(Some(status)) => Err(error!("error-qmail-exited", program = shown(&program), status = status.to_string())),
        Err(cause) => Err(error!("error-qmail-not-started", program = shown(&program), cause = in_plain_words(&cause))),
    }
}
