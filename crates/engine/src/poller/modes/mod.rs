//! The ways of noticing mail, and the transitions between them. `docs/protocol.md` describes each mode.

mod counting;
mod pinging;
mod waiting;

use std::{mem::discriminant, time::Duration};

use tellwatch_wire::Status;

use self::{counting::Counting, pinging::Pinging, waiting::Waiting};
use super::{
    Lane, Poll,
    commit_buffer::CommitBuffer,
    context::Context,
    link::Link,
    lists::{Listing, Lists, Look},
    reader::Reader,
    retention::QUICK_TEST,
    scheduler::InFlight,
};
use crate::{
    model::{Access, Fault, Health},
    net::Answer,
    view::{self, Progress},
};

const PEEK_INTERVAL: Duration = Duration::from_secs(30);

pub(super) enum Mode {
    /// No health check has succeeded yet.
    Unknown,
    Waiting(Waiting),
    Pinging(Pinging),
    /// The user risks Peeks on a beacon that may delete, so those are sent at intervals.
    Peeking {
        is_limited: bool,
    },
    Counting(Counting),
    /// Nothing may be fetched, so only the health checks run.
    HealthOnly,
}

impl Mode {
    fn allowed(cx: &Context, link: &Link) -> Self {
        let wait_works = link.server.wait_given_up_until.is_none_or(|until| until <= cx.now.instant);
        let access = cx.config.access();
        match (access.mode(cx.status(), wait_works), access) {
            (view::Mode::Wait, _) => Self::Waiting(Waiting::default()),
            (view::Mode::Ping, _) => Self::Pinging(Pinging::default()),
            (view::Mode::Peek, _) => Self::Peeking { is_limited: matches!(access, Access::Limited(_)) },
            (view::Mode::Count, _) => Self::Counting(Counting),
            (view::Mode::Health, _) => Self::HealthOnly,
        }
    }

    /// After a health check: takes the best mode that the beacon and the rule allow.
    pub(super) fn follow_beacon(&mut self, cx: &Context, link: &mut Link, reader: &mut Reader) {
        let next = Self::allowed(cx, link);
        match (&*self, &next) {
            (Self::Peeking { is_limited: true }, Self::Peeking { is_limited: false } | Self::Pinging(_))
                if cx.status().is_none() =>
            {
                // New mail stays watched while the earlier mail is read.
                *self = next;
                link.scheduler.look_due = None;
                reader.lists.is_catching_up = true;
            }
            (Self::Peeking { .. }, Self::Peeking { .. } | Self::Pinging(_)) if cx.status().is_none() => *self = next,
            (old, new) if discriminant(old) == discriminant(new) => {}
            _ => self.start_over(cx, link, reader, next),
        }
    }

    /// If the new configuration allows no fetching, the mode ends at once. Any other change waits for the next health
    /// check.
    pub(super) fn follow_config(&mut self, cx: &Context, link: &mut Link, reader: &mut Reader) {
        if self.peeks_after_each_check() && matches!(Self::allowed(cx, link), Self::HealthOnly) {
            self.start_over(cx, link, reader, Self::HealthOnly);
        }
    }

    /// What the old mode had found says nothing of the new one.
    fn start_over(&mut self, cx: &Context, link: &mut Link, reader: &mut Reader, next: Self) {
        *self = next;
        link.scheduler.cancel(Lane::Poll);
        link.liveness.lose();
        link.liveness.doubt(cx.now.instant);
        link.failures.forget_the_modes();
        link.scheduler.look_due = None;
        reader.lists = Lists::default();
    }

    /// `previous` is the Status before this one, and `asked` the request for this one.
    pub(super) fn on_check(
        &mut self,
        cx: &Context,
        link: &mut Link,
        reader: &mut Reader,
        previous: Option<Status>,
        asked: Option<&InFlight>,
    ) {
        match self {
            Self::Waiting(waiting) => waiting.on_check(cx, link, &mut reader.commits, previous, asked),
            Self::Pinging(pinging) => pinging.on_check(cx, link, reader),
            Self::Peeking { .. } => begin_reading(cx, link, reader),
            Self::Counting(counting) => counting.on_check(cx, link, &mut reader.commits),
            Self::HealthOnly => {
                // The test Peek is not repeated, so nothing later would clear its failure. A failure that needs the
                // user's decision stays.
                link.failures
                    .look
                    .take_if(|failure| failure.fault != Fault::Type4Refused || !cx.config.policy.requires_type_4);
                link.liveness.confirm();
            }
            Self::Unknown => {}
        }
    }

    pub(super) fn on_listing(&mut self, cx: &Context, link: &mut Link, reader: &mut Reader, listing: Listing) {
        if listing.has_news {
            link.scheduler.skip_pace(cx);
        }
        match self {
            Self::Pinging(pinging) => pinging.on_listing(cx, link, reader, listing),
            Self::Peeking { .. } if go_on_reading(cx, link, reader, listing) => sweep_again_later(cx, link, reader),
            _ => {}
        }
    }

