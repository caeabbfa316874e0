//! Which failure is shown, and when the next try comes.

use std::{ops::RangeInclusive, time::Duration};

use tokio::time::Instant;

use super::context::Context;
use crate::model::{Failure, Fault, OUTAGE_DELAY};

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
    pub(super) store: Option<Failure>,
    pub(super) check: Option<Failure>,
    pub(super) look: Option<Failure>,
    pub(super) poll: Option<Failure>,
    /// The beacon had accepted the poll that failed. Only the connection is in doubt, so a health check can clear the
    /// failure.
    pub(super) poll_had_settled: bool,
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

    /// A failure in the old mode says nothing of the new one.
    pub(super) fn forget_the_modes(&mut self) {
        self.look = None;
        self.poll = None;
        self.withheld = None;
    }

    fn end_streak(&mut self) {
        if self.store.is_none() && self.look.is_none() && self.poll.is_none() {
            self.streak = 0;
            self.last_try_before_notice = None;
        }
    }

    /// Counts a failure, and returns when to try again: twice as late each time, with jitter.
    pub(super) fn back_off(&mut self, cx: &Context, failure: &Failure, rng: &mut fastrand::Rng) -> Instant {
        let (now, is_rate_limited) = (cx.now.instant, failure.fault == Fault::RateLimited);
        let least_streak = if is_rate_limited { RATE_LIMITED_STREAK } else { 0 };
        self.streak = self.streak.saturating_add(1).max(least_streak);
        let ceiling = if is_rate_limited { LONGEST_RETRY } else { cx.at_most(LONGEST_RETRY) };
        let longest = (SHORTEST_RETRY * (1 << self.streak.min(6))).min(ceiling);
        let shortest = (longest / 2).max(SHORTEST_RETRY);
        let retry = now + Duration::from_millis(rng.u64(shortest.as_millis() as u64..=longest.as_millis() as u64));

        let lead = Duration::from_millis(rng.u64(LAST_TRY_LEAD));
        let last_try = *self.last_try_before_notice.get_or_insert(now + OUTAGE_DELAY - lead);
        if !is_rate_limited && now + SHORTEST_RETRY <= last_try { retry.min(last_try) } else { retry }
    }
}
