//! Where else a beacon may be, when it fails at its present address.

use std::rc::Rc;

use tokio::task::JoinSet;

use crate::{
    model::{Access, BeaconState, Endpoint, Health},
    net::{self, Target, World},
    view::EndpointSource,
};

/// The best first. There are none if the user has fixed its address.
pub(crate) fn other_addresses(beacon: &BeaconState) -> Vec<Endpoint> {
    let listed = beacon.moved_from.as_ref().map(|(endpoint, _)| endpoint.clone());
    let mut others: Vec<_> =
        listed.into_iter().chain([Endpoint::by_name(beacon.raida), Endpoint::built_in(beacon.raida)]).collect();
    others.dedup();
    others.retain(|other| *other != beacon.endpoint && beacon.endpoint_source != EndpointSource::Setting);
    others
}

/// The listed address and the one that replaces it, unless the beacon is back at the listed one.
pub(crate) fn move_to(beacon: &BeaconState, found: Endpoint) -> Option<(Endpoint, Endpoint)> {
    let listed = beacon.moved_from.as_ref().map_or(&beacon.endpoint, |(endpoint, _)| endpoint);
    (found != *listed).then(|| (listed.clone(), found))
}

/// Gives each of these addresses a health check, side by side, and returns the first that proves our key.
pub(crate) async fn search(
    world: Rc<dyn World>,
    beacon: Target,
    others: Vec<(Endpoint, Access)>,
) -> Option<(Endpoint, Health)> {
    let mut probes = JoinSet::new();
    for (endpoint, access) in others.into_iter().filter(|_| beacon.credentials.is_some()) {
        let (world, target) = (world.clone(), Target { endpoint, ..beacon.clone() });
        probes.spawn_local(async move { (net::probe(&*world, &target, access).await, target.endpoint) });
    }
    while let Some(outcome) = probes.join_next().await {
        if let Some((health, endpoint)) = outcome.ok().filter(|(health, _)| health.is_confirmed) {
            return Some((endpoint, health));
        }
    }
    None
}
