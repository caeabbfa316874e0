//! The engine's way to the desktop.

use std::{cell::RefCell, collections::VecDeque, rc::Rc, sync::Arc};

use arboard::Clipboard;
use tauri::{AppHandle, Manager};
use tellwatch_engine::{
    Desktop, Handle, Pending,
    view::{Notification, Request, Snapshot, TellView},
};
use tokio::task::{JoinHandle, spawn_local};

use super::{
    icon::{self, Appearance},
    panel_process::PanelProcess,
};
use crate::{panel::Page, system};

/// Each notification that can still be clicked holds a connection or a thread.
const MOST_CLICKABLE: usize = 8;
/// How far down the list of Tells the menu looks for unseen ones.
const TELLS_FOR_MENU: u32 = 20;

pub(super) struct TrayDesktop {
    app: AppHandle,
    engine: Handle,
    shown: Rc<RefCell<Option<Appearance>>>,
    clickable: Rc<RefCell<VecDeque<JoinHandle<()>>>>,
    /// On Linux, what was copied lasts only as long as this does.
    clipboard: RefCell<Option<Clipboard>>,
}

impl TrayDesktop {
    pub(super) fn new(app: AppHandle) -> Self {
        let engine = app.state::<Handle>().inner().clone();
        Self { app, engine, shown: Rc::default(), clickable: Rc::default(), clipboard: RefCell::default() }
    }
}

impl Desktop for TrayDesktop {
    fn show(&self, snapshot: Snapshot) {
        let tells = self.engine.ask::<Vec<TellView>>(Request::Tells { before_id: None, limit: TELLS_FOR_MENU });
        let (app, shown) = (self.app.clone(), self.shown.clone());
        spawn_local(async move {
            let appearance = Appearance::of(&snapshot, &tells.await.unwrap_or_default());
            let before = shown.replace(Some(appearance.clone()));
            if before.as_ref() != Some(&appearance) {
                let drawing = app.clone();
                let _ = app.run_on_main_thread(move || {
                    if let Err(cause) = icon::draw(&drawing, before.as_ref(), &appearance) {
                        tracing::warn!("the tray icon could not be drawn: {cause}");
                    }
                });
            }
        });
    }

    fn notify(&self, notification: Notification) -> Pending<Result<(), String>> {
        let (engine, clickable) = (self.engine.clone(), self.clickable.clone());
        Box::pin(async move {
            let click = system::notify(notification).await?;
            let mut clickable = clickable.borrow_mut();
            clickable.retain(|waiting| !waiting.is_finished());
            clickable.push_back(spawn_local(async move {
                if click.await {
                    engine.send(Request::OpenPanel);
                }
            }));
            let surplus = clickable.len().saturating_sub(MOST_CLICKABLE);
            clickable.drain(..surplus).for_each(|oldest| oldest.abort());
            Ok(())
        })
    }

    fn probe_notifications(&self) -> Pending<Result<(), String>> {
        Box::pin(system::probe_notifications())
    }

    fn copy(&self, text: String) -> Result<(), String> {
        let mut clipboard = self.clipboard.take().map_or_else(Clipboard::new, Ok).map_err(|cause| cause.to_string())?;
        clipboard.set_text(text).map_err(|cause| cause.to_string())?;
        self.clipboard.replace(Some(clipboard));
        Ok(())
    }

    fn open_panel(&self) {
        self.app.state::<Arc<PanelProcess>>().open(Page::Main, None);
    }
}
