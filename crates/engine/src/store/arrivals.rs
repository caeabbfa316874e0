//! Deciding what is new: one row for each version of each Tell in each mailbox, whoever reports it.

use jiff::Timestamp;
use rusqlite::{named_params, params};
use tellwatch_wire::{Address, RaidaId, SenderTime};

use super::{Db, StateKey, address, listing::search_text};
use crate::model::{AppState, Arrival, BeaconId, Channel, PendingBatch, SavedState};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Origin {
    Beacon(RaidaId),
    Qmail,
}

/// The mailbox that mail is stored for.
pub(crate) struct Recipient<'a> {
    state: &'a AppState,
    mailbox: Address,
    /// The mailboxes that share its QMail database, itself included. That database does not say whose a mail is.
    pub(crate) sharing_qmail: Vec<Address>,
}

#[derive(Default)]
pub(crate) struct Arrivals {
    /// Rows added, or moved here from another mailbox.
    pub(crate) added: u32,
    /// The added rows for which the user's command may have to run.
    pub(crate) ids: Vec<u32>,
    /// Tells that this beacon had not shown before.
    first_sighted: u32,
    lowest_id: Option<u32>,
}

/// A stored Tell with the same GUID as one that has arrived.
struct SameGuid {
    id: u32,
    mailbox: Address,
    /// No bit is set while only QMail has shown it.
    sightings: u32,
    sent: Option<SenderTime>,
    is_same_version: bool,
}

/// A row's columns `unseen`, `pending` and `alert`.
type Marks = (bool, u8, Option<u32>);

impl<'a> Recipient<'a> {
    pub(crate) fn new(state: &'a AppState, mailbox: Address) -> Self {
        let sharing_qmail = state.sharing_qmail_with(mailbox).map(|other| other.address()).collect();
        Self { state, mailbox, sharing_qmail }
    }

    fn takes_as_mail(&self, tell: &Arrival) -> bool {
        let is_blocked = self.state.contact(self.mailbox, tell.sender).is_some_and(|contact| contact.blocked);
        let is_ignored = tell.sender.is_some_and(|sender| self.state.settings.ignored.contains(&sender));
        tell.tell_type == 0 && !is_blocked && !is_ignored
    }
}

impl Origin {
    fn raida(self) -> Option<u8> {
        if let Self::Beacon(raida) = self { Some(raida.number()) } else { None }
    }

    fn source_bit(self) -> u32 {
        self.raida().map_or(0, |raida| 1 << raida)
    }
}

