//! A Ping is parked for new mail. It hides mail from slow clocks, so each health check sweeps back with Peek.

use std::time::Duration;

use tellwatch_wire::{Command, SenderTime, TellList};
use tokio::time::Instant;

use super::{Context, Flight, Lane, Listing, Look, PEEK_INTERVAL, Poll, begin_reading, go_on_reading};
use crate::{
    model::{Counts, Failure, Fault},
    net::{Answer, Phase, Said},
    view::Cause,
    watcher::agenda::Job,
};

/// Catches what Ping hides behind the mail that it just brought: the same second, or a sender a little slower.
const SWEEP_AFTER_MAIL: Duration = Duration::from_secs(5);
/// Older servers end an idle Ping by closing. Before this, a close is a failure.
const LONG_HOLD: Duration = Duration::from_secs(60);
const MOST_EARLY_ENDS: u32 = 3;
/// Peeks stand in for Pings for this many health intervals.
const YIELD_INTERVALS: u32 = 6;
/// How far back a Peek that stands in for Ping looks.
const STAND_IN_SECONDS: u32 = 2 * 86_400;

#[derive(Default)]
pub(in crate::watcher) struct Pinging {
    early_ends: u32,
    yielding_until: Option<Instant>,
    /// The counts as of the last sweep. While Status shows the same, there is nothing to sweep.
    swept_counts: Option<Counts>,
    /// Without Status and without new mail, sweeps keep to the health interval even while checks come sooner.
    swept_at: Option<Instant>,
}

impl Pinging {
    pub(super) fn may_ping(context: &Context) -> bool {
        let is_hindered =
            [Fault::FutureTell, Fault::PingsEndEarly].iter().any(|fault| context.beacon.faults.contains(fault));
        !is_hindered && context.status().is_none_or(|status| status.serves_ping())
    }

    pub(super) fn poll(&self, context: &Context) -> Option<Poll> {
        (context.evidence.is_held() && Self::may_ping(context)).then(|| ping(context, context.lists.newest))
    }

    pub(super) fn sweep_at_next_check(&mut self) {
        (self.swept_counts, self.swept_at) = (None, None);
    }

    pub(super) fn interrupt(&mut self) {
        self.early_ends = 0;
        self.sweep_at_next_check();
    }

    pub(super) fn on_check(&mut self, context: &mut Context) {
        let is_recent = |at: Instant| context.now.instant + PEEK_INTERVAL < at + context.plan.refresh;
        let is_swept = match context.status() {
            Some(status) => self.swept_counts == Some(Counts::from(status)),
            None => !Self::may_ping(context) && self.swept_at.is_some_and(is_recent),
        };
        if !is_swept || !context.evidence.is_held() || context.beacon.catching_up.is_some() {
            begin_reading(context);
        } else if Self::may_ping(context) {
            context.confirm_watched();
        } else {
            context.look_in(Duration::ZERO, context.latest(STAND_IN_SECONDS));
        }
    }

    pub(super) fn on_listing(&mut self, context: &mut Context, listing: Listing) {
        match listing.look {
            Look::Latest(since) => context.lists.newest = context.lists.newest.max(since),
            Look::Sweep(_) if listing.next.is_some() => {}
            Look::Sweep(_) => {
                // An edit later in the same second would leave the counts as they are.
                let status = context.status().filter(|status| status.newest_publish < status.server_time);
                (self.swept_counts, self.swept_at) = (status.map(Counts::from), Some(context.now.instant));
            }
        }
        if listing.has_news {
            self.swept_at = None;
        }
        go_on_reading(context, listing);
        let hides_mail =
            |poll: &Flight| matches!(poll.job, Job::Poll(Command::Ping { since }, _) if since > context.lists.newest);
        if context.agenda.poll.as_ref().is_some_and(hides_mail) {
            context.cancel(Lane::Poll);
        }
        self.plan_after_look(context);
    }

    fn plan_after_look(&mut self, context: &mut Context) {
        self.review_hindrances(context);
        if !Self::may_ping(context) {
            // With no Ping parked, a restart as a server that deletes goes unseen, so a check leads each Peek.
            context.check_within(PEEK_INTERVAL);
        }
    }

    fn review_hindrances(&mut self, context: &mut Context) {
        self.yielding_until = self.yielding_until.filter(|&until| until > context.now.instant);
        context.set_fault(Fault::FutureTell, context.is_in_the_future(context.lists.newest));
        context.set_fault(Fault::PingsEndEarly, self.yielding_until.is_some());
    }

    pub(super) fn on_poll(&mut self, context: &mut Context, answer: Answer, poll: &Flight) {
        let list = match list_in(context, answer, poll) {
            Ok(list) => list,
            Err(failure) => return self.fail(context, failure, poll),
        };
        context.failures.poll_worked();
        let has_news = context.read_ping(&list, context.lists.newest);
        if has_news {
            (self.early_ends, self.swept_at) = (0, None);
            context.skip_pace();
            context.check_within(SWEEP_AFTER_MAIL);
        } else {
            self.early_ends = if has_ended_early(context, poll) { self.early_ends + 1 } else { 0 };
            // It may have been woken by mail that it filtered out, or by a restart as another kind of server.
            context.reconnect();
        }
        self.yield_if_displacing(context);
    }

    fn fail(&mut self, context: &mut Context, failure: Failure, poll: &Flight) {
        self.early_ends += u32::from(matches!(failure.cause(), Cause::Closed | Cause::BadReply | Cause::ServerError));
        self.yield_if_displacing(context);
        self.sweep_at_next_check();
        context.poll_failed(failure, poll);
        if !Self::may_ping(context) {
            context.failures.forget_the_modes();
            context.evidence.doubt(context.now.instant);
        }
    }

    /// Two Pings may not be able to park side by side, and then ours would be displacing QMail's.
    fn yield_if_displacing(&mut self, context: &mut Context) {
        if self.early_ends >= MOST_EARLY_ENDS {
            self.yielding_until = Some(context.now.instant + (context.plan.refresh * YIELD_INTERVALS).max(LONG_HOLD));
            self.interrupt();
        }
        self.review_hindrances(context);
    }
}

pub(super) fn ping(context: &Context, since: SenderTime) -> Poll {
    let (hold, sweep) = context.hold_and_sweep();
    (Command::Ping { since }, Duration::from_secs(u64::from(hold) + u64::from(sweep)))
}

/// A Ping that has been held to its end gives an empty list.
pub(super) fn list_in(context: &Context, answer: Answer, poll: &Flight) -> Result<TellList, Failure> {
    let hold = Duration::from_secs(context.hold_and_sweep().0.into());
    let was_held_long = context.now.instant - poll.started >= LONG_HOLD.min(hold);
    match answer {
        Ok((Said::List(list), _)) => Ok(list),
        Ok((Said::HoldEnded, _)) => Ok(TellList::default()),
        Err(failure) if failure.fault == Fault::Closed && was_held_long && poll.phase == Phase::Asked => {
            Ok(TellList::default())
        }
        Ok((said, _)) => Err(said.into_failure()),
        Err(failure) => Err(failure),
    }
}

pub(super) fn has_ended_early(context: &Context, poll: &Flight) -> bool {
    context.now.instant - poll.started < Duration::from_secs(context.hold_and_sweep().0.into()) * 4 / 5
}
