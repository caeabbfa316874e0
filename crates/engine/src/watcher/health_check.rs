//! The health check: Status, or the empty Peek where there is none. Each one chooses the mode again.

use std::time::Duration;

use tellwatch_wire::Status;

use super::{
    Lane, Watcher,
    agenda::{Flight, Verified},
};
use crate::{
    model::{Fault, Lesson, Timing},
    net::{Answer, Said, may_lack_status},
};

/// A beacon that had Status and now resets may only have stumbled.
const SECOND_OPINION: Duration = Duration::from_secs(5);

impl Watcher {
    pub(super) fn on_status(&mut self, answer: Answer, asked: &Flight) {
        let context = &mut self.context;
        if may_lack_status(&answer) && context.plan.key.held().is_some() {
            let is_well = context.evidence.is_held() && context.failures.shown().is_none();
            if context.status().is_none() && is_well && self.mode.peeks_after_each_check() {
                // That Peek shows all that the empty one would.
                self.checked(None, None);
            } else {
                context.agenda.verified = Verified::NoStatus;
            }
            return;
        }
        match answer {
            Ok((Said::Status(status, counter), timing)) => {
                context.beacon.counter = counter;
                self.checked(Some((status, timing)), Some(asked));
            }
            Ok((said @ Said::Something, _)) => {
                // The coin is locked, which no retry mends.
                self.check_failed(said.into_failure());
                self.context.agenda.check_due = self.context.now.instant + self.context.plan.refresh;
            }
            Ok((said, _)) => self.check_failed(said.into_failure()),
            Err(failure) => self.check_failed(failure),
        }
    }

    pub(super) fn on_empty_peek(&mut self, answer: Answer) {
        match answer {
            Ok((Said::List(_), _)) => {
                let had_status = self.context.status().is_some();
                self.checked(None, None);
                if had_status {
                    self.context.check_within(SECOND_OPINION);
                }
            }
            Ok((said, _)) => self.check_failed(said.into_failure()),
            Err(failure) => self.check_failed(failure),
        }
    }

    fn checked(&mut self, status: Option<(Status, Timing)>, asked: Option<&Flight>) {
        let context = &mut self.context;
        let previous = std::mem::replace(&mut context.beacon.status, status).map(|(status, _)| status);
        if previous.map(|status| status.commands) != context.status().map(|status| status.commands) {
            context.beacon.wait_given_up_until = None;
            // A Ping must not stay parked on a server that is no longer known to keep mail.
            context.cancel(Lane::Poll);
        }
        if !context.status().is_some_and(Status::serves_wait) {
            context.set_fault(Fault::WaitUnusable, false);
        }
        (context.agenda.verified, context.agenda.check_due) =
            (Verified::Yes, context.now.instant + context.plan.refresh);
        context.failures.check_worked();
        let (permit, now) = (context.plan.permit, context.now);
        if let Some((status, timing)) = status {
            let deletes = !status.retains_tells();
            if deletes != permit.banned {
                context.learn(if deletes { Lesson::Ban } else { Lesson::Unban(now.wall) });
            }
            context.note_ages(&status, timing);
            let outcome = context.retention.judge_count(status.retained_count, deletes, permit, now);
            context.act_on(outcome);
        } else if permit.banned {
            let outcome = context.retention.give_up_on_all();
            context.act_on(outcome);
            // What it holds from now on, no look has seen.
            context.beacon.last_look = None;
            context.journal.memory.last_sweep = None;
        }
        if status.is_some() || permit.banned {
            // Fetched Tells are not noted now, so a later list cannot be compared with this one.
            context.journal.memory.last_covered = None;
        }
        self.mode.follow_beacon(context);
        self.mode.on_check(context, previous, asked);
    }
}
