//! Whose fault a failure is: ours, if no RAIDA answers, or a stale address's, if the beacon answers elsewhere.

use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use tokio::time::Instant;

use super::{Message, Supervisor, Task};
use crate::{
    lookup::elsewhere,
    model::{Access, Endpoint, Fault, Station},
    net::{self, Target},
    store::{Fact, Survives},
    view::{Network, State},
    watcher::Input,
};

/// While every beacon stays down, the roll is called this often.
const ROLL_CALL_INTERVAL: Duration = Duration::from_secs(10 * 60);
/// And at most this often, however much the network changes.
const ROLL_CALL_PACE: Duration = Duration::from_secs(10);
/// A beacon that is down for less is probably restarting.
const RELOCATE_AFTER: Duration = Duration::from_secs(10);
/// A path that drops packets is noticed within this, so one beacon may fail that long after another.
const NOTICED_WITHIN: SignedDuration = SignedDuration::from_secs(60);
/// A firewall of ours that refuses connections refuses them all within this.
const REFUSED_WITHIN: SignedDuration = SignedDuration::from_secs(5);

#[derive(Default)]
pub(super) struct RollCall {
    under_way: Option<Task>,
    called_at: Option<Instant>,
    /// Something has happened that may change the answer.
    is_stale: bool,
    /// How the beacons were failing when it was called. If that changes, so may the answer.
    faults: Vec<Fault>,
}

impl Supervisor {
    pub(super) fn on_network_change(&mut self) {
        tracing::info!("the network changed");
        self.doubt_the_roll_call();
        self.send_to_all(|| Input::NetworkChanged);
    }

    pub(super) fn doubt_the_roll_call(&mut self) {
        self.roll_call.is_stale = true;
    }

    /// After each answer, or failure to get one. So it costs nothing while the beacons are well.
    pub(super) fn diagnose(&mut self, station: Station) {
        if self.state.beacon(station).is_some_and(|(_, beacon)| beacon.health.failure.is_some()) {
            self.review_network();
            self.look_elsewhere(station);
        }
    }

    pub(super) fn review_network(&mut self) {
        if !self.state.every_beacon_is_unreachable() {
            self.roll_call.under_way = None;
            self.roll_call.is_stale = true;
            self.changes.states |= self.state.network.take().is_some();
            return;
        }
        let failures = self.state.stations().filter_map(|(_, beacon)| beacon.health.failure.as_ref());
        let faults: Vec<_> = failures.map(|failure| failure.fault).collect();
        let is_stale = self.roll_call.is_stale || self.roll_call.faults != faults;
        let pause = if is_stale { ROLL_CALL_PACE } else { ROLL_CALL_INTERVAL };
        if self.roll_call.under_way.is_none()
            && self.roll_call.called_at.is_none_or(|at| at + pause <= self.now.instant)
        {
            let echoes = net::call_roll(self.parts.world.clone(), self.state.other_servers());
            let task = Task(self.spawn(async { Message::RollCalled(net::blame(&echoes.await)) }));
            self.roll_call =
                RollCall { under_way: Some(task), called_at: Some(self.now.instant), is_stale: false, faults };
        }
    }

    pub(super) fn on_roll_called(&mut self, blame: Option<Fault>) {
        if self.roll_call.under_way.take().is_some() {
            self.blame(blame);
        }
    }

    /// The user has called the roll. A beacon that it shows in another light is asked again.
    pub(super) fn on_network_shown(&mut self, network: &Network, blame: Option<Fault>) {
        if self.state.every_beacon_is_unreachable() {
            self.blame(blame);
        }
        let answers = |raida| network.raida.iter().any(|server| server.raida == raida && server.answers);
        let in_doubt = self
            .state
            .stations()
            .filter(|(_, beacon)| answers(beacon.raida) == (beacon.health.state() == State::Unreachable));
        for station in Vec::from_iter(in_doubt.map(|(mailbox, beacon)| mailbox.station(beacon))) {
            self.send(station, Input::CheckNow);
        }
    }

    fn blame(&mut self, blame: Option<Fault>) {
        let before = self.state.network;
        self.state.blame_network(blame);
        if self.state.network == before {
            return;
        }
        tracing::info!("the rest of the RAIDA: {}", self.state.network.map_or("some answer", |fault| fault.row().name));
        self.changes.states = true;
        self.flush_history();
        if before.is_none() {
            self.backdate_our_outage();
        }
        for station in self.state.stations().map(|(mailbox, beacon)| mailbox.station(beacon)).collect::<Vec<_>>() {
            self.announce_beacon(station);
        }
    }

    /// It takes a while to find out that our network is down, and the beacons were not at fault meanwhile either.
    /// That goes back no further than the last sign that it worked.
    fn backdate_our_outage(&mut self) {
        let beacons = || self.state.stations().map(|(_, beacon)| beacon);
        let Some(last_to_fail) = beacons().map(|beacon| beacon.start()).max() else { return };
        let before = |moment: Timestamp, lead| moment.checked_sub(lead).unwrap_or(moment);
        let worked = beacons().filter_map(|beacon| beacon.health.last_contact);
        let worked = worked.fold(before(self.now.wall, 2 * NOTICED_WITHIN), Timestamp::max);
        let [silent, refused] = [NOTICED_WITHIN, REFUSED_WITHIN].map(|lead| before(last_to_fail, lead).max(worked));
        let _ = self.store.write(Survives::Crash, |db| db.blame_our_network(silent, refused));
    }

    /// Tries the RAIDA's other known addresses, unless the user has fixed this one.
    fn look_elsewhere(&mut self, station: Station) {
        let now = self.now.instant;
        let Some(((_, beacon), running)) = self.state.beacon(station).zip(self.stations.get_mut(&station)) else {
            return;
        };
        let has_lasted =
            beacon.outage.and_then(|outage| outage.noticed).is_some_and(|noticed| noticed + RELOCATE_AFTER <= now);
        let is_due = has_lasted && running.relocate_from.is_some_and(|from| from <= now);
        let (plan, others) = (&running.plan, elsewhere::other_addresses(beacon));
        if !is_due || !beacon.health.may_have_moved() || others.is_empty() || plan.key.held().is_none() {
            return;
        }
        let (world, present) =
            (self.parts.world.clone(), Target::new(station, &plan.endpoint, plan.device_id, &plan.key));
        running.relocate_from = None;
        self.spawn(async move {
            let proves_key = async |target: &Target| net::probe(&*world, target, Access::Untested).await.is_confirmed;
            for endpoint in others {
                let other = Target { endpoint, ..present.clone() };
                // If the present address works again by now, the other is only a second name for it.
                if proves_key(&other).await {
                    return Message::Relocated(station, (!proves_key(&present).await).then_some(other.endpoint));
                }
            }
            Message::Relocated(station, None)
        });
    }

    pub(super) fn on_relocated(&mut self, station: Station, found: Option<Endpoint>) {
        let next_try = self.now.instant + self.refresh();
        let Some(((_, beacon), running)) = self.state.beacon(station).zip(self.stations.get_mut(&station)) else {
            return;
        };
        running.relocate_from = Some(next_try);
        let Some(found) = found.filter(|_| beacon.health.failure.is_some()) else { return };
        let moved = elsewhere::move_to(beacon, found);
        tracing::info!("{} answers at another address", station.raida);
        if self.store.write(Survives::Crash, |db| db.set_fact(&Fact::Moved(station), &moved)).is_ok() {
            self.replan(station.mailbox);
        }
    }
}
