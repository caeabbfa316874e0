//! The one owner of the state. Everything that happens reaches it as a `Message`, and whatever waits or blocks is a
//! task that ends in one. After each batch of messages it `settle`s: what follows from them is done once.

mod clock;
mod deliver;
mod diagnosis;
mod folders;
mod health;
mod history;
mod inquiry;
mod keep_test;
mod own_files;
mod permits;
mod publish;
mod qmail;
mod requests;
mod schedule;
mod settings;
mod stations;
mod storage;
mod tidy;
mod unsent;

use std::{
    collections::{BTreeSet, HashMap, VecDeque},
    future::pending,
    io,
    num::NonZeroU32,
    path::PathBuf,
    rc::Rc,
    time::Duration,
};

use tellwatch_wire::Address;
use tokio::{
    sync::mpsc,
    task::{JoinHandle, spawn_local, yield_now},
    time::{Instant, timeout},
};

use self::{
    deliver::Delivery,
    diagnosis::RollCall,
    folders::Folders,
    history::History,
    inquiry::Inquiry,
    own_files::{OwnFiles, OwnReading},
    permits::PermitBook,
    publish::Publisher,
    qmail::LastReading,
    requests::Finished,
    stations::Running,
    storage::StoreBackOff,
};
use crate::{
    control::Call,
    delivery::Desktop,
    error::Result,
    home::Home,
    model::{AppState, Connection, Endpoint, Fault, Finding, Mailbox, Now, Pending, Settings, Station},
    net::{Answer, HttpOutcome, Phase, World},
    platform::Signal,
    qmail::{Files, Reading},
    store::{Fact, Store},
    view::{Event, PushService},
    watcher::{Input, Lane},
};

/// On quitting, what is being printed or shown gets this long, so that the next start need not repeat it.
const QUIT_TIMEOUT: Duration = Duration::from_secs(1);
/// So that a flood of messages cannot keep a notification waiting.
const MOST_IN_A_BATCH: usize = 64;

pub(crate) enum Message {
    Call(Call),
    Finished(Finished),
    Signal(Signal),
    /// From the exchange with this number.
    Progress(Station, Lane, u64, Phase),
    Answered(Station, Lane, u64, Answer),
    /// The connections of QMail's daemon to this beacon. `None` if the daemon has ended.
    QmailConnections(Station, Option<Vec<Connection>>),
    Relocated(Station, Option<Endpoint>),
    RollCalled(Option<Fault>),
    /// No path means that anything may have changed.
    FilesChanged(Vec<PathBuf>),
    Read(Mailbox, Box<Reading>),
    OwnFilesRead(Box<OwnReading>),
    PermitsSaved(Result<()>),
    Followed(notify::Result<()>),
    Printed(io::Result<()>),
    /// Whether it was shown.
    Notified(bool),
    /// What the notification service is doing, if it is not working.
    NotificationService(Option<Finding>),
    Pushed(PushService, HttpOutcome),
    CommandEnded(Option<tellwatch_words::Message>),
    Quit,
}

pub(crate) type Printer = Rc<dyn Fn(Vec<Event>) -> Pending<io::Result<()>>>;

