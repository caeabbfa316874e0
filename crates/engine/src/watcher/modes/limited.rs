//! The beacon may be one that deletes, so only mail since the mailbox was added is polled for.

use std::time::Duration;

use tokio::time::Instant;

use super::{Context, Listing, go_on_reading, sweep_again_later};
use crate::{model::Lesson, watcher::Action};

/// By then QMail has emptied a beacon that deletes, so there is next to nothing to lose.
const QMAIL_COLLECTS_WITHIN: Duration = Duration::from_secs(30);
/// On a busy computer two looks can be a moment less than that apart, which must not cost a whole interval.
const NEARLY: Duration = Duration::from_secs(3);

#[derive(Default)]
pub(in crate::watcher) struct Limited {
    /// QMail's daemon, and since when it has been seen running while the beacon answered us.
    qmail: Option<(u32, Instant)>,
}

impl Limited {
    pub(super) fn on_listing(&mut self, context: &mut Context, listing: Listing) {
        if go_on_reading(context, listing) {
            sweep_again_later(context);
        }
        if context.plan.qmail_collects {
            context.actions.push(Action::LookForQmail);
        } else {
            self.qmail = None;
        }
    }

    pub(super) fn on_qmail(&mut self, context: &mut Context, daemon: Option<u32>) {
        let now = context.now.instant;
        let daemon = daemon.filter(|_| context.plan.qmail_collects && context.evidence.is_held());
        match self.qmail {
            Some((known, since)) if daemon == Some(known) => {
                let left = QMAIL_COLLECTS_WITHIN.saturating_sub(now - since);
                if left.is_zero() {
                    context.learn(Lesson::QmailCollected);
                } else if left < NEARLY {
                    let sweep = context.sweep();
                    context.look_in(NEARLY, sweep);
                }
            }
            _ => self.qmail = daemon.map(|daemon| (daemon, now)),
        }
    }

    pub(super) fn interrupt(&mut self) {
        self.qmail = None;
    }
}
