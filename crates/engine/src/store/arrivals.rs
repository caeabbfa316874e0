//! Deciding what is new: one row for each version of each Tell, whoever reports it.

use jiff::Timestamp;
use rusqlite::{OptionalExtension, params};
use tellwatch_wire::{Address, Guid, RaidaId, SenderTime, Tell};

use super::{Db, Seat};
use crate::client_db::ReceivedTell;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Origin {
    Beacon(RaidaId),
    OfficialClient,
}

pub(crate) struct Arrival {
    guid: Guid,
    tell_type: u8,
    pub(crate) sender: Option<Address>,
    pub(crate) sent: Option<SenderTime>,
    size: Option<u32>,
    manifest_crc: Option<u32>,
    attachments: Option<u16>,
    pub(crate) backlog: bool,
    /// It may be one of the mails that were announced by count alone.
    pub(crate) maybe_counted: bool,
}

impl From<&Tell> for Arrival {
    fn from(tell: &Tell) -> Self {
        let &Tell { guid, sender, sent, tell_type, size, attachments, manifest_crc } = tell;
        let (sender, sent, size, manifest_crc) = (Some(sender), Some(sent), Some(size), Some(manifest_crc));
        Self { guid, tell_type, sender, sent, size, manifest_crc, attachments, backlog: false, maybe_counted: false }
    }
}

impl From<ReceivedTell> for Arrival {
    fn from(ReceivedTell { guid, sender, tell_type, size, sent }: ReceivedTell) -> Self {
        let (manifest_crc, attachments) = (None, None);
        Self { guid, tell_type, sender, sent, size, manifest_crc, attachments, backlog: false, maybe_counted: true }
    }
}

impl Arrival {
    /// Unix seconds, allowing for a sender's clock that is somewhat ahead.
    pub(crate) fn earliest_sending(&self) -> u32 {
        self.sent.map_or(0, |sent| sent.0.saturating_sub(COUNTED_SLACK_SECONDS))
    }

    /// More than an hour, since senders' clocks are often a little off and in doubt mail is new.
    pub(crate) fn was_sent_long_before(&self, unix_seconds: i64) -> bool {
        self.sent.is_some_and(|sent| i64::from(sent.0) + 3600 < unix_seconds)
    }
}

#[derive(Default)]
pub(crate) struct Arrivals {
    /// Rows added.
    pub(crate) added: u32,
    /// The Tells that this beacon had not shown before, by their place in the list.
    pub(crate) first_sighted: Vec<usize>,
    pub(crate) lowest_id: Option<u32>,
}

/// How far a sender's clock may be ahead, for a Tell to pass as one that was counted.
const COUNTED_SLACK_SECONDS: u32 = 3600;

