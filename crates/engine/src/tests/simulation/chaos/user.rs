//! What the user asks of Tellwatch.

use std::time::Duration;

use jiff::tz::TimeZone;
use tellwatch_sim::Coin;

use super::super::{
    Life,
    truth::{Inbox, MailboxTruth, Outage, address_of, deletes},
};
use crate::{
    model::Mailbox,
    tests::rig::*,
    view::{
        Change, ChangeMailbox, CheckNow, GetReport, MuteSender, Preferences, QuietHours, RemoveMailbox, SetPreferences,
        Snooze, State,
    },
};

const COINS: [Coin; 2] = [COIN, Coin::new(2, 777)];
/// The longest delay, on a beacon whose clock has meanwhile gone from two hours fast to two hours slow.
const DELETIONS_END_WITHIN: Duration = Duration::from_secs(4 * HOUR + 10 * MINUTE);

impl Life {
    pub(super) fn add_mailbox(&mut self) {
        let mailbox = self.truth.mailboxes.len();
        let (coin, agreed) = (COINS[mailbox], !self.sets_no_option() && self.rng.u8(..6) > 0);
        let (added, added_by_clock) = (self.now(), self.rig.now());
        self.trace(format_args!("mailbox {mailbox} is added, agreed: {agreed}"));
        self.count("mailboxes", 1);
        let truth = MailboxTruth {
            coin,
            agreed,
            agreed_by_clock: added_by_clock,
            added,
            added_by_clock,
            clock_was_set_since: false,
            last_mail: None,
            notified_outage: Some(Outage::Over),
            outages_to_tell: self.truth.beacons.len(),
            may_have_recovered: false,
        };
        self.truth.mailboxes.push(truth);
        self.truth.beacons.iter_mut().for_each(|beacon| beacon.inboxes.push(Inbox::default()));
        self.truth.grace_from = added;
        self.send_earlier_mail(mailbox);
        self.note_all("changes of the settings").change(|rig| rig.add_mailbox(coin).legacy_fetch = agreed);
    }

