//! QMail's folder, with real files. Only its process and the system's file watches are simulated.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeSet,
    ops::Deref,
    path::{Path, PathBuf},
    rc::Rc,
    sync::{Arc, Mutex},
};

use tellwatch_wire::Address;
use tokio::sync::{mpsc, watch};

use super::{daemon::Pings, world::TrueClock};
use crate::{
    model::{Connection, Daemon, KeyState, Pending},
    qmail::{Files, ReadOrder, Reading, SourceReading, database},
    supervisor::Message,
};

pub(crate) struct Qmail {
    pub(super) stand_in: Rc<tellwatch_sim::Qmail>,
    pub(crate) pings: Rc<Pings>,
    /// While set, a read of the folder does not end.
    pub(crate) hangs: watch::Sender<bool>,
    /// A search for a stale coin's successor goes on until this is set.
    pub(crate) successor: watch::Sender<Option<PathBuf>>,
    /// How often the engine has looked at the daemon's connections.
    pub(crate) looks: Cell<u32>,
    /// How often the engine has opened the database.
    pub(crate) openings: Arc<Mutex<u32>>,
    /// In place of the keys in the coin.
    pub(super) key: RefCell<Option<KeyState>>,
    pub(super) post: Post,
    daemon: Cell<Option<Daemon>>,
    launches: Cell<u32>,
    clock: TrueClock,
}

type Post = Arc<Mutex<Option<mpsc::UnboundedSender<Message>>>>;

impl Qmail {
    /// It has no database until it is first opened. Its changes are reported to the engine behind `post`.
    pub(super) fn install(parent: &Path, clock: TrueClock, post: Post) -> Self {
        let engine = post.clone();
        let report = move |changed| {
            if let Some(post) = &*engine.lock().unwrap() {
                let _ = post.send(Message::FilesChanged(vec![changed]));
            }
        };
        let stand_in = tellwatch_sim::Qmail::install(parent).unwrap();
        let its_clock = clock.clone();
        let stand_in = Rc::new(stand_in.with_clock(move || its_clock.now().as_second()).with_observer(report));
        let (pings, hangs, successor, looks, openings, key, daemon, launches) = Default::default();
        Self { stand_in, pings, hangs, successor, looks, openings, key, post, daemon, launches, clock }
    }

    /// Each beacon's RAIDA and port. The other RAIDAs keep their usual addresses.
    pub(crate) fn list_beacons(&self, beacons: &[(u8, u16)]) {
        let line = |raida| match beacons.iter().find(|(listed, _)| *listed == raida) {
            Some((_, port)) => format!("beacon.test:{port}\n"),
            None => format!("raida.test:500{raida:02}\n"),
        };
        self.save("raida_ips.csv", String::from_iter((0..25).map(line))).unwrap();
    }

    /// The daemon runs and watches nothing. `Rig::open_qmail` has it park its Pings too.
    pub(crate) fn open(&self) {
        self.pings.end();
        self.launches.set(self.launches.get() + 1);
        let started = self.clock.now().as_second().unsigned_abs();
        self.daemon.set(Some(Daemon { pid: self.launches.get(), started }));
        self.kill();
        self.start();
    }

    /// By force, as on Windows.
    pub(crate) fn close(&self) {
        self.pings.end();
        self.daemon.set(None);
        self.kill();
    }
}

impl Deref for Qmail {
    type Target = tellwatch_sim::Qmail;

    fn deref(&self) -> &Self::Target {
        &self.stand_in
    }
}

impl Drop for Qmail {
    fn drop(&mut self) {
        self.pings.end();
        assert!(std::thread::panicking() || self.failures().is_empty(), "HARM: QMail failed: {:?}", self.failures());
    }
}

impl Files for Qmail {
    fn read(&self, order: ReadOrder) -> Pending<Reading> {
        let (mut hangs, key) = (self.hangs.subscribe(), self.key.borrow().clone());
        let openings = self.openings.clone();
        let is_ours = order.mailbox.source == self.folder;
        let daemon = self.daemon.get().filter(|_| is_ours && order.looks_for_qmail);
        Box::pin(async move {
            hangs.wait_for(|&hangs| !(hangs && is_ours)).await.unwrap();
            let mut source_reading = order.only_database.is_none().then(|| SourceReading::of(&order.mailbox));
            if let Some((source_reading, key)) = source_reading.as_mut().zip(key) {
                source_reading.keys.fill(key);
            }
            let path = order.only_database.or_else(|| source_reading.as_ref()?.folder.database.clone());
            let database = path.map(|path| database::read(&path, &order.wanted)).unwrap_or_default();
            *openings.lock().unwrap() += u32::from(matches!(database, database::Outcome::Read(..)));
            Reading { source_reading, database, daemon }
        })
    }

    fn connections(&self, daemon: Daemon) -> Pending<Option<Vec<Connection>>> {
        self.looks.set(self.looks.get() + 1);
        let connections = (self.daemon.get() == Some(daemon)).then(|| self.pings.connections());
        Box::pin(async { connections })
    }

    fn find_successor(&self, _: PathBuf, _: Address) -> Pending<Option<PathBuf>> {
        let mut successor = self.successor.subscribe();
        Box::pin(async move { successor.wait_for(Option::is_some).await.ok()?.clone() })
    }

    fn follow(&self, _: BTreeSet<PathBuf>, _: BTreeSet<PathBuf>) -> Pending<notify::Result<()>> {
        Box::pin(async { Ok(()) })
    }
}
