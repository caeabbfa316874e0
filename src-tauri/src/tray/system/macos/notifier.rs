//! The notification centre, which serves only a program inside an application bundle.

use std::{cell::RefCell, collections::VecDeque};

use mac_usernotifications::{
    AuthorizationStatus, NotificationHandle, block_on, close_delivered, get_delivered_notification_ids, sound,
};
use notify_rust::{InterruptionLevel, Notification, check_bundle, get_notification_settings, request_auth};
use tellwatch_words::text;
use tokio::{process::Command, task::spawn_local};

use crate::banner::{BODY, Banner, MOST_REMEMBERED, OnClick};

pub(crate) struct Notifier {
    /// The keys of those that may still be in the centre. Outside a bundle, as after `cargo install`, there are none,
    /// and even asking the centre would end the process.
    delivered: RefCell<VecDeque<String>>,
    on_click: OnClick,
}

impl Notifier {
    pub(crate) fn new(on_click: OnClick) -> Self {
        Self { delivered: RefCell::default(), on_click }
    }

    pub(crate) async fn last_words(banner: &Banner) -> Result<(), String> {
        if check_bundle().is_err() {
            return show_by_script(banner).await;
        }
        words(banner).show_async().await.map(drop).map_err(|cause| cause.to_string())
    }

    /// A question that the user has yet to answer is no fault.
    pub(crate) async fn probe(&self) -> Result<(), String> {
        if check_bundle().is_ok() && permission().await? == AuthorizationStatus::Denied {
            return Err(text!("tray-notifications-off"));
        }
        Ok(())
    }

    pub(crate) async fn show(&self, banner: &Banner) -> Result<(), String> {
        if check_bundle().is_err() {
            return show_by_script(banner).await;
        }
        // Failing has it tried again, so mail that comes while the user is being asked is not lost.
        if matches!(permission().await?, AuthorizationStatus::Denied | AuthorizationStatus::NotDetermined) {
            return Err(text!("tray-notifications-off"));
        }
        let mut notification = words(banner);
        if banner.notification.sound {
            notification.sound_name(sound::DEFAULT);
        }
        self.send(notification, banner).await?;
        let mut delivered = self.delivered.borrow_mut();
        delivered.push_front(banner.key.clone());
        delivered.truncate(MOST_REMEMBERED);
        Ok(())
    }

    /// One with the same key takes the old one's place. A passive one shows no banner again.
    pub(crate) async fn revise(&self, banner: &Banner) {
        if self.has_delivered(&banner.key) && get_delivered_notification_ids().await.contains(&banner.key) {
            let _ = self.send(words(banner).interruption_level(InterruptionLevel::Passive).finalize(), banner).await;
        }
    }

    pub(crate) async fn withdraw(&self, key: &str) {
        if self.has_delivered(key) {
            self.delivered.borrow_mut().retain(|other| other != key);
            close_delivered(key).await;
        }
    }

    fn has_delivered(&self, key: &str) -> bool {
        self.delivered.borrow().iter().any(|other| other == key)
    }

    async fn send(&self, mut notification: Notification, banner: &Banner) -> Result<(), String> {
        let mut buttons: Vec<_> = banner.labels().map(|(action, label)| (action, label.to_owned())).collect();
        // The library asks twice a second whether a notification with no button is still there.
        if buttons.is_empty() {
            buttons.push((BODY.into(), text!("tray-notification-open")));
        }
        // Notifications whose buttons have the same ids get the same labels, so each label is its own id.
        for (_, label) in &buttons {
            notification.action(label, label);
        }
        // The handle of notify-rust itself gives up its wait if the main thread is busy at that moment.
        let handle = mac_usernotifications::Notification::from(&notification).send().await;
        spawn_local(pass_on_click(handle.map_err(|cause| cause.to_string())?, buttons, self.on_click.clone()));
        Ok(())
    }
}

impl Drop for Notifier {
    /// Clearing one that has buttons would start Tellwatch again after the user has quit it.
    fn drop(&mut self) {
        self.delivered.get_mut().iter().for_each(|key| block_on(close_delivered(key)));
    }
}

/// `buttons` has the action and the label of each.
async fn pass_on_click(handle: NotificationHandle, buttons: Vec<(String, String)>, on_click: OnClick) {
    let key = handle.notification_id().to_owned();
    let Ok(response) = handle.response().await else { return };
    if response.is_default_action() {
        on_click(&key, BODY);
    } else if let Some((action, _)) = buttons.iter().find(|(_, label)| *label == response.action_identifier) {
        on_click(&key, action);
    }
}

/// Asks the user if nobody has yet, and does not wait for the answer.
async fn permission() -> Result<AuthorizationStatus, String> {
    let status = get_notification_settings().await.map_err(|cause| cause.to_string())?.authorization_status;
    if status == AuthorizationStatus::NotDetermined {
        spawn_local(request_auth());
    }
    Ok(status)
}

fn words(banner: &Banner) -> Notification {
    let (title, body) = (&banner.notification.title, &banner.notification.body);
    Notification::new().id(banner.key.as_str()).summary(title).body(body).finalize()
}

/// It comes under Script Editor's name, with no buttons. The words are arguments, so they are never run.
async fn show_by_script(banner: &Banner) -> Result<(), String> {
    let script = "on run argv\ndisplay notification (item 2 of argv) with title (item 1 of argv)\nend run";
    let mut command = Command::new("/usr/bin/osascript");
    command.args(["-e", script, "--", &banner.notification.title, &banner.notification.body]);
    let status = command.status().await.map_err(|cause| cause.to_string())?;
    if status.success() { Ok(()) } else { Err(status.to_string()) }
}