/// What the supervisor works with. The tests replace all of it.
pub(crate) struct Parts {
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

pub(crate) struct Supervisor {
    parts: Parts,
    inbox: mpsc::UnboundedReceiver<Message>,
    /// The time of the message that is being handled.
    now: Now,
    state: AppState,
    store: Store,
    store_back_off: StoreBackOff,
    permits: PermitBook,
    stations: HashMap<Station, Running>,
    /// What the watchers have still to be handed.
    inputs: VecDeque<(Station, Input)>,
    /// When each watcher wants to be woken.
    timers: BTreeSet<(Instant, Station)>,
    own_files: OwnFiles,
    folders: Folders,
    /// Of each mailbox's QMail database.
    last_readings: HashMap<Address, LastReading>,
    history: History,
    roll_call: RollCall,
    inquiries: Vec<Inquiry>,
    delivery: Delivery,
    publisher: Publisher,
    changes: Changes,
    tidy_at: Option<Instant>,
    /// Set once it is to stop.
    outcome: Option<Result<()>>,
}

/// What has changed since it last settled.
#[derive(Default)]
struct Changes {
    /// Something that a snapshot shows.
    view: bool,
    /// A state or a fault, from which warnings and outages follow.
    states: bool,
    /// The list of Tells, or the stored warnings.
    tells: bool,
    /// A beacon that was unreachable answers.
    came_back: bool,
}

/// Ends its task when it is dropped.
struct Task(JoinHandle<()>);

impl Drop for Task {
    fn drop(&mut self) {
        self.0.abort();
    }
}

impl Supervisor {
    /// Must be called within a `LocalSet`.
    pub(crate) fn new(
        parts: Parts,
        inbox: mpsc::UnboundedReceiver<Message>,
        mut store: Store,
        settings: Settings,
    ) -> Self {
        let now = parts.world.now();
        if store.needs_retry() {
            store.retry();
        }
        let snoozed_until = store.read(|db| db.fact(&Fact::SnoozedUntil)).unwrap_or_default();
        let mut supervisor = Self {
            state: AppState { snoozed_until, is_demo: parts.is_demo, ..AppState::default() },
            permits: PermitBook::new(store.read(|db| db.fact(&Fact::UnsavedLessons)).unwrap_or_default(), now.instant),
            delivery: Delivery::new(&mut store, now.instant),
            own_files: OwnFiles::default(),
            folders: Folders::default(),
            changes: Changes { view: true, states: true, tells: true, came_back: false },
            parts,
            inbox,
            now,
            store,
            store_back_off: StoreBackOff::new(now.instant),
            stations: HashMap::new(),
            last_readings: HashMap::new(),
            inputs: VecDeque::new(),
            timers: BTreeSet::new(),
            history: History::default(),
            roll_call: RollCall::default(),
            inquiries: Vec::new(),
            publisher: Publisher::default(),
            tidy_at: None,
            outcome: None,
        };
        supervisor.apply_permits(crate::settings::permits::load_with_origin(&supervisor.parts.home), 0);
        supervisor.apply_settings(settings);
        supervisor.read_everything_again();
        supervisor.settle();
        supervisor
    }

    pub(crate) async fn run(mut self) -> Result<()> {
        while self.outcome.is_none() {
            self.turn().await;
        }
        self.finish().await;
        self.outcome.unwrap_or(Ok(()))
    }

    /// Waits for a message or a deadline, and deals with it. It may be dropped while it waits.
    pub(crate) async fn turn(&mut self) {
        let wake_at = self.wake_at();
        let deadline = async {
            match wake_at {
                // What has just been committed is announced before the next request goes out.
                Some(due) if due <= Instant::now() => yield_now().await,
                Some(due) => self.parts.world.sleep_until(due).await,
                None => pending().await,
            }
        };
        let message = tokio::select! {
            biased;
            message = self.inbox.recv() => message,
            () = deadline => None,
        };
        self.step(message);
    }

    pub(crate) fn step(&mut self, first: Option<Message>) {
        self.read_clocks();
        self.wake_watchers();
        self.run_watchers();
        if let Some(message) = first {
            self.handle(message);
        }
        for _ in 0..MOST_IN_A_BATCH {
            let Ok(message) = self.inbox.try_recv() else { break };
            self.handle(message);
        }
        self.answer_inquiries();
        self.settle();
        self.tidy_if_due();
    }

    pub(crate) async fn finish(&mut self) {
        self.stop_watching();
        let _ = timeout(QUIT_TIMEOUT, async {
            while self.delivery.is_under_way() || self.permits.is_saving() {
                self.turn().await;
            }
        })
        .await;
        self.flush_history();
        let noted = self.store.told_until();
        self.note_told_until(noted.map_or(self.now.wall, |noted| noted.max(self.state.watched_until(self.now.wall))));
        tracing::info!("stopped");
    }

