//! The clocks, and a network in memory.

use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
    io::{self, ErrorKind},
    pin::Pin,
    sync::{
        Arc,
        atomic::{AtomicI64, Ordering},
    },
    task::{Context, Poll, ready},
    time::Duration,
};

use jiff::{SignedDuration, Timestamp};
use tellwatch_sim::{Beacon, Kind};
use tellwatch_wire::Entropy;
use tokio::{
    io::{AsyncRead, AsyncReadExt, ReadBuf},
    sync::watch,
    time::{Instant, sleep},
};

use super::web::Web;
use crate::{
    model::{Endpoint, Failure, Fault, Now, Pending},
    net::{Dialing, HttpOutcome, HttpRequest, Stream, World},
    view::Stage,
};

const EPOCH: Timestamp = Timestamp::constant(1_800_000_000, 0);
const SIGN_IN_PAGE: &[u8] = b"HTTP/1.1 302 Found\r\nLocation: http://sign-in.test/\r\n\r\n";
const ONE_WAY: Duration = Duration::from_millis(20);
/// What the real socket's keep-alive takes to give up.
const KEEP_ALIVE: Duration = Duration::from_secs(50);

/// The right time. Tokio's clock stands still while the computer sleeps, as the system's monotonic one does.
#[derive(Clone)]
pub(crate) struct TrueClock {
    started: Instant,
    slept_seconds: Arc<AtomicI64>,
}

impl TrueClock {
    pub(crate) fn now(&self) -> Timestamp {
        EPOCH + self.started.elapsed() + self.slept()
    }

    pub(super) fn slept(&self) -> SignedDuration {
        SignedDuration::from_secs(self.slept_seconds.load(Ordering::Relaxed))
    }
}

/// The way to one beacon.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Path {
    Open,
    /// The server is not running.
    Refused,
    DropsPackets,
    NoRoute,
    NoName,
    /// The network answers with its sign-in page.
    Portal,
}

pub(crate) struct Host {
    pub(crate) beacon: Beacon,
    pub(crate) dials: Cell<u64>,
    /// Of replies. Without it, they come at once.
    pub(crate) bytes_per_second: Cell<Option<usize>>,
    path: Cell<Path>,
    cut: watch::Sender<()>,
}

impl Host {
    fn new(raida: u8, kind: Kind, clock: TrueClock) -> Self {
        let beacon = Beacon::with_clock(raida, kind, move || clock.now().as_second());
        let (dials, bytes_per_second, cut) = Default::default();
        Self { beacon, dials, bytes_per_second, path: Cell::new(Path::Open), cut }
    }

    pub(crate) fn set_path(&self, path: Path) {
        self.path.set(path);
        match path {
            Path::Open | Path::NoName => {}
            Path::Refused => self.beacon.hang_up(),
            Path::DropsPackets | Path::NoRoute | Path::Portal => self.cut_connections(),
        }
    }

    /// They die, and nothing but keep-alive says so.
    pub(crate) fn cut_connections(&self) {
        self.cut.send_replace(());
    }

    pub(super) fn path(&self) -> Path {
        self.path.get()
    }

    pub(super) async fn until_cut(&self) {
        self.cut.subscribe().changed().await.unwrap();
    }

    fn connect(&self) -> impl Stream + use<> {
        let (near, far) = tokio::io::duplex(1 << 16);
        let (mut reading, writing) = tokio::io::split(near);
        let (beacon, mut cut) = (self.beacon.clone(), self.cut.subscribe());
        let exchange = async move {
            let mut reply = Vec::new();
            tokio::join!(beacon.serve(far), reading.read_to_end(&mut reply)).1?;
            sleep(ONE_WAY).await;
            Ok(reply)
        };
        let reply = async move {
            tokio::select! {
                biased;
                _ = cut.changed() => {}
                reply = exchange => return reply,
            }
            sleep(KEEP_ALIVE).await;
            Err(ErrorKind::TimedOut.into())
        };
        let bytes_per_second = self.bytes_per_second.get().unwrap_or(usize::MAX);
        tokio::io::join(Reply { coming: Some(Box::pin(reply)), arrived: VecDeque::new(), bytes_per_second }, writing)
    }
}

struct Reply {
    /// What is still on its way.
    coming: Option<Pending<io::Result<Vec<u8>>>>,
    arrived: VecDeque<u8>,
    bytes_per_second: usize,
}

impl AsyncRead for Reply {
    fn poll_read(mut self: Pin<&mut Self>, context: &mut Context, buffer: &mut ReadBuf) -> Poll<io::Result<()>> {
        let has_arrived = !self.arrived.is_empty();
        if let Some(coming) = self.coming.as_mut().filter(|_| !has_arrived) {
            let mut bytes = ready!(coming.as_mut().poll(context))?;
            let rest = bytes.split_off(bytes.len().min(self.bytes_per_second));
            self.arrived = bytes.into();
            self.coming = (!rest.is_empty()).then(|| {
                let second = sleep(Duration::from_secs(1));
                Box::pin(async {
                    second.await;
                    Ok(rest)
                }) as Pending<_>
            });
        }
        let count = io::Read::read(&mut self.arrived, buffer.initialize_unfilled())?;
        buffer.advance(count);
        Poll::Ready(Ok(()))
    }
}

