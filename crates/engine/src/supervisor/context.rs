//! What all parts of the supervisor share. A part leaves work for another here, and never calls a part above itself.

use std::{
    collections::{BTreeSet, VecDeque},
    io,
    num::NonZeroU32,
    path::PathBuf,
    rc::Rc,
    time::Duration,
};

use tellwatch_wire::{Address, RaidaId};
use tokio::{
    sync::{mpsc, oneshot},
    task::{JoinHandle, spawn_local},
};

use super::schedule::Schedule;
use crate::{
    control::Call,
    delivery::Desktop,
    error::{Result, error},
    home::Home,
    model::{AppState, BeaconId, Connection, Diagnostic, Endpoint, Fault, Mailbox, Now, Pending},
    net::{self, Availability, HttpOutcome, Phase, World},
    perform::Done,
    platform::Signal,
    poller::{Input, Lane},
    present,
    qmail::{Files, Reading},
    settings::OwnReading,
    store::{StateKey, Store, TellRow},
    view::{Answer, Event, PushService, Snapshot},
};

/// Where the answer to a request goes.
pub(crate) type Reply = oneshot::Sender<Result<Answer>>;

pub(crate) enum Message {
    Call(Call),
    /// An edit or a query has been carried out on another thread.
    Performed(Done, Reply),
    /// These are the mails that a request to mark mail as seen has found.
    FoundUnseen(Result<Vec<u32>>, Reply),
    /// These are the mails to be marked as new, with their state in QMail.
    FoundSeen(Result<Vec<TellRow>>, Reply),
    Signal(Signal),
    /// From the exchange with this number.
    Progress(BeaconId, Lane, u64, Phase),
    Answered(BeaconId, Lane, u64, net::Answer),
    /// The connections of QMail's daemon to this beacon. `None` if the daemon has ended.
    QmailConnections(BeaconId, Option<Vec<Connection>>),
    Relocated(BeaconId, Option<Endpoint>),
    NetworkProbed(Option<Fault>),
    /// Our clock minus that of this RAIDA's web server.
    WebSkew(RaidaId, Option<i64>),
    /// For each row of mail that QMail has given up downloading.
    ServersAsked(Vec<(u32, Availability)>),
    /// No path means that anything may have changed.
    FilesChanged(Vec<PathBuf>),
    Read(Mailbox, Box<Reading>),
    OwnFilesRead(Box<OwnReading>),
    PoliciesSaved(Result<()>),
    Followed(notify::Result<()>),
    Printed(io::Result<()>),
    /// Whether it was shown.
    Notified(bool),
    /// What the notification service is doing, if it is not working.
    NotificationService(Option<Diagnostic>),
    Pushed(PushService, HttpOutcome),
    CommandEnded(Option<tellwatch_words::Message>),
    Quit,
}

pub(crate) type Printer = Rc<dyn Fn(Vec<Event>) -> Pending<io::Result<()>>>;

/// What the supervisor works with. The tests replace all of it.
pub(crate) struct Dependencies {
    pub(crate) home: Home,
    /// In place of the health interval in the settings.
    pub(crate) refresh_seconds: Option<NonZeroU32>,
    pub(crate) is_demo: bool,
    pub(crate) world: Rc<dyn World>,
    pub(crate) files: Rc<dyn Files>,
    /// Runs work that may block on another thread.
    pub(crate) offload: fn(Box<dyn FnOnce() + Send>),
    pub(crate) printer: Printer,
    pub(crate) desktop: Option<Rc<dyn Desktop>>,
    /// Is called when `state/` may have been deleted, to put the socket and the lock back.
    pub(crate) restore: Box<dyn FnMut()>,
    pub(crate) post: mpsc::UnboundedSender<Message>,
}

pub(super) struct Context {
    pub(super) dependencies: Dependencies,
    /// The time of the message that is being handled.
    pub(super) now: Now,
    pub(super) state: AppState,
    pub(super) store: Store,
    pub(super) changes: Changes,
    /// What the pollers have still to be handed.
    pub(super) inputs: VecDeque<(BeaconId, Input)>,
    /// The mailboxes whose pollers may need a new configuration. They get it before any other input.
    pub(super) stale_configs: BTreeSet<Address>,
    /// When each mailbox's files are to be read.
    pub(super) reads: Schedule,
    /// What is to be printed after the lines so far.
    pub(super) events: Vec<Event>,
    /// A panel is open, and follows the snapshots.
    pub(super) has_panel: bool,
    /// This is set once the supervisor is to stop.
    pub(super) outcome: Option<Result<()>>,
}

