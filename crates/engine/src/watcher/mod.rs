//! One mailbox on one beacon. `Watcher` decides and does no network I/O; `driver` carries out what it decides.
//!
//! At most two exchanges run at once: a *poll* (Wait or Ping), which the server holds, and a *check* (Status, Echo
//! or Peek), which it answers at once. No mail is fetched until a check has shown what kind of beacon this is.

mod check;
mod driver;
mod failure;
mod health;
mod intake;
mod legacy;
mod memory;
mod mode;
mod retention;
mod wait;

use std::{cell::Cell, rc::Rc, time::Duration};

use jiff::Timestamp;
use tellwatch_wire::{Command, Counter, Credentials, Key, Status};
use tokio::time::Instant;

pub(crate) use self::{
    driver::drive,
    health::{Caveat, Health},
    memory::Memory,
    mode::{Keeping, choose_mode},
};
use self::{
    intake::Intake,
    legacy::{Look, Pinging},
    wait::Waiting,
};
use crate::{
    ask::{Answer, Question},
    endpoint::Endpoint,
    hub::Hub,
    link::Phase,
    store::Seat,
    trouble::Trouble,
    view::{Mode, Warning},
};

/// The least time between two polls, and between two Statuses.
const PACE: Duration = Duration::from_secs(1);
/// A poll that has been held this long was accepted.
const SETTLE: Duration = Duration::from_secs(3);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum KeyState {
    Held(Key),
    Locked,
    Missing,
}

/// What the settings and the user's files say at present.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Plan {
    pub(crate) endpoint: Endpoint,
    pub(crate) key: KeyState,
    pub(crate) device_id: u8,
    pub(crate) agreed: bool,
    pub(crate) added: Timestamp,
    pub(crate) refresh: Duration,
}

#[derive(Clone, Debug)]
pub(crate) enum Nudge {
    Replan(Plan),
    CheckNow,
    /// Open connections may be dead without our knowing.
    NetworkChanged,
    /// The computer has slept, so nothing is known any more.
    Woke,
    /// Another mailbox has learned whether this host keeps mail.
    KeepingChanged,
    StoreRebuilt,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Job {
    /// Read the memory, or commit what could not be committed.
    Store,
    Settle,
    Status,
    EmptyPeek,
    Look(Look),
    Wait,
    Ping,
}

/// An exchange that is running.
struct Flight {
    job: Job,
    started: Instant,
    phase: Rc<Cell<Phase>>,
}

struct Watcher {
    hub: Rc<Hub>,
    seat: Seat,
    plan: Plan,
    health: Health,
    memory: Memory,
    /// As last committed, and `None` until it has been read.
    stored_memory: Option<Memory>,
    stored_keeping: Keeping,
    /// What is fetched stays here until it is committed. Meanwhile nothing else is done.
    uncommitted: Option<Intake>,
    /// Committed with the next change to the memory.
    owed_warnings: Vec<Warning>,
    /// What came before this is backlog.
    new_from: Timestamp,
    /// When a check last succeeded in this process.
    uptime_at_contact: Option<Duration>,

    check: Option<Flight>,
    poll: Option<Flight>,
    /// `None` until a check has succeeded. The mode may differ from the one shown while Pings give way to Peeks.
    mode: Option<Mode>,
    counter: Counter,
    /// A check has succeeded since the connection was last in doubt.
    verified: bool,
    /// Status was not served, and the empty Peek is next.
    owes_empty_peek: bool,
    check_due: Instant,
    look_due: Option<(Instant, Look)>,
    status_gate: Instant,
    poll_gate: Instant,

    faults: failure::Faults,
    waiting: Waiting,
    pinging: Pinging,
}

impl Watcher {
    fn new(hub: Rc<Hub>, seat: Seat, plan: Plan, now: Instant) -> Self {
        Self {
            hub,
            seat,
            new_from: plan.added,
            uptime_at_contact: None,
            plan,
            health: Health::default(),
            memory: Memory::default(),
            stored_memory: None,
            stored_keeping: Keeping::Unknown,
            uncommitted: None,
            owed_warnings: Vec::new(),
            check: None,
            poll: None,
            mode: None,
            counter: Counter::default(),
            verified: false,
            owes_empty_peek: false,
            check_due: now,
            look_due: None,
            status_gate: now,
            poll_gate: now,
            faults: failure::Faults::default(),
            waiting: Waiting::default(),
            pinging: Pinging::default(),
        }
    }

    /// The next thing to do, and when. Nothing else is ever slept on.
    fn agenda(&self) -> Option<(Instant, Job)> {
        if self.stored_memory.is_none() || self.uncommitted.is_some() {
            return Some((self.check_due, Job::Store));
        }
        let may_ask = self.check.is_none() && self.plan.key != KeyState::Missing;
        let poll = match (&self.poll, self.mode) {
            (Some(poll), _) => self.faults.awaits_settling().then_some((poll.started + SETTLE, Job::Settle)),
            (None, _) if !self.verified => None,
            (None, Some(Mode::Wait)) => Some((self.poll_gate, Job::Wait)),
            (None, Some(Mode::Ping)) if self.health.confirmed && self.may_ping() => Some((self.poll_gate, Job::Ping)),
            (None, _) => None,
        };
        let look = self
            .look_due
            .filter(|_| may_ask && self.verified)
            .map(|(due, look)| (due.max(self.poll_gate), Job::Look(look)));
        let check = may_ask.then(|| match self.owes_empty_peek {
            true => (self.poll_gate, Job::EmptyPeek),
            false => (self.check_due.max(self.status_gate), Job::Status),
        });
        [poll, look, check].into_iter().flatten().min_by_key(|&(due, _)| due)
    }

