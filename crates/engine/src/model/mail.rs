//! Mail on its way from a beacon, or from QMail's database, into ours.

use jiff::Timestamp;
use tellwatch_wire::{Address, BeaconTime, Guid, Manifest, Records, SenderTime, StorageServers};

use super::{Diagnostic, Fetched, QmailTell};

/// How far a sender's clock is taken to be off.
const SENDER_SLACK_SECONDS: u32 = 3600;

#[derive(Clone, Debug)]
pub(crate) struct Arrival {
    pub(crate) guid: Guid,
    pub(crate) tell_type: u8,
    pub(crate) sender: Option<Address>,
    pub(crate) sent: Option<SenderTime>,
    pub(crate) size: Option<u32>,
    /// With `size`, it tells one edit from another. Only a beacon gives it.
    pub(crate) manifest_crc: Option<u32>,
    pub(crate) manifest: Manifest,
    pub(crate) servers: Option<StorageServers>,
    pub(crate) is_earlier: bool,
    /// It may be one of the mails that were announced by count alone.
    pub(crate) maybe_counted: bool,
    /// It was waiting when watching began here, so the user may have been told of it before. It runs no command.
    pub(crate) maybe_notified: bool,
}

impl Arrival {
    pub(crate) fn from_beacon(records: &Records) -> Vec<Self> {
        let arrivals = records.tells.iter().map(|tell| Self {
            guid: tell.guid,
            tell_type: tell.tell_type,
            sender: Some(tell.sender),
            sent: Some(tell.sent),
            size: Some(tell.size),
            manifest_crc: Some(tell.manifest_crc),
            manifest: tell.manifest,
            servers: Some(tell.servers),
            is_earlier: false,
            maybe_counted: false,
            maybe_notified: false,
        });
        arrivals.collect()
    }

    pub(crate) fn from_qmail(tell: &QmailTell, is_earlier: bool) -> Self {
        let &QmailTell { guid, sender, tell_type, size, sent, manifest, servers, .. } = tell;
        Self {
            guid,
            tell_type,
            sender,
            sent,
            size,
            manifest_crc: None,
            manifest,
            servers,
            is_earlier,
            maybe_counted: true,
            maybe_notified: false,
        }
    }

    pub(crate) fn is_dated_before(&self, moment: Timestamp) -> bool {
        self.sent.is_some_and(|sent| i64::from(sent.0) < moment.as_second())
    }

    /// Unix seconds, allowing for a sender's clock that is somewhat ahead.
    pub(crate) fn earliest_sending(&self) -> u32 {
        self.sent.map_or(0, |sent| sent.0.saturating_sub(SENDER_SLACK_SECONDS))
    }
}

/// All that one commit of a poller adds to the database.
#[derive(Clone, Debug, Default)]
pub(crate) struct PendingBatch {
    pub(crate) tells: Vec<Arrival>,
    /// `tells` is all that the beacon holds.
    pub(crate) is_whole_list: bool,
    /// How many mails Status showed in `count` mode, and how many it holds.
    pub(crate) counted: Option<(u32, u32)>,
    pub(crate) warnings: Vec<Diagnostic>,
    pub(crate) losses: Vec<Loss>,
    /// Changes to the list of fetched Tells. `None` takes one off it.
    pub(crate) fetched: Vec<(Guid, Option<Fetched>)>,
    /// The beacon holds nothing from before the last checkpoint, and this is the time of the next.
    pub(crate) checkpoint: Option<BeaconTime>,
}

/// Tells that a beacon no longer has. The user must learn which of them QMail lacks.
#[derive(Clone, Debug)]
pub(crate) struct Loss {
    pub(crate) guids: Vec<Guid>,
    pub(crate) is_banned: bool,
    /// It is worth a warning even if QMail has all of them.
    pub(crate) is_news: bool,
}

impl PendingBatch {
    pub(crate) fn has_news(&self) -> bool {
        !self.tells.is_empty() || self.counted.is_some() || !self.warnings.is_empty() || !self.losses.is_empty()
    }
}

/// Mail from before this is earlier mail: it is listed, and not counted as new.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum EarlierMailCutoff {
    /// The mailbox was added then. Senders' clocks are often a little off, and in doubt mail is new.
    Added(Timestamp),
    /// The user had been told of all mail until then, by a database that has been lost.
    Notified(Timestamp),
}

impl EarlierMailCutoff {
    pub(crate) fn moment(self) -> Timestamp {
        let (Self::Added(moment) | Self::Notified(moment)) = self;
        moment
    }

    /// `skew_seconds` is how far our clock is known to be ahead.
    pub(crate) fn is_after(self, sent: Option<SenderTime>, now: Timestamp, skew_seconds: i64) -> bool {
        let cutoff = self.moment().min(now).as_second() - skew_seconds.max(0);
        sent.is_some_and(|sent| match self {
            Self::Added(_) => i64::from(sent.0) + i64::from(SENDER_SLACK_SECONDS) < cutoff,
            Self::Notified(_) => i64::from(sent.0) <= cutoff,
        })
    }
}
