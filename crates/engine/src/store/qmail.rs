//! Taking on what QMail has done with a mail.

use rusqlite::params;
use tellwatch_wire::Address;

use super::{Db, TellRow};
use crate::model::{Email, QmailTell, Station};

impl Db<'_> {
    /// Returns how many rows changed.
    pub(crate) fn follow_tell(&self, tell: &QmailTell) -> rusqlite::Result<usize> {
        self.run(
            "UPDATE tells SET qmail_tell = ?2, unseen = unseen AND NOT ?3, to_notify = to_notify AND NOT ?3
             WHERE guid = ?1 AND tell_type = ?4 AND (qmail_tell IS NOT ?2 OR ?3 AND (unseen OR to_notify))",
            params![tell.guid.0, tell.row, tell.is_binned, tell.tell_type],
        )
    }

    /// Takes on a subject, and what was read or binned. Returns how many rows changed.
    pub(crate) fn follow_email(&self, email: &Email) -> rusqlite::Result<usize> {
        self.run(
            "UPDATE tells SET qmail_email = ?4, subject = coalesce(?2, subject), unseen = unseen AND NOT ?3,
                to_notify = to_notify AND NOT ?3
             WHERE guid = ?1 AND (qmail_email IS NOT ?4 OR subject IS NOT coalesce(?2, subject) OR ?3 AND (unseen OR to_notify))",
            params![email.guid.0, email.subject, email.is_read || email.is_binned, email.row],
        )
    }

    /// The rows of QMail's Tells and of its mail in which a change would end a mail's being new.
    pub(crate) fn awaited_in_qmail(&self, mailbox: Address) -> rusqlite::Result<(Vec<i64>, Vec<i64>)> {
        let sql = "SELECT qmail_tell, qmail_email FROM tells WHERE unseen AND mailbox = ?";
        let rows: Vec<(Option<i64>, Option<i64>)> = self.rows(sql, [mailbox.to_string()], |row| row.try_into())?;
        Ok((rows.iter().filter_map(|row| row.0).collect(), rows.iter().filter_map(|row| row.1).collect()))
    }

    /// Marks the mail that a beacon has shown since that time or row, and that QMail lacks. Returns each mail once,
    /// newest first.
    pub(crate) fn mark_taken(
        &self,
        station: Station,
        arrived_since: i64,
        from_id: Option<u32>,
    ) -> rusqlite::Result<Vec<TellRow>> {
        let ids: Vec<u32> = self.rows(
            "UPDATE tells SET taken = 1 WHERE mailbox = ? AND sightings & (1 << ?) AND tell_type = 0
                AND qmail_tell IS NULL AND qmail_email IS NULL AND (arrived >= ? OR id >= ?) RETURNING id",
            params![station.mailbox.to_string(), station.raida.number(), arrived_since, from_id],
            |row| row.get(0),
        )?;
        self.tells_where(
            "id IN (SELECT max(id) FROM tells WHERE id IN (SELECT value FROM json_each(?)) GROUP BY guid)
             ORDER BY arrived DESC, sent DESC",
            [serde_json::json!(ids)],
        )
    }
}
