//! Each beacon's history on its way to the database. It rides on the pollers' health, and has no timer.

use std::{collections::HashMap, time::Duration};

use jiff::{SignedDuration, Timestamp};
use tokio::time::Instant;

use super::context::Context;
use crate::{
    model::{BeaconId, BeaconState, ClockJump, Endpoint, Health, Now},
    store::{Durability, SpanRow, StateKey},
    view::{Cause, EndpointSource, RoundTrip, State},
};

/// A crash leaves at most this much as unknown.
const FLUSH_INTERVAL: Duration = Duration::from_secs(15 * 60);
/// So that many beacons which change together cost few writes.
const FLUSH_PACE: Duration = Duration::from_secs(1);
const ROUND_TRIP_INTERVAL: Duration = Duration::from_secs(4 * 60);
/// A running poller reports within the health interval and this.
const REPORT_SLACK: Duration = Duration::from_secs(120);
/// Once our network is back, a beacon's last failure stands until it has been tried again.
const RETRIED_WITHIN: Duration = Duration::from_secs(10);
const MOST_UNWRITTEN: usize = 1000;
const PRUNE_INTERVAL: Duration = Duration::from_secs(86_400);
const TELLS_LISTED_FOR: SignedDuration = SignedDuration::from_hours(90 * 24);

#[derive(Default)]
pub(super) struct History {
    /// One for each running poller.
    recorders: HashMap<BeaconId, Recorder>,
    flushed_at: Option<Instant>,
    pruned_at: Option<Instant>,
}

#[derive(Default)]
struct Recorder {
    /// The span that is still growing, and when it last grew.
    open: Option<(SpanRow, Now)>,
    closed: Vec<SpanRow>,
    round_trips: Vec<RoundTrip>,
    last_round_trip: Option<(Timestamp, Instant)>,
    network_back_at: Option<Instant>,
    /// The address that the user typed, once the beacon has answered there.
    answered_at: Option<Endpoint>,
}

impl Recorder {
    fn is_at_untried_address(&self, beacon: &BeaconState) -> bool {
        beacon.endpoint_source == EndpointSource::Setting && self.answered_at.as_ref() != Some(&beacon.endpoint)
    }

    fn note(&mut self, beacon: &BeaconState, is_network_down: bool, refresh: Duration, now: Now) {
        // The address may be mistyped, so nothing is known of the beacon itself.
        let is_unknown = self.is_at_untried_address(beacon) && beacon.health.may_have_moved();
        let health = if is_unknown { &Health::default() } else { &beacon.health };
        let was_ours = self.open.is_some_and(|(span, _)| span.is_ours);
        self.network_back_at = (was_ours && !is_network_down).then(|| self.network_back_at.unwrap_or(now.instant));
        let is_left_over = self.network_back_at.is_some_and(|at| now.instant < at + RETRIED_WITHIN);
        let is_ours = (is_network_down || is_left_over) && health.failure.is_some();
        if let Some((span, grew)) = &mut self.open {
            // With no key there are no attempts, and so no reports.
            let was_running =
                now.instant - grew.instant <= refresh + REPORT_SLACK || span.cause == Some(Cause::KeyMissing);
            let is_unbroken = was_running && now.since(*grew) == ClockJump::default();
            if is_unbroken {
                span.to = now.wall;
                *grew = now;
            }
            if !is_unbroken
                || (span.cause, span.is_ours) != (health.cause(), is_ours)
                || health.state() == State::Connecting
            {
                self.interrupt();
            }
        }
        if health.state() != State::Connecting && self.open.is_none() {
            self.open = Some((SpanRow { from: now.wall, to: now.wall, cause: health.cause(), is_ours }, now));
        }
        let Some(timing) = health.timing.filter(|_| self.round_trips.len() < MOST_UNWRITTEN) else { return };
        if self
            .last_round_trip
            .is_none_or(|(at, noted)| at != timing.midpoint && noted + ROUND_TRIP_INTERVAL <= now.instant)
        {
            self.last_round_trip = Some((timing.midpoint, now.instant));
            self.round_trips.push(RoundTrip { at: timing.midpoint, ms: timing.milliseconds() });
        }
    }

    /// Time from the last report on is unknown.
    fn interrupt(&mut self) {
        self.closed.extend(self.open.take().map(|(span, _)| span));
        self.closed.truncate(MOST_UNWRITTEN);
    }
}

impl History {
    pub(super) fn forget(&mut self, beacon_id: BeaconId) {
        self.recorders.remove(&beacon_id);
    }

    /// The computer has slept, or its clock was set.
    pub(super) fn interrupt(&mut self) {
        self.recorders.values_mut().for_each(Recorder::interrupt);
    }

    pub(super) fn record(&mut self, cx: &mut Context, beacon_id: BeaconId) {
        let (refresh, now) = (cx.refresh(), cx.now);
        let Some((_, beacon)) = cx.state.beacon(beacon_id) else { return };
        let key = StateKey::AnsweredAt(beacon_id);
        let recorder = self.recorders.entry(beacon_id).or_insert_with(|| Recorder {
            answered_at: cx.store.read(|db| db.get(&key)).unwrap_or_default(),
            ..Recorder::default()
        });
        if recorder.is_at_untried_address(beacon) && beacon.health.state() == State::Reachable {
            let endpoint = recorder.answered_at.insert(beacon.endpoint.clone());
            // If this is not stored, an outage that spans a restart shows as unknown.
            let _ = cx.store.write(Durability::Crash, |db| db.set(&key, endpoint));
        }
        recorder.note(beacon, cx.state.network.is_some(), refresh, now);
        let pace = if recorder.closed.is_empty() { FLUSH_INTERVAL } else { FLUSH_PACE };
        if *self.flushed_at.get_or_insert(now.instant) + pace <= now.instant {
            self.flush(cx);
        }
    }

    /// What cannot be written stays in memory for the next time.
    pub(super) fn flush(&mut self, cx: &mut Context) {
        let (refresh, now, state) = (cx.refresh(), cx.now, &cx.state);
        for (mailbox, beacon) in state.all_beacons() {
            if let Some(recorder) = self.recorders.get_mut(&mailbox.beacon_id(beacon)) {
                recorder.note(beacon, state.network.is_some(), refresh, now);
            }
        }
        let prunes = !self.recorders.is_empty() && self.pruned_at.is_none_or(|at| at + PRUNE_INTERVAL <= now.instant);
        let written = cx.store.write(Durability::Crash, |db| {
            for (&beacon_id, recorder) in &self.recorders {
                let Recorder { open, closed, round_trips, .. } = recorder;
                let spans: Vec<_> = closed.iter().copied().chain(open.map(|(span, _)| span)).collect();
                db.add_history(beacon_id, &spans, round_trips)?;
            }
            for mailbox in state.mailboxes.iter().filter(|_| prunes) {
                // No beacon can replay a Tell up to this one.
                let gone_through_id =
                    mailbox.beacons.iter().map(|beacon| beacon.health.gone_through_id).min().unwrap_or(0);
                db.prune_tells(
                    mailbox.address(),
                    gone_through_id,
                    now.wall.checked_sub(TELLS_LISTED_FOR).unwrap_or_default(),
                )?;
            }
            if prunes { db.prune_history(now.wall) } else { Ok(()) }
        });
        self.flushed_at = Some(now.instant);
        if written.is_ok() {
            self.pruned_at = if prunes { Some(now.instant) } else { self.pruned_at };
            for recorder in self.recorders.values_mut() {
                (recorder.closed, recorder.round_trips) = Default::default();
            }
        }
    }
}
