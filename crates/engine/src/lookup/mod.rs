//! Questions that are answered from the files and the network, whether or not a watcher runs. They block, and
//! none of them fetches mail.

pub(crate) mod check;
pub(crate) mod elsewhere;
mod mail;
mod network;
mod open;
pub(crate) mod push;
pub(crate) mod report;
mod search;

use std::time::Duration;

use tokio::task::LocalSet;

pub use self::check::check;
pub(crate) use self::{
    mail::{mail, rows, trace_guid, trace_id, unseen_ids},
    network::network,
    open::{Opened, open_qmail},
};
use crate::{
    error::Result,
    home::Home,
    model::{Endpoint, Mailbox, MailboxState, Now, Station},
    net::{RealWorld, World},
    platform, qmail,
    store::{Fact, Store},
};

/// For an answer that can do without the folder, and must not wait for a drive that is waking up.
const FOLDER_TIMEOUT: Duration = Duration::from_millis(900);

/// Each mailbox with its folder and its beacons' present addresses. A folder that hangs counts as empty.
pub(crate) fn locate(home: &Home, mailboxes: Vec<Mailbox>) -> Vec<MailboxState> {
    locate_within(qmail::READ_TIMEOUT, home, mailboxes)
}

fn locate_within(patience: Duration, home: &Home, mailboxes: Vec<Mailbox>) -> Vec<MailboxState> {
    let folders = qmail::in_time(mailboxes.clone(), patience, |mailbox| qmail::folder_of(&mailbox));
    let located = mailboxes.into_iter().zip(folders).map(|(settings, folder)| {
        let mut mailbox = MailboxState {
            folder_hangs: folder.is_none(),
            folder: folder.unwrap_or_default(),
            ..MailboxState::new(settings)
        };
        arrange(home, &mut mailbox, RealWorld::new(false).now());
        mailbox
    });
    located.collect()
}

fn arrange(home: &Home, mailbox: &mut MailboxState, now: Now) {
    let address = mailbox.address();
    let moved = |raida| {
        Store::peek(home, |db| {
            db.fact::<Option<(Endpoint, Endpoint)>>(&Fact::Moved(Station { mailbox: address, raida }))
        })
    };
    mailbox.arrange_beacons(now, |raida| moved(raida).ok().flatten().flatten());
}

fn block_on<T>(work: impl Future<Output = T>) -> Result<T> {
    let runtime = platform::runtime()?;
    let outcome = LocalSet::new().block_on(&runtime, work);
    // A name look-up that hangs must not hold up the answer.
    runtime.shutdown_background();
    Ok(outcome)
}
