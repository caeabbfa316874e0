//! Following our own two files, the settings and the permits. They are read on another thread.

use std::{
    io::ErrorKind,
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use tokio::time::Instant;

use super::{Message, Supervisor, folders::SECOND_READING, requests::AwaitingReload};
use crate::{
    error::{Error, Result},
    home::Home,
    model::{Fault, Settings},
    settings::{self, permits::Loaded},
};

/// While the settings file is missing, it is looked for after pauses that grow to this.
const LONGEST_PAUSE: Duration = Duration::from_secs(30);

/// Tells a folder from a later one of the same name, by its time of creation and its inode.
type FolderId = (Option<SystemTime>, u64);

#[derive(Default)]
pub(super) struct OwnFiles {
    due: Option<Instant>,
    /// A reading that must take place then, even if others come before it.
    second_look: Option<Instant>,
    /// Where the settings really are, as their file may be a link.
    settings_file: PathBuf,
    /// The folder that they were last found in. `None` while the file is missing.
    settings_folder: Option<FolderId>,
    /// How long to wait before looking for the missing file again.
    pause: Duration,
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
    settings_folder: Option<FolderId>,
    permits: Result<Loaded>,
}

impl OwnReading {
    fn of(home: &Home, had_settings: bool) -> Self {
        let settings_file = home.real_settings_file();
        let settings = match settings::load(home) {
            // A file that is being replaced or restored must not make the watcher forget every mailbox.
            Ok(loaded) if had_settings && loaded == Settings::default() && !settings_file.exists() => {
                Err(Error::reading(&settings_file, &ErrorKind::NotFound.into()))
            }
            outcome => outcome,
        };
        let settings_folder = folder_of(&settings_file);
        Self { settings, settings_file, settings_folder, permits: settings::permits::load_with_origin(home) }
    }
}

fn folder_of(file: &Path) -> Option<FolderId> {
    let folder = file.parent().filter(|_| file.exists())?.metadata().ok()?;
    #[cfg(unix)]
    let inode = std::os::unix::fs::MetadataExt::ino(&folder);
    #[cfg(not(unix))]
    let inode = 0;
    Some((folder.created().ok(), inode))
}

impl OwnFiles {
    pub(super) fn wake_at(&self) -> Option<Instant> {
        self.due.into_iter().chain(self.second_look).min().filter(|_| self.under_way.is_none())
    }

    pub(super) fn read_by(&mut self, deadline: Instant) {
        self.due = self.due.into_iter().chain([deadline]).min();
    }

    pub(super) fn read_for(&mut self, request: AwaitingReload, now: Instant) {
        self.waiting.push(request);
        self.read_by(now);
    }

    /// The paths at which a change matters.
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
        self.own_files.second_look.take_if(|at| *at <= self.now.instant);
        let (home, had_settings) = (self.parts.home.clone(), self.state.settings != Settings::default());
        self.offload(move || Message::OwnFilesRead(Box::new(OwnReading::of(&home, had_settings))));
    }

    /// While a file is broken or missing, its last good contents stay in force.
    pub(super) fn on_own_files_read(&mut self, reading: OwnReading) {
        let Some(UnderWay { waiting, saved_lessons }) = self.own_files.under_way.take() else { return };
        let own = &mut self.own_files;
        let is_missing = reading.settings.is_err() && reading.settings_folder.is_none();
        let is_new_folder = reading.settings_folder.is_some_and(|folder| match own.settings_folder {
            Some(before) => before != folder,
            None => !own.pause.is_zero(),
        });
        own.settings_folder = reading.settings_folder;
        own.pause = if is_missing { (own.pause * 2).clamp(SECOND_READING, LONGEST_PAUSE) } else { Duration::ZERO };
        if is_missing {
            // Its folder may be gone too, and then no watch would report its return.
            own.read_by(self.now.instant + own.pause);
        }
        if is_new_folder {
            // The watch went with the old folder. This sets a new one.
            self.read_everything_again();
        }
        if is_new_folder || reading.settings_file != self.own_files.settings_file {
            self.own_files.settings_file = reading.settings_file;
            self.folders.review_watches();
            // A change can slip in before the watch is set.
            self.own_files.second_look = Some(self.now.instant + SECOND_READING);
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
