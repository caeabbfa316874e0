//! What is under way, and what is due next.

use std::time::Duration;

use tellwatch_wire::{Command, Counter, Encryption};
use tokio::time::Instant;

use super::{Action, Poll, context::Context, lists::Look};
use crate::{
    model::KeyState,
    net::{BeaconRequest, Phase},
};

/// The least time between two polls or Peeks, and between two Statuses.
const PACE: Duration = Duration::from_secs(1);
/// A poll that has been held this long was accepted.
pub(super) const SETTLE: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lane {
    Check,
    Poll,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Job {
    /// Load the saved state, or repeat a commit that failed.
    Store,
    /// The poll has been held for long enough to count as accepted.
    Settle,
    /// Look at the connections of QMail's daemon.
    FindQmail,
    Status,
    Echo,
    Look(Look),
    Poll(Command, Duration),
}

/// An exchange that is running.
pub(super) struct InFlight {
    pub(super) job: Job,
    pub(super) started: Instant,
    pub(super) phase: Phase,
    pub(super) encryption: Encryption,
    /// It asks for mail, from a beacon that may delete what it sends.
    may_delete: bool,
}

/// How far the health check has got since the connection was last in doubt.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Verified {
    No,
    /// Status was not served, and a keyed Echo is next.
    NoStatus,
    Yes,
}

pub(super) struct Scheduler {
    pub(super) check: Option<InFlight>,
    pub(super) poll: Option<InFlight>,
    pub(super) verified: Verified,
    pub(super) check_due: Instant,
    pub(super) look_due: Option<(Instant, Look)>,
    /// The earliest time for the next Status.
    status_gate: Instant,
    /// The earliest time for the next poll or Peek.
    poll_gate: Instant,
    /// The last request for mail was a Peek rather than a poll.
    is_polls_turn: bool,
    /// The form of request that the beacon last accepted.
    pub(super) counter: Counter,
    /// The encryption of a Peek that may have deleted mail, and that got no reply. A failed health check clears it,
    /// because the beacon was then simply down.
    pub(super) unanswered: Option<Encryption>,
    pub(super) actions: Vec<Action>,
}

impl Job {
    pub(super) fn command(self) -> Option<Command> {
        match self {
            Self::Store | Self::Settle | Self::FindQmail => None,
            Self::Status => Some(Command::Status),
            Self::Echo => Some(Command::Echo),
            Self::Look(look) => Some(Command::Peek { since: look.since() }),
            Self::Poll(command, _) => Some(command),
        }
    }
}

impl Scheduler {
    pub(super) fn new(now: Instant) -> Self {
        Self {
            check: None,
            poll: None,
            verified: Verified::No,
            check_due: now,
            look_due: None,
            status_gate: now,
            poll_gate: now,
            is_polls_turn: false,
            counter: Counter::default(),
            unanswered: None,
            actions: Vec::new(),
        }
    }

    pub(super) fn lane(&mut self, lane: Lane) -> &mut Option<InFlight> {
        match lane {
            Lane::Check => &mut self.check,
            Lane::Poll => &mut self.poll,
        }
    }

    pub(super) fn next_job(&self, cx: &Context, poll: Option<Poll>, awaits_settling: bool) -> Option<(Instant, Job)> {
        let is_verified = self.verified == Verified::Yes;
        let may_check = self.check.is_none() && cx.config.key != KeyState::Missing;
        let check = match self.verified {
            Verified::NoStatus => (cx.now.instant, Job::Echo),
            Verified::No | Verified::Yes => (self.check_due.max(self.status_gate), Job::Status),
        };
        let look = self.look_due.filter(|_| is_verified).map(|(due, look)| (due.max(self.poll_gate), Job::Look(look)));
        let poll = match &self.poll {
            Some(flight) => awaits_settling.then_some((flight.started + SETTLE, Job::Settle)),
            None => poll.filter(|_| is_verified).map(|(command, hold)| (self.poll_gate, Job::Poll(command, hold))),
        };
        // Of those that are due together the first wins. Looks and polls take turns, so that neither starves the other.
        let (early_poll, poll) = if self.is_polls_turn { (poll, None) } else { (None, poll) };
        let checks = [look, Some(check)].into_iter().flatten().filter(|_| may_check);
        early_poll.into_iter().chain(checks).chain(poll).min_by_key(|&(due, _)| due)
    }

    /// Returns the lane that the request runs on.
    pub(super) fn ask(&mut self, cx: &Context, job: Job, mut beacon_request: BeaconRequest) -> Lane {
        let (now, mut lane) = (cx.now.instant, Lane::Check);
        beacon_request.counter = self.counter;
        match job {
            Job::Poll(_, hold) => (lane, beacon_request.hold) = (Lane::Poll, hold),
            Job::Look(look) if look != Look::Test => self.look_due = None,
            _ => {}
        }
        match job {
            Job::Status => self.status_gate = now + PACE,
            Job::Echo => {}
            _ => (self.poll_gate, self.is_polls_turn) = (now + PACE, lane == Lane::Check),
        }
        let may_delete = matches!(job, Job::Look(look) if look != Look::Test) && cx.may_delete();
        let encryption = beacon_request.encryption;
        *self.lane(lane) = Some(InFlight { job, started: now, phase: Phase::Connecting, encryption, may_delete });
        self.actions.push(Action::Ask(lane, beacon_request));
        lane
    }

    /// A request that reached the beacon, and whose reply will never be read, may have taken mail with it.
    pub(super) fn note_unanswered(&mut self, flight: &InFlight) {
        if flight.may_delete && flight.phase != Phase::Connecting {
            self.unanswered = Some(flight.encryption);
        }
    }

    /// Closes the connection. The beacon sees a parked poll close, and sends nothing more into it.
    pub(super) fn cancel(&mut self, lane: Lane) {
        if let Some(flight) = self.lane(lane).take() {
            self.note_unanswered(&flight);
            self.actions.push(Action::Cancel(lane));
        }
    }

    /// Nothing else is asked until a health check, at `due`, has succeeded.
    pub(super) fn verify_at(&mut self, due: Instant) {
        self.verified = Verified::No;
        self.check_due = due;
    }

    pub(super) fn look_in(&mut self, cx: &Context, delay: Duration, look: Look) {
        self.look_due = Some((cx.now.instant + delay, look));
    }

    pub(super) fn check_within(&mut self, cx: &Context, delay: Duration) {
        self.check_due = self.check_due.min(cx.now.instant + delay);
    }

    /// After a reply that brought something new, the next request may go at once.
    pub(super) fn skip_pace(&mut self, cx: &Context) {
        self.poll_gate = cx.now.instant;
    }
}
