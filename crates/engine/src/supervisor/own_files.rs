//! Following our own two files, the settings and the fetch policies. They are read on another thread.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use tellwatch_wire::Address;
use tokio::time::Instant;

use super::{
    context::{Context, Message, Reply},
    schedule::{GATHER, SECOND_READING},
};
use crate::{
    home::Home,
    model::Settings,
    settings::{FolderId, OwnReading},
    view::Answer,
};

/// While the settings file is missing, it is looked for after pauses that grow to this.
const LONGEST_PAUSE: Duration = Duration::from_secs(30);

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
    waiting: Vec<AwaitingReload>,
    under_way: Option<UnderWay>,
}

/// A request that is answered once the next reading is in force.
pub(super) struct AwaitingReload {
    pub(super) answer: Answer,
    /// This mailbox's mail is forgotten first.
    pub(super) forget: Option<Address>,
    pub(super) reply: Reply,
}

pub(super) struct UnderWay {
    pub(super) waiting: Vec<AwaitingReload>,
    /// How many of the policy updates the fetch policies file had when the reading began.
    pub(super) saved_updates: usize,
}

/// What has become of the settings file since the last reading.
#[derive(PartialEq)]
pub(super) enum Location {
    Same,
    /// The link in its place leads to another file.
    OtherFile,
    /// Its folder has been made anew, and the watch went with the old one.
    NewFolder,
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
    fn paths(&self, home: &Home) -> [PathBuf; 4] {
        [self.settings_file.clone(), home.settings_file(), home.policies_file(), home.state.clone()]
    }

    pub(super) fn folders(&self, home: &Home) -> Vec<PathBuf> {
        self.paths(home).iter().filter_map(|path| path.parent()).map(Path::to_owned).collect()
    }

    pub(super) fn on_files_changed(&mut self, cx: &Context, changed: &[PathBuf]) {
        let own = self.paths(&cx.dependencies.home);
        if changed.is_empty() || changed.iter().any(|path| own.iter().any(|own| own.file_name() == path.file_name())) {
            self.read_by(cx.now.instant + GATHER);
        }
    }

    pub(super) fn read_if_due(&mut self, cx: &mut Context, saved_updates: usize) {
        if self.wake_at().is_none_or(|due| due > cx.now.instant) {
            return;
        }
        cx.store.notice_deletion();
        (cx.dependencies.restore)();
        self.under_way = Some(UnderWay { waiting: std::mem::take(&mut self.waiting), saved_updates });
        self.due = None;
        self.second_look.take_if(|at| *at <= cx.now.instant);
        let (home, had_settings) = (cx.dependencies.home.clone(), cx.state.settings != Settings::default());
        cx.offload(move || Message::OwnFilesRead(Box::new(OwnReading::of(&home, had_settings))));
    }

    pub(super) fn on_read(&mut self, reading: &OwnReading, now: Instant) -> Option<(UnderWay, Location)> {
        let under_way = self.under_way.take()?;
        let is_missing = reading.settings.is_err() && reading.settings_folder.is_none();
        let is_new_folder = reading.settings_folder.is_some_and(|folder| match self.settings_folder {
            Some(before) => before != folder,
            None => !self.pause.is_zero(),
        });
        self.settings_folder = reading.settings_folder;
        self.pause = if is_missing { (self.pause * 2).clamp(SECOND_READING, LONGEST_PAUSE) } else { Duration::ZERO };
        if is_missing {
            // Its folder may be gone too, and then no watch would report its return.
            self.read_by(now + self.pause);
        }
        if !is_new_folder && reading.settings_file == self.settings_file {
            return Some((under_way, Location::Same));
        }
        self.settings_file = reading.settings_file.clone();
        // A change can slip in before the new watch is set.
        self.second_look = Some(now + SECOND_READING);
        Some((under_way, if is_new_folder { Location::NewFolder } else { Location::OtherFile }))
    }
}
