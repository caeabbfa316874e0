//! The test that shows whether a beacon without Status keeps mail, and that can lose none.
//!
//! A beacon that deletes answers a Ping at once with all that it holds. So while QMail has a Ping parked there, such a
//! beacon is empty, and a Peek takes nothing from it. If that Peek lists a Tell that QMail has collected, the beacon
//! keeps mail. A parked Ping shows as a TCP connection that QMail's daemon holds for a while.

use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use tellwatch_wire::{Guid, SenderTime, Tell};
use tokio::time::Instant;

use super::{context::Context, link::Link, lists::Look, retention::MAY_EXPIRE_AFTER, scheduler::Job};
use crate::model::{Connection, Endpoint, QmailSession, SavedState, TestResult, TestState};

/// A connection that QMail has held this long is a parked Ping.
const PARKED_AFTER: Duration = Duration::from_secs(5);
/// The Peek starts within this time of the look at the connection, or not at all.
const OBSERVATION_LASTS: Duration = Duration::from_secs(1);
/// QMail opens a new connection every ten minutes, so by then it has replaced one that died unnoticed.
const RENEWED_WITHIN: SignedDuration = SignedDuration::from_mins(11);
/// QMail connects soon after its start. Up to each of these times since then, its connections are looked at after the
/// pause beside it. From then on they are looked at with each health check, which costs an idle computer least.
const PAUSES: [(Duration, Duration); 2] =
    [(Duration::from_secs(10), Duration::from_secs(1)), (Duration::from_secs(30), Duration::from_secs(4))];
/// This leaves room for two tries under encryption type 4, and one under type 1.
const QUICK_TRIES: u32 = 3;

/// What QMail's daemon and its database showed just now.
pub(crate) struct QmailObservation {
    /// Those to this beacon's address.
    pub(crate) connections: Vec<Connection>,
    /// The latest Tells that QMail had collected before its connections were looked at.
    pub(crate) collected: Vec<(Guid, SenderTime)>,
}

pub(super) struct KeepTest {
    /// When there was last a reason to expect a new connection of QMail's.
    prompted_at: Instant,
    next_look: Instant,
    /// When the look that is under way began.
    looking_since: Option<Instant>,
    /// QMail's connection, and when it was first seen.
    held: Option<(Connection, Instant)>,
    /// The connections that QMail had at the first look after a break. `None` until that look.
    suspects: Option<Vec<Connection>>,
    checked_at: Option<Instant>,
    failed_peeks: u32,
    peek: Option<TestPeek>,
}

/// A test Peek that may be sent, or has been.
struct TestPeek {
    /// The very address that QMail is connected to, since a host name may have several.
    address: Endpoint,
    observed_at: Instant,
    session: QmailSession,
    collected: Vec<(Guid, SenderTime)>,
}

impl KeepTest {
    pub(super) fn new(now: Instant) -> Self {
        let (looking_since, held, suspects, checked_at, peek) = Default::default();
        Self { prompted_at: now, next_look: now, looking_since, held, suspects, checked_at, failed_peeks: 0, peek }
    }

    /// QMail has started or collected a mail, or the user has asked for a check.
    pub(super) fn prompt(&mut self, now: Instant) {
        (self.prompted_at, self.next_look, self.failed_peeks) = (now, now, 0);
    }

    /// QMail's connections may be dead without its knowing. The beacon would then collect mail behind them.
    pub(super) fn note_break(&mut self, cx: &Context, saved: &mut SavedState) {
        *self = Self::new(cx.now.instant);
        saved.last_break = Some((cx.config.qmail.map(|session| session.daemon), cx.now.wall));
    }

    pub(super) fn note_health_check(&mut self, now: Instant) {
        self.checked_at = Some(now);
    }

    pub(super) fn next_job(&self, cx: &Context, link: &Link, saved: &SavedState) -> Option<(Instant, Job)> {
        let awaits_visit = saved.may_hold_diverted_mail && !cx.config.is_diverted && cx.config.qmail.is_some();
        let is_wanted = cx.is_untested() && (is_due(cx, saved) || awaits_visit);
        if !is_wanted || !link.is_idle() || self.looking_since.is_some() {
            return None;
        }
        Some(match self.address(cx) {
            Some(_) if is_due(cx, saved) => (cx.now.instant, Job::Look(Look::Test)),
            _ => (self.next_look, Job::FindQmail),
        })
    }

    pub(super) fn begin_look(&mut self, now: Instant) {
        (self.looking_since, self.peek) = (Some(now), None);
    }

