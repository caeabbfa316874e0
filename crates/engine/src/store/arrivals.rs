//! Deciding what is new: one row for each version of each Tell, whoever reports it.

use jiff::Timestamp;
use rusqlite::{OptionalExtension, params};
use tellwatch_wire::{Address, RaidaId};

use super::{Db, Fact};
use crate::model::{Arrival, Intake, Memory, Station};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Origin {
    Beacon(RaidaId),
    Qmail,
}

#[derive(Default)]
pub(crate) struct Arrivals {
    /// Rows added.
    pub(crate) added: u32,
    /// Tells that this beacon had not shown before.
    first_sighted: u32,
    lowest_id: Option<u32>,
}

impl Db<'_> {
    /// Stores what a watcher fetched, and its memory, which is brought up to date with what only the database knows.
    pub(crate) fn add_intake(
        &self,
        station: Station,
        intake: &Intake,
        memory: &mut Memory,
        now: Timestamp,
        is_blocked: impl Fn(Address) -> bool,
    ) -> rusqlite::Result<Arrivals> {
        let arrivals = self.add_tells(
            station.mailbox,
            Origin::Beacon(station.raida),
            intake.tells.iter().cloned(),
            now,
            is_blocked,
        )?;
        if let Some((mails, retained)) = intake.counted {
            self.add_counted(station, mails, retained, now)?;
        }
        for warning in &intake.warnings {
            self.add_warning(Some(station), warning)?;
        }
        memory.seen_here = memory.seen_here.saturating_add(arrivals.first_sighted);
        if let Some(time) = intake.checkpoint {
            memory.gone_through_id = memory.checkpoint.map_or(memory.gone_through_id, |(_, id)| id);
            memory.checkpoint = Some((time, self.last_tell_id()?));
        }
        if intake.is_whole_list {
            memory.gone_through_id = arrivals.lowest_id.map_or(self.last_tell_id()?, |lowest| lowest - 1);
        }
        let held_before = memory.held_from_id.filter(|_| !intake.is_whole_list && !intake.mail_was_taken);
        memory.held_from_id = held_before.into_iter().chain(arrivals.lowest_id).min();
        self.set_fact(&Fact::Memory(station), memory)?;
        Ok(arrivals)
    }

    pub(crate) fn add_tells(
        &self,
        address: Address,
        origin: Origin,
        tells: impl IntoIterator<Item = Arrival>,
        now: Timestamp,
        is_blocked: impl Fn(Address) -> bool,
    ) -> rusqlite::Result<Arrivals> {
        let mailbox = address.to_string();
        let raida = match origin {
            Origin::Beacon(raida) => Some(raida.number()),
            Origin::Qmail => None,
        };
        let sighting = raida.map_or(0, |raida| 1u32 << raida);
        let batch = self.last_tell_id()? + 1;
        let collected_through = if raida.is_none() { self.fact(&Fact::CollectedThrough(address))? } else { 0 };
        let mut arrivals = Arrivals::default();
        for tell in tells {
            let (sent, servers) = (tell.sent.map(|sent| sent.0), tell.servers.map(|servers| servers.bits));
            let (id, sightings) = match self.known(&mailbox, &tell)? {
                Known::Version { id, sightings } => (id, sightings),
                known => {
                    let is_mail = tell.tell_type == 0 && !tell.sender.is_some_and(&is_blocked);
                    let counted = if tell.maybe_counted && !tell.backlog {
                        self.take_counted(&mailbox, raida, collected_through, &tell)?
                    } else {
                        None
                    };
                    let (unseen, to_notify, alert) = counted.unwrap_or((!tell.backlog, true, None));
                    let (denomination, serial) = tell.sender.map(|sender| (sender.denomination, sender.serial)).unzip();
                    self.run(
                        "INSERT INTO tells (mailbox, batch, raida, sightings, guid, tell_type, sender_denomination,
                            sender_serial, sent, size, manifest_crc, attachments, servers, arrived, edit, backlog,
                            unseen, to_notify, alert)
                         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                        params![
                            mailbox,
                            batch,
                            raida,
                            sighting,
                            tell.guid.0,
                            tell.tell_type,
                            denomination,
                            serial,
                            sent,
                            tell.size,
                            tell.manifest_crc,
                            tell.attachments,
                            servers,
                            now.as_second(),
                            known == Known::OtherVersion,
                            tell.backlog,
                            unseen && is_mail,
                            to_notify && is_mail,
                            alert,
                        ],
                    )?;
                    arrivals.added += 1;
                    arrivals.first_sighted += 1;
                    (self.0.last_insert_rowid() as u32, sighting)
                }
            };
            if sightings & sighting != sighting {
                // A row from QMail gains its version here.
                self.run(
                    "UPDATE tells SET sightings = sightings | ?, sent = ?, size = ?, manifest_crc = ?, attachments = ?,
                        servers = ? WHERE id = ?",
                    params![sighting, sent, tell.size, tell.manifest_crc, tell.attachments, servers, id],
                )?;
                arrivals.first_sighted += 1;
            }
            arrivals.lowest_id = Some(arrivals.lowest_id.map_or(id, |lowest| lowest.min(id)));
        }
        Ok(arrivals)
    }

    fn known(&self, mailbox: &str, tell: &Arrival) -> rusqlite::Result<Known> {
        // QMail's table names no version and no recipient, so its rows match by GUID, and by their date to within a minute.
        let found = self
            .0
            .prepare_cached(
                "SELECT id, sightings, ?4 IS NULL OR manifest_crc IS NULL AND coalesce(abs(sent - ?5) <= 60, 1)
                    OR (manifest_crc, sent, size) IS (?4, ?5, ?6) AS same
                 FROM tells WHERE guid = ?2 AND tell_type = ?3 AND (mailbox = ?1 OR ?4 IS NULL) ORDER BY same DESC LIMIT 1",
            )?
            .query_row(
                params![mailbox, tell.guid.0, tell.tell_type, tell.manifest_crc, tell.sent.map(|sent| sent.0), tell.size],
                |row| Ok(if row.get(2)? { Known::Version { id: row.get(0)?, sightings: row.get(1)? } } else { Known::OtherVersion }),
            );
        Ok(found.optional()?.unwrap_or(Known::No))
    }

    /// Removes the nameless row after `after_id` that stood for this Tell.
    fn take_counted(
        &self,
        mailbox: &str,
        raida: Option<u8>,
        after_id: u32,
        tell: &Arrival,
    ) -> rusqlite::Result<Option<Standing>> {
        // A beacon's list says by position what was counted. QMail's can be judged only by time.
        let sent = if raida.is_none() { tell.earliest_sending() } else { 0 };
        let taken = self.rows(
            "DELETE FROM tells WHERE id = (SELECT min(id) FROM tells
                WHERE guid IS NULL AND mailbox = ?1 AND raida = coalesce(?2, raida) AND arrived >= ?3 AND id > ?4)
             RETURNING unseen, to_notify, alert",
            params![mailbox, raida, sent, after_id],
            |row| row.try_into(),
        )?;
        Ok(taken.first().copied())
    }

    /// Mail that a beacon in `count` mode holds and we may not fetch.
    fn add_counted(&self, station: Station, mails: u32, retained: u32, now: Timestamp) -> rusqlite::Result<()> {
        let batch = self.last_tell_id()? + 1;
        (0..mails).try_for_each(|_| {
            let sql = "INSERT INTO tells (mailbox, raida, batch, retained, arrived, unseen, to_notify) VALUES (?, ?, ?, ?, ?, 1, 1)";
            self.run(sql, params![station.mailbox.to_string(), station.raida.number(), batch, retained, now.as_second()]).map(drop)
        })
    }

    pub(crate) fn last_tell_id(&self) -> rusqlite::Result<u32> {
        self.value("SELECT coalesce(max(id), 0) FROM tells", [])
    }
}

/// Whether a mail is unseen and still to be notified, and the notification that told of it.
type Standing = (bool, bool, Option<u32>);

#[derive(PartialEq)]
enum Known {
    No,
    OtherVersion,
    Version { id: u32, sightings: u32 },
}
