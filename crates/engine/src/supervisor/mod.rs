//! The one owner of the state. Everything that happens reaches it as a `Message`. Whatever waits or blocks is a task,
//! which ends by sending a message. After each batch of messages it `settle`s, so what follows from them is done once.
//!
//! Each part below owns its fields and is handed the `Context`. Only this file and `requests.rs` know all of the parts.

mod announcer;
mod cleanup;
mod clock;
mod context;
mod deliver;
mod diagnosis;
mod downloads;
mod exports;
mod folders;
mod health;
mod history;
mod inquiry;
mod own_files;
mod policies;
mod pollers;
mod publish;
mod qmail;
mod requests;
mod schedule;
mod settings;
mod skew;
mod storage;
mod unsent;

use std::{future::pending, time::Duration};

use tokio::{
    sync::mpsc,
    task::yield_now,
    time::{Instant, timeout},
};

pub(crate) use self::context::{Dependencies, Message, Printer};
use self::{
    announcer::Announcer,
    cleanup::Cleanup,
    context::{Changes, Context},
    deliver::Delivery,
    diagnosis::Diagnosis,
    downloads::FailedDownloads,
    folders::Folders,
    history::History,
    inquiry::Inquiries,
    own_files::{Location, OwnFiles},
    policies::PolicyStore,
    pollers::{Pollers, Sources},
    publish::Publisher,
    qmail::QmailReadings,
    skew::WebClocks,
    storage::StoreBackOff,
};
use crate::{
    control::Call,
    error::Result,
    model::{AppState, ClockJump, Fault, Settings},
    platform::Signal,
    poller::Input,
    settings::OwnReading,
    store::{StateKey, Store},
};

/// On quitting, what is being printed or shown gets this long, so that the next start need not repeat it.
const QUIT_TIMEOUT: Duration = Duration::from_secs(1);
/// This keeps a flood of messages from holding up a notification.
const MOST_IN_A_BATCH: usize = 64;

pub(crate) struct Supervisor {
    inbox: mpsc::UnboundedReceiver<Message>,
    cx: Context,
    pollers: Pollers,
    policies: PolicyStore,
    own_files: OwnFiles,
    folders: Folders,
    qmail: QmailReadings,
    history: History,
    diagnosis: Diagnosis,
    web_clocks: WebClocks,
    downloads: FailedDownloads,
    inquiries: Inquiries,
    announcer: Announcer,
    delivery: Delivery,
    publisher: Publisher,
    store_back_off: StoreBackOff,
    cleanup: Cleanup,
}

impl Supervisor {
    /// Must be called within a `LocalSet`.
    pub(crate) fn new(
        dependencies: Dependencies,
        inbox: mpsc::UnboundedReceiver<Message>,
        mut store: Store,
        settings: Settings,
    ) -> Self {
        let now = dependencies.world.now();
        if store.needs_retry() {
            store.retry();
        }
        let snoozed_until = store.read(|db| db.get(&StateKey::SnoozedUntil)).unwrap_or_default();
        let policies =
            PolicyStore::new(store.read(|db| db.get(&StateKey::UnsavedPolicyUpdates)).unwrap_or_default(), now.instant);
        let (delivery, store_back_off) = (Delivery::new(&mut store, now.instant), StoreBackOff::new(now.instant));
        let state = AppState { snoozed_until, is_demo: dependencies.is_demo, ..AppState::default() };
        let changes = Changes { view: true, states: true, tells: true, ..Changes::default() };
        let (inputs, stale_configs, reads, events, has_panel, outcome) = Default::default();
        let cx = Context {
            dependencies,
            now,
            state,
            store,
            changes,
            inputs,
            stale_configs,
            reads,
            events,
            has_panel,
            outcome,
        };
        let mut supervisor = Self {
            inbox,
            cx,
            pollers: Pollers::default(),
            policies,
            own_files: OwnFiles::default(),
            folders: Folders::default(),
            qmail: QmailReadings::default(),
            history: History::default(),
            diagnosis: Diagnosis::default(),
            web_clocks: WebClocks::default(),
            downloads: FailedDownloads::default(),
            inquiries: Inquiries::default(),
            announcer: Announcer::default(),
            delivery,
            publisher: Publisher::default(),
            store_back_off,
            cleanup: Cleanup::default(),
        };
        let loaded = crate::settings::policies::load_with_origin(&supervisor.cx.dependencies.home);
        supervisor.policies.apply(&mut supervisor.cx, loaded, 0);
        supervisor.apply_settings(settings);
        supervisor.read_everything_again();
        supervisor.settle();
        supervisor
    }

    pub(crate) async fn run(mut self) -> Result<()> {
        while self.cx.outcome.is_none() {
            self.turn().await;
        }
        self.finish().await;
        self.cx.outcome.unwrap_or(Ok(()))
    }

