//! What is sent to the page. ui/src/backend.ts has the same types.

use std::{
    mem,
    sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError},
    thread,
};

use serde::Serialize;
use tauri::ipc::Channel;
use tellwatch_desktop::orders::Page;
use tellwatch_engine::{
    Home, control,
    view::{ListMail, MailPage, MailQuery, Snapshot},
};

use crate::{login, system};

/// As many as the page asks for at a time.
const FIRST_MAILS: u32 = 50;

#[derive(Clone, Serialize)]
pub(crate) struct Shell {
    page: Page,
    popover: bool,
    no_tray: bool,
    os: &'static str,
    start_at_login: bool,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Update {
    Snapshot { snapshot: Box<Snapshot> },
    Dragging { over: bool },
    Dropped { path: String },
    Page { page: Page },
    Shown { shell: Shell },
    Hidden,
    Lost,
}

pub(crate) struct PageLink {
    pub(crate) home: Home,
    pub(crate) is_demo: bool,
    /// Asked for while the toolkit starts.
    first_mail: Arc<OnceLock<Option<MailPage>>>,
    received: Arc<Mutex<Received>>,
}

#[derive(Default)]
struct Received {
    page: Option<Channel<Update>>,
    /// What came before the page listened.
    waiting: Vec<Update>,
    /// `None` once the watcher has gone.
    snapshot: Option<Snapshot>,
    shell: Option<Shell>,
}

impl Received {
    fn send_state(&self) {
        let update = self.snapshot.clone().map_or(Update::Lost, |now| Update::Snapshot { snapshot: Box::new(now) });
        if let Some(page) = &self.page {
            let _ = page.send(update);
        }
    }
}

impl PageLink {
    pub(crate) fn open(home: Home, is_demo: bool) -> Self {
        let link = Self { home: home.clone(), is_demo, first_mail: Arc::default(), received: Arc::default() };
        let (received, first_mail) = (link.received.clone(), link.first_mail.clone());
        thread::spawn(move || follow_watcher(&home, &received, &first_mail));
        link
    }

    pub(crate) fn has_mailboxes(&self) -> bool {
        self.first_mail.wait();
        lock(&self.received).snapshot.as_ref().is_some_and(|snapshot| !snapshot.mailboxes.is_empty())
    }

    /// Runs before the page's own script, which can then paint without asking for anything.
    pub(crate) fn opening_script(&self, shell: &Shell) -> String {
        let mail = self.first_mail.wait();
        let opening = serde_json::json!({ "shell": shell, "snapshot": lock(&self.received).snapshot, "mail": mail });
        format!("window.__TELLWATCH__ = {opening};")
    }

    pub(crate) fn new_shell(&self, page: Page, popover: bool) -> Shell {
        let start_at_login = !self.is_demo && login::is_enabled();
        let shell = Shell { page, popover, no_tray: !system::has_tray(), os: std::env::consts::OS, start_at_login };
        lock(&self.received).shell = Some(shell.clone());
        shell
    }

    pub(crate) fn shell(&self) -> Option<Shell> {
        lock(&self.received).shell.clone()
    }

    pub(crate) fn subscribe(&self, page: Channel<Update>) {
        let mut received = lock(&self.received);
        received.page = Some(page.clone());
        received.send_state();
        for update in mem::take(&mut received.waiting) {
            let _ = page.send(update);
        }
    }

    pub(crate) fn tell(&self, update: Update) {
        let mut received = lock(&self.received);
        match &received.page {
            Some(page) => drop(page.send(update)),
            None => received.waiting.push(update),
        }
    }
}

/// It goes on while the window is hidden, so that an old verdict is never shown again.
fn follow_watcher(home: &Home, received: &Mutex<Received>, first_mail: &OnceLock<Option<MailPage>>) {
    let query = MailQuery { new_first: true, limit: Some(FIRST_MAILS), ..MailQuery::default() };
    let snapshots = control::subscribe(home).ok().flatten().into_iter().flatten();
    let mut snapshots = snapshots.inspect(|snapshot| tellwatch_words::set_language(Some(&snapshot.language)));
    let first = snapshots.next();
    lock(received).snapshot = first;
    let _ = first_mail.set(control::ask(home, ListMail { query }).ok().flatten());

    for snapshot in snapshots.map(Some).chain([None]) {
        let mut received = lock(received);
        received.snapshot = snapshot;
        received.send_state();
    }
}

fn lock(received: &Mutex<Received>) -> MutexGuard<'_, Received> {
    received.lock().unwrap_or_else(PoisonError::into_inner)
}
