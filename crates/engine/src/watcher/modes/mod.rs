//! The ways of noticing mail, and the transitions between them. `docs/architecture.md` draws them.

mod counting;
mod limited;
mod pinging;
mod testing;
mod waiting;

use std::{mem::discriminant, time::Duration};

use tellwatch_wire::Status;

use self::{counting::Counting, limited::Limited, pinging::Pinging, testing::Testing, waiting::Waiting};
use super::{
    Lane, Poll,
    agenda::Flight,
    context::Context,
    lists::{Listing, Look},
    retention::QUICK_TEST,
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
    Testing(Testing),
    Limited(Limited),
    Counting(Counting),
    /// Nothing may be fetched, so only the health checks run.
    HealthOnly,
}

impl Mode {
    fn allowed(context: &Context) -> Self {
        let wait_works = context.beacon.wait_given_up_until.is_none_or(|until| until <= context.now.instant);
        let access = context.plan.access();
        match (access.mode(context.status(), wait_works), access) {
            (view::Mode::Wait, _) => Self::Waiting(Waiting::default()),
            (view::Mode::Ping, _) => Self::Pinging(Pinging::default()),
            (view::Mode::Peek, Access::Limited(_)) => Self::Limited(Limited::default()),
            (view::Mode::Peek, _) => Self::Testing(Testing::default()),
            (view::Mode::Count, _) => Self::Counting(Counting),
            (view::Mode::Health, _) => Self::HealthOnly,
        }
    }

    /// After a health check: takes the best mode that the beacon and the rule allow.
    pub(super) fn follow_beacon(&mut self, context: &mut Context) {
        let next = Self::allowed(context);
        match (&*self, &next) {
            (old, new) if discriminant(old) == discriminant(new) => {}
            (Self::Limited(_), Self::Testing(_) | Self::Pinging(_)) if context.status().is_none() => {
                self.lift(context, next)
            }
            (Self::Testing(_), Self::Pinging(_)) if context.status().is_none() => *self = next,
            _ => self.start_over(context, next),
        }
    }

    /// A new plan that allows no fetching ends it at once. Any other waits for the health check.
    pub(super) fn follow_plan(&mut self, context: &mut Context) {
        if self.peeks_after_each_check() && matches!(Self::allowed(context), Self::HealthOnly) {
            self.start_over(context, Self::HealthOnly);
        }
    }

    /// What the rule allows, given what this mode has just seen.
    pub(super) fn access(&self, by_permit: Access) -> Access {
        match self {
            Self::Testing(testing) if by_permit == Access::Lifted && testing.may_start_a_ping() => Access::SeenEmpty,
            _ => by_permit,
        }
    }

    /// New mail stays watched while the earlier mail is read.
    fn lift(&mut self, context: &mut Context, next: Self) {
        *self = next;
        context.agenda.look_due = None;
        context.beacon.catching_up = Some(Progress { done: 0, total: 0 });
    }

    /// What the old mode had found says nothing of the new one.
    fn start_over(&mut self, context: &mut Context, next: Self) {
        *self = next;
        context.cancel(Lane::Poll);
        context.evidence.lose();
        context.evidence.doubt(context.now.instant);
        context.failures.forget_the_modes();
        context.lists = Default::default();
        (context.agenda.look_due, context.beacon.catching_up) = (None, None);
        context.beacon.faults.retain(|&fault| fault == Fault::WaitUnusable);
    }

    /// `previous` is the Status before this one, and `asked` the request for this one.
    pub(super) fn on_check(&mut self, context: &mut Context, previous: Option<Status>, asked: Option<&Flight>) {
        match self {
            Self::Waiting(waiting) => waiting.on_check(context, previous, asked),
            Self::Pinging(pinging) => pinging.on_check(context),
            Self::Testing(testing) => testing.on_check(context),
            Self::Limited(_) => begin_reading(context),
            Self::Counting(counting) => counting.on_check(context),
            Self::HealthOnly => context.evidence.confirm(),
            Self::Unknown => {}
        }
    }

    pub(super) fn on_listing(&mut self, context: &mut Context, listing: Listing) {
        if listing.has_news {
            context.skip_pace();
        }
        match self {
            Self::Pinging(pinging) => pinging.on_listing(context, listing),
            Self::Testing(testing) => testing.on_listing(context, listing),
            Self::Limited(limited) => limited.on_listing(context, listing),
            _ => {}
        }
    }

