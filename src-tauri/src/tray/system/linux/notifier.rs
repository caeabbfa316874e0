//! The desktop's notification service.
//!
//! notify-rust opens a connection for each notification, and the service sends a click to that connection alone. So
//! each notification has a task that holds its handle, until its `Shown` is dropped.

use std::{cell::RefCell, collections::VecDeque, rc::Rc};

use futures_lite::StreamExt;
use notify_rust::{CloseReason, Hint, Notification, NotificationHandle, NotificationResponse};
use tellwatch_desktop::NAME;
use tellwatch_words::text;
use tokio::{
    sync::{
        OnceCell,
        mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel},
    },
    task::{spawn_blocking, spawn_local},
};
use zbus::{connection, fdo::DBusProxy};

use crate::banner::{BODY, Banner, OnClick, plain_text};

const SERVICE: &str = "org.freedesktop.Notifications";
/// Each costs a connection to the bus. An older notification stays in the desktop's list, and takes no click.
const MOST_FOLLOWED: usize = 32;

pub(crate) struct Notifier {
    showing: Rc<Showing>,
    /// GNOME takes away all of a program's notifications when the connection that sent the first of them closes.
    /// This keeps that one open.
    first: RefCell<Option<UnboundedSender<Change>>>,
    restart_watch: OnceCell<()>,
    on_click: OnClick,
}

type Showing = RefCell<VecDeque<Shown>>;

struct Shown {
    key: String,
    changes: UnboundedSender<Change>,
    /// After that it may still be in the desktop's list of earlier notifications, to be clicked or withdrawn there.
    is_on_screen: bool,
}

enum Change {
    Revise(Box<Notification>),
    Withdraw,
}

impl Notifier {
    pub(crate) fn new(on_click: OnClick) -> Self {
        Self { showing: Rc::default(), first: RefCell::default(), restart_watch: OnceCell::new(), on_click }
    }

    /// GNOME keeps the notification of a program that has ended only if it cannot tell which program that was.
    pub(crate) async fn last_words(banner: &Banner) -> Result<(), String> {
        nameless(banner, banner.notification.sound).await?.show_async().await.map(drop).map_err(in_words)
    }

    pub(crate) async fn probe(&self) -> Result<(), String> {
        capabilities().await.map(drop)
    }

    pub(crate) async fn show(&self, banner: &Banner) -> Result<(), String> {
        let watch = || forget_all_when_the_service_ends(self.showing.clone());
        self.restart_watch.get_or_try_init(watch).await.map_err(|cause| cause.to_string())?;
        let handle = named(banner, banner.notification.sound).await?.show_async().await.map_err(in_words)?;

        let (changes, to_make) = unbounded_channel();
        let mut showing = self.showing.borrow_mut();
        if !showing.iter().any(|shown| shown.is_on_screen) {
            self.first.replace(Some(changes.clone()));
        }
        showing.push_front(Shown { key: banner.key.clone(), changes, is_on_screen: true });
        showing.truncate(MOST_FOLLOWED);
        let task = Task { key: banner.key.clone(), showing: self.showing.clone(), on_click: self.on_click.clone() };
        spawn_local(async move {
            task.run(handle, to_make).await;
            task.forget();
        });
        Ok(())
    }

    pub(crate) async fn revise(&self, banner: &Banner) {
        if let Ok(notification) = named(banner, false).await {
            self.change(&banner.key, Change::Revise(Box::new(notification)));
        }
    }

    pub(crate) async fn withdraw(&self, key: &str) {
        self.change(key, Change::Withdraw);
    }

    fn change(&self, key: &str, change: Change) {
        if let Some(shown) = self.showing.borrow().iter().find(|shown| shown.key == key) {
            let _ = shown.changes.send(change);
        }
    }
}

/// Looks after one notification.
struct Task {
    key: String,
    showing: Rc<Showing>,
    on_click: OnClick,
}

