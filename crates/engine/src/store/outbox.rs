//! What has been committed and not yet told to the user. It survives a crash.

use rusqlite::params;
use tellwatch_wire::{Address, RaidaId};
use tellwatch_words::message;

use super::{
    Db, address, raida,
    tells::{TellRow, sender_in},
};
use crate::model::{Channel, Finding, StoredWarning, Tally};

/// The most that one crash can repeat.
const PAGE: u32 = 255;

/// The mail from one sender to one mailbox that is still owed a notification.
pub(crate) struct Owed {
    pub(crate) mailbox: Address,
    pub(crate) sender: Option<Address>,
    pub(crate) is_backlog: bool,
    pub(crate) ids: Vec<u32>,
}

/// Its bit in the column `pushed`. The desktop has `to_notify` instead.
fn push_bit(channel: Channel) -> Option<u8> {
    match channel {
        Channel::Desktop => None,
        Channel::Ntfy => Some(1),
        Channel::Webhook => Some(2),
    }
}

impl Db<'_> {
    pub(crate) fn tally(&self) -> rusqlite::Result<Tally> {
        Ok(Tally { unseen: self.unseen()?, warnings: self.warnings()?, newest_id: self.last_tell_id()? })
    }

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

    pub(crate) fn mail_to_notify(&self, channel: Channel) -> rusqlite::Result<Vec<Owed>> {
        let owed = match push_bit(channel) {
            None => "tells_to_notify WHERE to_notify".into(),
            Some(bit) => format!("tells_unseen WHERE unseen AND NOT pushed & {bit}"),
        };
        let columns = "mailbox, sender_denomination, sender_serial, backlog, json_group_array(id)";
        self.rows(&format!("SELECT {columns} FROM tells INDEXED BY {owed} GROUP BY 1, 2, 3, 4"), [], |row| {
            let ids = serde_json::from_str(&row.get::<_, String>(4)?).map_err(super::unreadable)?;
            Ok(Owed { mailbox: address(row.get(0)?)?, sender: sender_in(row, 1)?, is_backlog: row.get(3)?, ids })
        })
    }

    /// `alert` is the notification that told of them, unless the user wanted none.
    pub(crate) fn mark_notified(&self, channel: Channel, ids: &[u32], alert: Option<u32>) -> rusqlite::Result<()> {
        let mark = |id| match push_bit(channel) {
            None => self.run("UPDATE tells SET to_notify = 0, alert = ? WHERE id = ?", (alert, id)),
            Some(bit) => self.run("UPDATE tells SET pushed = pushed | ? WHERE id = ?", (bit, id)),
        };
        ids.iter().try_for_each(|id| mark(id).map(drop))
    }

    /// A service that has just been set up is owed nothing from before.
    pub(crate) fn mark_all_pushed(&self, channel: Channel) -> rusqlite::Result<()> {
        let bit = push_bit(channel).unwrap_or(0);
        self.run("UPDATE tells INDEXED BY tells_unseen SET pushed = pushed | ? WHERE unseen", [bit])?;
        self.run("UPDATE warnings SET pushed = pushed | ?", [bit]).map(drop)
    }

    pub(crate) fn alert_has_unseen_mail(&self, alert: u32) -> rusqlite::Result<bool> {
        self.value("SELECT EXISTS (SELECT 1 FROM tells INDEXED BY tells_unseen WHERE unseen AND alert = ?)", [alert])
    }

    pub(crate) fn mark_alert_seen(&self, alert: u32) -> rusqlite::Result<()> {
        self.run("UPDATE tells INDEXED BY tells_unseen SET unseen = 0 WHERE unseen AND alert = ?", [alert]).map(drop)
    }

    /// Returns its id.
    pub(crate) fn add_warning(
        &self,
        mailbox: Option<Address>,
        raida: Option<RaidaId>,
        finding: &Finding,
    ) -> rusqlite::Result<u32> {
        self.value(
            "INSERT INTO warnings (mailbox, raida, code, message, words) VALUES (?, ?, ?, ?, ?) RETURNING id",
            params![
                mailbox.map(String::from),
                raida.map(RaidaId::number),
                finding.fault.row().code,
                finding.words.in_english(),
                serde_json::json!(finding.words)
            ],
        )
    }

    /// It gets another event line, and no other notification. False if it has been dismissed.
    pub(crate) fn reword_warning(&self, id: u32, finding: &Finding) -> rusqlite::Result<bool> {
        let sql = "UPDATE warnings SET message = ?, words = ?, to_announce = 1 WHERE id = ?";
        Ok(self.run(sql, params![finding.words.in_english(), serde_json::json!(finding.words), id])? > 0)
    }

    /// Oldest first, until dismissed.
    pub(crate) fn warnings(&self) -> rusqlite::Result<Vec<StoredWarning>> {
        let sql = "SELECT id, mailbox, raida, code, message, words, to_announce, to_notify FROM warnings ORDER BY id";
        self.rows(sql, [], |row| {
            let words = row.get::<_, Option<String>>(5)?.and_then(|json| serde_json::from_str(&json).ok());
            Ok(StoredWarning {
                id: row.get(0)?,
                mailbox: row.get::<_, Option<String>>(1)?.map(address).transpose()?,
                raida: raida(row.get(2)?)?,
                code: row.get(3)?,
                words: words.unwrap_or(message!("verbatim", text = row.get::<_, String>(4)?)),
                to_announce: row.get(6)?,
                to_notify: row.get(7)?,
            })
        })
    }

    pub(crate) fn mark_warning_announced(&self, id: u32, notified_too: bool) -> rusqlite::Result<()> {
        let sql = "UPDATE warnings SET to_announce = 0, to_notify = to_notify AND NOT ? WHERE id = ?";
        self.run(sql, (notified_too, id)).map(drop)
    }

    pub(crate) fn warnings_to_notify(&self, channel: Channel) -> rusqlite::Result<Vec<StoredWarning>> {
        let mut warnings = self.warnings()?;
        if let Some(bit) = push_bit(channel) {
            let owed: Vec<u32> = self.rows("SELECT id FROM warnings WHERE NOT pushed & ?", [bit], |row| row.get(0))?;
            warnings.retain(|stored| owed.contains(&stored.id));
        } else {
            warnings.retain(|stored| stored.to_notify);
        }
        Ok(warnings)
    }

    pub(crate) fn mark_warning_notified(&self, channel: Channel, id: u32) -> rusqlite::Result<()> {
        match push_bit(channel) {
            None => self.run("UPDATE warnings SET to_notify = 0 WHERE id = ?", [id]),
            Some(bit) => self.run("UPDATE warnings SET pushed = pushed | ? WHERE id = ?", (bit, id)),
        }
        .map(drop)
    }

    pub(crate) fn dismiss_warning(&self, id: u32) -> rusqlite::Result<()> {
        self.run("DELETE FROM warnings WHERE id = ?", [id]).map(drop)
    }
}
