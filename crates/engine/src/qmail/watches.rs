//! Hearing of changed files from the system, so that no timer has to look.

use std::{collections::BTreeSet, path::PathBuf, sync::Arc};

use notify::{EventKind, RecommendedWatcher, RecursiveMode, Watcher, event::ModifyKind};

/// Is given the paths that changed, or none if anything may have.
pub(super) type Report = Arc<dyn Fn(Vec<PathBuf>) + Send + Sync>;

pub(super) struct Watches {
    watcher: Option<RecommendedWatcher>,
    folders: BTreeSet<PathBuf>,
    report: Report,
}

impl Watches {
    pub(super) fn new(report: Report) -> Self {
        Self { watcher: None, folders: BTreeSet::new(), report }
    }

    /// Only new folders and those in `renewed` are touched, since any other may lie on a drive that hangs by now.
    pub(super) fn follow(&mut self, wanted: &BTreeSet<PathBuf>, renewed: &BTreeSet<PathBuf>) -> notify::Result<()> {
        let watcher = match &mut self.watcher {
            Some(watcher) => watcher,
            None => self.watcher.insert(start(self.report.clone())?),
        };
        for folder in self.folders.extract_if(.., |folder| !wanted.contains(folder) || renewed.contains(folder)) {
            // A folder that was deleted has lost its watch already.
            let _ = watcher.unwatch(&folder);
        }
        let mut outcome = Ok(());
        for folder in &(wanted - &self.folders) {
            match watcher.watch(folder, RecursiveMode::NonRecursive) {
                Ok(()) => _ = self.folders.insert(folder.clone()),
                Err(cause) => outcome = Err(cause),
            }
        }
        outcome
    }
}

fn start(report: Report) -> notify::Result<RecommendedWatcher> {
    notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
        let event = event.unwrap_or_default();
        // Our own reading causes these.
        if !matches!(event.kind, EventKind::Access(_) | EventKind::Modify(ModifyKind::Metadata(_))) {
            report(event.paths);
        }
    })
}
