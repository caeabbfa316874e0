//! What happens to the mailbox, its beacons and the computer.

use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use tellwatch_sim::{Fault, Kind, Mail, Scope};

use super::{
    Life, Tally,
    judge::HEALTH_CHECK,
    truth::{BeaconTruth, Published, Truth, deletes},
};
use crate::tests::rig::*;

const KEEPING_KINDS: [Kind; 3] = [Kind::MODERN, RETAINS_BY_STATUS, Kind::Retaining];
const DELETING_KINDS: [Kind; 3] = [Kind::COUNT_ONLY, Kind::DELETING, Kind::Deleting { after_seconds: 90 }];
const CLOSE_SHOWS_WITHIN: Duration = Duration::from_secs(2);
pub(super) const SILENCE_SHOWS_WITHIN: Duration = Duration::from_secs(60);

impl Life {
    pub(super) fn begin(seed: u64) -> Self {
        let mut dice = fastrand::Rng::with_seed(seed);
        let kinds = Vec::from_iter((0..dice.usize(1..=2)).map(|_| any_kind(seed, &mut dice)));
        let truth = Truth {
            agreed: !seed.is_multiple_of(3),
            beacons: kinds.iter().copied().map(BeaconTruth::new).collect(),
            ..Truth::default()
        };
        let is_traced = std::env::var_os("TRACE").is_some();
        let mut life = Self { seed, dice, truth, tally: Tally::new(), is_traced, rig: Rig::new(&kinds) };
        life.trace(format_args!("{kinds:?}, agreed: {}", life.truth.agreed));
        life.rig.user.reading_delay.set(Duration::from_millis(100));
        for host in &life.rig.world.hosts {
            host.beacon.configure(|config| {
                (config.counter_carries_on, config.closes_idle_ping) = (life.dice.bool(), life.dice.bool());
            });
        }
        life.rig.add_mailbox(COIN).legacy_fetch = life.truth.agreed;
        life.truth.added = life.now();
        life.start();
        life
    }

    pub(super) fn go_on(&mut self) {
        let pause = match self.dice.u8(..10) {
            0..2 => self.dice.u64(1..300),
            2..4 => self.dice.u64(300..10_000),
            4..7 => self.dice.u64(10_000..10 * MINUTE * 1000),
            _ => self.dice.u64(..8 * HOUR * 1000),
        };
        self.pass_and_heal(pause);
        let place = self.dice.usize(..self.truth.beacons.len());
        match self.dice.u8(..100) {
            0..40 => self.send_mail(),
            40..52 => self.break_path(place),
            52..62 => self.break_server(place),
            62..66 => self.upgrade_or_downgrade(place),
            66..70 => self.note(place, "index rebuilds").beacon(place).rebuild_index(),
            70..72 => self.note(place, "polls forgotten").beacon(place).forget_parked_polls(),
            72..75 => {
                let ahead = self.wrong_by(2 * HOUR);
                self.note(place, "beacon clock jumps").beacon(place).configure(|config| config.ahead_seconds = ahead);
            }
            75..78 => {
                let ahead = self.wrong_by(400 * DAY);
                self.note_all("computer clock jumps").set_clock_ahead(ahead);
                self.trace(format_args!("ahead by {ahead} s"));
            }
            78..84 => {
                let seconds = self.absence();
                self.while_away(|life| life.rig.sleep(seconds));
                self.note_all("sleeps").wake();
                self.truth.awake_since = self.now();
            }
            84..88 => {
                self.note_all("restarts").quit();
                self.read_events();
                self.stay_off();
            }
            88..98 => self.crash(),
            _ if self.truth.disk_full_until.is_none() => {
                self.truth.disk_full_until = Some(self.some_time_ahead());
                self.note_all("full disks").set_disk_full(true);
            }
            _ => {}
        }
    }

    /// Everything is mended, so whatever is still owed falls due.
    pub(super) fn end(&mut self) {
        self.pass_and_heal(DAY * 1000);
    }

    pub(super) fn now(&self) -> Timestamp {
        self.rig.world.clock.now()
    }

    fn note(&mut self, place: usize, what: &'static str) -> &mut Rig {
        self.trace(format_args!("{what} at beacon {place}"));
        self.count(what, 1);
        self.truth.beacons[place].disturbed = self.now();
        &mut self.rig
    }

