//! Noticing that a folder above a watched one has been moved. On Linux a watch follows its folder and reports nothing.
//!
//! An ordinary watch on a folder such as Downloads would wake us for every file in it, so these ask for moves alone.

use std::{collections::BTreeSet, io, os::fd::OwnedFd, path::PathBuf, sync::Arc};

use rustix::fs::inotify::{self, CreateFlags, WatchFlags};
use tokio::io::Interest;

use super::{listen, log_failure, register};

#[derive(Clone)]
pub(crate) struct FolderMoves(Option<Arc<OwnedFd>>);

impl FolderMoves {
    pub(crate) fn reported_to(report: impl Fn() + 'static) -> Self {
        let queue =
            log_failure("moved folders", inotify::init(CreateFlags::CLOEXEC | CreateFlags::NONBLOCK)).map(Arc::new);
        if let Some(queue) = &queue {
            listen("moved folders", pass_on(queue.clone(), report));
        }
        Self(queue)
    }

    /// Watching a folder twice changes nothing. Old watches are not removed, since one costs only a reading if its
    /// folder moves.
    pub(crate) fn watch_above(&self, folders: &BTreeSet<PathBuf>) {
        let Some(queue) = &self.0 else { return };
        for above in BTreeSet::from_iter(folders.iter().flat_map(|folder| folder.ancestors().skip(1))) {
            // A folder that we may not read cannot be watched, and is not the user's to move.
            let _ = inotify::add_watch(queue, above, WatchFlags::MOVE_SELF);
        }
    }
}

async fn pass_on(queue: Arc<OwnedFd>, report: impl Fn()) -> io::Result<()> {
    let queue = register(queue.try_clone()?, Interest::READABLE)?;
    loop {
        queue.async_io(Interest::READABLE, |queue| Ok(rustix::io::read(queue, &mut [0; 1024])?)).await?;
        report();
    }
}
