//! No harm: how much may be lost, that the user hears of it, and that a beacon which keeps mail is not banned.

use std::{collections::HashSet, time::Duration};

use jiff::Timestamp;
use tellwatch_sim::{Fetch, Mail};

use super::{
    super::{
        Life,
        truth::{BeaconTruth, Loss, Noted, Seat, address_of, deletes, sender_of, version_of},
    },
    HEALTH_CHECK, POLLING, RECOVERY,
    fetches::OUTLASTS_DELETION,
};
use crate::{
    tests::rig::{DAY, HOUR},
    view::{BeaconView, Remedy, State, Warning},
};

/// A warning counts the rest.
const MOST_NAMED: usize = 20;
// The engine takes 27 days for expiry. These allow for a sender's clock that is a day off.
const SURELY_YOUNG: Duration = Duration::from_secs(26 * DAY - 2 * HOUR);
const SURELY_OLD: Duration = Duration::from_secs(29 * DAY + 12 * HOUR);
const A_GOOD_DAY: Duration = Duration::from_secs(DAY + HOUR);

impl Life {
    pub(super) fn note_losses(&mut self, at: Timestamp, seat: Seat, fetch: &Fetch) {
        let beacon = &self.truth.beacons[seat.place];
        let delay = Duration::from_secs(beacon.kind.deletes_after_seconds().unwrap_or(0).into());
        let is_heard = self.was_calm(seat.place, Duration::ZERO, at) && !beacon.has_status();
        let is_limited = beacon.is_limited_for(seat.mailbox);
        let clock_ahead = Duration::from_secs(self.rig.world.ahead_seconds.get().try_into().unwrap_or(0));
        for mail in &fetch.destroyed {
            let tell = self.truth.published[&version_of(mail)];
            let inbox = self.truth.inbox(seat);
            inbox.pending.retain(|pending| pending.tell.version != tell.version);
            let earlier = inbox.noted.get(&tell.version.0).filter(|noted| noted.tell.version == tell.version);
            let fetched = earlier.map_or(at, |noted| noted.at);
            // To a clock that is weeks fast, mail that was waiting is old enough to expire.
            let seems_old = tell.is_earlier && tell.at + SURELY_YOUNG < at + clock_ahead;
            inbox.losses.extend((is_heard && !seems_old).then_some(Loss { tell, fetched, gone: at + delay }));
            self.count(if is_limited { "Tells deleted while limited" } else { "Tells deleted after a lift" }, 1);
        }
    }

    /// A Tell that has been gone for long enough to be missed: one look while limited, and one sweep otherwise.
    pub(super) fn evident_loss(&self, at: Timestamp, seat: Seat) -> Option<&Loss> {
        let beacon = &self.truth.beacons[seat.place];
        let next_look = if beacon.is_limited_for(seat.mailbox) && !beacon.is_banned { POLLING } else { HEALTH_CHECK };
        let losses = beacon.inboxes[seat.mailbox].losses.iter().filter(|loss| at < loss.tell.at + SURELY_YOUNG);
        let is_looked_at = self.may_watch(seat) || beacon.is_banned;
        losses
            .filter(|_| is_looked_at && self.was_calm(seat.place, RECOVERY, at))
            .find(|loss| loss.gone + next_look < at)
    }

    /// Follows what a beacon that keeps mail has stopped listing. Expiry must raise nothing, and nor must a Tell that
    /// goes while an earlier one stays. Anything else no client can tell from a deletion.
    pub(super) fn note_seeming_deletions(&mut self, at: Timestamp, seat: Seat, fetch: &Fetch) {
        let is_sweep = !fetch.is_ping && i64::from(fetch.since) < self.truth.limit(seat).as_second();
        let (is_heard, is_calm) =
            (self.was_calm(seat.place, Duration::ZERO, at), self.was_calm(seat.place, RECOVERY, at));
        let is_clock_slow = self.rig.world.ahead_seconds.get() < -2 * DAY as i64;
        let (published, beacon) = (&self.truth.published, &mut self.truth.beacons[seat.place]);
        let has_status = beacon.shows_status();
        let (noted, record) = (&mut beacon.inboxes[seat.mailbox].noted, &mut beacon.record);
        let listed = HashSet::<u32>::from_iter(fetch.listed.iter().map(Mail::number));
        if is_sweep && !has_status {
            let is_listed = |one: &&Noted| listed.contains(&one.tell.version.0);
            let first_kept = noted.values().filter(is_listed).map(|one| one.at).min().unwrap_or(Timestamp::MAX);
            let has_expired = |one: &Noted| {
                let is_on_first_trial = !record.has_allowance && at < one.at + OUTLASTS_DELETION + RECOVERY;
                one.tell.at + SURELY_OLD < at && !one.seems_younger && !is_on_first_trial
            };
            if noted.values().any(|one| !is_listed(&one) && one.at < first_kept && !has_expired(one)) {
                record.has_seemed_to_delete = true;
                record.may_be_banned |= !std::mem::take(&mut record.has_allowance);
            }
            noted.retain(|number, _| listed.contains(number) || !is_heard);
            let has_lasted = |warned| noted.values().any(|one| one.at > warned && one.at + A_GOOD_DAY < at);
            if is_calm && record.warned_at.take_if(|warned| has_lasted(*warned)).is_some() {
                (record.has_allowance, record.may_be_banned) = (true, false);
            }
        }
        for tell in fetch.listed.iter().map(|mail| published[&version_of(mail)]) {
            let fresh = Noted {
                tell,
                at,
                was_heard: false,
                seems_younger: is_clock_slow && tell.at + Duration::from_secs(DAY) < at,
            };
            let known = noted.entry(tell.version.0).or_insert(fresh);
            // The engine notes a Tell only when it hears of it from a beacon without Status.
            if known.tell.version != tell.version || has_status || !known.was_heard {
                *known = Noted { was_heard: is_heard && !has_status, ..fresh };
            }
        }
    }

