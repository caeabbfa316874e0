//! The notification centre, which serves only a program inside an application bundle.

#![allow(unsafe_code)]

use std::{cell::RefCell, collections::HashMap, ptr::NonNull, sync::Arc};

use block2::{DynBlock, RcBlock};
use objc2::{
    AnyThread, DefinedClass, define_class, msg_send,
    rc::Retained,
    runtime::{Bool, ProtocolObject},
};
use objc2_foundation::{NSArray, NSBundle, NSError, NSObject, NSObjectProtocol, NSSet, NSString};
use objc2_user_notifications::{
    UNAuthorizationOptions, UNMutableNotificationContent, UNNotification, UNNotificationAction,
    UNNotificationActionOptions, UNNotificationCategory, UNNotificationCategoryOptions,
    UNNotificationDefaultActionIdentifier, UNNotificationInterruptionLevel, UNNotificationPresentationOptions,
    UNNotificationRequest, UNNotificationResponse, UNNotificationSound, UNUserNotificationCenter,
    UNUserNotificationCenterDelegate,
};
use tellwatch_words::text;
use tokio::{process::Command, sync::mpsc::unbounded_channel};

use crate::banner::{BODY, Banner, OnClick};

define_class!(
    // SAFETY: NSObject asks nothing of a subclass, and this one has no `Drop`.
    #[unsafe(super(NSObject))]
    #[ivars = OnClick]
    struct ClickListener;

    unsafe impl NSObjectProtocol for ClickListener {}

    // SAFETY: the signatures are the protocol's.
    unsafe impl UNUserNotificationCenterDelegate for ClickListener {
        #[unsafe(method(userNotificationCenter:didReceiveNotificationResponse:withCompletionHandler:))]
        fn clicked(&self, _: &UNUserNotificationCenter, response: &UNNotificationResponse, done: &DynBlock<dyn Fn()>) {
            let action = response.actionIdentifier();
            // SAFETY: the constant is set when the framework is loaded.
            let is_on_body = *action == *unsafe { UNNotificationDefaultActionIdentifier };
            let action = if is_on_body { BODY.into() } else { action.to_string() };
            self.ivars()(&response.notification().request().identifier().to_string(), &action);
            done.call(());
        }

        // A click makes this the active application, whose banners would otherwise be held back.
        #[unsafe(method(userNotificationCenter:willPresentNotification:withCompletionHandler:))]
        fn will_present(
            &self,
            _: &UNUserNotificationCenter,
            _: &UNNotification,
            present: &DynBlock<dyn Fn(UNNotificationPresentationOptions)>,
        ) {
            type Options = UNNotificationPresentationOptions;
            present.call((Options::Banner | Options::List | Options::Sound,));
        }
    }
);

pub(crate) struct Notifier {
    /// `None` outside a bundle, as after `cargo install`, where even asking for it would end the process.
    centre: Option<Retained<UNUserNotificationCenter>>,
    /// Buttons belong to a category, and all the categories are declared together.
    categories: RefCell<HashMap<String, Retained<UNNotificationCategory>>>,
    /// The centre does not keep it alive.
    _listener: Retained<ClickListener>,
}

impl Notifier {
    pub(crate) fn new(on_click: OnClick) -> Self {
        // SAFETY: this is NSObject's own `init`.
        let listener: Retained<ClickListener> =
            unsafe { msg_send![super(ClickListener::alloc().set_ivars(on_click)), init] };
        let centre = NSBundle::mainBundle().bundleIdentifier().map(|_| {
            let centre = UNUserNotificationCenter::currentNotificationCenter();
            centre.setDelegate(Some(ProtocolObject::from_ref(&*listener)));
            centre
        });
        Self { centre, categories: RefCell::default(), _listener: listener }
    }

    pub(crate) async fn last_words(banner: &Banner) -> Result<(), String> {
        Self::new(Arc::new(|_, _| {})).show(banner).await
    }

    /// The user is asked the first time. After that the answer comes at once, from System Settings.
    pub(crate) async fn probe(&self) -> Result<(), String> {
        let Some(centre) = &self.centre else { return Ok(()) };
        let (answer, mut answered) = unbounded_channel();
        centre.requestAuthorizationWithOptions_completionHandler(
            UNAuthorizationOptions::Alert | UNAuthorizationOptions::Sound,
            &RcBlock::new(move |is_allowed: Bool, _: *mut NSError| _ = answer.send(is_allowed.as_bool())),
        );
        if answered.recv().await == Some(true) { Ok(()) } else { Err(text!("tray-notifications-off")) }
    }

