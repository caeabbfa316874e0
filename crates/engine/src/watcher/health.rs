use jiff::Timestamp;
use tellwatch_wire::Status;

use crate::{
    ask::Timing,
    trouble::Trouble,
    view::{Cause, Mode, Progress, State},
};

/// What one watcher knows of its beacon.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Health {
    pub(crate) trouble: Option<Trouble>,
    /// It answered, accepted the key, and has been looked at for mail as far as the mode allows.
    pub(crate) confirmed: bool,
    pub(crate) mode: Option<Mode>,
    pub(crate) status: Option<(Status, Timing)>,
    /// Of the last exchange that the server did not hold.
    pub(crate) timing: Option<Timing>,
    pub(crate) last_contact: Option<Timestamp>,
    pub(crate) last_look: Option<Timestamp>,
    pub(crate) seen_here: u32,
    pub(crate) deletes: bool,
    pub(crate) catching_up: Option<Progress>,
    /// What was there before the mailbox was added is still being listed.
    pub(crate) listing_backlog: bool,
    pub(crate) caveats: Vec<Caveat>,
    pub(crate) gone_through_id: u32,
}

/// A limit on what the mode can promise at present.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Caveat {
    WaitUnusable,
    ListCut,
    OddRecord,
    FutureTell,
    PingsEndEarly,
    ReplyLost,
}

impl Health {
    pub(crate) fn cause(&self) -> Option<Cause> {
        self.trouble.as_ref().map(|trouble| trouble.cause)
    }

    pub(crate) fn state(&self) -> State {
        self.cause().map_or(if self.confirmed { State::Reachable } else { State::Connecting }, Cause::state)
    }

    pub(crate) fn is_watching(&self) -> bool {
        self.state() == State::Reachable && self.mode != Some(Mode::Health)
    }

    /// Mail is looked for at intervals, so all that is known is that there was none at the last look.
    pub(crate) fn is_polled(&self) -> bool {
        matches!(self.mode, Some(Mode::Peek | Mode::Count))
    }

    pub(crate) fn skew_seconds(&self) -> Option<i64> {
        self.status.map(|(status, timing)| timing.skew_seconds(&status))
    }
}
