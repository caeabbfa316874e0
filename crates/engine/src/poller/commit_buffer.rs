//! Storing what was fetched in the same transaction as the poller's saved state, so that a crash keeps the two in step.

use std::time::Duration;

use jiff::Timestamp;
use tellwatch_wire::Cursor;

use super::{Action, context::Context};
use crate::model::{PendingBatch, SavedState};

#[derive(Default)]
pub(super) struct CommitBuffer {
    pub(super) saved: SavedState,
    /// What the next commit adds.
    pub(super) batch: PendingBatch,
    /// The saved state as it was last committed. `None` until it has been loaded.
    stored: Option<SavedState>,
    has_failed: bool,
    /// The write that goes before a Peek has been made, and that Peek has not ended.
    pub(super) has_written_ahead: bool,
    /// The uptime at which the beacon was last confirmed, in this process.
    pub(super) watched_at: Option<Duration>,
    pub(super) last_look: Option<Timestamp>,
}

impl CommitBuffer {
    /// The beacon is not asked anything until the saved state is loaded, or while a commit is failing.
    pub(super) fn is_blocked(&self) -> bool {
        self.stored.is_none() || self.has_failed
    }

    /// The saved state has to be loaded again.
    pub(super) fn forget(&mut self) {
        self.stored = None;
        self.has_failed = false;
        self.last_look = None;
    }

    pub(super) fn retry(&mut self) -> Option<Action> {
        self.has_failed = false;
        self.stored.is_none().then_some(Action::Load)
    }

    pub(super) fn recall(&mut self, cx: &Context, stored: SavedState) {
        let endpoint = cx.config.endpoint.to_string();
        self.saved = stored.clone();
        if stored.endpoint != endpoint {
            // A cursor is valid on one host only, so the new host is read from the start. Known Tells are not announced
            // again.
            let (cursor_tell, earlier_through, checkpoint, last_covered, last_test) = Default::default();
            let (cursor, kept) = (Cursor::START, stored.clone());
            self.saved = SavedState {
                endpoint,
                cursor,
                cursor_tell,
                earlier_through,
                checkpoint,
                last_covered,
                last_test,
                ..kept
            };
        }
        if stored.is_fetching {
            self.note_lost_reply(cx);
        }
        self.stored = Some(stored);
    }

    /// Changes the saved state, which forces a commit. If that commit succeeds, the Peek's reply can be stored too.
    pub(super) fn write_ahead(&mut self, may_delete: bool) {
        self.has_written_ahead = true;
        self.saved.peeks_begun = self.saved.peeks_begun.wrapping_add(1);
        self.saved.is_fetching = may_delete;
    }

    pub(super) fn end_fetch(&mut self) {
        (self.has_written_ahead, self.saved.is_fetching) = (false, false);
    }

    pub(super) fn commit_if_changed(&mut self) -> Option<Action> {
        let batch = &self.batch;
        let has_batch =
            batch.has_news() || batch.is_whole_list || batch.checkpoint.is_some() || !batch.fetched.is_empty();
        let has_changed = has_batch || self.stored.as_ref() != Some(&self.saved);
        has_changed.then(|| Action::Commit(std::mem::take(&mut self.batch), self.saved.clone()))
    }

    pub(super) fn on_committed(&mut self, committed: Result<SavedState, (PendingBatch, String)>) -> Result<(), String> {
        self.saved = committed.map_err(|(batch, cause)| {
            self.batch = batch;
            self.has_failed = true;
            cause
        })?;
        self.stored = Some(self.saved.clone());
        Ok(())
    }

    pub(super) fn note_lost_reply(&mut self, cx: &Context) {
        self.saved.reply_lost_at = Some(cx.now.wall);
    }

    /// The notice of a lost reply ends once the beacon has been seen to keep a Tell, or else after a day.
    pub(super) fn review_lost_reply(&mut self, cx: &Context) {
        let is_recent = |lost_at: &Timestamp| cx.now.wall.duration_since(*lost_at).abs().as_hours() < 24;
        self.saved.reply_lost_at = self.saved.reply_lost_at.filter(is_recent).filter(|_| !cx.config.policy.tested);
    }
}
