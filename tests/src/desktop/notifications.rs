use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
    time::Instant,
};

use zbus::{
    MatchRule,
    blocking::{Connection, MessageIterator, fdo::MonitoringProxy},
    zvariant::OwnedValue,
};

use crate::eventually_some;

/// A call to the notification service, as it crossed the bus.
#[derive(Clone, Debug)]
pub struct Notice {
    pub title: String,
    pub body: String,
    pub hints: Vec<String>,
    /// The labels of its buttons.
    pub buttons: Vec<String>,
    /// The connection whose closing would make GNOME take it away: of those that have sent a notification, the oldest
    /// that is still open. For a revision, the connection that it came over.
    pub sender: String,
    pub at: Instant,
}

/// Each with whether it changes one that is showing.
pub struct Notifications(Arc<Mutex<Vec<(Notice, bool)>>>);

type Notify = (String, u32, String, String, String, Vec<String>, HashMap<String, OwnedValue>, i32);

impl Notifications {
    pub(super) fn overhear(bus: Connection) -> Self {
        let rule = MatchRule::builder().interface(super::NOTIFICATION_SERVICE).unwrap().member("Notify").unwrap();
        let closings = MatchRule::builder().member("NameOwnerChanged").unwrap();
        let messages = MessageIterator::from(&bus);
        MonitoringProxy::new(&bus).unwrap().become_monitor(&[rule.build(), closings.build()], 0).unwrap();
        let heard = Arc::<Mutex<Vec<_>>>::default();
        let list = heard.clone();
        std::thread::spawn(move || {
            let mut open_senders = Vec::new();
            for message in messages.map_while(Result::ok) {
                if let Ok((name, _, _)) = message.body().deserialize::<(String, String, String)>() {
                    open_senders.retain(|sender| *sender != name);
                }
                if let Ok((_, replaces, _, title, body, actions, hints, _)) = message.body().deserialize::<Notify>() {
                    let hints = hints.into_keys().collect();
                    let buttons = actions.chunks(2).filter(|pair| pair[0] != "default").map(|pair| pair[1].clone());
                    let connection = message.header().sender().unwrap().to_string();
                    open_senders.push(connection.clone());
                    let sender = if replaces == 0 { open_senders[0].clone() } else { connection };
                    let notice = Notice { title, body, hints, buttons: buttons.collect(), sender, at: Instant::now() };
                    list.lock().unwrap().push((notice, replaces != 0));
                }
            }
        });
        Self(heard)
    }

    /// The new ones, as they were first shown.
    pub fn all(&self) -> Vec<Notice> {
        self.heard(false)
    }

    pub fn revisions(&self) -> Vec<Notice> {
        self.heard(true)
    }

    pub fn new_and_revised(&self) -> Vec<Notice> {
        self.0.lock().unwrap().iter().map(|(notice, _)| notice.clone()).collect()
    }

    fn heard(&self, revisions: bool) -> Vec<Notice> {
        let heard = self.0.lock().unwrap();
        heard.iter().filter(|(_, is_revision)| *is_revision == revisions).map(|(notice, _)| notice.clone()).collect()
    }

    pub fn titles(&self) -> Vec<String> {
        self.all().into_iter().map(|notice| notice.title).collect()
    }

    /// Waits for one whose title has these words.
    #[track_caller]
    pub fn titled(&self, words: &str) -> Notice {
        eventually_some(&format!("a notification says {words:?}"), || {
            self.all().into_iter().find(|notice| notice.title.contains(words))
        })
    }
}
