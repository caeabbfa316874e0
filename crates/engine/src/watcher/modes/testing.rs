//! The limit is lifted, but no Tell has yet been found again, so the beacon may be one that deletes.
//!
//! Its whole list is polled. While that is empty and QMail is not running, a Ping takes nothing that the next Peek
//! would not, so one is parked instead.

use std::time::Duration;

use tellwatch_wire::SenderTime;
use tokio::time::Instant;

use super::{
    Context, Flight, Lane, Link, Listing, PEEK_INTERVAL, Poll, Reader, begin_reading, go_on_reading,
    pinging::{has_ended_early, list_in, ping},
    sweep_again_later,
};
use crate::{net::Answer, watcher::Action};

#[derive(Default)]
pub(in crate::watcher) struct Testing {
    /// The last list was whole and empty.
    is_empty: bool,
    /// No request has been answered since that list.
    is_list_fresh: bool,
    qmail_runs: Option<bool>,
    no_ping_until: Option<Instant>,
}

impl Testing {
    pub(super) fn pings(&self) -> bool {
        self.is_empty && self.qmail_runs == Some(false) && self.no_ping_until.is_none()
    }

    pub(super) fn may_start_a_ping(&self) -> bool {
        self.pings() && self.is_list_fresh
    }

    pub(super) fn poll(&self, cx: &Context) -> Option<Poll> {
        self.may_start_a_ping().then(|| ping(cx, SenderTime(0)))
    }

    pub(super) fn on_check(&mut self, cx: &Context, link: &mut Link, reader: &mut Reader) {
        self.is_list_fresh = false;
        begin_reading(cx, link, reader);
    }

    pub(super) fn on_listing(&mut self, cx: &Context, link: &mut Link, reader: &mut Reader, listing: Listing) {
        let is_read = go_on_reading(cx, link, reader, listing);
        self.is_empty = is_read && reader.lists.whole_length == Some(0) && !reader.retention.expects_a_tell();
        self.is_list_fresh = true;
        self.no_ping_until = self.no_ping_until.filter(|&until| until > cx.now.instant);
        if self.is_empty && self.qmail_runs != Some(false) {
            link.agenda.actions.push(Action::LookForQmail);
        }
        if is_read && !self.pings() {
            sweep_again_later(cx, link, reader);
        }
    }

    pub(super) fn on_poll(
        &mut self,
        cx: &Context,
        link: &mut Link,
        reader: &mut Reader,
        answer: Answer,
        poll: &Flight,
    ) {
        self.is_list_fresh = false;
        // A refusal takes no mail with it.
        let is_answered = answer.is_ok();
        let list = list_in(cx, answer, poll);
        if list.as_ref().is_ok_and(|list| reader.read_ping(cx, list, SenderTime(0))) {
            self.is_empty = false;
            return sweep_again_later(cx, link, reader);
        }
        if list.is_err() && !is_answered {
            link.agenda.lose_reply(poll);
        }
        if list.is_err() || has_ended_early(cx, poll) {
            // Peeks watch it meanwhile, and the health check shows whether the beacon itself has failed.
            self.no_ping_until = Some(cx.now.instant + cx.plan.refresh);
        }
        link.reconnect(cx);
    }

    pub(super) fn on_qmail(&mut self, cx: &Context, link: &mut Link, reader: &mut Reader, daemon: Option<u32>) {
        let was_pinging = self.pings();
        self.qmail_runs = Some(daemon.is_some());
        if self.pings() != was_pinging {
            // The list that follows starts the Ping, or the Peeks in its place.
            self.is_list_fresh = false;
            link.agenda.cancel(Lane::Poll);
            let sweep = reader.lists.sweep(cx);
            link.agenda.look_in(cx, Duration::ZERO, sweep);
        }
    }

    /// QMail's database has changed, so it may have started.
    pub(super) fn on_sign_of_qmail(&mut self, link: &mut Link) {
        if self.pings() {
            link.agenda.actions.push(Action::LookForQmail);
        } else {
            self.qmail_runs = None;
        }
    }

    /// What a beacon sends to a computer that sleeps is lost.
    pub(super) fn before_sleep(&mut self, cx: &Context, link: &mut Link, reader: &mut Reader) {
        self.no_ping_until = Some(cx.now.instant + PEEK_INTERVAL);
        link.agenda.cancel(Lane::Poll);
        sweep_again_later(cx, link, reader);
    }
}
