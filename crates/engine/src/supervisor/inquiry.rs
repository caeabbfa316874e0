//! "Expecting a mail?": every beacon is asked for mail, and the answer waits for theirs.

use std::time::Duration;

use jiff::Timestamp;
use serde_json::json;
use tokio::time::Instant;

use super::{Supervisor, requests::Reply};
use crate::{error::Result, present, view::Missing};

/// Time for a beacon that was failing to show that it is back.
const SHORTEST: Duration = Duration::from_secs(2);
const LONGEST: Duration = Duration::from_secs(8);

pub(super) struct Inquiry {
    asked: Timestamp,
    started: Instant,
    pub(super) wake_at: Instant,
    newest_id: u32,
    reply: Reply,
}

impl Supervisor {
    pub(super) fn inquire(&mut self, reply: Reply) {
        let (asked, started) = (self.now.wall, self.now.instant);
        let newest_id = self.store.read(|db| db.last_tell_id()).unwrap_or(u32::MAX);
        self.inquiries.push(Inquiry { asked, started, wake_at: started + SHORTEST, newest_id, reply });
        self.check_now();
    }

    pub(super) fn answer_inquiries(&mut self) {
        for mut inquiry in std::mem::take(&mut self.inquiries) {
            let waited = self.now.instant - inquiry.started;
            let mut healths = self.state.stations().map(|(_, beacon)| &beacon.health);
            let is_settled = healths.all(|health| health.has_looked_since(inquiry.asked) || health.is_unwatched());
            drop(healths);
            if waited >= LONGEST || waited >= SHORTEST && is_settled {
                let answer = self.missing(&inquiry).map(|missing| json!(missing));
                let _ = inquiry.reply.send(answer);
            } else {
                inquiry.wake_at = inquiry.started + if waited < SHORTEST { SHORTEST } else { LONGEST };
                self.inquiries.push(inquiry);
            }
        }
    }

    fn missing(&mut self, inquiry: &Inquiry) -> Result<Missing> {
        self.flush_history();
        let (state, now) = (&self.state, self.now.wall);
        Ok(self.store.read(|db| {
            let mut spans = Vec::new();
            for (mailbox, beacon) in state.stations() {
                let (history, _) = db.history(mailbox.station(beacon), now)?;
                spans.extend(history.into_iter().map(|span| (beacon.raida, span)));
            }
            let look = present::Look { asked: inquiry.asked, has_new_mail: db.has_unseen_after(inquiry.newest_id)? };
            Ok(present::missing(state, &db.tally()?, spans, look, now))
        })?)
    }
}
