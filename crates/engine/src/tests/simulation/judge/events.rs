//! No miss and no nag: each Tell is announced once, and counts as new if it is.

use std::time::Duration;

use jiff::{SignedDuration, Timestamp};

use super::{
    super::{
        Life,
        truth::{PendingMail, Published, Seat, deletes},
    },
    HEALTH_CHECK, POLLING, SAFE_FROM_EXPIRY,
};
use crate::{
    RaidaId,
    tests::rig::{HOUR, number_of},
    view::{BeaconView, Event, Mode, State, TellView, Warning},
};

/// Senders' clocks are often a little off, and in doubt mail is new.
const LONG_BEFORE: Duration = Duration::from_secs(HOUR);
/// Earlier mail that comes closer together than this makes one notification.
const ONE_LISTING: Duration = Duration::from_secs(1);

fn place_of(raida: RaidaId) -> usize {
    usize::from(raida.number() - 11) / 3
}
/// Once a beacon is proved, each mailbox has this long to read what waits there.
const FIRST_READING: Duration = Duration::from_secs(10);

impl Life {
    pub(super) fn judge_event(&mut self, at: Timestamp, event: Event) {
        match event {
            Event::Tell(tell) => self.judge_tell(at, &tell),
            Event::Count { mailbox, raida, .. } => {
                self.judge_count(Seat { mailbox: self.truth.mailbox_at(mailbox), place: place_of(raida) });
            }
            Event::Warning(warning) => self.judge_warning(at, &warning),
            Event::Beacon { mailbox, beacon } => {
                let BeaconView { raida, state, cause, mode, earlier_unchecked, .. } = *beacon;
                self.trace(format_args!(
                    "  {at:.3} {mailbox} {raida} {state:?} {cause:?} {mode:?} {earlier_unchecked}"
                ));
            }
            Event::Coverage { .. } => {}
        }
    }

    fn judge_warning(&mut self, at: Timestamp, warning: &Warning) {
        self.trace(format_args!("  {at:.3} {warning:?}"));
        self.truth.notified.news += usize::from(warning.code != "earlier_unchecked");
        let Some((mailbox, raida)) = warning.mailbox.zip(warning.raida) else { return };
        let seat = Seat { mailbox: self.truth.mailbox_at(mailbox), place: place_of(raida) };
        match &*warning.code {
            "deletes_on_fetch" => self.judge_warning_of_loss(at, seat, warning),
            "gap" => self.truth.inbox(seat).needs_gap_warning = false,
            _ => return,
        }
        self.truth.notified.unnotified_warnings.push((warning.message.clone(), at));
    }

    fn judge_tell(&mut self, at: Timestamp, tell: &TellView) {
        let version = (number_of(tell), tell.size.unwrap());
        let TellView { raida, unseen, backlog, .. } = tell;
        self.trace(format_args!("  announced {version:?} from {raida:?}, unseen: {unseen}, backlog: {backlog}"));
        let published = self.truth.published[&version];
        self.truth.inboxes().for_each(|inbox| inbox.pending.retain(|pending| pending.tell.version != version));
        self.truth.pending_from_qmail.retain(|(pending, _)| pending.0 != version.0);
        // A beacon whose clock is slow makes ours look fast, and in doubt mail is new.
        let mut lag = 0;
        self.rig
            .world
            .hosts
            .iter()
            .for_each(|host| host.beacon.configure(|config| lag = lag.max(-config.ahead_seconds)));
        let doubt = LONG_BEFORE + Duration::from_secs(lag.unsigned_abs());
        let notified = &mut self.truth.notified;
        notified.just_announced.push(version);
        notified.edits += u32::from(tell.edit);
        if tell.backlog && notified.last_earlier_mail + ONE_LISTING < at {
            (notified.news, notified.last_earlier_mail) = (notified.news + 1, at);
        }
        notified.last_announced = at;
        if tell.edit && tell.unseen {
            notified.replaced.retain(|older| older.0 != version.0);
        }
        if notified.given_up.remove(&version) {
            notified.announced.insert(version);
            notified.forgotten.remove(&version);
        } else if notified.announced.insert(version) {
            self.count("Tells announced", 1);
            self.judge_newness(tell, published);
        } else if notified.forgotten.remove(&version) {
            // No Ping or Peek lists a Tell dated 1970. When an upgrade to Wait shows it, the engine cannot tell it from
            // one that the user has never heard of, and in doubt mail is new.
            let was_known = published.sent > Timestamp::UNIX_EPOCH
                && notified.known_until.is_some_and(|(until, _)| published.sent + doubt < until);
            let is_new_in_qmail = raida.is_none() && notified.new_in_qmail.contains(&version.0);
            promise!(
                self,
                !(tell.unseen && was_known) || is_new_in_qmail,
                "REPEAT: {version:?} is new again after a rebuild"
            );
            self.count("Tells listed again after a rebuild", 1);
        } else {
            let may_repeat = self.truth.notified.may_repeat.remove(&version);
            promise!(self, may_repeat, "REPEAT: {version:?} was announced again");
            self.count("Tells repeated after a crash", 1);
        }
    }

