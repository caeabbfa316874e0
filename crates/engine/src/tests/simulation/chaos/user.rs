//! What the user asks of Tellwatch.

use std::time::Duration;

use tellwatch_sim::Coin;

use super::super::{
    Life,
    truth::{Inbox, MailboxTruth, Outage, address_of, deletes},
};
use crate::{
    tests::rig::*,
    view::{Change, Request},
};

const COINS: [Coin; 2] = [COIN, Coin::new(2, 777)];
/// The longest delay, on a beacon whose clock has meanwhile gone from two hours fast to two hours slow.
const DELETIONS_END_WITHIN: Duration = Duration::from_secs(4 * HOUR + 10 * MINUTE);

impl Life {
    pub(super) fn add_mailbox(&mut self) {
        let mailbox = self.truth.mailboxes.len();
        let (coin, agreed) = (COINS[mailbox], self.dice.u8(..6) > 0);
        let (added, added_by_clock) = (self.now(), self.rig.now());
        self.trace(format_args!("mailbox {mailbox} is added, agreed: {agreed}"));
        self.count("mailboxes", 1);
        let truth = MailboxTruth {
            coin,
            agreed,
            added,
            added_by_clock,
            clock_was_set_since: false,
            last_mail: None,
            told_outage: Some(Outage::Over),
            outages_to_tell: self.truth.beacons.len(),
        };
        self.truth.mailboxes.push(truth);
        self.truth.beacons.iter_mut().for_each(|beacon| beacon.inboxes.push(Inbox::default()));
        self.truth.grace_from = added;
        self.send_earlier_mail(mailbox);
        self.note_all("changes of the settings").change(|rig| rig.add_mailbox(coin).legacy_fetch = agreed);
    }

    pub(super) fn ask_for_earlier_mail(&mut self) {
        let mailbox = self.dice.usize(..self.truth.mailboxes.len());
        if !self.truth.mailboxes[mailbox].agreed {
            return;
        }
        let (now, address) = (self.now(), address_of(self.truth.mailboxes[mailbox].coin));
        let request = Request::Change { mailbox: address, change: Change::FetchEarlier };
        if let Err(refusal) = self.note_all("requests for earlier mail").answer::<()>(request) {
            let is_right = self.truth.beacons.iter().all(|beacon| beacon.has_been_deleting);
            return assert!(is_right, "LIE: {refusal} (seed {})", self.seed);
        }
        for beacon in &mut self.truth.beacons {
            let inbox = &mut beacon.inboxes[mailbox];
            inbox.may_be_swept = true;
            if !beacon.is_banned {
                inbox.lift_due.get_or_insert(now);
            }
        }
    }

    pub(super) fn ask_for_new_test(&mut self) {
        if !self.truth.beacons.iter().any(|beacon| beacon.is_banned) {
            return;
        }
        let now = self.now();
        for beacon in self.truth.beacons.iter_mut().filter(|beacon| beacon.is_banned) {
            beacon.is_banned = false;
            beacon.has_been_deleting = deletes(beacon.kind) || now < beacon.kind_since + DELETIONS_END_WITHIN;
        }
        let request = Request::Change { mailbox: ADDRESS, change: Change::TestAgain };
        self.note_all("requests for a new test").ask(request);
    }
}
