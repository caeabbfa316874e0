//! One computer with one mailbox, and its beacons. Time passes only when a test says so.

mod user;
mod world;

use std::{path::PathBuf, rc::Rc, time::Duration};

use tellwatch_sim::{Beacon, Coin, Kind, Mail};
use tellwatch_wire::{Address, Key};
use tempfile::TempDir;
use tokio::{
    runtime::{EnterGuard, Runtime},
    task::LocalSet,
};

pub(crate) use self::{
    user::{Service, User},
    world::{FakeWorld, Host, Path},
};
use crate::{
    Home, Options, alerts, announcer,
    hook::Hook,
    hub::Hub,
    keeper::{Places, Survey},
    link::World,
    settings::{Mailbox, Settings},
    store::{Store, Survives},
    view::{BeaconView, Event, Snapshot, TellView},
    watcher::KeyState,
};

pub(crate) const MINUTE: u64 = 60;
pub(crate) const HOUR: u64 = 60 * MINUTE;
pub(crate) const DAY: u64 = 24 * HOUR;

pub(crate) const COIN: Coin = Coin::new(0, 13_310);
pub(crate) const ADDRESS: Address = Address { denomination: COIN.denomination, serial: COIN.serial };
/// Status, with no Wait.
pub(crate) const RETAINS_BY_STATUS: Kind = Kind::Group22 { wait: false, retains: true };

struct Process {
    hub: Rc<Hub>,
    tasks: LocalSet,
}

pub(crate) struct Rig {
    process: Option<Process>,
    pub(crate) world: Rc<FakeWorld>,
    pub(crate) user: Rc<User>,
    pub(crate) settings: Settings,
    /// In place of the keys that the beacons accept.
    pub(crate) key: Option<KeyState>,
    folder: TempDir,
    _on_fake_clock: EnterGuard<'static>,
    runtime: Runtime,
}

impl Rig {
    /// Nothing runs yet. The mailbox is added at the first start, with the agreement to fetching.
    pub(crate) fn new(kinds: &[Kind]) -> Self {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_time().start_paused(true).build().unwrap();
        let _on_fake_clock = Box::leak(Box::new(runtime.handle().clone())).enter();
        // Mail is flushed to the disk, which costs nothing in memory.
        let folder = TempDir::new_in("/dev/shm").or_else(|_| TempDir::new()).unwrap();
        Home::at(folder.path()).create().unwrap();
        let (world, user, settings) = (Rc::new(FakeWorld::new(kinds)), Rc::default(), Settings::default());
        world.hosts.iter().for_each(|host| host.beacon.accept(COIN));
        Self { process: None, world, user, settings, key: None, folder, _on_fake_clock, runtime }
    }

    /// Started, and with time to settle.
    pub(crate) fn watching(kinds: &[Kind]) -> Self {
        let mut rig = Self::new(kinds);
        rig.start().pass(10);
        rig
    }

    pub(crate) fn add_mailbox(&mut self, coin: Coin) -> &mut Mailbox {
        self.world.hosts.iter().for_each(|host| host.beacon.accept(coin));
        let choice = |(port, host): (u16, &Host)| format!("{}=beacon.test:{port}", host.beacon.raida()).parse();
        self.settings.mailboxes.push(Mailbox {
            address: Address { denomination: coin.denomination, serial: coin.serial },
            name: None,
            source: self.folder.path().join("coin"),
            added: self.world.now(),
            device_id: 77,
            legacy_fetch: true,
            paused: false,
            beacons: (1..).zip(&self.world.hosts).map(choice).map(Result::unwrap).collect(),
        });
        self.settings.mailboxes.last_mut().unwrap()
    }

    pub(crate) fn database(&self) -> PathBuf {
        Home::at(self.folder.path()).database()
    }

    pub(crate) fn start(&mut self) -> &mut Self {
        if self.settings.mailboxes.is_empty() {
            self.add_mailbox(COIN);
        }
        let store = Store::open(self.database()).unwrap();
        let hub = Hub::new(Home::at(self.folder.path()), Options::default(), self.world.clone(), store);
        let (tasks, user, shared) = (LocalSet::new(), self.user.clone(), hub.clone());
        tasks.spawn_local(async move {
            announcer::announce(&shared, &Hook::default(), false, async |events| user.read(events).await).await
        });
        let (user, shared) = (self.user.clone(), hub.clone());
        tasks.spawn_local(async move { alerts::serve(&shared, &*user).await });
        self.process = Some(Process { hub, tasks });
        self.change(|_| {})
    }

    /// Changes the settings or the key, and has them read as the keeper would.
    pub(crate) fn change(&mut self, change: impl FnOnce(&mut Self)) -> &mut Self {
        change(self);
        if let Some(Process { hub, tasks }) = &self.process {
            let _in_process = tasks.enter();
            hub.apply_settings(self.settings.clone());
            for mailbox in &self.settings.mailboxes {
                let coin = Coin::new(mailbox.address.denomination, mailbox.address.serial);
                let held = |raida| self.key.clone().unwrap_or(KeyState::Held(Key::new(&coin.an(raida))));
                let keys = mailbox.beacons.iter().map(|choice| held(choice.raida.number())).collect();
                hub.apply_survey(mailbox.address, Survey { of: mailbox.clone(), keys, places: Places::default() });
            }
        }
        self
    }

