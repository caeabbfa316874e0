//! Asking a RAIDA, or a push service, one thing over one connection.

mod availability;
mod exchange;
mod http;
mod probe;
pub(crate) mod push;
mod request;
mod world;

#[cfg(test)]
pub(crate) use self::world::{Dialing, Stream};
pub(crate) use self::{
    availability::Availability,
    exchange::Phase,
    http::{HttpFailure, HttpOutcome, HttpRequest, has_valid_port, parse_address, split_login},
    probe::{blame, probe, probe_network, web_skew},
    request::{Answer, BeaconRequest, Reply, Target, may_lack_status},
    world::{RealWorld, World},
};
