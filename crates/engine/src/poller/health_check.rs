//! The health check: Status, or a keyed Echo where there is none. Each one chooses the mode again.

use std::time::Duration;

use jiff::Timestamp;
use tellwatch_wire::Status;

use super::{
    Lane, Poller,
    scheduler::{InFlight, Verified},
};
use crate::{
    model::{PolicyUpdate, Timing},
    net::{Answer, Reply, may_lack_status},
};

/// A beacon that had Status and now resets the connection may only have had a passing fault.
const SECOND_OPINION: Duration = Duration::from_secs(5);

impl Poller {
    pub(super) fn on_status(&mut self, answer: Answer, asked: &InFlight) {
        let Self { cx, link, .. } = self;
        if may_lack_status(&answer) && cx.config.key.held().is_some() {
            let is_well = link.liveness.is_held() && link.failures.shown().is_none();
            if cx.status().is_none() && is_well && self.mode.peeks_after_each_check() {
                // A Peek is due anyway, and its reply shows that the beacon is well just as an Echo would.
                self.checked(None, None);
            } else {
                link.scheduler.verified = Verified::NoStatus;
            }
            return;
        }
        match answer {
            Ok((Reply::Status(status, counter), timing)) => {
                link.scheduler.counter = counter;
                self.checked(Some((status, timing)), Some(asked));
            }
            Ok((reply @ Reply::Keyless, _)) => {
                // The coin is locked with a password, so trying again sooner would not help.
                self.check_failed(reply.into_failure());
                self.link.scheduler.check_due = self.cx.now.instant + self.cx.config.refresh;
            }
            Ok((reply, _)) => self.check_failed(reply.into_failure()),
            Err(failure) => self.check_failed(failure),
        }
    }

    pub(super) fn on_echo(&mut self, answer: Answer) {
        match answer {
            Ok((Reply::Echo, _)) => {
                let had_status = self.cx.status().is_some();
                self.checked(None, None);
                if had_status {
                    self.link.scheduler.check_within(&self.cx, SECOND_OPINION);
                }
            }
            Ok((reply, _)) => self.check_failed(reply.into_failure()),
            Err(failure) => self.check_failed(failure),
        }
    }

    fn checked(&mut self, status: Option<(Status, Timing)>, asked: Option<&InFlight>) {
        let Self { cx, link, reader, mode, test } = self;
        test.note_health_check(cx.now.instant);
        let previous = std::mem::replace(&mut cx.status, status).map(|(status, _)| status);
        if previous.map(|status| status.commands) != cx.status().map(|status| status.commands) {
            link.server.wait_given_up_until = None;
            // A Ping must not stay parked on a server that is no longer known to keep mail.
            link.scheduler.cancel(Lane::Poll);
        }
        link.server.is_wait_unusable &= cx.status().is_some_and(Status::serves_wait);
        link.scheduler.verified = Verified::Yes;
        link.scheduler.check_due = cx.now.instant + cx.config.refresh;
        link.failures.check_worked();
        link.server.failed_check = None;
        // The beacon is well and accepts that encryption. So it did serve the Peek that got no reply, and that reply
        // was lost.
        if link.scheduler.unanswered.take_if(|used| link.server.encryption.in_use == Some(*used)).is_some() {
            reader.commits.note_lost_reply(cx);
        }
        let (policy, now) = (cx.config.policy, cx.now);
        if let Some((status, timing)) = status {
            let deletes = !status.retains_tells();
            if deletes != policy.banned {
                // If the beacon later loses its Status, Peeks are limited to mail from this time on. The earlier of the
                // two clocks is used, so that a fast one cannot put the limit in the future.
                let by_its_clock = Timestamp::from_second(status.server_time.0.into()).unwrap_or(now.wall);
                reader.updates.push(if deletes {
                    PolicyUpdate::Ban
                } else {
                    PolicyUpdate::Unban(now.wall.min(by_its_clock))
                });
            }
            reader.commits.note_ages(cx, &status, timing);
            let outcome = reader.retention.judge_count(status.retained_count, deletes, policy, now);
            reader.act_on(outcome);
        } else if policy.banned {
            let outcome = reader.retention.give_up_on_all();
            reader.act_on(outcome);
            // No look has seen the mail that the beacon gets from now on.
            reader.commits.last_look = None;
            reader.commits.saved.last_sweep = None;
        }
        if status.is_some() || policy.banned {
            // Fetched Tells are not recorded in this mode, so a later list cannot be compared with this one.
            reader.commits.saved.last_covered = None;
        }
        mode.follow_beacon(cx, link, reader);
        mode.on_check(cx, link, reader, previous, asked);
    }
}