    pub(crate) fn crash(&mut self) -> &mut Self {
        self.process = None;
        self.user.is_reading.set(false);
        self
    }

    pub(crate) fn quit(&mut self) -> &mut Self {
        while self.user.is_reading.get() {
            self.pass_millis(1);
        }
        self.hub().flush_history();
        self.crash()
    }

    pub(crate) fn is_running(&self) -> bool {
        self.process.is_some()
    }

    pub(crate) fn pass(&mut self, seconds: u64) -> &mut Self {
        self.pass_millis(seconds * 1000)
    }

    pub(crate) fn pass_millis(&mut self, milliseconds: u64) -> &mut Self {
        let passing = tokio::time::sleep(Duration::from_millis(milliseconds));
        match &self.process {
            Some(process) => process.tasks.block_on(&self.runtime, passing),
            None => self.runtime.block_on(passing),
        }
        self
    }

    /// The computer sleeps, and is still asleep until `wake`.
    pub(crate) fn sleep(&mut self, seconds: u64) -> &mut Self {
        self.world.sleep(seconds);
        self
    }

    pub(crate) fn wake(&mut self) -> &mut Self {
        self.process.iter().for_each(|process| process.hub.woke());
        self
    }

    pub(crate) fn set_clock_ahead(&mut self, seconds: i64) -> &mut Self {
        self.world.ahead_seconds.set(seconds);
        self.wake()
    }

    /// While it is full, no Tell and no cursor can be written.
    pub(crate) fn set_disk_full(&mut self, is_full: bool) -> &mut Self {
        let database = rusqlite::Connection::open(self.database()).unwrap();
        for table in ["tells", "facts"] {
            let fill =
                format!("CREATE TRIGGER full_{table} BEFORE INSERT ON {table} BEGIN SELECT RAISE(FAIL, ''); END");
            database.execute_batch(&if is_full { fill } else { format!("DROP TRIGGER full_{table}") }).unwrap();
        }
        self
    }

    pub(crate) fn rows_in(&self, table: &str) -> u32 {
        let database = rusqlite::Connection::open(self.database()).unwrap();
        database.query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get(0)).unwrap()
    }

    pub(crate) fn mark_all_seen(&mut self) -> &mut Self {
        self.hub().write(Survives::Crash, |db| db.mark_seen(0..=u32::MAX)).unwrap();
        self
    }

    pub(crate) fn hub(&self) -> &Hub {
        &self.process.as_ref().expect("the engine is not running").hub
    }

    pub(crate) fn host(&self, place: usize) -> &Host {
        &self.world.hosts[place]
    }

    pub(crate) fn beacon(&self, place: usize) -> &Beacon {
        &self.host(place).beacon
    }

    /// On every beacon.
    pub(crate) fn publish(&mut self, mail: &Mail) -> &mut Self {
        self.world.hosts.iter().for_each(|host| host.beacon.publish(COIN, mail));
        self
    }

    pub(crate) fn send(&mut self, numbers: impl IntoIterator<Item = u32>) -> &mut Self {
        numbers.into_iter().fold(self, |rig, number| rig.publish(&Mail::numbered(number)))
    }

    /// From a sender whose clock is wrong.
    pub(crate) fn send_dated(&mut self, number: u32, ahead_seconds: i64) -> &mut Self {
        let sent = Some((self.world.clock.now().as_second() + ahead_seconds) as u32);
        self.publish(&Mail { sent, ..Mail::numbered(number) })
    }

    pub(crate) fn snapshot(&self) -> Snapshot {
        self.hub().snapshot()
    }

    pub(crate) fn headline(&self) -> String {
        self.snapshot().verdict.headline
    }

    pub(crate) fn row(&self, place: usize) -> BeaconView {
        self.snapshot().mailboxes.remove(0).beacons.remove(place)
    }

    pub(crate) fn tells(&self) -> Vec<TellView> {
        let events = self.user.events.borrow();
        events
            .iter()
            .filter_map(|event| if let Event::Tell(tell) = event { Some(tell.clone()) } else { None })
            .collect()
    }

    /// The numbers of the mails announced, in rising order and with any repeats.
    pub(crate) fn announced(&self) -> Vec<u32> {
        let mut numbers: Vec<_> = self.tells().iter().map(number_of).collect();
        numbers.sort_unstable();
        numbers
    }

    /// The messages of the warnings announced with this code.
    pub(crate) fn warnings(&self, code: &str) -> Vec<String> {
        let message = |event: &Event| match event {
            Event::Warning(warning) if warning.code == code => Some(warning.message.clone()),
            _ => None,
        };
        self.user.events.borrow().iter().filter_map(message).collect()
    }

    pub(crate) fn titles(&self) -> Vec<String> {
        self.user.notifications.borrow().iter().map(|shown| shown.title.clone()).collect()
    }
}

/// What was given to `Mail::numbered`.
pub(crate) fn number_of(tell: &TellView) -> u32 {
    u32::from_str_radix(&tell.guid.as_ref().unwrap()[24..], 16).unwrap()
}
