//! No harm: what may be asked for, how much may be lost, and that the user hears of it.

use std::time::Duration;

use jiff::Timestamp;
use tellwatch_sim::Fetch;

use super::{
    super::{
        Life,
        truth::{Loss, Seat, address_of, deletes, sender_of, version_of},
    },
    HEALTH_CHECK, POLLING, RECOVERY, SAFE_FROM_EXPIRY,
};
use crate::view::{BeaconView, Mode, Remedy, Snapshot, Warning};

const OUTLASTS_DELETION: Duration = Duration::from_secs(15 * 60);
const QMAIL_EMPTIES_WITHIN: Duration = Duration::from_secs(30);
/// A warning counts the rest.
const MOST_NAMED: usize = 20;

impl Life {
    pub(super) fn judge_fetch(&mut self, at: Timestamp, place: usize, fetch: &Fetch) {
        let seat = Seat { mailbox: self.truth.mailbox_at(address_of(fetch.mailbox)), place };
        if !fetch.destroyed.is_empty() || self.traces_fetches {
            let (since, listed, destroyed) = (fetch.since, fetch.listed.len(), fetch.destroyed.len());
            self.trace(format_args!("  {at:.3} {seat:?} since {since} lists {listed}, destroys {destroyed}"));
        }
        self.note_run_of_qmail(at, seat);
        if fetch.since != u32::MAX || fetch.is_ping {
            self.judge_request(at, seat, fetch);
            let beacon = &mut self.truth.beacons[place];
            beacon.has_been_pinged |= fetch.is_ping && !beacon.has_status();
            self.note_kept_tells(at, seat, fetch);
            self.note_losses(at, seat, fetch);
        }
    }

    fn judge_request(&self, at: Timestamp, seat: Seat, fetch: &Fetch) {
        let (beacon, mailbox) = (&self.truth.beacons[seat.place], &self.truth.mailboxes[seat.mailbox]);
        if beacon.has_status() && !deletes(beacon.kind) {
            return;
        }
        // Until its test, a beacon is polled with Peek alone, and a Status that it gains shows at the next health check.
        let may_be_unaware = !beacon.has_been_pinged && at < beacon.gained_status + HEALTH_CHECK;
        let is_warned = beacon.shows_status() && !may_be_unaware;
        promise!(self, !is_warned, "HARM: {seat:?} was fetched from at {at}, though Status warns of it");
        promise!(self, mailbox.agreed, "HARM: {seat:?} was fetched from at {at} with no agreement");
        promise!(self, !beacon.is_banned, "HARM: {seat:?} was fetched from at {at}, after it was found out");
        if beacon.is_limited_for(seat.mailbox) {
            promise!(self, !fetch.is_ping, "HARM: {seat:?} was sent a Ping at {at}, while limited");
            // The filter is strict, and the second in which the mailbox was added counts.
            let too_wide = mailbox.added_by_clock.as_second() - 1 - i64::from(fetch.since);
            promise!(self, too_wide <= 0, "HARM: {seat:?} was asked for {too_wide} s too much at {at}, while limited");
        }
        if !fetch.destroyed.is_empty() {
            let known = (0..beacon.inboxes.len()).find_map(|mailbox| self.evident_loss(at, Seat { mailbox, ..seat }));
            promise!(self, known.is_none(), "HARM: {seat:?} lost more mail at {at}, long after {known:?}");
        }
    }

    /// The second lift. QMail's folder holds the first mailbox only.
    fn note_run_of_qmail(&mut self, at: Timestamp, seat: Seat) {
        let Some(opened) = self.truth.qmail_open_since.filter(|_| seat.mailbox == 0) else { return };
        if self.truth.beacons[seat.place].is_banned {
            return;
        }
        let is_overdue = opened + RECOVERY < at && self.was_calm(seat.place, RECOVERY, at);
        let has_run = opened.max(self.truth.awake_since) + QMAIL_EMPTIES_WITHIN <= at;
        let beacon = &self.truth.beacons[seat.place];
        let has_answered = beacon.known_blind_by.is_none() || beacon.fault.is_some();
        let is_limited_peek = !beacon.has_status() && self.truth.mailboxes[0].agreed;
        let inbox = self.truth.inbox(seat);
        inbox.may_be_swept |= has_run && has_answered;
        if is_overdue && is_limited_peek {
            inbox.lift_due.get_or_insert(at);
        }
    }

    /// The first lift.
    fn note_kept_tells(&mut self, at: Timestamp, seat: Seat, fetch: &Fetch) {
        let ample = OUTLASTS_DELETION + RECOVERY;
        let is_calm = self.was_calm(seat.place, ample, at);
        let beacon = &mut self.truth.beacons[seat.place];
        if beacon.has_kept_a_tell && (beacon.has_status() || beacon.inboxes[seat.mailbox].lift_due.is_some()) {
            return;
        }
        for mail in &fetch.listed {
            let first = *beacon.first_fetched.entry(version_of(mail)).or_insert(at);
            beacon.has_kept_a_tell |= first + OUTLASTS_DELETION <= at;
            if is_calm && first + ample <= at && !beacon.has_status() {
                beacon.inboxes[seat.mailbox].lift_due.get_or_insert(at);
            }
        }
    }

