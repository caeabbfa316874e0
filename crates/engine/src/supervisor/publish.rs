//! Snapshots for the tray and for open panels. With neither, none is built.

use std::time::Duration;

use tokio::{sync::watch, time::Instant};

use super::{context::Context, schedule::Depth};
use crate::view::Snapshot;

/// Changes within this make one snapshot.
const PACE: Duration = Duration::from_millis(50);

#[derive(Default)]
pub(super) struct Publisher {
    panels: Option<watch::Sender<Snapshot>>,
    due: Option<Instant>,
    published_at: Option<Instant>,
}

impl Publisher {
    pub(super) fn wake_at(&self) -> Option<Instant> {
        self.due
    }

    pub(super) fn has_panel(&self) -> bool {
        self.panels.as_ref().is_some_and(|panels| !panels.is_closed())
    }

    /// A panel has opened.
    pub(super) fn subscribe(&mut self, cx: &mut Context) -> watch::Receiver<Snapshot> {
        for mailbox in cx.state.active().filter(|mailbox| mailbox.awaits_test()) {
            cx.reads.read_by(mailbox.address(), Depth::Database, cx.now.instant);
        }
        let snapshot = cx.snapshot();
        let panels = self.panels.get_or_insert_with(|| watch::Sender::new(snapshot.clone()));
        panels.send_replace(snapshot);
        panels.subscribe()
    }

    pub(super) fn publish(&mut self, cx: &mut Context, has_changed: bool, has_mail: bool) {
        let now = cx.now.instant;
        self.panels = self.panels.take().filter(|panels| !panels.is_closed());
        if has_changed && self.due.is_none() && (self.panels.is_some() || cx.dependencies.desktop.is_some()) {
            // Many mailboxes make a large snapshot, which is then built less often.
            let pace = PACE * (1 + cx.state.mailboxes.len() as u32 / 10);
            // A notification goes out before the redraw. Otherwise there is no waiting, which would cost a wake-up.
            self.due = Some(self.published_at.map_or(now, |at| if has_mail { now + pace } else { now.max(at + pace) }));
        }
        if self.due.is_none_or(|due| due > now) {
            return;
        }
        self.due = None;
        self.published_at = Some(now);
        let snapshot = cx.snapshot();
        if let Some(panels) = &self.panels {
            panels.send_replace(snapshot.clone());
        }
        if let Some(desktop) = &cx.dependencies.desktop {
            desktop.show(snapshot);
        }
    }
}
