//! What QMail writes to its database as mail comes and goes.

use rusqlite::params;

use super::{Qmail, Record};
use crate::{Beacon, Coin, Mail, Upload, bytes::at};

/// Whether a beacon has taken the Tell of a mail that the user sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    Pending,
    Sent,
    Failed,
}

impl Qmail {
    pub fn add_contact(&self, contact: Coin, first_name: &str, last_name: &str) {
        let row = (contact.serial, contact.denomination, first_name, last_name);
        self.run("REPLACE INTO qmail_contacts VALUES (?, ?, ?, ?, 0, 0)", row);
    }

    pub fn block(&self, contact: Coin) {
        self.run("REPLACE INTO qmail_contacts VALUES (?, ?, '', '', -1, 0)", (contact.serial, contact.denomination));
    }

    /// Fetches all that the beacon holds for this mailbox, and returns it.
    pub fn collect(&self, beacon: &Beacon, mailbox: Coin) -> Vec<Mail> {
        let (mails, records): (Vec<_>, Vec<_>) = beacon.collect_records(mailbox).into_iter().unzip();
        records.iter().for_each(|record| self.store_tell(record));
        mails
    }

    /// Collects this Tell, from no beacon in particular.
    pub fn receive(&self, mail: &Mail) {
        self.receive_upload(mail, &Upload::default());
    }

    pub fn receive_upload(&self, mail: &Mail, upload: &Upload) {
        self.store_tell(&mail.record(mail.sent.unwrap_or((self.clock)() as u32), upload));
    }

    /// Collects a Tell that a Ping has returned.
    pub fn store(&self, record: &Record) {
        self.store_tell(&record.0);
    }

    fn store_tell(&self, record: &[u8]) {
        let (servers, rest) = record[64..].split_at(usize::from(record[29]) * 32);
        let manifest = &rest[..usize::from(u16::from_be_bytes(at(record, 54))).min(rest.len())];
        let server = |entry: &[u8]| format!(r#"{{"stripe":{},"type":{},"server":{}}}"#, entry[0], entry[1], entry[2]);
        let number = |offset| u32::from_be_bytes(at(record, offset));
        self.run(
            "INSERT INTO qmail_received_tells (file_guid, sender_sn, sender_denomination, tell_type, total_file_size,
             timestamp, manifest_version, manifest_file_count, manifest_entry_size, manifest_blob, server_list_json,
             locker_code) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12)
             ON CONFLICT (file_guid) DO UPDATE SET tell_type = ?4, total_file_size = ?5, timestamp = ?6,
                manifest_version = ?7, manifest_file_count = ?8, manifest_entry_size = ?9, manifest_blob = ?10,
                server_list_json = ?11",
            params![
                &record[..16],
                number(19),
                record[18].cast_signed(),
                record[28],
                number(46),
                number(24),
                record[51],
                record[52],
                record[53],
                manifest,
                format!("[{}]", Vec::from_iter(servers.chunks(32).map(server)).join(",")),
                &record[30..46],
            ],
        );
    }

    /// Of a mail whose Tell has been collected.
    pub fn download(&self, mail: &Mail, subject: &str) {
        self.run("REPLACE INTO qmail_emails VALUES (?, ?, 0, 0, 0)", (mail.guid, subject));
        self.run("UPDATE qmail_received_tells SET downloaded = 1 WHERE file_guid = ?", [mail.guid]);
    }

    /// The download has failed eight times. The first call upgrades the table to that of the builds that note this.
    pub fn give_up_download(&self, mail: &Mail) {
        self.with_database(|database| {
            match database.column_exists(None, "qmail_received_tells", "download_failed")? {
                true => Ok(()),
                false => {
                    database.execute_batch("ALTER TABLE qmail_received_tells ADD download_failed INTEGER DEFAULT 0")
                }
            }
        });
        self.run("UPDATE qmail_received_tells SET download_failed = 1 WHERE file_guid = ?", [mail.guid]);
    }

    pub fn read(&self, mail: &Mail) {
        self.run("UPDATE qmail_emails SET is_read = 1 WHERE email_id = ?", [mail.guid]);
    }

    /// Mail that has not been downloaded is binned as its Tell.
    pub fn bin(&self, mail: &Mail) {
        if self.run("UPDATE qmail_emails SET folder = 3, is_trashed = 1 WHERE email_id = ?", [mail.guid]) == 0 {
            self.run("UPDATE qmail_received_tells SET is_trashed = 1 WHERE file_guid = ?", [mail.guid]);
        }
    }

    /// Takes it out of the bin.
    pub fn restore(&self, mail: &Mail) {
        self.run("UPDATE qmail_emails SET folder = 0, is_trashed = 0 WHERE email_id = ?", [mail.guid]);
        self.run("UPDATE qmail_received_tells SET is_trashed = 0 WHERE file_guid = ?", [mail.guid]);
    }

    /// Its Tell stays.
    pub fn delete(&self, mail: &Mail) {
        self.run("DELETE FROM qmail_emails WHERE email_id = ?", [mail.guid]);
    }

    pub fn save_draft(&self, mail: &Mail, subject: &str) {
        self.run("REPLACE INTO qmail_emails VALUES (?, ?, 1, 0, 2)", (mail.guid, subject));
    }

    /// The user sends it. Publishing its Tell is left to the caller.
    pub fn send(&self, mail: &Mail, to: &[Coin], subject: &str) {
        let recipients = Vec::from_iter(to.iter().map(|&coin| address(coin))).join(", ");
        self.run("INSERT INTO qmail_sent_emails VALUES (?, ?, ?, ?)", (mail.guid, subject, recipients, (self.clock)()));
        self.run("REPLACE INTO qmail_emails VALUES (?, ?, 1, 0, 1)", (mail.guid, subject));
        for coin in to {
            let row = (coin.serial, coin.denomination);
            self.run("INSERT OR IGNORE INTO qmail_contacts VALUES (?, ?, '', '', 0, 0)", row);
        }
    }

    /// The user sends it, and no beacon takes its Tell.
    pub fn send_in_vain(&self, mail: &Mail, to: &[Coin], subject: &str) {
        self.send(mail, to, subject);
        let (serial, denomination) = if let [only] = to { (only.serial, only.denomination) } else { (0, 0) };
        self.run(
            "INSERT INTO qmail_pending_tells VALUES (NULL, ?1, ?2, ?3, 11, 'pending', 0, 'timeout', ?4, ?4, ?5)",
            (mail.guid, serial, denomination, (self.clock)(), mail.sender.an(11)),
        );
    }

    /// QMail has tried the Tell again, with this outcome.
    pub fn retry(&self, mail: &Mail, outcome: Delivery) {
        self.run(
            "UPDATE qmail_pending_tells SET status = ?, retry_count = retry_count + 1, last_attempt = ?
             WHERE file_guid = ?",
            (format!("{outcome:?}").to_lowercase(), (self.clock)(), mail.guid),
        );
    }

    pub fn clear_finished_retries(&self) {
        self.run("DELETE FROM qmail_pending_tells WHERE status != 'pending'", []);
    }
}

fn address(coin: Coin) -> String {
    let digits = coin.serial.to_be_bytes().into_iter().skip_while(|&digit| digit == 0).map(|digit| digit.to_string());
    let class = ["bit", "byte", "kilo", "mega", "giga", "epic"].get(coin.denomination as usize).unwrap_or(&"");
    format!("{}@{class}", Vec::from_iter(digits).join("."))
}