impl Db<'_> {
    /// Stores what a poller fetched, and its saved state, which is first brought up to date with what only the database knows.
    pub(crate) fn add_batch(
        &self,
        to: &Recipient,
        raida: RaidaId,
        batch: &PendingBatch,
        saved: &mut SavedState,
        now: Timestamp,
    ) -> rusqlite::Result<Arrivals> {
        let beacon_id = BeaconId { mailbox: to.mailbox, raida };
        let mut arrivals = self.add_tells(to, Origin::Beacon(raida), &batch.tells, now)?;
        if let Some((mails, retained)) = batch.counted {
            arrivals.ids.extend(self.add_counted(beacon_id, mails, retained, now)?);
        }
        for warning in &batch.warnings {
            self.add_warning(Some(to.mailbox), Some(raida), warning)?;
        }
        saved.seen_here = saved.seen_here.saturating_add(arrivals.first_sighted);
        if let Some(time) = batch.checkpoint {
            saved.gone_through_id = saved.checkpoint.map_or(saved.gone_through_id, |(_, id)| id);
            saved.checkpoint = Some((time, self.last_tell_id()?));
        }
        if batch.is_whole_list {
            saved.gone_through_id = arrivals.lowest_id.map_or(self.last_tell_id()?, |lowest| lowest - 1);
        }
        for (guid, tell) in &batch.fetched {
            self.set_fetched(beacon_id, *guid, tell.as_ref())?;
        }
        self.set(&StateKey::SavedState(beacon_id), saved)?;
        Ok(arrivals)
    }

    pub(crate) fn add_tells(
        &self,
        to: &Recipient,
        origin: Origin,
        tells: &[Arrival],
        now: Timestamp,
    ) -> rusqlite::Result<Arrivals> {
        let batch = self.last_tell_id()? + 1;
        let mut arrivals = Arrivals::default();
        for tell in tells {
            let mut same_guid = self.same_guid(to, tell)?;
            // A row that a beacon has shown for another mailbox is that mailbox's own copy of the mail. A row that only
            // QMail has shown may belong to any of the mailboxes.
            same_guid.retain(|known| known.mailbox == to.mailbox || known.sightings == 0 || origin == Origin::Qmail);
            let same = same_guid.iter().filter(|known| known.is_same_version);
            let id = match same.max_by_key(|known| known.mailbox == to.mailbox) {
                Some(known) if known.sightings & origin.source_bit() == origin.source_bit() => known.id,
                Some(known) => {
                    self.add_sighting(known.id, to.mailbox, origin, tell)?;
                    arrivals.added += u32::from(known.mailbox != to.mailbox);
                    arrivals.first_sighted += 1;
                    known.id
                }
                None => {
                    let id = self.add_tell(to, origin, tell, batch, now)?;
                    self.replace_versions(id, &same_guid)?;
                    arrivals.ids.extend((!tell.maybe_notified).then_some(id));
                    arrivals.added += 1;
                    arrivals.first_sighted += 1;
                    id
                }
            };
            arrivals.lowest_id = Some(arrivals.lowest_id.map_or(id, |lowest| lowest.min(id)));
        }
        Ok(arrivals)
    }

    /// The mailbox that has this Tell, in any version.
    pub(crate) fn owner_of(&self, to: &Recipient, tell: &Arrival) -> rusqlite::Result<Option<Address>> {
        Ok(self.same_guid(to, tell)?.first().map(|known| known.mailbox))
    }

    /// Whether it is a later version of a Tell that is stored.
    pub(crate) fn is_later_edit(&self, to: &Recipient, tell: &Arrival) -> rusqlite::Result<bool> {
        let same_guid = self.same_guid(to, tell)?;
        Ok(!same_guid.is_empty() && same_guid.iter().all(|known| !known.is_same_version && known.sent <= tell.sent))
    }

    /// A version is a size and a manifest, as far as they are known. QMail can tell of the same mail at another time.
    fn same_guid(&self, to: &Recipient, tell: &Arrival) -> rusqlite::Result<Vec<SameGuid>> {
        let mut same_guid = self.rows(
            "SELECT id, mailbox, sightings, sent, coalesce(size = ?3, 1) AND coalesce(manifest_crc = ?4, 1)
             FROM tells WHERE guid = ?1 AND tell_type = ?2",
            params![tell.guid.0, tell.tell_type, tell.size, tell.manifest_crc],
            |row| {
                Ok(SameGuid {
                    id: row.get(0)?,
                    mailbox: address(row.get(1)?)?,
                    sightings: row.get(2)?,
                    sent: row.get::<_, Option<u32>>(3)?.map(SenderTime),
                    is_same_version: row.get(4)?,
                })
            },
        )?;
        same_guid.retain(|known| to.sharing_qmail.contains(&known.mailbox));
        Ok(same_guid)
    }

    fn add_tell(
        &self,
        to: &Recipient,
        origin: Origin,
        tell: &Arrival,
        batch: u32,
        now: Timestamp,
    ) -> rusqlite::Result<u32> {
        let counted =
            if tell.maybe_counted && !tell.is_earlier { self.take_counted(to.mailbox, origin, tell)? } else { None };
        // Earlier mail has an event line, and no notification.
        let channels = if tell.is_earlier { 0 } else { u8::MAX };
        let (unseen, channels, alert) = counted.unwrap_or((!tell.is_earlier, channels, None));
        let is_mail = to.takes_as_mail(tell);
        self.run(
            "INSERT INTO tells (mailbox, batch, raida, sightings, guid, tell_type, sender_denomination, sender_serial,
                sent, size, manifest_crc, attachments, total_size, servers, spare_servers, arrived, backlog, unseen,
                pending, alert, search_text)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![
                to.mailbox.to_string(),
                batch,
                origin.raida(),
                origin.source_bit(),
                tell.guid.0,
                tell.tell_type,
                tell.sender.map(|sender| sender.denomination),
                tell.sender.map(|sender| sender.serial),
                tell.sent.map(|sent| sent.0),
                tell.size,
                tell.manifest_crc,
                tell.manifest.attachments,
                tell.manifest.total_size.map(u64::cast_signed),
                tell.servers.map(|servers| servers.bits),
                tell.servers.and_then(|servers| servers.spare),
                now.as_second(),
                tell.is_earlier,
                unseen && is_mail,
                Channel::Lines.bit() | if is_mail { channels } else { 0 },
                alert,
                search_text(tell.sender, None),
            ],
        )?;
        Ok(self.0.last_insert_rowid() as u32)
    }

    /// Marks the row as an edit of the older versions. Only the latest version of a mail counts as unseen.
    fn replace_versions(&self, id: u32, older: &[SameGuid]) -> rusqlite::Result<()> {
        for known in older {
            self.run("UPDATE tells SET edit = 1 WHERE id = ?", [id])?;
            let sql = "UPDATE tells SET unseen = 0, pending = pending & 1
                       WHERE id = ? AND (SELECT unseen FROM tells WHERE id = ?)";
            self.run(sql, [known.id, id])?;
        }
        Ok(())
    }

    /// Records that another source has shown this Tell. A row that came from QMail learns its version and mailbox here.
    fn add_sighting(&self, id: u32, mailbox: Address, origin: Origin, tell: &Arrival) -> rusqlite::Result<()> {
        self.run(
            "UPDATE tells SET mailbox = :mailbox, sightings = sightings | :sighting, sent = coalesce(sent, :sent),
                size = :size, manifest_crc = :crc, attachments = :attachments, total_size = :total, servers = :servers,
                spare_servers = :spare
             WHERE id = :id",
            named_params! {
                ":id": id,
                ":mailbox": mailbox.to_string(),
                ":sighting": origin.source_bit(),
                ":sent": tell.sent.map(|sent| sent.0),
                ":size": tell.size,
                ":crc": tell.manifest_crc,
                ":attachments": tell.manifest.attachments,
                ":total": tell.manifest.total_size.map(u64::cast_signed),
                ":servers": tell.servers.map(|servers| servers.bits),
                ":spare": tell.servers.and_then(|servers| servers.spare),
            },
        )
        .map(drop)
    }

    /// Removes the row that stood in for this Tell while the mail was only counted, and returns that row's marks.
    fn take_counted(&self, mailbox: Address, origin: Origin, tell: &Arrival) -> rusqlite::Result<Option<Marks>> {
        // In a beacon's list, a Tell's position shows whether it was counted. For QMail's Tells we have only the time.
        let (sent, after_id): (u32, u32) = match origin {
            Origin::Beacon(_) => (0, 0),
            Origin::Qmail => (tell.earliest_sending(), self.get(&StateKey::CollectedThrough(mailbox))?),
        };
        let taken = self.rows(
            "DELETE FROM tells WHERE id = (SELECT min(id) FROM tells
                WHERE guid IS NULL AND mailbox = ?1 AND raida = coalesce(?2, raida) AND arrived >= ?3 AND id > ?4)
             RETURNING unseen, pending, alert",
            params![mailbox.to_string(), origin.raida(), sent, after_id],
            |row| row.try_into(),
        )?;
        Ok(taken.first().copied())
    }

    /// Mail that a beacon in `count` mode holds and we may not fetch.
    fn add_counted(
        &self,
        beacon_id: BeaconId,
        mails: u32,
        retained: u32,
        now: Timestamp,
    ) -> rusqlite::Result<Vec<u32>> {
        let sql = "INSERT INTO tells (mailbox, raida, batch, retained, arrived, unseen)
                   VALUES (?, ?, ?, ?, ?, 1) RETURNING id";
        let row = (
            beacon_id.mailbox.to_string(),
            beacon_id.raida.number(),
            self.last_tell_id()? + 1,
            retained,
            now.as_second(),
        );
        (0..mails).map(|_| self.value(sql, row.clone())).collect()
    }

    pub(crate) fn last_tell_id(&self) -> rusqlite::Result<u32> {
        self.value("SELECT coalesce(max(id), 0) FROM tells", [])
    }
}
