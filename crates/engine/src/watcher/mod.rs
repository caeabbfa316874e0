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
mod lists;
mod modes;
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
    modes::Mode,
};
use crate::{
    model::{
        Access, Clocks, Endpoint, Failure, Fetched, Health, Horizon, Intake, KeyState, Lesson, Memory, Now, Permit,
        Station,
    },
    net::{Answer, Phase, Question, Said},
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
    Woke(Clocks),
    StoreRebuilt,
}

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
    mode: Mode,
    context: Context,
}

impl Plan {
    fn access(&self) -> Access {
        Access::of(self.is_agreed, self.permit, self.added)
    }
}

impl Watcher {
    pub(crate) fn new(plan: Plan, dice: fastrand::Rng, now: Now) -> Self {
        Self { mode: Mode::Unknown, context: Context::new(plan, dice, now) }
    }

    pub(crate) fn handle(&mut self, input: Input, now: Now) -> Vec<Action> {
        let context = &mut self.context;
        context.now = now;
        match input {
            Input::Time => self.on_time(),
            Input::Progress(lane, phase) => context.on_progress(lane, phase),
            Input::Answered(lane, answer) => self.on_answer(lane, answer),
            Input::Recalled(memory) => context.on_recalled(memory),
            Input::Committed(memory) => context.on_committed(memory),
            Input::Qmail(daemon) => self.mode.on_qmail(context, daemon),
            Input::SignOfQmail => self.mode.on_sign_of_qmail(context),
            Input::AboutToSleep => self.mode.before_sleep(context),
            Input::Replan(plan) => self.replan(plan),
            Input::CheckNow => {
                context.check_now();
                self.mode.look_again();
            }
            Input::NetworkChanged => {
                context.abandon_poll();
                context.reconnect();
            }
            Input::Woke(clocks) => {
                context.woke(clocks);
                self.mode.interrupt();
            }
            Input::StoreRebuilt => {
                context.start_afresh();
                self.mode = Mode::Unknown;
            }
        }
        self.context.commit_if_changed();
        std::mem::take(&mut self.context.actions)
    }

    pub(crate) fn wake_at(&self) -> Option<Instant> {
        let job = self.next_job().map(|(due, _)| due);
        [job, self.context.evidence.expiry()].into_iter().flatten().min()
    }

    pub(crate) fn health(&self) -> Health {
        let mut health = self.context.health();
        self.mode.describe(&self.context, &mut health);
        health
    }

    fn next_job(&self) -> Option<(Instant, Job)> {
        self.context.next_job(self.mode.poll(&self.context))
    }

    fn on_time(&mut self) {
        let now = self.context.now.instant;
        if self.context.evidence.expiry().is_some_and(|expiry| expiry <= now) {
            self.context.evidence_expired();
            self.mode.interrupt();
        }
        if let Some((_, job)) = self.next_job().filter(|&(due, _)| due <= now) {
            self.context.start(job, self.mode.access(self.context.plan.access()));
        }
    }

    fn on_answer(&mut self, lane: Lane, answer: Answer) {
        let Some(flight) = self.context.land(lane, &answer) else { return };
        match flight.job {
            Job::Status => self.on_status(answer, &flight),
            Job::EmptyPeek => self.on_empty_peek(answer),
            Job::Look(_) => self.on_look(answer, &flight),
            Job::Poll(..) => self.mode.on_poll(&mut self.context, answer, &flight),
            Job::Store | Job::Settle => {}
        }
    }

    fn on_look(&mut self, answer: Answer, flight: &Flight) {
        let failure = match (answer, flight.job) {
            (Ok((Said::List(list), _)), Job::Look(look)) => {
                let listing = self.context.read_list(look, &list, flight);
                return self.mode.on_listing(&mut self.context, listing);
            }
            (Ok((said, _)), _) => said.into_failure(),
            (Err(failure), _) => {
                self.context.note_lost_reply(flight.phase);
                failure
            }
        };
        self.context.look_failed(failure);
        self.mode.interrupt();
    }

    fn check_failed(&mut self, failure: Failure) {
        self.context.check_failed(failure);
        self.mode.interrupt();
    }

    fn replan(&mut self, plan: Plan) {
        let old = std::mem::replace(&mut self.context.plan, plan);
        let new = &self.context.plan;
        if new.endpoint != old.endpoint {
            self.context.leave_host();
            self.mode = Mode::Unknown;
        } else if (&new.key, new.device_id, new.refresh, new.access())
            != (&old.key, old.device_id, old.refresh, old.access())
        {
            self.mode.follow_plan(&mut self.context);
            self.context.reconnect();
        }
    }
}

/// What a mode wants held by the server, and for how long the server may hold it.
type Poll = (Command, Duration);
