//! The mail and the warnings that each channel has yet to deliver.
//!
//! The column `pending` has one bit for each channel. A bit is cleared only after delivery, so a crash loses nothing.

use std::ops::{Range, RangeInclusive};

use rusqlite::params;
use tellwatch_wire::{Address, RaidaId};
use tellwatch_words::message;

use super::{
    Db, address, json_in, raida,
    tells::{TellRow, sender_in},
};
use crate::model::{Channel, Diagnostic, StoredCounts, StoredWarning};

/// Event lines are printed and marked in pages of this size, so a crash repeats no more than this many.
const PAGE: u32 = 255;

/// The mail from one sender to one mailbox that a channel has yet to deliver.
pub(crate) struct PendingMail {
    pub(crate) mailbox: Address,
    pub(crate) sender: Option<Address>,
    pub(crate) ids: Vec<u32>,
}

/// The rows that one delivery covers.
#[derive(Default)]
pub(crate) struct RowIds {
    pub(crate) mail: Vec<u32>,
    pub(crate) warnings: Vec<u32>,
}

impl Db<'_> {
    pub(crate) fn counts(&self) -> rusqlite::Result<StoredCounts> {
        Ok(StoredCounts { unseen: self.unseen()?, warnings: self.warnings(None)?, newest_id: self.last_tell_id()? })
    }

    /// The next page for the event lines. Its rows were all committed together.
    pub(crate) fn tells_to_print(&self) -> rusqlite::Result<Vec<TellRow>> {
        self.tells_where(
            "pending & 1 AND batch = (SELECT min(batch) FROM tells WHERE pending & 1) ORDER BY id LIMIT ?",
            [PAGE],
        )
    }

    /// Mail that arrived within `recent`, in Unix seconds, is left out.
    pub(crate) fn pending_mail(&self, channel: Channel, recent: Range<i64>) -> rusqlite::Result<Vec<PendingMail>> {
        let sql = "SELECT mailbox, sender_denomination, sender_serial, json_group_array(id)
                   FROM tells INDEXED BY tells_pending
                   WHERE pending AND pending & ? AND NOT (arrived >= ? AND arrived < ?) GROUP BY 1, 2, 3";
        self.rows(sql, (channel.bit(), recent.start, recent.end), |row| {
            let ids = json_in(row, 3).unwrap_or_default();
            Ok(PendingMail { mailbox: address(row.get(0)?)?, sender: sender_in(row, 1)?, ids })
        })
    }

    /// When the oldest of the mail arrived that `pending_mail` leaves out.
    pub(crate) fn first_recent_arrival(&self, channel: Channel, recent: Range<i64>) -> rusqlite::Result<Option<i64>> {
        let sql = "SELECT min(arrived) FROM tells INDEXED BY tells_pending
                   WHERE pending AND pending & ? AND arrived >= ? AND arrived < ?";
        self.value(sql, (channel.bit(), recent.start, recent.end))
    }

    /// `alert` is the desktop notification that showed the mail, if there was one.
    pub(crate) fn mark_delivered(&self, channel: Channel, rows: &RowIds, alert: Option<u32>) -> rusqlite::Result<()> {
        for id in &rows.mail {
            let sql = "UPDATE tells SET pending = pending & ~?, alert = coalesce(?, alert) WHERE id = ?";
            self.run(sql, (channel.bit(), alert, id))?;
        }
        for id in &rows.warnings {
            self.run("UPDATE warnings SET pending = pending & ~? WHERE id = ?", (channel.bit(), id))?;
        }
        Ok(())
    }

    /// A service that has just been turned on must not be sent what came before.
    pub(crate) fn mark_all_delivered(&self, channel: Channel) -> rusqlite::Result<()> {
        self.run("UPDATE tells INDEXED BY tells_pending SET pending = pending & ~? WHERE pending", [channel.bit()])?;
        self.run("UPDATE warnings SET pending = pending & ~?", [channel.bit()]).map(drop)
    }

    pub(crate) fn alert_has_unseen_mail(&self, alert: u32) -> rusqlite::Result<bool> {
        self.value("SELECT EXISTS (SELECT 1 FROM tells INDEXED BY tells_unseen WHERE unseen AND alert = ?)", [alert])
    }

    /// Returns the warning's id.
    pub(crate) fn add_warning(
        &self,
        mailbox: Option<Address>,
        raida: Option<RaidaId>,
        diagnostic: &Diagnostic,
    ) -> rusqlite::Result<u32> {
        self.value(
            "INSERT INTO warnings (mailbox, raida, code, message, words) VALUES (?, ?, ?, ?, ?) RETURNING id",
            params![
                mailbox.map(String::from),
                raida.map(RaidaId::number),
                diagnostic.fault.row().code,
                diagnostic.words.in_english(),
                serde_json::json!(diagnostic.words)
            ],
        )
    }

    /// The warning gets another event line, but no second notification.
    pub(crate) fn reword_warning(&self, id: u32, diagnostic: &Diagnostic) -> rusqlite::Result<()> {
        let sql = "UPDATE warnings SET message = ?, words = ?, pending = pending | 1 WHERE id = ?";
        self.run(sql, params![diagnostic.words.in_english(), serde_json::json!(diagnostic.words), id]).map(drop)
    }

    /// Oldest first. With a channel, only those that it has yet to deliver.
    pub(crate) fn warnings(&self, pending_on: Option<Channel>) -> rusqlite::Result<Vec<StoredWarning>> {
        let sql = "SELECT id, mailbox, raida, code, message, words FROM warnings
                   WHERE ?1 IS NULL OR pending & ?1 ORDER BY id";
        self.rows(sql, [pending_on.map(Channel::bit)], stored_warning)
    }

    pub(crate) fn dismiss_warning(&self, id: u32) -> rusqlite::Result<()> {
        self.dismiss_warnings(id..=id).map(drop)
    }

    pub(crate) fn dismiss_warnings(&self, ids: RangeInclusive<u32>) -> rusqlite::Result<usize> {
        self.run("DELETE FROM warnings WHERE id BETWEEN ? AND ?", ids.into_inner())
    }
}

pub(super) fn stored_warning(row: &rusqlite::Row) -> rusqlite::Result<StoredWarning> {
    Ok(StoredWarning {
        id: row.get(0)?,
        mailbox: row.get::<_, Option<String>>(1)?.map(address).transpose()?,
        raida: raida(row.get(2)?)?,
        code: row.get(3)?,
        words: json_in(row, 5).unwrap_or(message!("verbatim", text = row.get::<_, String>(4)?)),
    })
}
