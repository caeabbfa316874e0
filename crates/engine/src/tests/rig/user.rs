//! What reaches the user: event lines and notifications.

use std::{
    cell::{Cell, RefCell},
    convert::Infallible,
    rc::Rc,
    time::Duration,
};

use tokio::{sync::watch, time::sleep};

use crate::{
    Desktop, Pending,
    view::{Event, Notification, Snapshot},
};

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Service {
    #[default]
    Works,
    Missing,
    Stuck,
}

#[derive(Default)]
pub(crate) struct User {
    pub(crate) events: RefCell<Vec<Event>>,
    pub(crate) notifications: Rc<RefCell<Vec<Notification>>>,
    pub(crate) service: watch::Sender<Service>,
    /// Passes both before and after mail is read, which gives a crash somewhere to land.
    pub(crate) reading_delay: Cell<Duration>,
    pub(crate) is_reading: Cell<bool>,
}

impl User {
    pub(super) async fn read(&self, events: Vec<Event>) -> Result<(), Infallible> {
        let has_mail = events.iter().any(|event| matches!(event, Event::Tell(_) | Event::Count { .. }));
        let delay = async || {
            if has_mail {
                sleep(self.reading_delay.get()).await;
            }
        };
        self.is_reading.set(true);
        delay().await;
        self.events.borrow_mut().extend(events);
        delay().await;
        self.is_reading.set(false);
        Ok(())
    }
}

impl Desktop for User {
    fn notify(&self, notification: Notification) -> Pending<Result<(), String>> {
        let (answer, shown) = (self.probe_notifications(), self.notifications.clone());
        Box::pin(async move { answer.await.map(|()| shown.borrow_mut().push(notification)) })
    }

    fn probe_notifications(&self) -> Pending<Result<(), String>> {
        let mut service = self.service.subscribe();
        Box::pin(async move {
            match *service.wait_for(|&service| service != Service::Stuck).await.unwrap() {
                Service::Missing => Err("there is no notification service".into()),
                _ => Ok(()),
            }
        })
    }

    fn show(&self, _: Snapshot) {}

    fn copy(&self, _: String) -> Result<(), String> {
        Ok(())
    }

    fn open_panel(&self) {}
}
