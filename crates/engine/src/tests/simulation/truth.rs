//! What really happened, by the right time. None of it is learned from the engine.

use std::collections::{HashMap, HashSet};

use jiff::Timestamp;
use tellwatch_sim::{Kind, Mail};

/// A mail's number, and its size, which each edit changes.
pub(super) type Version = (u32, u32);

#[derive(Default)]
pub(super) struct Truth {
    pub(super) agreed: bool,
    pub(super) added: Timestamp,
    pub(super) watched_millis: u64,
    /// The last start, or the end of the last sleep.
    pub(super) awake_since: Timestamp,
    pub(super) disk_full_until: Option<Timestamp>,
    pub(super) beacons: Vec<BeaconTruth>,
    pub(super) mails: Vec<Mail>,
    pub(super) published: HashMap<Version, Published>,
    pub(super) announced: HashSet<Version>,
    pub(super) just_announced: Vec<Version>,
    /// A crash came between announcing these and marking them so.
    pub(super) may_repeat: HashSet<Version>,
    /// Mails that the user has heard of only as a count.
    pub(super) nameless: usize,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Published {
    pub(super) version: Version,
    pub(super) at: Timestamp,
    /// By the sender's clock.
    pub(super) sent: Timestamp,
    pub(super) is_edit: bool,
}

pub(super) struct BeaconTruth {
    pub(super) kind: Kind,
    pub(super) troubled_until: Option<Timestamp>,
    /// While it cannot be watched at all: when the engine must know.
    pub(super) known_blind_by: Option<Timestamp>,
    /// The last time that anything was done to it, or to the way there.
    pub(super) disturbed: Timestamp,
    /// The last time that its connections died in silence.
    pub(super) cut: Timestamp,
    /// On it, and not yet announced.
    pub(super) owed: Vec<Published>,
    pub(super) last_publish: Timestamp,
    /// How many `count` events there is mail for.
    pub(super) countable: usize,
    pub(super) has_been_deleting: bool,
    /// The user has been told that it deletes, and no Status has said otherwise since.
    pub(super) found_out: bool,
    /// When it was last judged, the engine knew of no Status there and was polling it with Peek.
    pub(super) was_probed: bool,
    /// The beacon's own counts when it was last judged.
    pub(super) deleted: u64,
    pub(super) polls: u64,
}

impl BeaconTruth {
    pub(super) fn new(kind: Kind) -> Self {
        let never = Timestamp::UNIX_EPOCH;
        Self {
            kind,
            troubled_until: None,
            known_blind_by: None,
            disturbed: never,
            cut: never,
            owed: Vec::new(),
            last_publish: never,
            countable: 0,
            has_been_deleting: deletes(kind),
            found_out: false,
            was_probed: false,
            deleted: 0,
            polls: 0,
        }
    }

    pub(super) fn has_status(&self) -> bool {
        matches!(self.kind, Kind::Group22 { .. })
    }
}

pub(super) fn deletes(kind: Kind) -> bool {
    matches!(kind, Kind::Deleting { .. } | Kind::Group22 { retains: false, .. })
}
