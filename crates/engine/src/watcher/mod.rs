//! One mailbox on one beacon, as a pure state machine: no socket, no database and no clock.
//!
//! The supervisor calls `handle` with each input and the time, carries out the actions that it returns, and calls it
//! with `Input::Time` at `wake_at`. `Recall` and `Commit` are answered before any other input.
//!
//! At most two exchanges run at once: a *poll* (Wait or Ping), which the server holds, and a *check* (Status, Echo or Peek),
//! which it answers at once. No mail is fetched until a health check has shown what kind of beacon this is.

mod agenda;
mod context;
mod encryption;
mod evidence;
mod failures;
mod health_check;
mod intake;
mod journal;
mod keep_test;
mod link;
mod lists;
mod looks;
mod modes;
mod reader;
mod retention;
mod window;

use std::time::Duration;

use jiff::Timestamp;
use tellwatch_wire::Command;
use tokio::time::Instant;

use self::{agenda::Job, context::Context, keep_test::KeepTest, link::Link, modes::Mode, reader::Reader};
pub(crate) use self::{agenda::Lane, keep_test::Sighting};
use crate::{
    model::{
        Access, ClockJump, Endpoint, Failure, Fault, Fetched, Health, Horizon, Intake, KeyState, Lesson, Memory, Now,
        Permit, QmailSession, Station,
    },
    net::{Answer, Phase, Question},
};

/// What the settings, the permits and the user's files say at present.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Plan {
    pub(crate) station: Station,
    pub(crate) endpoint: Endpoint,
    pub(crate) key: KeyState,
    pub(crate) device_id: u8,
    /// When the user turned `legacy_fetch` on, if it is on.
    pub(crate) staked_since: Option<Timestamp>,
    pub(crate) permit: Permit,
    pub(crate) added: Timestamp,
    pub(crate) horizon: Horizon,
    /// Mail from before this may have been told by another installation, or before the mailbox was removed.
    pub(crate) watched_here_since: Timestamp,
    pub(crate) refresh: Duration,
    /// The QMail that runs on the mailbox's folder, if a test may rely on it.
    pub(crate) qmail: Option<QmailSession>,
    /// This is a backup, and senders are turning to it because the main beacon is down.
    pub(crate) is_diverted: bool,
}

pub(crate) enum Input {
    Time,
    Progress(Lane, Phase),
    Answered(Lane, Answer),
    /// The stored memory, or why it cannot be read.
    Recalled(Result<(Memory, Vec<Fetched>), String>),
    /// The memory as it was written, or the intake back with the reason why not.
    Committed(Result<Memory, (Intake, String)>),
    /// The answer to `Action::FindQmail`.
    Qmail(Sighting),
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
    FindQmail,
}

pub(crate) struct Watcher {
    cx: Context,
    link: Link,
    reader: Reader,
    mode: Mode,
    test: KeepTest,
}

impl Plan {
    fn access(&self) -> Access {
        Access::of(self.permit, self.staked_since)
    }
}

impl Watcher {
    pub(crate) fn new(plan: Plan, dice: fastrand::Rng, now: Now) -> Self {
        let cx = Context { plan, now, status: None };
        let (link, test) = (Link::new(dice, now.instant), KeepTest::new(now.instant));
        Self { cx, link, reader: Reader::default(), mode: Mode::Unknown, test }
    }

    pub(crate) fn handle(&mut self, input: Input, now: Now) -> Vec<Action> {
        self.cx.now = now;
        let Self { cx, link, reader, mode, test } = self;
        match input {
            Input::Time => self.on_time(),
            Input::Progress(lane, phase) => link.on_progress(cx, lane, phase),
            Input::Answered(lane, answer) => self.on_answer(lane, answer),
            Input::Recalled(stored) => {
                link.note_store(cx, stored.map(|(memory, fetched)| reader.recall(cx, memory, fetched)));
            }
            Input::Committed(memory) => {
                let outcome = reader.journal.on_committed(memory);
                if outcome.is_err() && cx.may_delete() && reader.retention.expects_a_tell() && !cx.plan.permit.suspended
                {
                    // The Peek that would show a deletion cannot be sent now. Later it would take all that has come.
                    reader.lessons.extend(cx.plan.staked_since.map(|_| Lesson::Suspend));
                }
                link.note_store(cx, outcome);
            }
            Input::Qmail(sighting) => test.on_sighting(cx, link, &mut reader.journal.memory, sighting),
            Input::Replan(plan) => self.replan(plan),
            Input::CheckNow => {
                link.server.wait_given_up_until = None;
                link.agenda.check_within(cx, Duration::ZERO);
                mode.look_again();
                test.prompt(now.instant);
            }
            Input::NetworkChanged => {
                link.reconnect(cx);
                self.note_break();
            }
            Input::Woke(jump) => {
                reader.follow_clock(jump);
                link.start_again(cx);
                mode.interrupt();
                // A clock that is set breaks no connection.
                if jump.slept || jump.set_by.is_zero() {
                    self.note_break();
                }
            }
            Input::StoreRebuilt => self.start_afresh(),
        }
        self.update_memory();
        self.link.agenda.actions.drain(..).chain(self.reader.take_actions()).collect()
    }