    fn handle(&mut self, message: Message) {
        if matches!(message, Message::Call(_) | Message::Notified(_)) {
            self.tidy_when_calm();
        }
        match message {
            Message::Call(Call::Ask(request, reply)) => self.on_request(request, reply),
            Message::Call(Call::Subscribe(reply)) => drop(reply.send(self.subscribe())),
            Message::Finished(finished) => self.on_finished(finished),
            Message::Signal(Signal::Network) => self.on_network_change(),
            Message::Signal(Signal::Resumed) => self.woke(Default::default()),
            Message::Signal(Signal::Mounts) => self.read_everything_again(),
            // `read_clocks` has seen to it.
            Message::Signal(Signal::Clock) => {}
            Message::Progress(station, lane, exchange, phase) => {
                self.on_exchange(station, lane, exchange, Input::Progress(lane, phase))
            }
            Message::Answered(station, lane, exchange, answer) => {
                self.on_exchange(station, lane, exchange, Input::Answered(lane, answer));
                self.run_watchers();
                self.diagnose(station);
            }
            Message::QmailConnections(station, connections) => self.on_qmail_connections(station, connections),
            Message::Relocated(station, found) => self.on_relocated(station, found),
            Message::RollCalled(blame) => self.on_roll_called(blame),
            Message::FilesChanged(paths) => self.on_files_changed(&paths),
            Message::Read(mailbox, reading) => self.on_read(&mailbox, *reading),
            Message::OwnFilesRead(reading) => self.on_own_files_read(*reading),
            Message::PermitsSaved(outcome) => self.on_permits_saved(outcome),
            Message::Followed(outcome) => self.on_followed(outcome),
            Message::Printed(outcome) => self.on_printed(outcome),
            Message::Notified(is_shown) => self.on_notified(is_shown),
            Message::NotificationService(trouble) => self.set_fault(Fault::CannotNotify, trouble),
            Message::Pushed(service, outcome) => self.on_pushed(service, outcome),
            Message::CommandEnded(failure) => self.on_command_ended(failure),
            Message::Quit => self.stop(Ok(())),
        }
        self.run_watchers();
    }

    fn settle(&mut self) {
        self.read_own_files_if_due();
        self.save_permits_if_due();
        self.read_due_files();
        // Using the database can find it damaged, or unwritable, and that has consequences of its own.
        loop {
            self.review_store();
            self.run_watchers();
            let changes = std::mem::take(&mut self.changes);
            if changes.came_back {
                self.retry_the_unreachable();
            }
            if changes.states {
                self.review_states();
            }
            if changes.tells {
                self.state.tells_revision = self.state.tells_revision.wrapping_add(1);
            }
            if changes.states || changes.tells {
                self.tidy_when_calm();
            }
            let is_view_stale = self.deliver(&changes);
            self.publish(changes.view || changes.states || changes.tells || is_view_stale, changes.tells);
            self.review_store();
            if !self.changes.states && !self.changes.tells && self.inputs.is_empty() {
                return;
            }
        }
    }

    fn wake_at(&self) -> Option<Instant> {
        let watchers = self.timers.first().map(|&(due, _)| due);
        [
            watchers,
            self.own_files.wake_at(),
            self.permits.wake_at(),
            self.folders.wake_at(),
            self.delivery.wake_at(&self.state, self.parts.desktop.is_some()),
            self.publisher.wake_at(),
            self.inquiries.iter().map(|inquiry| inquiry.wake_at).min(),
            self.tidy_at,
            self.store.needs_retry().then_some(self.store_back_off.not_before),
        ]
        .into_iter()
        .flatten()
        .min()
    }

    fn stop(&mut self, outcome: Result<()>) {
        self.outcome.get_or_insert(outcome);
    }

    fn set_fault(&mut self, fault: Fault, finding: Option<Finding>) {
        let before = self.state.faults.remove(&fault);
        // A fault whose cause keeps changing is still one fault.
        if before.is_some() != finding.is_some() {
            tracing::warn!("{}: {}", fault.row().code, if finding.is_some() { "began" } else { "ended" });
        }
        self.changes.states |= before != finding;
        self.state.faults.extend(finding.map(|finding| (fault, finding)));
    }

    fn addresses(&self) -> Vec<Address> {
        self.state.mailboxes.iter().map(|mailbox| mailbox.address()).collect()
    }

    /// Like `spawn`, for work that may block.
    fn offload(&self, work: impl FnOnce() -> Message + Send + 'static) {
        let post = self.parts.post.clone();
        (self.parts.offload)(Box::new(move || drop(post.send(work()))));
    }

    /// Runs the work beside the supervisor, which gets the message that it ends in.
    fn spawn(&self, work: impl Future<Output = Message> + 'static) -> JoinHandle<()> {
        let post = self.parts.post.clone();
        spawn_local(async move { drop(post.send(work.await)) })
    }
}
