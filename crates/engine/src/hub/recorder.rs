//! One beacon's history on its way to the database. It rides on the watcher's reports, and has no timer.

use std::time::Duration;

use jiff::Timestamp;
use tokio::time::Instant;

use crate::{
    store::{Db, Seat, SpanRow},
    system,
    view::{Cause, RoundTrip, State},
    watcher::Health,
};

/// A crash leaves at most this much as unknown.
const FLUSH_INTERVAL: Duration = Duration::from_secs(15 * 60);
/// So that many beacons which change together cost few writes.
const FLUSH_PACE: Duration = Duration::from_secs(1);
const ROUND_TRIP_INTERVAL: Duration = Duration::from_secs(4 * 60);
/// A running watcher reports within the health interval and this.
const REPORT_SLACK: Duration = Duration::from_secs(120);
const MOST_UNWRITTEN: usize = 1000;

#[derive(Default)]
pub(super) struct Recorder {
    /// The span that is still growing, and when it last grew.
    open: Option<(SpanRow, Instant)>,
    closed: Vec<SpanRow>,
    round_trips: Vec<RoundTrip>,
    last_round_trip: Option<(Timestamp, Instant)>,
    last_flush: Option<Instant>,
}

impl Recorder {
    /// True when it is time to write.
    pub(super) fn note(&mut self, health: &Health, wall: Timestamp, now: Instant, refresh: Duration) -> bool {
        if let Some((span, grew)) = &mut self.open {
            // With no key there are no attempts, and so no reports.
            let was_running = now - *grew <= refresh + REPORT_SLACK || span.cause == Some(Cause::KeyMissing);
            let is_unbroken = was_running && !system::clocks_parted((span.to, *grew), (wall, now));
            if is_unbroken {
                (span.to, *grew) = (wall, now);
            }
            if !is_unbroken || span.cause != health.cause() || health.state() == State::Connecting {
                self.interrupt();
            }
        }
        if health.state() != State::Connecting {
            self.open.get_or_insert((SpanRow { from: wall, to: wall, cause: health.cause() }, now));
        }
        if let Some(timing) = health.timing.filter(|_| self.round_trips.len() < MOST_UNWRITTEN)
            && self
                .last_round_trip
                .is_none_or(|(at, noted)| at != timing.midpoint && noted + ROUND_TRIP_INTERVAL <= now)
        {
            self.last_round_trip = Some((timing.midpoint, now));
            self.round_trips.push(RoundTrip { at: timing.midpoint, ms: timing.milliseconds() });
        }
        *self.last_flush.get_or_insert(now) + if self.closed.is_empty() { FLUSH_INTERVAL } else { FLUSH_PACE } <= now
    }

    /// Time from the last report on is unknown.
    pub(super) fn interrupt(&mut self) {
        self.closed.extend(self.open.take().map(|(span, _)| span));
        self.closed.truncate(MOST_UNWRITTEN);
    }

    pub(super) fn write(&self, db: &Db, seat: Seat) -> rusqlite::Result<()> {
        let spans: Vec<_> = self.closed.iter().copied().chain(self.open.map(|(span, _)| span)).collect();
        db.add_history(seat, &spans, &self.round_trips)
    }

    pub(super) fn flushed(&mut self, written: bool, now: Instant) {
        self.last_flush = Some(now);
        if written {
            (self.closed, self.round_trips) = Default::default();
        }
    }
}