impl Db<'_> {
    pub(crate) fn add_tells(
        &self,
        mailbox: Address,
        origin: Origin,
        tells: &[Arrival],
        now: Timestamp,
        is_blocked: impl Fn(Address) -> bool,
    ) -> rusqlite::Result<Arrivals> {
        let mailbox = mailbox.to_string();
        let raida = match origin {
            Origin::Beacon(raida) => Some(raida.number()),
            Origin::OfficialClient => None,
        };
        let sighting = raida.map_or(0, |raida| 1u32 << raida);
        let batch = self.last_tell_id()? + 1;
        let mut arrivals = Arrivals::default();
        for (place, tell) in tells.iter().enumerate() {
            let (id, sightings) = match self.known(&mailbox, tell)? {
                Known::Version { id, sightings } => (id, sightings),
                known => {
                    let is_mail = tell.tell_type == 0 && !tell.sender.is_some_and(&is_blocked);
                    let counted = if tell.maybe_counted && !tell.backlog {
                        self.take_counted(&mailbox, raida, tell)?
                    } else {
                        None
                    };
                    let (unseen, to_notify) = counted.unwrap_or((!tell.backlog, true));
                    let (denomination, serial) = tell.sender.map(|sender| (sender.denomination, sender.serial)).unzip();
                    self.run(
                        "INSERT INTO tells (mailbox, batch, raida, sightings, guid, tell_type, sender_denomination,
                            sender_serial, sent, size, manifest_crc, attachments, arrived, edit, backlog, unseen, to_notify)
                         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                        params![
                            mailbox, batch, raida, sighting, tell.guid.0, tell.tell_type, denomination, serial,
                            tell.sent.map(|sent| sent.0), tell.size, tell.manifest_crc, tell.attachments,
                            now.as_second(), known == Known::OtherVersion, tell.backlog, unseen && is_mail,
                            to_notify && is_mail,
                        ],
                    )?;
                    arrivals.added += 1;
                    arrivals.first_sighted.push(place);
                    (self.0.last_insert_rowid() as u32, sighting)
                }
            };
            if sightings & sighting != sighting {
                // A row from the official client gains its version here.
                self.run(
                    "UPDATE tells SET sightings = sightings | ?, sent = ?, size = ?, manifest_crc = ?, attachments = ? WHERE id = ?",
                    params![sighting, tell.sent.map(|sent| sent.0), tell.size, tell.manifest_crc, tell.attachments, id],
                )?;
                arrivals.first_sighted.push(place);
            }
            arrivals.lowest_id = Some(arrivals.lowest_id.map_or(id, |lowest| lowest.min(id)));
        }
        Ok(arrivals)
    }

    fn known(&self, mailbox: &str, tell: &Arrival) -> rusqlite::Result<Known> {
        // The official client's table names no version and no recipient, so its rows match by GUID alone.
        let found = self
            .0
            .prepare_cached(
                "SELECT id, sightings, ?4 IS NULL OR manifest_crc IS NULL OR (manifest_crc, sent, size) = (?4, ?5, ?6) AS same
                 FROM tells WHERE guid = ?2 AND tell_type = ?3 AND (mailbox = ?1 OR ?4 IS NULL) ORDER BY same DESC LIMIT 1",
            )?
            .query_row(
                params![mailbox, tell.guid.0, tell.tell_type, tell.manifest_crc, tell.sent.map(|sent| sent.0), tell.size],
                |row| Ok(if row.get(2)? { Known::Version { id: row.get(0)?, sightings: row.get(1)? } } else { Known::OtherVersion }),
            );
        Ok(found.optional()?.unwrap_or(Known::No))
    }

    /// Removes the nameless row that stood for this Tell, and returns whether it was unseen and still to be notified.
    fn take_counted(&self, mailbox: &str, raida: Option<u8>, tell: &Arrival) -> rusqlite::Result<Option<(bool, bool)>> {
        // A beacon's list says by position what was counted. The official client's can be judged only by time.
        let sent = if raida.is_none() { tell.earliest_sending() } else { 0 };
        let taken = self.rows(
            "DELETE FROM tells WHERE id = (SELECT min(id) FROM tells
                WHERE guid IS NULL AND mailbox = ?1 AND raida = coalesce(?2, raida) AND arrived >= ?3)
             RETURNING unseen, to_notify",
            params![mailbox, raida, sent],
            |row| Ok((row.get(0)?, row.get(1)?)),
        )?;
        Ok(taken.first().copied())
    }

    /// Mail that a beacon in `count` mode holds and we may not fetch.
    pub(crate) fn add_counted(&self, seat: Seat, mails: u32, retained: u32, now: Timestamp) -> rusqlite::Result<()> {
        let batch = self.last_tell_id()? + 1;
        (0..mails).try_for_each(|_| {
            let sql = "INSERT INTO tells (mailbox, raida, batch, retained, arrived, unseen, to_notify) VALUES (?, ?, ?, ?, ?, 1, 1)";
            self.run(sql, params![seat.mailbox.to_string(), seat.raida.number(), batch, retained, now.as_second()]).map(drop)
        })
    }

    pub(crate) fn last_tell_id(&self) -> rusqlite::Result<u32> {
        self.value("SELECT coalesce(max(id), 0) FROM tells", [])
    }
}

#[derive(PartialEq)]
enum Known {
    No,
    OtherVersion,
    Version { id: u32, sightings: u32 },
}
