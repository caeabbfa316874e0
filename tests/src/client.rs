use std::{
    fs,
    path::{Path, PathBuf},
    time::{SystemTime, UNIX_EPOCH},
};

use rusqlite::Connection;
use tellwatch_sim::{Coin, Mail};

use crate::{LiveBeacon, PATIENCE};

/// The official client's data folder, with its database held open as while QMail runs.
pub struct OfficialClient {
    /// `Client_Data`.
    pub folder: PathBuf,
    pub database: Connection,
}

impl OfficialClient {
    /// Lays out `Client_Data` in the program's folder, with these beacons in `raida_ips.csv`.
    pub fn install(program_folder: &Path, mailbox: Coin, beacons: &[LiveBeacon]) -> Self {
        let folder = program_folder.join("Client_Data");
        for wallet in ["Mail/Bank", "Mail/Fracked", "Default/Bank"] {
            fs::create_dir_all(folder.join("Wallets").join(wallet)).unwrap();
        }
        fs::write(folder.join("Wallets/Mail/Bank/made-up.bin"), Coin::file(&[mailbox])).unwrap();
        let database = Connection::open(folder.join("qmail.db")).unwrap();
        database.busy_timeout(PATIENCE).unwrap();
        database
            .execute_batch(
                "PRAGMA synchronous = OFF;
                 PRAGMA journal_mode = WAL;
                 CREATE TABLE qmail_contacts (serial_number INTEGER, denomination INTEGER, first_name TEXT,
                     last_name TEXT, trust_level INTEGER);
                 CREATE TABLE qmail_received_tells (id INTEGER PRIMARY KEY, file_guid BLOB, sender_sn INTEGER,
                     sender_denomination INTEGER, tell_type INTEGER, total_file_size INTEGER, timestamp INTEGER);
                 CREATE TABLE qmail_emails (email_id BLOB, subject TEXT, is_read INTEGER, is_trashed INTEGER,
                     folder INTEGER);",
            )
            .unwrap();
        let client = Self { folder, database };
        client.list_beacons(beacons);
        client
    }

    pub fn coin_file(&self) -> PathBuf {
        self.folder.join("Wallets/Mail/Bank/made-up.bin")
    }

    /// Rewrites `raida_ips.csv`. The other RAIDAs get an address that is reserved for examples.
    pub fn list_beacons(&self, beacons: &[LiveBeacon]) {
        let line = |raida| match beacons.iter().find(|beacon| beacon.raida() == raida) {
            Some(beacon) => format!("{}\n", beacon.address()),
            None => format!("192.0.2.{raida}:500{raida:02}\n"),
        };
        // In one step, since an empty list would send a running watcher to the built-in addresses.
        let draft = self.folder.join(".draft");
        fs::write(&draft, (0..25).map(line).collect::<String>()).unwrap();
        fs::rename(draft, self.folder.join("raida_ips.csv")).unwrap();
    }

    pub fn add_contact(&self, contact: Coin, first_name: &str, last_name: &str) {
        let row = (contact.serial, contact.denomination, first_name, last_name);
        self.database.execute("INSERT INTO qmail_contacts VALUES (?, ?, ?, ?, 0)", row).unwrap();
    }

    pub fn block(&self, contact: Coin) {
        let row = (contact.serial, contact.denomination);
        self.database.execute("INSERT INTO qmail_contacts VALUES (?, ?, '', '', -1)", row).unwrap();
    }

    pub fn receive(&self, mail: &Mail) {
        let sent = mail.sent.unwrap_or(SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_secs() as u32);
        let row = (mail.guid, mail.sender.serial, mail.sender.denomination, mail.tell_type, mail.size, sent);
        self.database.execute("INSERT INTO qmail_received_tells VALUES (NULL, ?, ?, ?, ?, ?, ?)", row).unwrap();
    }

    pub fn download(&self, mail: &Mail, subject: &str) {
        self.database.execute("INSERT INTO qmail_emails VALUES (?, ?, 0, 0, 0)", (mail.guid, subject)).unwrap();
    }

    /// Of mail that has been downloaded, like `bin`.
    pub fn read(&self, mail: &Mail) {
        self.database.execute("UPDATE qmail_emails SET is_read = 1 WHERE email_id = ?", [mail.guid]).unwrap();
    }

    pub fn bin(&self, mail: &Mail) {
        self.database.execute("UPDATE qmail_emails SET is_trashed = 1 WHERE email_id = ?", [mail.guid]).unwrap();
    }
}
