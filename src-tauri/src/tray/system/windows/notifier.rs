//! Toasts. notify-rust shows those that have no buttons. It cannot tag a toast, so one for mail, which gains its
//! subject and is withdrawn, is built here.

use std::{
    cell::RefCell,
    collections::VecDeque,
    sync::{Arc, Mutex, PoisonError},
};

use tellwatch_desktop::{IDENTIFIER, NAME};
use tellwatch_words::text;
use tokio::task::spawn_blocking;
use windows::{
    Data::Xml::Dom::XmlDocument,
    Foundation::TypedEventHandler,
    UI::Notifications::{
        NotificationData, NotificationSetting, ToastActivatedEventArgs, ToastNotification, ToastNotificationManager,
        ToastNotifier,
    },
    core::{HSTRING, IInspectable, Interface, Result as WindowsResult},
};

use super::activator::{self, OnActivation};
use crate::banner::{BODY, Banner, MOST_REMEMBERED, OnClick, plain_text};

const GROUP: &str = "alerts";

pub(crate) struct Notifier {
    /// A toast's events end with the last reference to it.
    kept: RefCell<VecDeque<ToastNotification>>,
    on_activation: OnActivation,
}

impl Notifier {
    pub(crate) fn new(on_click: OnClick) -> Self {
        let on_activation = once_for_each_toast(on_click);
        if let Err(cause) = introduce().and_then(|key| activator::register(&key, on_activation.clone())) {
            tracing::warn!("clicks in the notification centre will not be heard: {cause}");
        }
        Self { kept: RefCell::default(), on_activation }
    }

    pub(crate) async fn last_words(banner: &Banner) -> Result<(), String> {
        let _ = introduce();
        Self { kept: RefCell::default(), on_activation: Arc::new(|_| {}) }.show(banner).await
    }

    pub(crate) async fn probe(&self) -> Result<(), String> {
        // Before a program's first toast, Windows has no setting for it and answers with an error.
        let setting = off_this_thread(|| Ok(notifier()?.Setting().ok())).await?;
        setting.and_then(why_blocked).map_or(Ok(()), |id| Err(text!(id)))
    }

    /// Showing succeeds even where the system throws the toast away.
    pub(crate) async fn show(&self, banner: &Banner) -> Result<(), String> {
        self.probe().await?;
        if banner.buttons.is_empty() {
            return show_plain(banner).await;
        }
        let toast = toast(banner, self.on_activation.clone()).map_err(in_words)?;
        let shown = toast.clone();
        off_this_thread(move || notifier()?.Show(&shown)).await?;
        let mut kept = self.kept.borrow_mut();
        kept.push_front(toast);
        kept.truncate(MOST_REMEMBERED);
        Ok(())
    }

    /// An update is silent, and does nothing to a toast that has gone.
    pub(crate) async fn revise(&self, banner: &Banner) {
        let (Ok(words), tag) = (words(banner), HSTRING::from(&banner.key)) else { return };
        let _ = off_this_thread(move || notifier()?.UpdateWithTagAndGroup(&words, &tag, &GROUP.into())).await;
    }

    pub(crate) async fn withdraw(&self, key: &str) {
        let tag = HSTRING::from(key);
        let remove = move || {
            ToastNotificationManager::History()?.RemoveGroupedTagWithId(&tag, &GROUP.into(), &IDENTIFIER.into())
        };
        let _ = off_this_thread(remove).await;
    }
}

/// A click on it reaches the activator with no arguments, which leads to the panel.
async fn show_plain(banner: &Banner) -> Result<(), String> {
    let mut toast = notify_rust::Notification::new();
    toast.app_id(IDENTIFIER).summary(&banner.notification.title).body(&banner.notification.body);
    if banner.notification.sound {
        toast.sound_name("Mail");
    }
    let shown = spawn_blocking(move || toast.show().map(drop)).await;
    shown.map_err(|cause| cause.to_string())?.map_err(|cause| cause.to_string())
}

/// Windows drops toasts from an id that it does not know. The installer's Start menu entry makes ours known, and this
/// key does so for a copy that was never installed.
fn introduce() -> anyhow::Result<windows_registry::Key> {
    let key = windows_registry::CURRENT_USER.create(format!(r"Software\Classes\AppUserModelId\{IDENTIFIER}"))?;
    key.set_string("DisplayName", NAME)?;
    Ok(key)
}

