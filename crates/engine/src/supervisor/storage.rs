//! Recovering from a database that is full, locked, damaged or gone.

use std::time::Duration;

use tokio::time::Instant;

use super::Supervisor;
use crate::{model::Fault, watcher::Input};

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
}

impl Supervisor {
    pub(super) fn review_store(&mut self) {
        let now = self.now.instant;
        let is_retrying = self.store.is_being_repaired() || self.store.needs_retry() && self.store_back_off.allows(now);
        if is_retrying && !self.store.is_being_repaired() {
            self.store.start_retry(self.parts.offload);
        }
        if self.store.finish_repair() {
            self.on_store_rebuilt();
        }
        if self.store.is_being_repaired() {
            self.store_back_off.not_before = now + REPAIR_POLL;
        } else if is_retrying {
            self.store_back_off.not_before = now + self.store_back_off.pause;
            // The deliveries have no timers of their own for this, so they look again now.
            self.changes.tells = true;
        }
        self.set_fault(Fault::CannotStore, self.store.write_fault().map(|_| Fault::CannotStore.into()));
    }

    fn on_store_rebuilt(&mut self) {
        self.delivery.store_was_rebuilt(&mut self.store);
        self.last_readings.clear();
        self.send_to_all(|| Input::StoreRebuilt);
        self.replan_all();
        self.read_everything_again();
    }
}
