use std::time::Duration;

use jiff::Timestamp;
use tellwatch_wire::{Encryption, Status};

use super::{Failure, Fault, TestResult};
use crate::view::{Cause, Mode, Progress, State};

/// What one poller knows of its beacon.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Health {
    pub(crate) failure: Option<Failure>,
    /// It answered, accepted the key, and has been looked at for mail as far as the mode allows.
    pub(crate) is_confirmed: bool,
    pub(crate) mode: Option<Mode>,
    /// Mail can slip between two looks, so all that is known is that there was none at the last one.
    pub(crate) is_polled: bool,
    /// What limits the mode at present.
    pub(crate) faults: Vec<Fault>,
    pub(crate) status: Option<(Status, Timing)>,
    /// Of the last exchange that the server did not hold.
    pub(crate) timing: Option<Timing>,
    pub(crate) last_contact: Option<Timestamp>,
    pub(crate) last_look: Option<Timestamp>,
    /// The length of the last whole list.
    pub(crate) listed: Option<u32>,
    pub(crate) seen_here: u32,
    pub(crate) catching_up: Option<Progress>,
    /// What was there before the mailbox was added is still being listed.
    pub(crate) is_listing_earlier_mail: bool,
    pub(crate) gone_through_id: u32,
    /// When the last health check began, if it failed.
    pub(crate) failed_check: Option<Timestamp>,
    /// That of the last Ping or Peek that was answered.
    pub(crate) encryption: Option<Encryption>,
    /// `None` where no test is needed or allowed.
    pub(crate) test: Option<TestState>,
    /// The user has turned `legacy_fetch` on, and it is suspended.
    pub(crate) is_suspended: bool,
}

/// How far the test has got that shows whether a beacon without Status keeps mail.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TestState {
    AwaitsQmail,
    Running,
    /// QMail has been running for a while, and holds no connection to this beacon that can be trusted.
    QmailNotConnected,
    Ended(TestResult),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Timing {
    pub(crate) round_trip: Duration,
    /// Our wall clock halfway through the round trip.
    pub(crate) midpoint: Timestamp,
}

impl Health {
    /// Mail is found by looking at intervals. Unlike `is_polled`, this also holds where each look lists all of the mail.
    pub(crate) fn holds_no_request(&self) -> bool {
        matches!(self.mode, Some(Mode::Peek | Mode::Count))
    }

    pub(crate) fn failed(failure: Failure) -> Self {
        Self { failure: Some(failure), ..Self::default() }
    }

    pub(crate) fn cause(&self) -> Option<Cause> {
        self.failure.as_ref().map(Failure::cause)
    }

    pub(crate) fn state(&self) -> State {
        self.cause().map_or(if self.is_confirmed { State::Reachable } else { State::Connecting }, Cause::state)
    }

    pub(crate) fn is_watching(&self) -> bool {
        self.state() == State::Reachable && self.mode != Some(Mode::Health)
    }

    /// Known not to be watched, rather than still connecting.
    pub(crate) fn is_unwatched(&self) -> bool {
        !self.is_watching() && self.state() != State::Connecting
    }

    /// Under Wait, Status shows whether there is mail.
    pub(crate) fn has_looked_since(&self, moment: Timestamp) -> bool {
        let looked = if self.mode == Some(Mode::Wait) { self.last_contact } else { self.last_look };
        self.is_watching() && self.catching_up.is_none() && looked >= Some(moment)
    }

    /// It fails as it would at a wrong address.
    pub(crate) fn may_have_moved(&self) -> bool {
        self.failure.as_ref().is_some_and(|failure| {
            failure.is_unreachable()
                || matches!(failure.fault, Fault::WrongRaida | Fault::NoMailService | Fault::BadReply)
        })
    }

    pub(crate) fn skew_seconds(&self) -> Option<i64> {
        self.status.map(|(status, timing)| timing.skew_seconds(&status))
    }

    /// The beacon answers, and has no Status that would give its time.
    pub(crate) fn lacks_status(&self) -> bool {
        self.state() == State::Reachable && self.status.is_none()
    }

    pub(crate) fn retained(&self) -> Option<u32> {
        self.status.map(|(status, _)| status.retained_count).or(self.listed)
    }
}

impl Timing {
    pub(crate) fn milliseconds(self) -> u32 {
        self.round_trip.as_millis().try_into().unwrap_or(u32::MAX)
    }

    /// Our clock minus the beacon's, both cut to whole seconds.
    pub(crate) fn skew_seconds(self, status: &Status) -> i64 {
        self.midpoint.as_second() - i64::from(status.server_time.0)
    }
}