    pub(crate) async fn show(&self, banner: &Banner) -> Result<(), String> {
        let Some(centre) = &self.centre else { return show_by_script(banner).await };
        self.probe().await?;
        let content = self.content(centre, banner);
        if banner.notification.sound {
            content.setSound(Some(&UNNotificationSound::defaultSound()));
        }
        add(centre, &banner.key, &content).await
    }

    /// A request with the same key takes the old one's place. A passive one shows no banner again.
    pub(crate) async fn revise(&self, banner: &Banner) {
        let Some(centre) = &self.centre else { return };
        let (key, (answer, mut answered)) = (banner.key.clone(), unbounded_channel());
        centre.getDeliveredNotificationsWithCompletionHandler(&RcBlock::new(
            move |delivered: NonNull<NSArray<UNNotification>>| {
                // SAFETY: the list lives as long as this call.
                let delivered = unsafe { delivered.as_ref() }.to_vec();
                let _ = answer.send(delivered.iter().any(|shown| shown.request().identifier().to_string() == key));
            },
        ));
        if answered.recv().await == Some(true) {
            let content = self.content(centre, banner);
            content.setInterruptionLevel(UNNotificationInterruptionLevel::Passive);
            let _ = add(centre, &banner.key, &content).await;
        }
    }

    pub(crate) async fn withdraw(&self, key: &str) {
        if let Some(centre) = &self.centre {
            centre
                .removeDeliveredNotificationsWithIdentifiers(&NSArray::from_retained_slice(&[NSString::from_str(key)]));
        }
    }

    fn content(&self, centre: &UNUserNotificationCenter, banner: &Banner) -> Retained<UNMutableNotificationContent> {
        let name = banner.labels().map(|(_, label)| label).collect::<Vec<_>>().join("|");
        let mut categories = self.categories.borrow_mut();
        if !categories.contains_key(&name) {
            categories.insert(name.clone(), category(&name, banner));
            let all: Vec<_> = categories.values().cloned().collect();
            centre.setNotificationCategories(&NSSet::from_retained_slice(&all));
        }
        let content = UNMutableNotificationContent::new();
        content.setTitle(&NSString::from_str(&banner.notification.title));
        content.setBody(&NSString::from_str(&banner.notification.body));
        content.setCategoryIdentifier(&NSString::from_str(&name));
        content
    }
}

fn category(name: &str, banner: &Banner) -> Retained<UNNotificationCategory> {
    let button = |(action, label): (String, &str)| {
        let (action, label) = (NSString::from_str(&action), NSString::from_str(label));
        UNNotificationAction::actionWithIdentifier_title_options(&action, &label, UNNotificationActionOptions::empty())
    };
    UNNotificationCategory::categoryWithIdentifier_actions_intentIdentifiers_options(
        &NSString::from_str(name),
        &NSArray::from_retained_slice(&banner.labels().map(button).collect::<Vec<_>>()),
        &NSArray::new(),
        UNNotificationCategoryOptions::empty(),
    )
}

async fn add(
    centre: &UNUserNotificationCenter,
    key: &str,
    content: &UNMutableNotificationContent,
) -> Result<(), String> {
    let request = UNNotificationRequest::requestWithIdentifier_content_trigger(&NSString::from_str(key), content, None);
    let (answer, mut answered) = unbounded_channel();
    let done = RcBlock::new(move |error: *mut NSError| {
        // SAFETY: it is null, or lives as long as this call.
        let _ = answer.send(unsafe { error.as_ref() }.map(|error| error.localizedDescription().to_string()));
    });
    centre.addNotificationRequest_withCompletionHandler(&request, Some(&done));
    answered.recv().await.flatten().map_or(Ok(()), Err)
}

/// It comes under Script Editor's name, with no buttons. The words are arguments, so they are never run.
async fn show_by_script(banner: &Banner) -> Result<(), String> {
    let script = "on run argv\ndisplay notification (item 2 of argv) with title (item 1 of argv)\nend run";
    let mut command = Command::new("/usr/bin/osascript");
    command.args(["-e", script, "--", &banner.notification.title, &banner.notification.body]);
    let status = command.status().await.map_err(|cause| cause.to_string())?;
    if status.success() { Ok(()) } else { Err(status.to_string()) }
}
