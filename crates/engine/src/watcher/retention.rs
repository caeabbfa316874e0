//! Finding out whether a beacon without Status keeps what is fetched from it.
//!
//! Fetched Tells become *witnesses*, committed with the Tells themselves so that neither a crash nor a lost reply
//! skips the test. A later Peek must find them again.

use std::{collections::HashSet, time::Duration};

use jiff::{SignedDuration, Timestamp};
use tellwatch_wire::{Tell, TellList};
use tokio::time::Instant;

use super::{
    Keeping, Watcher,
    check::USUAL_RETENTION_DAYS,
    intake::Intake,
    legacy::{Look, PEEK_INTERVAL},
    memory::Witness,
};
use crate::words;

const SECOND_PEEK: Duration = Duration::from_secs(5);
/// Deletion is queued, so a witness is released only once it has lasted this long.
const DELETION_DELAY: SignedDuration = SignedDuration::from_mins(10);
/// A witness older than this may simply have expired.
const SAFE_AGE: SignedDuration = SignedDuration::from_hours(24 * (USUAL_RETENTION_DAYS as i64 - 1));
const MOST_WITNESSES: usize = 1000;

impl Watcher {
    pub(super) fn probe_interval(&self) -> Duration {
        if self.memory.witnesses.is_empty() { self.at_most(PEEK_INTERVAL) } else { SECOND_PEEK }
    }

    pub(super) fn probe_from(&mut self) -> Timestamp {
        let (from, now) = (self.memory.probe_from.unwrap_or(self.plan.added), self.hub.now());
        if now < from { *self.memory.probe_from.insert(now) } else { from }
    }

    pub(super) fn plan_probe(&mut self, now: Instant) {
        if self.memory.witnesses.is_empty() && !self.health.confirmed {
            self.look_due = Some((now, Look::Probe));
        }
        self.look_due.get_or_insert((now + SECOND_PEEK, Look::Probe));
    }

    pub(super) fn test_retention(&mut self, look: Look, list: &TellList, cut: bool, intake: &mut Intake) {
        let now = self.hub.now();
        let listed: HashSet<_> = list.records.tells.iter().map(|tell| tell.guid).collect();
        let witnesses = &mut self.memory.witnesses;
        let found_again = witnesses.iter().any(|witness| listed.contains(&witness.guid));
        if look != Look::Recent && !cut && !list.records.overran {
            let is_gone = |witness: &Witness| !listed.contains(&witness.guid);
            witnesses.retain(|witness| !is_gone(witness) || now.duration_since(witness.published_after) < SAFE_AGE);
            if witnesses.iter().any(is_gone) {
                // Whatever this Peek returned is lost too.
                self.add_witnesses(list.records.tells.iter());
                return self.hub.set_keeping(&self.plan.endpoint, Keeping::Deletes);
            }
        }
        if look == Look::Probe && found_again {
            self.memory.lost_a_reply = false;
            self.hub.set_keeping(&self.plan.endpoint, Keeping::Keeps);
        } else if look == Look::Sweep {
            witnesses.retain(|witness| now.duration_since(witness.fetched).abs() < DELETION_DELAY);
        }
        match look {
            Look::Probe => self.add_witnesses(list.records.tells.iter()),
            Look::Sweep | Look::Recent => self.call_witnesses(list, intake),
        }
    }

    /// Which of them are new is known only to the store, so they are chosen during the commit.
    pub(super) fn call_witnesses(&self, list: &TellList, intake: &mut Intake) {
        intake.witnesses_if_new = list.records.tells.iter().map(|tell| self.witness(tell)).collect();
    }

    fn add_witnesses<'a>(&mut self, tells: impl Iterator<Item = &'a Tell>) {
        let witnesses: Vec<_> = tells.map(|tell| self.witness(tell)).collect();
        add_witnesses(&mut self.memory.witnesses, witnesses);
    }

    fn witness(&self, tell: &Tell) -> Witness {
        let now = self.hub.now();
        // A probe is judged seconds later, too soon for an expiry. After a restart it is as old as its fetch.
        let in_probe = self.keeping() == Keeping::Unknown;
        let published_after = if in_probe { now } else { self.memory.last_sweep.unwrap_or(self.plan.added) };
        Witness {
            guid: tell.guid,
            sender: (tell.sender.denomination, tell.sender.serial),
            sent: tell.sent,
            published_after,
            fetched: now,
        }
    }

    pub(super) fn report_taken_mail(&mut self) {
        let taken = std::mem::take(&mut self.memory.witnesses);
        if !taken.is_empty() {
            let mails = taken.iter().map(|witness| {
                let (denomination, serial) = witness.sender;
                (tellwatch_wire::Address { denomination, serial }, witness.sent)
            });
            let more_may_be_gone = std::mem::take(&mut self.memory.lost_a_reply) || self.memory.last_sweep.is_some();
            let message = words::mail_taken(self.seat.raida, &mails.collect::<Vec<_>>(), more_may_be_gone);
            self.owed_warnings.push(self.warning("deletes_on_fetch", message));
        }
    }
}

pub(super) fn add_witnesses(witnesses: &mut Vec<Witness>, more: impl IntoIterator<Item = Witness>) {
    for witness in more {
        if witnesses.len() < MOST_WITNESSES && witnesses.iter().all(|known| known.guid != witness.guid) {
            witnesses.push(witness);
        }
    }
}
