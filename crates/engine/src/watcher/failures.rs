//! What a failure shows, and when the next try comes.

use std::{ops::RangeInclusive, time::Duration};

use tokio::time::Instant;

use super::{
    Action, Lane,
    agenda::{Flight, SETTLE, Verified},
    context::Context,
};
use crate::{
    model::{Failure, Fault, OUTAGE_DELAY},
    view::{Stage, State},
};

const SHORTEST_RETRY: Duration = Duration::from_secs(1);
const LONGEST_RETRY: Duration = Duration::from_secs(60);
/// Status 160 skips the quick retries, since the limit is shared with QMail.
const RATE_LIMITED_STREAK: u32 = 3;
/// One try falls this many milliseconds before an outage would be announced, in case it is over.
const LAST_TRY_LEAD: RangeInclusive<u64> = 2000..=9000;

/// Each failure is ended only by the success of what failed, so a beacon that answers Status and refuses to hand
/// over mail never looks healthy.
#[derive(Default)]
pub(super) struct Failures {
    store: Option<Failure>,
    check: Option<Failure>,
    look: Option<Failure>,
    poll: Option<Failure>,
    /// The poll that failed had been accepted, so only the connection is in doubt and a check can clear it.
    poll_had_settled: bool,
    /// Status shows mail that Wait does not deliver.
    pub(super) withheld: Option<Failure>,
    streak: u32,
    last_try_before_notice: Option<Instant>,
}

impl Failures {
    /// A root cause hides what follows from it.
    pub(super) fn shown(&self) -> Option<Failure> {
        [&self.store, &self.check, &self.withheld, &self.look, &self.poll].into_iter().find_map(Option::clone)
    }

    pub(super) fn awaits_settling(&self) -> bool {
        self.poll.is_some()
    }

    pub(super) fn store_worked(&mut self) {
        self.store = None;
    }

    pub(super) fn check_worked(&mut self) {
        self.check = None;
        if self.poll_had_settled {
            self.poll = None;
        }
        self.end_streak();
    }

    pub(super) fn look_worked(&mut self) {
        self.look = None;
        self.end_streak();
    }

    pub(super) fn poll_worked(&mut self) {
        self.poll = None;
        self.end_streak();
    }

    /// What failed in one way of watching says nothing of another.
    pub(super) fn forget_the_modes(&mut self) {
        (self.look, self.poll, self.withheld) = (None, None, None);
    }

    pub(super) fn forget_all_but_the_store(&mut self) {
        *self = Self { store: self.store.take(), ..Self::default() };
    }

    fn end_streak(&mut self) {
        if self.store.is_none() && self.look.is_none() && self.poll.is_none() {
            (self.streak, self.last_try_before_notice) = (0, None);
        }
    }
}

impl Context {
    pub(super) fn check_failed(&mut self, failure: Failure) {
        self.back_off(&failure);
        self.evidence.lose();
        // A parked poll may still bring mail while only Status is refused.
        if failure.is_unreachable() {
            self.abandon_poll();
        }
        (self.failures.look, self.failures.poll) = (None, None);
        self.failures.check = Some(failure);
    }

    /// No check has finished in time, as when each is cancelled by a change of network.
    pub(super) fn evidence_expired(&mut self) {
        self.evidence.lose();
        self.failures.check = Some(Failure::timeout(Stage::Connection));
        self.check_within(Duration::ZERO);
    }

    pub(super) fn look_failed(&mut self, failure: Failure) {
        self.back_off(&failure);
        self.evidence.lose();
        self.failures.look = Some(at_mail_watch(failure));
    }

    pub(super) fn poll_failed(&mut self, failure: Failure, poll: &Flight) {
        self.back_off(&failure);
        // A check that was under way may have reached the server as it was before.
        self.cancel(Lane::Check);
        self.evidence.end_doubt();
        self.failures.poll_had_settled = failure.is_unreachable() && self.now.instant - poll.started >= SETTLE;
        self.failures.poll = Some(at_mail_watch(failure));
    }

    pub(super) fn store_failed(&mut self, detail: String) {
        let failure = Failure::new(Fault::CannotStore, Stage::MailWatch, detail);
        self.back_off(&failure);
        self.cancel(Lane::Check);
        self.cancel(Lane::Poll);
        self.evidence.lose();
        self.failures.store = Some(failure);
    }

    fn back_off(&mut self, failure: &Failure) {
        let (now, is_rate_limited) = (self.now.instant, failure.fault == Fault::RateLimited);
        let least_streak = if is_rate_limited { RATE_LIMITED_STREAK } else { 0 };
        self.failures.streak = self.failures.streak.saturating_add(1).max(least_streak);
        let ceiling = if is_rate_limited { LONGEST_RETRY } else { self.at_most(LONGEST_RETRY) };
        let longest = (SHORTEST_RETRY * (1 << self.failures.streak.min(6))).min(ceiling);
        let shortest = (longest / 2).max(SHORTEST_RETRY);
        let delay = self.dice.u64(shortest.as_millis() as u64..=longest.as_millis() as u64);
        (self.agenda.verified, self.agenda.check_due) = (Verified::No, now + Duration::from_millis(delay));

        self.agenda.look_due = None;

        let lead = Duration::from_millis(self.dice.u64(LAST_TRY_LEAD));
        let last_try = *self.failures.last_try_before_notice.get_or_insert(now + OUTAGE_DELAY - lead);
        if !is_rate_limited && now + SHORTEST_RETRY <= last_try {
            self.check_within(last_try - now);
        }
        if failure.cause().state() == State::Rejected {
            self.actions.push(Action::ReadKeys);
        }
    }
}

fn at_mail_watch(failure: Failure) -> Failure {
    Failure { stage: if failure.stage == Stage::Answer { Stage::MailWatch } else { failure.stage }, ..failure }
}
