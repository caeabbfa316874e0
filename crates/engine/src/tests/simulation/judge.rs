//! The promises, checked against the truth. Each failure starts with the sort of promise that was broken.

use std::time::Duration;

use jiff::Timestamp;
use tellwatch_sim::Kind;

use super::{
    Life,
    chaos::SILENCE_SHOWS_WITHIN,
    truth::{BeaconTruth, Published},
};
use crate::{
    tests::rig::{DAY, HOUR, number_of},
    view::{BeaconView, Event, Mode, TellView},
};

pub(super) const TIME_IN_MODE: [&str; 5] =
    ["seconds in wait", "seconds in ping", "seconds in peek", "seconds in count", "seconds in health"];

const AT_ONCE: Duration = Duration::from_secs(2);
/// The longest interval between looks, and the patience for an answer.
const POLLING: Duration = Duration::from_secs(70);
/// What a poll hides is found at the next health check.
pub(super) const HEALTH_CHECK: Duration = Duration::from_secs(330);
/// A poll that was swallowed runs out, and then come the longest back-off and a health check.
const RECOVERY: Duration = Duration::from_secs(7 * 60);
const SAFE_FROM_EXPIRY: Duration = Duration::from_secs(29 * DAY);

macro_rules! promise {
    ($life:expr, $holds:expr, $($words:tt)+) => {
        assert!($holds, "{} (seed {} at {})", format_args!($($words)+), $life.seed, $life.now())
    };
}

impl Life {
    pub(super) fn judge(&mut self, after_millis: u64) {
        self.read_events();
        let mut snapshot = self.rig.snapshot();
        let is_all_told = self.rig.hub().read(|db| db.tells_to_announce()).unwrap().is_empty();
        if snapshot.verdict.unseen > 0 && is_all_told {
            snapshot = self.rig.mark_all_seen().snapshot();
        }
        for (place, row) in snapshot.mailboxes[0].beacons.iter().enumerate() {
            self.judge_traffic(place, after_millis);
            self.truth.beacons[place].was_probed = row.mode == Some(Mode::Peek) && row.retained.is_none();
            self.judge_delivery(place, row);
            self.judge_claim(place, row, &snapshot.verdict.headline);
            row.mode.into_iter().for_each(|mode| self.count(TIME_IN_MODE[mode as usize], after_millis / 1000));
        }
        self.count("verdicts judged", 1);
    }

    pub(super) fn read_events(&mut self) {
        let events = self.rig.user.events.take();
        if events.iter().any(|event| matches!(event, Event::Tell(_))) {
            self.truth.just_announced.clear();
        }
        let place_of = |raida: crate::RaidaId| usize::from(raida.number() - 11) / 3;
        for event in events {
            match event {
                Event::Tell(tell) => self.judge_tell(&tell),
                Event::Count { raida, .. } => self.judge_count(place_of(raida)),
                Event::Warning(warning) => {
                    self.trace(format_args!("  {:?} {}", warning.raida, warning.code));
                    if let Some(raida) = warning.raida.filter(|_| warning.code == "deletes_on_fetch") {
                        let place = place_of(raida);
                        promise!(self, self.truth.beacons[place].has_been_deleting, "LIE: {}", warning.message);
                        self.truth.beacons[place].deleted = self.judge_deletions(place);
                        self.truth.beacons[place].found_out = !self.truth.beacons[place].has_status();
                        self.count("deleting beacons found out", 1);
                    }
                }
                Event::Beacon { beacon, .. } => {
                    self.trace(format_args!(
                        "  {} {:?} {:?} {:?}",
                        beacon.raida, beacon.state, beacon.cause, beacon.mode
                    ));
                }
                Event::Coverage { .. } => {}
            }
        }
    }

    fn judge_tell(&mut self, tell: &TellView) {
        let version = (number_of(tell), tell.size.unwrap());
        self.trace(format_args!("  announced {version:?} from {:?}, unseen: {}", tell.raida, tell.unseen));
        self.truth.just_announced.push(version);
        if !self.truth.announced.insert(version) {
            promise!(self, self.truth.may_repeat.remove(&version), "REPEAT: {version:?} was announced again");
            return self.count("Tells repeated after a crash", 1);
        }
        self.count("Tells announced", 1);
        self.truth.beacons.iter_mut().for_each(|beacon| beacon.owed.retain(|owed| owed.version != version));
        if tell.backlog {
            let looks_old = self.truth.published[&version].sent + Duration::from_secs(HOUR) < self.truth.added;
            promise!(self, looks_old, "MISS: {version:?} was taken for backlog");
        } else if !tell.unseen {
            promise!(self, self.truth.nameless > 0, "MISS: {version:?} was taken for mail already counted");
            self.truth.nameless -= 1;
        }
    }

    fn judge_count(&mut self, place: usize) {
        self.trace(format_args!("  counted at beacon {place}"));
        promise!(self, self.truth.beacons[place].countable > 0, "REPEAT: beacon {place} counted no new mail");
        let beacon = &mut self.truth.beacons[place];
        beacon.countable -= 1;
        self.truth.nameless += std::mem::take(&mut beacon.owed).len();
        self.count("counts announced", 1);
    }

