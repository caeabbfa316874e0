//! The Tells that were fetched from a beacon without Status, and the mail that it has lost.

use rusqlite::params;
use serde_json::json;
use tellwatch_wire::{Address, Guid};

use super::{Db, TellRow, json_in};
use crate::model::{BeaconId, Fetched};

/// Of the mail that a beacon has lost, that which QMail does not have.
#[derive(Default)]
pub(crate) struct LostMail {
    /// Each mail once, newest first.
    pub(crate) unnamed: Vec<TellRow>,
    /// An earlier warning has named others, which a second beacon had too.
    pub(crate) has_named: bool,
}

impl Db<'_> {
    pub(crate) fn fetched(&self, beacon_id: BeaconId) -> rusqlite::Result<Vec<Fetched>> {
        let sql = "SELECT record FROM fetched WHERE mailbox = ? AND raida = ?";
        let records =
            self.rows(sql, (beacon_id.mailbox.to_string(), beacon_id.raida.number()), |row| Ok(json_in(row, 0)))?;
        Ok(records.into_iter().flatten().collect())
    }

    pub(super) fn set_fetched(&self, beacon_id: BeaconId, guid: Guid, tell: Option<&Fetched>) -> rusqlite::Result<()> {
        let (mailbox, raida) = (beacon_id.mailbox.to_string(), beacon_id.raida.number());
        match tell {
            Some(tell) => {
                self.run("REPLACE INTO fetched VALUES (?, ?, ?, ?)", params![mailbox, raida, json!(guid), json!(tell)])
            }
            None => self.run(
                "DELETE FROM fetched WHERE (mailbox, raida, guid) = (?, ?, ?)",
                params![mailbox, raida, json!(guid)],
            ),
        }
        .map(drop)
    }

    /// Marks each of these mails as lost, unless QMail has some version of it.
    pub(crate) fn mark_lost(&self, mailbox: Address, guids: &[Guid]) -> rusqlite::Result<LostMail> {
        let (mailbox, mut lost) = (mailbox.to_string(), LostMail::default());
        for guid in guids {
            let mut versions =
                self.tells_where("guid = ? AND mailbox = ? AND tell_type = 0 ORDER BY id", (guid.0, &mailbox))?;
            if versions.iter().any(|row| row.in_qmail.is_some()) {
                continue;
            }
            self.run(
                "UPDATE tells SET taken = 1 WHERE guid = ? AND mailbox = ? AND tell_type = 0",
                (guid.0, &mailbox),
            )?;
            match versions.pop() {
                Some(latest) if latest.was_taken => lost.has_named = true,
                latest => lost.unnamed.extend(latest),
            }
        }
        lost.unnamed.sort_by_key(|row| std::cmp::Reverse((row.view.arrived, row.view.sent, row.view.id)));
        Ok(lost)
    }
}
