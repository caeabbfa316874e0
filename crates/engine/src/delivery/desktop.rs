use crate::{
    model::Pending,
    view::{Alert, Snapshot},
};

/// The tray program. It is called on the engine's one thread, so nothing here may block. A failure is a few words on
/// its cause.
pub trait Desktop {
    fn show(&self, snapshot: Snapshot);
    /// Shows a notification. A click on it or on a button sends the request that goes with it to the engine's `Handle`.
    fn alert(&self, alert: Alert) -> Pending<Result<(), String>>;
    /// Changes a notification's words if it is still showing, with no sound. One that has gone stays gone.
    fn revise(&self, alert: Alert);
    fn withdraw(&self, alert_id: u32);
    /// Finds out whether notifications can be shown, and shows none.
    fn probe_notifications(&self) -> Pending<Result<(), String>>;
    fn copy(&self, text: String) -> Pending<Result<(), String>>;
    fn open_panel(&self);
    /// Starts to bring a window of one of these processes to the front.
    fn raise_window(&self, process_ids: &[u32]);
}
