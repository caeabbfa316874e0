//! `tellwatch.db`: what has arrived, what has yet to be delivered, and where each beacon stands.

mod arrivals;
mod history;
mod key_value;
mod listing;
mod losses;
mod migration;
mod notified_until;
mod outbox;
mod qmail;
mod recovery;
mod runs;
mod salvage;
mod tells;

use std::{
    collections::VecDeque,
    path::{Path, PathBuf},
    sync::mpsc::Receiver,
    time::Duration,
};

use rusqlite::{Connection, ErrorCode, OpenFlags, Row, Transaction, TransactionBehavior, config::DbConfig};
use serde::de::DeserializeOwned;
use tellwatch_wire::{Address, RaidaId};

pub(crate) use self::{
    arrivals::{Arrivals, Origin, Recipient},
    history::SpanRow,
    key_value::StateKey,
    listing::{Search, Term},
    losses::LostMail,
    outbox::{PendingMail, RowIds},
    runs::{Run, Trigger},
    tells::TellRow,
};
use self::{notified_until::NotifiedUntil, recovery::Repair};
use crate::{
    error::{Error, Result, error, in_plain_words},
    home::{Home, private_file},
};

/// The pollers share a thread with the store, so a locked database is reported and not waited for.
const BUSY_TIMEOUT: Duration = Duration::from_millis(50);

pub(crate) struct Db<'a>(&'a Connection);

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Durability {
    /// Waits for the disk.
    PowerLoss,
    /// For what is harmless to lose, such as the mark that something was announced.
    Crash,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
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
        Self::Unavailable(in_plain_words(&error))
    }
}

impl From<StoreError> for Error {
    fn from(cause: StoreError) -> Self {
        error!("error-database", cause = cause.to_string())
    }
}

type Deferred = Box<dyn Fn(Db) -> rusqlite::Result<()> + Send>;

/// Opens on first use and again after a failure, so that a fault which passes needs no restart.
pub(crate) struct Store {
    home: Home,
    path: PathBuf,
    connection: Option<Connection>,
    /// Nothing can be read or written until a repair has made a new database.
    is_damaged: bool,
    /// The repair that is running on another thread.
    repair: Option<Receiver<Repair>>,
    notified_until: NotifiedUntil,
    needs_retry: bool,
    deferred: VecDeque<Deferred>,
    write_fault: Option<StoreError>,
}

impl Store {
    /// Fails only for a database of a newer version. Other faults show when it is used.
    pub(crate) fn open(home: &Home) -> Result<Self> {
        let mut store = Self {
            home: home.clone(),
            path: home.database(),
            connection: None,
            is_damaged: false,
            repair: None,
            notified_until: NotifiedUntil::load(home.notified_until_file()),
            needs_retry: false,
            deferred: VecDeque::new(),
            write_fault: None,
        };
        match store.read(|_| Ok(())) {
            Err(StoreError::Newer) => Err(Error::newer_version(&store.path)),
            _ => Ok(store),
        }
    }

    /// Reads beside a running watcher, and changes nothing on the disk. Returns `None` if there is no database yet.
    pub(crate) fn peek<T>(home: &Home, read: impl FnOnce(Db) -> rusqlite::Result<T>) -> Result<Option<T>> {
        let path = home.database();
        if !path.exists() {
            return Ok(None);
        }
        let peek = || {
            let connection = open_read_only(&path)?;
            let connection = match migration::version(&connection)? {
                0 => return Ok(None),
                migration::LATEST => connection,
                _ => migration::upgraded_copy(&connection)?,
            };
            Ok(Some(read(Db(&connection))?))
        };
        peek().map_err(
            |fault: StoreError| if fault == StoreError::Newer { Error::newer_version(&path) } else { fault.into() },
        )
    }

    pub(crate) fn read<T>(&mut self, read: impl FnOnce(Db) -> rusqlite::Result<T>) -> Result<T, StoreError> {
        self.using(|connection| read(Db(connection)))
    }

    /// Runs `write` in one transaction. It fails while an earlier, deferred write still fails, so that order is kept.
    pub(crate) fn write<T>(
        &mut self,
        durability: Durability,
        write: impl FnOnce(Db) -> rusqlite::Result<T>,
    ) -> Result<T, StoreError> {
        self.write_deferred()?;
        self.transact(durability, write)
    }

    /// Writes now if it can, and otherwise before the next write or at the next retry.
    pub(crate) fn write_eventually(&mut self, write: impl Fn(Db) -> rusqlite::Result<()> + Send + 'static) {
        self.deferred.push_back(Box::new(write));
        let _ = self.write_deferred();
    }

