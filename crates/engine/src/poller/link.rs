//! The connection to the beacon: how a failure or a dropped connection changes the schedule and the liveness.

use std::time::Duration;

use jiff::Timestamp;
use tokio::time::Instant;

use super::{
    Action,
    context::Context,
    encryption::Negotiation,
    failures::Failures,
    liveness::Liveness,
    scheduler::{InFlight, Job, Lane, SETTLE, Scheduler, Verified},
};
use crate::{
    model::{Access, Endpoint, Failure, Fault, Timing},
    net::{Answer, BeaconRequest, Phase, Target},
    view::{Stage, State},
};

pub(super) struct Link {
    pub(super) scheduler: Scheduler,
    pub(super) liveness: Liveness,
    pub(super) failures: Failures,
    pub(super) server: Server,
    rng: fastrand::Rng,
}

/// What has been learned of the server at the present address.
#[derive(Default)]
pub(super) struct Server {
    pub(super) timing: Option<Timing>,
    pub(super) last_contact: Option<Timestamp>,
    pub(super) wait_given_up_until: Option<Instant>,
    /// Wait was given up, and has not worked since.
    pub(super) is_wait_unusable: bool,
    pub(super) encryption: Negotiation,
    /// When the health check that is under way, or else the last one, began.
    pub(super) check_began: Option<Timestamp>,
    pub(super) failed_check: Option<Timestamp>,
}

impl Link {
    pub(super) fn new(rng: fastrand::Rng, now: Instant) -> Self {
        let (liveness, failures, server) = Default::default();
        Self { scheduler: Scheduler::new(now), liveness, failures, server, rng }
    }

    pub(super) fn start(&mut self, cx: &Context, job: Job, access: Access, endpoint: &Endpoint) {
        let Some(command) = job.command() else { return self.failures.poll_worked() };
        let target = Target::new(cx.config.beacon_id, endpoint, cx.config.device_id, &cx.config.key);
        let Some(mut beacon_request) = BeaconRequest::new(target, command, access, cx.status()) else {
            // The policy has changed since this request was scheduled. The next health check chooses the mode again.
            self.scheduler.look_due = None;
            return self.reconnect(cx);
        };
        beacon_request.encryption = self.server.encryption.choose(cx, command);
        if job == Job::Status {
            self.server.check_began = Some(cx.now.wall);
        }
        if self.scheduler.ask(cx, job, beacon_request) == Lane::Check {
            self.liveness.doubt(cx.now.instant);
        }
    }

    /// The last health check has passed, and no other check is under way.
    pub(super) fn is_idle(&self) -> bool {
        self.scheduler.verified == Verified::Yes && self.scheduler.check.is_none()
    }

    pub(super) fn on_progress(&mut self, cx: &Context, lane: Lane, phase: Phase) {
        let Some(flight) = self.scheduler.lane(lane) else { return };
        flight.phase = phase;
        if phase == Phase::Answering {
            self.liveness.prolong(cx.now.instant);
        }
    }

    /// Takes the exchange that has ended off its lane.
    pub(super) fn finish(&mut self, cx: &Context, lane: Lane, answer: &Answer) -> Option<InFlight> {
        let flight = self.scheduler.lane(lane).take()?;
        if let Ok((_, timing)) = answer {
            self.server.last_contact = Some(cx.now.wall);
            if lane == Lane::Check {
                self.server.timing = Some(*timing);
            }
        }
        Some(flight)
    }

    /// Drops the connections, and checks before anything else. A Peek that has been sent is left to finish, since
    /// the beacon may have deleted what it is sending.
    pub(super) fn reconnect(&mut self, cx: &Context) {
        let is_fetching = |flight: &InFlight| matches!(flight.job, Job::Look(_)) && flight.phase != Phase::Connecting;
        if !self.scheduler.check.as_ref().is_some_and(is_fetching) {
            self.scheduler.cancel(Lane::Check);
        }
        self.scheduler.cancel(Lane::Poll);
        self.scheduler.verify_at(cx.now.instant);
        self.liveness.doubt(cx.now.instant);
    }

    pub(super) fn forget_server(&mut self, cx: &Context) {
        self.server = Server::default();
        self.scheduler.counter = Default::default();
        self.start_again(cx);
        self.scheduler.unanswered = None;
    }

    pub(super) fn start_again(&mut self, cx: &Context) {
        self.failures = Failures::default();
        self.liveness.lose();
        self.scheduler.look_due = None;
        self.scheduler.cancel(Lane::Check);
        self.reconnect(cx);
    }

    pub(super) fn check_failed(&mut self, cx: &Context, failure: Failure) {
        self.back_off(cx, &failure);
        self.liveness.lose();
        // A parked poll may still bring mail while only Status is refused.
        if failure.is_unreachable() {
            self.scheduler.cancel(Lane::Poll);
        }
        self.scheduler.unanswered = None;
        self.server.encryption.on_outage();
        self.server.failed_check = self.server.check_began;
        self.failures.look = None;
        self.failures.poll = None;
        self.failures.check = Some(failure);
    }

    /// No check has finished in time, as when each is cancelled by a change of network.
    pub(super) fn liveness_expired(&mut self, cx: &Context) {
        self.liveness.lose();
        self.failures.check = Some(Failure::timeout(Stage::Connection));
        self.scheduler.check_within(cx, Duration::ZERO);
    }

    pub(super) fn look_failed(&mut self, cx: &Context, failure: Failure) {
        self.back_off(cx, &failure);
        self.liveness.lose();
        self.failures.look = Some(at_mail_watch(failure));
    }

    pub(super) fn poll_failed(&mut self, cx: &Context, failure: Failure, poll: &InFlight) {
        self.back_off(cx, &failure);
        // A check that was under way may have reached the server as it was before.
        self.scheduler.cancel(Lane::Check);
        self.liveness.end_doubt();
        self.failures.poll_had_settled = failure.is_unreachable() && cx.now.instant - poll.started >= SETTLE;
        self.failures.poll = Some(at_mail_watch(failure));
    }

    /// Nothing may be fetched that could not be stored, so the outcome of each use of the database comes here.
    pub(super) fn note_store(&mut self, cx: &Context, outcome: Result<(), String>) {
        self.failures.store = outcome.err().map(|cause| Failure::new(Fault::CannotStore, Stage::MailWatch, cause));
        if let Some(failure) = self.failures.store.clone() {
            self.back_off(cx, &failure);
            self.scheduler.cancel(Lane::Check);
            self.scheduler.cancel(Lane::Poll);
            self.liveness.lose();
        }
    }

    fn back_off(&mut self, cx: &Context, failure: &Failure) {
        self.scheduler.verify_at(self.failures.back_off(cx, failure, &mut self.rng));
        self.scheduler.look_due = None;
        if failure.cause().state() == State::Rejected {
            self.scheduler.actions.push(Action::ReadKeys);
        }
    }
}

fn at_mail_watch(failure: Failure) -> Failure {
    Failure { stage: if failure.stage == Stage::Answer { Stage::MailWatch } else { failure.stage }, ..failure }
}
