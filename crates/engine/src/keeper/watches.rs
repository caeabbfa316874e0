//! Hearing of changed files from the system, so that no timer has to look.

use std::{collections::BTreeSet, path::PathBuf};

use notify::{EventKind, RecommendedWatcher, RecursiveMode, Watcher, event::ModifyKind};
use tokio::sync::mpsc;

use super::open_databases::Polling;

/// The last place in the queue is kept for "anything may have changed", so a full queue loses nothing.
const MOST_WAITING: usize = 256;

pub(super) struct Watches {
    watcher: Option<RecommendedWatcher>,
    polling: Option<Polling>,
    folders: BTreeSet<PathBuf>,
    sender: mpsc::Sender<Vec<PathBuf>>,
    /// No path means that anything may have changed.
    pub(super) changes: mpsc::Receiver<Vec<PathBuf>>,
}

impl Watches {
    pub(super) fn new() -> Self {
        let (sender, changes) = mpsc::channel(MOST_WAITING);
        Self { watcher: None, polling: None, folders: BTreeSet::new(), sender, changes }
    }

    /// `renew` where a folder may have been replaced by another of the same name.
    pub(super) fn follow(&mut self, folders: BTreeSet<PathBuf>, renew: bool) -> notify::Result<()> {
        if folders == self.folders && !renew {
            return Ok(());
        }
        self.folders.clear();
        let sender = self.sender.clone();
        let report = move |paths| drop(sender.try_send(if sender.capacity() == 1 { Vec::new() } else { paths }));
        if !cfg!(target_os = "linux") {
            self.polling = Some(Polling::start(&folders, report.clone())?);
        }
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            let event = event.unwrap_or_default();
            // Our own reading causes these.
            if !matches!(event.kind, EventKind::Access(_) | EventKind::Modify(ModifyKind::Metadata(_))) {
                report(event.paths);
            }
        })?;
        let outcomes: Vec<_> =
            folders.iter().map(|folder| watcher.watch(folder, RecursiveMode::NonRecursive)).collect();
        self.watcher = Some(watcher);
        outcomes.into_iter().collect::<notify::Result<()>>()?;
        self.folders = folders;
        Ok(())
    }
}
