//! `tellwatch.db`: what has arrived, what is still owed to the user, and where each beacon stands.

mod arrivals;
mod facts;
mod history;
mod outbox;
mod tells;

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use jiff::Timestamp;
use rusqlite::{Connection, ErrorCode, OpenFlags, Transaction, TransactionBehavior, config::DbConfig};
use rusqlite_migration::{M, Migrations};
use tellwatch_wire::{Address, RaidaId};

pub(crate) use self::{
    arrivals::{Arrival, Origin},
    facts::Fact,
    history::SpanRow,
    outbox::{OwedMail, StoredWarning},
    tells::TellRow,
};
use crate::{Error, Result, home::private_file, settings::written_by_newer_version, view::Warning};

const SCHEMA: [M; 1] = [M::up(include_str!("schema_1.sql"))];
/// The watchers share a thread with the store, so a locked database is reported, not waited for.
const BUSY_TIMEOUT: Duration = Duration::from_millis(50);
/// The code of the warning that follows a rebuild.
pub(crate) const REBUILT: &str = "database_rebuilt";

/// One mailbox on one beacon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Seat {
    pub(crate) mailbox: Address,
    pub(crate) raida: RaidaId,
}

pub(crate) struct Db<'a>(&'a Connection);

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Survives {
    /// Waits for the disk.
    PowerLoss,
    /// For what is harmless to lose, such as the mark that something was announced.
    Crash,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum StoreError {
    #[error("written by a newer version")]
    Newer,
    #[error("damaged")]
    Corrupt,
    #[error("{0}")]
    Unavailable(String),
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Corrupt,
            // SQLite's own message can hold the path, which must not reach a report.
            _ => Self::Unavailable(
                error
                    .sqlite_error()
                    .map_or("unreadable", |cause| rusqlite::ffi::code_to_str(cause.extended_code))
                    .into(),
            ),
        }
    }
}

impl From<std::io::Error> for StoreError {
    fn from(error: std::io::Error) -> Self {
        Self::Unavailable(error.to_string())
    }
}

impl From<StoreError> for Error {
    fn from(cause: StoreError) -> Self {
        Self(cause.sentence())
    }
}

impl StoreError {
    pub(crate) fn sentence(&self) -> String {
        format!(
            "Tellwatch cannot use its database: {self}. Free some disk space, or close the program that has it open."
        )
    }

    /// The same write may succeed later. A damaged database has been replaced, so there it no longer applies.
    pub(crate) fn can_pass(&self) -> bool {
        !matches!(self, Self::Corrupt)
    }
}

/// Opens on first use and again after a failure, so that a fault which passes needs no restart.
pub(crate) struct Store {
    path: PathBuf,
    connection: Option<Connection>,
    rebuilt: bool,
}

impl Store {
    /// Fails only for a database of a newer version. Other faults show when it is used.
    pub(crate) fn open(path: PathBuf) -> Result<Self> {
        let mut store = Self { path, connection: None, rebuilt: false };
        match store.read(|_| Ok(())) {
            Err(StoreError::Newer) => Err(written_by_newer_version(&store.path)),
            _ => Ok(store),
        }
    }