    pub(super) fn poll(&self, cx: &Context, link: &Link, reader: &Reader) -> Option<Poll> {
        match self {
            Self::Waiting(waiting) => Some(waiting.poll(cx, &reader.commits)),
            Self::Pinging(pinging) => pinging.poll(cx, &reader.lists).filter(|_| link.liveness.is_held()),
            _ => None,
        }
    }

    pub(super) fn on_poll(
        &mut self,
        cx: &Context,
        link: &mut Link,
        reader: &mut Reader,
        answer: Answer,
        poll: &InFlight,
    ) {
        match self {
            Self::Waiting(waiting) => waiting.on_poll(cx, link, &mut reader.commits, answer, poll),
            Self::Pinging(pinging) => pinging.on_poll(cx, link, reader, answer, poll),
            _ => {}
        }
    }

    /// The beacon failed, or the computer slept.
    pub(super) fn interrupt(&mut self) {
        match self {
            Self::Waiting(waiting) => waiting.interrupt(),
            Self::Pinging(pinging) => pinging.interrupt(),
            _ => {}
        }
    }

    /// The next health check is to look for mail, even if nothing seems to have changed.
    pub(super) fn look_again(&mut self) {
        if let Self::Pinging(pinging) = self {
            pinging.sweep_at_next_check();
        }
    }

    pub(super) fn peeks_after_each_check(&self) -> bool {
        matches!(self, Self::Pinging(_) | Self::Peeking { .. })
    }

    pub(super) fn catching_up(&self, lists: &Lists) -> Option<Progress> {
        match self {
            Self::Waiting(waiting) => waiting.catching_up,
            _ => lists.is_catching_up.then_some(Progress { done: 0, total: 0 }),
        }
    }

    pub(super) fn describe(&self, cx: &Context, lists: &Lists, health: &mut Health) {
        let (mode, is_polled) = match self {
            Self::Unknown => return,
            Self::Waiting(_) => (view::Mode::Wait, false),
            Self::Pinging(pinging) if pinging.may_ping(cx) => (view::Mode::Ping, false),
            Self::Pinging(_) => (view::Mode::Peek, true),
            Self::Peeking { is_limited } => (view::Mode::Peek, *is_limited),
            Self::Counting(_) => (view::Mode::Count, true),
            Self::HealthOnly => (view::Mode::Health, false),
        };
        health.mode = Some(mode);
        health.is_polled = is_polled;
        match self {
            Self::Peeking { is_limited: true } => health.faults.push(Fault::EarlierUnchecked),
            // Once fetching is allowed, the next health check ends this mode.
            Self::HealthOnly => {
                health.faults.push(if cx.config.policy.banned { Fault::Banned } else { Fault::Untested })
            }
            _ => health.listed = lists.whole_length,
        }
        if let Self::Pinging(pinging) = self {
            health.faults.extend(pinging.faults());
        }
    }
}

/// The beacon has been looked at for mail, as far as the mode allows.
fn confirm_watched(cx: &Context, link: &mut Link, commits: &mut CommitBuffer) {
    commits.note_watched(cx, link.liveness.is_held());
    link.liveness.confirm();
}

/// The part of a look that all modes share. Returns whether the beacon has now been read as far as it can be.
fn go_on_reading(cx: &Context, link: &mut Link, reader: &mut Reader, listing: Listing) -> bool {
    let is_behind = !link.liveness.is_held() || reader.lists.is_catching_up;
    let next = match listing.look {
        Look::Latest(_) if is_behind => Some(reader.lists.sweep(cx)),
        _ => listing.next,
    };
    confirm_watched(cx, link, &mut reader.commits);
    reader.lists.is_catching_up = is_behind && next.is_some();
    if let Some(look) = next {
        link.scheduler.look_in(cx, Duration::ZERO, look);
    }
    next.is_none()
}

/// The first look after a health check. If the check interrupted a long reading, that reading continues.
fn begin_reading(cx: &Context, link: &mut Link, reader: &mut Reader) {
    if link.scheduler.look_due.is_some_and(|(due, _)| due <= cx.now.instant) {
        return;
    }
    let is_behind = !link.liveness.is_held() || reader.lists.is_catching_up;
    let look = if is_behind { reader.lists.catch_up(cx, &reader.commits.saved) } else { reader.lists.sweep(cx) };
    link.scheduler.look_in(cx, Duration::ZERO, look);
}

fn sweep_again_later(cx: &Context, link: &mut Link, reader: &mut Reader) {
    let interval = if reader.retention.awaits_quick_test(cx.now) { QUICK_TEST } else { PEEK_INTERVAL };
    let sweep = reader.lists.sweep(cx);
    link.scheduler.look_in(cx, cx.at_most(interval), sweep);
}
