//! What reaches the user: event lines and notifications.

use std::{
    cell::{Cell, RefCell},
    io,
    rc::Rc,
    time::Duration,
};

use tokio::{
    sync::watch,
    time::{Instant, sleep},
};

use crate::{
    Desktop, Pending,
    view::{Alert, Event, Snapshot},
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
    pub(crate) event_times: RefCell<Vec<Instant>>,
    /// As they were first shown.
    pub(crate) alerts: Rc<RefCell<Vec<Alert>>>,
    pub(crate) alert_times: Rc<RefCell<Vec<Instant>>>,
    pub(crate) revised: RefCell<Vec<Alert>>,
    pub(crate) withdrawn: RefCell<Vec<u32>>,
    /// What the tray icon was last given.
    pub(crate) tray: RefCell<Option<Snapshot>>,
    pub(crate) tray_time: Cell<Option<Instant>>,
    pub(crate) service: watch::Sender<Service>,
    /// Passes both before and after mail is read, which gives a crash somewhere to land.
    pub(crate) reading_delay: Cell<Duration>,
    pub(crate) is_reading: Cell<bool>,
}

impl User {
    /// Reading begins when the events are handed over, which is before the future is first polled.
    pub(super) fn read(self: Rc<Self>, events: Vec<Event>) -> impl Future<Output = io::Result<()>> {
        let has_mail = events.iter().any(|event| matches!(event, Event::Tell(_) | Event::Count { .. }));
        self.is_reading.set(true);
        async move {
            let delay = async || {
                if has_mail {
                    sleep(self.reading_delay.get()).await;
                }
            };
            delay().await;
            self.event_times.borrow_mut().extend(events.iter().map(|_| Instant::now()));
            self.events.borrow_mut().extend(events);
            delay().await;
            self.is_reading.set(false);
            Ok(())
        }
    }
}

impl Desktop for User {
    fn alert(&self, alert: Alert) -> Pending<Result<(), String>> {
        let (answer, shown, times) = (self.probe_notifications(), self.alerts.clone(), self.alert_times.clone());
        Box::pin(async move {
            answer.await?;
            shown.borrow_mut().push(alert);
            times.borrow_mut().push(Instant::now());
            Ok(())
        })
    }

    fn revise(&self, alert: Alert) {
        self.revised.borrow_mut().push(alert);
    }

    fn withdraw(&self, alert_id: u32) {
        self.withdrawn.borrow_mut().push(alert_id);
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

    fn show(&self, snapshot: Snapshot) {
        self.tray.replace(Some(snapshot));
        self.tray_time.set(Some(Instant::now()));
    }

    fn copy(&self, _: String) -> Pending<Result<(), String>> {
        Box::pin(async { Ok(()) })
    }

    fn open_panel(&self) {}

    fn raise_window(&self, _: &[u32]) {}
}