    fn write_deferred(&mut self) -> Result<(), StoreError> {
        while let Some(write) = self.deferred.pop_front() {
            if let Err(fault) = self.transact(Durability::Crash, &write) {
                self.deferred.push_front(write);
                return Err(fault);
            }
        }
        Ok(())
    }

    fn transact<T>(
        &mut self,
        durability: Durability,
        write: impl FnOnce(Db) -> rusqlite::Result<T>,
    ) -> Result<T, StoreError> {
        self.notice_deletion();
        let outcome = self.using(|connection| {
            let synchronous = if durability == Durability::PowerLoss { "FULL" } else { "NORMAL" };
            connection.pragma_update(None, "synchronous", synchronous)?;
            let transaction = Transaction::new_unchecked(connection, TransactionBehavior::Immediate)?;
            let answer = write(Db(connection))?;
            transaction.commit()?;
            Ok(answer)
        });
        if !self.is_damaged && self.repair.is_none() {
            self.write_fault = outcome.as_ref().err().cloned();
        }
        outcome
    }

    /// Whether deferred writes are waiting. They may mark rows as delivered, so pending rows must not be read yet.
    pub(crate) fn is_behind(&self) -> bool {
        !self.deferred.is_empty()
    }

    /// Why the last write failed.
    pub(crate) fn write_fault(&self) -> Option<&StoreError> {
        self.write_fault.as_ref()
    }

    pub(crate) fn home(&self) -> &Home {
        &self.home
    }

    pub(crate) fn shrink(&self) {
        self.connection.iter().for_each(|connection| drop(connection.execute_batch("PRAGMA shrink_memory")));
    }

    fn using<T>(&mut self, work: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T, StoreError> {
        let outcome = self.connected().and_then(|connection| Ok(work(connection)?));
        self.needs_retry |= outcome.is_err();
        if matches!(outcome, Err(StoreError::Corrupt)) {
            self.connection = None;
            self.is_damaged = true;
        }
        outcome
    }

    fn connected(&mut self) -> Result<&Connection, StoreError> {
        let connection = match self.connection.take() {
            Some(connection) => connection,
            None if self.repair.is_some() => return Err(StoreError::Unavailable("it is being repaired".into())),
            None if self.is_damaged || self.was_lost() => return Err(StoreError::Corrupt),
            None => connect(&self.path)?,
        };
        Ok(self.connection.insert(connection))
    }
}

fn open_read_only(path: &Path) -> rusqlite::Result<Connection> {
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let connection = Connection::open_with_flags(path, flags)?;
    connection.busy_timeout(BUSY_TIMEOUT * 20)?;
    connection.pragma_update(None, "cache_size", -128)?;
    Ok(connection)
}

fn connect(path: &Path) -> Result<Connection, StoreError> {
    // SQLite gives its side files the permissions of this one.
    private_file().open(path)?;
    let mut connection = Connection::open(path)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    migration::version(&connection)?;
    connection.execute_batch("PRAGMA journal_mode = WAL; PRAGMA cache_size = -256; PRAGMA secure_delete = FAST")?;
    // Otherwise the log stays as long as the longest transaction, such as the one that takes in the earlier mail.
    connection.pragma_update(None, "journal_size_limit", 4 << 20)?;
    // Otherwise SQLite compiles a statement again whenever its values change.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
    connection.set_prepared_statement_cache_capacity(32);
    migration::upgrade(&mut connection, migration::LATEST)?;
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
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> rusqlite::Result<Vec<T>> {
        self.0.prepare_cached(sql)?.query_map(params, read)?.collect()
    }

    fn value<T: rusqlite::types::FromSql>(&self, sql: &str, params: impl rusqlite::Params) -> rusqlite::Result<T> {
        self.0.prepare_cached(sql)?.query_row(params, |row| row.get(0))
    }

    pub(crate) fn forget_mailbox(&self, mailbox: Address) -> rusqlite::Result<()> {
        ["tells", "warnings", "facts", "spans", "round_trips", "runs", "fetched"].into_iter().try_for_each(|table| {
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

/// A column that holds JSON. A value that cannot be read is `None`, and is no reason to doubt the rest of the database.
fn json_in<T: DeserializeOwned>(row: &Row, column: usize) -> Option<T> {
    serde_json::from_slice(row.get_ref(column).ok()?.as_bytes().ok()?).ok()
}

/// A column that holds an enum's name. An unknown name is `None`.
fn name_in<T: DeserializeOwned>(row: &Row, column: usize) -> Option<T> {
    serde_json::from_value(row.get_ref(column).ok()?.as_str().ok()?.into()).ok()
}

fn raida(number: Option<u8>) -> rusqlite::Result<Option<RaidaId>> {
    number.map(RaidaId::try_from).transpose().map_err(unreadable)
}
