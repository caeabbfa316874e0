use std::{
    fmt,
    net::{Ipv6Addr, SocketAddr},
    str::FromStr,
};

use serde::{Deserialize, Serialize};
use tellwatch_wire::RaidaId;

use crate::{
    error::{Error, Result, error},
    text,
    view::EndpointSource,
};

/// RAIDA n listens on this port plus n.
const FIRST_PORT: u16 = 50_000;
/// The RAIDAs that store mail, where QMail's list marks none.
const USUAL_MAIL_SERVERS: [u8; 9] = [0, 1, 11, 13, 14, 18, 20, 22, 24];

/// QMail's `raida_ips.csv`.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct HostList {
    /// By RAIDA id.
    pub(crate) endpoints: Vec<Option<Endpoint>>,
    pub(crate) mail_servers: Vec<u8>,
    /// The first line whose port shows it to be in another RAIDA's place.
    pub(crate) misplaced_line: Option<usize>,
    /// The file is there and not blank, whether or not any of it can be read.
    pub(crate) has_content: bool,
}

impl HostList {
    pub(crate) fn endpoint(&self, raida: RaidaId) -> Option<&Endpoint> {
        self.endpoints.get(usize::from(raida.number()))?.as_ref()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.endpoints.iter().all(Option::is_none)
    }

    pub(crate) fn stores_mail(&self, raida: RaidaId) -> bool {
        if self.mail_servers.is_empty() { &USUAL_MAIL_SERVERS } else { &self.mail_servers[..] }
            .contains(&raida.number())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Endpoint {
    pub(crate) host: String,
    pub(crate) port: u16,
}

impl Endpoint {
    pub(crate) fn built_in(raida: RaidaId) -> Self {
        let by_name = Self::by_name(raida);
        match raida {
            RaidaId::FIRST_BEACON => Self { host: "96.86.143.105".into(), ..by_name },
            RaidaId::SECOND_BEACON => Self { host: "168.220.219.199".into(), ..by_name },
            _ => by_name,
        }
    }

    pub(crate) fn by_name(raida: RaidaId) -> Self {
        Self { host: format!("raida{}.cloudcoin.global", raida.number()), port: FIRST_PORT + u16::from(raida.number()) }
    }

    /// The RAIDA whose usual port this has.
    pub(crate) fn raida_by_port(&self) -> Option<RaidaId> {
        u8::try_from(self.port.checked_sub(FIRST_PORT)?).ok()?.try_into().ok()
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

impl From<SocketAddr> for Endpoint {
    fn from(address: SocketAddr) -> Self {
        Self { host: address.ip().to_canonical().to_string(), port: address.port() }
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
    pub(crate) endpoint: Option<Endpoint>,
}

impl BeaconChoice {
    pub(crate) fn default_pair() -> Vec<Self> {
        [RaidaId::FIRST_BEACON, RaidaId::SECOND_BEACON].map(|raida| Self { raida, endpoint: None }).into()
    }

    /// The user's setting, else QMail's list, else the built-in value.
    pub(crate) fn resolve(&self, listed: &HostList) -> (Endpoint, EndpointSource) {
        match (&self.endpoint, listed.endpoint(self.raida)) {
            (Some(endpoint), _) => (endpoint.clone(), EndpointSource::Setting),
            (None, Some(endpoint)) => (endpoint.clone(), EndpointSource::RaidaIpsCsv),
            (None, _) => (Endpoint::built_in(self.raida), EndpointSource::BuiltIn),
        }
    }
}

impl FromStr for BeaconChoice {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (id, endpoint) = text.split_once('=').map_or((text, None), |(id, endpoint)| (id, Some(endpoint)));
        let raida = id.trim().parse::<u8>().ok().and_then(|number| number.try_into().ok());
        let raida = raida.ok_or_else(|| error!("error-raida-id", typed = text::quoted(id)))?;
        let parse = |endpoint| {
            Endpoint::parse(endpoint).ok_or_else(|| error!("error-endpoint", typed = text::quoted(endpoint)))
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
