//! A Ping is parked for new mail. It misses mail from a sender whose clock is slow, so each health check adds a sweep.

use std::time::Duration;

use tellwatch_wire::{Command, SenderTime, TellList};
use tokio::time::Instant;

use super::{
    Context, InFlight, Lane, Link, Listing, Lists, Look, PEEK_INTERVAL, Poll, Reader, begin_reading, confirm_watched,
    go_on_reading,
};
use crate::{
    model::{Counts, Failure, Fault},
    net::{Answer, Phase, Reply},
    poller::scheduler::Job,
    view::Cause,
};

/// A sweep follows new mail after this long. It finds what the next Ping would miss: mail that is dated in the same
/// second or a little earlier.
const SWEEP_AFTER_MAIL: Duration = Duration::from_secs(5);
/// Older servers end an idle Ping by closing. Before this, a close is a failure.
const LONG_HOLD: Duration = Duration::from_secs(60);
const MOST_EARLY_ENDS: u32 = 3;
/// Peeks stand in for Pings for this many health intervals.
const YIELD_INTERVALS: u32 = 6;
/// How far back a Peek that stands in for Ping looks.
const STAND_IN_SECONDS: u32 = 2 * 86_400;

#[derive(Default)]
pub(in crate::poller) struct Pinging {
    early_ends: u32,
    yielding_until: Option<Instant>,
    /// The date of a future-dated Tell. A Ping would have to ask from that date, and would miss all mail until then.
    has_future_tell: bool,
    /// The counts as of the last sweep. While Status shows the same, there is nothing to sweep.
    swept_counts: Option<Counts>,
    /// Without Status and without new mail, sweeps keep to the health interval even while checks come sooner.
    swept_at: Option<Instant>,
}

impl Pinging {
    /// Why Ping cannot be used at present, if there is a reason.
    pub(super) fn faults(&self) -> impl Iterator<Item = Fault> {
        let future_tell = self.has_future_tell.then_some(Fault::FutureTell);
        future_tell.into_iter().chain(self.yielding_until.map(|_| Fault::PingsEndEarly))
    }

    pub(super) fn may_ping(&self, cx: &Context) -> bool {
        self.faults().next().is_none() && cx.status().is_none_or(|status| status.serves_ping())
    }

    pub(super) fn poll(&self, cx: &Context, lists: &Lists) -> Option<Poll> {
        self.may_ping(cx).then(|| ping(cx, lists.newest))
    }

    pub(super) fn sweep_at_next_check(&mut self) {
        self.swept_counts = None;
        self.swept_at = None;
    }

    pub(super) fn interrupt(&mut self) {
        self.early_ends = 0;
        self.sweep_at_next_check();
    }

    pub(super) fn on_check(&mut self, cx: &Context, link: &mut Link, reader: &mut Reader) {
        let is_recent = |at: Instant| cx.now.instant + PEEK_INTERVAL < at + cx.config.refresh;
        let is_swept = match cx.status() {
            Some(status) => self.swept_counts == Some(Counts::from(status)),
            None => !self.may_ping(cx) && self.swept_at.is_some_and(is_recent),
        };
        if !is_swept || !link.liveness.is_held() || reader.lists.is_catching_up {
            begin_reading(cx, link, reader);
        } else if self.may_ping(cx) {
            confirm_watched(cx, link, &mut reader.commits);
        } else {
            link.scheduler.look_in(cx, Duration::ZERO, Look::latest(cx, &reader.commits.saved, STAND_IN_SECONDS));
        }
    }

