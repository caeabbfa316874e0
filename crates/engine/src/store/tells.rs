//! Listing Tells, marking them as seen, and pruning.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashMap},
};

use jiff::Timestamp;
use rusqlite::{Row, params};
use tellwatch_wire::{Address, Guid, Kind, StorageServers};

use super::{Db, address, name_in, raida};
use crate::{
    model::InQmail,
    view::{MailQuery, TellView, code},
};

/// A sender's time further back than a beacon keeps mail is not believed.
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

/// A Tell that a search looks at. Reading columns is much of a search's time, so each is read only if asked for.
pub(crate) struct Candidate<'a>(&'a Row<'a>);

impl Candidate<'_> {
    pub(crate) fn sender(&self) -> rusqlite::Result<Option<Address>> {
        sender_in(self.0, 3)
    }

    pub(crate) fn subject(&self) -> rusqlite::Result<Option<&str>> {
        Ok(self.0.get_ref(5)?.as_str().ok())
    }
}

/// The time to show and to list by, in Unix seconds.
fn shown_time(sent: Option<i64>, arrived: i64) -> i64 {
    sent.filter(|sent| (0..=OLDEST_BELIEVED_SECONDS).contains(&arrived.saturating_sub(*sent))).unwrap_or(arrived)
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
        let in_qmail = name_in(row, 18).map(|progress| InQmail { progress, removed: name_in(row, 19) });
        let mut servers = row.get::<_, Option<u32>>(16)?.map(StorageServers::from_bits);
        if let Some(servers) = &mut servers {
            servers.spare = row.get(21)?;
        }
        Ok(Self { view, guid, sender, retained: row.get(15)?, servers, in_qmail, was_taken: row.get(17)? })
    }

    pub(crate) fn shown_time(&self) -> Timestamp {
        let seconds = shown_time(self.view.sent.map(Timestamp::as_second), self.view.arrived.as_second());
        Timestamp::from_second(seconds).unwrap_or_default()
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
                spare_servers FROM tells WHERE {condition}"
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

    /// The ids on the page that the query asks for, and how many match in all.
    pub(crate) fn find_ids(
        &self,
        query: &MailQuery,
        mut is_wanted: impl FnMut(Candidate) -> rusqlite::Result<bool>,
    ) -> rusqlite::Result<(Vec<u32>, u32)> {
        // Each case has its own SQL, so that the indexes are used. Higher ids are mostly newer, so reading them first
        // keeps the heap below from changing much.
        let filter = match (query.id, query.alert, query.unseen) {
            (Some(_), _, true) => "id = ?2 AND unseen",
            (Some(_), _, false) => "id = ?2",
            (None, Some(_), _) => "unseen AND alert = ?2",
            (None, None, true) => "unseen AND ?2 IS NULL",
            (None, None, false) => "?2 IS NULL ORDER BY id DESC",
        };
        let of_mailbox = if query.mailbox.is_some() { "mailbox = ?1" } else { "?1 IS NULL" };
        let new_in_batch = if query.new_first { "iif(unseen, batch, NULL)" } else { "NULL" };
        let mut statement = self.0.prepare_cached(&format!(
            "SELECT id, sent, arrived, sender_denomination, sender_serial, subject, {new_in_batch} FROM tells
             WHERE {of_mailbox} AND {filter}"
        ))?;
        let mut rows = statement.query((query.mailbox.map(String::from), query.id.or(query.alert)))?;
        let page_end = query.offset.saturating_add(query.limit.unwrap_or(u32::MAX)) as usize;
        // Only the newest are held, so that a page takes as little memory however much mail there is.
        let (mut newest, mut total) = (BinaryHeap::<Reverse<(Option<u32>, i64, u32)>>::new(), 0);
        while let Some(row) = rows.next()? {
            if !is_wanted(Candidate(row))? {
                continue;
            }
            total += 1;
            let new_in_batch = if query.new_first { row.get(6)? } else { None };
            let place = Reverse((new_in_batch, shown_time(row.get(1)?, row.get(2)?), row.get(0)?));
            if newest.len() < page_end {
                newest.push(place);
            } else if let Some(mut oldest) = newest.peek_mut().filter(|oldest| place < **oldest) {
                *oldest = place;
            }
        }
        let page = newest.into_sorted_vec().into_iter().skip(query.offset as usize);
        Ok((page.map(|Reverse((.., id))| id).collect(), total))
    }

    /// Ids that have been pruned are left out.
    pub(crate) fn tells(&self, ids: &[u32]) -> rusqlite::Result<Vec<TellRow>> {
        ids.iter().filter_map(|&id| self.tell(id).transpose()).collect()
    }

    pub(crate) fn unseen(&self) -> rusqlite::Result<HashMap<Address, u32>> {
        let sql = "SELECT mailbox, count(*) FROM tells WHERE unseen GROUP BY mailbox";
        Ok(self.rows(sql, [], |row| Ok((address(row.get(0)?)?, row.get(1)?)))?.into_iter().collect())
    }

    pub(crate) fn has_unseen_after(&self, id: u32) -> rusqlite::Result<bool> {
        self.value("SELECT EXISTS (SELECT 1 FROM tells WHERE id > ? AND unseen)", [id])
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
        self.run(
            "DELETE FROM tells WHERE id <= ? AND mailbox = ? AND arrived < ? AND NOT (unseen OR pending)",
            params![gone_through_id, mailbox.to_string(), older_than.as_second()],
        )
    }
}
