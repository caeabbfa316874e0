//! Plain values and pure functions: what is known, what may be asked, and what may be claimed.

mod clock;
mod endpoint;
mod failure;
mod fault;
mod health;
mod mail;
mod policies;
mod push;
mod qmail;
mod quiet;
mod rule;
mod saved_state;
mod settings;
mod standby;
mod state;
mod verdict;

use std::pin::Pin;

use serde::{Deserialize, Serialize};
use tellwatch_wire::{Address, RaidaId};

pub use self::endpoint::BeaconChoice;
pub(crate) use self::{
    clock::{ClockJump, Now},
    endpoint::{Endpoint, HostList},
    failure::Failure,
    fault::{Diagnostic, Fault, OUTAGE_DELAY, Severity},
    health::{Health, TestState, Timing},
    mail::{Arrival, EarlierMailCutoff, Loss, PendingBatch},
    policies::{FetchPolicies, FetchPolicy, PolicyUpdate},
    push::{Channel, PushRecord, PushSettings, SHORTEST_HEARTBEAT_SECONDS, ScheduledAlarm, Secret},
    qmail::{
        Connection, Contact, Contacts, Daemon, InQmail, Outbox, QmailMail, QmailSession, QmailTell, SentMail, Unsent,
    },
    quiet::end_of_quiet_hours,
    rule::Access,
    saved_state::{Counts, Fetched, LastWatched, SavedState, TestResult},
    settings::{KeyState, Mailbox, SETTINGS_VERSION, Settings},
    state::{AppState, BeaconState, Folder, MailboxState, Outage, StoredCounts, StoredWarning},
    verdict::{Judgement, judge},
};

pub type Pending<T> = Pin<Box<dyn Future<Output = T>>>;

/// One mailbox on one beacon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct BeaconId {
    pub(crate) mailbox: Address,
    pub(crate) raida: RaidaId,
}
