//! One computer with QMail's folder, and the beacons of its mailboxes. Time passes only when a test says so.

mod daemon;
mod notified;
mod qmail;
mod user;
pub(crate) mod web;
mod world;

use std::{cell::RefCell, fs, path::PathBuf, rc::Rc, time::Duration};

use jiff::Timestamp;
use rusqlite::{Connection, OpenFlags};
use tellwatch_sim::{Beacon, Coin, Kind, Mail};
use tellwatch_wire::Address;
use tempfile::TempDir;
use tokio::{
    runtime::{EnterGuard, Runtime},
    sync::{mpsc, oneshot},
    task::LocalSet,
    time::sleep,
};

pub(crate) use self::{
    notified::number_of,
    qmail::Qmail,
    user::{Service, User},
    world::{FakeWorld, Host, Path},
};
use crate::{
    Home,
    control::Call,
    model::{KeyState, Mailbox, Settings},
    net::World,
    platform::Signal,
    settings,
    store::Store,
    supervisor::{Dependencies, Message, Supervisor},
    view::{Answer, Ask, Change, ChangeMailbox, MarkSeen, Reload, Request, Snapshot},
};

pub(crate) const MINUTE: u64 = 60;
pub(crate) const HOUR: u64 = 60 * MINUTE;
pub(crate) const DAY: u64 = 24 * HOUR;

pub(crate) const COIN: Coin = Coin::new(0, 13_310);
pub(crate) const ADDRESS: Address = Address { denomination: COIN.denomination, serial: COIN.serial };
/// Status, with no Wait.
pub(crate) const RETAINS_BY_STATUS: Kind = Kind::Group22 { wait: false, retains: true };

struct Process {
    supervisor: Supervisor,
    tasks: LocalSet,
}

pub(crate) struct Rig {
    process: RefCell<Option<Process>>,
    pub(crate) world: Rc<FakeWorld>,
    pub(crate) user: Rc<User>,
    pub(crate) qmail: Rc<Qmail>,
    pub(crate) home: Home,
    /// Saved by `start` and `change`.
    pub(crate) settings: Settings,
    /// In place of the keys that the beacons accept.
    pub(crate) key: Option<KeyState>,
    folder: TempDir,
    _on_fake_clock: EnterGuard<'static>,
    runtime: Runtime,
}

impl Rig {
    /// Nothing runs yet. The mailbox is added at the first start, with `legacy_fetch` on.
    pub(crate) fn new(kinds: &[Kind]) -> Self {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().start_paused(true).build().unwrap();
        let _on_fake_clock = Box::leak(Box::new(runtime.handle().clone())).enter();
        // Mail is flushed to the disk, which costs nothing in memory.
        let folder = TempDir::new_in("/dev/shm").or_else(|_| TempDir::new()).unwrap();
        let home = Home::at(&folder.path().join("home"));
        let world = Rc::new(FakeWorld::new(kinds));
        let qmail = Rc::new(Qmail::install(folder.path(), world.clock.clone(), Default::default()));
        world.hosts.iter().for_each(|host| host.beacon.accept(COIN));
        qmail.list_beacons(&Vec::from_iter(world.hosts.iter().map(|host| host.beacon.raida()).zip(1..)));
        let (process, user, settings, key) = Default::default();
        Self { process, world, user, qmail, home, settings, key, folder, _on_fake_clock, runtime }
    }

    /// Nothing runs yet. The user has added the mailbox, and has set no option.
    pub(crate) fn with_defaults(kinds: &[Kind]) -> Self {
        let mut rig = Self::new(kinds);
        rig.add_mailbox(COIN).legacy_fetch = false;
        rig
    }

    /// With no option set. QMail has been open and has collected mail 0 from the first beacon, which has passed its test.
    pub(crate) fn proved(kinds: &[Kind]) -> Self {
        let mut rig = Self::with_defaults(kinds);
        rig.beacon(0).publish(COIN, &Mail::numbered(0));
        rig.start().open_qmail().pass(15).close_qmail().mark_all_seen().pass(15);
        rig
    }

    /// Started, and with time to settle.
    pub(crate) fn watching(kinds: &[Kind]) -> Self {
        let mut rig = Self::new(kinds);
        rig.start().pass(10);
        rig
    }

    /// Like `watching`, and the user has asked for the earlier mail, so that no beacon is limited.
    pub(crate) fn unlimited(kinds: &[Kind]) -> Self {
        let mut rig = Self::new(kinds);
        rig.start().fetch_earlier().pass(10);
        rig
    }