/// What has changed since the supervisor last settled.
#[derive(Default)]
pub(super) struct Changes {
    /// Something that a snapshot shows.
    pub(super) view: bool,
    /// A state or a fault, from which warnings and outages follow.
    pub(super) states: bool,
    /// The list of Tells, or the stored warnings.
    pub(super) tells: bool,
    /// A beacon that was unreachable answers.
    pub(super) came_back: bool,
    /// Some work has left free memory behind.
    pub(super) heap: bool,
}

/// Ends its task when it is dropped.
pub(super) struct Task(pub(super) JoinHandle<()>);

impl Drop for Task {
    fn drop(&mut self) {
        self.0.abort();
    }
}

impl Context {
    pub(super) fn addresses(&self) -> Vec<Address> {
        self.state.mailboxes.iter().map(|mailbox| mailbox.address()).collect()
    }

    /// The interval between health checks.
    pub(super) fn refresh(&self) -> Duration {
        Duration::from_secs(
            self.dependencies.refresh_seconds.unwrap_or(self.state.settings.refresh_seconds).get().into(),
        )
    }

    pub(super) fn desktop(&self) -> Result<Rc<dyn Desktop>> {
        self.dependencies.desktop.clone().ok_or_else(|| error!("error-watch-is-running"))
    }

    pub(super) fn announce_beacon(&mut self, beacon_id: BeaconId) {
        if let Some((mailbox, beacon)) = self.state.beacon(beacon_id) {
            let beacon = Box::new(present::beacon_view(&self.state, mailbox, beacon, self.now.wall));
            self.events.push(Event::Beacon { mailbox: beacon_id.mailbox, beacon });
        }
    }

    pub(super) fn snapshot(&mut self) -> Snapshot {
        let counts = self.store.read(|db| db.counts()).ok();
        present::snapshot(&self.state, counts.as_ref(), self.now.wall)
    }

    pub(super) fn send(&mut self, beacon_id: BeaconId, input: Input) {
        self.inputs.push_back((beacon_id, input));
    }

    pub(super) fn send_to_all(&mut self, input: impl Fn() -> Input) {
        self.inputs.extend(self.state.all_beacons().map(|(mailbox, beacon)| (mailbox.beacon_id(beacon), input())));
    }

    pub(super) fn reconfigure_all(&mut self) {
        self.addresses().into_iter().for_each(|address| self.reconfigure(address));
    }

    /// The mailbox's settings, files or fetch policies have changed, and its beacons and pollers must follow.
    pub(super) fn reconfigure(&mut self, address: Address) {
        let store = &mut self.store;
        if let Some(mailbox) = self.state.mailbox_mut(address) {
            mailbox.arrange_beacons(self.now, |raida| {
                store.read(|db| db.get(&StateKey::Moved(BeaconId { mailbox: address, raida }))).ok()?
            });
        }
        self.stale_configs.insert(address);
        self.changes.states = true;
    }

    pub(super) fn stop(&mut self, outcome: Result<()>) {
        self.outcome.get_or_insert(outcome);
    }

    pub(super) fn set_fault(&mut self, fault: Fault, diagnostic: Option<Diagnostic>) {
        let before = self.state.faults.remove(&fault);
        // A fault whose cause keeps changing is logged only once.
        if before.is_some() != diagnostic.is_some() {
            tracing::warn!("{}: {}", fault.row().code, if diagnostic.is_some() { "began" } else { "ended" });
        }
        self.changes.states |= before != diagnostic;
        self.state.faults.extend(diagnostic.map(|diagnostic| (fault, diagnostic)));
    }

    /// Like `spawn`, for work that may block.
    pub(super) fn offload(&self, work: impl FnOnce() -> Message + Send + 'static) {
        let post = self.dependencies.post.clone();
        (self.dependencies.offload)(Box::new(move || drop(post.send(work()))));
    }

    /// Runs the work beside the supervisor, and sends the supervisor the message that it returns.
    pub(super) fn spawn(&self, work: impl Future<Output = Message> + 'static) -> JoinHandle<()> {
        let post = self.dependencies.post.clone();
        spawn_local(async move { drop(post.send(work.await)) })
    }
}