impl Task {
    async fn run(&self, mut handle: NotificationHandle, mut changes: UnboundedReceiver<Change>) -> Option<()> {
        loop {
            let mut response = None;
            let change = tokio::select! {
                // A revision must not overtake the news that the notification has gone.
                biased;
                () = handle.wait_for_action_async(|heard| response = Some(heard.clone())) => None,
                change = changes.recv() => Some(change?),
            };
            match change {
                // The wait ends with no response when the bus has gone.
                None => self.hear(&response?),
                // The service would show one that has gone as a new one.
                Some(Change::Revise(_)) if !self.is_on_screen() => {}
                Some(Change::Revise(notification)) => {
                    *handle = *notification;
                    handle = spawn_blocking(move || handle.update().map(|()| handle)).await.ok()?.ok()?;
                }
                Some(Change::Withdraw) => {
                    handle.close_async().await;
                    self.forget();
                }
            }
        }
    }

    fn hear(&self, response: &NotificationResponse) {
        let mut showing = self.showing.borrow_mut();
        let Some(place) = showing.iter().position(|shown| shown.key == self.key) else { return };
        showing[place].is_on_screen = false;
        match response {
            NotificationResponse::Default => (self.on_click)(&self.key, BODY),
            NotificationResponse::Action(action) => (self.on_click)(&self.key, action),
            NotificationResponse::Closed(CloseReason::Dismissed | CloseReason::CloseAction) => {
                showing.remove(place);
            }
            NotificationResponse::Closed(_) | NotificationResponse::Reply(_) => {}
        }
    }

    fn is_on_screen(&self) -> bool {
        self.showing.borrow().iter().any(|shown| shown.key == self.key && shown.is_on_screen)
    }

    fn forget(&self) {
        self.showing.borrow_mut().retain(|shown| shown.key != self.key);
    }
}

/// A service that is started again uses the same ids anew, and an old handle would close another program's
/// notification.
async fn forget_all_when_the_service_ends(showing: Rc<Showing>) -> zbus::Result<()> {
    // The connection's work is done on this thread, which saves one.
    let bus = connection::Builder::session()?.internal_executor(false).build().await?;
    let executor = bus.executor().clone();
    spawn_local(async move {
        loop {
            executor.tick().await;
        }
    });
    let owners = DBusProxy::new(&bus).await?.receive_name_owner_changed_with_args(&[(0, SERVICE)]).await?;
    let ends = owners.filter(|change| change.args().is_ok_and(|change| change.old_owner.is_some()));
    spawn_local(ends.for_each(move |_| showing.borrow_mut().clear()));
    Ok(())
}

async fn named(banner: &Banner, has_sound: bool) -> Result<Notification, String> {
    let mut notification = nameless(banner, has_sound).await?;
    notification.appname(NAME).hint(Hint::DesktopEntry(NAME.into())).action(BODY, &text!("tray-notification-open"));
    for (action, label) in banner.labels() {
        notification.action(&action, label);
    }
    Ok(notification)
}

async fn nameless(banner: &Banner, has_sound: bool) -> Result<Notification, String> {
    let sound = if has_sound { Hint::SoundName("message-new-email".into()) } else { Hint::SuppressSound(true) };
    let (title, body) = (&banner.notification.title, as_text(&banner.notification.body).await?);
    Ok(Notification::new().appname("").icon("tellwatch-tray").summary(title).body(&body).hint(sound).finalize())
}

/// A service without markup would show the escapes.
async fn as_text(body: &str) -> Result<String, String> {
    let escaped = plain_text(body);
    let must_escape = escaped != body && capabilities().await?.iter().any(|name| name == "body-markup");
    Ok(if must_escape { escaped } else { body.into() })
}

async fn capabilities() -> Result<Vec<String>, String> {
    spawn_blocking(notify_rust::get_capabilities).await.map_err(|cause| cause.to_string())?.map_err(in_words)
}

/// The library gives the bus's name for an error only as a part of its text.
fn in_words(cause: notify_rust::error::Error) -> String {
    let cause = cause.to_string();
    if cause.contains("Error.ServiceUnknown") { text!("tray-no-notification-service") } else { cause }
}
