use std::{fmt, net::Ipv6Addr, str::FromStr};

use serde::{Deserialize, Serialize};
use tellwatch_wire::RaidaId;

use crate::{Error, Result, error::error, view::EndpointSource};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Endpoint {
    pub(crate) host: String,
    pub(crate) port: u16,
}

impl Endpoint {
    fn built_in(raida: RaidaId) -> Self {
        let host = match raida {
            RaidaId::FIRST_BEACON => "96.86.143.105".to_owned(),
            RaidaId::SECOND_BEACON => "168.220.219.199".to_owned(),
            other => format!("raida{}.cloudcoin.global", other.number()),
        };
        Self { host, port: 50_000 + u16::from(raida.number()) }
    }

    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (host, port) = text.trim().rsplit_once(':')?;
        let host = host.trim().trim_start_matches('[').trim_end_matches(']');
        let is_name = host.chars().all(|c| c.is_ascii_alphanumeric() || "-._".contains(c));
        let port = port.trim().parse().ok().filter(|&port| port != 0)?;
        (is_name && (1..=253).contains(&host.len()) || host.parse::<Ipv6Addr>().is_ok())
            .then(|| Self { host: host.to_ascii_lowercase(), port })
    }
}

impl fmt::Display for Endpoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { host, port } = self;
        if host.contains(':') { write!(f, "[{host}]:{port}") } else { write!(f, "{host}:{port}") }
    }
}

/// One of a mailbox's beacons, written `ID` or `ID=HOST:PORT`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct BeaconChoice {
    pub(crate) raida: RaidaId,
    endpoint: Option<Endpoint>,
}

impl BeaconChoice {
    pub(crate) fn default_pair() -> Vec<Self> {
        [RaidaId::FIRST_BEACON, RaidaId::SECOND_BEACON].map(|raida| Self { raida, endpoint: None }).into()
    }

    /// The user's setting, else the official client's list, else the built-in value.
    pub(crate) fn resolve(&self, listed: &[Option<Endpoint>]) -> (Endpoint, EndpointSource) {
        match (&self.endpoint, listed.get(usize::from(self.raida.number()))) {
            (Some(endpoint), _) => (endpoint.clone(), EndpointSource::Setting),
            (None, Some(Some(endpoint))) => (endpoint.clone(), EndpointSource::RaidaIpsCsv),
            (None, _) => (Endpoint::built_in(self.raida), EndpointSource::BuiltIn),
        }
    }
}

impl FromStr for BeaconChoice {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (id, endpoint) = text.split_once('=').map_or((text, None), |(id, endpoint)| (id, Some(endpoint)));
        let raida = id.trim().parse::<u8>().ok().and_then(|number| number.try_into().ok());
        let raida = raida.ok_or_else(|| error!("{id:?} is not a RAIDA id. Give a number from 0 to 24"))?;
        let parse = |endpoint| {
            Endpoint::parse(endpoint)
                .ok_or_else(|| error!("{endpoint:?} is not a host and a port. Write it like 11=beacon.example:50011"))
        };
        Ok(Self { raida, endpoint: endpoint.map(parse).transpose()? })
    }
}

impl TryFrom<String> for BeaconChoice {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        text.parse()
    }
}

impl From<BeaconChoice> for String {
    fn from(choice: BeaconChoice) -> Self {
        let id = choice.raida.number();
        choice.endpoint.map_or_else(|| id.to_string(), |endpoint| format!("{id}={endpoint}"))
    }
}
