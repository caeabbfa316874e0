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
    /// The write that goes before a Peek has been made, and that Peek has not ended.
    pub(super) has_written_ahead: bool,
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

    pub(super) fn recall(&mut self, cx: &Context, stored: Memory) {
        let endpoint = cx.plan.endpoint.to_string();
        self.memory = stored.clone();
        if stored.endpoint != endpoint {
            // Another host may have another index, so it is read from the start. That repeats nothing.
            let (cursor_tell, backlog_through, checkpoint, last_covered, last_test) = Default::default();
            let (cursor, kept) = (Cursor::START, stored.clone());
            self.memory =
                Memory { endpoint, cursor, cursor_tell, backlog_through, checkpoint, last_covered, last_test, ..kept };
        }
        if stored.is_fetching {
            self.note_lost_reply(cx);
        }
        self.stored = Some(stored);
    }

    /// Changes the memory, so that the next commit shows whether the disk takes a write.
    pub(super) fn write_ahead(&mut self, may_delete: bool) {
        self.has_written_ahead = true;
        self.memory.peeks_begun = self.memory.peeks_begun.wrapping_add(1);
        self.memory.is_fetching = may_delete;
    }

    pub(super) fn end_fetch(&mut self) {
        (self.has_written_ahead, self.memory.is_fetching) = (false, false);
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
        self.memory.reply_lost_at = Some(cx.now.wall);
    }

    /// The notice of a lost reply ends once the beacon has been seen to keep a Tell, or else after a day.
    pub(super) fn review_lost_reply(&mut self, cx: &Context) {
        let is_recent = |lost_at: &Timestamp| cx.now.wall.duration_since(*lost_at).abs().as_hours() < 24;
        self.memory.reply_lost_at = self.memory.reply_lost_at.filter(is_recent).filter(|_| !cx.plan.permit.tested);
    }
}
