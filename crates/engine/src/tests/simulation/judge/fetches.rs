//! No harm: what may be asked for.

use std::time::Duration;

use jiff::Timestamp;
use tellwatch_sim::Fetch;

use super::{
    super::{
        Life,
        truth::{Seat, address_of, deletes, version_of},
    },
    HEALTH_CHECK, POLLING, RECOVERY,
};
use crate::view::{BeaconView, Mode, Snapshot};

pub(super) const OUTLASTS_DELETION: Duration = Duration::from_secs(15 * 60);
const QMAIL_EMPTIES_WITHIN: Duration = Duration::from_secs(30);
const QUICK_TEST: Duration = Duration::from_secs(5);
/// From the start of QMail until a Ping that it must not meet has been closed.
const QMAIL_NOTICED_WITHIN: Duration = Duration::from_secs(2);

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
            beacon.has_been_pinged |= fetch.is_ping && !beacon.has_status() && beacon.may_be_tested;
            self.note_kept_tells(at, seat, fetch);
            self.note_losses(at, seat, fetch);
            self.note_seeming_deletions(at, seat, fetch);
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
        let inbox = &beacon.inboxes[seat.mailbox];
        let is_suspended = inbox.must_pause && !beacon.has_kept_a_tell;
        promise!(self, !is_suspended, "HARM: {seat:?} was fetched from at {at}, after another beacon had cost mail");
        if fetch.is_ping && !beacon.may_be_tested && !beacon.is_limited_for(seat.mailbox) {
            let meets_qmail = self.truth.qmail_open_since.is_some_and(|opened| opened + QMAIL_NOTICED_WITHIN < at);
            let is_allowed = fetch.since == 0 && inbox.last_list_was_empty && !meets_qmail;
            promise!(self, is_allowed, "HARM: {seat:?} was sent a Ping at {at}, before its test");
        }
        if beacon.is_limited_for(seat.mailbox) {
            promise!(self, !fetch.is_ping, "HARM: {seat:?} was sent a Ping at {at}, while limited");
            // The filter is strict, and the second in which the mailbox was added counts.
            let too_wide = self.truth.limit(seat).as_second() - 1 - i64::from(fetch.since);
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
        let is_limited_peek = !beacon.has_status() && self.may_watch(seat);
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
        let inbox = &mut beacon.inboxes[seat.mailbox];
        inbox.last_list_was_empty =
            fetch.listed.is_empty() && (fetch.since == 0 || fetch.is_ping && inbox.last_list_was_empty);
        let is_lifted = inbox.lift_due.is_some();
        if beacon.has_kept_a_tell && (beacon.has_status() || beacon.record.has_allowance && is_lifted) {
            return;
        }
        for mail in &fetch.listed {
            let first = *beacon.first_fetched.entry(version_of(mail)).or_insert(at);
            beacon.may_be_tested |= first + QUICK_TEST <= at;
            beacon.has_kept_a_tell |= first + OUTLASTS_DELETION <= at;
            if is_calm && first + ample <= at && !beacon.has_status() {
                beacon.record.has_allowance |= !beacon.record.has_seemed_to_delete && !beacon.has_been_deleting;
                beacon.inboxes[seat.mailbox].lift_due.get_or_insert(at);
            }
        }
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