    /// Returns the question to ask, if the job is one.
    fn start(&mut self, job: Job, now: Instant) -> Option<(Question, Rc<Cell<Phase>>)> {
        let (command, hold) = match job {
            Job::Store => {
                self.retry_store(now);
                return None;
            }
            Job::Settle => {
                self.faults.poll_worked();
                return None;
            }
            Job::Status => (Command::Status, Duration::ZERO),
            Job::EmptyPeek => (Command::EMPTY_PEEK, Duration::ZERO),
            Job::Look(look) => (self.peek(look), Duration::ZERO),
            Job::Wait => self.wait(),
            Job::Ping => self.ping(),
        };
        *(if job == Job::Status { &mut self.status_gate } else { &mut self.poll_gate }) = now + PACE;
        let phase = Rc::new(Cell::default());
        *self.lane(job) = Some(Flight { job, started: now, phase: phase.clone() });
        let (mailbox, device_id) = (self.seat.mailbox, self.plan.device_id);
        let credentials = self.plan.key.held().map(|key| Credentials { mailbox, device_id, key: key.clone() });
        let endpoint = self.plan.endpoint.clone();
        Some((Question { raida: self.seat.raida, endpoint, credentials, command, hold, counter: self.counter }, phase))
    }

    fn lane(&mut self, job: Job) -> &mut Option<Flight> {
        if job.is_poll() { &mut self.poll } else { &mut self.check }
    }

    fn on_answer(&mut self, job: Job, answer: Answer, now: Instant) {
        let Some(flight) = self.lane(job).take() else { return };
        if let Ok((_, timing)) = &answer {
            self.health.last_contact = Some(self.hub.now());
            if !job.is_poll() {
                self.health.timing = Some(*timing);
            }
        }
        match job {
            Job::Status => self.on_status(answer, &flight, now),
            Job::EmptyPeek => self.on_empty_peek(answer, now),
            Job::Look(look) => self.on_look(look, answer, &flight, now),
            Job::Wait => self.on_wait(answer, &flight, now),
            Job::Ping => self.on_ping(answer, &flight, now),
            Job::Store | Job::Settle => {}
        }
        self.commit(Intake::default(), now);
    }

    fn on_nudge(&mut self, nudge: Nudge, now: Instant) {
        match nudge {
            Nudge::Replan(plan) => {
                if plan.endpoint != self.plan.endpoint {
                    self.start_afresh(now);
                }
                self.plan = plan;
                self.reconnect(now);
            }
            Nudge::CheckNow => {
                self.check_due = now;
                self.waiting.give_another_try();
                self.pinging.sweep_at_next_check();
            }
            Nudge::NetworkChanged => self.reconnect(now),
            Nudge::Woke => {
                self.faults = failure::Faults::default();
                self.health.confirmed = false;
                self.reconnect(now);
            }
            Nudge::KeepingChanged if self.verified => self.follow_mode(now),
            Nudge::KeepingChanged => {}
            Nudge::StoreRebuilt => self.start_afresh(now),
        }
    }

    /// Drops both connections, and checks before anything else.
    fn reconnect(&mut self, now: Instant) {
        self.stand_down();
        self.check_due = now;
    }

    fn stand_down(&mut self) {
        let is_fetching =
            |check: &Flight| check.job == Job::Look(Look::Probe) && check.phase.get() != Phase::Connecting;
        self.memory.lost_a_reply |= self.check.as_ref().is_some_and(is_fetching);
        (self.check, self.poll) = (None, None);
        (self.verified, self.owes_empty_peek) = (false, false);
    }

    /// Forgets all that was learned of the server, and reads the memory again.
    fn start_afresh(&mut self, now: Instant) {
        (self.mode, self.look_due, self.stored_memory) = (None, None, None);
        (self.health, self.faults, self.waiting, self.pinging) = Default::default();
        self.reconnect(now);
    }

    fn status(&self) -> Option<&Status> {
        self.health.status.as_ref().map(|(status, _)| status)
    }

    /// `--refresh` caps every interval.
    fn at_most(&self, interval: Duration) -> Duration {
        interval.min(self.plan.refresh)
    }

    fn check_by(&mut self, deadline: Instant) {
        self.check_due = self.check_due.min(deadline);
    }

    fn set_caveat(&mut self, caveat: Caveat, holds: bool) {
        match (self.health.caveats.contains(&caveat), holds) {
            (false, true) => self.health.caveats.push(caveat),
            (true, false) => self.health.caveats.retain(|&other| other != caveat),
            _ => {}
        }
    }

    fn health(&mut self) -> &Health {
        self.health.trouble =
            if self.plan.key == KeyState::Missing { Some(Trouble::key_missing()) } else { self.faults.shown() };
        let polls_instead = self.mode == Some(Mode::Ping) && !self.may_ping();
        self.health.mode = if polls_instead { Some(Mode::Peek) } else { self.mode };
        self.health.seen_here = self.memory.seen_here;
        self.health.deletes = self.memory.deletes;
        self.health.gone_through_id = self.memory.gone_through_id;
        self.health.listing_backlog = !self.memory.caught_up
            && self.health.trouble.is_none()
            && (!self.health.confirmed || self.health.catching_up.is_some());
        self.set_caveat(Caveat::ReplyLost, self.memory.lost_a_reply);
        &self.health
    }
}

impl KeyState {
    pub(crate) fn held(&self) -> Option<&Key> {
        if let Self::Held(key) = self { Some(key) } else { None }
    }
}

impl Job {
    fn is_poll(self) -> bool {
        matches!(self, Self::Wait | Self::Ping)
    }
}
