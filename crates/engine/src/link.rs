//! One request and its reply over one connection.

use std::{
    cell::Cell,
    io,
    net::{IpAddr, Ipv4Addr, SocketAddr},
    pin::Pin,
    time::Duration,
};

use jiff::Timestamp;
use tellwatch_wire::{Entropy, HEADER_LEN, ReplyHeader};
use tokio::{
    io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt},
    net::TcpStream,
    time::{Instant, timeout, timeout_at},
};

use crate::{
    endpoint::Endpoint,
    trouble::Trouble,
    view::{Cause, Stage},
};

/// For connecting, and for the first byte of a reply that is not held. `check` must end within 10 s.
pub(crate) const PATIENCE: Duration = Duration::from_secs(8);
const BODY_PATIENCE: Duration = Duration::from_secs(60);

// A path that drops packets is noticed after 30 + 10 × 2 = 50 s.
const KEEP_ALIVE_IDLE: Duration = Duration::from_secs(30);
const KEEP_ALIVE_INTERVAL: Duration = Duration::from_secs(2);
/// Windows sends this many by itself, and its older versions and Wine refuse to be told.
#[cfg(not(windows))]
const KEEP_ALIVE_PROBES: u32 = 10;

pub(crate) trait Stream: AsyncRead + AsyncWrite + Unpin {}
impl<T: AsyncRead + AsyncWrite + Unpin> Stream for T {}

pub(crate) type Dialing<'a> = Pin<Box<dyn Future<Output = Result<Box<dyn Stream>, Trouble>> + 'a>>;

/// The clocks, the network and chance, which the simulation replaces.
pub(crate) trait World {
    fn now(&self) -> Timestamp;
    /// Counts sleep, and is not moved when the clock is set.
    fn uptime(&self) -> Duration;
    fn dial<'a>(&'a self, endpoint: &'a Endpoint) -> Dialing<'a>;
    /// A number in the range, for back-off.
    fn jitter(&self, range: std::ops::RangeInclusive<u64>) -> u64;
    fn entropy(&self) -> Result<Entropy, getrandom::Error>;
}

pub(crate) struct RealWorld {
    loopback_only: bool,
}

impl RealWorld {
    pub(crate) fn new(demo: bool) -> Self {
        let asked = std::env::var_os("TELLWATCH_LOOPBACK_ONLY").is_some_and(|value| !value.is_empty() && value != "0");
        Self { loopback_only: demo || asked }
    }

    async fn resolve(&self, endpoint: &Endpoint) -> Result<Vec<SocketAddr>, Trouble> {
        let no_name = |detail: String| Trouble::new(Cause::Dns, Stage::Name, detail);
        let literal = endpoint.host.parse::<IpAddr>().ok();
        match literal.or((endpoint.host == "localhost").then_some(Ipv4Addr::LOCALHOST.into())) {
            Some(ip) if self.loopback_only && !ip.is_loopback() => {
                Err(Trouble::new(Cause::NoNetwork, Stage::Connection, "TELLWATCH_LOOPBACK_ONLY forbids this address"))
            }
            Some(ip) => Ok(vec![SocketAddr::new(ip, endpoint.port)]),
            None if self.loopback_only => Err(no_name("TELLWATCH_LOOPBACK_ONLY forbids name look-ups".into())),
            None => match timeout(PATIENCE / 2, tokio::net::lookup_host((&*endpoint.host, endpoint.port))).await {
                Ok(found) => found.map(Iterator::collect).map_err(|cause| no_name(cause.to_string())),
                Err(_) => Err(no_name("the name look-up timed out".into())),
            },
        }
    }
}

impl World for RealWorld {
    fn now(&self) -> Timestamp {
        Timestamp::now()
    }

    fn uptime(&self) -> Duration {
        crate::system::uptime()
    }

    fn entropy(&self) -> Result<Entropy, getrandom::Error> {
        let mut entropy = Entropy([0; 20]);
        getrandom::fill(&mut entropy.0).map(|()| entropy)
    }

