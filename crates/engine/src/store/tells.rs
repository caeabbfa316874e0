//! Listing Tells, marking them as seen, and pruning.

use jiff::Timestamp;
use rusqlite::{Row, params};
use tellwatch_wire::{Address, Guid, Kind};

use super::{Db, address, raida};
use crate::{client_db::Email, view::TellView};

pub(crate) struct TellRow {
    /// Without what the contacts add.
    pub(crate) view: TellView,
    pub(crate) sender: Option<Address>,
    /// The beacon's count, for mail that was only counted.
    pub(crate) retained: Option<u32>,
}

impl TellRow {
    fn read(row: &Row) -> rusqlite::Result<Self> {
        let sender =
            Option::zip(row.get(5)?, row.get(6)?).map(|(denomination, serial)| Address { denomination, serial });
        let time = |seconds| Timestamp::from_second(seconds).unwrap_or_default();
        let view = TellView {
            id: row.get(0)?,
            mailbox: address(row.get(1)?)?,
            raida: raida(row.get(2)?)?,
            guid: row.get::<_, Option<[u8; 16]>>(3)?.map(|guid| Guid(guid).to_string()),
            kind: Kind::of(row.get(4)?),
            sender: sender.map(String::from),
            sender_name: None,
            subject: row.get(7)?,
            size: row.get(8)?,
            attachments: row.get(9)?,
            sent: row.get::<_, Option<i64>>(10)?.map(time),
            arrived: time(row.get(11)?),
            edit: row.get(12)?,
            backlog: row.get(13)?,
            blocked: false,
            unseen: row.get(14)?,
        };
        Ok(Self { view, sender, retained: row.get(15)? })
    }
}

impl Db<'_> {
    pub(super) fn tells_where(
        &self,
        condition: &'static str,
        params: impl rusqlite::Params,
    ) -> rusqlite::Result<Vec<TellRow>> {
        let sql = format!(
            "SELECT id, mailbox, raida, guid, tell_type, sender_denomination, sender_serial, subject, size, attachments,
                sent, arrived, edit, backlog, unseen, retained FROM tells WHERE {condition}"
        );
        self.rows(&sql, params, TellRow::read)
    }

    pub(crate) fn tells_before(&self, before_id: Option<u32>, limit: u32) -> rusqlite::Result<Vec<TellRow>> {
        self.tells_where("id < ? ORDER BY id DESC LIMIT ?", (before_id.unwrap_or(u32::MAX), limit))
    }

    pub(crate) fn unseen(&self, mailbox: Address) -> rusqlite::Result<u32> {
        self.value("SELECT count(*) FROM tells WHERE unseen AND mailbox = ?", [mailbox.to_string()])
    }

    pub(crate) fn mark_seen(&self, ids: std::ops::RangeInclusive<u32>) -> rusqlite::Result<()> {
        let sql = "UPDATE tells SET unseen = 0, to_notify = 0 WHERE id BETWEEN ? AND ? AND (unseen OR to_notify)";
        self.run(sql, ids.into_inner()).map(drop)
    }

    pub(crate) fn has_tell(&self, guid: Guid) -> rusqlite::Result<bool> {
        self.value("SELECT EXISTS (SELECT 1 FROM tells WHERE guid = ?)", [guid.0])
    }

    /// Takes on a subject, and what was read or binned. Returns how many rows changed.
    pub(crate) fn follow_email(&self, email: &Email) -> rusqlite::Result<usize> {
        self.run(
            "UPDATE tells SET subject = coalesce(?2, subject), unseen = unseen AND NOT ?3, to_notify = to_notify AND NOT ?3
             WHERE guid = ?1 AND (subject IS NOT coalesce(?2, subject) OR ?3 AND (unseen OR to_notify))",
            params![email.guid.0, email.subject, email.dealt_with],
        )
    }

    /// Up to `gone_through_id`, no beacon can replay a Tell any more.
    pub(crate) fn prune_tells(
        &self,
        mailbox: Address,
        gone_through_id: u32,
        older_than: Timestamp,
    ) -> rusqlite::Result<usize> {
        self.run(
            "DELETE FROM tells WHERE id <= ? AND mailbox = ? AND arrived < ? AND NOT (unseen OR to_announce OR to_notify)",
            params![gone_through_id, mailbox.to_string(), older_than.as_second()],
        )
    }
}
