//! What a failure shows, and when the next try comes.

use std::{ops::RangeInclusive, time::Duration};

use tokio::time::Instant;

use super::{Flight, SETTLE, Watcher};
use crate::{
    alerts::GRACE,
    trouble::Trouble,
    view::{Cause, Stage, State},
};

const SHORTEST_RETRY: Duration = Duration::from_secs(1);
const LONGEST_RETRY: Duration = Duration::from_secs(60);
/// Status 160 skips the quick retries, since the limit is shared with the user's mail program.
const RATE_LIMITED_STREAK: u32 = 3;
/// One try falls this many milliseconds before an outage would be announced, in case it is over.
const LAST_TRY_LEAD: RangeInclusive<u64> = 2000..=9000;

/// Each fault is lifted only by the success of what failed, so a beacon that answers Status and refuses to hand
/// over mail never looks healthy.
#[derive(Default)]
pub(super) struct Faults {
    store: Option<Trouble>,
    check: Option<Trouble>,
    look: Option<Trouble>,
    poll: Option<Trouble>,
    /// The poll that failed had been accepted, so only the connection is in doubt and a check can clear it.
    poll_had_settled: bool,
    /// Status shows mail that Wait does not deliver.
    pub(super) withheld: Option<Trouble>,
    streak: u32,
    last_try_in_grace: Option<Instant>,
}

impl Faults {
    /// A root cause hides what follows from it.
    pub(super) fn shown(&self) -> Option<Trouble> {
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
        self.poll.take_if(|_| self.poll_had_settled);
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

    /// What failed in the old mode says nothing of the new one.
    pub(super) fn mode_changed(&mut self) {
        (self.look, self.poll, self.withheld) = (None, None, None);
    }

    fn end_streak(&mut self) {
        if self.store.is_none() && self.look.is_none() && self.poll.is_none() {
            (self.streak, self.last_try_in_grace) = (0, None);
        }
    }
}

impl Watcher {
    pub(super) fn check_failed(&mut self, trouble: Trouble, now: Instant) {
        self.back_off(&trouble, now);
        self.health.confirmed = false;
        // A parked poll may still bring mail while only Status is refused.
        self.poll.take_if(|_| trouble.is_unreachable());
        (self.faults.look, self.faults.poll) = (None, None);
        self.waiting.server_was_down();
        self.pinging.server_was_down();
        self.faults.check = Some(trouble);
    }

    pub(super) fn look_failed(&mut self, trouble: Trouble, now: Instant) {
        self.back_off(&trouble, now);
        self.health.confirmed = false;
        self.faults.look = Some(at_mail_watch(trouble));
    }

    pub(super) fn poll_failed(&mut self, trouble: Trouble, poll: &Flight, now: Instant) {
        self.back_off(&trouble, now);
        // A check that was under way may have reached the server as it was before.
        self.check = None;
        self.faults.poll_had_settled = trouble.is_unreachable() && now - poll.started >= SETTLE;
        self.faults.poll = Some(at_mail_watch(trouble));
    }

    pub(super) fn store_failed(&mut self, detail: String, now: Instant) {
        let trouble = Trouble::new(Cause::CannotStore, Stage::MailWatch, detail);
        self.back_off(&trouble, now);
        self.stand_down();
        self.health.confirmed = false;
        self.faults.store = Some(trouble);
    }

    fn back_off(&mut self, trouble: &Trouble, now: Instant) {
        let rate_limited = trouble.cause == Cause::RateLimited;
        self.faults.streak =
            self.faults.streak.saturating_add(1).max(if rate_limited { RATE_LIMITED_STREAK } else { 0 });
        let ceiling = if rate_limited { LONGEST_RETRY } else { self.at_most(LONGEST_RETRY) };
        let longest = (SHORTEST_RETRY * (1 << self.faults.streak.min(6))).min(ceiling);
        let shortest = (longest / 2).max(SHORTEST_RETRY);
        let delay = self.hub.world().jitter(shortest.as_millis() as u64..=longest.as_millis() as u64);
        self.check_due = now + Duration::from_millis(delay);
        let lead = Duration::from_millis(self.hub.world().jitter(LAST_TRY_LEAD));
        let last_try = *self.faults.last_try_in_grace.get_or_insert(now + GRACE - lead);
        if !rate_limited && now + SHORTEST_RETRY <= last_try {
            self.check_by(last_try);
        }
        (self.verified, self.owes_empty_peek) = (false, false);
        if trouble.cause.state() == State::Rejected {
            self.hub.key_was_refused(self.seat.mailbox);
        }
    }
}

fn at_mail_watch(trouble: Trouble) -> Trouble {
    Trouble { stage: if trouble.stage == Stage::Answer { Stage::MailWatch } else { trouble.stage }, ..trouble }
}
