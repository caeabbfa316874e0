//! Following our own two files, the settings and the permits. They are read on another thread.

use std::path::PathBuf;

use tokio::time::Instant;

use super::{Message, Supervisor, folders::SECOND_READING, requests::AwaitingReload};
use crate::{
    error::Result,
    home::Home,
    model::{Fault, Settings},
    settings::{self, permits::Loaded},
};

#[derive(Default)]
pub(super) struct OwnFiles {
    due: Option<Instant>,
    /// Where the settings really are, as their file may be a link.
    settings_file: PathBuf,
    /// Requests that are answered once the next reading is in force.
    waiting: Vec<AwaitingReload>,
    under_way: Option<UnderWay>,
}

struct UnderWay {
    waiting: Vec<AwaitingReload>,
    saved_lessons: usize,
}

pub(crate) struct OwnReading {
    settings: Result<Settings>,
    settings_file: PathBuf,
    permits: Result<Loaded>,
}

impl OwnFiles {
    pub(super) fn wake_at(&self) -> Option<Instant> {
        self.due.filter(|_| self.under_way.is_none())
    }

    pub(super) fn read_by(&mut self, deadline: Instant) {
        self.due = self.due.into_iter().chain([deadline]).min();
    }

    pub(super) fn read_for(&mut self, request: AwaitingReload, now: Instant) {
        self.waiting.push(request);
        self.read_by(now);
    }

    /// Those in which a change matters.
    pub(super) fn paths(&self, home: &Home) -> [PathBuf; 4] {
        [self.settings_file.clone(), home.settings_file(), home.permits_file(), home.state.clone()]
    }
}

impl Supervisor {
    pub(super) fn read_own_files_if_due(&mut self) {
        if self.own_files.wake_at().is_none_or(|due| due > self.now.instant) {
            return;
        }
        self.store.notice_deletion();
        (self.parts.restore)();
        let waiting = std::mem::take(&mut self.own_files.waiting);
        self.own_files.under_way = Some(UnderWay { waiting, saved_lessons: self.permits.saved() });
        self.own_files.due = None;
        let home = self.parts.home.clone();
        self.offload(move || {
            Message::OwnFilesRead(Box::new(OwnReading {
                settings: settings::load(&home),
                settings_file: home.real_settings_file(),
                permits: settings::permits::load_with_origin(&home),
            }))
        });
    }

    /// A broken file leaves what it last said in force.
    pub(super) fn on_own_files_read(&mut self, reading: OwnReading) {
        let Some(UnderWay { waiting, saved_lessons }) = self.own_files.under_way.take() else { return };
        if reading.settings_file != self.own_files.settings_file {
            self.own_files.settings_file = reading.settings_file;
            self.folders.review_watches();
            // A change can slip in before the watch is set.
            self.own_files.read_by(self.now.instant + SECOND_READING);
        }
        self.apply_permits(reading.permits, saved_lessons);
        let broken =
            reading.settings.as_ref().err().map(|error| Fault::SettingsBroken.with("error", error.to_string()));
        self.set_fault(Fault::SettingsBroken, broken);
        let outcome = reading.settings.map(|settings| self.apply_settings(settings));
        self.run_watchers();
        waiting.into_iter().for_each(|request| self.on_reloaded(request, outcome.clone()));
    }
}
