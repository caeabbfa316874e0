//! A notification as every system takes it, and what a click on one asks.

use std::{
    collections::VecDeque,
    sync::{LazyLock, Mutex, MutexGuard, PoisonError},
};

use jiff::Timestamp;
use tellwatch_engine::view::{Alert, Notification, OpenPanel, Request};

/// Systems keep old notifications in a list, and not all of them say when one is cleared.
pub(crate) const MOST_REMEMBERED: usize = 100;
/// The action of a click on the notification itself. That of a button is its place, from "0".
pub(crate) const BODY: &str = "default";

pub(crate) struct Banner {
    pub(crate) key: String,
    pub(crate) notification: Notification,
    pub(crate) on_click: Request,
    pub(crate) buttons: Vec<(String, Request)>,
}

impl Banner {
    /// One that is never changed or withdrawn.
    pub(crate) fn plain(notification: Notification) -> Self {
        let key = Timestamp::now().as_nanosecond().to_string();
        Self { key, notification, on_click: OpenPanel.into(), buttons: Vec::new() }
    }

    /// A notification can outlast the process, and the next one counts its alerts anew.
    pub(crate) fn key(alert_id: u32) -> String {
        static THIS_RUN: LazyLock<i64> = LazyLock::new(|| Timestamp::now().as_millisecond());
        format!("{}-{alert_id}", *THIS_RUN)
    }

    /// The action and the label of each button.
    pub(crate) fn labels(&self) -> impl Iterator<Item = (String, &str)> {
        self.buttons.iter().enumerate().map(|(place, (label, _))| (place.to_string(), label.as_str()))
    }
}

impl From<Alert> for Banner {
    fn from(Alert { id, notification, on_click, buttons, .. }: Alert) -> Self {
        Self { key: Self::key(id), notification, on_click, buttons }
    }
}

/// What the latest notifications ask, by key and then by action.
#[derive(Default)]
pub(crate) struct Clicks(Mutex<VecDeque<(String, Actions)>>);

type Actions = Vec<(String, Request)>;

impl Clicks {
    pub(crate) fn remember(&self, banner: &Banner) {
        let buttons = banner.labels().zip(&banner.buttons).map(|((action, _), (_, request))| (action, request.clone()));
        let actions = buttons.chain([(BODY.into(), banner.on_click.clone())]).collect();
        let mut known = self.known();
        known.retain(|(key, _)| *key != banner.key);
        known.push_front((banner.key.clone(), actions));
        known.truncate(MOST_REMEMBERED);
    }

    /// A notification takes one click. One that is not known leads to the panel, which has all the mail.
    pub(crate) fn request(&self, key: &str, action: &str) -> Option<Request> {
        let mut known = self.known();
        let Some((_, actions)) = known.iter_mut().find(|(name, _)| name == key) else {
            return Some(OpenPanel.into());
        };
        // One click can be reported twice. GNOME repeats its action, and some follow a button's with the body's.
        std::mem::take(actions).into_iter().find(|(name, _)| name == action).map(|(_, request)| request)
    }

    fn known(&self) -> MutexGuard<'_, VecDeque<(String, Actions)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Called with a banner's key and the action, on any thread.
pub(crate) type OnClick = std::sync::Arc<dyn Fn(&str, &str) + Send + Sync>;

/// For the systems that read a text as markup.
#[cfg(not(target_os = "macos"))]
pub(crate) fn plain_text(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

#[cfg(test)]
mod tests {
    use tellwatch_engine::view::{CheckNow, MailQuery, MarkSeen, OpenQmail};

    use super::*;

    fn mark_seen(alert: u32) -> Request {
        MarkSeen { query: MailQuery { alert: Some(alert), ..MailQuery::default() }, through_id: None }.into()
    }

    fn mail(alert: u32) -> Banner {
        Banner {
            key: Banner::key(alert),
            notification: Notification { title: String::new(), body: String::new(), sound: false },
            on_click: OpenQmail { mailbox: None }.into(),
            buttons: vec![("Check".into(), CheckNow.into()), ("Seen".into(), mark_seen(alert))],
        }
    }

    #[test]
    fn a_click_is_understood_however_late_and_never_taken_for_another() {
        let clicks = Clicks::default();
        (0..=MOST_REMEMBERED as u32).for_each(|alert| clicks.remember(&mail(alert)));
        assert_eq!(clicks.request(&Banner::key(1), BODY), Some(OpenQmail { mailbox: None }.into()));
        assert_eq!(clicks.request(&Banner::key(2), "1"), Some(mark_seen(2)));
        assert_eq!(clicks.request(&Banner::key(0), "1"), Some(OpenPanel.into()));
        assert_eq!(clicks.request("0-1", "1"), Some(OpenPanel.into()));
    }

    #[test]
    fn a_click_that_is_reported_twice_acts_once() {
        let clicks = Clicks::default();
        (1..=2).for_each(|alert| clicks.remember(&mail(alert)));
        clicks.request(&Banner::key(1), "1");
        assert_eq!(clicks.request(&Banner::key(1), BODY), None);
        assert_eq!(clicks.request(&Banner::key(2), BODY), Some(OpenQmail { mailbox: None }.into()));
        assert_eq!(clicks.request(&Banner::key(2), BODY), None);
    }
}
