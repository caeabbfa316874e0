//! Whose fault a failure is: ours, if no RAIDA answers, or a stale address's, if the beacon answers elsewhere.

use std::{collections::HashMap, time::Duration};

use jiff::{SignedDuration, Timestamp};
use tokio::time::Instant;

use super::{
    context::{Context, Message, Task},
    history::History,
};
use crate::{
    lookup::elsewhere,
    model::{Access, BeaconId, Endpoint, Fault},
    net::{self, Target},
    poller::{Input, PollerConfig},
    store::{Durability, StateKey},
    view::{Network, State},
};

/// While every beacon stays down, the other RAIDA are probed this often.
const NETWORK_PROBE_INTERVAL: Duration = Duration::from_secs(10 * 60);
/// And at most this often, however much the network changes.
const NETWORK_PROBE_PACE: Duration = Duration::from_secs(10);
/// A beacon that is down for less is probably restarting.
const RELOCATE_AFTER: Duration = Duration::from_secs(10);
/// A path that drops packets is noticed within this, so one beacon may fail that long after another.
const NOTICED_WITHIN: SignedDuration = SignedDuration::from_secs(60);
/// A firewall of ours that refuses connections refuses them all within this.
const REFUSED_WITHIN: SignedDuration = SignedDuration::from_secs(5);

#[derive(Default)]
pub(super) struct Diagnosis {
    /// When each beacon may next be looked for at another address. `None` while that is under way.
    next_search: HashMap<BeaconId, Option<Instant>>,
    under_way: Option<Task>,
    probed_at: Option<Instant>,
    /// Something has happened that may change the answer.
    is_stale: bool,
    /// How the beacons were failing at the last probe. If that changes, so may the answer.
    faults: Vec<Fault>,
}

impl Diagnosis {
    pub(super) fn expire_network_probe(&mut self) {
        self.is_stale = true;
    }

    /// After each answer, or failure to get one. So it costs nothing while the beacons are well.
    pub(super) fn diagnose(&mut self, cx: &mut Context, config: &PollerConfig) {
        if cx.state.beacon(config.beacon_id).is_some_and(|(_, beacon)| beacon.health.failure.is_some()) {
            self.review(cx);
            self.look_elsewhere(cx, config);
        }
    }

    pub(super) fn review(&mut self, cx: &mut Context) {
        if !cx.state.every_beacon_is_unreachable() {
            self.under_way = None;
            self.is_stale = true;
            cx.changes.states |= cx.state.network.take().is_some();
            return;
        }
        let failures = cx.state.all_beacons().filter_map(|(_, beacon)| beacon.health.failure.as_ref());
        let faults: Vec<_> = failures.map(|failure| failure.fault).collect();
        let is_stale = self.is_stale || self.faults != faults;
        let pause = if is_stale { NETWORK_PROBE_PACE } else { NETWORK_PROBE_INTERVAL };
        if self.under_way.is_none() && self.probed_at.is_none_or(|at| at + pause <= cx.now.instant) {
            let echoes = net::probe_network(cx.dependencies.world.clone(), cx.state.other_servers());
            let task = Task(cx.spawn(async { Message::NetworkProbed(net::blame(&echoes.await)) }));
            (self.under_way, self.probed_at) = (Some(task), Some(cx.now.instant));
            (self.is_stale, self.faults) = (false, faults);
        }
    }

    pub(super) fn on_network_probed(&mut self, cx: &mut Context, history: &mut History, blame: Option<Fault>) {
        if self.under_way.take().is_some() {
            self.blame(cx, history, blame);
        }
    }

    /// The user has probed the network. Where the result disagrees with a beacon's state, that beacon is asked again.
    pub(super) fn on_network_shown(
        &mut self,
        cx: &mut Context,
        history: &mut History,
        network: &Network,
        blame: Option<Fault>,
    ) {
        if cx.state.every_beacon_is_unreachable() {
            self.blame(cx, history, blame);
        }
        let answers = |raida| network.raida.iter().any(|server| server.raida == raida && server.answers);
        let in_doubt = cx
            .state
            .all_beacons()
            .filter(|(_, beacon)| answers(beacon.raida) == (beacon.health.state() == State::Unreachable));
        for beacon_id in Vec::from_iter(in_doubt.map(|(mailbox, beacon)| mailbox.beacon_id(beacon))) {
            cx.send(beacon_id, Input::CheckNow);
        }
    }

