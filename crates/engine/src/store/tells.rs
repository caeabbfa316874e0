//! Reading Tells, marking them as seen, and pruning.

use std::collections::HashMap;

use jiff::Timestamp;
use rusqlite::{Row, params};
use tellwatch_wire::{Address, Guid, Kind, StorageServers};

use super::{Db, address, name_in, raida};
use crate::{
    model::InQmail,
    view::{TellView, code},
};

/// A sender's time further back than a beacon keeps mail is not believed. The index `tells_by_time` has this too.
const OLDEST_BELIEVED_SECONDS: i64 = 30 * 86_400;

pub(crate) struct TellRow {
    /// Without what the contacts add.
    pub(crate) view: TellView,
    pub(crate) guid: Option<Guid>,
    pub(crate) sender: Option<Address>,
    /// The beacon's count, for mail that was only counted.
    pub(crate) retained: Option<u32>,
    pub(crate) servers: Option<StorageServers>,
    /// What QMail's database showed when it was last read for this mail.
    pub(crate) in_qmail: Option<InQmail>,
    /// A beacon deleted it when we fetched it.
    pub(crate) was_taken: bool,
}

pub(super) fn sender_in(row: &Row, first_column: usize) -> rusqlite::Result<Option<Address>> {
    let numbers = Option::zip(row.get(first_column)?, row.get(first_column + 1)?);
    Ok(numbers.map(|(denomination, serial)| Address { denomination, serial }))
}

impl TellRow {
    fn read(row: &Row) -> rusqlite::Result<Self> {
        let (guid, sender) = (row.get::<_, Option<[u8; 16]>>(3)?.map(Guid), sender_in(row, 5)?);
        let time = |seconds| Timestamp::from_second(seconds).unwrap_or_default();
        let view = TellView {
            id: row.get(0)?,
            mailbox: address(row.get(1)?)?,
            raida: raida(row.get(2)?)?,
            guid: guid.map(|guid| guid.to_string()),
            kind: Kind::of(row.get(4)?),
            sender: sender.map(String::from),
            sender_name: None,
            subject: row.get(7)?,
            size: row.get(8)?,
            total_size: row.get::<_, Option<i64>>(20)?.map(i64::unsigned_abs),
            attachments: row.get(9)?,
            sent: row.get::<_, Option<i64>>(10)?.map(time),
            arrived: time(row.get(11)?),
            edit: row.get(12)?,
            backlog: row.get(13)?,
            blocked: false,
            unseen: row.get(14)?,
        };
        let download_failed = row.get(22)?;
        let in_qmail =
            name_in(row, 18).map(|progress| InQmail { progress, removed: name_in(row, 19), download_failed });
        let mut servers = row.get::<_, Option<u32>>(16)?.map(StorageServers::from_bits);
        if let Some(servers) = &mut servers {
            servers.spare = row.get(21)?;
        }
        Ok(Self { view, guid, sender, retained: row.get(15)?, servers, in_qmail, was_taken: row.get(17)? })
    }

    /// The time to show and to list by.
    pub(crate) fn shown_time(&self) -> Timestamp {
        let is_believed = |sent: &Timestamp| {
            (0..=OLDEST_BELIEVED_SECONDS).contains(&(self.view.arrived.as_second() - sent.as_second()))
        };
        self.view.sent.filter(is_believed).unwrap_or(self.view.arrived)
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
                sent, arrived, edit, backlog, unseen, retained, servers, taken, progress, removed, total_size,
                spare_servers, download_failed FROM tells WHERE {condition}"
        );
        self.rows(&sql, params, TellRow::read)
    }

    pub(crate) fn tell(&self, id: u32) -> rusqlite::Result<Option<TellRow>> {
        Ok(self.tells_where("id = ?", [id])?.pop())
    }

    /// Its latest version. A receipt or a deletion shares its GUID, and comes second.
    pub(crate) fn tell_by_guid(&self, guid: Guid) -> rusqlite::Result<Option<TellRow>> {
        Ok(self.tells_where("guid = ? ORDER BY tell_type != 0, id DESC LIMIT 1", [guid.0])?.pop())
    }

    /// The last `most` mails to arrive, if that was at `since` or later. The last comes first.
    pub(crate) fn recent_mail(&self, since: Timestamp, most: u32) -> rusqlite::Result<Vec<TellRow>> {
        self.tells_where("tell_type = 0 AND arrived >= ? ORDER BY id DESC LIMIT ?", (since.as_second(), most))
    }

    /// Ids that have been pruned are left out.
    pub(crate) fn tells(&self, ids: &[u32]) -> rusqlite::Result<Vec<TellRow>> {
        ids.iter().filter_map(|&id| self.tell(id).transpose()).collect()
    }

    pub(crate) fn unseen(&self) -> rusqlite::Result<HashMap<Address, u32>> {
        let sql = "SELECT mailbox, count(*) FROM tells WHERE unseen GROUP BY mailbox";
        Ok(self.rows(sql, [], |row| Ok((address(row.get(0)?)?, row.get(1)?)))?.into_iter().collect())
    }

    /// A notification that is still pending for one of them is dropped.
    pub(crate) fn mark_seen(&self, ids: &[u32]) -> rusqlite::Result<()> {
        let sql = "UPDATE tells SET unseen = 0, pending = pending & 1 WHERE id IN (SELECT value FROM json_each(?))";
        self.run(sql, [serde_json::json!(ids)]).map(drop)
    }

    /// Stores the mail's present state in QMail too, so that only a later change there marks it as seen again.
    pub(crate) fn mark_new(&self, row: &TellRow) -> rusqlite::Result<()> {
        let progress = row.in_qmail.map(|state| code(&state.progress));
        let removed = row.in_qmail.and_then(|state| state.removed).map(|removal| code(&removal));
        let sql = "UPDATE tells SET unseen = 1, alert = NULL, progress = ?, removed = ?
                   WHERE id = ? AND NOT unseen AND tell_type = 0";
        self.run(sql, params![progress, removed, row.view.id]).map(drop)
    }

    /// Up to `gone_through_id`, no beacon can replay a Tell any more.
    pub(crate) fn prune_tells(
        &self,
        mailbox: Address,
        gone_through_id: u32,
        older_than: Timestamp,
    ) -> rusqlite::Result<usize> {
        let is_old = "id <= ?1 AND mailbox = ?2 AND arrived < ?3 AND NOT (unseen OR pending)";
        // The versions of a mail go together. Otherwise the one that QMail has could pass for a new edit.
        let has_kept_version =
            format!("EXISTS (SELECT 1 FROM tells WHERE guid = old.guid AND mailbox = ?2 AND NOT ({is_old}))");
        self.run(
            &format!("DELETE FROM tells AS old WHERE {is_old} AND NOT {has_kept_version}"),
            params![gone_through_id, mailbox.to_string(), older_than.as_second()],
        )
    }
}
