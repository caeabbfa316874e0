//! What happens to the mailboxes, their beacons and the computer.

mod beacons;
mod computer;
mod mail;
mod qmail;
mod user;

use std::{sync::mpsc, time::Duration};

use jiff::Timestamp;
use tellwatch_sim::Type4;

use super::{
    Counts, Life,
    judge::RECOVERY,
    truth::{BeaconTruth, Truth},
};
use crate::tests::rig::*;

/// A reply that was sent this long ago has been read and stored.
const IN_FLIGHT: Duration = Duration::from_millis(100);
const FAST_CLOCK_EVERY: u64 = 44;

impl Life {
    pub(super) fn begin(seed: u64) -> Self {
        let mut rng = fastrand::Rng::with_seed(seed);
        let kinds = Vec::from_iter((0..rng.usize(1..=2)).map(|_| beacons::any_kind(seed, &mut rng)));
        let truth = Truth { beacons: kinds.iter().copied().map(BeaconTruth::new).collect(), ..Truth::default() };
        let trace = std::env::var_os("TRACE");
        let (is_traced, traces_fetches) = (trace.is_some(), trace.is_some_and(|what| what == "fetches"));
        let (observer, fetches) = mpsc::channel();
        let mut life =
            Self { seed, rng, truth, fetches, counts: Counts::new(), is_traced, traces_fetches, rig: Rig::new(&kinds) };
        life.trace(format_args!("{kinds:?}"));
        life.rig.user.reading_delay.set(Duration::from_millis(100));
        for (place, host) in life.rig.world.hosts.iter().enumerate() {
            host.beacon.configure(|config| {
                (config.counter_carries_on, config.closes_idle_ping) = (life.rng.bool(), life.rng.bool());
                config.type_4 =
                    life.rng.choice([Type4::Served, Type4::Served, Type4::Unknown, Type4::EchoOnly]).unwrap();
            });
            let (observer, clock) = (observer.clone(), life.rig.world.clock.clone());
            host.beacon.on_fetch(move |fetch| observer.send((clock.now(), place, fetch)).unwrap());
        }
        if seed % FAST_CLOCK_EVERY == 4 {
            life.begin_with_a_fast_clock();
            return life;
        }
        if life.rng.u8(..5) == 0 {
            life.set_clock();
        }
        life.add_mailbox();
        life.start();
        life
    }

    /// Chance alone hardly ever brings all of this about.
    fn begin_with_a_fast_clock(&mut self) {
        self.set_clock_ahead(3 * HOUR as i64);
        self.add_mailbox();
        self.start();
        self.send_mail();
        self.pass_and_heal(2 * HOUR * 1000);
        self.set_clock_ahead(0);
        self.pass_and_heal(MINUTE * 1000);
        self.ask_for_earlier_mail();
    }

    pub(super) fn go_on(&mut self) {
        let pause = match self.rng.u8(..10) {
            0..2 => self.rng.u64(1..300),
            2..4 => self.rng.u64(300..10_000),
            4..7 => self.rng.u64(10_000..10 * MINUTE * 1000),
            _ => self.rng.u64(..self.longest_pause() * 1000),
        };
        self.pass_and_heal(pause);
        let place = self.rng.usize(..self.truth.beacons.len());
        match self.rng.u8(..140) {
            0..40 => self.send_mail(),
            40..52 => self.break_path(place),
            52..62 => self.break_server(place),
            62..66 => self.upgrade_or_downgrade(place),
            66..70 => self.note(place, "index rebuilds").beacon(place).rebuild_index(),
            70..72 => self.note(place, "polls forgotten").beacon(place).forget_parked_polls(),
            72..75 => self.set_beacon_clock(place),
            75..78 => self.set_clock(),
            78..84 => self.sleep(),
            84..88 => self.restart(),
            88..98 => self.crash(),
            98..100 => self.fill_disk(),
            100..106 => self.change_network(place),
            106..108 => self.lose_database(),
            108..114 => self.open_or_close_qmail(),
            114..116 if self.truth.mailboxes.len() == 1 => self.add_mailbox(),
            116..118 => self.ask_for_earlier_mail(),
            118..121 => self.ask_for_new_test(place),
            121..124 => self.change_agreement(),
            124..126 => self.pause(),
            126..128 => self.hold_notifications(),
            128..129 => self.remove_and_add_again(),
            129..133 => self.use_the_panel(),
            133..139 => self.use_qmail(),
            139 => self.lose_disk(place),
            _ => {}
        }
    }