    fn note_all(&mut self, what: &'static str) -> &mut Rig {
        let now = self.now();
        self.trace(format_args!("{what}"));
        self.count(what, 1);
        self.truth.beacons.iter_mut().for_each(|beacon| beacon.disturbed = now);
        &mut self.rig
    }

    fn wrong_by(&mut self, most_seconds: u64) -> i64 {
        let most = self.dice.choice([0, 0, 90, most_seconds.min(DAY), most_seconds]).unwrap() as i64;
        self.dice.i64(-most..=most)
    }

    fn absence(&mut self) -> u64 {
        let most = if self.dice.u8(..150) == 0 { 45 * DAY } else { self.dice.choice([2, MINUTE, 8 * HOUR]).unwrap() };
        self.dice.u64(1..=most)
    }

    fn some_time_ahead(&mut self) -> Timestamp {
        let most = self.dice.choice([5, 3 * MINUTE, 2 * HOUR]).unwrap();
        self.now() + Duration::from_secs(self.dice.u64(1..=most))
    }

    fn pass_and_heal(&mut self, milliseconds: u64) {
        let end = self.now() + Duration::from_millis(milliseconds);
        while self.now() < end {
            let mends = self.truth.beacons.iter().map(|beacon| beacon.troubled_until);
            let next = mends.chain([self.truth.disk_full_until]).flatten().fold(end, Timestamp::min);
            self.pass_millis(next.duration_since(self.now()).as_millis().max(1) as u64);
            let now = self.now();
            if self.truth.disk_full_until.take_if(|until| *until <= now).is_some() {
                self.note_all("repairs").set_disk_full(false);
            }
            for place in 0..self.truth.beacons.len() {
                if self.truth.beacons[place].troubled_until.take_if(|until| *until <= now).is_some() {
                    self.truth.beacons[place].known_blind_by = None;
                    self.note(place, "repairs").host(place).set_path(Path::Open);
                    if self.rig.beacon(place).configure(|config| config.fault.is_some()) {
                        self.rig.beacon(place).set_fault(None);
                    }
                }
            }
        }
    }

    fn send_mail(&mut self) {
        let burst = match self.dice.u16(..600) {
            0 => 300,
            1..60 => self.dice.u32(2..6),
            _ => 1,
        };
        for _ in 0..burst {
            let mail = self.write_mail();
            let (at, version) = (self.now(), (u32::from_be_bytes(mail.guid[12..].try_into().unwrap()), mail.size));
            let sent = Timestamp::from_second(mail.sent.unwrap().into()).unwrap();
            let is_edit = self.truth.published.contains_key(&(version.0, version.1 - 1));
            let published = Published { version, at, sent, is_edit };
            self.truth.published.insert(version, published);
            // Most senders reach both beacons.
            let left_out = self.dice.usize(..6);
            let is_alone = self.truth.beacons.len() == 1;
            for place in (0..self.truth.beacons.len()).filter(|&place| is_alone || place != left_out) {
                self.trace(format_args!("{published:?} on beacon {place}"));
                self.rig.beacon(place).publish(COIN, &mail);
                let beacon = &mut self.truth.beacons[place];
                beacon.owed.retain(|earlier| earlier.version.0 != version.0);
                beacon.owed.push(published);
                (beacon.last_publish, beacon.countable) = (at, beacon.countable + 1);
            }
        }
        self.count("Tells published", burst.into());
    }

    fn write_mail(&mut self) -> Mail {
        let ahead = match self.dice.u16(..1000) {
            0 => 3 * 365 * DAY as i64,
            1..100 => -self.dice.i64(0..=DAY as i64),
            100..200 => self.dice.i64(-600..600),
            _ => 0,
        };
        let sent = Some((self.now() + SignedDuration::from_secs(ahead)).as_second() as u32);
        let mails = &mut self.truth.mails;
        if mails.is_empty() || self.dice.u8(..12) > 0 {
            let (attachments, manifest_version) = (self.dice.u8(..3), self.dice.u8(..4));
            mails.push(Mail { attachments, manifest_version, ..Mail::numbered(mails.len() as u32) });
        }
        let mail = mails.last_mut().unwrap();
        (mail.sent, mail.size) = (sent, mail.size + 1);
        mail.clone()
    }

