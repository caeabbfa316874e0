//! Starting, raising and closing the panel's process.

use std::{
    env,
    io::{self, Write},
    path::PathBuf,
    process::{ChildStdin, Command, Stdio},
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError},
    thread,
    time::{Duration, Instant},
};

use tellwatch_engine::Home;

use crate::{
    panel::{Anchor, LOST_FOCUS, Opening, Order, Page},
    system,
};

/// Pressing the icon takes the focus, which closes the panel. The release must not open it again.
const SAME_CLICK: Duration = Duration::from_millis(300);

pub(super) struct PanelProcess {
    /// Found at the start, since an upgrade can take away the file that is running.
    program: PathBuf,
    demo_home: Option<PathBuf>,
    state: Mutex<State>,
    ended: Condvar,
}

#[derive(Default)]
struct State {
    orders: Option<ChildStdin>,
    lost_focus_at: Option<Instant>,
    last_anchor: Option<Anchor>,
}

impl State {
    /// False where no panel is open.
    fn order(&mut self, order: Order) -> bool {
        let (Some(orders), Ok(line)) = (&mut self.orders, serde_json::to_string(&order)) else { return false };
        // If this fails the panel is just ending, and no second one may start before it has.
        let _ = writeln!(orders, "{line}");
        true
    }
}

impl PanelProcess {
    pub(super) fn new(demo_home: Option<PathBuf>) -> io::Result<Self> {
        Ok(Self { program: env::current_exe()?, demo_home, state: Mutex::default(), ended: Condvar::new() })
    }

    pub(super) fn open(self: &Arc<Self>, page: Page, anchor: Option<Anchor>) {
        let mut state = self.state();
        state.last_anchor = anchor.or(state.last_anchor);
        if !state.order(Order::Show(page)) {
            let opening = Opening { page, anchor: state.last_anchor, demo: self.demo_home.is_some() };
            let started = self.start(opening).inspect_err(|cause| tracing::warn!("the panel did not start: {cause}"));
            state.orders = started.ok().flatten();
        }
    }

    pub(super) fn toggle(self: &Arc<Self>, anchor: Option<Anchor>) {
        let mut state = self.state();
        let has_just_closed = state.lost_focus_at.take().is_some_and(|at| at.elapsed() < SAME_CLICK);
        if !has_just_closed && !state.order(Order::Toggle) {
            drop(state);
            self.open(Page::Main, anchor);
        }
    }

    /// Waits, so that the demo's home is not deleted under the panel.
    pub(super) fn close_and_wait(&self) {
        let mut state = self.state();
        state.order(Order::Close);
        drop(self.ended.wait_timeout_while(state, Duration::from_secs(3), |state| state.orders.is_some()));
    }

    fn start(self: &Arc<Self>, opening: Opening) -> io::Result<Option<ChildStdin>> {
        let mut child = Command::new(&self.program)
            .args(["--panel", &serde_json::to_string(&opening)?])
            .envs(system::PANEL_ENVIRONMENT.iter().copied().filter(|(name, _)| env::var_os(name).is_none()))
            .envs(self.demo_home.iter().map(|folder| (Home::VARIABLE, folder)))
            .stdin(Stdio::piped())
            .spawn()?;
        let orders = child.stdin.take();
        let this = self.clone();
        thread::Builder::new().name("panel".into()).spawn(move || {
            let lost_focus = child.wait().is_ok_and(|status| status.code() == Some(LOST_FOCUS));
            let mut state = this.state();
            (state.orders, state.lost_focus_at) = (None, lost_focus.then(Instant::now));
            this.ended.notify_all();
        })?;
        Ok(orders)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
