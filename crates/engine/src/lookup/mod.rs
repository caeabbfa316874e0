//! Questions that are answered from the files and the network, whether or not a watcher runs. They block, and
//! none of them fetches mail.

pub(crate) mod check;
pub(crate) mod elsewhere;
mod mail;
mod missing;
mod network;
mod open;
pub(crate) mod push;
pub(crate) mod report;
mod search;

use std::time::Duration;

use jiff::Timestamp;
use tokio::task::LocalSet;

pub use self::check::check;
pub(crate) use self::{
    mail::{mail, rows, trace, unseen_ids},
    missing::missing,
    network::network,
    open::open_qmail,
};
use crate::{
    error::Result,
    home::Home,
    model::{AppState, BeaconId, Endpoint, Mailbox, MailboxState, Now},
    net::{RealWorld, World},
    platform, qmail, settings,
    store::{StateKey, Store},
};

/// For an answer that can do without the folder, and must not wait for a drive that is waking up.
const FOLDER_TIMEOUT: Duration = Duration::from_millis(900);

/// Where a request is carried out: in the running watcher, or in a command.
pub(crate) struct Environment {
    pub(crate) home: Home,
    pub(crate) is_demo: bool,
    /// What the watcher knows. `None` in a command.
    pub(crate) known: Option<AppState>,
    pub(crate) now: Timestamp,
}

impl Environment {
    pub(crate) fn of_command(home: &Home) -> Self {
        Self { home: home.clone(), is_demo: false, known: None, now: Timestamp::now() }
    }

    /// Each mailbox with its folder and its contacts. Only those that the watcher does not follow are read here.
    pub(crate) fn state(&self) -> Result<AppState> {
        let mut state = match &self.known {
            Some(known) => known.clone(),
            None => {
                let settings = settings::load(&self.home)?;
                let mailboxes = settings.mailboxes.iter().cloned().map(MailboxState::new).collect();
                AppState { settings, mailboxes, ..AppState::default() }
            }
        };
        let unread = Vec::from_iter(state.mailboxes.iter_mut().filter(|one| !one.has_been_read || one.settings.paused));
        let located =
            locate_within(FOLDER_TIMEOUT, &self.home, unread.iter().map(|one| one.settings.clone()).collect());
        let databases = located.iter().map(|mailbox| mailbox.folder.database.clone());
        let contacts = qmail::in_time(databases, FOLDER_TIMEOUT, |path| qmail::database::contacts(&path?));
        for ((mailbox, located), contacts) in unread.into_iter().zip(located).zip(contacts) {
            *mailbox = MailboxState { contacts: contacts.flatten(), ..located };
        }
        Ok(state)
    }
}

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
            db.get::<Option<(Endpoint, Endpoint)>>(&StateKey::Moved(BeaconId { mailbox: address, raida }))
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
