//! Reading the official client's database, without writing to it or making it wait.

use std::{collections::HashMap, path::Path, time::Duration};

use rusqlite::{Connection, ErrorCode, OpenFlags, Row, types::FromSql};
use tellwatch_wire::{Address, Guid, SenderTime};

use crate::text;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Contact {
    pub(crate) name: Option<String>,
    pub(crate) blocked: bool,
}

pub(crate) struct ReceivedTell {
    pub(crate) guid: Guid,
    pub(crate) sender: Option<Address>,
    pub(crate) tell_type: u8,
    pub(crate) size: Option<u32>,
    pub(crate) sent: Option<SenderTime>,
}

pub(crate) struct Email {
    pub(crate) guid: Guid,
    pub(crate) subject: Option<String>,
    /// Read or binned.
    pub(crate) dealt_with: bool,
}

#[derive(Default)]
pub(crate) struct Reading {
    pub(crate) contacts: HashMap<Address, Contact>,
    /// `None` where the table cannot be used.
    pub(crate) tells: Option<Vec<ReceivedTell>>,
    pub(crate) last_tell_id: i64,
    pub(crate) emails: Vec<Email>,
    /// The tables and columns that were looked for and are not there.
    pub(crate) missing: Vec<String>,
}

/// Reads the Tells after `last_tell_id`, and all contacts and mail.
pub(crate) fn read(path: &Path, last_tell_id: i64) -> rusqlite::Result<Reading> {
    let database =
        Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
    database.busy_timeout(Duration::from_millis(200))?;
    database.pragma_update(None, "cache_size", -256)?;
    let mut tables = Tables { database, missing: Vec::new() };

    let contacts = tables.select(
        "qmail_contacts",
        &["denomination", "serial_number", "first_name", "last_name", "trust_level"],
        |row| {
            let name = [2, 3].map(|column| value::<String>(row, column).unwrap_or_default()).join(" ");
            Some((address(row, 0)?, Contact { name: text::label(&name), blocked: value(row, 4) == Some(-1) }))
        },
    )?;

    let mut newest_id = 0;
    let tells = tables.select(
        "qmail_received_tells",
        &["id", "file_guid", "sender_denomination", "sender_sn", "tell_type", "total_file_size", "timestamp"],
        |row| {
            let id = value(row, 0);
            let guid = Guid(value(row, 1)?);
            newest_id = newest_id.max(id.unwrap_or(0));
            let (tell_type, sent) = (value(row, 4).unwrap_or(0), value(row, 6).map(SenderTime));
            Some((id, ReceivedTell { guid, sender: address(row, 2), tell_type, size: value(row, 5), sent }))
        },
    )?;
    // Ids that went back mean a new database. Reading it all again repeats nothing, as Tells are known by GUID.
    let is_unread = |id: &Option<i64>| newest_id < last_tell_id || id.is_none_or(|id| id > last_tell_id);
    let tells = tells.into_iter().filter(|(id, _)| is_unread(id)).map(|(_, tell)| tell).collect();
    let has_tells = !tables
        .missing
        .iter()
        .any(|name| ["qmail_received_tells", "qmail_received_tells.file_guid"].contains(&&**name));

    let emails = tables.select("qmail_emails", &["email_id", "subject", "is_read", "is_trashed"], |row| {
        let subject = value::<String>(row, 1).and_then(|subject| text::label(&subject));
        Some(Email {
            guid: Guid(value(row, 0)?),
            subject,
            dealt_with: [2, 3].iter().any(|&at| value(row, at) == Some(true)),
        })
    })?;

    Ok(Reading {
        contacts: contacts.into_iter().collect(),
        tells: has_tells.then_some(tells),
        last_tell_id: newest_id,
        emails,
        missing: tables.missing,
    })
}

pub(crate) fn is_busy(error: &rusqlite::Error) -> bool {
    matches!(error.sqlite_error_code(), Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked))
}

fn value<T: FromSql>(row: &Row, column: usize) -> Option<T> {
    row.get(column).ok()
}

fn address(row: &Row, first_column: usize) -> Option<Address> {
    Some(Address { denomination: value(row, first_column)?, serial: value(row, first_column + 1)? })
}

struct Tables {
    database: Connection,
    missing: Vec<String>,
}

impl Tables {
    /// A missing column reads as NULL, and a missing table as empty, so each turns off only what needs it.
    fn select<T>(
        &mut self,
        table: &'static str,
        columns: &[&'static str],
        mut read: impl FnMut(&Row) -> Option<T>,
    ) -> rusqlite::Result<Vec<T>> {
        let mut names = self.database.prepare("SELECT lower(name) FROM pragma_table_info(?)")?;
        let present: Vec<String> = names.query_map([table], |row| row.get(0))?.collect::<Result<_, _>>()?;
        if present.is_empty() {
            self.missing.push(table.to_owned());
            return Ok(Vec::new());
        }
        let exists = |column: &str| present.iter().any(|name| name == column);
        self.missing.extend(columns.iter().filter(|column| !exists(column)).map(|column| format!("{table}.{column}")));
        let selected: Vec<_> = columns.iter().map(|&column| if exists(column) { column } else { "NULL" }).collect();
        let mut statement = self.database.prepare(&format!("SELECT {} FROM {table}", selected.join(", ")))?;
        statement.query_map([], |row| Ok(read(row)))?.filter_map(Result::transpose).collect()
    }
}
