use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use tellwatch_wire::{BeaconTime, Cursor, Guid, SenderTime, Status};

use super::{Daemon, QmailSession};

/// What a poller keeps across restarts. It is committed together with the Tells that it accounts for.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SavedState {
    /// The host that issued the cursor.
    pub(crate) endpoint: String,
    pub(crate) cursor: Cursor,
    /// The Tell at the cursor, and when Wait brought it as the newest.
    pub(crate) cursor_tell: Option<(Guid, BeaconTime)>,
    /// The beacon has been read to its end once, so whatever it shows from now on is new.
    pub(crate) caught_up: bool,
    /// Status showed that everything up to here was published before the mailbox was added.
    #[serde(rename = "backlog_through")]
    pub(crate) earlier_through: Option<Cursor>,
    /// The beacon's counts when the user had last been told of everything on it.
    pub(crate) accounted_for: Option<Counts>,
    /// Mail was announced by count alone, and has not been fetched since.
    pub(crate) has_counted_mail: bool,
    /// The latest date, not in the future, that a list has shown.
    pub(crate) newest_sent: Option<SenderTime>,
    /// The `since` of the last uncut sweep without Status, and its time to within an hour. A Tell that it covered and
    /// lacked was published after that.
    pub(crate) last_covered: Option<(SenderTime, Timestamp)>,
    /// The host had proved that it keeps mail.
    pub(crate) was_proven: bool,
    /// Rises before each Peek that may delete mail. Writing it shows that the reply can be stored too.
    pub(crate) peeks_begun: u32,
    /// Such a Peek is under way. If this is still set at the next start, its reply was lost.
    pub(crate) is_fetching: bool,
    pub(crate) reply_lost_at: Option<Timestamp>,
    /// The last test Peek at this address, and what QMail had done by then.
    pub(crate) last_test: Option<(QmailSession, TestResult)>,
    /// When QMail's connections may last have died unnoticed: in sleep, an outage or a change of network. With it is
    /// the daemon that was known to run, whose start may be dated by a clock that has been set since.
    pub(crate) last_break: Option<(Option<Daemon>, Timestamp)>,
    /// The main beacon has been down, and QMail has not been connected to this backup since.
    pub(crate) may_hold_diverted_mail: bool,
    /// To within an hour, which keeps idle writes rare.
    #[serde(rename = "last_contact")]
    pub(crate) last_watched: Option<LastWatched>,
    /// The last whole list, likewise.
    pub(crate) last_sweep: Option<Timestamp>,
    pub(crate) seen_here: u32,
    /// The newest row id at a time by the beacon's clock. Once it holds nothing that old, those rows are gone.
    pub(crate) checkpoint: Option<(BeaconTime, u32)>,
    /// The beacon can replay no row up to this id.
    pub(crate) gone_through_id: u32,
}

/// Why a test Peek did not prove that the beacon keeps mail.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum TestResult {
    /// QMail had no mail that is young enough to be still on a beacon.
    NoRecentMail,
    /// QMail had such mail, and the beacon listed none of it.
    NotListed,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Counts {
    pub(crate) newest_publish: BeaconTime,
    pub(crate) retained: u32,
}

impl From<&Status> for Counts {
    fn from(status: &Status) -> Self {
        Self { newest_publish: status.newest_publish, retained: status.retained_count }
    }
}

/// A Tell that was fetched from a beacon without Status, and should still be there.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Fetched {
    pub(crate) guid: Guid,
    pub(crate) sent: SenderTime,
    /// Its size and the checksum of its manifest.
    pub(crate) content: (u32, u32),
    /// Its 30 days on the beacon began after this.
    pub(crate) published_after: Timestamp,
    pub(crate) fetched: Timestamp,
    /// Rises with each reply that brings a Tell.
    pub(crate) batch: u32,
    /// The `since` of the request that brought it.
    pub(crate) asked_since: SenderTime,
    /// The fetch policy's count of losses at that time.
    pub(crate) losses: u32,
    /// A list lacked it and had an earlier one. An edit may have dated it back, so it proves nothing.
    pub(crate) is_missing: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct LastWatched {
    pub(crate) ours: Timestamp,
    pub(crate) theirs: Option<BeaconTime>,
}