    pub(super) fn poll(&self, context: &Context) -> Option<Poll> {
        match self {
            Self::Waiting(waiting) => Some(waiting.poll(context)),
            Self::Pinging(pinging) => pinging.poll(context),
            Self::Testing(testing) => testing.poll(context),
            _ => None,
        }
    }

    pub(super) fn on_poll(&mut self, context: &mut Context, answer: Answer, poll: &Flight) {
        match self {
            Self::Waiting(waiting) => waiting.on_poll(context, answer, poll),
            Self::Pinging(pinging) => pinging.on_poll(context, answer, poll),
            Self::Testing(testing) => testing.on_poll(context, answer, poll),
            _ => {}
        }
    }

    pub(super) fn on_qmail(&mut self, context: &mut Context, daemon: Option<u32>) {
        match self {
            Self::Limited(limited) => limited.on_qmail(context, daemon),
            Self::Testing(testing) => testing.on_qmail(context, daemon),
            _ => {}
        }
    }

    pub(super) fn on_sign_of_qmail(&mut self, context: &mut Context) {
        if let Self::Testing(testing) = self {
            testing.on_sign_of_qmail(context);
        }
    }

    pub(super) fn before_sleep(&mut self, context: &mut Context) {
        if let Self::Testing(testing) = self {
            testing.before_sleep(context);
        }
    }

    /// The beacon failed, or the computer slept.
    pub(super) fn interrupt(&mut self) {
        match self {
            Self::Waiting(waiting) => waiting.interrupt(),
            Self::Pinging(pinging) => pinging.interrupt(),
            Self::Limited(limited) => limited.interrupt(),
            Self::Testing(testing) => *testing = Testing::default(),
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
        matches!(self, Self::Pinging(_) | Self::Testing(_) | Self::Limited(_))
    }

    pub(super) fn describe(&self, context: &Context, health: &mut Health) {
        let (mode, is_polled) = match self {
            Self::Unknown => return,
            Self::Waiting(_) => (view::Mode::Wait, false),
            Self::Pinging(_) if Pinging::may_ping(context) => (view::Mode::Ping, false),
            Self::Pinging(_) | Self::Limited(_) => (view::Mode::Peek, true),
            Self::Testing(testing) if testing.pings() => (view::Mode::Ping, false),
            Self::Testing(_) => (view::Mode::Peek, false),
            Self::Counting(_) => (view::Mode::Count, true),
            Self::HealthOnly => (view::Mode::Health, false),
        };
        (health.mode, health.is_polled) = (Some(mode), is_polled);
        match self {
            Self::Limited(_) => health.faults.push(Fault::EarlierUnchecked),
            // Once fetching is allowed again, the next health check ends this mode.
            Self::HealthOnly => health
                .faults
                .extend(context.plan.access().fault(None).filter(|&fault| fault != Fault::EarlierUnchecked)),
            _ => health.listed = context.lists.whole_length,
        }
    }
}

/// The part of a look that all modes share. Returns whether the beacon has now been read as far as it can be.
fn go_on_reading(context: &mut Context, listing: Listing) -> bool {
    let is_behind = !context.evidence.is_held() || context.beacon.catching_up.is_some();
    let next = match listing.look {
        Look::Latest(_) if is_behind => Some(context.sweep()),
        _ => listing.next,
    };
    context.confirm_watched();
    context.beacon.catching_up = next.filter(|_| is_behind).map(|_| Progress { done: 0, total: 0 });
    if let Some(look) = next {
        context.look_in(Duration::ZERO, look);
    }
    next.is_none()
}

/// The first look after a health check. A reading that the check came in the middle of goes on.
fn begin_reading(context: &mut Context) {
    if context.agenda.look_due.is_some_and(|(due, _)| due <= context.now.instant) {
        return;
    }
    let is_behind = !context.evidence.is_held() || context.beacon.catching_up.is_some();
    let look = if is_behind { context.catch_up() } else { context.sweep() };
    context.look_in(Duration::ZERO, look);
}

/// For the modes that poll with Peek.
fn sweep_again_later(context: &mut Context) {
    let interval = if context.retention.awaits_quick_test(context.now) { QUICK_TEST } else { PEEK_INTERVAL };
    let sweep = context.sweep();
    context.look_in(context.at_most(interval), sweep);
}
