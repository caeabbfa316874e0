use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use tellwatch_wire::{BeaconTime, Cursor, Guid, SenderTime, Status};

/// What a watcher keeps across restarts. It is committed together with the Tells that it accounts for.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Memory {
    /// The host that issued the cursor.
    pub(crate) endpoint: String,
    pub(crate) cursor: Cursor,
    /// The Tell at the cursor, and when Wait brought it as the newest.
    pub(crate) cursor_tell: Option<(Guid, BeaconTime)>,
    /// The beacon has been read to its end once, so whatever it shows from now on is new.
    pub(crate) caught_up: bool,
    /// Status showed that everything up to here was published before the mailbox was added.
    pub(crate) backlog_through: Option<Cursor>,
    /// The beacon's counts when the user had last been told of everything on it.
    pub(crate) accounted_for: Option<Counts>,
    /// Mail was announced by count alone, and has not been fetched since.
    pub(crate) has_counted_mail: bool,
    /// The latest date, not in the future, that a list has shown.
    pub(crate) newest_sent: Option<SenderTime>,
    /// Fetched from a beacon that may delete them, and still to be found there again.
    pub(crate) witnesses: Vec<Witness>,
    /// A Peek's reply was lost before the beacon was known to keep mail.
    pub(crate) lost_a_reply: bool,
    pub(crate) reply_lost_at: Option<Timestamp>,
    /// To within an hour, which keeps idle writes rare.
    #[serde(rename = "last_contact")]
    pub(crate) last_watched: Option<LastWatched>,
    /// Likewise. A Tell that a sweep finds for the first time was published after this.
    pub(crate) last_sweep: Option<Timestamp>,
    pub(crate) seen_here: u32,
    /// The newest row id at a time by the beacon's clock. Once it holds nothing that old, those rows are gone.
    pub(crate) checkpoint: Option<(BeaconTime, u32)>,
    /// The beacon can replay no row up to this id.
    pub(crate) gone_through_id: u32,
    /// The first row that the beacon was last seen to hold. Unlike a time of arrival, it outlasts a change of the clock.
    pub(crate) held_from_id: Option<u32>,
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Witness {
    pub(crate) guid: Guid,
    pub(crate) sent: SenderTime,
    /// Its 30 days on the beacon began after this.
    pub(crate) published_after: Timestamp,
    /// Those of one reply share this, and are judged together.
    pub(crate) fetched: Timestamp,
    /// The `since` of the request that brought it.
    #[serde(default)]
    pub(crate) asked_since: SenderTime,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct LastWatched {
    pub(crate) ours: Timestamp,
    pub(crate) theirs: Option<BeaconTime>,
}
