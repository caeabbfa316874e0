//! Carrying out what the panel, the menu and the command line ask of a running watcher.

use std::{path::PathBuf, rc::Rc, time::Duration};

use serde_json::{Value, json};
use tokio::sync::watch;

use crate::{
    Addition, Desktop, Edit, Home, Result, alerts,
    error::error,
    hub::Hub,
    report,
    settings::{self, Settings},
    store::{Db, Seat, Survives},
    view::{Request, Snapshot},
    wallet,
};

const MOST_TELLS: u32 = 200;
/// Changes within this make one snapshot, and a notification goes out before the redraw.
const SNAPSHOT_PACE: Duration = Duration::from_millis(50);

pub(crate) struct Requests {
    pub(crate) hub: Rc<Hub>,
    pub(crate) desktop: Option<Rc<dyn Desktop>>,
}

pub(crate) struct Snapshots {
    hub: Rc<Hub>,
    changes: watch::Receiver<()>,
    is_first: bool,
}

impl Snapshots {
    pub(crate) fn of(hub: Rc<Hub>) -> Self {
        Self { changes: hub.changed.subscribe(), hub, is_first: true }
    }

    pub(crate) async fn next(&mut self) -> Snapshot {
        if !std::mem::take(&mut self.is_first) && self.changes.changed().await.is_ok() {
            // Many mailboxes make a large snapshot, which is then built less often.
            let mailboxes = self.hub.mailboxes().len() as u32;
            tokio::time::sleep(SNAPSHOT_PACE * (1 + mailboxes / 10)).await;
        }
        self.changes.mark_unchanged();
        self.hub.snapshot()
    }
}

impl Requests {
    /// A panel has opened, which is the moment to find out whether notifications can be shown.
    pub(crate) fn subscribe(&self) -> Snapshots {
        if let Some(desktop) = &self.desktop {
            let (hub, probe) = (self.hub.clone(), desktop.probe_notifications());
            tokio::task::spawn_local(async move { alerts::watch_service(&hub, probe).await });
        }
        Snapshots::of(self.hub.clone())
    }

    pub(crate) async fn answer(&self, request: Request) -> Result<Value> {
        let hub = &self.hub;
        match request {
            Request::Snapshot => return Ok(json!(hub.snapshot())),
            Request::Tells { before_id, limit } => {
                let rows = hub.read(|db| db.tells_before(before_id, limit.min(MOST_TELLS)))?;
                return Ok(rows.into_iter().map(|row| json!(hub.tell_view(row))).collect());
            }
            Request::History { mailbox, raida } => {
                hub.flush_history();
                return Ok(json!(hub.read(|db| db.history(Seat { mailbox, raida }, hub.now()))?));
            }
            Request::Report => return Ok(self.report().into()),
            Request::Find { path } => {
                return Ok(json!(blocking(move || wallet::find(path.map(PathBuf::from).as_deref())).await?));
            }
            Request::Add { path, address } => {
                let address = address.map(|typed| typed.parse().map_err(|cause| error!("{cause}"))).transpose()?;
                let addition = Addition { path: Some(path.into()), address, ..Addition::default() };
                return Ok(json!(self.change_settings(|home| settings::add(home, addition)).await?.address));
            }
            Request::CheckNow => hub.check_now(),
            Request::MarkSeen { id } => self.change_tells(|db| db.mark_seen(id..=id))?,
            Request::MarkAllSeen { through_id } => self.change_tells(|db| db.mark_seen(0..=through_id))?,
            Request::Dismiss { id } => self.change_tells(|db| db.dismiss_warning(id))?,
            Request::Snooze { until } => hub.snooze(until)?,
            Request::SetPreferences { preferences } => {
                let change = |settings: &mut Settings| {
                    settings.notifications = preferences;
                    Ok(())
                };
                self.change_settings(|home| Settings::update(home, change)).await?;
            }
            Request::Edit { mailbox, name, paused, legacy_fetch } => {
                self.change_settings(move |home| settings::edit(home, mailbox, Edit { name, paused, legacy_fetch }))
                    .await?;
            }
            Request::Remove { mailbox } => {
                self.change_settings(move |home| Settings::update(home, |settings| settings.remove(mailbox))).await?;
                self.change_tells(|db| db.forget_mailbox(mailbox))?;
            }
            Request::TestNotification => {
                let message = ("Notifications work".into(), "This is how Tellwatch tells you of new mail.".into());
                alerts::show(hub, self.desktop()?, message).await.map_err(crate::Error)?;
            }
            Request::CopyReport => self.desktop()?.copy(self.report()).map_err(|cause| {
                error!("The report could not be copied: {cause}. Run `tellwatch report` in a terminal instead.")
            })?,
            Request::OpenPanel => self.desktop()?.open_panel(),
            Request::Quit => hub.wake.quit.notify_one(),
            _ => return Err(error!("This Tellwatch does not know that request.")),
        }
        Ok(Value::Null)
    }

    fn desktop(&self) -> Result<&dyn Desktop> {
        self.desktop.as_deref().ok_or_else(|| {
            error!("`tellwatch watch` is already watching these mailboxes. Stop it, then start the tray app.")
        })
    }

    fn report(&self) -> String {
        self.hub.flush_history();
        report::write(&self.hub.home, Some(&self.hub.snapshot()))
    }

    fn change_tells(&self, change: impl FnOnce(Db) -> rusqlite::Result<()>) -> Result<()> {
        self.hub.write(Survives::Crash, change)?;
        self.hub.tells_changed();
        Ok(())
    }

    /// The next snapshot shows the change.
    async fn change_settings<T: Send + 'static>(
        &self,
        change: impl FnOnce(&Home) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let home = self.hub.home.clone();
        let answer = blocking(move || change(&home)).await?;
        self.hub.load_settings();
        Ok(answer)
    }
}

async fn blocking<T: Send + 'static>(work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
    tokio::task::spawn_blocking(work).await.map_err(|cause| error!("That did not finish: {cause}. Try again."))?
}