    /// Keeps those parts of the memory current that follow from the plan and the agenda.
    fn update_memory(&mut self) {
        let is_look = |job: Job| matches!(job, Job::Look(_));
        let is_look_due = self.next_job().is_some_and(|(due, job)| is_look(job) && due <= self.cx.now.instant);
        let Self { cx, link, reader: Reader { journal, .. }, mode, .. } = self;
        if !is_look_due && !link.agenda.check.as_ref().is_some_and(|flight| is_look(flight.job)) {
            journal.end_fetch();
        }
        journal.review_lost_reply(cx);
        journal.memory.was_proven = cx.plan.permit.proven;
        let is_unwatched = matches!(mode, Mode::HealthOnly | Mode::Unknown);
        let may_hold = &mut journal.memory.may_hold_diverted_mail;
        *may_hold = is_unwatched && (*may_hold || cx.plan.is_diverted);
    }

    pub(crate) fn wake_at(&self) -> Option<Instant> {
        let job = self.next_job().map(|(due, _)| due);
        [job, self.link.evidence.expiry()].into_iter().flatten().min()
    }

    pub(crate) fn health(&self) -> Health {
        let Self { cx, link, reader: Reader { lists, journal, .. }, mode, test } = self;
        let failure =
            if cx.plan.key == KeyState::Missing { Some(Failure::key_missing()) } else { link.failures.shown() };
        let catching_up = mode.catching_up(lists);
        let is_reading = !link.evidence.is_held() || catching_up.is_some();
        let faults = [
            (Fault::WaitUnusable, link.server.is_wait_unusable),
            (Fault::ListCut, lists.is_cut),
            (Fault::OddRecord, lists.has_odd_record),
            (Fault::ReplyLost, journal.memory.reply_lost_at.is_some()),
            (Fault::BackupUnchecked, journal.memory.may_hold_diverted_mail),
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
            failed_check: link.server.failed_check,
            encryption: link.server.encryption.in_use,
            test: (cx.is_untested() && !matches!(mode, Mode::Unknown)).then(|| test.state(cx, &journal.memory)),
            is_suspended: cx.plan.permit.suspended && cx.plan.staked_since.is_some(),
            ..Health::default()
        };
        mode.describe(cx, lists, &mut health);
        health
    }

    fn next_job(&self) -> Option<(Instant, Job)> {
        let Self { cx, link, reader, mode, test } = self;
        if reader.journal.is_blocked() {
            return Some((link.agenda.check_due, Job::Store));
        }
        let of_mode = link.agenda.next_job(cx, mode.poll(cx, link, reader), link.failures.poll.is_some());
        of_mode.into_iter().chain(test.next_job(cx, link, &reader.journal.memory)).min_by_key(|&(due, _)| due)
    }

    fn on_time(&mut self) {
        let now = self.cx.now.instant;
        if self.link.evidence.expiry().is_some_and(|expiry| expiry <= now) {
            self.link.evidence_expired(&self.cx);
            self.mode.interrupt();
        }
        match self.next_job().filter(|&(due, _)| due <= now) {
            Some((_, Job::Store)) => self.link.agenda.actions.extend(self.reader.journal.retry()),
            Some((_, Job::FindQmail)) => {
                self.test.begin_look(now);
                self.link.agenda.actions.push(Action::FindQmail);
            }
            Some((_, Job::Look(look))) => self.start_look(look),
            Some((_, job)) => self.link.start(&self.cx, job, self.cx.plan.access(), &self.cx.plan.endpoint),
            None => {}
        }
    }

    fn on_answer(&mut self, lane: Lane, answer: Answer) {
        let Some(flight) = self.link.finish(&self.cx, lane, &answer) else { return };
        match flight.job {
            Job::Status => self.on_status(answer, &flight),
            Job::Echo => self.on_echo(answer),
            Job::Look(look) => self.on_look(look, answer, &flight),
            Job::Poll(..) => self.mode.on_poll(&self.cx, &mut self.link, &mut self.reader, answer, &flight),
            Job::Store | Job::Settle | Job::FindQmail => {}
        }
    }

    fn check_failed(&mut self, failure: Failure) {
        if failure.is_unreachable() {
            self.note_break();
        }
        self.link.check_failed(&self.cx, failure);
        self.mode.interrupt();
    }

    fn note_break(&mut self) {
        self.test.note_break(&self.cx, &mut self.reader.journal.memory);
    }

    fn replan(&mut self, plan: Plan) {
        let old = std::mem::replace(&mut self.cx.plan, plan);
        let new = &self.cx.plan;
        if (new.qmail, new.is_diverted, &new.key) != (old.qmail, old.is_diverted, &old.key) {
            self.test.prompt(self.cx.now.instant);
        }
        if new.endpoint != old.endpoint {
            self.reader.retention.restart_tests();
            self.start_afresh();
        } else if (&new.key, new.device_id, new.refresh, new.access())
            != (&old.key, old.device_id, old.refresh, old.access())
            || old.permit.requires_type_4 && !new.permit.requires_type_4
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
        self.test = KeepTest::new(self.cx.now.instant);
    }
}

/// What a mode wants held by the server, and for how long the server may hold it.
type Poll = (Command, Duration);
