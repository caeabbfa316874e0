//! The permits in force. A lesson holds at once, and reaches `beacons.json` from another thread.

use std::time::Duration;

use tokio::time::Instant;

use super::context::{Context, Message};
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

fn teach(permits: &mut Permits, lessons: &[Learned]) {
    lessons.iter().for_each(|(station, endpoint, lesson)| permits.learn(*station, endpoint, *lesson));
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

    /// `had_lessons` is what `saved` gave when the reading began. A broken file leaves what it last said in force.
    pub(super) fn apply(&mut self, cx: &mut Context, loaded: Result<Loaded>, had_lessons: usize) {
        self.load_error = loaded.as_ref().err().cloned();
        if let Ok(Loaded { mut permits, is_from_file }) = loaded {
            self.lessons.drain(..had_lessons);
            self.saved -= had_lessons;
            self.saving = self.saving.map(|saving| saving - had_lessons);
            teach(&mut permits, &self.lessons);
            // Bans from the first release, or from a file that has been deleted under us, must get into the file.
            if is_from_file || !self.are_known {
                self.permits = permits;
            }
            if !is_from_file && self.permits != Permits::default() {
                self.save_at.get_or_insert(cx.now.instant);
            }
            self.are_known = true;
        }
        self.show_fault(cx);
        cx.replan_all();
    }

    pub(super) fn learn(&mut self, cx: &mut Context, station: Station, endpoint: Endpoint, lesson: Lesson) {
        tracing::info!("{}: learned {}", station.raida, crate::view::code(&lesson));
        self.permits.learn(station, &endpoint, lesson);
        self.lessons.push((station, endpoint, lesson));
        self.save_at = Some(cx.now.instant);
        self.store_unsaved_lessons(cx);
        cx.replan_all();
    }

    /// So that a crash before the file is written forgets no ban.
    fn store_unsaved_lessons(&mut self, cx: &mut Context) {
        let unsaved = self.lessons[self.saved..].to_vec();
        cx.store.write_eventually(move |db| db.set_fact(&Fact::UnsavedLessons, &unsaved));
    }

    pub(super) fn save_if_due(&mut self, cx: &mut Context) {
        if self.wake_at().is_none_or(|due| due > cx.now.instant) {
            return;
        }
        self.save_at = None;
        self.saving = Some(self.lessons.len());
        let (home, known, lessons) = (cx.parts.home.clone(), self.permits.clone(), self.lessons[self.saved..].to_vec());
        cx.offload(move || {
            Message::PermitsSaved(permits::update(&home, |permits| match home.permits_file().exists() {
                true => teach(permits, &lessons),
                false => *permits = known,
            }))
        });
    }

    pub(super) fn on_saved(&mut self, cx: &mut Context, outcome: Result<()>) {
        let saving = self.saving.take();
        self.save_error = outcome.err();
        if self.save_error.is_some() {
            self.save_at = Some(cx.now.instant + SAVE_RETRY);
        } else {
            self.saved = saving.unwrap_or(0);
            self.store_unsaved_lessons(cx);
        }
        self.show_fault(cx);
    }

    fn show_fault(&mut self, cx: &mut Context) {
        let error = self.load_error.as_ref().or(self.save_error.as_ref());
        cx.set_fault(Fault::PermitsBroken, error.map(|error| Fault::PermitsBroken.with("error", error.to_string())));
    }
}
