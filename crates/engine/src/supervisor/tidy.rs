//! Handing memory back once something has happened. While nothing does, there is no timer.

use std::time::Duration;

use super::Supervisor;
use crate::platform;

/// The tray fetches a changed icon a moment later, and D-Bus takes 64 bytes for each of its bytes: about 2 MiB.
const CALM: Duration = Duration::from_secs(2);

impl Supervisor {
    pub(super) fn tidy_when_calm(&mut self) {
        self.tidy_at = Some(self.now.instant + CALM);
    }

    pub(super) fn tidy_if_due(&mut self) {
        if self.tidy_at.take_if(|due| *due <= self.now.instant).is_some() {
            self.store.shrink();
            platform::release_free_memory();
        }
    }
}
