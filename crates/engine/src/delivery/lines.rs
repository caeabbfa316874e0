//! Event lines, a page at a time.

use std::collections::VecDeque;

use crate::{
    model::{AppState, Channel},
    present,
    store::{RowIds, Store, TellRow},
    view::Event,
};

/// Past this, the oldest changes of state are dropped for a reader that has stopped reading. Tells wait in the database.
const MOST_QUEUED: usize = 1000;

#[derive(Default)]
pub(crate) struct Lines {
    changes: VecDeque<Event>,
    /// The stored rows among what is being printed.
    page: Option<RowIds>,
    is_printing: bool,
    is_drained: bool,
    has_no_reader: bool,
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

    /// The page stays pending in the database, and is printed at the next start.
    pub(crate) fn reader_has_gone(&mut self) {
        *self = Self { has_no_reader: true, ..Self::default() };
    }

    pub(crate) fn is_all_notified(&self) -> bool {
        self.is_drained && self.page.is_none()
    }

    /// Returns whether the printed lines included stored rows. Without a desktop, a line counts as the notification too.
    pub(crate) fn printed(&mut self, store: &mut Store, is_headless: bool) -> bool {
        self.is_printing = false;
        let Some(page) = self.page.take() else { return false };
        store.write_eventually(move |db| {
            db.mark_delivered(Channel::Lines, &page, None)?;
            if is_headless { db.mark_delivered(Channel::Desktop, &page, None) } else { Ok(()) }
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
        let (rows, warnings) = store.read(|db| Ok((db.tells_to_print()?, db.warnings(Some(Channel::Lines))?))).ok()?;
        let tell = |row: &TellRow| Event::Tell(present::tell_view(state, row));
        let counted = rows.first().and_then(|row| {
            Some(Event::Count { mailbox: row.view.mailbox, raida: row.view.raida?, retained: row.retained? })
        });
        // One event stands for all that a Status counted.
        let mut events = counted.map_or_else(|| rows.iter().map(tell).collect(), |event| vec![event]);
        events.extend(warnings.iter().map(|stored| Event::Warning(present::stored_warning(state, stored))));
        self.is_drained = events.is_empty();
        self.page = (!self.is_drained).then(|| RowIds {
            mail: rows.iter().map(|row| row.view.id).collect(),
            warnings: warnings.iter().map(|stored| stored.id).collect(),
        });
        Some(events)
    }
}
