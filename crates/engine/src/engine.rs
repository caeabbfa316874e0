//! Starting the watcher for a home: joining the supervisor to the real world.

use std::{fs::File, io, num::NonZeroU32, rc::Rc};

use tokio::{
    runtime::Runtime,
    sync::{mpsc, oneshot},
    task::{JoinHandle, LocalSet, spawn_local},
};

use crate::{
    control::{self, Call, Listener},
    delivery::Desktop,
    error::{Error, Result},
    home::Home,
    log,
    model::Settings,
    net::RealWorld,
    platform,
    qmail::RealFiles,
    settings,
    store::Store,
    supervisor::{self, Dependencies, Message, Supervisor},
    view::{Answer, Ask, Event, Request},
};

type Printer = Box<dyn FnMut(&[Event]) -> io::Result<()> + Send>;

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// In place of the health interval in the settings.
    pub refresh_seconds: Option<NonZeroU32>,
    /// Marks everything as a demo, and keeps all traffic on this machine.
    pub demo: bool,
}

/// Where the watcher reports to.
pub enum Audience {
    /// Runs on a thread of its own, so it may block. Events count as announced once it returns.
    Lines(Printer),
    Desktop(Rc<dyn Desktop>),
}

/// Sends requests from any thread, without waiting.
#[derive(Clone)]
pub struct Handle(mpsc::UnboundedSender<Message>);

impl Handle {
    pub fn send(&self, request: impl Into<Request>) {
        drop(self.call(request.into()));
    }

    /// The request goes out at once. The answer is `None` if it failed, or the engine has stopped.
    pub fn ask<R: Ask>(&self, request: R) -> impl Future<Output = Option<R::Answer>> + use<R> {
        let answered = self.call(request.into());
        async { answered.await.ok()?.ok()?.into_typed::<R>() }
    }

    fn call(&self, request: Request) -> oneshot::Receiver<Result<Answer>> {
        let (answer, answered) = oneshot::channel();
        self.post(Message::Call(Call::Ask(request, answer)));
        answered
    }

    fn post(&self, message: Message) {
        // Once the engine has stopped, there is nobody to tell.
        let _ = self.0.send(message);
    }
}

pub struct Engine {
    home: Home,
    options: Options,
    settings: Settings,
    store: Store,
    listener: Listener,
    handle: Handle,
    inbox: mpsc::UnboundedReceiver<Message>,
    runtime: Runtime,
    lock: File,
}

impl Engine {
    /// `None` while another watcher is running for this home.
    pub fn open(home: Home, options: Options) -> Result<Option<Self>> {
        crate::api::use_language(&home);
        let Some(lock) = home.claim()? else { return Ok(None) };
        let runtime = platform::runtime()?;
        let listener =
            runtime.block_on(async { Listener::open(&home) }).map_err(|cause| Error::writing(&home.state, &cause))?;
        let settings = settings::load(&home)?;
        log::start(&home);
        tracing::info!("Tellwatch {} started", env!("CARGO_PKG_VERSION"));
        let store = Store::open(&home)?;
        let (post, inbox) = mpsc::unbounded_channel();
        Ok(Some(Self { home, options, settings, store, listener, handle: Handle(post), inbox, runtime, lock }))
    }

    pub fn handle(&self) -> Handle {
        self.handle.clone()
    }

    pub fn has_mailboxes(&self) -> bool {
        !self.settings.mailboxes.is_empty()
    }

    /// Blocks until it is asked to quit, or the reader of the lines has gone.
    pub fn run(self, audience: Audience) -> Result<()> {
        let Self { home, options, settings, store, listener, handle, inbox, runtime, lock } = self;
        let outcome = LocalSet::new().block_on(&runtime, async {
            hear_from_the_system(&handle)?;
            let (printer, desktop) = match audience {
                Audience::Lines(printer) => (print_on_a_thread(printer)?, None),
                Audience::Desktop(desktop) => (print_nothing(), Some(desktop)),
            };
            let mut socket = ControlSocket {
                home: home.clone(),
                server: serve(listener, &handle),
                handle: handle.clone(),
                _lock: lock,
            };
            let files = handle.clone();
            let dependencies = Dependencies {
                home,
                refresh_seconds: options.refresh_seconds,
                is_demo: options.demo,
                world: Rc::new(RealWorld::new(options.demo)),
                files: Rc::new(RealFiles::new(move |paths| files.post(Message::FilesChanged(paths)))),
                offload: |work| drop(tokio::task::spawn_blocking(work)),
                printer,
                desktop,
                restore: Box::new(move || socket.restore()),
                post: handle.0,
            };
            Supervisor::new(dependencies, inbox, store, settings).run().await
        });
        // A name look-up or a drive that hangs must not hold up the exit.
        runtime.shutdown_background();
        outcome
    }
}

/// The socket and the lock by which other processes find this one.
struct ControlSocket {
    home: Home,
    handle: Handle,
    server: JoinHandle<()>,
    _lock: File,
}

impl ControlSocket {
    /// Puts back whichever of the two has been deleted, perhaps with its folder.
    fn restore(&mut self) {
        // The user may be replacing the whole folder, and must not find that we have made a new one meanwhile.
        if !self.home.config.exists() {
            return;
        }
        if !self.home.watcher_lock_file().exists()
            && let Ok(Some(lock)) = self.home.claim()
        {
            self._lock = lock;
        }
        if Listener::is_reachable(&self.home) {
            return;
        }
        // If the folder cannot be made, opening the socket says so.
        let _ = self.home.create();
        match Listener::open(&self.home) {
            Ok(listener) => std::mem::replace(&mut self.server, serve(listener, &self.handle)).abort(),
            Err(cause) => tracing::warn!("the control socket could not be put back: {cause}"),
        }
    }
}

fn serve(listener: Listener, handle: &Handle) -> JoinHandle<()> {
    let handle = handle.clone();
    spawn_local(control::serve(listener, Rc::new(move |call| handle.post(Message::Call(call)))))
}

fn hear_from_the_system(handle: &Handle) -> Result<()> {
    let stop = platform::stop_requests().map_err(|cause| Error::starting(&cause))?;
    let (stopping, signalling) = (handle.clone(), handle.clone());
    spawn_local(async move {
        stop.await;
        stopping.post(Message::Quit);
    });
    spawn_local(platform::report_signals(move |signal| signalling.post(Message::Signal(signal))));
    Ok(())
}

fn print_on_a_thread(mut printer: Printer) -> Result<supervisor::Printer> {
    let (pages, queue) = std::sync::mpsc::channel::<(Vec<Event>, oneshot::Sender<io::Result<()>>)>();
    let printing = move || queue.into_iter().for_each(|(events, done)| drop(done.send(printer(&events))));
    std::thread::Builder::new().name("lines".into()).spawn(printing).map_err(|cause| Error::starting(&cause))?;
    Ok(Rc::new(move |events| {
        let (done, printed) = oneshot::channel();
        // If the thread has gone, so has `done`, and that is the error.
        let _ = pages.send((events, done));
        Box::pin(async { printed.await.map_err(io::Error::other)? })
    }))
}

fn print_nothing() -> supervisor::Printer {
    Rc::new(|_| Box::pin(async { Ok(()) }))
}