    /// The first is in QMail's folder, and any other is a loose coin.
    pub(crate) fn add_mailbox(&mut self, coin: Coin) -> &mut Mailbox {
        self.world.hosts.iter().for_each(|host| host.beacon.accept(coin));
        let mut source = self.qmail.folder.clone();
        if self.settings.mailboxes.is_empty() {
            self.qmail.keep_coin(coin).unwrap();
        } else {
            source = self.folder.path().join(format!("{}.bin", coin.serial));
            fs::write(&source, Coin::file(&[coin])).unwrap();
        }
        let choice = |(port, host): (u16, &Host)| format!("{}=beacon.test:{port}", host.beacon.raida()).parse();
        let address = Address { denomination: coin.denomination, serial: coin.serial };
        self.settings.mailboxes.push(Mailbox {
            legacy_fetch: true,
            beacons: (1..).zip(&self.world.hosts).map(choice).map(Result::unwrap).collect(),
            ..Mailbox::new(address, source, self.now(), 77)
        });
        self.settings.mailboxes.last_mut().unwrap()
    }

    /// A second QMail on this computer, with the same beacons.
    pub(crate) fn install_qmail(&self, name: &str) -> Qmail {
        let qmail = Qmail::install(&self.folder.path().join(name), self.world.clock.clone(), self.qmail.post.clone());
        qmail.list_beacons(&Vec::from_iter(self.world.hosts.iter().map(|host| host.beacon.raida()).zip(1..)));
        qmail
    }

    /// By the computer's clock.
    pub(crate) fn now(&self) -> Timestamp {
        self.world.now().wall
    }

    pub(crate) fn database(&self) -> PathBuf {
        self.home.database()
    }

    pub(crate) fn start(&mut self) -> &mut Self {
        if self.settings.mailboxes.is_empty() {
            self.add_mailbox(COIN);
        }
        self.save();
        let (post, inbox) = mpsc::unbounded_channel();
        *self.qmail.post.lock().unwrap() = Some(post.clone());
        let user = self.user.clone();
        let dependencies = Dependencies {
            home: self.home.clone(),
            refresh_seconds: None,
            is_demo: false,
            world: self.world.clone(),
            files: self.qmail.clone(),
            offload: |work| work(),
            printer: Rc::new(move |events| Box::pin(user.clone().read(events))),
            desktop: Some(self.user.clone()),
            restore: Box::new(|| {}),
            post,
        };
        let tasks = LocalSet::new();
        let in_process = tasks.enter();
        let supervisor = Supervisor::new(dependencies, inbox, Store::open(&self.home).unwrap(), self.settings.clone());
        drop(in_process);
        self.process.replace(Some(Process { supervisor, tasks }));
        self
    }

    fn save(&self) {
        self.qmail.key.replace(self.key.clone());
        settings::update(&self.home, |saved| {
            saved.clone_from(&self.settings);
            Ok(())
        })
        .unwrap();
    }

    /// Changes the settings or the key, which a running engine hears of.
    pub(crate) fn change<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> &mut Self {
        change(self);
        self.save();
        if self.is_running() {
            self.ask(Reload).deliver(Message::FilesChanged(Vec::new()));
        }
        self
    }

    fn deliver(&mut self, message: Message) -> &mut Self {
        if let Some(Process { supervisor, tasks }) = self.process.get_mut() {
            let _in_process = tasks.enter();
            supervisor.step(Some(message));
        }
        self
    }

    fn run_until<T>(&mut self, end: impl Future<Output = T>) -> T {
        let pings = self.qmail.pings.clone();
        let end = async {
            tokio::select! {
                biased;
                outcome = end => outcome,
                () = pings.run() => unreachable!(),
            }
        };
        let Some(Process { supervisor, tasks }) = self.process.get_mut() else { return self.runtime.block_on(end) };
        tasks.block_on(&self.runtime, async {
            let mut end = std::pin::pin!(end);
            loop {
                tokio::select! {
                    biased;
                    outcome = &mut end => return outcome,
                    () = supervisor.turn() => {}
                }
            }
        })
    }

    pub(crate) fn answer<R: Ask>(&mut self, request: R) -> crate::Result<R::Answer> {
        Ok(self.call(request.into())?.into_typed::<R>().unwrap())
    }

    fn call(&mut self, request: Request) -> crate::Result<Answer> {
        let (reply, answer) = oneshot::channel();
        let answer = self.deliver(Message::Call(Call::Ask(request, reply))).run_until(answer);
        self.settings = settings::load(&self.home).unwrap();
        answer.expect("the engine is not running")
    }

    /// For a request that must succeed.
    pub(crate) fn ask(&mut self, request: impl Into<Request>) -> &mut Self {
        self.call(request.into()).unwrap();
        self
    }

