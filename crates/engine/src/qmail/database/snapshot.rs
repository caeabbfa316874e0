//! Opening QMail's database without taking a lock. QMail has no busy timeout, so any lock can fail its statements.
//!
//! An ordinary reader locks even when it is read-only: it rebuilds the shared index after QMail was ended by force, and
//! creates the `-wal` and `-shm` files where there are none. So we keep an index of our own in memory. Nothing then
//! stops QMail from moving pages under us, and a reading counts only if it turns out not to have.

use std::{
    fs::File,
    io::Read,
    path::Path,
    time::{Duration, SystemTime},
};

use rusqlite::{Connection, OpenFlags, config::DbConfig};

use crate::text::with_suffix;

const LOCKLESS_VFS: &str = if cfg!(windows) { "win32-longpath-none" } else { "unix-none" };
const LOG_HEADER_LEN: u64 = 32;
/// It changes with every commit. The bytes that SQLite locks lie beyond it.
const INDEX_HEADER_LEN: u64 = 48;
/// FAT's times are this coarse.
const TIME_GRAIN: Duration = Duration::from_secs(2);
const MOST_TRIES: usize = 5;

/// Tells one state of the database from another, without opening it as a database.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Stamp {
    database: Option<(u64, SystemTime)>,
    log: Option<(u64, SystemTime)>,
    log_header: Vec<u8>,
    /// Windows may not update the time of a file that is still open, so this is needed as well.
    index_header: Vec<u8>,
    /// With no log, a further write this soon might leave the same time.
    is_too_fresh: bool,
}

#[derive(Debug, PartialEq)]
pub(crate) enum ReadError {
    /// QMail kept moving its pages.
    Busy,
    Unreadable,
}

impl Stamp {
    pub(super) fn of(path: &Path) -> Self {
        let length_and_time = |path: &Path| path.metadata().and_then(|file| Ok((file.len(), file.modified()?))).ok();
        let (database, log_path) = (length_and_time(path), with_suffix(path, "-wal"));
        let log_header = start_of(&log_path, LOG_HEADER_LEN);
        let is_fresh = database.is_some_and(|(_, modified)| modified.elapsed().is_ok_and(|age| age < TIME_GRAIN));
        Self {
            database,
            log: length_and_time(&log_path),
            index_header: start_of(&with_suffix(path, "-shm"), INDEX_HEADER_LEN),
            is_too_fresh: is_fresh && log_header.is_empty(),
            log_header,
        }
    }

    pub(super) fn is_unchanged_since(&self, earlier: &Self) -> bool {
        self == earlier && !earlier.is_too_fresh
    }

    /// Commits only add to the log. Pages move when it is copied into the database, or started afresh.
    fn has_same_pages_as(&self, earlier: &Self) -> bool {
        (self.database, &self.log_header) == (earlier.database, &earlier.log_header)
    }

    /// SQLite deletes a log that lies beside an empty database, so it is not shown one.
    fn has_log(&self) -> bool {
        !self.log_header.is_empty() && self.database.is_some_and(|(length, _)| length > 0)
    }
}

fn start_of(path: &Path, length: u64) -> Vec<u8> {
    let mut bytes = Vec::new();
    // A file that cannot be read counts as one that is not there.
    let _ = File::open(path).and_then(|file| file.take(length).read_to_end(&mut bytes));
    bytes
}

/// Runs `read` on one state of the database, and returns a stamp from no later than that state.
pub(super) fn read<T>(path: &Path, read: impl Fn(&Connection) -> rusqlite::Result<T>) -> Result<(T, Stamp), ReadError> {
    for _ in 0..MOST_TRIES {
        let stamp = Stamp::of(path);
        let outcome = open(path, stamp.has_log()).and_then(|database| read(&database));
        if Stamp::of(path).has_same_pages_as(&stamp) {
            return outcome.map(|contents| (contents, stamp)).map_err(|_| ReadError::Unreadable);
        }
    }
    Err(ReadError::Busy)
}

fn open(path: &Path, has_log: bool) -> rusqlite::Result<Connection> {
    let escaped: String = path.as_os_str().as_encoded_bytes().iter().map(|byte| format!("%{byte:02X}")).collect();
    // An immutable database is read without its log, so none is created.
    let uri = format!("file:{escaped}?immutable={}", u8::from(!has_log));
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let database = Connection::open_with_flags_and_vfs(uri, flags, LOCKLESS_VFS)?;
    // With no locks it would take itself for the last user, and delete the log on closing.
    database.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    // This mode is what keeps the index in memory. It must come before the first read.
    database.execute_batch("PRAGMA locking_mode = EXCLUSIVE; PRAGMA cache_size = -128")?;
    Ok(database)
}