    /// Reads beside a running watcher, and neither creates nor mends anything.
    pub(crate) fn peek<T>(path: &Path, read: impl FnOnce(Db) -> rusqlite::Result<T>) -> Option<T> {
        let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY).ok()?;
        connection.busy_timeout(BUSY_TIMEOUT).ok()?;
        read(Db(&connection)).ok()
    }

    pub(crate) fn read<T>(&mut self, read: impl FnOnce(Db) -> rusqlite::Result<T>) -> Result<T, StoreError> {
        self.using(|connection| read(Db(connection)))
    }

    /// All or nothing.
    pub(crate) fn write<T>(
        &mut self,
        survives: Survives,
        write: impl FnOnce(Db) -> rusqlite::Result<T>,
    ) -> Result<T, StoreError> {
        self.using(|connection| {
            connection.pragma_update(
                None,
                "synchronous",
                if survives == Survives::PowerLoss { "FULL" } else { "NORMAL" },
            )?;
            let transaction = Transaction::new_unchecked(connection, TransactionBehavior::Immediate)?;
            let answer = write(Db(connection))?;
            transaction.commit()?;
            Ok(answer)
        })
    }

    /// True once after each rebuild.
    pub(crate) fn take_rebuilt(&mut self) -> bool {
        std::mem::take(&mut self.rebuilt)
    }

    fn using<T>(&mut self, work: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T, StoreError> {
        let connection = match self.connection.take().map_or_else(|| connect(&self.path), Ok) {
            Err(StoreError::Corrupt) => self.rebuild()?,
            other => other?,
        };
        let outcome = work(&connection).map_err(StoreError::from);
        self.connection = Some(if matches!(outcome, Err(StoreError::Corrupt)) {
            drop(connection);
            self.rebuild()?
        } else {
            connection
        });
        outcome
    }

    fn rebuild(&mut self) -> Result<Connection, StoreError> {
        let last_written = Timestamp::try_from(self.path.metadata()?.modified()?).unwrap_or_default();
        let aside = self.path.with_extension(format!("corrupt-{}", Timestamp::now().as_millisecond()));
        for suffix in ["-wal", "-shm", ""] {
            let [from, to] = [&self.path, &aside].map(|path| with_suffix(path, suffix));
            if from.exists() {
                std::fs::rename(from, to)?;
            }
        }
        tracing::warn!("the database was damaged, and has been set aside");
        self.rebuilt = true;
        let connection = connect(&self.path)?;
        let message = "Tellwatch's database was damaged, so it was set aside and rebuilt from the beacons. \
                       Look in QMail for mail that you have not read.";
        let db = Db(&connection);
        db.set_fact(&Fact::KnownUntil, &last_written)?;
        db.add_warning(&Warning { mailbox: None, raida: None, code: REBUILT.into(), message: message.into() })?;
        Ok(connection)
    }
}

pub(crate) fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

fn connect(path: &Path) -> Result<Connection, StoreError> {
    // SQLite gives its side files the permissions of this one.
    private_file().open(path)?;
    let mut connection = Connection::open(path)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    if connection.pragma_query_value(None, "user_version", |row| row.get::<_, i64>(0))? > SCHEMA.len() as i64 {
        return Err(StoreError::Newer);
    }
    connection.execute_batch("PRAGMA journal_mode = WAL; PRAGMA cache_size = -1024; PRAGMA secure_delete = FAST")?;
    // Otherwise SQLite compiles a statement again whenever its values change.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
    connection.set_prepared_statement_cache_capacity(32);
    Migrations::from_slice(&SCHEMA).to_latest(&mut connection).map_err(|error| match error {
        rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
        _ => StoreError::Corrupt,
    })?;
    Ok(connection)
}

impl Db<'_> {
    fn run(&self, sql: &str, params: impl rusqlite::Params) -> rusqlite::Result<usize> {
        self.0.prepare_cached(sql)?.execute(params)
    }

    fn rows<T>(
        &self,
        sql: &str,
        params: impl rusqlite::Params,
        read: impl FnMut(&rusqlite::Row) -> rusqlite::Result<T>,
    ) -> rusqlite::Result<Vec<T>> {
        self.0.prepare_cached(sql)?.query_map(params, read)?.collect()
    }

    fn value<T: rusqlite::types::FromSql>(&self, sql: &str, params: impl rusqlite::Params) -> rusqlite::Result<T> {
        self.0.prepare_cached(sql)?.query_row(params, |row| row.get(0))
    }

    pub(crate) fn forget_mailbox(&self, mailbox: Address) -> rusqlite::Result<()> {
        ["tells", "warnings", "facts", "spans", "round_trips"].into_iter().try_for_each(|table| {
            self.0.execute(&format!("DELETE FROM {table} WHERE mailbox = ?"), [mailbox.to_string()]).map(drop)
        })
    }
}

fn unreadable(cause: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> rusqlite::Error {
    rusqlite::Error::SqliteFailure(
        rusqlite::ffi::Error::new(rusqlite::ffi::SQLITE_CORRUPT),
        Some(cause.into().to_string()),
    )
}

fn address(text: String) -> rusqlite::Result<Address> {
    text.parse().map_err(unreadable)
}

fn raida(number: Option<u8>) -> rusqlite::Result<Option<RaidaId>> {
    number.map(RaidaId::try_from).transpose().map_err(unreadable)
}
