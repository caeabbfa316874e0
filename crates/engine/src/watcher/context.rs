//! What every mode shares: the plan, what the beacon has said, the agenda and the memory.

use std::{collections::BTreeSet, time::Duration};

use jiff::Timestamp;
use tellwatch_wire::{BeaconTime, Counter, Status};
use tokio::time::Instant;

use super::{
    Action, Lane, Plan,
    agenda::Agenda,
    evidence::Evidence,
    failures::Failures,
    journal::Journal,
    lists::Lists,
    retention::{Outcome, Retention},
};
use crate::{
    model::{Clocks, Failure, Fault, Health, KeyState, Lesson, Now, Timing},
    net::Phase,
    view::Progress,
};

const USUAL_HOLD_SECONDS: u16 = 900;
const USUAL_SWEEP_SECONDS: u16 = 60;

pub(super) struct Context {
    pub(super) plan: Plan,
    /// The time of the input that is being handled.
    pub(super) now: Now,
    pub(super) actions: Vec<Action>,
    pub(super) dice: fastrand::Rng,
    pub(super) beacon: Beacon,
    pub(super) agenda: Agenda,
    pub(super) evidence: Evidence,
    pub(super) failures: Failures,
    pub(super) journal: Journal,
    pub(super) lists: Lists,
    pub(super) retention: Retention,
}

/// What has been learned of the server at the present address.
#[derive(Default)]
pub(super) struct Beacon {
    pub(super) status: Option<(Status, Timing)>,
    pub(super) counter: Counter,
    pub(super) timing: Option<Timing>,
    pub(super) last_contact: Option<Timestamp>,
    pub(super) last_look: Option<Timestamp>,
    pub(super) catching_up: Option<Progress>,
    pub(super) wait_given_up_until: Option<Instant>,
    pub(super) faults: BTreeSet<Fault>,
}

impl Context {
    pub(super) fn new(plan: Plan, dice: fastrand::Rng, now: Now) -> Self {
        let (beacon, evidence, failures, journal, lists, retention) = Default::default();
        let agenda = Agenda::new(now.instant);
        Self { plan, now, actions: Vec::new(), dice, beacon, agenda, evidence, failures, journal, lists, retention }
    }

    pub(super) fn status(&self) -> Option<&Status> {
        self.beacon.status.as_ref().map(|(status, _)| status)
    }

    pub(super) fn skew_seconds(&self) -> Option<i64> {
        self.beacon.status.map(|(status, timing)| timing.skew_seconds(&status))
    }

    /// Estimated from the last Status.
    pub(super) fn beacon_time(&self) -> Option<BeaconTime> {
        u32::try_from(self.now.wall.as_second() - self.skew_seconds()?).ok().map(BeaconTime)
    }

    /// How long a poll is held, and how much later the server may get round to ending it.
    pub(super) fn hold_and_sweep(&self) -> (u16, u16) {
        let stated = self.status().map(|status| (status.max_hold_seconds, status.sweep_seconds));
        stated.filter(|&(hold, _)| hold > 0).unwrap_or((USUAL_HOLD_SECONDS, USUAL_SWEEP_SECONDS))
    }

    /// `--refresh` caps every interval.
    pub(super) fn at_most(&self, interval: Duration) -> Duration {
        interval.min(self.plan.refresh)
    }

    pub(super) fn set_fault(&mut self, fault: Fault, holds: bool) {
        if holds {
            self.beacon.faults.insert(fault);
        } else {
            self.beacon.faults.remove(&fault);
        }
    }

    /// The supervisor answers with a new plan.
    pub(super) fn learn(&mut self, lesson: Lesson) {
        self.actions.push(Action::Learn(lesson));
    }

    pub(super) fn act_on(&mut self, outcome: Outcome) {
        outcome.lessons.into_iter().for_each(|lesson| self.learn(lesson));
        self.journal.intake.losses.extend(outcome.loss);
    }

    /// A fetch that reached a beacon which may delete, and whose reply never came, may have taken mail with it.
    pub(super) fn note_lost_reply(&mut self, phase: Phase) {
        let memory = &mut self.journal.memory;
        if phase != Phase::Connecting
            && self.beacon.status.is_none()
            && !self.plan.permit.tested
            && !memory.lost_a_reply
        {
            memory.lost_a_reply = true;
            memory.reply_lost_at = Some(self.now.wall);
        }
    }

    /// The connection may be dead, so whatever the beacon has sent into it is lost.
    pub(super) fn abandon_poll(&mut self) {
        if let Some(phase) = self.agenda.poll.as_ref().map(|poll| poll.phase) {
            self.note_lost_reply(phase);
            self.cancel(Lane::Poll);
        }
    }

    pub(super) fn review_lost_reply(&mut self) {
        let (memory, now) = (&mut self.journal.memory, self.now.wall);
        if memory.lost_a_reply {
            let lost_at = *memory.reply_lost_at.get_or_insert(now);
            if self.plan.permit.tested || now.duration_since(lost_at).abs().as_hours() >= 24 {
                memory.lost_a_reply = false;
                memory.reply_lost_at = None;
            }
        }
    }

    pub(super) fn check_now(&mut self) {
        self.beacon.wait_given_up_until = None;
        self.check_within(Duration::ZERO);
    }

    pub(super) fn woke(&mut self, clocks: Clocks) {
        self.retention.follow_clock(clocks);
        if let Some((_, at)) = &mut self.journal.memory.last_covered {
            *at = clocks.restate(*at);
        }
        // A clock that is set breaks no connection.
        if clocks.slept || clocks.set_by.is_zero() {
            self.abandon_poll();
        }
        self.failures.forget_all_but_the_store();
        self.evidence.lose();
        self.agenda.look_due = None;
        self.cancel(Lane::Check);
        self.reconnect();
    }

    /// Forgets what was learned of the server, and reads the memory again. The witnesses stay, to show any harm.
    pub(super) fn start_afresh(&mut self) {
        self.cancel(Lane::Check);
        (self.beacon, self.evidence, self.failures, self.lists) = Default::default();
        self.agenda.look_due = None;
        self.journal.forget();
        self.reconnect();
    }

    pub(super) fn leave_host(&mut self) {
        self.retention = Retention::default();
        self.start_afresh();
    }

    /// Without what the mode adds.
    pub(super) fn health(&self) -> Health {
        let (beacon, memory) = (&self.beacon, &self.journal.memory);
        let failure =
            if self.plan.key == KeyState::Missing { Some(Failure::key_missing()) } else { self.failures.shown() };
        let is_reading = !self.evidence.is_held() || beacon.catching_up.is_some();
        Health {
            is_listing_backlog: !memory.caught_up && failure.is_none() && is_reading,
            failure,
            is_confirmed: self.evidence.is_held(),
            faults: beacon.faults.iter().copied().chain(memory.lost_a_reply.then_some(Fault::ReplyLost)).collect(),
            status: beacon.status,
            timing: beacon.timing,
            last_contact: beacon.last_contact,
            last_look: beacon.last_look,
            seen_here: memory.seen_here,
            catching_up: beacon.catching_up,
            gone_through_id: memory.gone_through_id,
            ..Health::default()
        }
    }
}
