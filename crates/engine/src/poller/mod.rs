//! One mailbox on one beacon, as a pure state machine: no socket, no database and no clock.
//!
//! The supervisor calls `handle` with each input and the time, carries out the actions that it returns, and calls it
//! with `Input::Time` at `wake_at`. `Load` and `Commit` are answered before any other input.
//!
//! At most two exchanges run at once: a *poll* (Wait or Ping), which the server holds, and a *check* (Status, Echo or Peek),
//! which it answers at once. No mail is fetched until a health check has shown what kind of beacon this is.

mod commit_buffer;
mod context;
mod encryption;
mod failures;
mod health_check;
mod incoming;
mod keep_test;
mod link;
mod lists;
mod liveness;
mod looks;
mod modes;
mod reader;
mod retention;
mod scheduler;
mod window;

use std::time::Duration;

use jiff::Timestamp;
use tellwatch_wire::Command;
use tokio::time::Instant;

use self::{context::Context, keep_test::KeepTest, link::Link, modes::Mode, reader::Reader, scheduler::Job};
pub(crate) use self::{keep_test::QmailObservation, scheduler::Lane};
use crate::{
    model::{
        Access, BeaconId, ClockJump, EarlierMailCutoff, Endpoint, Failure, Fault, FetchPolicy, Fetched, Health,
        KeyState, Now, PendingBatch, PolicyUpdate, QmailSession, SavedState,
    },
    net::{Answer, BeaconRequest, Phase},
};

/// What the settings, the fetch policies and the user's files say at present.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PollerConfig {
    pub(crate) beacon_id: BeaconId,
    pub(crate) endpoint: Endpoint,
    pub(crate) key: KeyState,
    pub(crate) device_id: u8,
    /// When the user turned `legacy_fetch` on, if it is on.
    pub(crate) staked_since: Option<Timestamp>,
    pub(crate) policy: FetchPolicy,
    pub(crate) added: Timestamp,
    pub(crate) cutoff: EarlierMailCutoff,
    /// The user may have been notified of mail from before this: by another computer, or before the mailbox was
    /// removed.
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
    Loaded {
        /// The saved state and the fetched Tells, or why they cannot be read.
        stored: Result<(SavedState, Vec<Fetched>), String>,
        /// The computer may have slept while no poller was there to note it.
        last_wake: Option<Timestamp>,
    },
    /// The saved state as it was written. After a failure, the batch comes back with the reason.
    Committed(Result<SavedState, (PendingBatch, String)>),
    /// The answer to `Action::FindQmail`.
    Qmail(QmailObservation),
    Reconfigure(PollerConfig),
    CheckNow,
    /// The user says that QMail, on another computer, has collected what was on this backup.
    BackupChecked,
    /// Open connections may be dead without our knowing.
    NetworkChanged,
    /// The computer has slept or its clock was set, so nothing is known any more.
    Woke(ClockJump),
    StoreRebuilt,
}

#[expect(clippy::large_enum_variant, reason = "each is carried out at once")]
pub(crate) enum Action {
    Ask(Lane, BeaconRequest),
    Cancel(Lane),
    Load,
    /// Both in one transaction.
    Commit(PendingBatch, SavedState),
    UpdatePolicy(PolicyUpdate),
    /// The key was refused, so QMail may have changed it.
    ReadKeys,
    FindQmail,
}

pub(crate) struct Poller {
    cx: Context,
    link: Link,
    reader: Reader,
    mode: Mode,
    test: KeepTest,
}

impl PollerConfig {
    fn access(&self) -> Access {
        Access::of(self.policy, self.staked_since)
    }
}

impl Poller {
    pub(crate) fn new(config: PollerConfig, rng: fastrand::Rng, now: Now) -> Self {
        let cx = Context { config, now, status: None };
        let (link, test) = (Link::new(rng, now.instant), KeepTest::new(now.instant));
        Self { cx, link, reader: Reader::default(), mode: Mode::Unknown, test }
    }

