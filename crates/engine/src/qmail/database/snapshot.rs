//! Opening QMail's database without taking a lock. QMail has no busy timeout, so any lock can fail its statements.
//!
//! An ordinary reader locks even when it is read-only: it rebuilds the shared index after QMail was ended by force, and
//! creates the `-wal` and `-shm` files where there are none. So we keep an index of our own in memory. Nothing then
//! stops QMail from moving pages under us, so we check afterwards, and read again if it did.

use std::{
    fs::File,
    io::{Read, Seek, SeekFrom},
    ops::Range,
    path::Path,
    time::{Duration, SystemTime},
};

use rusqlite::{Connection, OpenFlags, config::DbConfig};

use super::tables::Tables;
use crate::text::with_suffix;

const LOCKLESS_VFS: &str = if cfg!(windows) { "win32-longpath-none" } else { "unix-none" };
const LOG_HEADER: Range<u64> = 0..32;
/// This part of the `-shm` file changes with every commit.
const INDEX_HEADER: Range<u64> = 0..48;
/// SQLite's `nBackfillAttempted` in the `-shm` file, which a checkpoint sets before it moves any page, and `nBackfill`,
/// which it sets afterwards. They are read apart, since Windows refuses to read the locked bytes between them.
const CHECKPOINT_COUNTERS: [Range<u64>; 2] = [128..132, 96..100];
/// FAT's times are this coarse.
const TIME_GRAIN: Duration = Duration::from_secs(2);
const MOST_TRIES: usize = 5;

/// Tells one state of the database from another, without opening it as a database.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fingerprint {
    database: Option<(u64, SystemTime)>,
    log: Option<(u64, SystemTime)>,
    log_header: Vec<u8>,
    /// Windows may not update the time of a file that is still open, so this is needed as well.
    index_header: Vec<u8>,
    checkpoint: [Vec<u8>; 2],
    /// With no log, a further write this soon might leave the same time.
    is_too_fresh: bool,
}

#[derive(Debug, PartialEq)]
pub(crate) enum ReadError {
    /// QMail kept moving its pages.
    Busy,
    Unreadable,
}

impl Fingerprint {
    pub(super) fn of(path: &Path) -> Self {
        let length_and_time = |path: &Path| path.metadata().and_then(|file| Ok((file.len(), file.modified()?))).ok();
        let (database, log_path) = (length_and_time(path), with_suffix(path, "-wal"));
        let log_header = bytes_of(&log_path, LOG_HEADER);
        let index_path = with_suffix(path, "-shm");
        let is_fresh = database.is_some_and(|(_, modified)| modified.elapsed().is_ok_and(|age| age < TIME_GRAIN));
        Self {
            database,
            log: length_and_time(&log_path),
            index_header: bytes_of(&index_path, INDEX_HEADER),
            checkpoint: CHECKPOINT_COUNTERS.map(|counter| bytes_of(&index_path, counter)),
            is_too_fresh: is_fresh && log_header.is_empty(),
            log_header,
        }
    }

    pub(super) fn is_unchanged_since(&self, earlier: &Self) -> bool {
        self == earlier && !earlier.is_too_fresh
    }

    /// A commit only adds to the log. Pages move when a checkpoint copies the log into the database, and when the log
    /// is started again, which gives it a new header. Without a log, any commit may have been followed by both.
    fn has_same_pages_as(&self, earlier: &Self) -> bool {
        (self.database, &self.log_header, &self.checkpoint)
            == (earlier.database, &earlier.log_header, &earlier.checkpoint)
            && (self.has_log() || self.index_header == earlier.index_header)
    }

    /// SQLite deletes a log that lies beside an empty database, so it is not shown one.
    fn has_log(&self) -> bool {
        !self.log_header.is_empty() && self.database.is_some_and(|(length, _)| length > 0)
    }
}

fn bytes_of(path: &Path, range: Range<u64>) -> Vec<u8> {
    let mut bytes = Vec::new();
    // A file that cannot be read counts as one that is not there.
    let _ = File::open(path).and_then(|mut file| {
        file.seek(SeekFrom::Start(range.start))?;
        file.take(range.end - range.start).read_to_end(&mut bytes)
    });
    bytes
}

/// Reads in short steps, so that a checkpoint spoils only the step that it falls in.
pub(super) struct Reader<'a> {
    path: &'a Path,
    /// The connection is kept for as long as its pages stay where they are.
    open: Option<(rusqlite::Result<Connection>, Fingerprint)>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(path: &'a Path) -> Self {
        Self { path, open: None }
    }

    /// Runs `read` on one state of the database, and returns a stamp from no later than that state.
    pub(super) fn step<T>(
        &mut self,
        read: impl Fn(Tables) -> rusqlite::Result<T>,
    ) -> Result<(T, Fingerprint), ReadError> {
        for _ in 0..MOST_TRIES {
            let (database, fingerprint) = self.open.get_or_insert_with(|| {
                let fingerprint = Fingerprint::of(self.path);
                (open(self.path, fingerprint.has_log()), fingerprint)
            });
            let outcome = database.as_ref().ok().and_then(|database| read(Tables::new(database)).ok());
            if Fingerprint::of(self.path).has_same_pages_as(fingerprint) {
                return Ok((outcome.ok_or(ReadError::Unreadable)?, fingerprint.clone()));
            }
            self.open = None;
        }
        Err(ReadError::Busy)
    }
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

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    #[test]
    fn a_checkpoint_spoils_a_step_though_the_files_time_and_size_stay_the_same() {
        let write = "UPDATE qmail_contacts SET trust_level = trust_level + 1;";
        for (before, during, tries) in [
            ("", "", 1),
            ("", "PRAGMA wal_checkpoint(PASSIVE)", 2),
            ("PRAGMA wal_checkpoint(TRUNCATE)", "PRAGMA wal_checkpoint(TRUNCATE)", 2),
        ] {
            let folder = tempfile::tempdir().unwrap();
            let qmail = tellwatch_sim::Qmail::install(folder.path()).unwrap();
            qmail.add_contact(tellwatch_sim::Coin::new(1, 500), "Ada", "");
            qmail.execute(&format!("PRAGMA wal_checkpoint(PASSIVE); {write} {before}"));
            let (path, tried) = (qmail.database_path(), Cell::new(0));
            let file = File::options().write(true).open(&path).unwrap();
            file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
            let read = |mut tables: Tables| {
                let contacts = tables.contacts();
                if tried.replace(tried.get() + 1) == 0 {
                    qmail.execute(&format!("{write} {during}"));
                    file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
                }
                contacts
            };
            let (contacts, _) = Reader::new(&path).step(read).unwrap();
            assert_eq!((contacts.unwrap().len(), tried.get()), (1, tries), "{during}");
        }
    }
}