    fn blame(&mut self, cx: &mut Context, history: &mut History, blame: Option<Fault>) {
        let before = cx.state.network;
        cx.state.blame_network(blame);
        if cx.state.network == before {
            return;
        }
        tracing::info!("the rest of the RAIDA: {}", cx.state.network.map_or("some answer", |fault| fault.row().name));
        cx.changes.states = true;
        history.flush(cx);
        if before.is_none() {
            self.backdate_our_outage(cx);
        }
        for beacon_id in cx.state.all_beacons().map(|(mailbox, beacon)| mailbox.beacon_id(beacon)).collect::<Vec<_>>() {
            cx.announce_beacon(beacon_id);
        }
    }

    /// It takes a while to find out that our network is down, and the beacons were not at fault meanwhile either.
    /// That goes back no further than the last sign that it worked.
    fn backdate_our_outage(&mut self, cx: &mut Context) {
        let beacons = || cx.state.all_beacons().map(|(_, beacon)| beacon);
        let Some(last_to_fail) = beacons().map(|beacon| beacon.start()).max() else { return };
        let before = |moment: Timestamp, lead| moment.checked_sub(lead).unwrap_or(moment);
        let worked = beacons().filter_map(|beacon| beacon.health.last_contact);
        let worked = worked.fold(before(cx.now.wall, 2 * NOTICED_WITHIN), Timestamp::max);
        let [silent, refused] = [NOTICED_WITHIN, REFUSED_WITHIN].map(|lead| before(last_to_fail, lead).max(worked));
        let _ = cx.store.write(Durability::Crash, |db| db.blame_our_network(silent, refused));
    }

    /// Tries the RAIDA's other known addresses, unless the user has fixed this one.
    fn look_elsewhere(&mut self, cx: &Context, config: &PollerConfig) {
        let (beacon_id, now) = (config.beacon_id, cx.now.instant);
        let Some((_, beacon)) = cx.state.beacon(beacon_id) else { return };
        let has_lasted =
            beacon.outage.and_then(|outage| outage.noticed).is_some_and(|noticed| noticed + RELOCATE_AFTER <= now);
        let is_due = self.next_search.get(&beacon_id).is_none_or(|next| next.is_some_and(|at| at <= now));
        let others = Vec::from_iter(elsewhere::other_addresses(beacon).into_iter().map(|one| (one, Access::Untested)));
        if !has_lasted || !is_due || !beacon.health.may_have_moved() || others.is_empty() {
            return;
        }
        let (world, present) =
            (cx.dependencies.world.clone(), Target::new(beacon_id, &config.endpoint, config.device_id, &config.key));
        self.next_search.insert(beacon_id, None);
        cx.spawn(async move {
            let found = elsewhere::search(world.clone(), present.clone(), others).await;
            // If the present address works again by now, the other is only a second name for it.
            let has_moved = found.is_some() && !net::probe(&*world, &present, Access::Untested).await.is_confirmed;
            Message::Relocated(beacon_id, found.filter(|_| has_moved).map(|(endpoint, _)| endpoint))
        });
    }

    pub(super) fn on_relocated(&mut self, cx: &mut Context, beacon_id: BeaconId, found: Option<Endpoint>) {
        self.next_search.insert(beacon_id, Some(cx.now.instant + cx.refresh()));
        let Some((_, beacon)) = cx.state.beacon(beacon_id) else { return };
        let Some(found) = found.filter(|_| beacon.health.failure.is_some()) else { return };
        let moved = elsewhere::move_to(beacon, found);
        tracing::info!("{} answers at another address", beacon_id.raida);
        if cx.store.write(Durability::Crash, |db| db.set(&StateKey::Moved(beacon_id), &moved)).is_ok() {
            cx.reconfigure(beacon_id.mailbox);
        }
    }
}
