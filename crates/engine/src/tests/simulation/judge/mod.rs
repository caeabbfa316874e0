//! The promises, checked against the truth. Each failure starts with the sort of promise that was broken.

macro_rules! promise {
    ($life:expr, $holds:expr, $($words:tt)+) => {
        assert!($holds, "{} (seed {} at {})", format_args!($($words)+), $life.seed, $life.now())
    };
}

mod events;
mod fetches;
mod losses;
mod notifications;
mod outages;
mod verdict;

use std::time::Duration;

use jiff::Timestamp;
use tellwatch_sim::Fetch;
use tokio::time::Instant;

use super::{Life, truth::Seat};
use crate::{
    tests::rig::DAY,
    view::{Alert, Event},
};

pub(super) const TIME_IN_MODE: [&str; 5] =
    ["seconds in wait", "seconds in ping", "seconds in peek", "seconds in count", "seconds in health"];
pub(super) const TIME_LIMITED: &str = "seconds limited to new mail";
pub(super) const TIME_ON_STANDBY: &str = "seconds on standby";
pub(super) const TIME_WITHOUT_STATUS: &str = "seconds with no beacon that has Status";

pub(super) const CLOSE_SHOWS_WITHIN: Duration = Duration::from_secs(2);
pub(super) const SILENCE_SHOWS_WITHIN: Duration = Duration::from_secs(60);
/// How long a beacon may count as watched after we drop our connections to it.
pub(super) const LIVENESS_LASTS: Duration = Duration::from_secs(20);
/// The longest interval between looks, and the patience for an answer.
const POLLING: Duration = Duration::from_secs(70);
/// What a poll hides is found at the next health check.
pub(super) const HEALTH_CHECK: Duration = Duration::from_secs(330);
/// A poll that was swallowed runs out, and then come the longest back-off and a health check.
pub(super) const RECOVERY: Duration = Duration::from_secs(7 * 60);
pub(super) const SAFE_FROM_EXPIRY: Duration = Duration::from_secs(29 * DAY);

enum Happening {
    Fetch(usize, Fetch),
    Event(Event),
    Alert(Alert),
}

impl Life {
    pub(super) fn judge(&mut self, after_millis: u64) {
        let mut snapshot = self.rig.snapshot();
        if snapshot.snoozed_until.is_some() || snapshot.quiet_hours_now {
            self.truth.held_at = self.now();
        }
        self.read_what_happened();
        self.judge_tray(&snapshot.verdict);
        if self.respond_to_notifications() {
            snapshot = self.rig.snapshot();
            self.read_what_happened();
        }
        self.judge_headline(&snapshot);
        for (mailbox, view) in snapshot.mailboxes.iter().enumerate() {
            for (place, row) in view.beacons.iter().enumerate() {
                let seat = Seat { mailbox, place };
                self.judge_ban(seat, row);
                self.judge_limit(seat, row, &snapshot);
                self.judge_delivery(seat, row);
                self.judge_claim(seat, row, &snapshot.verdict);
                row.mode.into_iter().for_each(|mode| self.count(TIME_IN_MODE[mode as usize], after_millis / 1000));
                self.count(TIME_ON_STANDBY, u64::from(row.standby) * after_millis / 1000);
                self.count(TIME_LIMITED, u64::from(row.earlier_unchecked) * after_millis / 1000);
            }
        }
        (0..self.truth.beacons.len()).for_each(|place| self.judge_traffic(place, after_millis));
        self.judge_mail_in_qmail();
        self.judge_replaced_mail();
        self.judge_silence(&snapshot);
        (0..self.truth.mailboxes.len()).for_each(|mailbox| self.judge_outage_notified(mailbox));
        if !self.truth.beacons.iter().any(|beacon| beacon.has_status()) {
            self.count(TIME_WITHOUT_STATUS, after_millis / 1000);
        }
        self.count("verdicts judged", 1);
    }

    /// In the order in which it happened.
    pub(super) fn read_what_happened(&mut self) {
        let (now, user) = (self.now(), &self.rig.user);
        let time = |instant: Instant| now - instant.elapsed();
        let fetches = self.fetches.try_iter().map(|(at, place, fetch)| (at, Happening::Fetch(place, fetch)));
        let events = user.event_times.take().into_iter().map(time).zip(user.events.take());
        let alerts = user.alert_times.take().into_iter().map(time).zip(user.alerts.take());
        let mut happenings = Vec::from_iter(fetches);
        happenings.extend(events.map(|(at, event)| (at, Happening::Event(event))));
        happenings.extend(alerts.map(|(at, alert)| (at, Happening::Alert(alert))));
        happenings.sort_by_key(|(at, _)| *at);
        if happenings.iter().any(|(_, happening)| matches!(happening, Happening::Event(Event::Tell(_)))) {
            self.truth.notified.just_announced.clear();
        }
        for (at, happening) in happenings {
            match happening {
                Happening::Fetch(place, fetch) => self.judge_fetch(at, place, &fetch),
                Happening::Event(event) => self.judge_event(at, event),
                Happening::Alert(alert) => self.judge_alert(at, alert),
            }
        }
    }

    /// Otherwise some events are stored, and on their way to the user.
    fn is_all_notified(&self) -> bool {
        !self.rig.user.is_reading.get()
    }

    /// Nothing has been wrong with the beacon, or with the computer, for this long before `moment`.
    fn was_calm(&self, place: usize, span: Duration, moment: Timestamp) -> bool {
        let beacon = &self.truth.beacons[place];
        beacon.troubled_until.or(self.truth.disk_full_until).is_none() && beacon.disturbed + span < moment
    }

    /// The engine has had the time to get over whatever happened.
    fn is_calm(&self, place: usize) -> bool {
        self.was_calm(place, RECOVERY, self.now())
    }

    /// Whether the rules leave the engine some way of noticing mail there, beyond doubt.
    fn may_watch(&self, seat: Seat) -> bool {
        let beacon = &self.truth.beacons[seat.place];
        let inbox = &beacon.inboxes[seat.mailbox];
        let is_staked = self.truth.mailboxes[seat.mailbox].agreed && !inbox.is_shown_as_suspended && !inbox.must_pause;
        beacon.has_status() || !beacon.is_banned && (beacon.is_surely_proved || is_staked)
    }
}
