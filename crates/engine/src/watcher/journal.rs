//! Committing what was fetched together with the memory that accounts for it.

use std::time::Duration;

use tellwatch_wire::Cursor;

use super::{Action, context::Context};
use crate::model::{Fetched, Intake, Memory};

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
}

impl Journal {
    /// Nothing is asked until the memory has been read, and all that was fetched is committed.
    pub(super) fn is_blocked(&self) -> bool {
        self.stored.is_none() || self.has_failed
    }

    pub(super) fn forget(&mut self) {
        (self.stored, self.has_failed) = (None, false);
    }
}

impl Context {
    pub(super) fn retry_store(&mut self) {
        self.journal.has_failed = false;
        if self.journal.stored.is_none() {
            self.actions.push(Action::Recall);
        }
    }

    pub(super) fn on_recalled(&mut self, recalled: Result<(Memory, Vec<Fetched>), String>) {
        let (stored, fetched) = match recalled {
            Ok(stored) => stored,
            Err(cause) => return self.store_failed(cause),
        };
        let endpoint = self.plan.endpoint.to_string();
        self.retention.recall(fetched, stored.endpoint == endpoint);
        self.journal.memory = if stored.endpoint == endpoint {
            stored.clone()
        } else {
            // Another host may have another index, so it is read from the start. That repeats nothing.
            let (cursor, cursor_tell, backlog_through, checkpoint) = (Cursor::START, None, None, None);
            Memory { endpoint, cursor, cursor_tell, backlog_through, checkpoint, last_covered: None, ..stored.clone() }
        };
        self.journal.stored = Some(stored);
        self.failures.store_worked();
    }

    pub(super) fn commit_if_changed(&mut self) {
        let journal = &mut self.journal;
        if journal.is_blocked() {
            return;
        }
        journal.intake.fetched.extend(self.retention.take_changes());
        let intake = &journal.intake;
        let has_intake =
            intake.has_news() || intake.is_whole_list || intake.checkpoint.is_some() || !intake.fetched.is_empty();
        if has_intake || journal.stored.as_ref() != Some(&journal.memory) {
            self.actions.push(Action::Commit(std::mem::take(&mut journal.intake), journal.memory.clone()));
        }
    }

    pub(super) fn on_committed(&mut self, committed: Result<Memory, (Intake, String)>) {
        match committed {
            Ok(memory) => {
                self.journal.stored = Some(memory.clone());
                self.journal.memory = memory;
                self.failures.store_worked();
            }
            Err((intake, cause)) => {
                (self.journal.intake, self.journal.has_failed) = (intake, true);
                self.store_failed(cause);
            }
        }
    }
}
