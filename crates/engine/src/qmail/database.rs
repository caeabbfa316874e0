//! Reading QMail's database, without writing to it or making it wait. A reading costs as much as what has changed.

use std::{collections::HashMap, path::Path, time::Duration};

use rusqlite::{Connection, ErrorCode, OpenFlags, Params, Row, types::FromSql};
use serde::{Deserialize, Serialize};
use serde_json::json;
use tellwatch_wire::{Address, Guid, SenderTime};

use crate::{
    model::{Contact, Email, QmailTell},
    text,
};

/// The latest mail is read each time, since a beacon may yet show a Tell for it.
pub(crate) const LATEST_EMAILS: usize = 100;
/// Older versions of QMail lack these, which is no reason to warn.
const OPTIONAL: [&str; 2] = ["qmail_received_tells.downloaded", "qmail_received_tells.is_trashed"];

/// The last row that was read of each table. If it has gone or changed, the table is read from its start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Bookmark {
    pub(crate) tell: Option<(i64, Guid)>,
    email: Option<(i64, Guid)>,
}

#[derive(Default)]
pub(crate) struct Wanted {
    pub(crate) after: Bookmark,
    /// Rows before the bookmark, which matter once they are read or binned.
    pub(crate) tells: Vec<i64>,
    pub(crate) emails: Vec<i64>,
}

#[derive(Default)]
pub(crate) struct Contents {
    pub(crate) contacts: HashMap<Address, Contact>,
    /// `None` where the table cannot be used. Like `emails`, in the order of their rows.
    pub(crate) tells: Option<Vec<QmailTell>>,
    pub(crate) emails: Vec<Email>,
    pub(crate) bookmark: Bookmark,
    /// The tables and columns that were looked for and are not there.
    pub(crate) missing: Vec<String>,
}

pub(crate) fn read(path: &Path, wanted: &Wanted) -> rusqlite::Result<Contents> {
    const WANTED: &str = "rowid > ?1 OR rowid IN (SELECT value FROM json_each(?2))";
    let mut tables = Tables::open(path)?;
    let contacts = tables.contacts()?;

    let is_at = |mark: Option<(i64, Guid)>, found: Option<Guid>| mark.filter(|&(_, guid)| found == Some(guid));
    let row_of = |mark: Option<(i64, Guid)>| mark.map_or(i64::MIN, |(row, _)| row);
    let Bookmark { tell, email } = wanted.after;
    let tell = is_at(tell, tables.tells("rowid = ?", [row_of(tell)])?.pop().map(|tell| tell.guid));
    let email = is_at(email, tables.emails("rowid = ?", [row_of(email)])?.pop().map(|email| email.guid));

    let mut tells = tables.tells(WANTED, (row_of(tell), json!(wanted.tells)))?;
    let before_latest = row_of(email).saturating_sub(LATEST_EMAILS as i64);
    let mut emails = tables.emails(WANTED, (before_latest, json!(wanted.emails)))?;
    tells.retain(|found| found.row > row_of(tell) || found.is_binned);
    emails.retain(|found| found.row > before_latest || found.is_read || found.is_binned);
    tells.sort_unstable_by_key(|tell| tell.row);
    emails.sort_unstable_by_key(|email| email.row);
    let bookmark = Bookmark {
        tell: tells.last().map(|tell| (tell.row, tell.guid)).filter(|&(row, _)| row > row_of(tell)).or(tell),
        email: emails.last().map(|email| (email.row, email.guid)),
    };
    let has_tells = !tables
        .missing
        .iter()
        .any(|name| ["qmail_received_tells", "qmail_received_tells.file_guid"].contains(&&**name));
    Ok(Contents { contacts, tells: has_tells.then_some(tells), emails, bookmark, missing: tables.missing })
}

pub(crate) fn contacts(path: &Path) -> rusqlite::Result<HashMap<Address, Contact>> {
    Tables::open(path)?.contacts()
}

