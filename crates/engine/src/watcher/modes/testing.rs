//! The limit is lifted, but no Tell has yet been found again, so the beacon may be one that deletes.
//!
//! Its whole list is polled. While that is empty and QMail is not running, a Ping takes nothing that the next Peek
//! would not, so one is parked instead.

use std::time::Duration;

use tellwatch_wire::SenderTime;
use tokio::time::Instant;

use super::{
    Context, Flight, Lane, Listing, PEEK_INTERVAL, Poll, begin_reading, go_on_reading,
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

    pub(super) fn poll(&self, context: &Context) -> Option<Poll> {
        self.may_start_a_ping().then(|| ping(context, SenderTime(0)))
    }

    pub(super) fn on_check(&mut self, context: &mut Context) {
        self.is_list_fresh = false;
        begin_reading(context);
    }

    pub(super) fn on_listing(&mut self, context: &mut Context, listing: Listing) {
        let is_read = go_on_reading(context, listing);
        self.is_empty = is_read && context.lists.whole_length == Some(0) && !context.retention.expects_a_tell();
        self.is_list_fresh = true;
        self.no_ping_until = self.no_ping_until.filter(|&until| until > context.now.instant);
        if self.is_empty && self.qmail_runs != Some(false) {
            context.actions.push(Action::LookForQmail);
        }
        if is_read && !self.pings() {
            sweep_again_later(context);
        }
    }

    pub(super) fn on_poll(&mut self, context: &mut Context, answer: Answer, poll: &Flight) {
        self.is_list_fresh = false;
        // A refusal takes no mail with it.
        let is_answered = answer.is_ok();
        let list = list_in(context, answer, poll);
        if list.as_ref().is_ok_and(|list| context.read_ping(list, SenderTime(0))) {
            self.is_empty = false;
            return sweep_again_later(context);
        }
        if list.is_err() && !is_answered {
            context.note_lost_reply(poll.phase);
        }
        if list.is_err() || has_ended_early(context, poll) {
            // Peeks watch it meanwhile, and the health check shows whether the beacon itself has failed.
            self.no_ping_until = Some(context.now.instant + context.plan.refresh);
        }
        context.reconnect();
    }

    pub(super) fn on_qmail(&mut self, context: &mut Context, daemon: Option<u32>) {
        let was_pinging = self.pings();
        self.qmail_runs = Some(daemon.is_some());
        if self.pings() != was_pinging {
            // The list that follows starts the Ping, or the Peeks in its place.
            self.is_list_fresh = false;
            context.cancel(Lane::Poll);
            let sweep = context.sweep();
            context.look_in(Duration::ZERO, sweep);
        }
    }

    /// QMail's database has changed, so it may have started.
    pub(super) fn on_sign_of_qmail(&mut self, context: &mut Context) {
        if self.pings() {
            context.actions.push(Action::LookForQmail);
        } else {
            self.qmail_runs = None;
        }
    }

    /// What a beacon sends to a computer that sleeps is lost.
    pub(super) fn before_sleep(&mut self, context: &mut Context) {
        self.no_ping_until = Some(context.now.instant + PEEK_INTERVAL);
        context.cancel(Lane::Poll);
        sweep_again_later(context);
    }
}
