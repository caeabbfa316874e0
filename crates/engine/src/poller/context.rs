//! What every part of a poller may read, and none may change: the configuration, the time and the beacon's last Status.

use std::time::Duration;

use tellwatch_wire::{BeaconTime, SenderTime, Status};

use super::PollerConfig;
use crate::model::{Access, Now, Timing};

pub(super) const DAY_SECONDS: u32 = 86_400;
const USUAL_HOLD_SECONDS: u16 = 900;
const USUAL_SWEEP_SECONDS: u16 = 60;
const USUAL_RETENTION_DAYS: u16 = 30;
/// A Tell dated further ahead than this would hide mail from a Ping.
const FUTURE_SLACK_SECONDS: u32 = 2;

pub(super) struct Context {
    pub(super) config: PollerConfig,
    /// The time of the input that is being handled.
    pub(super) now: Now,
    pub(super) status: Option<(Status, Timing)>,
}

impl Context {
    pub(super) fn status(&self) -> Option<&Status> {
        self.status.as_ref().map(|(status, _)| status)
    }

    pub(super) fn skew_seconds(&self) -> Option<i64> {
        self.status.map(|(status, timing)| timing.skew_seconds(&status))
    }

    /// Estimated from the last Status.
    pub(super) fn beacon_time(&self) -> Option<BeaconTime> {
        u32::try_from(self.now.wall.as_second() - self.skew_seconds()?).ok().map(BeaconTime)
    }

    /// The date that a sender with a right clock would put on a Tell now.
    pub(super) fn present(&self) -> SenderTime {
        self.beacon_time().map_or(self.now.as_sender_time(), |time| SenderTime(time.0))
    }

    pub(super) fn is_in_the_future(&self, sent: SenderTime) -> bool {
        sent.0 > self.present().0.saturating_add(FUTURE_SLACK_SECONDS)
    }

    /// The furthest back that the rule lets a Peek go.
    pub(super) fn floor(&self) -> SenderTime {
        match (self.status(), self.config.access()) {
            (None, Access::Limited(limit)) => limit,
            _ => SenderTime(0),
        }
    }

    /// The beacon has no Status, and is neither known to keep mail nor known to delete it.
    pub(super) fn is_untested(&self) -> bool {
        self.status.is_none() && !self.config.policy.proven && !self.config.policy.banned
    }

    /// No fetched Tell has been listed again yet, so the beacon may delete at once.
    pub(super) fn may_delete(&self) -> bool {
        self.status.is_none() && !self.config.policy.tested
    }

    /// How long a poll is held, and how much later the server may get round to ending it.
    pub(super) fn hold_and_sweep(&self) -> (u16, u16) {
        let stated = self.status().map(|status| (status.max_hold_seconds, status.sweep_seconds));
        stated.filter(|&(hold, _)| hold > 0).unwrap_or((USUAL_HOLD_SECONDS, USUAL_SWEEP_SECONDS))
    }

    pub(super) fn retention_seconds(&self) -> u32 {
        let stated = self.status().map(|status| status.retention_days).filter(|&days| days > 0);
        u32::from(stated.unwrap_or(USUAL_RETENTION_DAYS)).saturating_mul(DAY_SECONDS)
    }

    /// `--refresh` caps every interval.
    pub(super) fn at_most(&self, interval: Duration) -> Duration {
        interval.min(self.config.refresh)
    }
}
