//! Hearing of clicks on notifications. The library's own way polls twice a second until each one is cleared, which
//! can be days, so a delegate of ours stands in front of the library's.

// The library sends through the older of Apple's two interfaces.
#![allow(deprecated, unsafe_code)]

use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use objc2::{AnyThread, DefinedClass, define_class, msg_send, rc::Retained, runtime::ProtocolObject};
use objc2_foundation::{
    NSObject, NSObjectProtocol, NSUserNotification, NSUserNotificationCenter, NSUserNotificationCenterDelegate,
};
use tokio::sync::oneshot;

type Delegate = ProtocolObject<dyn NSUserNotificationCenterDelegate>;

define_class!(
    // SAFETY: NSObject asks nothing of a subclass, and this one has no `Drop`.
    #[unsafe(super(NSObject))]
    #[ivars = Retained<Delegate>]
    struct ClickListener;

    unsafe impl NSObjectProtocol for ClickListener {}

    // SAFETY: the signatures are the protocol's.
    unsafe impl NSUserNotificationCenterDelegate for ClickListener {
        #[unsafe(method(userNotificationCenter:didDeliverNotification:))]
        fn delivered(&self, center: &NSUserNotificationCenter, notification: &NSUserNotification) {
            self.ivars().userNotificationCenter_didDeliverNotification(center, notification);
        }

        #[unsafe(method(userNotificationCenter:didActivateNotification:))]
        fn clicked(&self, center: &NSUserNotificationCenter, notification: &NSUserNotification) {
            center.removeDeliveredNotification(notification);
            // Every click opens the panel, so it does not matter whose wait ends.
            if let Some(wait) = waits().pop() {
                let _ = wait.send(());
            }
        }

        // A click makes this the active application, whose banners would otherwise be held back.
        #[unsafe(method(userNotificationCenter:shouldPresentNotification:))]
        fn should_present(&self, _: &NSUserNotificationCenter, _: &NSUserNotification) -> bool {
            true
        }
    }
);

/// To be called after a notification has been sent, which is when the library sets its delegate.
pub(super) fn next() -> oneshot::Receiver<()> {
    static LISTENING: Once = Once::new();
    LISTENING.call_once(listen);
    let (wait, click) = oneshot::channel();
    waits().push(wait);
    click
}

fn waits() -> MutexGuard<'static, Vec<oneshot::Sender<()>>> {
    static WAITS: Mutex<Vec<oneshot::Sender<()>>> = Mutex::new(Vec::new());
    let mut waits = WAITS.lock().unwrap_or_else(PoisonError::into_inner);
    waits.retain(|wait| !wait.is_closed());
    waits
}

fn listen() {
    let center = NSUserNotificationCenter::defaultUserNotificationCenter();
    // SAFETY: the center does not keep its delegate alive, but neither the library's nor ours is ever freed.
    unsafe {
        let Some(library) = center.delegate() else { return };
        let listener: Retained<ClickListener> = msg_send![super(ClickListener::alloc().set_ivars(library)), init];
        center.setDelegate(Some(ProtocolObject::from_ref(&*listener)));
        std::mem::forget(listener);
    }
}
