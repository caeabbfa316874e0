//! "Expecting a mail?": every beacon is asked for mail, and the answer waits for theirs.

use std::time::Duration;

use jiff::Timestamp;
use tokio::time::Instant;

use super::context::{Context, Reply};
use crate::view::{Answer, LookForMail};

/// Time for a beacon that was failing to show that it is back.
const SHORTEST: Duration = Duration::from_secs(2);
const LONGEST: Duration = Duration::from_secs(8);

#[derive(Default)]
pub(super) struct Inquiries(Vec<Inquiry>);

struct Inquiry {
    asked: Timestamp,
    started: Instant,
    wake_at: Instant,
    reply: Reply,
}

impl Inquiries {
    pub(super) fn wake_at(&self) -> Option<Instant> {
        self.0.iter().map(|inquiry| inquiry.wake_at).min()
    }

    pub(super) fn add(&mut self, cx: &Context, reply: Reply) {
        let (asked, started) = (cx.now.wall, cx.now.instant);
        self.0.push(Inquiry { asked, started, wake_at: started + SHORTEST, reply });
    }

    pub(super) fn answer_if_due(&mut self, cx: &Context) {
        for mut inquiry in std::mem::take(&mut self.0) {
            let waited = cx.now.instant - inquiry.started;
            let mut healths = cx.state.all_beacons().map(|(_, beacon)| &beacon.health);
            let is_settled = healths.all(|health| health.has_looked_since(inquiry.asked) || health.is_unwatched());
            if waited >= LONGEST || waited >= SHORTEST && is_settled {
                let _ = inquiry.reply.send(Ok(Answer::to::<LookForMail>(inquiry.asked)));
            } else {
                inquiry.wake_at = inquiry.started + if waited < SHORTEST { SHORTEST } else { LONGEST };
                self.0.push(inquiry);
            }
        }
    }
}
