//! The clocks, and a network in memory.

use std::{
    cell::{Cell, RefCell},
    io::{self, ErrorKind},
    ops::RangeInclusive,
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

use crate::{
    Pending,
    endpoint::Endpoint,
    link::{Dialing, Stream, World},
    trouble::Trouble,
    view::{Cause, Stage},
};

const EPOCH: Timestamp = Timestamp::constant(1_800_000_000, 0);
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
        EPOCH + self.started.elapsed() + SignedDuration::from_secs(self.slept_seconds.load(Ordering::Relaxed))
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
}

pub(crate) struct Host {
    pub(crate) beacon: Beacon,
    pub(crate) dials: Cell<u64>,
    path: Cell<Path>,
    cut: watch::Sender<()>,
}

impl Host {
    pub(crate) fn set_path(&self, path: Path) {
        self.path.set(path);
        match path {
            Path::Open | Path::NoName => {}
            Path::Refused => self.beacon.hang_up(),
            Path::DropsPackets | Path::NoRoute => self.cut_connections(),
        }
    }

    /// They die, and nothing but keep-alive says so.
    pub(crate) fn cut_connections(&self) {
        self.cut.send_replace(());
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
        tokio::io::join(Reply::Awaited(Box::pin(reply)), writing)
    }
}

enum Reply {
    Awaited(Pending<io::Result<Vec<u8>>>),
    Arrived(io::Cursor<Vec<u8>>),
}

impl AsyncRead for Reply {
    fn poll_read(mut self: Pin<&mut Self>, context: &mut Context, buffer: &mut ReadBuf) -> Poll<io::Result<()>> {
        loop {
            match &mut *self {
                Self::Awaited(reply) => *self = Self::Arrived(io::Cursor::new(ready!(reply.as_mut().poll(context))?)),
                Self::Arrived(bytes) => return Pin::new(bytes).poll_read(context, buffer),
            }
        }
    }
}

pub(crate) struct FakeWorld {
    pub(crate) clock: TrueClock,
    /// How far the computer's clock is ahead of the right time.
    pub(crate) ahead_seconds: Cell<i64>,
    /// The port of each is its place here, plus one.
    pub(crate) hosts: Vec<Host>,
    dice: RefCell<fastrand::Rng>,
}

impl FakeWorld {
    /// The beacons are RAIDA 11, 14, 17 and so on.
    pub(super) fn new(kinds: &[Kind]) -> Self {
        let clock = TrueClock { started: Instant::now(), slept_seconds: Arc::default() };
        let hosts = (11..).step_by(3).zip(kinds).map(|(raida, &kind)| {
            let clock = clock.clone();
            let beacon = Beacon::with_clock(raida, kind, move || clock.now().as_second());
            Host { beacon, dials: Cell::new(0), path: Cell::new(Path::Open), cut: watch::Sender::new(()) }
        });
        let dice = RefCell::new(fastrand::Rng::with_seed(1));
        Self { hosts: hosts.collect(), clock, ahead_seconds: Cell::new(0), dice }
    }

    pub(super) fn sleep(&self, seconds: u64) {
        self.hosts.iter().for_each(Host::cut_connections);
        self.clock.slept_seconds.fetch_add(seconds as i64, Ordering::Relaxed);
    }
}

impl World for FakeWorld {
    fn now(&self) -> Timestamp {
        self.clock.now() + SignedDuration::from_secs(self.ahead_seconds.get())
    }

    fn uptime(&self) -> Duration {
        self.clock.now().duration_since(EPOCH).unsigned_abs()
    }

    fn dial<'a>(&'a self, endpoint: &'a Endpoint) -> Dialing<'a> {
        let host = &self.hosts[usize::from(endpoint.port) - 1];
        host.dials.set(host.dials.get() + 1);
        Box::pin(async move {
            sleep(ONE_WAY).await;
            let failure = |kind: ErrorKind| Err(Trouble::from_io(&kind.into(), Stage::Connection));
            match host.path.get() {
                Path::Open => Ok(Box::new(host.connect()) as Box<dyn Stream>),
                Path::Refused => failure(ErrorKind::ConnectionRefused),
                Path::NoRoute => failure(ErrorKind::NetworkUnreachable),
                Path::NoName => Err(Trouble::new(Cause::Dns, Stage::Name, "no such name")),
                Path::DropsPackets => std::future::pending().await,
            }
        })
    }

    fn jitter(&self, range: RangeInclusive<u64>) -> u64 {
        self.dice.borrow_mut().u64(range)
    }

    fn entropy(&self) -> Result<Entropy, getrandom::Error> {
        Ok(Entropy(std::array::from_fn(|_| self.dice.borrow_mut().u8(..))))
    }
}
