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

    /// Each mailbox with its folder, its contacts and its beacons.
    pub(crate) fn state(&self) -> Result<AppState> {
        let mut state = self.state_without_beacons()?;
        unfollowed(&mut state).for_each(|mailbox| arrange(&self.home, mailbox, RealWorld::new(false).now()));
        Ok(state)
    }

    /// Enough for listing mail. Only the mailboxes that the watcher does not follow are read here.
    fn state_without_beacons(&self) -> Result<AppState> {
        let mut state = match &self.known {
            Some(known) => known.clone(),
            None => {
                let settings = settings::load(&self.home)?;
                let mailboxes = settings.mailboxes.iter().cloned().map(MailboxState::new).collect();
                AppState { settings, mailboxes, ..AppState::default() }
            }
        };
        let unread = Vec::from_iter(unfollowed(&mut state));
        let located = with_folders(FOLDER_TIMEOUT, unread.iter().map(|one| one.settings.clone()).collect());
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
    let mut located = with_folders(qmail::READ_TIMEOUT, mailboxes);
    located.iter_mut().for_each(|mailbox| arrange(home, mailbox, RealWorld::new(false).now()));
    located
}

fn unfollowed(state: &mut AppState) -> impl Iterator<Item = &mut MailboxState> {
    state.mailboxes.iter_mut().filter(|one| !one.has_been_read || one.settings.paused)
}

fn with_folders(patience: Duration, mailboxes: Vec<Mailbox>) -> Vec<MailboxState> {
    let folders = qmail::in_time(mailboxes.clone(), patience, |mailbox| qmail::folder_of(&mailbox));
    let located = mailboxes.into_iter().zip(folders).map(|(settings, folder)| MailboxState {
        folder_hangs: folder.is_none(),
        folder: folder.unwrap_or_default(),
        ..MailboxState::new(settings)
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
