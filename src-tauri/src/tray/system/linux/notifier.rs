//! The desktop's notification service. One connection serves all of them, since GNOME takes away a program's
//! notifications when the connection that sent the first one closes.

use std::{
    cell::RefCell,
    collections::{HashMap, VecDeque},
    rc::Rc,
    sync::Arc,
};

use futures_lite::StreamExt;
use serde::Serialize;
use tellwatch_desktop::NAME;
use tellwatch_words::text;
use tokio::{sync::OnceCell, task::spawn_local};
use zbus::{
    Connection, MatchRule, Message, MessageStream, connection,
    zvariant::{DynamicType, Value},
};

use crate::banner::{BODY, Banner, MOST_REMEMBERED, OnClick, plain_text};

const SERVICE: &str = "org.freedesktop.Notifications";
const PATH: &str = "/org/freedesktop/Notifications";
const NEW: u32 = 0;
const USUAL_TIME_ON_SCREEN: i32 = -1;

pub(crate) struct Notifier {
    bus: OnceCell<Connection>,
    showing: Rc<Showing>,
    on_click: OnClick,
    /// GNOME keeps the notification of a program that has ended only if it cannot tell which program that was.
    is_nameless: bool,
}

type Showing = RefCell<VecDeque<Shown>>;

#[derive(Clone)]
struct Shown {
    key: String,
    /// The service's own name on the bus. One that is started again has another, and uses the same ids anew.
    service: String,
    id: u32,
    /// It may still be in the desktop's list of earlier notifications, to be clicked or withdrawn there.
    has_left_the_screen: bool,
}

impl Notifier {
    pub(crate) fn new(on_click: OnClick) -> Self {
        Self { bus: OnceCell::new(), showing: Rc::default(), on_click, is_nameless: false }
    }

    pub(crate) async fn last_words(banner: &Banner) -> Result<(), String> {
        Self { is_nameless: true, ..Self::new(Arc::new(|_, _| {})) }.show(banner).await
    }

    pub(crate) async fn probe(&self) -> Result<(), String> {
        self.capabilities().await.map(drop).map_err(in_words)
    }

    pub(crate) async fn show(&self, banner: &Banner) -> Result<(), String> {
        self.send(banner, SERVICE, NEW).await.map_err(in_words)
    }

    /// The service would show one that has gone as a new one.
    pub(crate) async fn revise(&self, banner: &Banner) {
        if let Some(shown) = self.find(&banner.key).filter(|shown| !shown.has_left_the_screen) {
            let _ = self.send(banner, &shown.service, shown.id).await;
        }
    }

    pub(crate) async fn withdraw(&self, key: &str) {
        if let Some(shown) = self.find(key) {
            self.showing.borrow_mut().retain(|shown| shown.key != key);
            let _ = self.call(&shown.service, "CloseNotification", &shown.id).await;
        }
    }

    fn find(&self, key: &str) -> Option<Shown> {
        self.showing.borrow().iter().find(|shown| shown.key == key).cloned()
    }

    async fn send(&self, banner: &Banner, service: &str, replaces: u32) -> zbus::Result<()> {
        let notification = &banner.notification;
        let body = self.as_text(&notification.body).await?;
        let (mut name, mut actions, mut hints) = ("", Vec::new(), HashMap::new());
        if !self.is_nameless {
            name = NAME;
            hints.insert("desktop-entry", Value::from(NAME));
            actions.extend([BODY.into(), text!("tray-notification-open")]);
            actions.extend(banner.labels().flat_map(|(action, label)| [action, label.into()]));
        }
        match notification.sound && replaces == NEW {
            true => hints.insert("sound-name", "message-new-email".into()),
            false => hints.insert("suppress-sound", true.into()),
        };
        let arguments =
            (name, replaces, "tellwatch-tray", &notification.title, body, actions, hints, USUAL_TIME_ON_SCREEN);
        let reply = self.call(service, "Notify", &arguments).await?;

        let id = reply.body().deserialize()?;
        let shown = Shown { key: banner.key.clone(), service: sender(&reply), id, has_left_the_screen: false };
        let mut showing = self.showing.borrow_mut();
        showing.retain(|older| older.key != shown.key);
        showing.push_front(shown);
        showing.truncate(MOST_REMEMBERED);
        Ok(())
    }

    /// A service without markup would show the escapes.
    async fn as_text(&self, body: &str) -> zbus::Result<String> {
        let escaped = plain_text(body);
        let must_escape = escaped != body && self.capabilities().await?.iter().any(|name| name == "body-markup");
        Ok(if must_escape { escaped } else { body.into() })
    }

    async fn capabilities(&self) -> zbus::Result<Vec<String>> {
        self.call(SERVICE, "GetCapabilities", &()).await?.body().deserialize()
    }

    async fn call(&self, service: &str, method: &str, body: &(impl Serialize + DynamicType)) -> zbus::Result<Message> {
        let bus = self.bus.get_or_try_init(|| self.connect()).await?;
        bus.call_method(Some(service), PATH, Some(SERVICE), method, body).await
    }

    async fn connect(&self) -> zbus::Result<Connection> {
        // The connection's work is done on this thread, which saves one.
        let bus = connection::Builder::session()?.internal_executor(false).build().await?;
        let executor = bus.executor().clone();
        spawn_local(async move {
            loop {
                executor.tick().await;
            }
        });
        let rule = MatchRule::builder().msg_type(zbus::message::Type::Signal).interface(SERVICE)?.build();
        let signals = MessageStream::for_match_rule(rule, &bus, None).await?;
        let (showing, on_click) = (self.showing.clone(), self.on_click.clone());
        spawn_local(signals.filter_map(Result::ok).for_each(move |signal| {
            hear(&signal, &showing, &on_click);
        }));
        Ok(bus)
    }
}

/// Some services send their signals to every program, about every notification.
fn hear(signal: &Message, showing: &Showing, on_click: &OnClick) -> Option<()> {
    let place = |id: u32| showing.borrow().iter().position(|shown| shown.id == id && shown.service == sender(signal));
    match signal.header().member()?.as_str() {
        "ActionInvoked" => {
            let (id, action): (u32, String) = signal.body().deserialize().ok()?;
            let place = place(id)?;
            on_click(&showing.borrow()[place].key, &action);
        }
        "NotificationClosed" => {
            let (id, _reason): (u32, u32) = signal.body().deserialize().ok()?;
            let place = place(id)?;
            showing.borrow_mut()[place].has_left_the_screen = true;
        }
        _ => {}
    }
    Some(())
}

fn sender(message: &Message) -> String {
    message.header().sender().map(ToString::to_string).unwrap_or_default()
}

fn in_words(cause: zbus::Error) -> String {
    match cause {
        zbus::Error::MethodError(name, ..) if name.ends_with("ServiceUnknown") => text!("tray-no-notification-service"),
        cause => cause.to_string(),
    }
}
