//! Event lines, a page at a time.

use std::collections::VecDeque;

use crate::{
    model::AppState,
    present,
    store::{Store, TellRow},
    view::Event,
};

/// Past this, the oldest changes of state are dropped for a reader that has stopped reading. Tells wait in the database.
const MOST_QUEUED: usize = 1000;

#[derive(Default)]
pub(crate) struct Lines {
    changes: VecDeque<Event>,
    /// The stored rows among what is being printed.
    page: Option<Page>,
    is_printing: bool,
    is_drained: bool,
    has_no_reader: bool,
}

struct Page {
    /// The first and the last.
    tell_ids: Option<(u32, u32)>,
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
        self.page = None;
    }

    pub(crate) fn is_printing(&self) -> bool {
        self.is_printing
    }

    /// The page stays owed, for the next start.
    pub(crate) fn reader_has_gone(&mut self) {
        *self = Self { has_no_reader: true, ..Self::default() };
    }

    pub(crate) fn is_all_told(&self) -> bool {
        self.is_drained && self.page.is_none()
    }

    /// Returns whether stored rows were among it. Where the watcher is headless, a line stands for a notification.
    pub(crate) fn printed(&mut self, store: &mut Store, is_headless: bool) -> bool {
        self.is_printing = false;
        let Some(page) = self.page.take() else { return false };
        store.write_eventually(move |db| {
            page.tell_ids.iter().try_for_each(|&(first, last)| db.mark_announced(first, last, is_headless))?;
            page.warning_ids.iter().try_for_each(|&id| db.mark_warning_announced(id, is_headless))
        });
        true
    }

    /// What to print next.
    pub(crate) fn next(&mut self, state: &AppState, store: &mut Store) -> Option<Vec<Event>> {
        if self.is_printing || self.has_no_reader {
            return None;
        }
        let mut events: Vec<_> = self.changes.drain(..).collect();
        if !self.is_drained && !store.is_behind() {
            events.extend(self.read_page(state, store).into_iter().flatten());
        }
        self.is_printing = !events.is_empty();
        self.is_printing.then_some(events)
    }

    fn read_page(&mut self, state: &AppState, store: &mut Store) -> Option<Vec<Event>> {
        let (rows, mut warnings) = store.read(|db| Ok((db.tells_to_announce()?, db.warnings()?))).ok()?;
        warnings.retain(|stored| stored.to_announce);
        let tell = |row: &TellRow| Event::Tell(present::tell_view(row, state.contact(row.view.mailbox, row.sender)));
        let counted = rows.first().and_then(|row| {
            Some(Event::Count { mailbox: row.view.mailbox, raida: row.view.raida?, retained: row.retained? })
        });
        // One event stands for all that a Status counted.
        let mut events = counted.map_or_else(|| rows.iter().map(tell).collect(), |event| vec![event]);
        events.extend(warnings.iter().map(|stored| Event::Warning(present::stored_warning(stored))));
        self.is_drained = events.is_empty();
        self.page = (!self.is_drained).then(|| Page {
            tell_ids: rows.first().zip(rows.last()).map(|(first, last)| (first.view.id, last.view.id)),
            warning_ids: warnings.iter().map(|stored| stored.id).collect(),
        });
        Some(events)
    }
}
