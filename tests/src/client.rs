use std::{
    fs,
    path::{Path, PathBuf},
    time::{SystemTime, UNIX_EPOCH},
};

use rusqlite::Connection;
use tellwatch_sim::{Coin, Mail};

use crate::{LiveBeacon, OtherRaida, PATIENCE};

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
                     last_name TEXT, trust_level INTEGER, is_favorite INTEGER);
                 CREATE TABLE qmail_received_tells (id INTEGER PRIMARY KEY, file_guid BLOB, sender_sn INTEGER,
                     sender_denomination INTEGER, tell_type INTEGER, total_file_size INTEGER, timestamp INTEGER,
                     downloaded INTEGER DEFAULT 0, is_trashed INTEGER DEFAULT 0, locker_code BLOB);
                 CREATE TABLE qmail_emails (email_id BLOB, subject TEXT, is_read INTEGER, is_trashed INTEGER,
                     folder INTEGER);
                 CREATE INDEX tells_by_guid ON qmail_received_tells (file_guid);",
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
        self.list_servers(&beacons.iter().collect::<Vec<_>>());
    }

    /// Rewrites `raida_ips.csv` with all 25 on loopback.
    pub fn list_network(&self, beacons: &[LiveBeacon], others: &OtherRaida) {
        self.list_servers(&beacons.iter().chain(&others.0).collect::<Vec<_>>());
    }

    /// Marks these `,Q` in `raida_ips.csv`, as the servers that store mail, and the rest `,R`.
    pub fn mark_mail_servers(&self, mail_servers: &[u8]) {
        let list = fs::read_to_string(self.folder.join("raida_ips.csv")).unwrap();
        let marked = (0..).zip(list.lines()).map(|(raida, line)| {
            let address = line.split(',').next().unwrap();
            format!("{address},{}\n", if mail_servers.contains(&raida) { 'Q' } else { 'R' })
        });
        self.save_list(marked.collect());
    }

    fn list_servers(&self, servers: &[&LiveBeacon]) {
        let line = |raida| match servers.iter().find(|server| server.raida() == raida) {
            Some(server) => format!("{}\n", server.address()),
            None => format!("192.0.2.{raida}:500{raida:02}\n"),
        };
        self.save_list((0..25).map(line).collect());
    }

    fn save_list(&self, list: String) {
        // In one step, since an empty list would send a running watcher to the built-in addresses.
        let draft = self.folder.join(".draft");
        fs::write(&draft, list).unwrap();
        fs::rename(draft, self.folder.join("raida_ips.csv")).unwrap();
    }

    pub fn add_contact(&self, contact: Coin, first_name: &str, last_name: &str) {
        let row = (contact.serial, contact.denomination, first_name, last_name);
        self.database.execute("INSERT INTO qmail_contacts VALUES (?, ?, ?, ?, 0, 0)", row).unwrap();
    }

    pub fn block(&self, contact: Coin) {
        let row = (contact.serial, contact.denomination);
        self.database.execute("INSERT INTO qmail_contacts VALUES (?, ?, '', '', -1, 0)", row).unwrap();
    }

    /// QMail collects the Tell from a beacon.
    pub fn receive(&self, mail: &Mail) {
        let sent = mail.sent.unwrap_or(SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_secs() as u32);
        let row = (mail.guid, mail.sender.serial, mail.sender.denomination, mail.tell_type, mail.size, sent);
        let locker_code = hex::encode(Mail::LOCKER_CODE);
        let insert =
            format!("INSERT INTO qmail_received_tells VALUES (NULL, ?, ?, ?, ?, ?, ?, 0, 0, x'{locker_code}')");
        self.database.execute(&insert, row).unwrap();
    }

    pub fn download(&self, mail: &Mail, subject: &str) {
        self.database.execute("INSERT INTO qmail_emails VALUES (?, ?, 0, 0, 0)", (mail.guid, subject)).unwrap();
        self.database
            .execute("UPDATE qmail_received_tells SET downloaded = 1 WHERE file_guid = ?", [mail.guid])
            .unwrap();
    }

    /// Of mail that has been downloaded.
    pub fn read(&self, mail: &Mail) {
        self.database.execute("UPDATE qmail_emails SET is_read = 1 WHERE email_id = ?", [mail.guid]).unwrap();
    }

    /// Mail that has not been downloaded is binned as its Tell.
    pub fn bin(&self, mail: &Mail) {
        let bin = |statement| self.database.execute(statement, [mail.guid]).unwrap();
        if bin("UPDATE qmail_emails SET is_trashed = 1 WHERE email_id = ?") == 0 {
            bin("UPDATE qmail_received_tells SET is_trashed = 1 WHERE file_guid = ?");
        }
    }
}