    /// Everything is mended, so whatever is still pending falls due.
    pub(super) fn end(&mut self) {
        self.pass_and_heal(4 * HOUR * 1000);
    }

    pub(super) fn now(&self) -> Timestamp {
        self.rig.world.clock.now()
    }

    fn longest_pause(&self) -> u64 {
        if self.is_long() { 8 * HOUR } else { HOUR }
    }

    fn disturb(&mut self, place: usize) {
        let (now, beacon) = (self.now(), &mut self.truth.beacons[place]);
        beacon.disturbed = now;
        // No client can miss a Tell that it never saw.
        beacon.inboxes.iter_mut().for_each(|inbox| inbox.losses.retain(|loss| loss.fetched + IN_FLIGHT < now));
    }

    fn note(&mut self, place: usize, what: &'static str) -> &mut Rig {
        self.trace(format_args!("{what} at beacon {place}"));
        self.count(what, 1);
        self.disturb(place);
        &mut self.rig
    }

    fn note_all(&mut self, what: &'static str) -> &mut Rig {
        self.trace(format_args!("{what}"));
        self.count(what, 1);
        (0..self.truth.beacons.len()).for_each(|place| self.disturb(place));
        &mut self.rig
    }

    fn wrong_by(&mut self, most_seconds: u64) -> i64 {
        let most = self.rng.choice([0, 0, 90, most_seconds.min(DAY), most_seconds]).unwrap() as i64;
        self.rng.i64(-most..=most)
    }

    /// Returns when a trouble that starts now ends.
    fn begin_trouble(&mut self) -> Timestamp {
        let most = self.rng.choice([5, 3 * MINUTE, 2 * HOUR]).unwrap();
        let (now, notified) = (self.now(), &mut self.truth.notified);
        let until = now + Duration::from_secs(self.rng.u64(1..=most));
        if notified.troubled.1 + RECOVERY < now {
            notified.troubled.0 = now;
            self.truth.mailboxes.iter_mut().for_each(|mailbox| mailbox.outages_to_tell = 0);
        }
        notified.troubled.1 = notified.troubled.1.max(until);
        self.truth.mailboxes.iter_mut().for_each(|mailbox| mailbox.outages_to_tell += 1);
        until
    }

    fn pass_and_heal(&mut self, milliseconds: u64) {
        let end = self.now() + Duration::from_millis(milliseconds);
        while self.now() < end {
            let mends = self.truth.beacons.iter().map(|beacon| beacon.troubled_until);
            let next = mends.chain([self.truth.disk_full_until]).flatten().fold(end, Timestamp::min);
            self.pass_millis(next.duration_since(self.now()).as_millis().max(1) as u64);
            let now = self.now();
            let mut was_troubled = false;
            if self.truth.disk_full_until.take_if(|until| *until <= now).is_some() {
                self.note_all("repairs").set_disk_full(false);
                self.truth.disk_freed = now;
                was_troubled = true;
            }
            for place in 0..self.truth.beacons.len() {
                if self.truth.beacons[place].troubled_until.is_some_and(|until| until <= now) {
                    self.repair(place);
                    was_troubled = true;
                }
            }
            // A trouble outlasts its time when that comes while the computer is off.
            if was_troubled {
                self.truth.notified.troubled.1 = self.truth.notified.troubled.1.max(now);
            }
        }
    }

    /// The judge looks often just after something has happened, and then less and less.
    fn pass_millis(&mut self, mut left: u64) {
        let mut step = self.rng.u64(20..2500);
        while left > 0 {
            step = step.min(left);
            self.rig.pass_millis(step);
            self.truth.watched_millis += step;
            self.note_what_qmail_collected();
            self.judge(step);
            (left, step) = (left - step, step * 3);
        }
    }
}
