//! The beacon may be one that deletes, so only mail since the mailbox was added is polled for.

use std::time::Duration;

use tokio::time::Instant;

use super::{Context, Link, Listing, Reader, go_on_reading, sweep_again_later};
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
    pub(super) fn on_listing(&mut self, cx: &Context, link: &mut Link, reader: &mut Reader, listing: Listing) {
        if go_on_reading(cx, link, reader, listing) {
            sweep_again_later(cx, link, reader);
        }
        if cx.plan.qmail_collects {
            link.agenda.actions.push(Action::LookForQmail);
        } else {
            self.qmail = None;
        }
    }

    pub(super) fn on_qmail(&mut self, cx: &Context, link: &mut Link, reader: &mut Reader, daemon: Option<u32>) {
        let now = cx.now.instant;
        let daemon = daemon.filter(|_| cx.plan.qmail_collects && link.evidence.is_held());
        match self.qmail {
            Some((known, since)) if daemon == Some(known) => {
                let left = QMAIL_COLLECTS_WITHIN.saturating_sub(now - since);
                if left.is_zero() {
                    reader.lessons.push(Lesson::QmailCollected);
                } else if left < NEARLY {
                    let sweep = reader.lists.sweep(cx);
                    link.agenda.look_in(cx, NEARLY, sweep);
                }
            }
            _ => self.qmail = daemon.map(|daemon| (daemon, now)),
        }
    }

    /// The user who has just opened QMail is shown at once that we wait for it.
    pub(super) fn on_sign_of_qmail(&self, cx: &Context, link: &mut Link) {
        if cx.plan.qmail_collects && !self.awaits_qmail() {
            link.agenda.actions.push(Action::LookForQmail);
        }
    }

    pub(super) fn awaits_qmail(&self) -> bool {
        self.qmail.is_some()
    }

    pub(super) fn interrupt(&mut self) {
        self.qmail = None;
    }
}
