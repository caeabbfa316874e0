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
    pub at: Instant,
}

pub struct Notifications(Arc<Mutex<Vec<Notice>>>);

type Notify = (String, u32, String, String, String, Vec<String>, HashMap<String, OwnedValue>, i32);

impl Notifications {
    pub(super) fn overhear(bus: Connection) -> Self {
        let rule = MatchRule::builder().interface(super::NOTIFICATION_SERVICE).unwrap().member("Notify").unwrap();
        let messages = MessageIterator::from(&bus);
        MonitoringProxy::new(&bus).unwrap().become_monitor(&[rule.build()], 0).unwrap();
        let heard = Arc::<Mutex<Vec<Notice>>>::default();
        let list = heard.clone();
        std::thread::spawn(move || {
            for message in messages.map_while(Result::ok) {
                if let Ok((_, _, _, title, body, _, hints, _)) = message.body().deserialize::<Notify>() {
                    let hints = hints.into_keys().collect();
                    list.lock().unwrap().push(Notice { title, body, hints, at: Instant::now() });
                }
            }
        });
        Self(heard)
    }

    pub fn all(&self) -> Vec<Notice> {
        self.0.lock().unwrap().clone()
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
