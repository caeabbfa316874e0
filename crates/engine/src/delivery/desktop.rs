use crate::{
    model::Pending,
    view::{Alert, Notification, Snapshot},
};

/// Called on the engine's one thread, so nothing here may block. A failure is a few words on its cause.
pub trait Desktop {
    fn show(&self, snapshot: Snapshot);
    fn notify(&self, notification: Notification) -> Pending<Result<(), String>>;
    fn probe_notifications(&self) -> Pending<Result<(), String>>;
    fn copy(&self, text: String) -> Result<(), String>;
    fn open_panel(&self);

    /// Like `copy`, for a clipboard that may keep its caller waiting.
    fn start_copying(&self, text: String) -> Pending<Result<(), String>> {
        Box::pin(std::future::ready(self.copy(text)))
    }

    /// Like `notify`, with buttons. A click sends the request that goes with it to the engine's `Handle`.
    fn alert(&self, alert: Alert) -> Pending<Result<(), String>> {
        self.notify(alert.notification)
    }

    /// Changes an alert's words if it is still showing, with no sound. One that has gone stays gone.
    fn revise(&self, _alert: Alert) {}

    fn withdraw(&self, _alert_id: u32) {}

    /// Starts to bring a window of one of these processes to the front. False if that cannot even be tried.
    fn raise_window(&self, _process_ids: &[u32]) -> bool {
        false
    }
}
