//! Committing what was fetched together with the memory that accounts for it.

use std::time::Duration;

use jiff::Timestamp;
use tellwatch_wire::Cursor;

use super::{Action, context::Context};
use crate::model::{Intake, Memory};

#[derive(Default)]
pub(super) struct Journal {
    pub(super) memory: Memory,
    /// What the next commit adds.
    pub(super) intake: Intake,
    /// The memory as last committed, and `None` until it has been read.
    stored: Option<Memory>,
    has_failed: bool,
    /// The uptime at which the beacon was last confirmed, in this process.
    pub(super) watched_at: Option<Duration>,
    pub(super) last_look: Option<Timestamp>,
}

impl Journal {
    /// Nothing is asked until the memory has been read, and all that was fetched is committed.
    pub(super) fn is_blocked(&self) -> bool {
        self.stored.is_none() || self.has_failed
    }

    /// The memory is to be read again.
    pub(super) fn forget(&mut self) {
        self.stored = None;
        self.has_failed = false;
        self.last_look = None;
    }

    pub(super) fn retry(&mut self) -> Option<Action> {
        self.has_failed = false;
        self.stored.is_none().then_some(Action::Recall)
    }

    pub(super) fn recall(&mut self, stored: Memory, endpoint: String) {
        self.memory = if stored.endpoint == endpoint {
            stored.clone()
        } else {
            // Another host may have another index, so it is read from the start. That repeats nothing.
            let (cursor, cursor_tell, backlog_through, checkpoint) = (Cursor::START, None, None, None);
            Memory { endpoint, cursor, cursor_tell, backlog_through, checkpoint, last_covered: None, ..stored.clone() }
        };
        self.stored = Some(stored);
    }

    pub(super) fn commit_if_changed(&mut self) -> Option<Action> {
        let intake = &self.intake;
        let has_intake =
            intake.has_news() || intake.is_whole_list || intake.checkpoint.is_some() || !intake.fetched.is_empty();
        let has_changed = has_intake || self.stored.as_ref() != Some(&self.memory);
        has_changed.then(|| Action::Commit(std::mem::take(&mut self.intake), self.memory.clone()))
    }

    pub(super) fn on_committed(&mut self, committed: Result<Memory, (Intake, String)>) -> Result<(), String> {
        self.memory = committed.map_err(|(intake, cause)| {
            self.intake = intake;
            self.has_failed = true;
            cause
        })?;
        self.stored = Some(self.memory.clone());
        Ok(())
    }

    pub(super) fn note_lost_reply(&mut self, cx: &Context) {
        if !self.memory.lost_a_reply {
            self.memory.lost_a_reply = true;
            self.memory.reply_lost_at = Some(cx.now.wall);
        }
    }

    /// The notice of a lost reply ends once the beacon has passed its test, or else after a day.
    pub(super) fn review_lost_reply(&mut self, cx: &Context) {
        if self.memory.lost_a_reply {
            let lost_at = *self.memory.reply_lost_at.get_or_insert(cx.now.wall);
            if cx.plan.permit.tested || cx.now.wall.duration_since(lost_at).abs().as_hours() >= 24 {
                self.memory.lost_a_reply = false;
                self.memory.reply_lost_at = None;
            }
        }
    }
}
