//! Recovering from a database that is full, locked, damaged or gone.

use std::time::Duration;

use tokio::time::Instant;

use super::context::Context;
use crate::model::Fault;

const SHORTEST_PAUSE: Duration = Duration::from_secs(1);
const LONGEST_PAUSE: Duration = Duration::from_secs(15);
/// How often to look whether a repair has ended.
const REPAIR_POLL: Duration = Duration::from_millis(20);

pub(super) struct StoreBackOff {
    pub(super) not_before: Instant,
    pause: Duration,
}

impl StoreBackOff {
    pub(super) fn new(now: Instant) -> Self {
        Self { not_before: now, pause: Duration::ZERO }
    }

    /// Whether a try may be made now. The pauses grow until the database has been well for a while.
    fn allows(&mut self, now: Instant) -> bool {
        if now < self.not_before {
            return false;
        }
        let was_well = now > self.not_before + LONGEST_PAUSE;
        self.pause = if was_well { SHORTEST_PAUSE } else { (self.pause * 2).clamp(SHORTEST_PAUSE, LONGEST_PAUSE) };
        true
    }

    /// Returns whether the database has just been rebuilt.
    pub(super) fn review(&mut self, cx: &mut Context) -> bool {
        let now = cx.now.instant;
        let is_retrying = cx.store.is_being_repaired() || cx.store.needs_retry() && self.allows(now);
        if is_retrying && !cx.store.is_being_repaired() {
            cx.store.start_retry(cx.dependencies.offload);
        }
        let is_rebuilt = cx.store.finish_repair();
        if cx.store.is_being_repaired() {
            self.not_before = now + REPAIR_POLL;
        } else if is_retrying {
            self.not_before = now + self.pause;
            // The deliveries have no timers of their own for this, so they look again now.
            cx.changes.tells = true;
        }
        cx.set_fault(Fault::CannotStore, cx.store.write_fault().map(|_| Fault::CannotStore.into()));
        is_rebuilt
    }
}
