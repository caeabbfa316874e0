//! The user's files and processes, behind a trait that the tests replace. Any of these calls may hang with its drive.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError, mpsc},
    time::Duration,
};

use tellwatch_wire::Address;
use tokio::task::spawn_blocking;

use super::{SourceReading, database, processes, wallet, watches::Watches};
use crate::model::{Connection, Daemon, Mailbox, Pending};

/// A read that takes longer than this hangs.
pub(crate) const READ_TIMEOUT: Duration = Duration::from_secs(4);

pub(crate) struct ReadOrder {
    pub(crate) mailbox: Mailbox,
    /// Where QMail's database is, if nothing else needs reading.
    pub(crate) only_database: Option<PathBuf>,
    pub(crate) wanted: database::Wanted,
    pub(crate) looks_for_qmail: bool,
    /// The daemon that the last reading found.
    pub(crate) daemon: Option<Daemon>,
}

#[derive(Default)]
pub(crate) struct Reading {
    pub(crate) source_reading: Option<SourceReading>,
    pub(crate) database: database::Outcome,
    /// `None` if it does not run, or was not looked for.
    pub(crate) daemon: Option<Daemon>,
}

pub(crate) trait Files {
    fn read(&self, order: ReadOrder) -> Pending<Reading>;
    /// `None` if the daemon has ended.
    fn connections(&self, daemon: Daemon) -> Pending<Option<Vec<Connection>>>;
    /// The data folder that has taken over from a source whose keys are refused.
    fn find_successor(&self, stale: PathBuf, address: Address) -> Pending<Option<PathBuf>>;
    /// Reports changes in these folders from now on. Those in `renewed` may have been replaced by others.
    fn follow(&self, wanted: BTreeSet<PathBuf>, renewed: BTreeSet<PathBuf>) -> Pending<notify::Result<()>>;
}

pub(crate) struct RealFiles {
    watches: Arc<Mutex<Watches>>,
    /// macOS watches paths, and on Windows QMail's folders are polled.
    #[cfg(target_os = "linux")]
    moves: crate::platform::FolderMoves,
}

impl RealFiles {
    /// `report` is given the paths that changed, or none if anything may have. Must be called within a `LocalSet`.
    pub(crate) fn new(report: impl Fn(Vec<PathBuf>) + Clone + Send + Sync + 'static) -> Self {
        Self {
            watches: Arc::new(Mutex::new(Watches::new(Arc::new(report.clone())))),
            #[cfg(target_os = "linux")]
            moves: crate::platform::FolderMoves::reported_to(move || report(Vec::new())),
        }
    }
}

impl Files for RealFiles {
    fn read(&self, order: ReadOrder) -> Pending<Reading> {
        let reading = spawn_blocking(move || {
            let source_reading = order.only_database.is_none().then(|| SourceReading::of(&order.mailbox));
            let path = order.only_database.or_else(|| source_reading.as_ref()?.folder.database.clone());
            let data_folder = path.as_deref().and_then(Path::parent).filter(|_| order.looks_for_qmail);
            let daemon = data_folder.and_then(|folder| processes::daemon(folder, order.daemon));
            let database = path.map(|path| database::read(&path, &order.wanted)).unwrap_or_default();
            Reading { source_reading, database, daemon }
        });
        Box::pin(async { reading.await.unwrap_or_default() })
    }

    fn connections(&self, daemon: Daemon) -> Pending<Option<Vec<Connection>>> {
        let look = move || processes::connections(daemon);
        // On macOS it waits for another program. Elsewhere the kernel answers at once, and a thread would only add
        // wake-ups.
        Box::pin(async move { if cfg!(target_os = "macos") { spawn_blocking(look).await.ok()? } else { look() } })
    }

    fn find_successor(&self, stale: PathBuf, address: Address) -> Pending<Option<PathBuf>> {
        let searching = spawn_blocking(move || wallet::find_successor(&stale, address));
        Box::pin(async { searching.await.ok()? })
    }

    fn follow(&self, wanted: BTreeSet<PathBuf>, renewed: BTreeSet<PathBuf>) -> Pending<notify::Result<()>> {
        let watches = self.watches.clone();
        #[cfg(target_os = "linux")]
        let moves = self.moves.clone();
        let following = spawn_blocking(move || {
            #[cfg(target_os = "linux")]
            moves.watch_above(&renewed);
            watches.lock().unwrap_or_else(PoisonError::into_inner).follow(&wanted, &renewed)
        });
        Box::pin(async { following.await.map_err(|cause| notify::Error::generic(&cause.to_string()))? })
    }
}

/// Does the work for each item side by side, for a command that must not hang. What takes too long is `None`.
pub(crate) fn in_time<I: Send + 'static, T: Send + 'static>(
    items: impl IntoIterator<Item = I>,
    patience: Duration,
    work: fn(I) -> T,
) -> Vec<Option<T>> {
    let deadline = std::time::Instant::now() + patience;
    let start = |item| {
        let (done, result) = mpsc::channel();
        // A thread that cannot be started drops `done`, which reads as no result.
        let _ = std::thread::Builder::new().spawn(move || done.send(work(item)));
        result
    };
    let results: Vec<_> = items.into_iter().map(start).collect();
    results
        .iter()
        .map(|result| result.recv_timeout(deadline.saturating_duration_since(std::time::Instant::now())).ok())
        .collect()
}