pub(crate) struct FakeWorld {
    pub(crate) clock: TrueClock,
    /// How far the computer's clock is ahead of the right time.
    pub(crate) ahead_seconds: Cell<i64>,
    /// The port of each is its place here, plus one.
    pub(crate) hosts: Vec<Host>,
    /// Every RAIDA at its usual port. They know no mailbox.
    pub(crate) others: Vec<Host>,
    pub(crate) web: Web,
    /// Whether the RAIDAs' web servers answer, and each address that has been asked for the time.
    pub(crate) gives_web_time: Cell<bool>,
    pub(crate) asked_for_time: RefCell<Vec<String>>,
    last_wake: Cell<Option<Timestamp>>,
    rng: RefCell<fastrand::Rng>,
}

impl FakeWorld {
    /// The beacons are RAIDA 11, 14, 17 and so on.
    pub(super) fn new(kinds: &[Kind]) -> Self {
        let clock = TrueClock { started: Instant::now(), slept_seconds: Arc::default() };
        let hosts = (11..).step_by(3).zip(kinds).map(|(raida, &kind)| Host::new(raida, kind, clock.clone())).collect();
        let others = (0..25).map(|raida| Host::new(raida, Kind::Retaining, clock.clone())).collect();
        Self {
            hosts,
            others,
            clock,
            ahead_seconds: Cell::new(0),
            web: Web::default(),
            gives_web_time: Cell::new(false),
            asked_for_time: RefCell::default(),
            last_wake: Cell::new(None),
            rng: RefCell::new(fastrand::Rng::with_seed(1)),
        }
    }

    /// To every server, as when the trouble is the computer's own network.
    pub(crate) fn set_every_path(&self, path: Path) {
        self.hosts.iter().chain(&self.others).for_each(|host| host.set_path(path));
    }

    pub(super) fn sleep(&self, seconds: u64) {
        self.hosts.iter().for_each(Host::cut_connections);
        self.clock.slept_seconds.fetch_add(seconds as i64, Ordering::Relaxed);
        self.last_wake.set(Some(self.clock.now()));
    }
}

impl World for FakeWorld {
    fn last_wake(&self) -> Option<Timestamp> {
        Some(self.last_wake.get()? + SignedDuration::from_secs(self.ahead_seconds.get()))
    }

    fn now(&self) -> Now {
        let wall = self.clock.now() + SignedDuration::from_secs(self.ahead_seconds.get());
        Now { wall, instant: Instant::now(), uptime: self.clock.now().duration_since(EPOCH).unsigned_abs() }
    }

    fn request(&self, request: HttpRequest) -> Pending<HttpOutcome> {
        self.web.serve(request, self.clock.now())
    }

    fn web_time(&self, address: String) -> Pending<Option<Timestamp>> {
        self.asked_for_time.borrow_mut().push(address);
        let time = Timestamp::from_second(self.clock.now().as_second()).ok().filter(|_| self.gives_web_time.get());
        Box::pin(async move { time })
    }

    fn dial<'a>(&'a self, endpoint: &'a Endpoint) -> Dialing<'a> {
        let host = match endpoint.raida_by_port() {
            Some(raida) => &self.others[usize::from(raida.number())],
            None => &self.hosts[usize::from(endpoint.port) - 1],
        };
        host.dials.set(host.dials.get() + 1);
        Box::pin(async move {
            sleep(ONE_WAY).await;
            let failure = |kind: ErrorKind| Err(Failure::from_io(&kind.into(), Stage::Connection));
            match host.path.get() {
                Path::Open => Ok(Box::new(host.connect()) as Box<dyn Stream>),
                Path::Refused => failure(ErrorKind::ConnectionRefused),
                Path::NoRoute => failure(ErrorKind::NetworkUnreachable),
                Path::NoName => Err(Failure::new(Fault::Dns, Stage::Name, "no such name")),
                Path::Portal => Ok(Box::new(tokio::io::join(SIGN_IN_PAGE, tokio::io::sink())) as _),
                Path::DropsPackets => std::future::pending().await,
            }
        })
    }

    fn addresses(&self, endpoint: Endpoint) -> Pending<Vec<Endpoint>> {
        Box::pin(async { vec![endpoint] })
    }

    fn rng(&self) -> fastrand::Rng {
        self.rng.borrow_mut().fork()
    }

    fn entropy(&self) -> Result<Entropy, getrandom::Error> {
        Ok(Entropy(std::array::from_fn(|_| self.rng.borrow_mut().u8(..))))
    }
}
