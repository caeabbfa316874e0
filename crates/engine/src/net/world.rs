//! The real clocks and sockets, behind a trait that the tests replace.

use std::{
    io,
    net::{IpAddr, Ipv4Addr, SocketAddr},
    pin::Pin,
    time::Duration,
};

use jiff::Timestamp;
use tellwatch_wire::Entropy;
use tellwatch_words::message;
use tokio::{
    io::{AsyncRead, AsyncWrite},
    net::TcpStream,
    sync::oneshot,
    time::{Instant, timeout},
};

use super::http::{self, HttpOutcome, HttpRequest};
use crate::{
    model::{Endpoint, Failure, Fault, Now, Pending},
    platform,
    view::Stage,
};

/// For connecting, and for the first byte of a reply that is not held. `check` must end within 10 s.
pub(super) const EXCHANGE_TIMEOUT: Duration = Duration::from_secs(8);

// A path that drops packets is noticed after 30 + 10 × 2 = 50 s.
const KEEP_ALIVE_IDLE: Duration = Duration::from_secs(30);
const KEEP_ALIVE_INTERVAL: Duration = Duration::from_secs(2);
/// Windows sends this many by itself, and its older versions and Wine refuse to be told.
#[cfg(not(windows))]
const KEEP_ALIVE_PROBES: u32 = 10;

pub(crate) trait Stream: AsyncRead + AsyncWrite + Unpin {}
impl<T: AsyncRead + AsyncWrite + Unpin> Stream for T {}

pub(crate) type Dialing<'a> = Pin<Box<dyn Future<Output = Result<Box<dyn Stream>, Failure>> + 'a>>;

/// The clocks, the network and chance, which the simulation replaces.
pub(crate) trait World {
    fn now(&self) -> Now;
    /// When the computer last woke from sleep, which may be before we started.
    fn last_wake(&self) -> Option<Timestamp> {
        None
    }
    fn sleep_until(&self, due: Instant) -> Pending<()> {
        Box::pin(tokio::time::sleep_until(due))
    }
    fn dial<'a>(&'a self, endpoint: &'a Endpoint) -> Dialing<'a>;
    /// The IP addresses that the endpoint stands for. There are none if its name cannot be looked up.
    fn addresses(&self, endpoint: Endpoint) -> Pending<Vec<Endpoint>>;
    fn request(&self, request: HttpRequest) -> Pending<HttpOutcome>;
    /// The time by the clock of the web server at this address.
    fn web_time(&self, address: String) -> Pending<Option<Timestamp>>;

    /// For a poller's back-off.
    fn rng(&self) -> fastrand::Rng;
    fn entropy(&self) -> Result<Entropy, getrandom::Error>;
}

#[derive(Clone, Copy)]
pub(crate) struct RealWorld {
    loopback_only: bool,
}

impl RealWorld {
    pub(crate) fn new(demo: bool) -> Self {
        let asked = std::env::var_os("TELLWATCH_LOOPBACK_ONLY").is_some_and(|value| !value.is_empty() && value != "0");
        Self { loopback_only: demo || asked }
    }

    pub(crate) fn request_and_block(&self, request: HttpRequest) -> HttpOutcome {
        http::send(request, self.loopback_only)
    }

    async fn resolve(&self, endpoint: &Endpoint) -> Result<Vec<SocketAddr>, Failure> {
        let no_name = |detail: String| Failure::new(Fault::Dns, Stage::Name, detail);
        let literal = endpoint.host.parse::<IpAddr>().ok();
        match literal.or((endpoint.host == "localhost").then_some(Ipv4Addr::LOCALHOST.into())) {
            Some(ip) if self.loopback_only && !ip.is_loopback() => {
                Err(Failure::new(Fault::NoNetwork, Stage::Connection, "TELLWATCH_LOOPBACK_ONLY forbids this address"))
            }
            Some(ip) => Ok(vec![SocketAddr::new(ip, endpoint.port)]),
            None if self.loopback_only => Err(no_name("TELLWATCH_LOOPBACK_ONLY forbids name look-ups".into())),
            None => {
                match timeout(EXCHANGE_TIMEOUT / 2, tokio::net::lookup_host((&*endpoint.host, endpoint.port))).await {
                    Ok(found) => found.map(Iterator::collect).map_err(|cause| no_name(cause.to_string())),
                    Err(_) => Err(no_name("the name look-up timed out".into())),
                }
            }
        }
    }
}

impl World for RealWorld {
    fn last_wake(&self) -> Option<Timestamp> {
        platform::last_wake()
    }

    fn now(&self) -> Now {
        Now { wall: Timestamp::now(), instant: Instant::now(), uptime: platform::uptime() }
    }

    #[cfg(target_os = "linux")]
    fn sleep_until(&self, due: Instant) -> Pending<()> {
        Box::pin(platform::sleep_until(due))
    }

    fn entropy(&self) -> Result<Entropy, getrandom::Error> {
        let mut entropy = Entropy([0; 36]);
        getrandom::fill(&mut entropy.0).map(|()| entropy)
    }

    fn dial<'a>(&'a self, endpoint: &'a Endpoint) -> Dialing<'a> {
        Box::pin(async move {
            let addresses = self.resolve(endpoint).await?;
            let mut failure = Failure::new(Fault::Dns, Stage::Name, "the name has no address");
            // Each address gets its share of the time, so that a dead IPv6 route cannot hide a live IPv4 one.
            for &address in &addresses {
                match timeout(EXCHANGE_TIMEOUT / addresses.len() as u32, connect(address)).await {
                    Ok(Ok(stream)) => return Ok(Box::new(stream) as Box<dyn Stream>),
                    Ok(Err(cause)) => failure = Failure::from_io(&cause, Stage::Connection),
                    Err(_) => failure = Failure::timeout(Stage::Connection),
                }
            }
            Err(failure)
        })
    }

    fn addresses(&self, endpoint: Endpoint) -> Pending<Vec<Endpoint>> {
        let world = *self;
        Box::pin(async move { world.resolve(&endpoint).await.into_iter().flatten().map(Endpoint::from).collect() })
    }

    fn request(&self, request: HttpRequest) -> Pending<HttpOutcome> {
        let is_loopback_only = self.loopback_only;
        let outcome = on_own_thread(move || http::send(request, is_loopback_only));
        Box::pin(async { outcome.await.unwrap_or_else(|_| Err(message!("push-no-answer").into())) })
    }

    fn web_time(&self, address: String) -> Pending<Option<Timestamp>> {
        let is_loopback_only = self.loopback_only;
        let time = on_own_thread(move || http::web_time(address, is_loopback_only));
        Box::pin(async { time.await.ok()? })
    }

    fn rng(&self) -> fastrand::Rng {
        fastrand::Rng::new()
    }
}

/// A thread of tokio's pool would stay for a while after the work, and then wake once more to end.
fn on_own_thread<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> oneshot::Receiver<T> {
    let (sender, outcome) = oneshot::channel();
    let _ = std::thread::Builder::new().spawn(move || drop(sender.send(work())));
    outcome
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