/// A click on a banner comes twice: as the toast's event, and through the activator. The toast is gone after it.
/// One with no buttons has no key, and comes only through the activator.
fn once_for_each_toast(on_click: OnClick) -> OnActivation {
    let last_key = Mutex::new(None);
    Arc::new(move |arguments| {
        let (key, action) = arguments.split_once(' ').unwrap_or_default();
        let before = last_key.lock().unwrap_or_else(PoisonError::into_inner).replace(key.to_owned());
        if key.is_empty() || before.as_deref() != Some(key) {
            on_click(key, action);
        }
    })
}

fn notifier() -> WindowsResult<ToastNotifier> {
    ToastNotificationManager::CreateToastNotifierWithId(&IDENTIFIER.into())
}

/// Each of these waits for another process.
async fn off_this_thread<T: Send + 'static>(
    call: impl FnOnce() -> WindowsResult<T> + Send + 'static,
) -> Result<T, String> {
    spawn_blocking(call).await.map_err(|cause| cause.to_string())?.map_err(in_words)
}

fn in_words(cause: windows::core::Error) -> String {
    text!("tray-toasts-unavailable", code = cause.code().to_string())
}

fn why_blocked(setting: NotificationSetting) -> Option<&'static str> {
    match setting {
        NotificationSetting::Enabled => None,
        NotificationSetting::DisabledForUser => Some("tray-notifications-all-off"),
        NotificationSetting::DisabledByGroupPolicy => Some("tray-notifications-forbidden"),
        _ => Some("tray-notifications-off"),
    }
}

fn toast(banner: &Banner, on_activation: OnActivation) -> WindowsResult<ToastNotification> {
    let document = XmlDocument::new()?;
    document.LoadXml(&layout(banner).into())?;
    let toast = ToastNotification::CreateToastNotification(&document)?;
    toast.SetTag(&HSTRING::from(&banner.key))?;
    toast.SetGroup(&GROUP.into())?;
    toast.SetData(&words(banner)?)?;
    toast.Activated(&TypedEventHandler::<ToastNotification, IInspectable>::new(move |_, click| {
        on_activation(&click.ok()?.cast::<ToastActivatedEventArgs>()?.Arguments()?.to_string());
        Ok(())
    }))?;
    Ok(toast)
}

/// The title and the body are bound by name, so they can be changed, and are never read as markup.
fn layout(banner: &Banner) -> String {
    let key = &banner.key;
    let button = |(action, label): (String, &str)| {
        format!(r#"<action arguments="{key} {action}" content="{}"/>"#, plain_text(label).replace('"', "&quot;"))
    };
    let buttons: String = banner.labels().map(button).collect();
    let sound =
        if banner.notification.sound { r#"src="ms-winsoundevent:Notification.Mail""# } else { r#"silent="true""# };
    format!(
        r#"<toast launch="{key} {BODY}">
            <visual><binding template="ToastGeneric"><text>{{title}}</text><text>{{body}}</text></binding></visual>
            <audio {sound}/>
            <actions>{buttons}</actions>
        </toast>"#
    )
}

fn words(banner: &Banner) -> WindowsResult<NotificationData> {
    let data = NotificationData::new()?;
    data.Values()?.Insert(&"title".into(), &HSTRING::from(&banner.notification.title))?;
    data.Values()?.Insert(&"body".into(), &HSTRING::from(&banner.notification.body))?;
    Ok(data)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_click_that_comes_both_ways_counts_once() {
        let (heard, clicks) = std::sync::mpsc::channel();
        let activate =
            once_for_each_toast(Arc::new(move |key, action| heard.send(format!("{action} of {key}")).unwrap()));
        ["7-1 0", "7-1 0", "7-2 default", "", ""].into_iter().for_each(&*activate);
        assert_eq!(clicks.try_iter().collect::<Vec<_>>(), ["0 of 7-1", "default of 7-2", " of ", " of "]);
    }

    #[test]
    fn every_setting_but_enabled_is_a_failure() {
        assert_eq!(why_blocked(NotificationSetting::Enabled), None);
        assert!((1..=5).all(|setting| why_blocked(NotificationSetting(setting)).is_some()));
    }
}