    pub(super) fn on_listing(&mut self, cx: &Context, link: &mut Link, reader: &mut Reader, listing: Listing) {
        match listing.look {
            Look::Latest(since) => reader.lists.newest = reader.lists.newest.max(since),
            _ if listing.next.is_some() => {}
            Look::Sweep(_) | Look::Test => {
                // An edit later in the same second would leave the counts as they are.
                let status = cx.status().filter(|status| status.newest_publish < status.server_time);
                self.swept_counts = status.map(Counts::from);
                self.swept_at = Some(cx.now.instant);
            }
        }
        if listing.has_news {
            self.swept_at = None;
        }
        go_on_reading(cx, link, reader, listing);
        let hides_mail =
            |poll: &InFlight| matches!(poll.job, Job::Poll(Command::Ping { since }, _) if since > reader.lists.newest);
        if link.scheduler.poll.as_ref().is_some_and(hides_mail) {
            link.scheduler.cancel(Lane::Poll);
        }
        self.review_hindrances(cx, &reader.lists);
        if !self.may_ping(cx) {
            // This Peek replaces the Ping, so it also clears the last Ping's failure.
            link.failures.poll_worked();
            // With no Ping parked, we would not notice the server restarting as one that deletes. So a health check
            // goes before each Peek.
            link.scheduler.check_within(cx, PEEK_INTERVAL);
        }
    }

    fn review_hindrances(&mut self, cx: &Context, lists: &Lists) {
        self.yielding_until = self.yielding_until.filter(|&until| until > cx.now.instant);
        self.has_future_tell = cx.is_in_the_future(lists.newest);
    }

    pub(super) fn on_poll(
        &mut self,
        cx: &Context,
        link: &mut Link,
        reader: &mut Reader,
        answer: Answer,
        poll: &InFlight,
    ) {
        let list = match list_in(cx, answer, poll) {
            Ok(list) => list,
            Err(failure) => return self.fail(cx, link, reader, failure, poll),
        };
        link.failures.poll_worked();
        let has_news = reader.read_ping(cx, &list, reader.lists.newest);
        if has_news {
            self.early_ends = 0;
            self.swept_at = None;
            link.scheduler.skip_pace(cx);
            link.scheduler.check_within(cx, SWEEP_AFTER_MAIL);
        } else {
            self.early_ends = if has_ended_early(cx, poll) { self.early_ends + 1 } else { 0 };
            // It may have been woken by mail that it filtered out, or by a restart as another kind of server.
            link.reconnect(cx);
        }
        self.yield_if_displacing(cx, &reader.lists);
    }

    fn fail(&mut self, cx: &Context, link: &mut Link, reader: &Reader, failure: Failure, poll: &InFlight) {
        self.early_ends += u32::from(matches!(failure.cause(), Cause::Closed | Cause::BadReply | Cause::ServerError));
        self.yield_if_displacing(cx, &reader.lists);
        self.sweep_at_next_check();
        link.poll_failed(cx, failure, poll);
        if !self.may_ping(cx) {
            link.failures.forget_the_modes();
            link.liveness.doubt(cx.now.instant);
        }
    }

    /// Two Pings may not be able to park side by side, and then ours would be displacing QMail's.
    fn yield_if_displacing(&mut self, cx: &Context, lists: &Lists) {
        if self.early_ends >= MOST_EARLY_ENDS {
            self.yielding_until = Some(cx.now.instant + (cx.config.refresh * YIELD_INTERVALS).max(LONG_HOLD));
            self.interrupt();
        }
        self.review_hindrances(cx, lists);
    }
}

fn ping(cx: &Context, since: SenderTime) -> Poll {
    let (hold, sweep) = cx.hold_and_sweep();
    (Command::Ping { since }, Duration::from_secs(u64::from(hold) + u64::from(sweep)))
}

/// A Ping that has been held to its end gives an empty list.
fn list_in(cx: &Context, answer: Answer, poll: &InFlight) -> Result<TellList, Failure> {
    let hold = Duration::from_secs(cx.hold_and_sweep().0.into());
    let was_held_long = cx.now.instant - poll.started >= LONG_HOLD.min(hold);
    match answer {
        Ok((Reply::List(list), _)) => Ok(list),
        Ok((Reply::HoldEnded, _)) => Ok(TellList::default()),
        Err(failure) if failure.fault == Fault::Closed && was_held_long && poll.phase == Phase::Asked => {
            Ok(TellList::default())
        }
        Ok((reply, _)) => Err(reply.into_failure()),
        Err(failure) => Err(failure),
    }
}

fn has_ended_early(cx: &Context, poll: &InFlight) -> bool {
    cx.now.instant - poll.started < Duration::from_secs(cx.hold_and_sweep().0.into()) * 4 / 5
}
