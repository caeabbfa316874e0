//! How long a beacon counts as watched. That ends 20 s after a reason for doubt, unless the beacon answers first.

use std::time::Duration;

use tokio::time::Instant;

const LIFETIME: Duration = Duration::from_secs(20);

#[derive(Default)]
pub(super) struct Liveness {
    is_held: bool,
    expiry: Option<Instant>,
}

impl Liveness {
    /// The beacon has been looked at for mail, as far as the mode allows.
    pub(super) fn is_held(&self) -> bool {
        self.is_held
    }

    pub(super) fn expiry(&self) -> Option<Instant> {
        self.expiry
    }

    pub(super) fn confirm(&mut self) {
        *self = Self { is_held: true, expiry: None };
    }

    pub(super) fn lose(&mut self) {
        *self = Self::default();
    }

    /// A connection was dropped or a check has begun. The 20 s run from the first doubt, and a later one does not
    /// restart them.
    pub(super) fn doubt(&mut self, now: Instant) {
        self.expiry.get_or_insert(now + LIFETIME);
    }

    /// The beacon has answered, though it may still have mail to hand over.
    pub(super) fn end_doubt(&mut self) {
        self.expiry = None;
    }

    /// A long answer is making headway.
    pub(super) fn prolong(&mut self, now: Instant) {
        self.expiry = self.expiry.map(|_| now + LIFETIME);
    }
}
