//! No harm: what may be asked for.

use std::time::Duration;

use jiff::Timestamp;
use tellwatch_sim::{Fetch, Mail};

use super::{
    super::{
        Life,
        truth::{Seat, address_of, deletes, version_of},
    },
    HEALTH_CHECK, POLLING, RECOVERY,
};
use crate::view::{BeaconView, Mode, Snapshot};

pub(super) const OUTLASTS_DELETION: Duration = Duration::from_secs(15 * 60);
const QUICK_TEST: Duration = Duration::from_secs(5);
const PARKED_AFTER: Duration = Duration::from_secs(5);
/// From the look at QMail's connection until the Peek reaches the beacon.
const LOOK_TO_PEEK: Duration = Duration::from_millis(100);

impl Life {
    pub(super) fn judge_fetch(&mut self, at: Timestamp, place: usize, fetch: &Fetch) {
        let seat = Seat { mailbox: self.truth.mailbox_at(address_of(fetch.mailbox)), place };
        if !fetch.destroyed.is_empty() || self.traces_fetches {
            let (since, listed, destroyed) = (fetch.since, fetch.listed.len(), fetch.destroyed.len());
            self.trace(format_args!("  {at:.3} {seat:?} since {since} lists {listed}, destroys {destroyed}"));
        }
        let is_test = !fetch.is_ping && fetch.since == 0 && seat.mailbox == 0 && self.was_qmail_parked(place, at);
        self.judge_request(at, seat, fetch, is_test);
        self.judge_default_user(at, seat, fetch);
        if is_test && !self.truth.beacons[place].has_status() {
            self.note_test(at, seat, fetch);
        }
        let beacon = &mut self.truth.beacons[place];
        beacon.has_been_pinged |= fetch.is_ping && !beacon.has_status();
        self.note_kept_tells(at, seat, fetch);
        self.note_losses(at, seat, fetch);
        self.note_seeming_deletions(at, seat, fetch);
    }

    fn was_qmail_parked(&self, place: usize, at: Timestamp) -> bool {
        self.rig.qmail.pings.history.borrow().iter().rev().any(|&(other, opened, ended)| {
            other == place && opened + PARKED_AFTER <= at && ended.is_none_or(|ended| at <= ended + LOOK_TO_PEEK)
        })
    }

    /// A user who sets no option loses no Tell, except to a host that kept mail and has turned into one that deletes.
    fn judge_default_user(&mut self, at: Timestamp, seat: Seat, fetch: &Fetch) {
        let beacon = &self.truth.beacons[seat.place];
        if self.sets_no_option() && !fetch.destroyed.is_empty() {
            let lost = fetch.destroyed.len();
            promise!(
                self,
                beacon.was_proved_as_keeper,
                "HARM: a user who set no option lost {lost} at {seat:?} at {at}"
            );
            self.count("Tells lost with no option set, to a host that turned into one that deletes", lost as u64);
        }
    }

    fn judge_request(&self, at: Timestamp, seat: Seat, fetch: &Fetch, is_test: bool) {
        let (beacon, mailbox) = (&self.truth.beacons[seat.place], &self.truth.mailboxes[seat.mailbox]);
        if beacon.has_status() && !deletes(beacon.kind) {
            return;
        }
        // Until its test, a beacon is polled with Peek alone, and a Status that it gains shows at the next health check.
        let may_be_unaware = !beacon.has_been_pinged && at < beacon.gained_status + HEALTH_CHECK;
        let is_warned = beacon.shows_status() && !may_be_unaware;
        promise!(self, !is_warned, "HARM: {seat:?} was fetched from at {at}, though Status warns of it");
        promise!(self, !beacon.is_banned, "HARM: {seat:?} was fetched from at {at}, after it was found out");
        let inbox = &beacon.inboxes[seat.mailbox];
        let is_staked = mailbox.agreed && !inbox.must_pause;
        if is_test && !is_staked && !beacon.has_kept_a_tell {
            let is_repeated = inbox.last_test.is_some_and(|(tested, changes)| {
                changes == self.truth.qmail_changes && beacon.disturbed < tested && tested + POLLING < at
            });
            promise!(self, !is_repeated, "HARM: {seat:?} was tested again at {at}, though QMail had done nothing");
        }
        if is_test {
            return;
        }
        if !beacon.has_kept_a_tell {
            promise!(self, mailbox.agreed, "HARM: {seat:?} was fetched from at {at} with no agreement");
            promise!(
                self,
                !inbox.must_pause,
                "HARM: {seat:?} was fetched from at {at}, after another beacon had cost mail"
            );
            promise!(
                self,
                !fetch.is_ping || beacon.may_be_tested,
                "HARM: {seat:?} was sent a Ping at {at}, before its test"
            );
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

    fn note_test(&mut self, at: Timestamp, seat: Seat, fetch: &Fetch) {
        self.count("test Peeks", 1);
        let truth = &self.truth;
        let dated = |mail: &Mail| (mail.number(), truth.published[&version_of(mail)].sent);
        let lists_collected = fetch.listed.iter().any(|mail| truth.collected.contains(&dated(mail)));
        let is_heard = self.was_calm(seat.place, Duration::ZERO, at);
        let (changes, beacon) = (self.truth.qmail_changes, &mut self.truth.beacons[seat.place]);
        beacon.has_kept_a_tell |= lists_collected;
        beacon.was_proved_as_keeper |= lists_collected && !deletes(beacon.kind);
        let inbox = &mut beacon.inboxes[seat.mailbox];
        inbox.may_be_swept = true;
        inbox.last_test = is_heard.then_some((at, changes));
    }

    fn note_kept_tells(&mut self, at: Timestamp, seat: Seat, fetch: &Fetch) {
        let ample = OUTLASTS_DELETION + RECOVERY;
        let is_calm = self.was_calm(seat.place, ample, at);
        let beacon = &mut self.truth.beacons[seat.place];
        let is_lifted = beacon.inboxes[seat.mailbox].lift_due.is_some();
        if beacon.has_kept_a_tell && (beacon.has_status() || beacon.record.has_allowance && is_lifted) {
            return;
        }
        for mail in &fetch.listed {
            let first = *beacon.first_fetched.entry(version_of(mail)).or_insert(at);
            beacon.may_be_tested |= first + QUICK_TEST <= at;
            beacon.has_kept_a_tell |= first + OUTLASTS_DELETION <= at;
            beacon.was_proved_as_keeper |= first + OUTLASTS_DELETION <= at && !deletes(beacon.kind);
            if is_calm && first + ample <= at && !beacon.has_status() {
                beacon.record.has_allowance |= !beacon.record.has_seemed_to_delete && !beacon.has_been_deleting;
                beacon.inboxes[seat.mailbox].lift_due.get_or_insert(at);
                beacon.is_surely_proved = true;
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
