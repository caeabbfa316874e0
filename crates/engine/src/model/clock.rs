use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use tellwatch_wire::SenderTime;
use tokio::time::Instant;

const TOLERANCE: Duration = Duration::from_secs(2);

/// One moment by three clocks.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Now {
    /// For showing and storing. It can be set, and can be wrong by years.
    pub(crate) wall: Timestamp,
    /// For deadlines. On most systems it stands still during sleep.
    pub(crate) instant: Instant,
    /// For how long something lasted. It runs during sleep, and cannot be set.
    pub(crate) uptime: Duration,
}

/// What happened to the clocks between two moments.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct ClockJump {
    pub(crate) slept: bool,
    pub(crate) set_by: SignedDuration,
}

impl Now {
    pub(crate) fn since(self, then: Self) -> ClockJump {
        let passed = self.uptime.saturating_sub(then.uptime);
        let set_by = self.wall.duration_since(then.wall) - passed.try_into().unwrap_or(SignedDuration::ZERO);
        ClockJump {
            slept: passed > self.instant - then.instant + TOLERANCE,
            set_by: if set_by.unsigned_abs() > TOLERANCE { set_by } else { SignedDuration::ZERO },
        }
    }

    pub(crate) fn as_sender_time(self) -> SenderTime {
        SenderTime(self.wall.as_second().clamp(0, u32::MAX.into()) as u32)
    }
}

impl ClockJump {
    /// What the clock, as it is now set, would have shown at that moment.
    pub(crate) fn restate(self, moment: Timestamp) -> Timestamp {
        moment.saturating_add(self.set_by).unwrap_or(moment)
    }
}