    pub(crate) fn change_mailbox(&mut self, change: Change) -> &mut Self {
        self.ask(ChangeMailbox { mailbox: ADDRESS, change })
    }

    pub(crate) fn fetch_earlier(&mut self) -> &mut Self {
        self.change_mailbox(Change::FetchEarlier)
    }

    pub(crate) fn snapshot(&self) -> Snapshot {
        let mut process = self.process.borrow_mut();
        let Process { supervisor, tasks } = process.as_mut().expect("the engine is not running");
        let _in_process = tasks.enter();
        supervisor.step(None);
        supervisor.snapshot()
    }

    pub(crate) fn crash(&mut self) -> &mut Self {
        self.process.take();
        self.user.is_reading.set(false);
        self
    }

    pub(crate) fn quit(&mut self) -> &mut Self {
        if let Some(Process { supervisor, tasks }) = self.process.get_mut() {
            tasks.block_on(&self.runtime, supervisor.finish());
        }
        self.crash()
    }

    pub(crate) fn is_running(&self) -> bool {
        self.process.borrow().is_some()
    }

    pub(crate) fn pass(&mut self, seconds: u64) -> &mut Self {
        self.pass_millis(seconds * 1000)
    }

    pub(crate) fn pass_millis(&mut self, milliseconds: u64) -> &mut Self {
        self.run_until(sleep(Duration::from_millis(milliseconds)));
        self
    }

    /// The computer sleeps, and is still asleep until `wake`.
    pub(crate) fn sleep(&mut self, seconds: u64) -> &mut Self {
        self.world.sleep(seconds);
        self
    }

    pub(crate) fn wake(&mut self) -> &mut Self {
        self.deliver(Message::Signal(Signal::Resumed))
    }

    pub(crate) fn change_network(&mut self) -> &mut Self {
        self.deliver(Message::Signal(Signal::Network))
    }

    pub(crate) fn set_clock_ahead(&mut self, seconds: i64) -> &mut Self {
        self.world.ahead_seconds.set(seconds);
        self.deliver(Message::Signal(Signal::Clock))
    }

    /// While the engine is off.
    pub(crate) fn damage_database(&mut self) -> &mut Self {
        fs::write(self.database(), [0xAB; 8192]).unwrap();
        self
    }

    /// While it is full, no Tell and no cursor can be written, and no new database can be made.
    pub(crate) fn set_disk_full(&mut self, is_full: bool) -> &mut Self {
        let new_database = self.database().with_extension("new");
        if is_full { fs::create_dir_all(new_database) } else { fs::remove_dir(new_database) }.unwrap();
        let is_usable = |database: &Connection| database.prepare("SELECT * FROM tells").is_ok();
        let database = Connection::open_with_flags(self.database(), OpenFlags::SQLITE_OPEN_READ_WRITE);
        for (database, table) in
            database.iter().filter(|one| is_usable(one)).flat_map(|one| [(one, "tells"), (one, "facts")])
        {
            let fill =
                format!("CREATE TRIGGER full_{table} BEFORE INSERT ON {table} BEGIN SELECT RAISE(FAIL, ''); END");
            database
                .execute_batch(&if is_full { fill } else { format!("DROP TRIGGER IF EXISTS full_{table}") })
                .unwrap();
        }
        self
    }

    pub(crate) fn rows_in(&self, table: &str) -> u32 {
        let database = Connection::open(self.database()).unwrap();
        database.query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get(0)).unwrap()
    }

    pub(crate) fn mark_all_seen(&mut self) -> &mut Self {
        self.ask(MarkSeen { through_id: Some(u32::MAX), ..Default::default() })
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

    /// It was left on the beacons that long ago, by a sender whose clock was right.
    pub(crate) fn leave_waiting(&mut self, number: u32, seconds_ago: u64) -> &mut Self {
        let set_clocks = |rig: &Self, by: i64| {
            rig.world.hosts.iter().for_each(|host| host.beacon.configure(|config| config.ahead_seconds += by));
        };
        set_clocks(self, -(seconds_ago as i64));
        set_clocks(self.send([number]), seconds_ago as i64);
        self
    }

    /// All that the first beacon holds.
    pub(crate) fn let_qmail_collect(&mut self) -> &mut Self {
        self.qmail.collect(self.beacon(0), COIN);
        self
    }

    /// From a sender whose clock is wrong.
    pub(crate) fn send_dated(&mut self, number: u32, ahead_seconds: i64) -> &mut Self {
        let sent = Some((self.world.clock.now().as_second() + ahead_seconds) as u32);
        self.publish(&Mail { sent, ..Mail::numbered(number) })
    }
}
