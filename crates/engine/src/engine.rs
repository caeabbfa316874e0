//! Starting the watcher for a home, and running its tasks until it is stopped.

use std::{fs::File, io, num::NonZeroU32, pin::Pin, rc::Rc, time::Duration};

use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::{
    runtime::Runtime,
    sync::{mpsc, oneshot},
    task::{LocalSet, spawn_local},
};

use crate::{
    Error, Home, Result, alerts, announcer,
    control::{self, Listener},
    error::error,
    hook::Hook,
    hub::Hub,
    keeper,
    link::RealWorld,
    log,
    requests::{Requests, Snapshots},
    settings::Settings,
    store::Store,
    system,
    view::{Alert, Event, Notification, Request, Snapshot},
};

pub type Pending<T> = Pin<Box<dyn Future<Output = T>>>;
type Printer = Box<dyn FnMut(&[Event]) -> io::Result<()> + Send>;

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// In place of the health interval in the settings.
    pub refresh_seconds: Option<NonZeroU32>,
    /// Marks everything as a demo, and keeps all traffic on this machine.
    pub demo: bool,
}

/// Called on the watchers' thread, so nothing here may block. A failure is a few words on its cause.
pub trait Desktop {
    fn show(&self, snapshot: Snapshot);
    fn notify(&self, notification: Notification) -> Pending<Result<(), String>>;
    fn probe_notifications(&self) -> Pending<Result<(), String>>;
    fn copy(&self, text: String) -> Result<(), String>;
    fn open_panel(&self);

    /// Like `notify`, with buttons. A click sends the request that goes with it to the engine's `Handle`.
    fn alert(&self, alert: Alert) -> Pending<Result<(), String>> {
        self.notify(alert.notification)
    }

    /// Changes an alert's words if it is still showing, with no sound. One that has gone stays gone.
    fn revise(&self, _alert: Alert) {}

    fn withdraw(&self, _alert_id: u32) {}

    /// Brings a window of one of these processes to the front. False where the system does not allow that.
    fn raise_window(&self, _process_ids: &[u32]) -> bool {
        false
    }
}

/// Who is told.
pub enum Audience {
    /// Runs on a thread of its own, so it may block. Events count as announced once it returns.
    Lines(Printer),
    Desktop(Rc<dyn Desktop>),
}

/// Sends requests from any thread, without waiting.
#[derive(Clone)]
pub struct Handle(mpsc::UnboundedSender<Asked>);

type Asked = (Request, oneshot::Sender<Result<Value>>);

impl Handle {
    pub fn send(&self, request: Request) {
        drop(self.ask::<Value>(request));
    }

    /// The request goes out at once. The answer is `None` if it failed, or the engine has stopped.
    pub fn ask<T: DeserializeOwned>(&self, request: Request) -> impl Future<Output = Option<T>> + use<T> {
        let (answer, answered) = oneshot::channel();
        let _ = self.0.send((request, answer));
        async { serde_json::from_value(answered.await.ok()?.ok()?).ok() }
    }
}

pub struct Engine {
    home: Home,
    options: Options,
    settings: Settings,
    store: Store,
    listener: Listener,
    requests: (Handle, mpsc::UnboundedReceiver<Asked>),
    runtime: Runtime,
    _lock: File,
}

pub(crate) fn runtime() -> Result<Runtime> {
    let mut builder = tokio::runtime::Builder::new_current_thread();
    builder.enable_all().thread_keep_alive(Duration::from_secs(2)).build().map_err(cannot_start)
}

fn cannot_start(cause: io::Error) -> Error {
    error!("Tellwatch cannot start: {cause}. Close some programs and try again.")
}

impl Engine {
    /// `None` while another watcher is running for this home.
    pub fn open(home: Home, options: Options) -> Result<Option<Self>> {
        let Some(lock) = home.claim()? else { return Ok(None) };
        let runtime = runtime()?;
        let listener =
            runtime.block_on(async { Listener::open(&home) }).map_err(|cause| Error::writing(&home.state, &cause))?;
        let settings = Settings::load(&home)?;
        log::start(&home);
        tracing::info!("Tellwatch {} started", env!("CARGO_PKG_VERSION"));
        let store = Store::open(home.database())?;
        let (sender, receiver) = mpsc::unbounded_channel();
        Ok(Some(Self {
            home,
            options,
            settings,
            store,
            listener,
            requests: (Handle(sender), receiver),
            runtime,
            _lock: lock,
        }))
    }

    pub fn handle(&self) -> Handle {
        self.requests.0.clone()
    }

    pub fn has_mailboxes(&self) -> bool {
        !self.settings.mailboxes.is_empty()
    }

    /// Blocks until it is asked to quit, or the reader of the lines has gone.
    pub fn run(self, audience: Audience) -> Result<()> {
        let Self { home, options, settings, store, listener, requests: (_handle, mut inbox), runtime, _lock } = self;
        let outcome = LocalSet::new().block_on(&runtime, async {
            let stop = system::stop_requests().map_err(cannot_start)?;
            let hub = Hub::new(home, options, Rc::new(RealWorld::new(options.demo)), store);
            hub.apply_settings(settings);
            let (printer, desktop) = match audience {
                Audience::Lines(printer) => (Some(printer), None),
                Audience::Desktop(desktop) => (None, Some(desktop)),
            };
            let requests = Rc::new(Requests { hub: hub.clone(), desktop: desktop.clone() });
            let hook = Hook::default();
            let serving = async {
                tokio::join!(
                    keeper::serve(hub.clone()),
                    system::serve(&hub),
                    hook.serve(&hub),
                    serve_desktop(&hub, desktop.as_deref()),
                    control::server::serve(listener, requests.clone()),
                    async {
                        while let Some((request, answer)) = inbox.recv().await {
                            let requests = requests.clone();
                            spawn_local(async move { answer.send(requests.answer(request).await) });
                        }
                    },
                )
            };
            let outcome = tokio::select! {
                biased;
                outcome = print(&hub, &hook, printer) => outcome,
                _ = serving => Ok(()),
                () = stop => Ok(()),
                () = hub.wake.quit.notified() => Ok(()),
            };
            hub.flush_history();
            tracing::info!("stopped");
            outcome
        });
        // A name look-up that hangs must not hold up the exit.
        runtime.shutdown_background();
        outcome
    }
}

async fn serve_desktop(hub: &Rc<Hub>, desktop: Option<&dyn Desktop>) {
    let Some(desktop) = desktop else { return };
    let mut snapshots = Snapshots::of(hub.clone());
    tokio::join!(alerts::serve(hub, desktop), async {
        loop {
            desktop.show(snapshots.next().await);
        }
    });
}

async fn print(hub: &Hub, hook: &Hook, printer: Option<Printer>) -> Result<()> {
    let Some(mut printer) = printer else { return Err(announcer::announce(hub, hook, false, async |_| Ok(())).await) };
    let (pages, queue) = std::sync::mpsc::channel::<(Vec<Event>, oneshot::Sender<io::Result<()>>)>();
    let printing = move || queue.into_iter().for_each(|(events, done)| drop(done.send(printer(&events))));
    std::thread::Builder::new().name("lines".into()).spawn(printing).map_err(cannot_start)?;
    let deliver = async |events| {
        let (done, printed) = oneshot::channel();
        pages.send((events, done)).map_err(io::Error::other)?;
        printed.await.map_err(io::Error::other)?
    };
    match announcer::announce(hub, hook, true, deliver).await {
        cause if cause.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        cause => Err(error!("Cannot write the events: {cause}. Those not written come at the next start.")),
    }
}