    pub(super) fn judge_warning_of_loss(&mut self, at: Timestamp, seat: Seat, warning: &Warning) {
        let is_named = |number| warning.message.contains(&address_of(sender_of(number)).to_string());
        let is_full = (0..self.truth.mails_written).filter(|&number| is_named(number)).count() >= MOST_NAMED;
        let (is_ban, beacon) = (warning.message.contains("outdated"), &self.truth.beacons[seat.place]);
        if !is_ban && !beacon.has_status() {
            let has_lost =
                beacon.has_been_deleting || beacon.record.has_seemed_to_delete || beacon.retested_by_clock.is_some();
            promise!(self, has_lost, "LIE: beacon {} is said to have lost mail", seat.place);
            let warned = beacon.record.warned_at.filter(|&warned| beacon.kind_since < warned);
            let mut named = beacon.inboxes[seat.mailbox].losses.iter().filter(|loss| is_named(loss.tell.version.0));
            let second = named.find(|loss| warned.is_some_and(|warned| warned < loss.fetched));
            promise!(self, second.is_none(), "HARM: {seat:?} lost {second:?} as well, and is not banned");
        }
        for number in (0..self.truth.mails_written).filter(|&number| is_named(number)) {
            self.truth.notified.named_as_lost.insert(number);
        }
        if is_full {
            let counted = Vec::from_iter(self.truth.inbox(seat).losses.iter().map(|loss| loss.tell.version.0));
            self.truth.notified.named_as_lost.extend(counted);
        }
        let (named, in_qmail) = (&self.truth.notified.named_as_lost, &self.truth.in_qmail);
        let beacon = &mut self.truth.beacons[seat.place];
        let is_settled = |number| named.contains(&number) || in_qmail.contains(&number);
        beacon.inboxes[seat.mailbox].losses.retain(|loss| !is_settled(loss.tell.version.0));
        if !is_ban {
            beacon.record.warned_at = Some(at);
            return self.count("losses with no ban", 1);
        }
        if !beacon.has_status() && beacon.kind_since + HEALTH_CHECK < at {
            self.truth.beacons.iter_mut().for_each(|other| other.inboxes[seat.mailbox].must_pause = true);
        }
        self.note_ban(seat.place);
        self.count("losses with a ban", 1);
    }

    fn note_ban(&mut self, place: usize) {
        let beacon = &self.truth.beacons[place];
        let is_deserved = beacon.is_banned || beacon.has_been_deleting || beacon.record.may_be_banned;
        promise!(self, is_deserved, "LIE: beacon {place} keeps mail, and is said to delete it");
        self.truth.has_had_a_ban = true;
        if !beacon.has_status() || deletes(beacon.kind) {
            // It may have been the last beacon left, which makes an outage of the other a total one.
            let is_new = usize::from(!beacon.is_banned);
            self.truth.mailboxes.iter_mut().for_each(|mailbox| mailbox.outages_to_tell += is_new);
            self.truth.beacons[place].ban();
        }
    }

    pub(super) fn judge_ban(&mut self, seat: Seat, row: &BeaconView) {
        let beacon = &self.truth.beacons[seat.place];
        let has_warned_by_status = beacon.has_status() && deletes(beacon.kind) && self.is_calm(seat.place);
        if has_warned_by_status || row.remedies.contains(&Remedy::TestAgain) && self.is_calm(seat.place) {
            self.note_ban(seat.place);
        }
        let is_unstaked = !self.truth.mailboxes[seat.mailbox].agreed && self.is_calm(seat.place);
        // Only a proof lets the engine watch it for this user, and a proof is never forgotten.
        let (now, beacon) = (self.now(), &mut self.truth.beacons[seat.place]);
        let shows_proof = is_unstaked && !beacon.has_status() && beacon.has_kept_a_tell && row.is_watched();
        if shows_proof && !beacon.is_surely_proved {
            (beacon.is_surely_proved, beacon.proved_at) = (true, now);
        }
        let is_suspended = row.reason.as_deref() == Some("suspended");
        if row.state == State::Reachable {
            self.truth.inbox(seat).is_shown_as_suspended =
                is_suspended || row.standby && self.truth.has_had_a_full_disk;
        }
        let may_have_had_a_ban = |beacon: &BeaconTruth| beacon.has_been_deleting || beacon.record.may_be_banned;
        let has_cause = self.truth.has_had_a_ban
            || self.truth.has_had_a_full_disk
            || self.truth.beacons.iter().any(may_have_had_a_ban);
        promise!(self, !is_suspended || has_cause, "MISS: {seat:?} is not watched, though nothing was banned");
        // What belongs to a loss that has been told, in any mailbox, needs a warning only if it has a mail to name.
        let (truth, beacon) = (&self.truth, &self.truth.beacons[seat.place]);
        let needs_no_warning = |loss: &&Loss| {
            let is_notified = beacon.is_banned || beacon.record.warned_at.is_some_and(|warned| loss.fetched < warned);
            is_notified
                && [&truth.in_qmail, &truth.notified.named_as_lost].iter().any(|set| set.contains(&loss.tell.version.0))
        };
        let losses =
            beacon.inboxes[seat.mailbox].losses.iter().filter(|loss| !needs_no_warning(loss)).copied().collect();
        self.truth.inbox(seat).losses = losses;
        let unnotified = self.evident_loss(self.now(), seat);
        promise!(self, unnotified.is_none(), "LIE: no warning names {unnotified:?} at {seat:?}");
    }
}