    /// False if it is in trouble already.
    fn trouble(&mut self, place: usize, shows_within: Option<Duration>) -> bool {
        let (now, until) = (self.now(), self.some_time_ahead());
        let beacon = &mut self.truth.beacons[place];
        let is_free = beacon.troubled_until.is_none();
        if is_free {
            beacon.troubled_until = Some(until);
            beacon.known_blind_by = shows_within.map(|delay| (now + delay).max(beacon.cut + SILENCE_SHOWS_WITHIN));
        }
        is_free
    }

    fn break_path(&mut self, place: usize) {
        let path = self.dice.choice([Path::Refused, Path::Refused, Path::DropsPackets, Path::NoRoute]).unwrap();
        let is_silent = path != Path::Refused;
        if self.trouble(place, Some(if is_silent { SILENCE_SHOWS_WITHIN } else { CLOSE_SHOWS_WITHIN })) {
            self.note(place, if is_silent { "partitions" } else { "outages" }).host(place).set_path(path);
            if is_silent {
                self.truth.beacons[place].cut = self.now();
            }
        }
    }

    fn break_server(&mut self, place: usize) {
        use Fault::*;
        let anywhere = [Refuse(37), Refuse(160), Refuse(252), Close, Silent, LoseReply, Garbage, BadSignature];
        let fault = self.dice.choice(anywhere).unwrap();
        let (fault, scope) = match self.dice.u8(..10) {
            0 => (self.dice.choice([HideMail, EndAtOnce, Refuse(6), Refuse(198)]).unwrap(), Scope::Wait),
            1 => (EndAtOnce, Scope::Ping),
            2..6 => (fault, self.dice.choice([Scope::Status, Scope::Wait, Scope::Ping, Scope::Peek]).unwrap()),
            _ => (fault, Scope::Everything),
        };
        let shows_within = match fault {
            // With no poll to end, the next one seems to be held like any other.
            Silent | LoseReply | Garbage | BadSignature if self.rig.beacon(place).parked_polls() == 0 => HEALTH_CHECK,
            Silent => SILENCE_SHOWS_WITHIN,
            _ => CLOSE_SHOWS_WITHIN,
        };
        if self.trouble(place, (scope == Scope::Everything).then_some(shows_within)) {
            self.note(place, "server faults").beacon(place).set_fault(Some((fault, scope)));
            self.trace(format_args!("{fault:?} of {scope:?}"));
        }
    }

    /// No client can tell that the server changed between two requests, so the restart takes a moment.
    fn upgrade_or_downgrade(&mut self, place: usize) {
        if !self.trouble(place, Some(CLOSE_SHOWS_WITHIN)) {
            return;
        }
        let kind = any_kind(self.seed, &mut self.dice);
        self.note(place, "upgrades and downgrades").host(place).set_path(Path::Refused);
        self.rig.beacon(place).restart_as(kind);
        self.trace(format_args!("now {kind:?}"));
        let back_at = self.now() + Duration::from_secs(self.dice.u64(2..40));
        let beacon = &mut self.truth.beacons[place];
        (beacon.kind, beacon.troubled_until) = (kind, Some(back_at));
        beacon.has_been_deleting |= deletes(kind);
        beacon.found_out &= !matches!(kind, Kind::Group22 { retains: true, .. });
    }

    fn crash(&mut self) {
        if self.dice.bool() {
            self.send_mail();
            let moment = self.dice.u64(1..300);
            self.pass_millis(moment);
        }
        if self.rig.user.is_reading.get() {
            self.truth.may_repeat.extend(&self.truth.just_announced);
            self.truth.beacons.iter_mut().for_each(|beacon| beacon.countable += 1);
        }
        self.note_all("crashes").crash();
        self.stay_off();
    }

    fn stay_off(&mut self) {
        let seconds = self.absence();
        self.while_away(|life| life.rig.pass(seconds));
        self.start();
    }

    fn start(&mut self) {
        self.note_all("starts").start();
        self.truth.awake_since = self.now();
    }

    fn while_away(&mut self, be_away: impl Fn(&mut Self) -> &mut Rig) {
        for _ in 0..2 {
            be_away(self);
            if self.dice.u8(..3) == 0 {
                self.send_mail();
            }
        }
    }
}

/// Every other life meets no beacon that deletes, since meeting one ends fetching there.
fn any_kind(seed: u64, dice: &mut fastrand::Rng) -> Kind {
    let kinds = if seed.is_multiple_of(2) || dice.u8(..5) < 3 { KEEPING_KINDS } else { DELETING_KINDS };
    dice.choice(kinds).unwrap()
}