    fn note_losses(&mut self, at: Timestamp, seat: Seat, fetch: &Fetch) {
        let beacon = &self.truth.beacons[seat.place];
        let delay = Duration::from_secs(beacon.kind.deletes_after_seconds().unwrap_or(0).into());
        let is_heard = self.was_calm(seat.place, Duration::ZERO, at) && !beacon.has_status();
        let is_limited = beacon.is_limited_for(seat.mailbox);
        for mail in &fetch.destroyed {
            let tell = self.truth.published[&version_of(mail)];
            let inbox = self.truth.inbox(seat);
            inbox.owed.retain(|owed| owed.tell.version != tell.version);
            inbox.losses.extend(is_heard.then_some(Loss { tell, fetched: at, gone: at + delay }));
            self.count(if is_limited { "Tells deleted while limited" } else { "Tells deleted after a lift" }, 1);
        }
    }

    /// A Tell that has been gone for long enough to be missed: one look while limited, and one sweep otherwise.
    fn evident_loss(&self, at: Timestamp, seat: Seat) -> Option<&Loss> {
        let beacon = &self.truth.beacons[seat.place];
        let next_look = if beacon.is_limited_for(seat.mailbox) && !beacon.is_banned { POLLING } else { HEALTH_CHECK };
        let losses = beacon.inboxes[seat.mailbox].losses.iter().filter(|loss| at < loss.tell.at + SAFE_FROM_EXPIRY);
        losses.filter(|_| self.was_calm(seat.place, RECOVERY, at)).find(|loss| loss.gone + next_look < at)
    }

    pub(super) fn judge_warning_of_loss(&mut self, seat: Seat, warning: &Warning) {
        let is_named = |number| warning.message.contains(&address_of(sender_of(number)).to_string());
        let is_full = (0..self.truth.mails_written).filter(|&number| is_named(number)).count() >= MOST_NAMED;
        let beacon = &mut self.truth.beacons[seat.place];
        beacon.inboxes[seat.mailbox].losses.retain(|loss| !is_full && !is_named(loss.tell.version.0));
        self.note_ban(seat.place);
        self.count("warnings of lost mail", 1);
    }

    fn note_ban(&mut self, place: usize) {
        let beacon = &self.truth.beacons[place];
        promise!(self, beacon.has_been_deleting, "LIE: beacon {place} is said to delete mail");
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
        if self.truth.beacons[seat.place].is_banned {
            let in_qmail = &self.truth.in_qmail;
            let losses = &mut self.truth.beacons[seat.place].inboxes[seat.mailbox].losses;
            losses.retain(|loss| !in_qmail.contains(&loss.tell.version.0));
        }
        let untold = self.evident_loss(self.now(), seat);
        promise!(self, untold.is_none(), "LIE: no warning names {untold:?} at {seat:?}");
    }

    /// The limit is shown while it holds, and does not outlast its reasons.
    pub(super) fn judge_limit(&self, seat: Seat, row: &BeaconView, snapshot: &Snapshot) {
        let beacon = &self.truth.beacons[seat.place];
        if !self.is_calm(seat.place) {
            return;
        }
        let is_fetched_from = !beacon.has_status() && row.mode != Some(Mode::Health);
        let is_overdue = beacon.inboxes[seat.mailbox].lift_due.is_some_and(|due| due + POLLING < self.now());
        if is_overdue || !is_fetched_from {
            promise!(self, !row.earlier_unchecked, "MISS: {seat:?} is still limited");
        } else if beacon.is_limited_for(seat.mailbox) {
            let has_notice = snapshot.notices.iter().any(|notice| notice.code == "earlier_unchecked");
            promise!(self, row.earlier_unchecked && has_notice, "LIE: nothing says that {seat:?} is limited");
        }
    }

    pub(super) fn judge_traffic(&mut self, place: usize, after_millis: u64) {
        let traffic = self.rig.beacon(place).traffic();
        let polls = traffic.waits + traffic.pings + traffic.peeks + traffic.empty_peeks;
        let new_polls = polls - self.truth.beacons[place].polls;
        // Each page of mail earns one more.
        let most = (after_millis / 1000 + 12) * self.truth.mailboxes.len() as u64;
        promise!(self, new_polls <= most, "HARM: {new_polls} polls in {after_millis} ms");
        promise!(self, traffic.foreign_cursors == 0, "HARM: beacon {place} was sent another's cursor");
        self.truth.beacons[place].polls = polls;
    }
}
