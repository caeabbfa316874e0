//! "Expecting a mail?": every beacon is asked for mail, and the answer waits for theirs.

use std::time::Duration;

use jiff::Timestamp;
use tokio::time::Instant;

use super::{
    context::{Context, Reply},
    history::History,
};
use crate::{
    error::Result,
    present,
    view::{Answer, ExplainMissing, Missing},
};

/// Time for a beacon that was failing to show that it is back.
const SHORTEST: Duration = Duration::from_secs(2);
const LONGEST: Duration = Duration::from_secs(8);

#[derive(Default)]
pub(super) struct Inquiries(Vec<Inquiry>);

struct Inquiry {
    asked: Timestamp,
    started: Instant,
    wake_at: Instant,
    newest_id: u32,
    reply: Reply,
}

impl Inquiries {
    pub(super) fn wake_at(&self) -> Option<Instant> {
        self.0.iter().map(|inquiry| inquiry.wake_at).min()
    }

    pub(super) fn add(&mut self, cx: &mut Context, reply: Reply) {
        let (asked, started) = (cx.now.wall, cx.now.instant);
        let newest_id = cx.store.read(|db| db.last_tell_id()).unwrap_or(u32::MAX);
        self.0.push(Inquiry { asked, started, wake_at: started + SHORTEST, newest_id, reply });
    }

    pub(super) fn answer_if_due(&mut self, cx: &mut Context, history: &mut History) {
        for mut inquiry in std::mem::take(&mut self.0) {
            let waited = cx.now.instant - inquiry.started;
            let mut healths = cx.state.all_beacons().map(|(_, beacon)| &beacon.health);
            let is_settled = healths.all(|health| health.has_looked_since(inquiry.asked) || health.is_unwatched());
            drop(healths);
            if waited >= LONGEST || waited >= SHORTEST && is_settled {
                history.flush(cx);
                let answer = self.missing(cx, &inquiry).map(Answer::to::<ExplainMissing>);
                let _ = inquiry.reply.send(answer);
            } else {
                inquiry.wake_at = inquiry.started + if waited < SHORTEST { SHORTEST } else { LONGEST };
                self.0.push(inquiry);
            }
        }
    }

    fn missing(&mut self, cx: &mut Context, inquiry: &Inquiry) -> Result<Missing> {
        let (state, now) = (&cx.state, cx.now.wall);
        Ok(cx.store.read(|db| {
            let mut spans = Vec::new();
            for (mailbox, beacon) in state.all_beacons() {
                let (history, _) = db.history(mailbox.beacon_id(beacon), now)?;
                spans.extend(history.into_iter().map(|span| (beacon.raida, span)));
            }
            let look = present::Look { asked: inquiry.asked, has_new_mail: db.has_unseen_after(inquiry.newest_id)? };
            Ok(present::missing(state, &db.counts()?, spans, look, now))
        })?)
    }
}
