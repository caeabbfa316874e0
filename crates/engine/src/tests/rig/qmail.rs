//! QMail's folder, with real files. Only its process and the system's file watches are simulated.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use rusqlite::Connection;
use tellwatch_sim::{Coin, Mail};
use tellwatch_wire::Address;
use tokio::sync::{mpsc, watch};

use crate::{
    model::{KeyState, Pending},
    qmail::{Files, ReadOrder, Reading, Survey, database},
    supervisor::Message,
};

const SCHEMA: &str = "
    PRAGMA journal_mode = WAL;
    CREATE TABLE IF NOT EXISTS qmail_contacts (serial_number, denomination, first_name, last_name, trust_level);
    CREATE TABLE IF NOT EXISTS qmail_received_tells (id INTEGER PRIMARY KEY, file_guid, sender_sn,
        sender_denomination, tell_type, total_file_size, timestamp, downloaded DEFAULT 0, is_trashed DEFAULT 0);
    CREATE TABLE IF NOT EXISTS qmail_emails (email_id, subject, is_read DEFAULT 0, is_trashed DEFAULT 0);";

pub(crate) struct Qmail {
    /// `Client_Data`.
    pub(crate) folder: PathBuf,
    /// While set, a read of the folder does not end.
    pub(crate) hangs: watch::Sender<bool>,
    /// How long the next search of the processes takes.
    pub(crate) search_takes: Cell<Duration>,
    /// In place of the keys in the coin.
    pub(super) key: RefCell<Option<KeyState>>,
    pub(super) post: RefCell<Option<mpsc::UnboundedSender<Message>>>,
    daemon: Cell<Option<u32>>,
    launches: Cell<u32>,
}

impl Qmail {
    /// It has no database until it is first opened.
    pub(super) fn install(program_folder: &Path) -> Self {
        let folder = program_folder.join("Client_Data");
        fs::create_dir_all(folder.join("Wallets/Mail/Bank")).unwrap();
        let (hangs, search_takes, key, post, daemon, launches) = Default::default();
        Self { folder, hangs, search_takes, key, post, daemon, launches }
    }

    pub(crate) fn keep_coin(&self, coin: Coin) {
        let file = self.folder.join(format!("Wallets/Mail/Bank/{}.bin", coin.serial));
        fs::write(&file, Coin::file(&[coin])).unwrap();
        self.report(file);
    }

    /// Each beacon's RAIDA and port. The other RAIDAs keep their usual addresses.
    pub(crate) fn list_beacons(&self, beacons: &[(u8, u16)]) {
        let line = |raida| match beacons.iter().find(|(listed, _)| *listed == raida) {
            Some((_, port)) => format!("beacon.test:{port}\n"),
            None => format!("raida.test:500{raida:02}\n"),
        };
        fs::write(self.folder.join("raida_ips.csv"), String::from_iter((0..25).map(line))).unwrap();
        self.report(self.folder.join("raida_ips.csv"));
    }

    pub(crate) fn open(&self) {
        self.launches.set(self.launches.get() + 1);
        self.daemon.set(Some(self.launches.get()));
        self.write("PRAGMA user_version = 1", []);
    }

    pub(crate) fn close(&self) {
        self.daemon.set(None);
    }

    /// It has collected this Tell.
    pub(crate) fn receive(&self, mail: &Mail) {
        let row = (mail.guid, mail.sender.serial, mail.sender.denomination, mail.tell_type, mail.size, mail.sent);
        self.write("INSERT INTO qmail_received_tells VALUES (NULL, ?, ?, ?, ?, ?, ?, 0, 0)", row);
    }

    pub(crate) fn download(&self, mail: &Mail, subject: &str) {
        self.write("INSERT INTO qmail_emails (email_id, subject) VALUES (?, ?)", (mail.guid, subject));
    }

    pub(crate) fn mark_read(&self, mail: &Mail) {
        self.write("UPDATE qmail_emails SET is_read = 1 WHERE email_id = ?", [mail.guid]);
    }

    /// Before it was downloaded.
    pub(crate) fn bin(&self, mail: &Mail) {
        self.write("UPDATE qmail_received_tells SET is_trashed = 1 WHERE file_guid = ?", [mail.guid]);
    }

    pub(crate) fn add_contact(&self, contact: Coin, name: &str) {
        self.write("INSERT INTO qmail_contacts VALUES (?, ?, ?, '', 0)", (contact.serial, contact.denomination, name));
    }

    fn write(&self, sql: &str, params: impl rusqlite::Params) {
        let path = self.folder.join("qmail.db");
        let database = Connection::open(&path).unwrap();
        database.execute_batch(SCHEMA).unwrap();
        database.execute(sql, params).unwrap();
        self.report(path);
    }

    fn report(&self, changed: PathBuf) {
        if let Some(post) = &*self.post.borrow() {
            let _ = post.send(Message::FilesChanged(vec![changed]));
        }
    }
}

impl Files for Qmail {
    fn read(&self, order: ReadOrder) -> Pending<Reading> {
        let (mut hangs, key) = (self.hangs.subscribe(), self.key.borrow().clone());
        let is_ours = order.mailbox.source == self.folder;
        Box::pin(async move {
            hangs.wait_for(|&hangs| !(hangs && is_ours)).await.unwrap();
            let mut survey = order.only_database.is_none().then(|| Survey::of(&order.mailbox));
            if let Some((survey, key)) = survey.as_mut().zip(key) {
                survey.keys.fill(key);
            }
            let path = order.only_database.or_else(|| survey.as_ref()?.folder.database.clone());
            let database = path.filter(|path| path.exists()).map(|path| database::read(&path, &order.wanted));
            Reading { survey, database, qmail_runs: None }
        })
    }

    fn qmail_daemon(&self, _: PathBuf) -> Pending<Option<u32>> {
        let (daemon, takes) = (self.daemon.get(), self.search_takes.take());
        Box::pin(async move {
            if !takes.is_zero() {
                tokio::time::sleep(takes).await;
            }
            daemon
        })
    }

    fn find_successor(&self, _: PathBuf, _: Address) -> Pending<Option<PathBuf>> {
        Box::pin(async { None })
    }

    fn follow(&self, _: BTreeSet<PathBuf>, _: BTreeSet<PathBuf>) -> Pending<notify::Result<()>> {
        Box::pin(async { Ok(()) })
    }
}
