//! One mailbox on one beacon, as a pure state machine: no socket, no database and no clock.
//!
//! The supervisor calls `handle` with each input and the time, carries out the actions that it returns, and calls it
//! with `Input::Time` at `wake_at`. `Recall` and `Commit` are answered before any other input.
//!
//! At most two exchanges run at once: a *poll* (Wait or Ping), which the server holds, and a *check* (Status or Peek),
//! which it answers at once. No mail is fetched until a health check has shown what kind of beacon this is.

mod agenda;
mod context;
mod evidence;
mod failures;
mod health_check;
mod intake;
mod journal;
mod link;
mod lists;
mod modes;
mod reader;
mod retention;
mod window;

use std::time::Duration;

use jiff::Timestamp;
use tellwatch_wire::Command;
use tokio::time::Instant;

pub(crate) use self::agenda::Lane;
use self::{
    agenda::{Flight, Job},
    context::Context,
    link::Link,
    modes::Mode,
    reader::Reader,
};
use crate::{
    model::{
        Access, ClockJump, Endpoint, Failure, Fault, Fetched, Health, Horizon, Intake, KeyState, Lesson, Memory, Now,
        Permit, Station,
    },
    net::{Answer, Phase, Question, Reply},
};

/// What the settings, the permits and the user's files say at present.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Plan {
    pub(crate) station: Station,
    pub(crate) endpoint: Endpoint,
    pub(crate) key: KeyState,
    pub(crate) device_id: u8,
    pub(crate) is_agreed: bool,
    pub(crate) permit: Permit,
    pub(crate) added: Timestamp,
    pub(crate) horizon: Horizon,
    /// Mail from before this may have been told by another installation, or before the mailbox was removed.
    pub(crate) watched_here_since: Timestamp,
    pub(crate) refresh: Duration,
    /// A QMail that runs on the mailbox's folder collects its mail from this address.
    pub(crate) qmail_collects: bool,
}

pub(crate) enum Input {
    Time,
    Progress(Lane, Phase),
    Answered(Lane, Answer),
    /// The stored memory, or why it cannot be read.
    Recalled(Result<(Memory, Vec<Fetched>), String>),
    /// The memory as it was written, or the intake back with the reason why not.
    Committed(Result<Memory, (Intake, String)>),
    /// The process id of the QMail daemon that runs on the mailbox's folder.
    Qmail(Option<u32>),
    /// QMail's database has changed.
    SignOfQmail,
    AboutToSleep,
    Replan(Plan),
    CheckNow,
    /// Open connections may be dead without our knowing.
    NetworkChanged,
    /// The computer has slept or its clock was set, so nothing is known any more.
    Woke(ClockJump),
    StoreRebuilt,
}

#[expect(clippy::large_enum_variant, reason = "each is carried out at once")]
pub(crate) enum Action {
    Ask(Lane, Question),
    Cancel(Lane),
    Recall,
    /// Both in one transaction.
    Commit(Intake, Memory),
    Learn(Lesson),
    /// The key was refused, so QMail may have changed it.
    ReadKeys,
    LookForQmail,
}

pub(crate) struct Watcher {
    cx: Context,
    link: Link,
    reader: Reader,
    mode: Mode,
}

impl Plan {
    fn access(&self) -> Access {
        Access::of(self.is_agreed, self.permit, self.added)
    }
}

impl Watcher {
    pub(crate) fn new(plan: Plan, dice: fastrand::Rng, now: Now) -> Self {
        let cx = Context { plan, now, status: None };
        Self { cx, link: Link::new(dice, now.instant), reader: Reader::default(), mode: Mode::Unknown }
    }

    pub(crate) fn handle(&mut self, input: Input, now: Now) -> Vec<Action> {
        self.cx.now = now;
        let Self { cx, link, reader, mode } = self;
        match input {
            Input::Time => self.on_time(),
            Input::Progress(lane, phase) => link.on_progress(cx, lane, phase),
            Input::Answered(lane, answer) => self.on_answer(lane, answer),
            Input::Recalled(stored) => {
                link.note_store(cx, stored.map(|(memory, fetched)| reader.recall(cx, memory, fetched)));
            }
            Input::Committed(memory) => link.note_store(cx, reader.journal.on_committed(memory)),
            Input::Qmail(daemon) => mode.on_qmail(cx, link, reader, daemon),
            Input::SignOfQmail => mode.on_sign_of_qmail(cx, link),
            Input::AboutToSleep => mode.before_sleep(cx, link, reader),
            Input::Replan(plan) => self.replan(plan),
            Input::CheckNow => {
                link.server.wait_given_up_until = None;
                link.agenda.check_within(cx, Duration::ZERO);
                mode.look_again();
            }
            Input::NetworkChanged => {
                link.agenda.abandon_poll();
                link.reconnect(cx);
            }
            Input::Woke(jump) => {
                reader.follow_clock(jump);
                link.woke(cx, jump);
                mode.interrupt();
            }
            Input::StoreRebuilt => self.start_afresh(),
        }
        if std::mem::take(&mut self.link.agenda.has_lost_a_reply) && self.cx.may_delete() {
            self.reader.journal.note_lost_reply(&self.cx);
        }
        self.link.agenda.actions.drain(..).chain(self.reader.take_actions()).collect()
    }

