//! Sending a Peek for mail, and what follows from its reply or from the lack of one.

use std::time::Duration;

use tellwatch_wire::{Encryption, TellList};

use super::{
    Poller,
    lists::Look,
    scheduler::{InFlight, Job},
};
use crate::{
    model::{Access, Failure, PolicyUpdate},
    net::{Answer, Phase, Reply},
};

impl Poller {
    /// Nothing is fetched that cannot be stored. So where a Peek may delete mail, a write goes first.
    pub(super) fn start_look(&mut self, look: Look) {
        let Self { cx, link, reader, test, .. } = self;
        if cx.is_untested() && !reader.commits.has_written_ahead {
            return reader.commits.write_ahead(look != Look::Test && cx.may_delete());
        }
        match test.address(cx).filter(|_| look == Look::Test) {
            Some(address) => link.start(cx, Job::Look(look), cx.config.access().while_qmail_is_parked(), address),
            None if look == Look::Test => {}
            None => link.start(cx, Job::Look(look), cx.config.access(), &cx.config.endpoint),
        }
    }

    pub(super) fn on_look(&mut self, look: Look, answer: Answer, flight: &InFlight) {
        let failure = match answer {
            Ok((Reply::List(list), _)) => return self.on_list(look, &list, flight),
            Ok((reply, _)) => reply.into_failure(),
            Err(failure) => {
                self.link.scheduler.note_unanswered(flight);
                if flight.phase == Phase::Answering && self.link.scheduler.unanswered.take().is_some() {
                    self.reader.commits.note_lost_reply(&self.cx);
                }
                failure
            }
        };
        self.on_look_failed(look, failure, flight);
    }

    fn on_look_failed(&mut self, look: Look, failure: Failure, flight: &InFlight) {
        let Self { cx, link, mode, test, .. } = self;
        if look == Look::Test {
            test.on_failure(cx);
        }
        match link.server.encryption.on_failure(cx, flight.encryption, failure) {
            Some(failure) => {
                link.look_failed(cx, failure);
                mode.interrupt();
            }
            None if look == Look::Test => link.liveness.end_doubt(),
            None => link.scheduler.look_in(cx, Duration::ZERO, look),
        }
    }

    fn on_list(&mut self, look: Look, list: &TellList, flight: &InFlight) {
        let Self { cx, link, reader, mode, test } = self;
        link.failures.look_worked();
        link.server.encryption.on_list(flight.encryption);
        if flight.encryption == Encryption::Type4 && !cx.config.policy.requires_type_4 {
            reader.updates.push(PolicyUpdate::Type4Worked);
        }
        // The last Peek got no reply, and this list shows that it was not refused for its encryption.
        if link.scheduler.unanswered.take() == Some(flight.encryption) {
            reader.commits.note_lost_reply(cx);
        }
        let listing = reader.read_list(cx, look, list, flight.started);
        if look != Look::Test {
            return mode.on_listing(cx, link, reader, listing);
        }
        let keeps_mail = test.on_list(cx, &mut reader.commits.saved, &list.records.tells);
        match cx.config.access() {
            _ if reader.updates.contains(&PolicyUpdate::Ban) => {}
            _ if keeps_mail => reader.updates.push(PolicyUpdate::Proven),
            Access::Limited(_) => reader.updates.push(PolicyUpdate::QmailCollected),
            _ => {}
        }
        link.liveness.end_doubt();
    }
}