    /// Waits for a message or a deadline, and deals with it. It may be dropped while it waits.
    pub(crate) async fn turn(&mut self) {
        let wake_at = self.wake_at();
        let deadline = async {
            match wake_at {
                // Yielding lets the mail that has just been stored be announced before the next request goes out.
                Some(due) if due <= Instant::now() => yield_now().await,
                Some(due) => self.cx.dependencies.world.sleep_until(due).await,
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
        let before = std::mem::replace(&mut self.cx.now, self.cx.dependencies.world.now());
        let jump = self.cx.now.since(before);
        if jump != ClockJump::default() {
            self.woke(jump);
        }
        self.cx.has_panel = self.publisher.has_panel();
        self.pollers.wake_those_due(&mut self.cx);
        self.run_pollers();
        if let Some(message) = first {
            self.handle(message);
        }
        for _ in 0..MOST_IN_A_BATCH {
            let Ok(message) = self.inbox.try_recv() else { break };
            self.handle(message);
        }
        self.inquiries.answer_if_due(&self.cx);
        self.settle();
        self.cleanup.run_if_due(&self.cx);
    }

    pub(crate) async fn finish(&mut self) {
        self.cx.stop(Ok(()));
        self.pollers.disconnect();
        let _ = timeout(QUIT_TIMEOUT, async {
            while self.delivery.is_under_way() || self.policies.is_saving() {
                self.turn().await;
            }
        })
        .await;
        let cx = &mut self.cx;
        self.history.flush(cx);
        let notified_until =
            cx.store.notified_until().map_or(cx.now.wall, |noted| noted.max(cx.state.watched_until(cx.now.wall)));
        self.delivery.note_notified_until(cx, notified_until);
        tracing::info!("stopped");
    }

    #[cfg(test)]
    pub(crate) fn snapshot(&mut self) -> crate::view::Snapshot {
        self.cx.snapshot()
    }

    fn handle(&mut self, message: Message) {
        let cx = &mut self.cx;
        cx.changes.heap |= matches!(message, Message::Call(_) | Message::Notified(_));
        match message {
            Message::Call(Call::Ask(request, reply)) => self.on_request(request, reply),
            Message::Call(Call::Subscribe(reply)) => {
                self.delivery.probe_service(cx);
                drop(reply.send(self.publisher.subscribe(cx)));
            }
            Message::Performed(done, reply) => self.on_performed(done, reply),
            Message::FoundUnseen(ids, reply) => self.mark_seen(ids, reply),
            Message::FoundSeen(rows, reply) => self.mark_new(rows, reply),
            Message::Signal(Signal::Network) => {
                tracing::info!("the network changed");
                self.diagnosis.expire_network_probe();
                cx.send_to_all(|| Input::NetworkChanged);
            }
            Message::Signal(Signal::Resumed) => self.woke(Default::default()),
            Message::Signal(Signal::Mounts) => self.read_everything_again(),
            // `step` has already compared the clocks.
            Message::Signal(Signal::Clock) => {}
            Message::Progress(beacon_id, lane, exchange, phase) => {
                self.pollers.on_exchange(cx, beacon_id, lane, exchange, Input::Progress(lane, phase))
            }
            Message::Answered(beacon_id, lane, exchange, answer) => {
                self.pollers.on_exchange(cx, beacon_id, lane, exchange, Input::Answered(lane, answer));
                self.run_pollers();
                self.pollers
                    .config(beacon_id)
                    .into_iter()
                    .for_each(|config| self.diagnosis.diagnose(&mut self.cx, config));
            }
            Message::QmailConnections(beacon_id, found) => {
                pollers::on_qmail_connections(cx, &self.qmail, beacon_id, found)
            }
            Message::Relocated(beacon_id, found) => self.diagnosis.on_relocated(cx, beacon_id, found),
            Message::NetworkProbed(blame) => self.diagnosis.on_network_probed(cx, &mut self.history, blame),
            Message::WebSkew(raida, skew) => self.web_clocks.on_answer(cx, raida, skew),
            Message::ServersAsked(answers) => self.downloads.on_servers_asked(cx, answers),
            Message::FilesChanged(paths) => {
                self.own_files.on_files_changed(cx, &paths);
                self.folders.on_files_changed(cx, &paths);
            }
            Message::Read(mailbox, reading) => self.folders.on_read(cx, &mut self.qmail, &mailbox, *reading),
            Message::OwnFilesRead(reading) => self.on_own_files_read(*reading),
            Message::PoliciesSaved(outcome) => {
                if outcome.is_ok() {
                    self.own_files.read_by(cx.now.instant);
                }
                self.policies.on_saved(cx, outcome);
            }
            Message::Followed(outcome) => {
                self.folders.on_followed(cx, outcome).into_iter().for_each(|retry_at| self.own_files.read_by(retry_at));
            }
            Message::Printed(outcome) => self.delivery.on_printed(cx, outcome),
            Message::Notified(is_shown) => self.delivery.on_notified(cx, is_shown),
            Message::NotificationService(trouble) => cx.set_fault(Fault::CannotNotify, trouble),
            Message::Pushed(service, outcome) => self.delivery.on_pushed(cx, service, outcome),
            Message::CommandEnded(failure) => self.delivery.on_command_ended(cx, failure),
            Message::Quit => cx.stop(Ok(())),
        }
        self.run_pollers();
    }

    /// Hands each queued input to its poller, and then those that follow from them.
    fn run_pollers(&mut self) {
        let Self { cx, pollers, policies, folders, qmail, history, diagnosis, .. } = self;
        loop {
            while let Some(mailbox) = cx.stale_configs.pop_first() {
                pollers.follow(cx, &Sources { policies, folders, qmail }, history, mailbox);
            }
            let Some((beacon_id, input)) = cx.inputs.pop_front() else { return };
            if let Some(health) = pollers.run(cx, policies, qmail, (beacon_id, input)) {
                health::apply(cx, policies, diagnosis, history, beacon_id, health);
            }
        }
    }

    fn settle(&mut self) {
        let Self { cx, own_files, policies, folders, qmail, .. } = self;
        own_files.read_if_due(cx, policies.saved());
        policies.save_if_due(cx);
        folders.read_due_files(cx, qmail);
        folders.renew_watches(cx, || own_files.folders(&cx.dependencies.home));
        // Any use of the database can find it damaged or unwritable, and that has consequences of its own.
        loop {
            self.review_store();
            self.run_pollers();
            let cx = &mut self.cx;
            if cx.changes.view || cx.changes.states {
                self.web_clocks.review(cx);
            }
            let changes = std::mem::take(&mut cx.changes);
            if changes.came_back {
                health::retry_the_unreachable(cx);
            }
            if changes.states {
                self.diagnosis.review(cx);
                self.announcer.announce_changes(cx);
            }
            if changes.tells {
                cx.state.tells_revision = cx.state.tells_revision.wrapping_add(1);
                self.downloads.review(cx);
            }
            if changes.states || changes.tells || changes.heap {
                self.cleanup.when_calm(cx);
            }
            let is_view_stale = self.delivery.deliver(cx, &changes);
            self.publisher.publish(cx, changes.view || changes.states || changes.tells || is_view_stale, changes.tells);
            self.review_store();
            if !self.cx.changes.states && !self.cx.changes.tells && self.cx.inputs.is_empty() {
                return;
            }
        }
    }

    fn wake_at(&self) -> Option<Instant> {
        [
            self.pollers.wake_at(),
            self.own_files.wake_at(),
            self.policies.wake_at(),
            self.cx.reads.wake_at(),
            self.delivery.wake_at(&self.cx.state, self.cx.dependencies.desktop.is_some()),
            self.publisher.wake_at(),
            self.inquiries.wake_at(),
            self.cleanup.due,
            self.cx.store.needs_retry().then_some(self.store_back_off.not_before),
        ]
        .into_iter()
        .flatten()
        .min()
    }

    /// The computer has slept or its clock was set, so nothing is known of the beacons any more.
    fn woke(&mut self, jump: ClockJump) {
        tracing::info!("woke from sleep, or the clock was set");
        self.cx.restate_times(jump);
        if !jump.set_by.is_zero() {
            self.web_clocks.forget();
        }
        self.history.interrupt();
        self.diagnosis.expire_network_probe();
        self.delivery.pushes.woke(self.cx.now.instant);
        self.store_back_off = StoreBackOff::new(self.cx.now.instant);
        self.review_store();
        self.cx.send_to_all(|| Input::Woke(jump));
        self.cx.reconfigure_all();
        self.read_everything_again();
    }

    fn review_store(&mut self) {
        if self.store_back_off.review(&mut self.cx) {
            self.delivery.store_was_rebuilt(&mut self.cx.store);
            self.qmail = QmailReadings::default();
            self.downloads = FailedDownloads::default();
            self.cx.send_to_all(|| Input::StoreRebuilt);
            self.cx.reconfigure_all();
            self.read_everything_again();
        }
    }

    fn read_everything_again(&mut self) {
        let cx = &mut self.cx;
        self.own_files.read_by(cx.now.instant);
        self.folders.watch_afresh(self.own_files.folders(&cx.dependencies.home));
        cx.addresses().into_iter().for_each(|address| cx.reads.read_keys_again(address, cx.now.instant));
    }

    /// While one of the files is broken or missing, its last good contents stay in force.
    fn on_own_files_read(&mut self, reading: OwnReading) {
        let Some((under_way, location)) = self.own_files.on_read(&reading, self.cx.now.instant) else { return };
        match location {
            Location::Same => {}
            Location::OtherFile => self.folders.review_watches(),
            Location::NewFolder => self.read_everything_again(),
        }
        self.policies.apply(&mut self.cx, reading.policies, under_way.saved_updates);
        let broken =
            reading.settings.as_ref().err().map(|error| Fault::SettingsBroken.with("error", error.to_string()));
        self.cx.set_fault(Fault::SettingsBroken, broken);
        let outcome = reading.settings.map(|settings| self.apply_settings(settings));
        self.run_pollers();
        under_way.waiting.into_iter().for_each(|request| self.on_reloaded(request, outcome.clone()));
    }

    fn apply_settings(&mut self, settings: Settings) {
        if self.cx.state.settings != settings {
            self.history.flush(&mut self.cx);
            settings::apply(&mut self.cx, &mut self.folders, &mut self.qmail, settings);
        }
    }
}
