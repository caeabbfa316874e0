//! Sleep, crashes, wrong clocks, changes of network, and a database that fails.

use std::time::Duration;

use super::super::{
    Life,
    judge::{LIVENESS_LASTS, SAFE_FROM_EXPIRY},
    truth::Outage,
};
use crate::tests::rig::*;

/// What a full disk kept from being written.
const WRITTEN_AGAIN_WITHIN: Duration = Duration::from_secs(MINUTE);

impl Life {
    pub(super) fn set_clock(&mut self) {
        let ahead = self.wrong_by(400 * DAY);
        self.set_clock_ahead(ahead);
    }

    pub(super) fn set_clock_ahead(&mut self, ahead: i64) {
        self.note_all("computer clock jumps").set_clock_ahead(ahead);
        self.trace(format_args!("ahead by {ahead} s"));
        self.truth.grace_from = self.now();
        // Nothing can tell whether the clock is wrong now or was when the database was lost, and in doubt mail is new.
        self.truth.notified.known_until.iter_mut().for_each(|(known, _)| *known = jiff::Timestamp::UNIX_EPOCH);
        self.truth.mailboxes.iter_mut().for_each(|mailbox| mailbox.clock_was_set_since = true);
    }

    pub(super) fn sleep(&mut self) {
        self.note_all("sleeps");
        self.while_away(Rig::sleep);
        self.note_all("wakings").wake();
        (self.truth.awake_since, self.truth.grace_from) = (self.now(), self.now());
    }

    pub(super) fn restart(&mut self) {
        self.quit();
        self.stay_off();
    }

    fn quit(&mut self) {
        self.note_all("restarts").quit();
        self.read_what_happened();
    }

    pub(super) fn crash(&mut self) {
        if self.rng.bool() {
            self.send_mail();
            let moment = self.rng.u64(1..300);
            self.pass_millis(moment);
        }
        if self.rig.user.is_reading.get() {
            self.truth.notified.may_repeat.extend(&self.truth.notified.just_announced);
            self.truth.inboxes().for_each(|inbox| inbox.countable += 1);
        }
        self.note_all("crashes").crash();
        self.stay_off();
    }

    pub(super) fn fill_disk(&mut self) {
        if self.truth.disk_full_until.is_none() {
            self.truth.disk_full_until = Some(self.begin_trouble());
            self.truth.has_had_a_full_disk = true;
            // Each beacon fails when it next has something to store.
            let others = self.truth.beacons.len() - 1;
            self.truth.mailboxes.iter_mut().for_each(|mailbox| mailbox.outages_to_tell += others);
            self.note_all("full disks").set_disk_full(true);
        }
    }

    /// Once, or as when an interface flaps: so often that no check has time to fail.
    pub(super) fn change_network(&mut self, place: usize) {
        if self.rng.u8(..3) == 0 {
            self.break_path(place);
        }
        for _ in 0..self.rng.choice([1, 1, 12]).unwrap() {
            self.note_all("network changes").change_network();
            let expires = self.now() + LIVENESS_LASTS;
            for beacon in self.truth.beacons.iter_mut().filter(|beacon| beacon.known_blind_by.is_some()) {
                beacon.liveness_expires.get_or_insert(expires);
            }
            self.pass_and_heal(5000);
        }
    }

    /// It is damaged or deleted while the engine is off.
    pub(super) fn lose_database(&mut self) {
        self.quit();
        if self.rng.u8(..4) == 0 {
            self.fill_disk();
        }
        self.count("databases lost on a full disk", self.truth.disk_full_until.is_some().into());
        if self.rng.bool() {
            self.note_all("databases damaged").damage_database();
        } else {
            let database = self.note_all("databases deleted").database();
            let files = ["", "-wal", "-shm"].map(|suffix| format!("{}{suffix}", database.display()));
            for file in files.iter().filter(|file| std::fs::exists(file).unwrap()) {
                std::fs::remove_file(file).unwrap();
            }
        }
        let (now, by_clock, notified) = (self.now(), self.rig.now(), &mut self.truth.notified);
        notified.forgotten.extend(notified.announced.iter().copied());
        notified.new_in_qmail.clear();
        notified.replaced.clear();
        notified.known_until = Some((
            notified.last_announced.min(notified.last_announced + by_clock.duration_since(now)),
            now.max(by_clock),
        ));
        notified.unnotified_warnings.clear();
        for mailbox in &mut self.truth.mailboxes {
            (mailbox.notified_outage, mailbox.outages_to_tell) = (Some(Outage::Over), mailbox.outages_to_tell + 2);
        }
        for inbox in self.truth.inboxes() {
            // What was being tested, what was counted, and when we last looked, went with it.
            inbox.losses.clear();
            inbox.noted.clear();
            inbox.countable += 1;
            inbox.needs_gap_warning = false;
        }
        self.stay_off();
        self.truth.inboxes().for_each(|inbox| inbox.needs_gap_warning = false);
        self.truth.notified.rebuild = Some((self.now(), 0));
    }

    fn stay_off(&mut self) {
        if self.truth.disk_full_until.is_some() || self.now() < self.truth.disk_freed + WRITTEN_AGAIN_WITHIN {
            for mailbox in &mut self.truth.mailboxes {
                (mailbox.notified_outage, mailbox.outages_to_tell) = (None, mailbox.outages_to_tell + 2);
            }
        }
        let notified = &mut self.truth.notified;
        notified.has_dead_alerts |= !std::mem::take(&mut notified.mail_alerts).is_empty();
        self.while_away(Rig::pass);
        self.start();
    }

    pub(super) fn start(&mut self) {
        self.note_all("starts").start();
        (self.truth.awake_since, self.truth.grace_from) = (self.now(), self.now());
    }

    pub(super) fn while_away(&mut self, be_away: impl Fn(&mut Rig, u64) -> &mut Rig) {
        let most = if self.rng.u8(..150) == 0 { 45 * DAY } else { self.rng.choice([2, MINUTE, 8 * HOUR]).unwrap() };
        let (left, seconds) = (self.now(), self.rng.u64(1..=most));
        for _ in 0..2 {
            be_away(&mut self.rig, seconds);
            if self.rng.u8(..3) == 0 {
                self.send_mail();
            }
            self.note_what_qmail_collected();
        }
        let (now, surely_expired) = (self.now(), SAFE_FROM_EXPIRY + Duration::from_secs(2 * DAY));
        for inbox in self.truth.inboxes() {
            let expired_unseen =
                inbox.pending.iter().any(|pending| left < pending.tell.at && pending.tell.at + surely_expired < now);
            inbox.needs_gap_warning |= expired_unseen;
        }
    }
}
