//! A database that is damaged, emptied or deleted.

use std::{fs, io::Write};

use jiff::Timestamp;
use rusqlite::Connection;

use super::{Db, Fact, Store, StoreError, connect};
use crate::{home::private_file, model::Fault, text::with_suffix};

impl Store {
    /// Notes, outside the database, that the user has been told of all mail until now.
    pub(crate) fn note_told_until(&self, now: Timestamp) {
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

    /// A database that is deleted while it is open can still be read, so nothing of it is lost.
    pub(crate) fn put_back(&mut self) -> Result<(), StoreError> {
        if self.connection.is_none() || !self.is_missing() {
            return Ok(());
        }
        self.home.create().map_err(|cause| StoreError::Unavailable(cause.0))?;
        let copy = tempfile::NamedTempFile::new_in(&self.home.state)?;
        let Some(connection) = self.connection.take() else { return Ok(()) };
        let copied = connection.execute("VACUUM INTO ?", [copy.path().to_string_lossy()]);
        drop(connection);
        if copied.is_ok() {
            tracing::warn!("the database was deleted, and has been put back");
            ["-wal", "-shm"].iter().for_each(|suffix| drop(fs::remove_file(with_suffix(&self.path, suffix))));
            copy.persist(&self.path).map_err(std::io::Error::from)?;
        }
        Ok(())
    }

    pub(super) fn rebuild(&mut self) -> Result<Connection, StoreError> {
        let last_written = self.path.metadata().and_then(|file| file.modified()).ok();
        let known_until = self.told_until().or_else(|| last_written?.try_into().ok());
        let aside = self.path.with_extension(format!("corrupt-{}", Timestamp::now().as_millisecond()));
        for suffix in ["-wal", "-shm", ""] {
            let [from, to] = [&self.path, &aside].map(|path| with_suffix(path, suffix));
            if from.exists() {
                fs::rename(from, to)?;
            }
        }
        tracing::warn!("the database was damaged or lost, and a new one has been made");
        self.rebuilt = true;
        let connection = connect(&self.path)?;
        let db = Db(&connection);
        db.set_fact(&Fact::KnownUntil, &known_until)?;
        db.add_warning(None, None, &Fault::Rebuilt.into())?;
        Ok(connection)
    }
}
