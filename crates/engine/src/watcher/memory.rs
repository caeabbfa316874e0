use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use tellwatch_wire::{BeaconTime, Cursor, Guid, SenderTime, Status};

/// What a watcher keeps across restarts. It is committed together with the Tells that it accounts for.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Memory {
    /// The host that issued the cursor.
    pub(super) endpoint: String,
    pub(super) cursor: Cursor,
    /// The beacon has been read to its end once, so whatever it shows from now on is new.
    pub(super) caught_up: bool,
    /// Status showed that everything up to here was published before the mailbox was added.
    pub(super) backlog_through: Option<Cursor>,
    /// The beacon's counts when the user had last been told of everything on it.
    pub(super) accounted_for: Option<Counts>,
    /// Mail was announced by count alone, and has not been fetched since.
    pub(super) has_counted_mail: bool,
    /// Fetched from a beacon that may delete them, and still to be found there again.
    pub(super) witnesses: Vec<Witness>,
    /// Stands in for the time when the mailbox was added, if the clock has since been set back past that.
    pub(super) probe_from: Option<Timestamp>,
    /// A beacon that deletes is not tried again at another address.
    pub(crate) deletes: bool,
    /// A Peek's reply was lost before the beacon was known to keep mail.
    pub(super) lost_a_reply: bool,
    /// To within an hour, which keeps idle writes rare.
    pub(super) last_contact: Option<Contact>,
    /// Likewise. A Tell that a sweep finds for the first time was published after this.
    pub(super) last_sweep: Option<Timestamp>,
    pub(super) seen_here: u32,
    /// The newest row id at a time by the beacon's clock. Once it holds nothing that old, those rows are gone.
    pub(super) checkpoint: Option<(BeaconTime, u32)>,
    /// The beacon can replay no row up to this id.
    pub(super) gone_through_id: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Counts {
    pub(super) newest_publish: BeaconTime,
    pub(super) retained: u32,
}

impl From<&Status> for Counts {
    fn from(status: &Status) -> Self {
        Self { newest_publish: status.newest_publish, retained: status.retained_count }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Witness {
    pub(super) guid: Guid,
    /// Denomination and serial. With `sent`, they tell the user which mail was taken.
    pub(super) sender: (i8, u32),
    pub(super) sent: SenderTime,
    pub(super) published_after: Timestamp,
    pub(super) fetched: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Contact {
    pub(super) ours: Timestamp,
    pub(super) theirs: Option<BeaconTime>,
}
