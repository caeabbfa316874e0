//! The permits in force. A lesson holds at once, and reaches `beacons.json` from another thread.

use std::time::Duration;

use tokio::time::Instant;

use super::{Message, Supervisor};
use crate::{
    error::{Error, Result},
    model::{Endpoint, Fault, Lesson, Permit, Permits, Station},
    settings::permits::{self, Loaded},
    store::Fact,
};

const SAVE_RETRY: Duration = Duration::from_secs(30);

type Learned = (Station, Endpoint, Lesson);

#[derive(Default)]
pub(super) struct PermitBook {
    /// What the file last said, and the lessons.
    permits: Permits,
    /// The file has been read at least once.
    are_known: bool,
    /// A reading of the file may lack these. The first `saved` of them have been written to it.
    lessons: Vec<Learned>,
    saved: usize,
    /// How many of the lessons the write that is under way has.
    saving: Option<usize>,
    save_at: Option<Instant>,
    load_error: Option<Error>,
    save_error: Option<Error>,
}

impl PermitBook {
    pub(super) fn new(unsaved: Vec<Learned>, now: Instant) -> Self {
        Self { save_at: (!unsaved.is_empty()).then_some(now), lessons: unsaved, ..Self::default() }
    }

    pub(super) fn permit(&self, station: Station, endpoint: &Endpoint) -> Permit {
        self.permits.permit(station, endpoint)
    }

    pub(super) fn are_known(&self) -> bool {
        self.are_known
    }

    pub(super) fn is_saving(&self) -> bool {
        self.saving.is_some()
    }

    pub(super) fn wake_at(&self) -> Option<Instant> {
        self.save_at.filter(|_| !self.is_saving())
    }

    /// A reading that starts now has this many of the lessons.
    pub(super) fn saved(&self) -> usize {
        self.saved
    }
}

fn teach(permits: &mut Permits, lessons: &[Learned]) {
    lessons.iter().for_each(|(station, endpoint, lesson)| permits.learn(*station, endpoint, *lesson));
}

impl Supervisor {
    /// `had_lessons` is what `saved` gave when the reading began. A broken file leaves what it last said in force.
    pub(super) fn apply_permits(&mut self, loaded: Result<Loaded>, had_lessons: usize) {
        let book = &mut self.permits;
        book.load_error = loaded.as_ref().err().cloned();
        if let Ok(Loaded { mut permits, is_from_file }) = loaded {
            book.lessons.drain(..had_lessons);
            book.saved -= had_lessons;
            book.saving = book.saving.map(|saving| saving - had_lessons);
            teach(&mut permits, &book.lessons);
            // Bans from the first release, or from a file that has been deleted under us, must get into the file.
            if is_from_file || !book.are_known {
                book.permits = permits;
            }
            if !is_from_file && book.permits != Permits::default() {
                book.save_at.get_or_insert(self.now.instant);
            }
            book.are_known = true;
        }
        self.show_permits_fault();
        self.replan_all();
    }

    pub(super) fn learn(&mut self, station: Station, endpoint: Endpoint, lesson: Lesson) {
        tracing::info!("{}: learned {}", station.raida, crate::view::code(&lesson));
        self.permits.permits.learn(station, &endpoint, lesson);
        self.permits.lessons.push((station, endpoint, lesson));
        self.permits.save_at = Some(self.now.instant);
        self.store_unsaved_lessons();
        self.replan_all();
    }

    /// So that a crash before the file is written forgets no ban.
    fn store_unsaved_lessons(&mut self) {
        let unsaved = self.permits.lessons[self.permits.saved..].to_vec();
        self.store.write_eventually(move |db| db.set_fact(&Fact::UnsavedLessons, &unsaved));
    }

    pub(super) fn save_permits_if_due(&mut self) {
        let book = &mut self.permits;
        if book.wake_at().is_none_or(|due| due > self.now.instant) {
            return;
        }
        book.save_at = None;
        book.saving = Some(book.lessons.len());
        let (home, known, lessons) =
            (self.parts.home.clone(), book.permits.clone(), book.lessons[book.saved..].to_vec());
        self.offload(move || {
            Message::PermitsSaved(permits::update(&home, |permits| match home.permits_file().exists() {
                true => teach(permits, &lessons),
                false => *permits = known,
            }))
        });
    }

    pub(super) fn on_permits_saved(&mut self, outcome: Result<()>) {
        let saving = self.permits.saving.take();
        self.permits.save_error = outcome.err();
        if self.permits.save_error.is_some() {
            self.permits.save_at = Some(self.now.instant + SAVE_RETRY);
        } else {
            self.permits.saved = saving.unwrap_or(0);
            self.store_unsaved_lessons();
            self.own_files.read_by(self.now.instant);
        }
        self.show_permits_fault();
    }

    fn show_permits_fault(&mut self) {
        let error = self.permits.load_error.as_ref().or(self.permits.save_error.as_ref());
        self.set_fault(Fault::PermitsBroken, error.map(|error| Fault::PermitsBroken.with("error", error.to_string())));
    }
}
