//! Event lines, a page at a time.

use std::collections::VecDeque;

use tokio::time::Instant;

use super::{STORE_RETRY, commands};
use crate::{
    model::AppState,
    present,
    store::{Store, Survives, TellRow},
    view::{Event, TellView},
};

/// Past this, the oldest changes of state are dropped for a reader that has stopped reading. Tells wait in the database.
const MOST_QUEUED: usize = 1000;

#[derive(Default)]
pub(crate) struct Lines {
    changes: VecDeque<Event>,
    /// Being printed, or printed and not yet marked so. Until it is marked, reading on would repeat it.
    page: Option<Page>,
    is_printing: bool,
    is_drained: bool,
    has_no_reader: bool,
    retry_at: Option<Instant>,
}

struct Page {
    tells: Vec<TellView>,
    warning_ids: Vec<u32>,
}

impl Lines {
    pub(crate) fn emit(&mut self, event: Event) {
        if self.changes.len() == MOST_QUEUED {
            self.changes.pop_front();
        }
        self.changes.push_back(event);
    }

    pub(crate) fn something_was_stored(&mut self) {
        self.is_drained = false;
    }

    /// The page's ids mean nothing in the new database.
    pub(crate) fn store_was_rebuilt(&mut self) {
        (self.page, self.is_drained) = (None, false);
    }

    pub(crate) fn is_printing(&self) -> bool {
        self.is_printing
    }

    /// A page has been printed, and is still to be marked.
    pub(crate) fn has_a_page(&self) -> bool {
        self.page.is_some() && !self.is_printing
    }

    /// The page stays owed, for the next start.
    pub(crate) fn reader_has_gone(&mut self) {
        *self = Self { has_no_reader: true, ..Self::default() };
    }

    pub(crate) fn is_all_told(&self) -> bool {
        self.is_drained && self.page.is_none()
    }

    pub(crate) fn wake_at(&self) -> Option<Instant> {
        self.retry_at.filter(|_| !self.is_printing)
    }

    pub(crate) fn printed(&mut self) {
        self.is_printing = false;
    }

    /// Marks what has been printed, and returns what to print next. `is_all_the_telling` where there is no desktop.
    pub(crate) fn next(
        &mut self,
        state: &AppState,
        store: &mut Store,
        is_all_the_telling: bool,
        now: Instant,
    ) -> Option<Vec<Event>> {
        if self.is_printing || self.has_no_reader {
            return None;
        }
        let mut events: Vec<_> = self.changes.drain(..).collect();
        if self.retry_at.is_none_or(|at| at <= now) {
            let stored = if self.mark(state, store, is_all_the_telling) { self.read(state, store) } else { None };
            self.retry_at = stored.is_none().then(|| now + STORE_RETRY);
            events.extend(stored.into_iter().flatten());
        }
        self.is_printing = !events.is_empty();
        self.is_printing.then_some(events)
    }

    fn mark(&mut self, state: &AppState, store: &mut Store, is_all_the_telling: bool) -> bool {
        let Some(page) = &self.page else { return true };
        let written = store.write(Survives::Crash, |db| {
            if let Some((first, last)) = page.tells.first().zip(page.tells.last()) {
                db.mark_announced(first.id, last.id, is_all_the_telling)?;
            }
            for tell in page.tells.iter().filter(|tell| tell.unseen) {
                commands::owe_for_mail(&db, state, tell)?;
            }
            page.warning_ids.iter().try_for_each(|&id| db.mark_warning_announced(id, is_all_the_telling))
        });
        if !written.is_err_and(|fault| fault.can_pass()) {
            self.page = None;
        }
        self.page.is_none()
    }

    fn read(&mut self, state: &AppState, store: &mut Store) -> Option<Vec<Event>> {
        if self.is_drained {
            return Some(Vec::new());
        }
        let (rows, mut warnings) = store.read(|db| Ok((db.tells_to_announce()?, db.warnings()?))).ok()?;
        warnings.retain(|stored| stored.to_announce);
        let view = |row: &TellRow| present::tell_view(row, state.contact(row.view.mailbox, row.sender));
        let tells: Vec<_> = rows.iter().map(view).collect();
        let counted = rows.first().and_then(|row| {
            Some(Event::Count { mailbox: row.view.mailbox, raida: row.view.raida?, retained: row.retained? })
        });
        // One event stands for all that a Status counted.
        let mut events = counted.map_or_else(|| tells.iter().cloned().map(Event::Tell).collect(), |event| vec![event]);
        events.extend(warnings.iter().map(|stored| Event::Warning(present::stored_warning(stored))));
        self.is_drained = events.is_empty();
        self.page =
            (!self.is_drained).then(|| Page { tells, warning_ids: warnings.iter().map(|stored| stored.id).collect() });
        Some(events)
    }
}