    pub(crate) fn wake_at(&self) -> Option<Instant> {
        let job = self.next_job().map(|(due, _)| due);
        [job, self.link.evidence.expiry()].into_iter().flatten().min()
    }

    pub(crate) fn health(&self) -> Health {
        let Self { cx, link, reader: Reader { lists, journal, .. }, mode } = self;
        let failure =
            if cx.plan.key == KeyState::Missing { Some(Failure::key_missing()) } else { link.failures.shown() };
        let catching_up = mode.catching_up(lists);
        let is_reading = !link.evidence.is_held() || catching_up.is_some();
        let faults = [
            (Fault::WaitUnusable, link.server.is_wait_unusable),
            (Fault::ListCut, lists.is_cut),
            (Fault::OddRecord, lists.has_odd_record),
            (Fault::ReplyLost, journal.memory.lost_a_reply),
        ];
        let mut health = Health {
            is_listing_backlog: !journal.memory.caught_up && failure.is_none() && is_reading,
            failure,
            is_confirmed: link.evidence.is_held(),
            faults: faults.into_iter().filter_map(|(fault, holds)| holds.then_some(fault)).collect(),
            status: cx.status,
            timing: link.server.timing,
            last_contact: link.server.last_contact,
            last_look: journal.last_look,
            seen_here: journal.memory.seen_here,
            catching_up,
            gone_through_id: journal.memory.gone_through_id,
            ..Health::default()
        };
        mode.describe(cx, lists, &mut health);
        health
    }

    fn next_job(&self) -> Option<(Instant, Job)> {
        let Self { cx, link, reader, mode } = self;
        if reader.journal.is_blocked() {
            return Some((link.agenda.check_due, Job::Store));
        }
        link.agenda.next_job(cx, mode.poll(cx, link, reader), link.failures.poll.is_some())
    }

    fn on_time(&mut self) {
        let now = self.cx.now.instant;
        if self.link.evidence.expiry().is_some_and(|expiry| expiry <= now) {
            self.link.evidence_expired(&self.cx);
            self.mode.interrupt();
        }
        match self.next_job().filter(|&(due, _)| due <= now) {
            Some((_, Job::Store)) => self.link.agenda.actions.extend(self.reader.journal.retry()),
            Some((_, job)) => self.link.start(&self.cx, job, self.mode.access(self.cx.plan.access())),
            None => {}
        }
    }

    fn on_answer(&mut self, lane: Lane, answer: Answer) {
        let Some(flight) = self.link.finish(&self.cx, lane, &answer) else { return };
        match flight.job {
            Job::Status => self.on_status(answer, &flight),
            Job::EmptyPeek => self.on_empty_peek(answer),
            Job::Look(_) => self.on_look(answer, &flight),
            Job::Poll(..) => self.mode.on_poll(&self.cx, &mut self.link, &mut self.reader, answer, &flight),
            Job::Store | Job::Settle => {}
        }
    }

    fn on_look(&mut self, answer: Answer, flight: &Flight) {
        let Self { cx, link, reader, mode } = self;
        let failure = match (answer, flight.job) {
            (Ok((Reply::List(list), _)), Job::Look(look)) => {
                link.failures.look_worked();
                let listing = reader.read_list(cx, look, &list, flight.started);
                return mode.on_listing(cx, link, reader, listing);
            }
            (Ok((reply, _)), _) => reply.into_failure(),
            (Err(failure), _) => {
                link.agenda.lose_reply(flight);
                failure
            }
        };
        link.look_failed(cx, failure);
        mode.interrupt();
    }

    fn check_failed(&mut self, failure: Failure) {
        self.link.check_failed(&self.cx, failure);
        self.mode.interrupt();
    }

    fn replan(&mut self, plan: Plan) {
        let old = std::mem::replace(&mut self.cx.plan, plan);
        let new = &self.cx.plan;
        if new.endpoint != old.endpoint {
            self.reader.retention = Default::default();
            self.start_afresh();
        } else if (&new.key, new.device_id, new.refresh, new.access())
            != (&old.key, old.device_id, old.refresh, old.access())
        {
            self.mode.follow_plan(&self.cx, &mut self.link, &mut self.reader);
            self.link.reconnect(&self.cx);
        }
    }

    /// Forgets the server, and reads the memory again. The fetched Tells stay noted, so that a deletion still shows.
    fn start_afresh(&mut self) {
        self.cx.status = None;
        self.link.forget_server(&self.cx);
        self.reader.lists = Default::default();
        self.reader.journal.forget();
        self.mode = Mode::Unknown;
    }
}

/// What a mode wants held by the server, and for how long the server may hold it.
type Poll = (Command, Duration);
