//! QMail's tables, and every column of them that is read. `docs/security.md` lists the same.

use std::collections::HashMap;

use jiff::Timestamp;
use rusqlite::{Connection, Params, Row, types::FromSql};
use serde::Deserialize;
use serde_json::json;
use tellwatch_wire::{Address, Guid, Manifest, SenderTime, StorageServers};

use crate::{
    model::{Contact, Contacts, Outbox, QmailTell, SentMail, Unsent},
    text,
};

pub(super) struct Table {
    name: &'static str,
    /// The table cannot be used without the first of these columns.
    columns: &'static [&'static str],
    /// How many of the columns every version of QMail has. Only a missing one among these raises a warning.
    expected: usize,
}

const CONTACTS: Table = Table {
    name: "qmail_contacts",
    columns: &["denomination", "serial_number", "first_name", "last_name", "trust_level"],
    expected: 5,
};
pub(super) const TELLS: Table = Table {
    name: "qmail_received_tells",
    columns: &[
        "file_guid",
        "sender_denomination",
        "sender_sn",
        "tell_type",
        "total_file_size",
        "timestamp",
        "downloaded",
        "is_trashed",
        "manifest_version",
        "manifest_file_count",
        "manifest_entry_size",
        "manifest_blob",
        "server_list_json",
        "download_failed",
    ],
    expected: 6,
};
pub(super) const EMAILS: Table =
    Table { name: "qmail_emails", columns: &["email_id", "subject", "is_read", "is_trashed", "folder"], expected: 4 };
const SENT: Table = Table { name: "qmail_sent_emails", columns: &["file_guid", "subject", "recipients"], expected: 0 };
const PENDING: Table = Table {
    name: "qmail_pending_tells",
    columns: &["file_guid", "recipient_denomination", "recipient_sn", "status", "created_at", "last_attempt"],
    expected: 0,
};

const SENT_FOLDER: u8 = 1;
const DRAFTS_FOLDER: u8 = 2;
const BIN_FOLDER: u8 = 3;

pub(super) struct Email {
    pub(super) subject: Option<String>,
    pub(super) is_read: bool,
    pub(super) is_binned: bool,
    /// It is in the folder of sent mail, or of drafts.
    pub(super) is_outgoing: bool,
}

#[derive(Deserialize)]
struct Stripe {
    stripe: u8,
    r#type: u8,
    server: u8,
}

pub(super) struct Tables<'a> {
    database: &'a Connection,
    /// The tables and columns that were expected and are not there.
    pub(super) missing: Vec<String>,
}

impl<'a> Tables<'a> {
    pub(super) fn new(database: &'a Connection) -> Self {
        Self { database, missing: Vec::new() }
    }

    pub(super) fn is_usable(&self, table: &Table) -> rusqlite::Result<bool> {
        Ok(self.columns_of(table)?.iter().any(|name| name == table.columns[0]))
    }

    pub(super) fn contacts(&mut self) -> rusqlite::Result<Option<Contacts>> {
        let contacts = self.select(&CONTACTS, "true", [], |row| {
            let name = ["first_name", "last_name"].map(|name| value::<String>(row, name).unwrap_or_default()).join(" ");
            let contact = Contact { name: text::label(&name), blocked: value(row, "trust_level") == Some(-1) };
            Some((address(row, "denomination", "serial_number")?, contact))
        })?;
        Ok(self.is_usable(&CONTACTS)?.then(|| contacts.into_iter().collect()))
    }

    /// The GUIDs in the table's last rows.
    pub(super) fn latest(&mut self, table: &Table, count: usize) -> rusqlite::Result<Vec<Guid>> {
        self.select(table, "true ORDER BY rowid DESC LIMIT ?", [count as i64], |row| guid(row, table))
    }

    pub(super) fn guid_in_tell_row(&mut self, row_id: i64) -> rusqlite::Result<Option<Guid>> {
        Ok(self.select(&TELLS, "rowid = ?", [row_id], |row| guid(row, &TELLS))?.pop())
    }

