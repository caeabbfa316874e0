//! What is under way, and what is due next.

use std::time::Duration;

use tellwatch_wire::Command;
use tokio::time::Instant;

use super::{Action, Poll, context::Context, lists::Look};
use crate::{
    model::{Access, KeyState},
    net::{Answer, Phase, Question, Target},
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
    /// Read the memory, or commit what could not be committed.
    Store,
    /// Take a poll that is still held as accepted.
    Settle,
    Status,
    EmptyPeek,
    Look(Look),
    Poll(Command, Duration),
}

/// An exchange that is running.
pub(super) struct Flight {
    pub(super) job: Job,
    pub(super) started: Instant,
    pub(super) phase: Phase,
}

/// How far the health check has got since the connection was last in doubt.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Verified {
    No,
    /// Status was not served, and the empty Peek is next.
    NoStatus,
    Yes,
}

pub(super) struct Agenda {
    pub(super) check: Option<Flight>,
    pub(super) poll: Option<Flight>,
    pub(super) verified: Verified,
    pub(super) check_due: Instant,
    pub(super) look_due: Option<(Instant, Look)>,
    status_gate: Instant,
    poll_gate: Instant,
}

impl Job {
    fn command(self) -> Option<Command> {
        match self {
            Self::Store | Self::Settle => None,
            Self::Status => Some(Command::Status),
            Self::EmptyPeek => Some(Command::EMPTY_PEEK),
            Self::Look(look) => Some(Command::Peek { since: look.since() }),
            Self::Poll(command, _) => Some(command),
        }
    }
}

impl Agenda {
    pub(super) fn new(now: Instant) -> Self {
        Self {
            check: None,
            poll: None,
            verified: Verified::No,
            check_due: now,
            look_due: None,
            status_gate: now,
            poll_gate: now,
        }
    }

    fn lane(&mut self, lane: Lane) -> &mut Option<Flight> {
        match lane {
            Lane::Check => &mut self.check,
            Lane::Poll => &mut self.poll,
        }
    }
}

impl Context {
    pub(super) fn next_job(&self, poll: Option<Poll>) -> Option<(Instant, Job)> {
        let agenda = &self.agenda;
        if self.journal.is_blocked() {
            return Some((agenda.check_due, Job::Store));
        }
        let is_verified = agenda.verified == Verified::Yes;
        let may_check = agenda.check.is_none() && self.plan.key != KeyState::Missing;
        let check = match agenda.verified {
            Verified::NoStatus => (agenda.poll_gate, Job::EmptyPeek),
            Verified::No | Verified::Yes => (agenda.check_due.max(agenda.status_gate), Job::Status),
        };
        let look =
            agenda.look_due.filter(|_| is_verified).map(|(due, look)| (due.max(agenda.poll_gate), Job::Look(look)));
        let poll = match &agenda.poll {
            Some(flight) => self.failures.awaits_settling().then_some((flight.started + SETTLE, Job::Settle)),
            None => poll.filter(|_| is_verified).map(|(command, hold)| (agenda.poll_gate, Job::Poll(command, hold))),
        };
        // Of those that are due together the first wins, so a flood of mail for the poll cannot starve a look.
        let checks = [look, Some(check)].into_iter().flatten().filter(|_| may_check);
        checks.chain(poll).min_by_key(|&(due, _)| due)
    }

    pub(super) fn start(&mut self, job: Job, access: Access) {
        match (job, job.command()) {
            (_, Some(command)) => self.ask(job, command, access),
            (Job::Store, None) => self.retry_store(),
            (_, None) => self.failures.poll_worked(),
        }
    }

    fn ask(&mut self, job: Job, command: Command, access: Access) {
        let (plan, now) = (&self.plan, self.now.instant);
        let target = Target::new(plan.station, &plan.endpoint, plan.device_id, &plan.key);
        let Some(mut question) = Question::new(target, command, access, self.status()) else {
            // The rule has changed since this was planned, and the health check will choose the mode again.
            self.agenda.look_due = None;
            return self.reconnect();
        };
        question.counter = self.beacon.counter;
        let mut lane = Lane::Check;
        match job {
            Job::Poll(_, hold) => (lane, question.hold) = (Lane::Poll, hold),
            _ => self.evidence.doubt(now),
        }
        match job {
            Job::Status => self.agenda.status_gate = now + PACE,
            _ => self.agenda.poll_gate = now + PACE,
        }
        if matches!(job, Job::Look(_)) {
            self.agenda.look_due = None;
        }
        *self.agenda.lane(lane) = Some(Flight { job, started: now, phase: Phase::Connecting });
        self.actions.push(Action::Ask(lane, question));
    }

    pub(super) fn on_progress(&mut self, lane: Lane, phase: Phase) {
        let Some(flight) = self.agenda.lane(lane) else { return };
        flight.phase = phase;
        if phase == Phase::Answering {
            self.evidence.prolong(self.now.instant);
        }
    }

    /// Takes the flight that has been answered off its lane.
    pub(super) fn land(&mut self, lane: Lane, answer: &Answer) -> Option<Flight> {
        let flight = self.agenda.lane(lane).take()?;
        if let Ok((_, timing)) = answer {
            self.beacon.last_contact = Some(self.now.wall);
            if lane == Lane::Check {
                self.beacon.timing = Some(*timing);
            }
        }
        Some(flight)
    }

    pub(super) fn cancel(&mut self, lane: Lane) {
        if let Some(flight) = self.agenda.lane(lane).take() {
            if matches!(flight.job, Job::Look(_)) {
                self.note_lost_reply(flight.phase);
            }
            self.actions.push(Action::Cancel(lane));
        }
    }

    /// Drops the connections, and checks before anything else. A Peek that has been sent is left to finish, since
    /// the beacon may have deleted what it is sending.
    pub(super) fn reconnect(&mut self) {
        let is_fetching = |flight: &Flight| matches!(flight.job, Job::Look(_)) && flight.phase != Phase::Connecting;
        if !self.agenda.check.as_ref().is_some_and(is_fetching) {
            self.cancel(Lane::Check);
        }
        self.cancel(Lane::Poll);
        (self.agenda.verified, self.agenda.check_due) = (Verified::No, self.now.instant);
        self.evidence.doubt(self.now.instant);
    }

    pub(super) fn look_in(&mut self, delay: Duration, look: Look) {
        self.agenda.look_due = Some((self.now.instant + delay, look));
    }

    pub(super) fn check_within(&mut self, delay: Duration) {
        self.agenda.check_due = self.agenda.check_due.min(self.now.instant + delay);
    }

    /// A reply that brought something new earns the next request at once.
    pub(super) fn skip_pace(&mut self) {
        self.agenda.poll_gate = self.now.instant;
    }
}
