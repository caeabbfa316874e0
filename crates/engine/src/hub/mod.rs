//! What the engine's tasks share. They all run on one thread, and none holds a borrow across an `await`.

mod client;
mod mailbox;
mod reconcile;
mod recorder;
mod reports;
mod snapshot;
mod standing;

use std::{
    cell::{Cell, Ref, RefCell},
    collections::{BTreeMap, HashMap, HashSet, VecDeque},
    rc::Rc,
    time::Duration,
};

use jiff::Timestamp;
use tellwatch_wire::Address;
use tokio::{
    sync::{Notify, watch},
    time::Instant,
};

pub(crate) use self::{
    mailbox::{Post, Watched},
    standing::{Fault, is_our_network},
};
use crate::{
    Home, Options,
    endpoint::Endpoint,
    link::World,
    settings::Settings,
    store::{Db, Fact, Store, StoreError, Survives},
    view::{Event, Warning},
    watcher::{Keeping, Nudge},
};

/// Past this, the oldest state changes are dropped for a reader that has stopped reading. Tells wait in the database.
const MOST_QUEUED_EVENTS: usize = 1000;

pub(crate) struct Hub {
    pub(crate) home: Home,
    pub(crate) options: Options,
    world: Rc<dyn World>,
    store: RefCell<Store>,
    settings: RefCell<Settings>,
    mailboxes: RefCell<Vec<Watched>>,
    keeping: RefCell<HashMap<Endpoint, Keeping>>,
    faults: RefCell<BTreeMap<Fault, String>>,
    /// The standing warnings as last announced.
    standing: RefCell<Vec<Warning>>,
    events: RefCell<VecDeque<Event>>,
    tells_revision: Cell<u32>,
    snoozed_until: Cell<Option<Timestamp>>,
    last_pruned: Cell<Option<Instant>>,
    /// Mailboxes whose files must be read again.
    pub(crate) stale: RefCell<Stale>,
    pub(crate) wake: Wake,
    /// Ticks whenever a snapshot may differ from the last.
    pub(crate) changed: watch::Sender<()>,
}

#[derive(Default, Clone, PartialEq)]
pub(crate) struct Stale {
    pub(crate) settings: bool,
    pub(crate) coins: HashSet<Address>,
    pub(crate) clients: HashSet<Address>,
}

#[derive(Default)]
pub(crate) struct Wake {
    pub(crate) announcer: Notify,
    pub(crate) alerts: Notify,
    pub(crate) keeper: Notify,
    pub(crate) quit: Notify,
}

impl Hub {
    pub(crate) fn new(home: Home, options: Options, world: Rc<dyn World>, mut store: Store) -> Rc<Self> {
        let snoozed_until = store.read(|db| db.fact(&Fact::SnoozedUntil)).unwrap_or_default();
        Rc::new(Self {
            home,
            options,
            world,
            store: RefCell::new(store),
            settings: RefCell::default(),
            mailboxes: RefCell::default(),
            keeping: RefCell::default(),
            faults: RefCell::default(),
            standing: RefCell::default(),
            events: RefCell::default(),
            tells_revision: Cell::new(0),
            snoozed_until: Cell::new(snoozed_until),
            last_pruned: Cell::new(None),
            stale: RefCell::default(),
            wake: Wake::default(),
            changed: watch::Sender::new(()),
        })
    }

    pub(crate) fn world(&self) -> Rc<dyn World> {
        self.world.clone()
    }

    pub(crate) fn now(&self) -> Timestamp {
        self.world.now()
    }

