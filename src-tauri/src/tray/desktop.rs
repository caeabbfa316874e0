//! The engine's way to the desktop. All of this runs on the engine's thread.

use std::{cell::RefCell, rc::Rc, sync::Arc, time::Duration};

use arboard::Clipboard;
use tellwatch_desktop::orders::Page;
use tellwatch_engine::{
    Desktop, Handle, Pending,
    view::{Alert, Notification, Request, Snapshot, TellView},
};
use tellwatch_words::text;
use tokio::{
    sync::mpsc::UnboundedReceiver,
    task::{LocalSet, spawn_local},
    time::timeout,
};

use crate::{
    banner::{Banner, Clicks},
    event::{Event, Post},
    menu::{Action, Appearance, MOST_TELLS},
    system::{self, Notifier},
};

/// After this, a notification service counts as stuck.
const PATIENCE: Duration = Duration::from_secs(2);

pub(crate) struct TrayDesktop {
    engine: Handle,
    post: Post,
    notifier: Rc<Notifier>,
    clicks: Arc<Clicks>,
    /// Taken at the first snapshot, since no task can be started before the engine runs.
    panel_faults: RefCell<Option<UnboundedReceiver<String>>>,
    /// On Linux, what was copied lasts only as long as this does.
    clipboard: RefCell<Option<Clipboard>>,
}

impl TrayDesktop {
    pub(crate) fn new(engine: Handle, post: Post, panel_faults: UnboundedReceiver<String>) -> Self {
        let clicks = Arc::<Clicks>::default();
        let (known, to_main_thread) = (clicks.clone(), post.clone());
        let notifier = Notifier::new(Arc::new(move |key, action| {
            to_main_thread(Event::Chosen(Action::Ask(known.request(key, action))));
        }));
        let panel_faults = RefCell::new(Some(panel_faults));
        Self { engine, post, notifier: Rc::new(notifier), clicks, panel_faults, clipboard: RefCell::default() }
    }

    fn put_up(&self, banner: Banner) -> Pending<Result<(), String>> {
        self.clicks.remember(&banner);
        let notifier = self.notifier.clone();
        Box::pin(async move { notifier.show(&banner).await })
    }
}

impl Desktop for TrayDesktop {
    fn show(&self, snapshot: Snapshot) {
        if let Some(faults) = self.panel_faults.take() {
            spawn_local(tell_of_panel_faults(faults, self.notifier.clone()));
        }
        let tells = self.engine.ask::<Vec<TellView>>(Request::Tells { before_id: None, limit: 4 * MOST_TELLS });
        let post = self.post.clone();
        spawn_local(async move {
            let appearance = Appearance::of(&snapshot, &tells.await.unwrap_or_default(), &jiff::Zoned::now());
            post(Event::Draw(Box::new(appearance)));
        });
    }

    fn notify(&self, notification: Notification) -> Pending<Result<(), String>> {
        self.put_up(Banner::plain(notification))
    }

    fn alert(&self, alert: Alert) -> Pending<Result<(), String>> {
        self.put_up(alert.into())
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

    fn copy(&self, text: String) -> Result<(), String> {
        let mut clipboard = self.clipboard.take().map_or_else(Clipboard::new, Ok).map_err(|cause| cause.to_string())?;
        clipboard.set_text(text).map_err(|cause| cause.to_string())?;
        self.clipboard.replace(Some(clipboard));
        Ok(())
    }

    fn open_panel(&self) {
        (self.post)(Event::Chosen(Action::Open(Page::Main)));
    }

    fn raise_window(&self, process_ids: &[u32]) -> bool {
        system::raise_window(process_ids)
    }
}

async fn tell_of_panel_faults(mut faults: UnboundedReceiver<String>, notifier: Rc<Notifier>) {
    while let Some(body) = faults.recv().await {
        let banner = Banner::plain(Notification { title: text!("tray-panel-title"), body, sound: false });
        let _ = timeout(PATIENCE, notifier.show(&banner)).await;
    }
}

pub(crate) fn notify_before_exit(title: String, body: String) {
    let banner = Banner::plain(Notification { title, body, sound: false });
    let Ok(runtime) = tokio::runtime::Builder::new_current_thread().enable_all().build() else { return };
    let _ = LocalSet::new().block_on(&runtime, async { timeout(PATIENCE, Notifier::last_words(&banner)).await });
    runtime.shutdown_background();
}