    fn judge_newness(&mut self, tell: &TellView, published: Published) {
        let mailbox = &self.truth.mailboxes[self.truth.mailbox_at(tell.mailbox)];
        // A clock that was fast at the start is known to have been so only by as much as it has been set back.
        let still_ahead = SignedDuration::from_secs(self.rig.world.ahead_seconds.get());
        let added = mailbox.added.max(mailbox.added_by_clock.min(mailbox.added + still_ahead));
        let may_have_been_known = self.truth.notified.known_until.is_some_and(|(_, until)| published.sent <= until);
        if tell.backlog {
            let looks_old = published.sent + LONG_BEFORE < added || may_have_been_known;
            promise!(self, published.is_earlier || looks_old, "MISS: {published:?} was taken for backlog");
        } else if !tell.unseen {
            let is_dealt_with = self.truth.dealt_with.contains(&published.version.0);
            self.truth.notified.replaced.extend((!is_dealt_with).then_some(published.version));
        } else if tell.raida.is_some() {
            // What QMail collects after the mailbox was added is new in QMail, however long it waited.
            let clock_was_right = mailbox.added_by_clock == mailbox.added && !mailbox.clock_was_set_since;
            promise!(self, !(published.is_earlier && clock_was_right), "REPEAT: {published:?} counts as new");
        }
    }

    /// What no edit has replaced can only have been told already, by a count.
    pub(super) fn judge_replaced_mail(&mut self) {
        if !self.is_all_notified() || self.truth.disk_full_until.is_some() {
            return;
        }
        for version in std::mem::take(&mut self.truth.notified.replaced) {
            promise!(self, self.truth.notified.nameless > 0, "MISS: {version:?} was taken for mail already counted");
            self.truth.notified.nameless -= 1;
        }
    }

    fn judge_count(&mut self, seat: Seat) {
        self.trace(format_args!("  counted at {seat:?}"));
        let countable = self.truth.inbox(seat).countable;
        promise!(self, countable > 0, "REPEAT: {seat:?} counted no new mail");
        let inbox = self.truth.inbox(seat);
        inbox.countable -= 1;
        let counted = inbox.pending.extract_if(.., |pending| !pending.tell.is_earlier).count();
        self.truth.notified.nameless += counted.max(1);
        self.count("counts announced", 1);
    }

    pub(super) fn judge_delivery(&mut self, seat: Seat, row: &BeaconView) {
        let now = self.now();
        self.truth.inbox(seat).pending.retain(|pending| now < pending.tell.at + SAFE_FROM_EXPIRY);
        if matches!(row.mode, Some(Mode::Ping | Mode::Peek)) {
            // No list showed these, and counting starts from the last list.
            let unlisted =
                self.truth.inbox(seat).pending.iter_mut().filter(|pending| pending.tell.sent == Timestamp::UNIX_EPOCH);
            unlisted.for_each(|pending| pending.is_hidden_from_status = true);
        }
        if !self.may_watch(seat) {
            self.truth.inbox(seat).needs_gap_warning = false;
        }
        let is_just_proved = self.truth.beacons[seat.place].proved_at + FIRST_READING > now;
        if !self.is_calm(seat.place) || !self.may_watch(seat) || is_just_proved {
            return;
        }
        let is_watched = row.state == State::Reachable && row.mode != Some(Mode::Health);
        promise!(self, is_watched, "MISS: {seat:?} is {:?} in {:?} for no reason", row.state, row.mode);
        let late = self.findable(seat, row).find(|pending| pending.tell.at + HEALTH_CHECK < now);
        promise!(self, late.is_none(), "MISS: {late:?} is still at {seat:?}, in {:?}", row.mode);

        let beacon = &self.truth.beacons[seat.place];
        let inbox = &beacon.inboxes[seat.mailbox];
        promise!(self, !inbox.needs_gap_warning, "LIE: nothing says that mail expired at {seat:?}");
        if inbox.pending.is_empty() && inbox.last_publish + HEALTH_CHECK < now && beacon.has_status() {
            self.truth.inbox(seat).countable = 0;
        }
    }

    pub(super) fn judge_mail_in_qmail(&self) {
        if (0..self.truth.beacons.len()).all(|place| self.is_calm(place)) {
            let late = self.truth.pending_from_qmail.iter().find(|(_, collected)| *collected + POLLING < self.now());
            promise!(self, late.is_none(), "MISS: {late:?} is in QMail's database");
        }
    }

    /// What the rules let the engine find. That it says truly whether it is limited is judged elsewhere.
    pub(super) fn findable(&self, seat: Seat, row: &BeaconView) -> impl Iterator<Item = &PendingMail> {
        let beacon = &self.truth.beacons[seat.place];
        let added = self.truth.limit(seat);
        beacon.inboxes[seat.mailbox].pending.iter().filter(move |pending| match row.mode {
            Some(Mode::Count) => !pending.is_hidden_from_status && !pending.tell.is_earlier,
            // No `since` is low enough to list it.
            Some(Mode::Ping | Mode::Peek) if pending.tell.sent == Timestamp::UNIX_EPOCH => false,
            _ if !row.earlier_unchecked => true,
            _ if deletes(beacon.kind) => pending.stored.as_second() >= added.as_second(),
            _ => pending.tell.sent.as_second() >= added.as_second(),
        })
    }
}