    pub(super) fn ask_for_earlier_mail(&mut self) {
        let mailbox = self.rng.usize(..self.truth.mailboxes.len());
        if !self.truth.mailboxes[mailbox].agreed {
            return;
        }
        let (now, address) = (self.now(), address_of(self.truth.mailboxes[mailbox].coin));
        let request = ChangeMailbox { mailbox: address, change: Change::FetchEarlier };
        if let Err(refusal) = self.note_all("requests for earlier mail").answer(request) {
            let is_right = self
                .truth
                .beacons
                .iter()
                .all(|beacon| beacon.has_been_deleting || beacon.record.may_be_banned || beacon.is_banned);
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

    /// For one beacon, as in the panel, or for all, as on the command line.
    pub(super) fn ask_for_new_test(&mut self, place: usize) {
        if !self.has_read_everything() {
            return;
        }
        let (now, by_clock, is_for_all) = (self.now(), self.rig.now(), self.rng.bool());
        let rows = self.rig.snapshot().mailboxes.remove(0).beacons;
        let is_meant = |other: &usize| is_for_all || *other == place;
        let meant = Vec::from_iter((0..rows.len()).filter(is_meant));
        let is_banned = |&place: &usize| self.truth.beacons[place].is_banned;
        // A beacon that is in trouble may have a ban that its row does not show.
        if !meant.iter().any(is_banned) || meant.iter().any(|&place| rows[place].state != State::Reachable) {
            return;
        }
        for place in Vec::from_iter(meant.into_iter().filter(is_banned)) {
            let beacon = &mut self.truth.beacons[place];
            beacon.is_banned = false;
            beacon.retested_by_clock = Some(by_clock);
            if beacon.fault.is_some() {
                // With the ban gone, only an answer to Status can warn the engine.
                beacon.gained_status = now;
            }
            beacon.has_been_deleting = deletes(beacon.kind) || now < beacon.kind_since + DELETIONS_END_WITHIN;
            for inbox in &mut beacon.inboxes {
                (inbox.may_be_swept, inbox.must_pause) = (false, false);
            }
        }
        let change = if is_for_all { Change::TestAgain } else { Change::TestBeaconAgain { raida: rows[place].raida } };
        self.note_all("requests for a new test").ask(ChangeMailbox { mailbox: ADDRESS, change });
    }

    /// Most agree, some of them again after a ban, and a few withdraw.
    pub(super) fn change_agreement(&mut self) {
        if self.sets_no_option() || !self.has_read_everything() {
            return;
        }
        let (mailbox, agrees) = (self.rng.usize(..self.truth.mailboxes.len()), self.rng.u8(..5) > 0);
        let is_suspended = self.truth.beacons.iter().any(|beacon| beacon.inboxes[mailbox].must_pause);
        let was_off = !std::mem::replace(&mut self.truth.mailboxes[mailbox].agreed, agrees) || is_suspended;
        self.truth.mailboxes[mailbox].outages_to_tell += 1;
        self.truth.grace_from = self.now();
        self.truth.beacons.iter_mut().for_each(|beacon| beacon.inboxes[mailbox].must_pause &= !agrees);
        self.note_all(if agrees { "agreements given" } else { "agreements withdrawn" });
        let since_before = self.rig.settings.mailboxes[mailbox].legacy_fetch_since;
        self.edit(mailbox, Change::LegacyFetch { enabled: agrees });
        let has_moved = self.rig.settings.mailboxes[mailbox].legacy_fetch_since != since_before;
        if agrees && (was_off || has_moved) {
            self.truth.mailboxes[mailbox].agreed_by_clock = self.rig.now();
            for inbox in self.truth.beacons.iter_mut().map(|beacon| &mut beacon.inboxes[mailbox]) {
                (inbox.may_be_swept, inbox.lift_due) = (false, None);
                // What was fetched before the new limit is no longer looked for.
                inbox.losses.clear();
            }
        }
    }

    pub(super) fn pause(&mut self) {
        let set_paused = |life: &mut Self, paused| {
            life.note_all(if paused { "pauses" } else { "ends of a pause" });
            (0..life.truth.mailboxes.len()).for_each(|mailbox| life.edit(mailbox, Change::Paused { paused }));
        };
        let dials = |life: &Self| life.rig.world.hosts.iter().map(|host| host.dials.get()).sum::<u64>();
        if !self.has_read_everything() {
            return;
        }
        set_paused(self, true);
        let before = dials(self);
        self.while_away(Rig::pass);
        assert_eq!(dials(self), before, "HARM: a paused mailbox was asked for (seed {})", self.seed);
        set_paused(self, false);
        (self.truth.awake_since, self.truth.grace_from) = (self.now(), self.now());
    }

    /// Starts a snooze or the quiet hours, or ends both.
    pub(super) fn hold_notifications(&mut self) {
        self.trace(format_args!("snooze or quiet hours"));
        self.count("snoozes and quiet hours", 1);
        let (now, choice) = (self.rig.now(), self.rng.u8(..4));
        let until = now + Duration::from_secs(self.rng.u64(MINUTE..2 * HOUR));
        let [from, to] = [now, until].map(|moment| TimeZone::system().to_datetime(moment).time());
        let preferences =
            Preferences { quiet_hours: (choice == 0).then_some(QuietHours { from, to }), ..Default::default() };
        self.truth.held_at = self.now();
        self.rig.ask(SetPreferences { preferences });
        // A snooze that cannot be stored is reported, and holds all the same.
        let _ = self.rig.answer(Snooze { until: (choice == 1).then_some(until) });
    }

    pub(super) fn remove_and_add_again(&mut self) {
        if !self.has_read_everything() || self.rig.snapshot().verdict.unseen > 0 {
            return;
        }
        let mailbox = self.truth.mailboxes.len() - 1;
        let (now, by_clock, settings) = (self.now(), self.rig.now(), self.rig.settings.mailboxes[mailbox].clone());
        self.note_all("mailboxes removed and added again").ask(RemoveMailbox { mailbox: settings.address });
        self.read_what_happened();
        let (truth, beacons) = (&mut self.truth.mailboxes[mailbox], self.truth.beacons.len());
        (truth.added, truth.added_by_clock, truth.clock_was_set_since) = (now, by_clock, false);
        truth.agreed_by_clock = by_clock;
        (truth.notified_outage, truth.outages_to_tell) = (Some(Outage::Over), truth.outages_to_tell + beacons);
        for beacon in &mut self.truth.beacons {
            let inbox = &mut beacon.inboxes[mailbox];
            *inbox = Inbox { countable: 1, newest_stored: inbox.newest_stored, ..Inbox::default() };
        }
        let its_mail = self.truth.published.values().filter(|tell| tell.mailbox == mailbox);
        self.truth.notified.given_up.extend(its_mail.map(|tell| tell.version));
        self.truth.grace_from = now;
        self.rig.change(|rig| {
            rig.settings.mailboxes.push(Mailbox { added: by_clock, legacy_fetch_since: None, ..settings })
        });
    }

    /// What should change nothing that is promised.
    pub(super) fn use_the_panel(&mut self) {
        self.count("other uses of the panel", 1);
        let mailbox = self.rng.usize(..self.truth.mailboxes.len());
        let address = address_of(self.truth.mailboxes[mailbox].coin);
        match self.rng.u8(..4) {
            0 => _ = self.note_all("checks asked for").ask(CheckNow),
            1 => self.edit(mailbox, Change::Name { name: format!("Mail for {address}") }),
            2 => _ = [true, false].map(|muted| _ = self.rig.ask(MuteSender { sender: "9.9@kilo".into(), muted })),
            _ => _ = self.rig.ask(GetReport),
        }
    }

    fn edit(&mut self, mailbox: usize, change: Change) {
        let mailbox = address_of(self.truth.mailboxes[mailbox].coin);
        self.rig.ask(ChangeMailbox { mailbox, change });
    }

    /// Nothing is on its way to the user, so the judge knows all that the engine has decided.
    fn has_read_everything(&mut self) -> bool {
        self.judge(0);
        let has_room = self.truth.disk_full_until.is_none()
            && self.truth.disk_freed + Duration::from_secs(2 * MINUTE) < self.now();
        let notified = &self.truth.notified;
        has_room && !self.rig.user.is_reading.get() && notified.unnotified_warnings.is_empty()
    }
}
