//! What QMail's database and its processes show.

use std::collections::HashMap;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use tellwatch_wire::{Address, Guid, Manifest, SenderTime, StorageServers};

use super::Endpoint;
use crate::view::{MailProgress, Removal};

pub(crate) type Contacts = HashMap<Address, Contact>;

/// The process of QMail's that collects the mail.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Daemon {
    pub(crate) pid: u32,
    /// Unix seconds. It tells two processes with the same id apart.
    pub(crate) started: u64,
}

/// This changes with each start of QMail, and with each mail that it collects.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct QmailSession {
    pub(crate) daemon: Daemon,
    pub(crate) newest_tell: Option<Guid>,
}

/// An established TCP connection.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Connection {
    pub(crate) local_port: u16,
    pub(crate) remote: Endpoint,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Contact {
    pub(crate) name: Option<String>,
    pub(crate) blocked: bool,
}

/// A mail that QMail has received.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct QmailMail {
    pub(crate) guid: Guid,
    pub(crate) tell: Option<QmailTell>,
    pub(crate) subject: Option<String>,
    pub(crate) state: InQmail,
}

/// A Tell that QMail has collected. It names no mailbox and no beacon.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct QmailTell {
    pub(crate) row: i64,
    pub(crate) guid: Guid,
    pub(crate) sender: Option<Address>,
    pub(crate) tell_type: u8,
    pub(crate) size: Option<u32>,
    pub(crate) sent: Option<SenderTime>,
    pub(crate) manifest: Manifest,
    pub(crate) servers: Option<StorageServers>,
    pub(crate) is_downloaded: bool,
    pub(crate) is_binned: bool,
    pub(crate) download_failed: bool,
}

/// What has become of a mail in QMail.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct InQmail {
    pub(crate) progress: MailProgress,
    pub(crate) removed: Option<Removal>,
    /// QMail has given up downloading it, and the user has not binned it.
    pub(crate) download_failed: bool,
}

impl InQmail {
    pub(crate) fn is_dealt_with(self) -> bool {
        self.progress == MailProgress::Read || self.removed.is_some()
    }
}

/// The user's own mail.
#[derive(Default)]
pub(crate) struct Outbox {
    pub(crate) unsent: Vec<Unsent>,
    /// The mails whose Tell a beacon has taken on a later try.
    pub(crate) delivered: Vec<Guid>,
    /// The latest mails that QMail shows as sent, oldest first. The unsent ones are among them.
    pub(crate) latest: Vec<SentMail>,
}

pub(crate) struct SentMail {
    pub(crate) guid: Guid,
    pub(crate) subject: Option<String>,
    /// As QMail wrote them down.
    pub(crate) recipients: Option<String>,
}

impl SentMail {
    /// Whether it has the earlier mail's subject, and goes to each of its recipients.
    pub(crate) fn repeats(&self, earlier: &Self) -> bool {
        let (Some(ours), Some(theirs)) = (&self.recipients, &earlier.recipients) else { return false };
        let is_among_ours = |one: &str| ours.split([',', ';']).any(|our| our.trim().eq_ignore_ascii_case(one.trim()));
        self.subject.is_some() && self.subject == earlier.subject && theirs.split([',', ';']).all(is_among_ours)
    }
}

/// A mail of the user's own, whose Tell no beacon has taken.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Unsent {
    pub(crate) guid: Guid,
    /// `None` where there are several.
    pub(crate) recipient: Option<Address>,
    /// All of them, as QMail wrote them down.
    pub(crate) recipients: Option<String>,
    pub(crate) subject: Option<String>,
    pub(crate) since: Timestamp,
    /// `None` while QMail is still trying.
    pub(crate) failed_at: Option<Timestamp>,
}
