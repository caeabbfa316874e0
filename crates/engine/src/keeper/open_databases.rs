//! macOS and Windows report a write only once the file is closed or flushed, and QMail holds its database open.
//! So there its write-ahead log is looked at on a timer.

use std::{
    collections::BTreeSet,
    convert::Infallible,
    io,
    path::{Path, PathBuf},
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::{Duration, SystemTime},
};

use crate::{store::with_suffix, wallet::layout};

const INTERVAL: Duration = Duration::from_secs(2);

/// Lasts until it is dropped.
pub(super) struct Polling {
    _alive: mpsc::Sender<Infallible>,
}

impl Polling {
    pub(super) fn start(
        folders: &BTreeSet<PathBuf>,
        report: impl Fn(Vec<PathBuf>) + Send + 'static,
    ) -> io::Result<Self> {
        let data_folders = folders.iter().filter(|folder| layout::is_data_folder(folder));
        let logs = data_folders.map(|folder| with_suffix(&folder.join(layout::CLIENT_DATABASE), "-wal"));
        let mut logs: Vec<_> = logs.map(|log| (stamp(&log), log)).collect();
        let (_alive, dropped) = mpsc::channel();
        thread::Builder::new().name("databases".into()).spawn(move || {
            while !logs.is_empty() && dropped.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
                for (known, log) in &mut logs {
                    if std::mem::replace(known, stamp(log)) != *known {
                        report(vec![log.clone()]);
                    }
                }
            }
        })?;
        Ok(Self { _alive })
    }
}

/// Our own reading can leave an empty log, which counts as none.
fn stamp(log: &Path) -> Option<(u64, SystemTime)> {
    let file = log.metadata().ok().filter(|file| file.len() > 0)?;
    Some((file.len(), file.modified().ok()?))
}

#[cfg(test)]
mod tests {
    use std::{fs, io::Write};

    use super::*;

    #[test]
    fn a_write_to_an_open_log_is_reported_until_the_polling_is_dropped() {
        let folder = tempfile::tempdir().unwrap();
        let data = folder.path().join("Client_Data");
        fs::create_dir_all(data.join("Wallets/Mail/Bank")).unwrap();
        let (sender, reports) = mpsc::channel();
        let polling = Polling::start(&[data.clone()].into(), move |paths| sender.send(paths).unwrap()).unwrap();

        let mut log = fs::File::create(data.join("qmail.db-wal")).unwrap();
        log.write_all(b"a commit").unwrap();
        assert_eq!(reports.recv_timeout(10 * INTERVAL), Ok(vec![data.join("qmail.db-wal")]));
        drop(polling);
        assert_eq!(reports.iter().count(), 0);
    }
}