    pub(crate) fn settings(&self) -> Ref<'_, Settings> {
        self.settings.borrow()
    }

    pub(crate) fn mailboxes(&self) -> Ref<'_, Vec<Watched>> {
        self.mailboxes.borrow()
    }

    pub(crate) fn mailbox(&self, address: Address) -> Option<Ref<'_, Watched>> {
        Ref::filter_map(self.mailboxes(), |all| all.iter().find(|mailbox| mailbox.address() == address)).ok()
    }

    fn change_mailbox<T>(&self, address: Address, change: impl FnOnce(&mut Watched) -> T) -> Option<T> {
        self.mailboxes.borrow_mut().iter_mut().find(|mailbox| mailbox.address() == address).map(change)
    }

    fn refresh(&self) -> Duration {
        Duration::from_secs(self.options.refresh_seconds.unwrap_or(self.settings().refresh_seconds).get().into())
    }

    pub(crate) fn read<T>(&self, read: impl FnOnce(Db) -> rusqlite::Result<T>) -> Result<T, StoreError> {
        let outcome = self.store.borrow_mut().read(read);
        self.notice_rebuild();
        outcome
    }

    pub(crate) fn write<T>(
        &self,
        survives: Survives,
        write: impl FnOnce(Db) -> rusqlite::Result<T>,
    ) -> Result<T, StoreError> {
        let outcome = self.store.borrow_mut().write(survives, write);
        let fault = outcome.as_ref().err().filter(|fault| fault.can_pass());
        self.set_fault(Fault::Storage, fault.map(StoreError::sentence));
        self.notice_rebuild();
        outcome
    }

    fn notice_rebuild(&self) {
        if self.store.borrow_mut().take_rebuilt() {
            self.nudge_all(&Nudge::StoreRebuilt);
            self.something_arrived();
        }
    }

    pub(crate) fn nudge_all(&self, nudge: &Nudge) {
        self.nudge_where(nudge, |_| true);
    }

    fn nudge_where(&self, nudge: &Nudge, is_meant: impl Fn(&Post) -> bool) {
        let mailboxes = self.mailboxes();
        let posts = mailboxes.iter().flat_map(|mailbox| &mailbox.posts);
        posts.filter(|post| is_meant(post)).for_each(|post| post.nudge(nudge.clone()));
    }

    pub(crate) fn keeping(&self, endpoint: &Endpoint) -> Keeping {
        self.keeping.borrow().get(endpoint).copied().unwrap_or_default()
    }

    /// The watcher that learned it commits it.
    pub(crate) fn set_keeping(&self, endpoint: &Endpoint, keeping: Keeping) {
        if self.keeping.borrow_mut().insert(endpoint.clone(), keeping).unwrap_or_default() != keeping {
            self.nudge_where(&Nudge::KeepingChanged, |post| post.endpoint == *endpoint);
        }
    }

    /// What was learned since the start is newer than what is stored.
    pub(crate) fn recall_keeping(&self, endpoint: &Endpoint, stored: Keeping) {
        self.keeping.borrow_mut().entry(endpoint.clone()).or_insert(stored);
    }

    /// A Tell or a warning has been committed.
    pub(crate) fn something_arrived(&self) {
        self.wake.announcer.notify_one();
        self.tells_changed();
    }

    pub(crate) fn tells_changed(&self) {
        self.tells_revision.set(self.tells_revision.get().wrapping_add(1));
        self.wake.alerts.notify_one();
        self.changed.send_replace(());
    }

    pub(crate) fn key_was_refused(&self, mailbox: Address) {
        self.stale.borrow_mut().coins.insert(mailbox);
        self.wake.keeper.notify_one();
    }

    pub(crate) fn read_all_files_again(&self) {
        let mut stale = self.stale.borrow_mut();
        stale.settings = true;
        stale.coins.extend(self.mailboxes().iter().map(Watched::address));
        self.wake.keeper.notify_one();
    }

    fn emit(&self, event: Event) {
        let mut events = self.events.borrow_mut();
        if events.len() == MOST_QUEUED_EVENTS {
            events.pop_front();
        }
        events.push_back(event);
        self.wake.announcer.notify_one();
    }

    pub(crate) fn take_events(&self) -> Vec<Event> {
        self.events.take().into()
    }

    pub(crate) fn snoozed_until(&self) -> Option<Timestamp> {
        self.snoozed_until.get().filter(|&until| until > self.now())
    }

    /// It takes effect even if it cannot be stored.
    pub(crate) fn snooze(&self, until: Option<Timestamp>) -> Result<(), StoreError> {
        self.snoozed_until.set(until);
        self.wake.alerts.notify_one();
        self.changed.send_replace(());
        self.write(Survives::Crash, |db| db.set_fact(&Fact::SnoozedUntil, &until))
    }
}
