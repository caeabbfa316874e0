//! What follows from a watcher's health: outages, events and log lines.

use super::Supervisor;
use crate::{
    model::{Fault, Health, Outage, Station},
    present,
    store::{Fact, Survives},
    view::{Coverage, Event, State, Warning, code},
    watcher::Input,
};

impl Supervisor {
    pub(super) fn on_health(&mut self, station: Station, health: Health) {
        let now = self.now;
        let Some(beacon) = self.state.beacon_mut(station) else { return };
        let (before, outage_before) = (std::mem::replace(&mut beacon.health, health), beacon.outage);
        let health = &beacon.health;
        if before.state() != health.state() {
            beacon.since = (now.wall, now.instant);
        }
        beacon.outage = match health.failure.as_ref().map(|failure| failure.fault) {
            // A locked coin is the user's choice, not an outage.
            Some(Fault::KeyLocked) => None,
            Some(_) => {
                let Outage { start, noticed } = outage_before.unwrap_or(Outage { start: now.wall, noticed: None });
                Some(Outage { start, noticed: noticed.or(Some(now.instant)) })
            }
            None => outage_before.filter(|_| !health.is_confirmed),
        };

        let fault = |health: &Health| health.failure.as_ref().map(|failure| failure.fault);
        let has_moved = (before.state(), fault(&before), before.mode) != (health.state(), fault(health), health.mode);
        let came_back = before.state() == State::Unreachable && health.failure.is_none();
        let start = beacon.outage.map(|outage| outage.start);
        // Each retry keeps "unreachable for 12 min" current, so that needs no timer.
        self.changes.view |= before != *health || health.failure.is_some();
        self.changes.states |= has_moved
            || beacon.outage != outage_before
            || before.test != health.test
            || before.has_worrying_skew() != health.has_worrying_skew()
            || (&before.faults, before.is_listing_backlog) != (&health.faults, health.is_listing_backlog);
        if has_moved {
            let detail = health.failure.as_ref().map_or("", |failure| &failure.detail);
            tracing::info!("{}: {}, mode {} {detail}", station.raida, code(&health.state()), code(&health.mode));
            self.review_network();
            self.announce_beacon(station);
        }
        if start != outage_before.map(|outage| outage.start) {
            // If this is not stored, a restart dates the outage from then.
            let _ = self.store.write(Survives::Crash, |db| db.set_fact(&Fact::OutageStart(station), &start));
        }
        self.record(station);
        self.review_tests(station, &before);
        self.changes.came_back |= came_back;
    }

    pub(super) fn announce_beacon(&mut self, station: Station) {
        if let Some((mailbox, beacon)) = self.state.beacon(station) {
            let beacon = Box::new(present::beacon_view(&self.state, mailbox, beacon, self.now.wall));
            self.delivery.lines.emit(Event::Beacon { mailbox: station.mailbox, beacon });
        }
    }

    /// What brought one beacon back may have brought others, which need not sit out their back-off.
    pub(super) fn retry_the_unreachable(&mut self) {
        let unreachable = self.state.stations().filter(|(_, beacon)| beacon.health.state() == State::Unreachable);
        for station in unreachable.map(|(mailbox, beacon)| mailbox.station(beacon)).collect::<Vec<_>>() {
            self.send(station, Input::CheckNow);
        }
    }

    /// Announces each coverage that has changed, and each standing warning that has begun.
    pub(super) fn review_states(&mut self) {
        self.review_network();
        let announced = &mut self.delivery.announced;
        announced.coverages.retain(|&address, _| self.state.mailbox(address).is_some());
        for mailbox in &self.state.mailboxes {
            let (coverage, before) = (mailbox.coverage(), announced.coverages.get(&mailbox.address()));
            let is_connecting = mailbox.beacons.iter().any(|beacon| beacon.health.state() == State::Connecting);
            let is_starting = before.is_none() && coverage == Coverage::None && is_connecting;
            if !is_starting && before != Some(&coverage) {
                announced.coverages.insert(mailbox.address(), coverage);
                self.delivery.lines.emit(Event::Coverage { mailbox: mailbox.address(), coverage });
            }
        }
        let key = |warning: &Warning| (warning.mailbox, warning.raida, warning.code.clone());
        let standing = present::standing_warnings(&self.state);
        let before = std::mem::replace(&mut announced.warnings, standing.iter().map(key).collect());
        for warning in standing.into_iter().filter(|warning| !before.contains(&key(warning))) {
            self.delivery.lines.emit(Event::Warning(warning));
        }
    }
}
