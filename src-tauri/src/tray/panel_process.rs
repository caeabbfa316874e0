//! Starting the panel's process, giving it orders, and hearing how it ends.

use std::{
    env,
    io::{self, BufReader},
    path::PathBuf,
    process::{ChildStdin, Command, ExitStatus, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use tellwatch_desktop::{
    VERSION,
    orders::{self, Anchor, Order, Page, Report},
    programs,
};
use tellwatch_engine::Home;
use tellwatch_words::text;

use crate::{
    event::{Event, Post},
    system,
};

/// Windows' default, and the longest of the three systems'.
const DOUBLE_CLICK: Duration = Duration::from_millis(500);
const TIME_TO_END: Duration = Duration::from_secs(3);
/// The web view's own programs share the panel's output, and may keep it open.
const TIME_FOR_LAST_WORDS: Duration = Duration::from_millis(500);

pub(crate) struct PanelProcess {
    post: Post,
    program: PathBuf,
    demo_home: Option<PathBuf>,
    running: Option<Running>,
    last_anchor: Option<Anchor>,
    last_click: Option<Instant>,
    fault: Option<String>,
}

struct Running {
    process_id: u32,
    orders: ChildStdin,
    orders_sent: u32,
    /// The user has asked for it. A failure of one that was only prepared interrupts nobody.
    is_wanted: bool,
    /// Disconnects when the process has ended, and so have those that share its output.
    ended: Receiver<()>,
}

impl PanelProcess {
    pub(crate) fn new(post: Post, demo_home: Option<PathBuf>) -> io::Result<Self> {
        let program = programs::panel()?;
        Ok(Self { post, program, demo_home, running: None, last_anchor: None, last_click: None, fault: None })
    }

    pub(crate) fn prepare(&mut self) {
        self.order(Order::Prepare);
    }

    pub(crate) fn show(&mut self, page: Page, anchor: Option<Anchor>) {
        self.last_anchor = anchor.or(self.last_anchor);
        self.order(Order::Show { page, anchor: self.last_anchor });
    }

    pub(crate) fn click(&mut self, anchor: Option<Anchor>, at: Instant) {
        self.last_anchor = anchor.or(self.last_anchor);
        let is_second_of_two = self.last_click.take().is_some_and(|first| at - first < DOUBLE_CLICK);
        if !is_second_of_two {
            self.last_click = Some(at);
        } else if self.running.is_none() {
            // The first has failed, and the user has been told.
            return;
        }
        self.order(Order::Click { anchor: self.last_anchor, is_second_of_two });
    }

    pub(crate) fn reported(&mut self, process_id: u32, report: Report) {
        let Some(running) = self.running.as_ref().filter(|running| running.process_id == process_id) else { return };
        match report {
            Report::Idle { orders_read } if orders_read != running.orders_sent => return,
            Report::Idle { .. } => {}
            Report::Failed(why) => self.fault = running.is_wanted.then_some(why),
        }
        // That closes its input, on which it ends.
        self.running = None;
    }

    pub(crate) fn ended(&mut self, process_id: u32, status: io::Result<ExitStatus>) {
        let Some(running) = self.running.take_if(|running| running.process_id == process_id) else { return };
        let cause = match status {
            Ok(status) if status.success() => return,
            Ok(status) => status.to_string(),
            Err(cause) => cause.to_string(),
        };
        self.fault = running.is_wanted.then(|| text!("tray-panel-failed", cause = cause));
    }

    /// Why the panel could not open, once.
    pub(crate) fn take_fault(&mut self) -> Option<String> {
        self.fault.take()
    }

    /// Waits for the web view's own programs too. They write as they end, which would bring back the demo's home.
    pub(crate) fn end_and_wait(&mut self) {
        let Some(running) = self.running.take() else { return };
        let _ = orders::write(&running.orders, &Order::End);
        let _ = running.ended.recv_timeout(TIME_TO_END);
    }

    fn order(&mut self, order: Order) {
        let is_wanted = order != Order::Prepare;
        let mut running = match self.running.take().map_or_else(|| self.start(), Ok) {
            Ok(running) => running,
            Err(cause) => return self.fault = is_wanted.then(|| self.in_words(&cause)),
        };
        system::let_others_take_the_focus();
        // If this fails the process has ended, which is reported.
        let _ = orders::write(&running.orders, &order);
        running.orders_sent += 1;
        running.is_wanted |= is_wanted;
        self.running = Some(running);
    }

    fn in_words(&self, cause: &io::Error) -> String {
        match cause.kind() {
            io::ErrorKind::NotFound => text!("tray-panel-missing", path = self.program.display().to_string()),
            _ => text!("tray-panel-failed", cause = cause.to_string()),
        }
    }

    fn start(&self) -> io::Result<Running> {
        let mut child = Command::new(&self.program)
            .args(["--tray-version", VERSION, "--language", tellwatch_words::language()])
            .args(self.demo_home.as_ref().map(|_| "--demo"))
            .envs(system::PANEL_ENVIRONMENT.iter().copied().filter(|(name, _)| env::var_os(name).is_none()))
            .envs(self.demo_home.iter().map(|folder| (Home::VARIABLE, folder)))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let (orders, reports) = child.stdin.take().zip(child.stdout.take()).ok_or(io::ErrorKind::BrokenPipe)?;
        let process_id = child.id();

        let (living, ended) = mpsc::channel::<()>();
        let (post, (reading, read), output_open) = (self.post.clone(), mpsc::channel::<()>(), living.clone());
        thread::Builder::new().name("panel reports".into()).spawn(move || {
            orders::read(BufReader::new(reports)).for_each(|report| post(Event::PanelReported { process_id, report }));
            drop((reading, output_open));
        })?;
        let post = self.post.clone();
        thread::Builder::new().name("panel".into()).spawn(move || {
            let status = child.wait();
            drop(living);
            let _ = read.recv_timeout(TIME_FOR_LAST_WORDS);
            post(Event::PanelEnded { process_id, status });
        })?;
        Ok(Running { process_id, orders, orders_sent: 0, is_wanted: false, ended })
    }
}
