//! Outages, faults, upgrades and downgrades.

use std::time::Duration;

use tellwatch_sim::{Fault, Kind, Scope};

use super::super::{
    Life,
    judge::{CLOSE_SHOWS_WITHIN, HEALTH_CHECK, SILENCE_SHOWS_WITHIN},
    truth::deletes,
};
use crate::tests::rig::*;

impl Life {
    /// False if it is in trouble already.
    fn trouble(&mut self, place: usize, shows_within: Option<Duration>) -> bool {
        if self.truth.beacons[place].troubled_until.is_some() {
            return false;
        }
        let (now, until) = (self.now(), self.begin_trouble());
        let beacon = &mut self.truth.beacons[place];
        beacon.troubled_until = Some(until);
        beacon.known_blind_by = shows_within.map(|delay| (now + delay).max(beacon.cut + SILENCE_SHOWS_WITHIN));
        true
    }

    pub(super) fn repair(&mut self, place: usize) {
        self.note(place, "repairs").host(place).set_path(Path::Open);
        let (now, beacon) = (self.now(), &mut self.truth.beacons[place]);
        if !beacon.shows_status() {
            beacon.gained_status = now;
        }
        (beacon.troubled_until, beacon.known_blind_by, beacon.liveness_expires) = (None, None, None);
        if beacon.fault.take().is_some() {
            self.rig.beacon(place).set_fault(None);
        }
    }

    pub(super) fn break_path(&mut self, place: usize) {
        let path = self.rng.choice([Path::Refused, Path::Refused, Path::DropsPackets, Path::NoRoute]).unwrap();
        let is_silent = path != Path::Refused;
        if self.trouble(place, Some(if is_silent { SILENCE_SHOWS_WITHIN } else { CLOSE_SHOWS_WITHIN })) {
            self.note(place, if is_silent { "partitions" } else { "outages" }).host(place).set_path(path);
            self.trace(format_args!("{path:?}"));
            if is_silent {
                self.truth.beacons[place].cut = self.now();
            }
        }
    }

    pub(super) fn break_server(&mut self, place: usize) {
        use Fault::*;
        let anywhere = [Refuse(37), Refuse(160), Refuse(252), Close, Silent, LoseReply, Garbage, BadSignature];
        let fault = self.rng.choice(anywhere).unwrap();
        let (fault, scope) = match self.rng.u8(..10) {
            0 => (self.rng.choice([HideMail, EndAtOnce, Refuse(6), Refuse(198)]).unwrap(), Scope::Wait),
            1 => (EndAtOnce, Scope::Ping),
            2..6 => (fault, self.rng.choice([Scope::Status, Scope::Wait, Scope::Ping, Scope::Peek]).unwrap()),
            _ => (fault, Scope::Everything),
        };
        let holds_every_poll = self.rig.beacon(place).parked_polls() >= self.truth.mailboxes.len();
        let shows_within = match fault {
            // With no poll to end, the next one seems to be held like any other.
            Silent | LoseReply | Garbage | BadSignature if !holds_every_poll => HEALTH_CHECK,
            Silent => SILENCE_SHOWS_WITHIN,
            _ => CLOSE_SHOWS_WITHIN,
        };
        if self.trouble(place, (scope == Scope::Everything).then_some(shows_within)) {
            self.truth.beacons[place].fault = Some((fault, scope));
            self.note(place, "server faults").beacon(place).set_fault(Some((fault, scope)));
            self.trace(format_args!("{fault:?} of {scope:?}"));
        }
    }

    /// No client can tell that the server changed between two requests, so the restart takes a moment.
    pub(super) fn upgrade_or_downgrade(&mut self, place: usize) {
        if !self.trouble(place, Some(CLOSE_SHOWS_WITHIN)) {
            return;
        }
        let kind = any_kind(self.seed, &mut self.rng);
        self.note(place, "upgrades and downgrades").host(place).set_path(Path::Refused);
        self.rig.beacon(place).restart_as(kind);
        self.trace(format_args!("now {kind:?}"));
        let (now, beacon) = (self.now(), &mut self.truth.beacons[place]);
        let back_at = now + Duration::from_secs(self.rng.u64(2..40));
        if !beacon.has_status() {
            beacon.gained_status = now;
        }
        (beacon.kind, beacon.kind_since, beacon.troubled_until) = (kind, now, Some(back_at));
        beacon.has_been_deleting |= deletes(kind);
        if matches!(kind, Kind::Group22 { retains: true, .. }) && std::mem::take(&mut beacon.is_banned) {
            // This ends the ban, and the limit no longer counts from an earlier request for a test.
            beacon.retested_by_clock = None;
        }
        if beacon.has_status() {
            // Its Status now answers the question that a missing Tell would have.
            beacon.inboxes.iter_mut().for_each(|inbox| inbox.losses.clear());
        }
        self.truth.notified.troubled.1 = self.truth.notified.troubled.1.max(back_at);
    }

    /// The server restarts with none of its Tells.
    pub(super) fn lose_disk(&mut self, place: usize) {
        if !self.trouble(place, Some(CLOSE_SHOWS_WITHIN)) {
            return;
        }
        self.note(place, "disks lost").host(place).set_path(Path::Refused);
        self.rig.beacon(place).lose_disk();
        for inbox in &mut self.truth.beacons[place].inboxes {
            inbox.pending.clear();
            inbox.needs_gap_warning = false;
            // A Status that shows fewer Tells and a newer one reads as a change.
            inbox.newest_stored = Default::default();
        }
    }

    pub(super) fn set_beacon_clock(&mut self, place: usize) {
        let ahead = self.wrong_by(2 * HOUR);
        let beacon = self.note(place, "beacon clock jumps").beacon(place);
        let before = beacon.configure(|config| std::mem::replace(&mut config.ahead_seconds, ahead));
        self.trace(format_args!("ahead by {ahead} s"));
        // The beacon's queue of deletions goes by its own clock.
        let put_off = Duration::from_secs((before - ahead).max(0).unsigned_abs());
        let losses = self.truth.beacons[place].inboxes.iter_mut().flat_map(|inbox| &mut inbox.losses);
        losses.for_each(|loss| loss.gone += put_off);
    }
}

/// Every other life has only beacons without Status. Half of each sort meet none that deletes, as that ends fetching.
pub(super) fn any_kind(seed: u64, rng: &mut fastrand::Rng) -> Kind {
    let may_have_status = !seed.is_multiple_of(2);
    let has_status = may_have_status && rng.u8(..4) > 0;
    let deletes = seed % 4 >= 2 && rng.u8(..5) < 2;
    match (has_status, deletes) {
        (true, false) => rng.choice([Kind::MODERN, RETAINS_BY_STATUS]).unwrap(),
        (true, true) => Kind::COUNT_ONLY,
        (false, false) => Kind::Retaining,
        (false, true) => {
            let longest = rng.choice([0, 10, 90, 600]).unwrap();
            Kind::Deleting { after_seconds: rng.u32(longest / 2..=longest) }
        }
    }
}
