//! Repairing a database that is damaged, emptied or deleted.
//!
//! A repair copies the whole database, so it runs on another thread. Until it ends, the store cannot be used.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::mpsc::{self, TryRecvError},
};

use jiff::Timestamp;
use rusqlite::Connection;

use super::{Db, Durability, StateKey, Store, StoreError, salvage::salvage};
use crate::{
    home::{Home, private_file},
    model::Fault,
    text::with_suffix,
};

/// The files of one database.
const SUFFIXES: [&str; 3] = ["-wal", "-shm", ""];

pub(super) enum Repair {
    Rebuilt {
        keeps_ids: bool,
    },
    PutBack,
    /// With the connection to a deleted database, which is still its only copy.
    Failed(StoreError, Option<Connection>),
}

impl Store {
    /// Notes, outside the database, that the user has been notified of all mail until `moment`.
    pub(crate) fn note_notified_until(&mut self, moment: Timestamp) {
        // The note may be all that is left of a damaged database, and the next database starts from it.
        if !self.is_damaged {
            self.notified_until.set(moment);
        }
    }

    pub(crate) fn notified_until(&self) -> Option<Timestamp> {
        self.notified_until.get()
    }

    pub(super) fn was_lost(&self) -> bool {
        self.is_missing() && self.notified_until().is_some()
    }

    fn is_missing(&self) -> bool {
        self.path.metadata().map_or_else(|cause| cause.kind() == std::io::ErrorKind::NotFound, |file| file.len() == 0)
    }

    /// A database that is deleted while it is open goes on working, and the next retry puts it back.
    pub(crate) fn notice_deletion(&mut self) {
        self.needs_retry |= self.connection.is_some() && self.is_missing();
    }

    pub(crate) fn needs_retry(&self) -> bool {
        self.needs_retry
    }

    /// A whole retry on the caller's thread, for the start, when nothing is being watched yet.
    pub(crate) fn retry(&mut self) {
        self.start_retry(|repair| repair());
        self.finish_repair();
    }

    /// Repeats the writes that failed. If the database needs a repair first, `offload` is given that work.
    pub(crate) fn start_retry(&mut self, offload: impl FnOnce(Box<dyn FnOnce() + Send>)) {
        let deleted = if self.is_missing() { self.connection.take() } else { None };
        if !self.is_damaged && deleted.is_none() {
            return self.write_again();
        }
        let (home, notified_until, (done, repair)) = (self.home.clone(), self.notified_until(), mpsc::channel());
        self.repair = Some(repair);
        offload(Box::new(move || {
            let _ = done.send(match deleted {
                Some(connection) => put_back(&home, connection),
                None => rebuild(&home, notified_until).unwrap_or_else(|fault| Repair::Failed(fault, None)),
            });
        }));
    }

    pub(crate) fn is_being_repaired(&self) -> bool {
        self.repair.is_some()
    }

    /// Takes the result of a repair that has ended. Returns whether the database is a new one, which may lack rows.
    pub(crate) fn finish_repair(&mut self) -> bool {
        let repair = match self.repair.as_ref().map(|repair| repair.try_recv()) {
            None | Some(Err(TryRecvError::Empty)) => return false,
            Some(Err(TryRecvError::Disconnected)) => Repair::Failed(StoreError::Corrupt, None),
            Some(Ok(repair)) => repair,
        };
        self.repair = None;
        match repair {
            Repair::Failed(fault, connection) => {
                self.connection = connection;
                self.write_fault = Some(fault);
                return false;
            }
            // The deferred writes name rows by id, and would hit the wrong ones.
            Repair::Rebuilt { keeps_ids: false } => {
                self.deferred.clear();
            }
            Repair::Rebuilt { keeps_ids: true } | Repair::PutBack => {}
        }
        let is_new = std::mem::take(&mut self.is_damaged);
        self.write_again();
        is_new
    }

    fn write_again(&mut self) {
        self.needs_retry = false;
        // Only a successful write clears the fault, and the next real write may be an hour away. So one is made now.
        if self.write_deferred().is_ok() && self.write_fault.is_some() {
            let _ = self.write(Durability::Crash, |db| db.try_writing());
        }
    }
}

fn put_back(home: &Home, deleted: Connection) -> Repair {
    let copy = || {
        let draft = empty_draft(home)?;
        deleted.execute("VACUUM INTO ?", [draft.to_string_lossy()])?;
        Ok(draft)
    };
    let draft = match copy() {
        Ok(draft) => draft,
        Err(fault) => return Repair::Failed(fault, Some(deleted)),
    };
    drop(deleted);
    remove_database(&home.database());
    tracing::warn!("the database was deleted, and is being put back");
    fs::rename(draft, home.database()).map_or_else(|cause| Repair::Failed(cause.into(), None), |()| Repair::PutBack)
}

/// Nothing is moved until the new database is complete, so a try that fails leaves everything as it was.
fn rebuild(home: &Home, notified_until: Option<Timestamp>) -> Result<Repair, StoreError> {
    let path = home.database();
    let known_until = notified_until.or_else(|| path.metadata().ok()?.modified().ok()?.try_into().ok());
    let draft = empty_draft(home)?;
    let mut connection = Connection::open(&draft)?;
    let keeps_ids = salvage(&path, &mut connection)?;
    let db = Db(&connection);
    db.set(&StateKey::KnownUntil, &known_until)?;
    db.add_warning(None, None, &Fault::Rebuilt.into())?;
    drop(connection);

    let aside = path.with_extension(format!("corrupt-{}", Timestamp::now().as_millisecond()));
    for [from, to] in SUFFIXES.map(|suffix| [&path, &aside].map(|path| with_suffix(path, suffix))) {
        if from.metadata().is_ok_and(|file| file.len() > 0) {
            fs::rename(from, to)?;
        }
    }
    fs::rename(draft, path)?;
    tracing::warn!("the database was damaged or lost, and a new one has been made");
    Ok(Repair::Rebuilt { keeps_ids })
}

/// The private file in which a database is written before it takes the real one's place.
fn empty_draft(home: &Home) -> Result<PathBuf, StoreError> {
    home.create().map_err(|cause| StoreError::Unavailable(cause.0))?;
    let draft = home.database().with_extension("new");
    remove_database(&draft);
    private_file().open(&draft)?;
    Ok(draft)
}

/// A file that cannot be removed makes the next step fail, and that step reports the cause.
fn remove_database(path: &Path) {
    SUFFIXES.iter().for_each(|suffix| drop(fs::remove_file(with_suffix(path, suffix))));
}
