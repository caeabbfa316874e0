//! Snapshots for the tray and for open panels. With neither, none is built.

use std::time::Duration;

use tokio::{sync::watch, time::Instant};

use super::{Message, Supervisor, schedule::Depth};
use crate::{present, view::Snapshot};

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
}

impl Supervisor {
    pub(crate) fn snapshot(&mut self) -> Snapshot {
        let tally = self.store.read(|db| db.tally()).ok();
        present::snapshot(&self.state, tally.as_ref(), self.now.wall)
    }

    /// A panel has opened, which is also the moment to find out whether notifications can be shown.
    pub(super) fn subscribe(&mut self) -> watch::Receiver<Snapshot> {
        if let Some(desktop) = &self.parts.desktop {
            let probe = self.watch_service(desktop.probe_notifications());
            self.spawn(async { Message::NotificationService(probe.await.err()) });
        }
        for mailbox in self.state.active().filter(|mailbox| mailbox.awaits_test()) {
            self.folders.read_by(mailbox.address(), Depth::Database, self.now.instant);
        }
        let snapshot = self.snapshot();
        let panels = self.publisher.panels.get_or_insert_with(|| watch::Sender::new(snapshot.clone()));
        panels.send_replace(snapshot);
        panels.subscribe()
    }

    pub(super) fn publish(&mut self, has_changed: bool, has_mail: bool) {
        let (now, publisher) = (self.now.instant, &mut self.publisher);
        publisher.panels = publisher.panels.take().filter(|panels| !panels.is_closed());
        if has_changed && publisher.due.is_none() && (publisher.panels.is_some() || self.parts.desktop.is_some()) {
            // Many mailboxes make a large snapshot, which is then built less often.
            let pace = PACE * (1 + self.state.mailboxes.len() as u32 / 10);
            // A notification goes out before the redraw. Otherwise there is no waiting, which would cost a wake-up.
            publisher.due =
                Some(publisher.published_at.map_or(now, |at| if has_mail { now + pace } else { now.max(at + pace) }));
        }
        if publisher.due.is_none_or(|due| due > now) {
            return;
        }
        publisher.due = None;
        publisher.published_at = Some(now);
        let snapshot = self.snapshot();
        if let Some(panels) = &self.publisher.panels {
            panels.send_replace(snapshot.clone());
        }
        if let Some(desktop) = &self.parts.desktop {
            desktop.show(snapshot);
        }
    }
}