    pub(crate) fn handle(&mut self, input: Input, now: Now) -> Vec<Action> {
        self.cx.now = now;
        let Self { cx, link, reader, mode, test } = self;
        match input {
            Input::Time => self.on_time(),
            Input::Progress(lane, phase) => link.on_progress(cx, lane, phase),
            Input::Answered(lane, answer) => self.on_answer(lane, answer),
            Input::Loaded { stored, last_wake } => {
                let was_lost = stored.as_ref().is_ok_and(|(saved, _)| saved.endpoint.is_empty())
                    && matches!(cx.config.cutoff, EarlierMailCutoff::Notified(_));
                link.note_store(cx, stored.map(|(saved, fetched)| reader.recall(cx, saved, fetched)));
                // The record of the last break went with the database, so that break may have been just now.
                if was_lost {
                    self.note_break();
                } else if let Some(at) = last_wake {
                    keep_test::note_earlier_break(cx, &mut reader.commits.saved, at);
                }
            }
            Input::Committed(saved) => {
                let outcome = reader.commits.on_committed(saved);
                if outcome.is_err()
                    && cx.may_delete()
                    && reader.retention.expects_a_tell()
                    && !cx.config.policy.suspended
                {
                    // The Peek that would show a deletion cannot be sent now. Later it would take all that has come.
                    reader.updates.extend(cx.config.staked_since.map(|_| PolicyUpdate::Suspend));
                }
                link.note_store(cx, outcome);
            }
            Input::Qmail(observation) => test.on_observation(cx, link, &mut reader.commits.saved, observation),
            Input::Reconfigure(config) => self.reconfigure(config),
            Input::CheckNow => {
                link.server.wait_given_up_until = None;
                link.scheduler.check_within(cx, Duration::ZERO);
                mode.look_again();
                test.prompt(now.instant);
            }
            Input::BackupChecked => reader.commits.saved.may_hold_diverted_mail = false,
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
        self.update_saved_state();
        self.link.scheduler.actions.drain(..).chain(self.reader.take_actions()).collect()
    }

    /// Updates the parts of the saved state that follow from the configuration and from what is scheduled.
    fn update_saved_state(&mut self) {
        let is_look = |job: Job| matches!(job, Job::Look(_));
        let is_look_due = self.next_job().is_some_and(|(due, job)| is_look(job) && due <= self.cx.now.instant);
        let Self { cx, link, reader: Reader { commits, .. }, mode, .. } = self;
        if !is_look_due && !link.scheduler.check.as_ref().is_some_and(|flight| is_look(flight.job)) {
            commits.end_fetch();
        }
        commits.review_lost_reply(cx);
        commits.saved.was_proven = cx.config.policy.proven;
        let is_unwatched = matches!(mode, Mode::HealthOnly | Mode::Unknown);
        let may_hold = &mut commits.saved.may_hold_diverted_mail;
        *may_hold = is_unwatched && (*may_hold || cx.config.is_diverted);
    }

    pub(crate) fn wake_at(&self) -> Option<Instant> {
        let job = self.next_job().map(|(due, _)| due);
        [job, self.link.liveness.expiry()].into_iter().flatten().min()
    }

    pub(crate) fn health(&self) -> Health {
        let Self { cx, link, reader: Reader { lists, commits, .. }, mode, test } = self;
        let failure =
            if cx.config.key == KeyState::Missing { Some(Failure::key_missing()) } else { link.failures.shown() };
        let catching_up = mode.catching_up(lists);
        let is_reading = !link.liveness.is_held() || catching_up.is_some();
        let faults = [
            (Fault::WaitUnusable, link.server.is_wait_unusable),
            (Fault::ListCut, lists.is_cut),
            (Fault::OddRecord, lists.has_odd_record),
            (Fault::ReplyLost, commits.saved.reply_lost_at.is_some()),
            (Fault::BackupUnchecked, commits.saved.may_hold_diverted_mail),
        ];
        let mut health = Health {
            is_listing_earlier_mail: !commits.saved.caught_up && failure.is_none() && is_reading,
            failure,
            is_confirmed: link.liveness.is_held(),
            faults: faults.into_iter().filter_map(|(fault, holds)| holds.then_some(fault)).collect(),
            status: cx.status,
            timing: link.server.timing,
            last_contact: link.server.last_contact,
            last_look: commits.last_look,
            seen_here: commits.saved.seen_here,
            catching_up,
            gone_through_id: commits.saved.gone_through_id,
            failed_check: link.server.failed_check,
            encryption: link.server.encryption.in_use,
            test: (cx.is_untested() && !matches!(mode, Mode::Unknown)).then(|| test.state(cx, &commits.saved)),
            is_suspended: cx.config.policy.suspended && cx.config.staked_since.is_some(),
            ..Health::default()
        };
        mode.describe(cx, lists, &mut health);
        health
    }

    fn next_job(&self) -> Option<(Instant, Job)> {
        let Self { cx, link, reader, mode, test } = self;
        if reader.commits.is_blocked() {
            return Some((link.scheduler.check_due, Job::Store));
        }
        let of_mode = link.scheduler.next_job(cx, mode.poll(cx, link, reader), link.failures.poll.is_some());
        of_mode.into_iter().chain(test.next_job(cx, link, &reader.commits.saved)).min_by_key(|&(due, _)| due)
    }

    fn on_time(&mut self) {
        let now = self.cx.now.instant;
        if self.link.liveness.expiry().is_some_and(|expiry| expiry <= now) {
            self.link.liveness_expired(&self.cx);
            self.mode.interrupt();
        }
        match self.next_job().filter(|&(due, _)| due <= now) {
            Some((_, Job::Store)) => self.link.scheduler.actions.extend(self.reader.commits.retry()),
            Some((_, Job::FindQmail)) => {
                self.test.begin_look(now);
                self.link.scheduler.actions.push(Action::FindQmail);
            }
            Some((_, Job::Look(look))) => self.start_look(look),
            Some((_, job)) => self.link.start(&self.cx, job, self.cx.config.access(), &self.cx.config.endpoint),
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
        // With QMail closed there is no connection to break, and an outage then costs no write at each try.
        if failure.is_unreachable() && self.cx.config.qmail.is_some() {
            self.note_break();
        }
        self.link.check_failed(&self.cx, failure);
        self.mode.interrupt();
    }

    fn note_break(&mut self) {
        self.test.note_break(&self.cx, &mut self.reader.commits.saved);
    }

    fn reconfigure(&mut self, config: PollerConfig) {
        let old = std::mem::replace(&mut self.cx.config, config);
        let new = &self.cx.config;
        if (new.qmail, new.is_diverted, &new.key) != (old.qmail, old.is_diverted, &old.key) {
            self.test.prompt(self.cx.now.instant);
        }
        if new.endpoint != old.endpoint {
            self.reader.retention.restart_tests();
            self.start_afresh();
        } else if (&new.key, new.device_id, new.refresh, new.access())
            != (&old.key, old.device_id, old.refresh, old.access())
            || old.policy.requires_type_4 && !new.policy.requires_type_4
        {
            self.mode.follow_config(&self.cx, &mut self.link, &mut self.reader);
            self.link.reconnect(&self.cx);
        }
    }

    /// Forgets what was learned of the server, and loads the saved state again. The fetched Tells stay recorded, so
    /// that a deletion is still noticed.
    fn start_afresh(&mut self) {
        self.cx.status = None;
        self.link.forget_server(&self.cx);
        self.reader.lists = Default::default();
        self.reader.commits.forget();
        self.mode = Mode::Unknown;
        self.test = KeepTest::new(self.cx.now.instant);
    }
}

/// The long poll that a mode asks for, and how long the server may hold it.
type Poll = (Command, Duration);