/// What QMail has of these mails now.
pub(crate) fn look_up(path: &Path, guids: &[Guid]) -> rusqlite::Result<(Vec<QmailTell>, Vec<Email>)> {
    let mut tables = Tables::open(path)?;
    let guids = json!(guids.iter().map(Guid::to_string).collect::<Vec<_>>());
    let tells = tables.tells("file_guid IN (SELECT unhex(value) FROM json_each(?))", [&guids])?;
    Ok((tells, tables.emails("email_id IN (SELECT unhex(value) FROM json_each(?))", [&guids])?))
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
    fn open(path: &Path) -> rusqlite::Result<Self> {
        let database =
            Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
        database.busy_timeout(Duration::from_millis(200))?;
        database.pragma_update(None, "cache_size", -128)?;
        Ok(Self { database, missing: Vec::new() })
    }

    fn contacts(&mut self) -> rusqlite::Result<HashMap<Address, Contact>> {
        let columns = ["denomination", "serial_number", "first_name", "last_name", "trust_level"];
        let contacts = self.select("qmail_contacts", &columns, "true", [], |row| {
            let name = [3, 4].map(|column| value::<String>(row, column).unwrap_or_default()).join(" ");
            Some((address(row, 1)?, Contact { name: text::label(&name), blocked: value(row, 5) == Some(-1) }))
        })?;
        Ok(contacts.into_iter().collect())
    }

    fn tells(&mut self, condition: &str, params: impl Params) -> rusqlite::Result<Vec<QmailTell>> {
        let columns = [
            "file_guid",
            "sender_denomination",
            "sender_sn",
            "tell_type",
            "total_file_size",
            "timestamp",
            "downloaded",
            "is_trashed",
        ];
        self.select("qmail_received_tells", &columns, condition, params, |row| {
            Some(QmailTell {
                row: value(row, 0)?,
                guid: Guid(value(row, 1)?),
                sender: address(row, 2),
                tell_type: value(row, 4).unwrap_or(0),
                size: value(row, 5),
                sent: value(row, 6).map(SenderTime),
                is_downloaded: value(row, 7) == Some(true),
                is_binned: value(row, 8) == Some(true),
            })
        })
    }

    fn emails(&mut self, condition: &str, params: impl Params) -> rusqlite::Result<Vec<Email>> {
        self.select("qmail_emails", &["email_id", "subject", "is_read", "is_trashed"], condition, params, |row| {
            Some(Email {
                row: value(row, 0)?,
                guid: Guid(value(row, 1)?),
                subject: value::<String>(row, 2).and_then(|subject| text::label(&subject)),
                is_read: value(row, 3) == Some(true),
                is_binned: value(row, 4) == Some(true),
            })
        })
    }

    /// Selects the rowid and then the columns. A missing column reads as NULL, and a table that lacks its first as
    /// empty, so each turns off only what needs it.
    fn select<T>(
        &mut self,
        table: &'static str,
        columns: &[&'static str],
        condition: &str,
        params: impl Params,
        mut read: impl FnMut(&Row) -> Option<T>,
    ) -> rusqlite::Result<Vec<T>> {
        let mut names = self.database.prepare("SELECT lower(name) FROM pragma_table_info(?)")?;
        let present: Vec<String> = names.query_map([table], |row| row.get(0))?.collect::<Result<_, _>>()?;
        let exists = |column: &str| present.iter().any(|name| name == column);
        let missing = columns.iter().filter(|column| !exists(column)).map(|column| format!("{table}.{column}"));
        for name in if present.is_empty() { vec![table.to_owned()] } else { missing.collect() } {
            if !self.missing.contains(&name) && !OPTIONAL.contains(&&*name) {
                self.missing.push(name);
            }
        }
        if !exists(columns[0]) {
            return Ok(Vec::new());
        }
        let selected: Vec<_> = columns.iter().map(|&column| if exists(column) { column } else { "NULL" }).collect();
        let mut statement =
            self.database.prepare(&format!("SELECT rowid, {} FROM {table} WHERE {condition}", selected.join(", ")))?;
        statement.query_map(params, |row| Ok(read(row)))?.filter_map(Result::transpose).collect()
    }
}
