//! Senders.

use jiff::{SignedDuration, Timestamp};
use tellwatch_sim::Mail;

use super::super::{
    Life,
    truth::{PendingMail, Published, Seat, sender_of, version_of},
};
use crate::tests::rig::*;

impl Life {
    pub(super) fn send_mail(&mut self) {
        let burst = match self.rng.u16(..600) {
            0 => 300,
            1..60 => self.rng.u32(2..6),
            _ => 1,
        };
        let mailbox = self.rng.usize(..self.truth.mailboxes.len());
        for _ in 0..burst {
            let ahead = match self.rng.u16(..1000) {
                0 => 3 * 365 * DAY as i64,
                1..100 => -self.rng.i64(0..=DAY as i64),
                100..200 => self.rng.i64(-600..600),
                _ => 0,
            };
            let edited = self.truth.mailboxes[mailbox].last_mail.clone().filter(|_| self.rng.u8(..12) == 0);
            let is_dated_1970 = edited.is_some() && self.rng.u8(..8) == 0;
            let ahead = if is_dated_1970 { -self.now().as_second() } else { ahead };
            let mail = edited.unwrap_or_else(|| self.write_mail());
            if mailbox == 0 && self.rng.u8(..20) == 0 {
                self.send_to_oneself(&mail);
            }
            self.publish(mailbox, mail, ahead, false);
        }
        self.count("Tells published", burst.into());
    }

    /// What waits on the beacons when a mailbox is added. Their clocks go back for it, so that it is stored long ago.
    pub(super) fn send_earlier_mail(&mut self, mailbox: usize) {
        let mails = self.rng.choice([0, 1, 5, 50]).unwrap();
        let mut ages = Vec::from_iter((0..mails).map(|_| self.rng.i64(3 * HOUR as i64..30 * DAY as i64)));
        ages.sort_unstable();
        for age in ages.into_iter().rev() {
            self.move_beacon_clocks(-age);
            let mail = self.write_mail();
            self.publish(mailbox, mail, -age, true);
            self.move_beacon_clocks(age);
        }
        self.count("Tells from before the mailbox was added", mails);
    }

    fn move_beacon_clocks(&self, seconds: i64) {
        self.rig.world.hosts.iter().for_each(|host| host.beacon.configure(|config| config.ahead_seconds += seconds));
    }

    fn write_mail(&mut self) -> Mail {
        let number = self.truth.mails_written;
        self.truth.mails_written += 1;
        let (attachments, manifest_version) = (self.rng.u8(..3), self.rng.u8(..4));
        Mail { attachments, manifest_version, sender: sender_of(number), ..Mail::numbered(number) }
    }

    fn publish(&mut self, mailbox: usize, mail: Mail, ahead_seconds: i64, is_earlier: bool) {
        let sent = Timestamp::from_second(self.now().as_second() + ahead_seconds).unwrap();
        let mail = Mail { sent: Some(sent.as_second() as u32), size: mail.size + 1, ..mail };
        let at = if is_earlier { self.now() + SignedDuration::from_secs(ahead_seconds) } else { self.now() };
        let tell = Published { version: version_of(&mail), mailbox, at, sent, is_earlier };
        self.truth.published.insert(tell.version, tell);
        // Most senders reach both beacons.
        let left_out = self.rng.usize(..6);
        let is_alone = self.truth.beacons.len() == 1;
        for place in (0..self.truth.beacons.len()).filter(|&place| is_alone || place != left_out) {
            self.trace(format_args!("{tell:?} for mailbox {mailbox} on beacon {place}"));
            self.store(Seat { mailbox, place }, &mail, tell);
        }
        self.truth.mailboxes[mailbox].last_mail = Some(mail);
    }

    fn store(&mut self, seat: Seat, mail: &Mail, tell: Published) {
        let (beacon, coin) = (self.rig.beacon(seat.place), self.truth.mailboxes[seat.mailbox].coin);
        let is_edit = self.truth.published.contains_key(&(mail.number(), mail.size - 1));
        let replaces = is_edit && beacon.held(coin).iter().any(|held| held.guid == mail.guid);
        beacon.publish(coin, mail);
        let inbox = self.truth.inbox(seat);
        let stored = Timestamp::from_second(beacon.now().into()).unwrap().max(inbox.newest_stored);
        // Two changes can cancel out: this one, and the edit before it or a deletion since the last count.
        let follows_unseen_change =
            inbox.pending.iter().any(|pending| !pending.is_hidden_from_status && pending.stored == stored);
        let is_hidden_from_status = replaces && stored == inbox.newest_stored && !follows_unseen_change;
        inbox.pending.retain(|pending| pending.tell.version.0 != mail.number());
        inbox.pending.push(PendingMail { tell, stored, is_hidden_from_status });
        // The edit brings the mail back.
        inbox.losses.retain(|loss| loss.tell.version.0 != mail.number());
        (inbox.last_publish, inbox.newest_stored) = (tell.at, stored);
        inbox.countable += usize::from(!tell.is_earlier);
    }
}
