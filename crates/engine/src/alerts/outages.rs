//! One notification when a mailbox has been down for a while, and one on recovery if that was shown.

use std::{collections::HashMap, time::Duration};

use tellwatch_wire::Address;
use tokio::time::Instant;

use crate::{
    hub::{Hub, Watched},
    store::{Fact, Survives},
    view::State,
    words::{self, Message},
};

pub(crate) const GRACE: Duration = Duration::from_secs(120);
/// A mailbox this close to the end of its grace joins another's notification.
const JOINING: Duration = Duration::from_secs(60);
/// A recovery must hold this long, so that a flapping beacon does not nag.
const STEADY: Duration = Duration::from_secs(10);

#[derive(Default)]
pub(super) struct Outages {
    announced: HashMap<Address, bool>,
}

pub(super) struct Change {
    mailboxes: Vec<Address>,
    is_down: bool,
}

impl Outages {
    pub(super) fn due(&mut self, hub: &Hub, now: Instant, deadlines: &mut Vec<Instant>) -> Vec<(Message, Change)> {
        if !hub.settings().notifications.outage_alerts {
            return Vec::new();
        }
        let mailboxes = hub.mailboxes();
        let (mut down, mut back) = (Vec::new(), Vec::new());
        for mailbox in mailboxes.iter().filter(|mailbox| !mailbox.settings.paused) {
            let stored = || hub.read(|db| db.fact(&Fact::OutageAnnounced(mailbox.address()))).unwrap_or(false);
            if *self.announced.entry(mailbox.address()).or_insert_with(stored) {
                back.extend(up_since(mailbox).map(|since| (since + STEADY, mailbox)));
            } else {
                let failing = mailbox.posts.iter().filter(|post| post.health.trouble.is_some());
                down.extend(failing.filter_map(|post| post.down_since).min().map(|since| (since + GRACE, mailbox)));
            }
        }
        let mut changes = Vec::new();
        for (is_down, candidates) in [(true, down), (false, back)] {
            match candidates.iter().map(|&(due, _)| due).min() {
                Some(first) if first <= now => {
                    let joining = candidates.iter().filter(|(due, _)| *due <= now + JOINING);
                    let these: Vec<_> = joining.map(|&(_, mailbox)| mailbox).collect();
                    let message = if is_down { words::outage } else { words::recovery }(&these, mailboxes.len() > 1);
                    changes.push((
                        message,
                        Change { mailboxes: these.iter().map(|mailbox| mailbox.address()).collect(), is_down },
                    ));
                }
                later => deadlines.extend(later),
            }
        }
        changes
    }

    pub(super) fn note_shown(&mut self, hub: &Hub, Change { mailboxes, is_down }: Change) {
        self.announced.extend(mailboxes.iter().map(|&mailbox| (mailbox, is_down)));
        // If this is not stored, a restart repeats one notification.
        let _ = hub.write(Survives::Crash, |db| {
            mailboxes.iter().try_for_each(|&mailbox| db.set_fact(&Fact::OutageAnnounced(mailbox), &is_down))
        });
    }
}

fn up_since(mailbox: &Watched) -> Option<Instant> {
    let is_up = mailbox.posts.iter().all(|post| post.down_since.is_none() && post.health.state() != State::Connecting);
    mailbox.posts.iter().map(|post| post.since.1).max().filter(|_| is_up)
}
