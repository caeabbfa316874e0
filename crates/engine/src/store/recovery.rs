//! A database that is damaged, emptied or deleted.

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
};

use jiff::Timestamp;

use super::{Db, Fact, Store, StoreError, Survives, connect};
use crate::{home::private_file, model::Fault, text::with_suffix};

/// The files of one database.
const SUFFIXES: [&str; 3] = ["-wal", "-shm", ""];

impl Store {
    /// Notes, outside the database, that the user has been told of all mail until now.
    pub(crate) fn note_told_until(&self, now: Timestamp) {
        if self.is_damaged {
            // The note is all that is left of that database, and the next one starts from it.
            return;
        }
        // Without the note, a lost database is taken for a first run, and seen mail counts as new once.
        let file = private_file().append(false).write(true).open(self.home.told_until_file());
        let _ = file.and_then(|mut file| writeln!(file, "{now:.0}"));
    }

    pub(crate) fn told_until(&self) -> Option<Timestamp> {
        fs::read_to_string(self.home.told_until_file()).ok()?.trim().parse().ok()
    }

    pub(super) fn was_lost(&self) -> bool {
        self.is_missing() && self.told_until().is_some()
    }

    fn is_missing(&self) -> bool {
        self.path.metadata().map_or_else(|cause| cause.kind() == std::io::ErrorKind::NotFound, |file| file.len() == 0)
    }

    /// A database that is deleted while it is open goes on working, and `retry` puts it back.
    pub(crate) fn notice_deletion(&mut self) {
        self.needs_retry |= self.connection.is_some() && self.is_missing();
    }

    pub(crate) fn needs_retry(&self) -> bool {
        self.needs_retry
    }

    /// Mends the database if need be, and writes what was deferred. Returns whether the database is a new one, in
    /// which the ids from the old one mean nothing.
    pub(crate) fn retry(&mut self) -> bool {
        let was_damaged = self.is_damaged;
        let mended = if was_damaged { self.rebuild() } else { self.put_back() };
        self.needs_retry = mended.is_err();
        match mended {
            // Only a write that succeeds ends the fault, and no other may be due for an hour.
            Ok(()) if self.write_fault.is_some() => drop(self.write(Survives::Crash, |db| db.try_writing())),
            Ok(()) => drop(self.write_deferred()),
            Err(fault) => self.write_fault = Some(fault),
        }
        was_damaged && !self.is_damaged
    }

    fn put_back(&mut self) -> Result<(), StoreError> {
        if self.connection.is_none() || !self.is_missing() {
            return Ok(());
        }
        let draft = self.clear_draft()?;
        private_file().open(&draft)?;
        self.using(|connection| connection.execute("VACUUM INTO ?", [draft.to_string_lossy()]))?;
        tracing::warn!("the database was deleted, and has been put back");
        self.connection = None;
        remove_database(&self.path);
        Ok(fs::rename(draft, &self.path)?)
    }

    /// Nothing is moved until the new database is whole, so a try that fails leaves all as it was.
    fn rebuild(&mut self) -> Result<(), StoreError> {
        let last_written = self.path.metadata().and_then(|file| file.modified()).ok();
        let known_until = self.told_until().or_else(|| last_written?.try_into().ok());
        let draft = self.clear_draft()?;
        let connection = connect(&draft)?;
        let db = Db(&connection);
        db.set_fact(&Fact::KnownUntil, &known_until)?;
        db.add_warning(None, None, &Fault::Rebuilt.into())?;
        // This moves the log into the file, which alone is renamed.
        connection.pragma_update(None, "journal_mode", "DELETE")?;
        drop(connection);

        let aside = self.path.with_extension(format!("corrupt-{}", Timestamp::now().as_millisecond()));
        for [from, to] in SUFFIXES.map(|suffix| [&self.path, &aside].map(|path| with_suffix(path, suffix))) {
            if from.metadata().is_ok_and(|file| file.len() > 0) {
                fs::rename(from, to)?;
            }
        }
        fs::rename(draft, &self.path)?;
        tracing::warn!("the database was damaged or lost, and a new one has been made");
        self.is_damaged = false;
        self.write_fault = None;
        self.deferred.clear();
        Ok(())
    }

    /// Where a database is written before it takes this one's place.
    fn clear_draft(&self) -> Result<PathBuf, StoreError> {
        self.home.create().map_err(|cause| StoreError::Unavailable(cause.0))?;
        let draft = self.path.with_extension("new");
        remove_database(&draft);
        Ok(draft)
    }
}

/// What cannot be removed makes the next step fail, which says why.
fn remove_database(path: &Path) {
    SUFFIXES.iter().for_each(|suffix| drop(fs::remove_file(with_suffix(path, suffix))));
}
