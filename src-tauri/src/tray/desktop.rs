//! The engine's way to the desktop. All of this runs on the engine's thread.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
    sync::{Arc, Mutex, PoisonError},
    thread,
    time::Duration,
};

use arboard::Clipboard;
use tellwatch_desktop::orders::Page;
use tellwatch_engine::{
    Desktop, Handle, Pending,
    view::{Alert, ListMail, MailQuery, MailView, Notification, Snapshot},
};
use tellwatch_words::text;
use tokio::{
    sync::{mpsc::UnboundedReceiver, oneshot},
    task::{LocalSet, spawn_blocking, spawn_local},
    time::timeout,
};

use crate::{
    banner::{Banner, Clicks},
    event::{Event, Post},
    menu::{Action, Appearance, MOST_MAILS},
    system::{self, Notifier},
};

/// After this, a notification service or a display server counts as stuck.
const PATIENCE: Duration = Duration::from_secs(2);

/// The outcome of the last attempt to raise QMail's window, which runs on a thread of its own.
type Raising = Rc<Cell<Option<oneshot::Receiver<bool>>>>;

pub(crate) struct TrayDesktop {
    engine: Handle,
    post: Post,
    notifier: Rc<Notifier>,
    clicks: Arc<Clicks>,
    snapshots_seen: Cell<u64>,
    /// The number of the snapshot that was drawn last. An older one whose mail is listed late must not replace it.
    last_drawn: Rc<Cell<u64>>,
    /// What was drawn last. Most snapshots do not change it, and those do not wake the main thread.
    appearance: Rc<RefCell<Option<Appearance>>>,
    /// Taken at the first snapshot, since no task can be started before the engine runs.
    remarks: RefCell<Option<UnboundedReceiver<Remark>>>,
    raising: Raising,
    /// On Linux, what was copied lasts only as long as this does.
    clipboard: Arc<Mutex<Option<Clipboard>>>,
}

/// How something that the user asked for went, where no window is there to say it.
pub(crate) enum Remark {
    PanelFailed(String),
    QmailFailed(String),
    /// Told only if QMail was running and could not be raised, since the user then sees nothing happen.
    QmailOpened(String),
}

impl TrayDesktop {
    pub(crate) fn new(engine: Handle, post: Post, remarks: UnboundedReceiver<Remark>) -> Self {
        let clicks = Arc::<Clicks>::default();
        let (known, to_main_thread) = (clicks.clone(), post.clone());
        let notifier = Notifier::new(Arc::new(move |key, action| {
            if let Some(request) = known.request(key, action) {
                to_main_thread(Event::Chosen(Action::Ask(request)));
            }
        }));
        Self {
            engine,
            post,
            notifier: Rc::new(notifier),
            clicks,
            snapshots_seen: Cell::default(),
            last_drawn: Rc::default(),
            appearance: Rc::default(),
            remarks: RefCell::new(Some(remarks)),
            raising: Rc::default(),
            clipboard: Arc::default(),
        }
    }
}

impl Desktop for TrayDesktop {
    fn show(&self, snapshot: Snapshot) {
        if let Some(remarks) = self.remarks.take() {
            spawn_local(pass_on(remarks, self.notifier.clone(), self.raising.clone()));
        }
        let (engine, post, last_drawn) = (self.engine.clone(), self.post.clone(), self.last_drawn.clone());
        let appearance = self.appearance.clone();
        let this_one = self.snapshots_seen.get() + 1;
        self.snapshots_seen.set(this_one);
        spawn_local(async move {
            let unseen = mail_for_the_menu(&engine, &snapshot).await;
            if this_one > last_drawn.get() {
                last_drawn.set(this_one);
                let wanted = Appearance::of(&snapshot, &unseen, &jiff::Zoned::now());
                if appearance.replace(Some(wanted.clone())).as_ref() != Some(&wanted) {
                    post(Event::Draw(Box::new(wanted)));
                }
            }
        });
    }

