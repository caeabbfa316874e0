//! What has been committed and not yet told to the user. It survives a crash.

use rusqlite::params;

use super::{Db, address, raida, tells::TellRow};
use crate::view::Warning;

/// The most that one crash can repeat.
const PAGE: u32 = 255;

#[derive(Default)]
pub(crate) struct OwedMail {
    pub(crate) new: u32,
    pub(crate) backlog: u32,
    /// The latest few of the new ones.
    pub(crate) latest: Vec<TellRow>,
    pub(crate) through_id: u32,
}

impl Db<'_> {
    pub(crate) fn tells_to_announce(&self) -> rusqlite::Result<Vec<TellRow>> {
        self.tells_where(
            "to_announce AND batch = (SELECT min(batch) FROM tells WHERE to_announce) ORDER BY id LIMIT ?",
            [PAGE],
        )
    }

    /// With no desktop, the event line is all the telling there is.
    pub(crate) fn mark_announced(&self, first_id: u32, last_id: u32, notified_too: bool) -> rusqlite::Result<()> {
        let sql = "UPDATE tells SET to_announce = 0, to_notify = to_notify AND NOT ? WHERE id BETWEEN ? AND ?";
        self.run(sql, (notified_too, first_id, last_id)).map(drop)
    }

    pub(crate) fn mail_to_notify(&self) -> rusqlite::Result<OwedMail> {
        let count = |backlog: bool| self.value("SELECT count(*) FROM tells WHERE to_notify AND backlog = ?", [backlog]);
        Ok(OwedMail {
            new: count(false)?,
            backlog: count(true)?,
            latest: self.tells_where("to_notify AND backlog = 0 ORDER BY id DESC LIMIT 50", [])?,
            through_id: self.last_tell_id()?,
        })
    }

    pub(crate) fn mark_notified(&self, through_id: u32) -> rusqlite::Result<()> {
        self.run("UPDATE tells INDEXED BY tells_to_notify SET to_notify = 0 WHERE to_notify AND id <= ?", [through_id])
            .map(drop)
    }

    pub(crate) fn add_warning(&self, warning: &Warning) -> rusqlite::Result<()> {
        let Warning { mailbox, raida, code, message } = warning;
        self.run(
            "INSERT INTO warnings (mailbox, raida, code, message) VALUES (?, ?, ?, ?)",
            params![mailbox.map(String::from), raida.map(|raida| raida.number()), code, message],
        )
        .map(drop)
    }

    /// Oldest first, until dismissed.
    pub(crate) fn warnings(&self) -> rusqlite::Result<Vec<StoredWarning>> {
        self.rows(
            "SELECT id, mailbox, raida, code, message, to_announce, to_notify FROM warnings ORDER BY id",
            [],
            |row| {
                let mailbox = row.get::<_, Option<String>>(1)?.map(address).transpose()?;
                let warning = Warning { mailbox, raida: raida(row.get(2)?)?, code: row.get(3)?, message: row.get(4)? };
                Ok(StoredWarning { id: row.get(0)?, warning, to_announce: row.get(5)?, to_notify: row.get(6)? })
            },
        )
    }

    pub(crate) fn mark_warning_announced(&self, id: u32, notified_too: bool) -> rusqlite::Result<()> {
        self.run(
            "UPDATE warnings SET to_announce = 0, to_notify = to_notify AND NOT ? WHERE id = ?",
            (notified_too, id),
        )
        .map(drop)
    }

    pub(crate) fn mark_warning_notified(&self, id: u32) -> rusqlite::Result<()> {
        self.run("UPDATE warnings SET to_notify = 0 WHERE id = ?", [id]).map(drop)
    }

    pub(crate) fn dismiss_warning(&self, id: u32) -> rusqlite::Result<()> {
        self.run("DELETE FROM warnings WHERE id = ?", [id]).map(drop)
    }
}

pub(crate) struct StoredWarning {
    pub(crate) id: u32,
    pub(crate) warning: Warning,
    pub(crate) to_announce: bool,
    pub(crate) to_notify: bool,
}
