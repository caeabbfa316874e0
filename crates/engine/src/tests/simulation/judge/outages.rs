//! An outage that lasts is notified, and so is its end. One that is short or over is not.

use std::time::Duration;

use jiff::Timestamp;
use tellwatch_words::text;

use super::{
    super::{
        Life,
        truth::{Outage, Seat, address_of},
    },
    HEALTH_CHECK, RECOVERY,
};

/// A mailbox may join another's notification a minute before its own two are over.
const SHORTEST_OUTAGE: Duration = Duration::from_secs(60);
/// The longest interval between looks, and the two minutes of grace.
const NOTIFIED_WITHIN: Duration = Duration::from_secs(200);
const STEADY_AFTER_RELAPSE: Duration = Duration::from_secs(15 * 60);

/// What a line that begins with a title says is so, and whether that is a change for the worse.
fn heading(line: &str) -> Option<(Outage, bool)> {
    let titles = [
        (text!("outage-blind"), Outage::Total, true),
        (text!("outage-partial"), Outage::Partial, true),
        (text!("recovery-partial"), Outage::Partial, false),
        (text!("recovery-watching"), Outage::Over, false),
        (text!("recovery-back"), Outage::Over, false),
    ];
    titles.into_iter().find(|(title, ..)| line.starts_with(title)).map(|(_, outage, is_worse)| (outage, is_worse))
}

impl Life {
    /// Notifications that were held back come as one. Returns whether this one begins with an outage or its end.
    pub(super) fn judge_outages_in(&mut self, at: Timestamp, words: &str) -> bool {
        let lines = Vec::from_iter(words.lines());
        for part in lines.chunk_by(|_, next| heading(next).is_none()) {
            let Some((outage, is_worse)) = heading(part[0]) else { continue };
            let mailboxes = &self.truth.mailboxes;
            let is_named = |&mailbox: &usize| part.concat().contains(&address_of(mailboxes[mailbox].coin).to_string());
            let named = Vec::from_iter((0..mailboxes.len()).filter(is_named));
            for mailbox in if named.is_empty() { vec![0] } else { named } {
                if is_worse {
                    self.judge_outage(at, mailbox);
                } else {
                    self.judge_recovery(at, mailbox, outage);
                    self.truth.mailboxes[mailbox].may_have_recovered = true;
                }
                self.truth.mailboxes[mailbox].notified_outage = Some(outage);
            }
        }
        heading(words).is_some()
    }

    fn judge_outage(&mut self, at: Timestamp, mailbox: usize) {
        let (began, ended) = self.truth.notified.troubled;
        let is_troubled =
            self.truth.beacons.iter().any(|beacon| beacon.troubled_until.or(self.truth.disk_full_until).is_some());
        let is_lasting = began + SHORTEST_OUTAGE <= at && (is_troubled || at < ended + RECOVERY);
        promise!(self, is_lasting, "REPEAT: an outage at {at}, after trouble from {began} to {ended}");
        promise!(self, self.truth.mailboxes[mailbox].outages_to_tell > 0, "REPEAT: the outage was told again at {at}");
        self.truth.mailboxes[mailbox].outages_to_tell -= 1;
    }

    fn judge_recovery(&self, at: Timestamp, mailbox: usize, outage: Outage) {
        let is_pending = self.truth.mailboxes[mailbox].notified_outage != Some(Outage::Over);
        promise!(self, is_pending, "REPEAT: a recovery at {at} with no outage before it");
        let down = self.long_down(mailbox, at, Timestamp::UNIX_EPOCH);
        promise!(self, outage >= down, "LIE: a recovery to {outage:?} at {at}, in an outage that is {down:?}");
    }

    pub(super) fn judge_outage_notified(&self, mailbox: usize) {
        let Some(notified) = self.truth.mailboxes[mailbox].notified_outage else { return };
        // Sleep, a start and a jump of the clock begin the grace afresh.
        let due = self.long_down(mailbox, self.now(), self.truth.grace_from.max(self.truth.held_at));
        promise!(
            self,
            notified >= due,
            "MISS: mailbox {mailbox}'s outage is {due:?}, and was last told as {notified:?}"
        );
        let may_have_relapsed =
            self.truth.mailboxes[mailbox].may_have_recovered || self.truth.held_at > Timestamp::UNIX_EPOCH;
        let steady = RECOVERY + if may_have_relapsed { STEADY_AFTER_RELAPSE } else { Duration::ZERO };
        let is_calm = (0..self.truth.beacons.len()).all(|place| self.was_calm(place, steady, self.now()));
        let is_calm = is_calm && self.truth.held_at + SHORTEST_OUTAGE < self.now();
        promise!(
            self,
            !is_calm || notified == Outage::Over,
            "LIE: nothing says that mailbox {mailbox}'s outage is over"
        );
    }

    /// What the beacons that have been down for longer than the grace add up to.
    fn long_down(&self, mailbox: usize, at: Timestamp, grace_from: Timestamp) -> Outage {
        let is_down = |&place: &usize| {
            // A beacon that may not be asked for mail gets only the health checks, until one shows its new Status.
            let is_news = self.truth.beacons[place].gained_status + HEALTH_CHECK * 2 + NOTIFIED_WITHIN > at;
            let unnoticed =
                if self.may_watch(Seat { mailbox, place }) && !is_news { Duration::ZERO } else { HEALTH_CHECK };
            self.truth.beacons[place]
                .known_blind_by
                .is_some_and(|by| (by + unnoticed).max(grace_from) + NOTIFIED_WITHIN < at)
        };
        match (0..self.truth.beacons.len()).filter(is_down).count() {
            0 => Outage::Over,
            down if down == self.truth.beacons.len() => Outage::Total,
            _ => Outage::Partial,
        }
    }
}