    /// In the order of their rows. Rows without a valid GUID are passed over, and do not count.
    pub(super) fn tells_after(&mut self, row: i64, count: usize) -> rusqlite::Result<Vec<QmailTell>> {
        let condition = "rowid > ? AND typeof(file_guid) = 'blob' AND length(file_guid) = 16 ORDER BY rowid LIMIT ?";
        self.tells(condition, (row, count as i64))
    }

    pub(super) fn tells_among(&mut self, guids: &[Guid]) -> rusqlite::Result<Vec<QmailTell>> {
        self.tells(&is_among(&TELLS), [as_json(guids)])
    }

    fn tells(&mut self, condition: &str, params: impl Params) -> rusqlite::Result<Vec<QmailTell>> {
        self.select(&TELLS, condition, params, |row| {
            Some(QmailTell {
                row: row.get(0).ok()?,
                guid: guid(row, &TELLS)?,
                sender: address(row, "sender_denomination", "sender_sn"),
                tell_type: value(row, "tell_type").unwrap_or(0),
                size: value(row, "total_file_size"),
                sent: value(row, "timestamp").map(SenderTime),
                manifest: manifest(row).unwrap_or_default(),
                servers: servers(row),
                is_downloaded: is_set(row, "downloaded"),
                is_binned: is_set(row, "is_trashed"),
                download_failed: is_set(row, "download_failed"),
            })
        })
    }

    pub(super) fn emails(&mut self, guids: &[Guid]) -> rusqlite::Result<HashMap<Guid, Email>> {
        let emails = self.select(&EMAILS, &is_among(&EMAILS), [as_json(guids)], |row| {
            let email = Email {
                subject: label(row, "subject"),
                is_read: is_set(row, "is_read"),
                is_binned: is_set(row, "is_trashed") || value(row, "folder") == Some(BIN_FOLDER),
                is_outgoing: matches!(value(row, "folder"), Some(SENT_FOLDER | DRAFTS_FOLDER)),
            };
            Some((guid(row, &EMAILS)?, email))
        })?;
        Ok(emails.into_iter().collect())
    }

    pub(super) fn sent_mail(&mut self, guids: &[Guid]) -> rusqlite::Result<HashMap<Guid, SentMail>> {
        let mails = self.select(&SENT, &is_among(&SENT), [as_json(guids)], sent_mail)?;
        Ok(mails.into_iter().map(|mail| (mail.guid, mail)).collect())
    }

    pub(super) fn outbox(&mut self, latest: usize) -> rusqlite::Result<Outbox> {
        let is_sent =
            |row: &Row| value::<String>(row, "status").is_some_and(|status| status.eq_ignore_ascii_case("sent"));
        let delivered = self.select(&PENDING, "true", [], |row| guid(row, &PENDING).filter(|_| is_sent(row)))?;
        let mut latest = self.select(&SENT, "true ORDER BY rowid DESC LIMIT ?", [latest as i64], sent_mail)?;
        latest.reverse();
        Ok(Outbox { unsent: self.unsent()?, delivered, latest })
    }

    /// One for each Tell that has not gone. A mail can have several.
    fn unsent(&mut self) -> rusqlite::Result<Vec<Unsent>> {
        let mut unsent = self.select(&PENDING, "true", [], |row| {
            let time = |column| Timestamp::from_second(value(row, column).filter(|&seconds| seconds > 0)?).ok();
            let since = time("created_at").or(time("last_attempt"))?;
            let failed_at = match &*value::<String>(row, "status")?.to_ascii_lowercase() {
                "pending" => None,
                "failed" => Some(time("last_attempt").unwrap_or(since)),
                _ => return None,
            };
            let recipient = address(row, "recipient_denomination", "recipient_sn").filter(|to| to.serial != 0);
            Some(Unsent { guid: guid(row, &PENDING)?, recipient, recipients: None, subject: None, since, failed_at })
        })?;
        let sent = self.sent_mail(&Vec::from_iter(unsent.iter().map(|mail| mail.guid)))?;
        for mail in &mut unsent {
            if let Some(sent) = sent.get(&mail.guid) {
                mail.subject = sent.subject.clone();
                mail.recipients = sent.recipients.clone();
            }
        }
        Ok(unsent)
    }