    fn alert(&self, alert: Alert) -> Pending<Result<(), String>> {
        let (banner, notifier) = (Banner::from(alert), self.notifier.clone());
        self.clicks.remember(&banner);
        Box::pin(async move { notifier.show(&banner).await })
    }

    fn revise(&self, alert: Alert) {
        let (banner, notifier) = (Banner::from(alert), self.notifier.clone());
        self.clicks.remember(&banner);
        spawn_local(timeout(PATIENCE, async move { notifier.revise(&banner).await }));
    }

    fn withdraw(&self, alert_id: u32) {
        let notifier = self.notifier.clone();
        spawn_local(timeout(PATIENCE, async move { notifier.withdraw(&Banner::key(alert_id)).await }));
    }

    fn probe_notifications(&self) -> Pending<Result<(), String>> {
        let notifier = self.notifier.clone();
        Box::pin(async move { notifier.probe().await })
    }

    fn copy(&self, text: String) -> Pending<Result<(), String>> {
        let clipboard = self.clipboard.clone();
        let copying = spawn_blocking(move || copy_to(&clipboard, text));
        Box::pin(async { copying.await.map_err(|cause| cause.to_string())? })
    }

    fn open_panel(&self) {
        (self.post)(Event::Chosen(Action::Open(Page::Main)));
    }

    fn raise_window(&self, process_ids: &[u32]) {
        let (process_ids, (outcome, raising)) = (process_ids.to_vec(), oneshot::channel());
        self.raising.set(Some(raising));
        // If the thread cannot start, `outcome` is dropped, which reads as a failure.
        let _ = thread::Builder::new().spawn(move || outcome.send(system::raise_window(&process_ids)));
    }
}

/// It blocks for as long as the display server, or the clipboard's last owner, takes.
fn copy_to(kept: &Mutex<Option<Clipboard>>, text: String) -> Result<(), String> {
    let mut kept = kept.lock().unwrap_or_else(PoisonError::into_inner);
    let clipboard = kept.take().map_or_else(Clipboard::new, Ok).map_err(|cause| cause.to_string())?;
    kept.insert(clipboard).set_text(text).map_err(|cause| cause.to_string())
}

async fn mail_for_the_menu(engine: &Handle, snapshot: &Snapshot) -> Vec<MailView> {
    if snapshot.verdict.unseen == 0 || snapshot.preferences.hide_details {
        return Vec::new();
    }
    let query = MailQuery { unseen: true, new_first: true, limit: Some(MOST_MAILS), ..MailQuery::default() };
    engine.ask(ListMail { query }).await.map(|page| page.mail).unwrap_or_default()
}

async fn pass_on(mut remarks: UnboundedReceiver<Remark>, notifier: Rc<Notifier>, raising: Raising) {
    while let Some(remark) = remarks.recv().await {
        let (title, body) = match remark {
            Remark::PanelFailed(why) => (text!("tray-panel-title"), why),
            Remark::QmailFailed(why) => (text!("tray-qmail-failed-title"), why),
            Remark::QmailOpened(how) if could_not_raise(&raising).await => (how, String::new()),
            Remark::QmailOpened(_) => continue,
        };
        let banner = Banner::plain(Notification { title, body, sound: false });
        if timeout(PATIENCE, notifier.show(&banner)).await != Ok(Ok(())) {
            thread::spawn(move || system::show_dialog(&banner.notification));
        }
    }
}

async fn could_not_raise(raising: &Raising) -> bool {
    let Some(outcome) = raising.take() else { return false };
    !matches!(timeout(PATIENCE, outcome).await, Ok(Ok(true)))
}

pub(crate) fn notify_before_exit(title: String, body: String) {
    let banner = Banner::plain(Notification { title, body, sound: false });
    let Ok(runtime) = tokio::runtime::Builder::new_current_thread().enable_all().build() else { return };
    let shown = LocalSet::new().block_on(&runtime, async { timeout(PATIENCE, Notifier::last_words(&banner)).await });
    runtime.shutdown_background();
    if shown != Ok(Ok(())) {
        system::show_dialog(&banner.notification);
    }
}
