//! The Pings that QMail's daemon keeps parked at both beacons. They run whether or not the engine does.

use std::{
    cell::{Cell, RefCell},
    collections::{BTreeMap, HashSet},
    future::{pending, poll_fn},
    rc::Rc,
    task::Poll,
    time::Duration,
};

use jiff::Timestamp;
use tellwatch_sim::{Record, qmail_ping};
use tokio::time::{sleep, timeout};

use super::{COIN, FakeWorld, Path, Rig};
use crate::model::{Connection, Endpoint, Pending};

const RENEWAL: Duration = Duration::from_secs(10 * 60);
const SHORTEST_PAUSE: Duration = Duration::from_millis(40);
const LONGEST_PAUSE: Duration = Duration::from_secs(40);

#[derive(Default)]
pub(crate) struct Pings {
    /// One for each beacon.
    loops: RefCell<Vec<Pending<()>>>,
    /// The local port of the connection to each beacon, by the beacon's place.
    ports: RefCell<BTreeMap<usize, u16>>,
    last_port: Cell<u16>,
    /// Each with the time and the beacon's place.
    pub(crate) collected: RefCell<Vec<(Timestamp, usize, Record)>>,
    /// When each connection was opened, and when it ended if it has, with the beacon's place.
    pub(crate) history: RefCell<Vec<(usize, Timestamp, Option<Timestamp>)>>,
}

impl Pings {
    pub(super) fn end(&self) {
        self.loops.take();
    }

    pub(super) fn connections(&self) -> Vec<Connection> {
        let remote = |place: usize| Endpoint { host: "beacon.test".into(), port: place as u16 + 1 };
        self.ports
            .borrow()
            .iter()
            .map(|(&place, &local_port)| Connection { local_port, remote: remote(place) })
            .collect()
    }

    /// Never ends.
    pub(super) async fn run(&self) {
        poll_fn(|context| {
            self.loops.borrow_mut().iter_mut().for_each(|one| _ = one.as_mut().poll(context));
            Poll::Pending
        })
        .await
    }
}

/// The system lists the connection until this is dropped.
struct Socket(Rc<Pings>, Rc<FakeWorld>, usize);

impl Socket {
    fn open(pings: &Rc<Pings>, world: &Rc<FakeWorld>, place: usize) -> Self {
        pings.last_port.set(pings.last_port.get().wrapping_add(1));
        pings.ports.borrow_mut().insert(place, pings.last_port.get());
        pings.history.borrow_mut().push((place, world.clock.now(), None));
        Self(pings.clone(), world.clone(), place)
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        let Self(pings, world, place) = self;
        pings.ports.borrow_mut().remove(place);
        let mut history = pings.history.borrow_mut();
        history.iter_mut().rfind(|(other, ..)| other == place).unwrap().2 = Some(world.clock.now());
    }
}

impl Rig {
    /// As the user would. QMail collects what waits, and then whatever comes.
    pub(crate) fn open_qmail(&mut self) -> &mut Self {
        self.qmail.open();
        let watch = |place| {
            Box::pin(watch(self.qmail.pings.clone(), self.qmail.stand_in.clone(), self.world.clone(), place)) as _
        };
        self.qmail.pings.loops.replace((0..self.world.hosts.len()).map(watch).collect());
        self
    }

    pub(crate) fn close_qmail(&mut self) -> &mut Self {
        self.qmail.close();
        self
    }
}

async fn watch(pings: Rc<Pings>, qmail: Rc<tellwatch_sim::Qmail>, world: Rc<FakeWorld>, place: usize) {
    let (mut since, mut pause, mut known) = (0, SHORTEST_PAUSE, HashSet::new());
    loop {
        sleep(pause).await;
        pause = (pause * 2).min(LONGEST_PAUSE);
        if world.hosts[place].path() != Path::Open {
            continue;
        }
        let socket = Socket::open(&pings, &world, place);
        let records = timeout(RENEWAL, ping(&world, place, since)).await;
        drop(socket);
        if records.is_err() {
            pause = SHORTEST_PAUSE;
        }
        for record in records.unwrap_or_default() {
            since = since.max(record.sent());
            if known.insert((record.guid(), record.sent(), record.size())) {
                qmail.store(&record);
                pings.collected.borrow_mut().push((world.clock.now(), place, record));
                pause = SHORTEST_PAUSE;
            }
        }
    }
}

async fn ping(world: &FakeWorld, place: usize, since: u32) -> Vec<Record> {
    let (host, slept) = (&world.hosts[place], world.clock.slept());
    let (near, far) = tokio::io::duplex(1 << 16);
    let exchange =
        async { tokio::join!(host.beacon.clone().serve(far), qmail_ping(near, host.beacon.raida(), COIN, since)).1 };
    tokio::select! {
        biased;
        () = host.until_cut() => {}
        records = exchange => return records.unwrap_or_default(),
    }
    // The beacon drops the Ping of a computer that sleeps, and QMail goes on holding the dead connection.
    if world.clock.slept() > slept { pending().await } else { Vec::new() }
}