    fn columns_of(&self, table: &Table) -> rusqlite::Result<Vec<String>> {
        let mut names = self.database.prepare_cached("SELECT lower(name) FROM pragma_table_info(?)")?;
        names.query_map([table.name], |row| row.get(0))?.collect()
    }

    /// Selects the rowid and then the columns. A missing column reads as NULL, and a table that cannot be used as
    /// empty, so each turns off only what needs it.
    fn select<T>(
        &mut self,
        table: &Table,
        condition: &str,
        params: impl Params,
        mut read: impl FnMut(&Row) -> Option<T>,
    ) -> rusqlite::Result<Vec<T>> {
        let present = self.columns_of(table)?;
        let exists = |column: &str| present.iter().any(|name| name == column);
        for column in table.columns[..table.expected].iter().filter(|column| !exists(column)) {
            let name = if present.is_empty() { table.name.to_owned() } else { format!("{}.{column}", table.name) };
            if !self.missing.contains(&name) {
                self.missing.push(name);
            }
        }
        if !exists(table.columns[0]) {
            return Ok(Vec::new());
        }
        let selected =
            table.columns.iter().map(|&name| format!("{} AS {name}", if exists(name) { name } else { "NULL" }));
        let sql =
            format!("SELECT rowid, {} FROM {} WHERE {condition}", Vec::from_iter(selected).join(", "), table.name);
        self.database.prepare(&sql)?.query_map(params, |row| Ok(read(row)))?.filter_map(Result::transpose).collect()
    }
}

/// The condition that a row's GUID is in the first parameter, which `as_json` makes.
fn is_among(table: &Table) -> String {
    format!("{} IN (SELECT unhex(value) FROM json_each(?1))", table.columns[0])
}

fn as_json(guids: &[Guid]) -> serde_json::Value {
    json!(Vec::from_iter(guids.iter().map(Guid::to_string)))
}

fn value<T: FromSql>(row: &Row, column: &str) -> Option<T> {
    row.get(column).ok()
}

fn is_set(row: &Row, column: &str) -> bool {
    value(row, column) == Some(true)
}

fn label(row: &Row, column: &str) -> Option<String> {
    text::label(&value::<String>(row, column)?)
}

fn guid(row: &Row, table: &Table) -> Option<Guid> {
    value(row, table.columns[0]).map(Guid)
}

fn address(row: &Row, denomination: &str, serial: &str) -> Option<Address> {
    Some(Address { denomination: value(row, denomination)?, serial: value(row, serial)? })
}

fn sent_mail(row: &Row) -> Option<SentMail> {
    Some(SentMail { guid: guid(row, &SENT)?, subject: label(row, "subject"), recipients: label(row, "recipients") })
}

fn manifest(row: &Row) -> Option<Manifest> {
    Some(Manifest::read(
        value(row, "manifest_version")?,
        value(row, "manifest_file_count")?,
        value(row, "manifest_entry_size")?,
        row.get_ref("manifest_blob").ok()?.as_bytes().ok()?,
        value(row, "total_file_size")?,
    ))
}

fn servers(row: &Row) -> Option<StorageServers> {
    let stripes: Vec<Stripe> = serde_json::from_slice(row.get_ref("server_list_json").ok()?.as_bytes().ok()?).ok()?;
    Some(StorageServers::from_stripes(stripes.iter().map(|entry| (entry.stripe, entry.r#type == 1, entry.server))))
}
