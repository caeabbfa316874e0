//! What follows from a watcher's report: events, log lines and history.

use std::time::Duration;

use jiff::SignedDuration;
use tokio::time::Instant;

use super::{Hub, Watched};
use crate::{
    store::{Seat, Survives},
    view::{Cause, Coverage, Event, State},
    watcher::{Health, Nudge},
};

const PRUNE_INTERVAL: Duration = Duration::from_secs(86_400);
const TELLS_LISTED_FOR: SignedDuration = SignedDuration::from_hours(90 * 24);

impl Hub {
    pub(crate) fn report(&self, seat: Seat, health: &Health) {
        let (wall, now, refresh) = (self.now(), Instant::now(), self.refresh());
        let mut mailboxes = self.mailboxes.borrow_mut();
        let Some(mailbox) = mailboxes.iter_mut().find(|mailbox| mailbox.address() == seat.mailbox) else { return };
        let is_this_post = |post: &super::Post| post.raida == seat.raida && post.watcher.is_some();
        let Some(place) = mailbox.posts.iter().position(is_this_post) else { return };
        let post = &mut mailbox.posts[place];

        let was_skewed = post.worrying_skew().is_some();
        let before = std::mem::replace(&mut post.health, health.clone());
        if before.state() != health.state() {
            post.since = (wall, now);
        }
        let was_down = post.down_since.is_some();
        match health.cause() {
            // A locked coin is the user's choice, not an outage.
            Some(Cause::KeyLocked) => post.down_since = None,
            Some(_) => post.down_since = post.down_since.or(Some(now)),
            None => post.down_since = post.down_since.filter(|_| !health.confirmed),
        }
        let should_flush = post.recorder.note(health, wall, now, refresh);

        let moved = (before.state(), before.cause(), before.mode) != (health.state(), health.cause(), health.mode);
        let needs_review = moved
            || was_down != post.down_since.is_some()
            || was_skewed != post.worrying_skew().is_some()
            || (&before.caveats, before.listing_backlog) != (&health.caveats, health.listing_backlog);
        let came_back =
            (before.state() == State::Unreachable && health.trouble.is_none()).then(|| post.endpoint.clone());
        if moved {
            let detail = health.trouble.as_ref().map_or("", |trouble| &trouble.detail);
            tracing::info!("{}: {:?}, mode {:?} {detail}", seat.raida, health.state(), health.mode);
            self.emit(Event::Beacon {
                mailbox: seat.mailbox,
                beacon: Box::new(mailbox.beacon_view(&mailbox.posts[place])),
            });
        }
        drop(mailboxes);

        if let Some(endpoint) = came_back {
            // Other mailboxes on that host need not sit out their back-off.
            self.nudge_where(&Nudge::CheckNow, |post| {
                post.endpoint == endpoint && post.health.state() == State::Unreachable
            });
        }
        if needs_review {
            self.review_states();
        } else if before != *health || health.trouble.is_some() {
            // Each retry keeps "unreachable for 12 min" current, so that needs no timer.
            self.changed.send_replace(());
        }
        if should_flush {
            self.flush_history();
        }
    }

    pub(super) fn review_states(&self) {
        for mailbox in self.mailboxes.borrow_mut().iter_mut() {
            let coverage = mailbox.coverage();
            let is_starting = mailbox.announced_coverage.is_none()
                && coverage == Coverage::None
                && mailbox.posts.iter().any(|post| post.health.state() == State::Connecting);
            if !is_starting && mailbox.announced_coverage.replace(coverage) != Some(coverage) {
                self.emit(Event::Coverage { mailbox: mailbox.address(), coverage });
            }
        }
        self.review_warnings();
        self.wake.alerts.notify_one();
    }

    /// What cannot be written stays in memory for the next time.
    pub(crate) fn flush_history(&self) {
        let (wall, now, refresh) = (self.now(), Instant::now(), self.refresh());
        for post in self.mailboxes.borrow_mut().iter_mut().flat_map(|mailbox| &mut mailbox.posts) {
            post.recorder.note(&post.health, wall, now, refresh);
        }
        let prunes = !self.mailboxes().is_empty() && self.last_pruned.get().is_none_or(|at| at + PRUNE_INTERVAL <= now);
        let written = self.write(Survives::Crash, |db| {
            for mailbox in self.mailboxes().iter() {
                for post in &mailbox.posts {
                    post.recorder.write(&db, Seat { mailbox: mailbox.address(), raida: post.raida })?;
                }
                if prunes {
                    let older_than = wall.checked_sub(TELLS_LISTED_FOR).unwrap_or_default();
                    db.prune_tells(mailbox.address(), gone_through_id(mailbox), older_than)?;
                }
            }
            if prunes { db.prune_history(wall) } else { Ok(()) }
        });
        for post in self.mailboxes.borrow_mut().iter_mut().flat_map(|mailbox| &mut mailbox.posts) {
            post.recorder.flushed(written.is_ok(), now);
        }
        if prunes && written.is_ok() {
            self.last_pruned.set(Some(now));
        }
    }
}

/// No beacon can replay a Tell up to this one.
fn gone_through_id(mailbox: &Watched) -> u32 {
    mailbox.posts.iter().map(|post| post.health.gone_through_id).min().unwrap_or(0)
}