    fn dial<'a>(&'a self, endpoint: &'a Endpoint) -> Dialing<'a> {
        Box::pin(async move {
            let addresses = self.resolve(endpoint).await?;
            let mut failure = Trouble::new(Cause::Dns, Stage::Name, "the name has no address");
            // Each address gets its share of the time, so that a dead IPv6 route cannot hide a live IPv4 one.
            for &address in &addresses {
                match timeout(PATIENCE / addresses.len() as u32, connect(address)).await {
                    Ok(Ok(stream)) => return Ok(Box::new(stream) as Box<dyn Stream>),
                    Ok(Err(cause)) => failure = Trouble::from_io(&cause, Stage::Connection),
                    Err(_) => failure = Trouble::timeout(Stage::Connection),
                }
            }
            Err(failure)
        })
    }

    fn jitter(&self, range: std::ops::RangeInclusive<u64>) -> u64 {
        fastrand::u64(range)
    }
}

async fn connect(address: SocketAddr) -> io::Result<TcpStream> {
    let stream = TcpStream::connect(address).await?;
    let socket = socket2::SockRef::from(&stream);
    let keep_alive = socket2::TcpKeepalive::new().with_time(KEEP_ALIVE_IDLE).with_interval(KEEP_ALIVE_INTERVAL);
    #[cfg(not(windows))]
    let keep_alive = keep_alive.with_retries(KEEP_ALIVE_PROBES);
    socket.set_tcp_keepalive(&keep_alive)?;
    // Keep-alive does not run while the request itself is unacknowledged.
    #[cfg(target_os = "linux")]
    socket.set_tcp_user_timeout(Some(KEEP_ALIVE_IDLE + KEEP_ALIVE_INTERVAL * KEEP_ALIVE_PROBES))?;
    Ok(stream)
}

/// How far an exchange that is still running has got.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Phase {
    #[default]
    Connecting,
    Asked,
    Answering,
}

pub(crate) struct Reply {
    pub(crate) header: ReplyHeader,
    pub(crate) body: Vec<u8>,
    pub(crate) round_trip: Duration,
    /// Our wall clock halfway through the round trip.
    pub(crate) midpoint: Timestamp,
}

/// `hold` is how long the server may rightly keep us waiting.
pub(crate) async fn exchange(
    world: &dyn World,
    endpoint: &Endpoint,
    request: &[u8],
    hold: Duration,
    phase: &Cell<Phase>,
) -> Result<Reply, Trouble> {
    let started = Instant::now();
    let dialed = timeout_at(started + PATIENCE, world.dial(endpoint)).await;
    let mut stream = dialed.map_err(|_| Trouble::timeout(Stage::Connection))??;

    let asked = Instant::now();
    let mut header = [0; HEADER_LEN];
    answer_by(started + PATIENCE + hold, async {
        stream.write_all(request).await?;
        phase.set(Phase::Asked);
        stream.read_exact(&mut header).await
    })
    .await?;
    phase.set(Phase::Answering);
    let round_trip = asked.elapsed();
    let midpoint = world.now().checked_sub(round_trip / 2).unwrap_or_default();

    let header = ReplyHeader::read(&header)?;
    let mut body = vec![0; header.body_len()];
    let patience = if body.len() < 4096 { PATIENCE } else { BODY_PATIENCE };
    answer_by(Instant::now() + patience, stream.read_exact(&mut body)).await?;
    Ok(Reply { header, body, round_trip, midpoint })
}

async fn answer_by<T>(deadline: Instant, io: impl Future<Output = io::Result<T>>) -> Result<T, Trouble> {
    let outcome = timeout_at(deadline, io).await.map_err(|_| Trouble::timeout(Stage::Answer))?;
    outcome.map_err(|cause| Trouble::from_io(&cause, Stage::Answer))
}