    pub(super) fn on_observation(
        &mut self,
        cx: &Context,
        link: &mut Link,
        saved: &mut SavedState,
        observation: QmailObservation,
    ) {
        let (Some(looked_at), Some(session)) = (self.looking_since.take(), cx.config.qmail) else { return };
        let now = cx.now.instant;
        let pause = PAUSES.iter().find(|(until, _)| now < self.prompted_at + *until).map(|&(_, pause)| pause);
        self.next_look = pause.map_or(link.scheduler.check_due.max(now + PARKED_AFTER), |pause| now + pause);
        let connection = self.trusted_connection(cx, saved, observation.connections);
        if self.held.as_ref().map(|(held, _)| held) != connection.as_ref() {
            self.held = connection.map(|connection| (connection, now));
            if self.held.is_some() {
                // A server that hangs holds connections too, so it must answer us meanwhile.
                link.scheduler.check_within(cx, PARKED_AFTER / 2);
                self.next_look = now + PARKED_AFTER;
            }
        }
        let is_parked =
            |(_, since): &&(_, Instant)| *since + PARKED_AFTER <= looked_at && self.checked_at >= Some(*since);
        let Some((connection, _)) = self.held.as_ref().filter(is_parked) else { return };
        saved.may_hold_diverted_mail &= cx.config.is_diverted;
        let address = connection.remote.clone();
        self.peek = Some(TestPeek { address, observed_at: looked_at, session, collected: observation.collected });
    }

    /// A second connection is a download or an upload, and nothing shows which of the two is the Ping.
    fn trusted_connection(&mut self, cx: &Context, saved: &SavedState, seen: Vec<Connection>) -> Option<Connection> {
        let daemon = cx.config.qmail?.daemon;
        let is_after_break = saved.last_break.is_some_and(|(known, at)| {
            let was_running = known == Some(daemon) || daemon.started <= at.as_second().unsigned_abs();
            was_running && cx.now.wall.duration_since(at).abs() < RENEWED_WITHIN
        });
        let suspects: &[_] = if is_after_break { self.suspects.get_or_insert_with(|| seen.clone()) } else { &[] };
        let [only] = seen.try_into().ok()?;
        (!suspects.contains(&only)).then_some(only)
    }

    /// Where the test Peek goes, if it may be sent now.
    pub(super) fn address(&self, cx: &Context) -> Option<&Endpoint> {
        let is_fresh = |peek: &&TestPeek| cx.now.instant <= peek.observed_at + OBSERVATION_LASTS;
        self.peek.as_ref().filter(is_fresh).map(|peek| &peek.address)
    }

    /// Returns whether the list proves that the beacon keeps mail.
    pub(super) fn on_list(&mut self, cx: &Context, saved: &mut SavedState, tells: &[Tell]) -> bool {
        let Some(TestPeek { session, collected, .. }) = self.peek.take() else { return false };
        let age = |sent: SenderTime| cx.now.wall.as_second() - i64::from(sent.0);
        let has_recent_mail = collected.iter().any(|&(_, sent)| age(sent).abs() < MAY_EXPIRE_AFTER.as_secs());
        saved.last_test =
            Some((session, if has_recent_mail { TestResult::NotListed } else { TestResult::NoRecentMail }));
        // A sender can tell of the same mail again, with another time. That Tell has not been collected.
        tells.iter().any(|tell| collected.contains(&(tell.guid, tell.sent)))
    }

    /// The connection is looked at again before the next try.
    pub(super) fn on_failure(&mut self, cx: &Context) {
        (self.peek, self.failed_peeks) = (None, self.failed_peeks.saturating_add(1));
        self.next_look =
            cx.now.instant + if self.failed_peeks < QUICK_TRIES { Duration::ZERO } else { cx.config.refresh };
    }

    pub(super) fn state(&self, cx: &Context, saved: &SavedState) -> TestState {
        let is_late = cx.now.instant >= self.prompted_at + PAUSES[1].0 && self.held.is_none();
        match (is_due(cx, saved), saved.last_test) {
            (true, _) if is_late => TestState::QmailNotConnected,
            (true, _) => TestState::Running,
            (false, Some((_, result))) => TestState::Ended(result),
            (false, None) => TestState::AwaitsQmail,
        }
    }
}

/// A break that nobody noted at the time. It counts unless it is too long ago to matter, or a later one is known.
pub(super) fn note_earlier_break(cx: &Context, saved: &mut SavedState, at: Timestamp) {
    let is_known = saved.last_break.is_some_and(|(_, known)| (at..=cx.now.wall).contains(&known));
    if !is_known && cx.now.wall.duration_since(at) < RENEWED_WITHIN {
        saved.last_break = Some((None, at));
    }
}

/// There is one test for each start of QMail, and for each mail that it collects.
fn is_due(cx: &Context, saved: &SavedState) -> bool {
    cx.config.qmail.is_some_and(|session| saved.last_test.is_none_or(|(tested, _)| tested != session))
}
