//! A stand-in for QMail's data folder, which lists the servers and gives the demo's mail its names and subjects.

use std::{fs, net::SocketAddr, path::Path};

use rusqlite::Connection;
use tellwatch_sim::{Coin, Mail};

pub(crate) struct Qmail(Connection);

impl Qmail {
    pub(crate) fn install(data_folder: &Path, mailbox: Coin, servers: &[SocketAddr]) -> anyhow::Result<Self> {
        let bank = data_folder.join("Wallets/Mail/Bank");
        fs::create_dir_all(&bank)?;
        fs::write(bank.join("made-up.bin"), Coin::file(&[mailbox]))?;
        let list: Vec<_> = servers.iter().map(SocketAddr::to_string).collect();
        fs::write(data_folder.join("raida_ips.csv"), list.join("\n"))?;
        let database = Connection::open(data_folder.join("qmail.db"))?;
        database.execute_batch(
            "PRAGMA synchronous = OFF;
             CREATE TABLE qmail_contacts (denomination, serial_number, first_name, last_name, trust_level);
             CREATE TABLE qmail_emails (email_id, subject, is_read, is_trashed);
             CREATE TABLE qmail_received_tells (id, file_guid, sender_denomination, sender_sn, tell_type,
                                                total_file_size, timestamp, downloaded, is_trashed);",
        )?;
        Ok(Self(database))
    }

    pub(crate) fn add_contact(&self, coin: Coin, name: &str) -> rusqlite::Result<usize> {
        self.0.execute("INSERT INTO qmail_contacts VALUES (?, ?, ?, '', 0)", (coin.denomination, coin.serial, name))
    }

    pub(crate) fn download(&self, mail: &Mail, subject: &str) -> rusqlite::Result<usize> {
        self.0.execute("INSERT INTO qmail_emails VALUES (?, ?, 0, 0)", (mail.guid, subject))
    }
}