    /// Returns how many Tells our fetches have destroyed there.
    fn judge_deletions(&mut self, place: usize) -> u64 {
        let deleted = self.rig.beacon(place).traffic().deleted;
        let beacon = &self.truth.beacons[place];
        let lost = deleted - beacon.deleted;
        if lost > 0 {
            promise!(self, self.truth.agreed, "HARM: beacon {place} lost {lost} with no agreement");
            promise!(self, !beacon.found_out, "HARM: beacon {place} lost {lost} after it was found out");
            // A beacon that is only probed is not seen to gain a Status until the next health check.
            let was_just_upgraded = beacon.was_probed && self.now() < beacon.disturbed + HEALTH_CHECK;
            let is_warned = beacon.has_status() && !was_just_upgraded;
            promise!(self, !is_warned, "HARM: beacon {place} lost {lost} though its Status warns of it");
            self.truth.beacons[place].owed.clear();
            self.count("Tells deleted with agreement", lost);
        }
        deleted
    }

    fn judge_traffic(&mut self, place: usize, after_millis: u64) {
        let traffic = self.rig.beacon(place).traffic();
        let polls = traffic.waits + traffic.pings + traffic.peeks + traffic.empty_peeks;
        let new_polls = polls - self.truth.beacons[place].polls;
        // Each page of mail earns one more.
        promise!(self, new_polls <= after_millis / 1000 + 12, "HARM: {new_polls} polls in {after_millis} ms");
        promise!(self, traffic.foreign_cursors == 0, "HARM: beacon {place} was sent another's cursor");
        (self.truth.beacons[place].polls, self.truth.beacons[place].deleted) = (polls, self.judge_deletions(place));
    }

    fn judge_delivery(&mut self, place: usize, row: &BeaconView) {
        let now = self.now();
        self.truth.beacons[place].owed.retain(|owed| now < owed.at + SAFE_FROM_EXPIRY);
        let beacon = &self.truth.beacons[place];
        let may_be_unwatched = !beacon.has_status() && (!self.truth.agreed || beacon.has_been_deleting);
        let is_calm =
            beacon.troubled_until.or(self.truth.disk_full_until).is_none() && beacon.disturbed + RECOVERY < now;
        if !is_calm || may_be_unwatched && row.mode == Some(Mode::Health) {
            return;
        }
        let late = self.findable(beacon, row).find(|owed| owed.at + HEALTH_CHECK < now);
        promise!(self, late.is_none(), "MISS: {late:?} is still on beacon {place}, in {:?}", row.mode);
        if beacon.owed.is_empty() && beacon.last_publish + HEALTH_CHECK < now && beacon.has_status() {
            self.truth.beacons[place].countable = 0;
        }
    }

    /// Until a beacon is known to keep mail, nothing dated before the mailbox was added is asked for.
    fn findable<'a>(&self, beacon: &'a BeaconTruth, row: &BeaconView) -> impl Iterator<Item = &'a Published> + use<'a> {
        let is_probing = row.mode == Some(Mode::Peek) && !beacon.has_status();
        let from = if is_probing { self.truth.added } else { Timestamp::MIN };
        // A deleting beacon goes by its own clock, which may be two hours slow.
        let stored_from =
            if is_probing && beacon.has_been_deleting { from + Duration::from_secs(2 * HOUR) } else { from };
        // An edit leaves the count as it was, and in the second of a count the newest time too.
        let shows_edits = row.mode != Some(Mode::Count);
        let is_findable = move |owed: &&Published| owed.sent >= from && owed.at >= stored_from;
        beacon.owed.iter().filter(is_findable).filter(move |owed| shows_edits || !owed.is_edit)
    }

    fn judge_claim(&self, place: usize, row: &BeaconView, headline: &str) {
        let slack = match headline {
            "No new mail" => Duration::ZERO,
            "No new mail seen" => POLLING,
            _ => return,
        };
        let (beacon, now) = (&self.truth.beacons[place], self.now());
        let is_held = matches!(row.mode, Some(Mode::Wait | Mode::Ping));
        promise!(self, is_held || !slack.is_zero(), "LIE: {headline:?} in {:?}", row.mode);

        let may_not_fetch = !beacon.has_status() && !self.truth.agreed;
        let blind_by =
            beacon.known_blind_by.or(may_not_fetch.then(|| beacon.cut.max(beacon.disturbed) + SILENCE_SHOWS_WITHIN));
        promise!(self, blind_by.is_none_or(|by| now <= by + slack), "LIE: {headline:?} while blind to beacon {place}");

        let is_prompt = beacon.kind == Kind::MODERN
            && row.mode == Some(Mode::Wait)
            && beacon.troubled_until.is_none()
            && beacon.disturbed + HEALTH_CHECK < now;
        let bound = if is_prompt { AT_ONCE } else { HEALTH_CHECK + slack };
        let hidden = self.findable(beacon, row).find(|owed| owed.at + bound < now || owed.at < self.truth.awake_since);
        promise!(self, hidden.is_none(), "LIE: {headline:?} while beacon {place} holds {hidden:?}");
    }
}
