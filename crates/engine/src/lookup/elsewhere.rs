//! Where else a beacon may be, when it fails at its present address.

use crate::{
    model::{BeaconState, Endpoint},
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
