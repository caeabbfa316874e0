//! A stand-in for the QMail client: its data folder, and its daemon's use of the database.
//!
//! Like the real one it has no busy timeout, makes each statement its own transaction, and carries on after one fails.

mod mail;
mod ping;

use std::{
    cell::{Cell, OnceCell, RefCell},
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use rusqlite::{Connection, Params, config::DbConfig};

pub use self::{
    mail::Delivery,
    ping::{Record, qmail_ping},
};
use crate::Coin;

const DATABASE: &str = "qmail.db";

pub struct Qmail {
    /// `Client_Data`.
    pub folder: PathBuf,
    /// Open while the daemon runs.
    database: RefCell<Option<Connection>>,
    failures: RefCell<Vec<String>>,
    /// Locked around each use of the database, where two processes play one QMail.
    turns: OnceCell<File>,
    closes_after_each_use: Cell<bool>,
    clock: Box<dyn Fn() -> i64 + Send>,
    observer: Box<dyn Fn(PathBuf) + Send>,
}

impl Qmail {
    /// Lays out `Client_Data` in this folder. It has no database until the daemon first starts.
    pub fn install(parent: &Path) -> io::Result<Self> {
        let folder = parent.join("Client_Data");
        for wallet in ["Mail/Bank", "Mail/Fracked", "Default/Bank"] {
            fs::create_dir_all(folder.join("Wallets").join(wallet))?;
        }
        Ok(Self {
            folder,
            database: RefCell::default(),
            failures: RefCell::default(),
            turns: OnceCell::new(),
            closes_after_each_use: Cell::new(false),
            clock: Box::new(|| SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_secs() as i64)),
            observer: Box::new(drop),
        })
    }

    #[must_use]
    pub fn with_clock(self, unix_seconds: impl Fn() -> i64 + Send + 'static) -> Self {
        Self { clock: Box::new(unix_seconds), ..self }
    }

    /// `observer` is given each file that the stand-in has changed.
    #[must_use]
    pub fn with_observer(self, observer: impl Fn(PathBuf) + Send + 'static) -> Self {
        Self { observer: Box::new(observer), ..self }
    }

    /// For a daemon in one process and a test in another, which together play one QMail. Each locks this file while it
    /// uses the database, so that neither makes a statement of the other fail.
    pub fn take_turns(&self, lock: &Path) -> io::Result<()> {
        let file = File::create(lock)?;
        self.turns.get_or_init(|| file);
        Ok(())
    }

    /// While this is on, the database is open only for the length of a statement, or while another process holds it.
    pub fn close_after_each_use(&self, is_on: bool) {
        self.closes_after_each_use.set(is_on);
        self.stop();
    }

    /// Writes a file of the data folder in one step.
    pub fn save(&self, name: &str, content: impl AsRef<[u8]>) -> io::Result<()> {
        let draft = self.folder.join(".draft");
        fs::write(&draft, content)?;
        fs::rename(draft, self.folder.join(name))?;
        (self.observer)(self.folder.join(name));
        Ok(())
    }

    pub fn coin_path(&self, coin: Coin) -> PathBuf {
        self.folder.join(coin_name(coin))
    }

    pub fn keep_coin(&self, coin: Coin) -> io::Result<()> {
        self.save(&coin_name(coin), Coin::file(&[coin]))
    }

    /// As while QMail changes the coin's keys.
    pub fn take_coin_away(&self, coin: Coin) -> io::Result<()> {
        fs::remove_file(self.coin_path(coin))?;
        (self.observer)(self.coin_path(coin));
        Ok(())
    }

    pub fn database_path(&self) -> PathBuf {
        self.folder.join(DATABASE)
    }

    /// Opens the database and runs its schema, once. Any use of the database starts a daemon that is not running.
    pub fn start(&self) {
        self.in_turn(|| self.open());
    }

    fn open(&self) {
        if self.database.borrow().is_some() {
            return;
        }
        let open = || -> rusqlite::Result<Connection> {
            let database = Connection::open(self.database_path())?;
            database.busy_timeout(Duration::ZERO)?;
            database.execute_batch("PRAGMA synchronous = OFF")?;
            database.execute_batch(include_str!("schema.sql"))?;
            Ok(database)
        };
        self.database.replace(self.unless_failed(open()));
        (self.observer)(self.database_path());
    }

    /// As on SIGTERM: the log is folded into the database, and removed.
    pub fn stop(&self) {
        self.in_turn(|| drop(self.database.take()));
        (self.observer)(self.database_path());
    }

    /// As always on Windows: the `-wal` and `-shm` files stay as they are.
    pub fn kill(&self) {
        if let Some(database) = self.database.take() {
            self.unless_failed(database.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true));
        }
    }

    /// The sender's time of the newest Tell that it has collected, or 0. Its next Ping asks for what is newer.
    pub fn newest_tell(&self) -> u32 {
        let newest = "SELECT coalesce(max(timestamp), 0) FROM qmail_received_tells";
        let database = self.database.borrow();
        database.as_ref().and_then(|database| database.query_row(newest, [], |row| row.get(0)).ok()).unwrap_or(0)
    }

    /// The error of each statement that has failed.
    pub fn failures(&self) -> Vec<String> {
        self.failures.borrow().clone()
    }

    /// For what the real client does only in other versions, such as changing its tables.
    pub fn execute(&self, statements: &str) {
        self.with_database(|database| database.execute_batch(statements));
    }

    /// Ends the daemon, and copies another folder's database over this one.
    pub fn restore_from(&self, backup: &Self) -> io::Result<()> {
        for stopped in [self, backup] {
            stopped.start();
            stopped.stop();
        }
        fs::copy(backup.database_path(), self.database_path())?;
        (self.observer)(self.database_path());
        Ok(())
    }

    /// The table of Tells starts again, empty.
    pub fn rebuild_tells(&self) {
        self.execute("DROP TABLE qmail_received_tells");
        self.execute(include_str!("schema.sql"));
    }

    /// Returns how many rows changed.
    fn run(&self, statement: &str, values: impl Params) -> usize {
        self.with_database(|database| database.prepare_cached(statement)?.execute(values)).unwrap_or(0)
    }

    fn with_database<T>(&self, work: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Option<T> {
        let outcome = self.in_turn(|| {
            self.open();
            self.database.borrow().as_ref().map(work)
        })?;
        (self.observer)(self.database_path());
        self.unless_failed(outcome)
    }

    fn in_turn<T>(&self, work: impl FnOnce() -> T) -> T {
        self.unless_failed(self.turns.get().map_or(Ok(()), File::lock));
        let outcome = work();
        if self.closes_after_each_use.get() {
            self.database.take();
        }
        self.unless_failed(self.turns.get().map_or(Ok(()), File::unlock));
        outcome
    }

    fn unless_failed<T>(&self, outcome: Result<T, impl ToString>) -> Option<T> {
        outcome.map_err(|failure| self.failures.borrow_mut().push(failure.to_string())).ok()
    }
}

fn coin_name(coin: Coin) -> String {
    format!("Wallets/Mail/Bank/{}.bin", coin.serial)
}
