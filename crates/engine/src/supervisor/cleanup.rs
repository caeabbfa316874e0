//! Handing free memory back to the system after something has happened. While nothing happens, there is no timer.

use std::time::Duration;

use tokio::time::Instant;

use super::context::Context;
use crate::platform;

/// The tray fetches a changed icon a moment later, and sending that over D-Bus takes about 2 MiB.
const CALM: Duration = Duration::from_secs(2);

#[derive(Default)]
pub(super) struct Cleanup {
    pub(super) due: Option<Instant>,
}

impl Cleanup {
    pub(super) fn when_calm(&mut self, cx: &Context) {
        self.due = Some(cx.now.instant + CALM);
    }

    pub(super) fn run_if_due(&mut self, cx: &Context) {
        if self.due.take_if(|due| *due <= cx.now.instant).is_some() {
            cx.store.shrink();
            platform::release_free_memory();
        }
    }
}
