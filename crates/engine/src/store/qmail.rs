//! Copying into our rows what QMail has done with a mail.

use rusqlite::params;
use tellwatch_wire::{Address, Guid, Kind};

use super::{Db, TellRow, listing::search_text};
use crate::{model::QmailMail, view::code};

impl TellRow {
    /// Copies the mail's subject and state. Returns whether the user has read or removed it since the last call.
    pub(crate) fn follow(&mut self, mail: &QmailMail) -> bool {
        let (kind, size) = mail.tell.as_ref().map_or((Kind::Mail, None), |tell| (Kind::of(tell.tell_type), tell.size));
        let lacks_this_edit = self.view.edit && size.is_some() && size != self.view.size;
        if kind != self.view.kind || lacks_this_edit {
            return false;
        }
        self.view.subject = mail.subject.clone().or(self.view.subject.take());
        let before = self.in_qmail.replace(mail.state);
        // Only a change counts, so that "Mark as new" holds. An edit starts with the marks of the version before it.
        let has_changed = before.map_or(!self.view.edit, |before| before != mail.state);
        let is_dealt_with = mail.state.is_dealt_with() && has_changed;
        self.view.unseen &= !is_dealt_with;
        is_dealt_with
    }
}

impl Db<'_> {
    /// For the mailboxes that have this QMail. Returns whether anything changed.
    pub(crate) fn follow_qmail(&self, mailboxes: &[Address], mail: &QmailMail) -> rusqlite::Result<bool> {
        let mut has_changed = false;
        for mut row in self.tells_where("guid = ?", [mail.guid.0])? {
            let before = (row.view.subject.clone(), row.in_qmail, row.view.unseen);
            let is_dealt_with = mailboxes.contains(&row.view.mailbox) && row.follow(mail);
            if (&before.0, before.1, before.2) != (&row.view.subject, row.in_qmail, row.view.unseen) {
                let (progress, removed) = (code(&mail.state.progress), mail.state.removed.as_ref().map(code));
                self.run(
                    "UPDATE tells SET subject = ?, search_text = ?, progress = ?, removed = ?, download_failed = ?,
                     unseen = ?, pending = iif(?, pending & 1, pending) WHERE id = ?",
                    params![
                        row.view.subject,
                        search_text(row.sender, row.view.subject.as_deref()),
                        progress,
                        removed,
                        mail.state.download_failed,
                        row.view.unseen,
                        is_dealt_with,
                        row.view.id
                    ],
                )?;
                match (before.1.map(|state| state.download_failed), mail.state.download_failed) {
                    // QMail gave up on it before the mailbox was added, so it is no news.
                    (None, true) if row.view.backlog => self.set_download_warning(mail.guid, Some(0))?,
                    (Some(true), false) => self.end_download_warning(mail.guid)?,
                    _ => {}
                }
                has_changed = true;
            }
        }
        Ok(has_changed)
    }

    /// The mail that QMail has given up on, and that has no warning yet. Each comes once, in its latest version.
    pub(crate) fn failed_downloads(&self) -> rusqlite::Result<Vec<TellRow>> {
        self.tells_where(
            "id IN (SELECT max(id) FROM tells INDEXED BY tells_to_warn_of
             WHERE download_failed AND warning IS NULL AND tell_type = 0 GROUP BY guid)",
            [],
        )
    }

    pub(crate) fn set_download_warning(&self, guid: Guid, warning: Option<u32>) -> rusqlite::Result<()> {
        self.run("UPDATE tells SET warning = ? WHERE guid = ?", (warning, guid.0)).map(drop)
    }

    fn end_download_warning(&self, guid: Guid) -> rusqlite::Result<()> {
        self.run("DELETE FROM warnings WHERE id IN (SELECT warning FROM tells WHERE guid = ?)", [guid.0])?;
        self.set_download_warning(guid, None)
    }

    /// The mail that may yet be read in QMail, or gain a subject there.
    pub(crate) fn awaited_in_qmail(&self, mailbox: Address) -> rusqlite::Result<Vec<Guid>> {
        let sql = "SELECT guid FROM tells WHERE unseen AND mailbox = ?1 AND guid IS NOT NULL
                   UNION SELECT guid FROM tells WHERE progress = 'collected' AND removed IS NULL AND mailbox = ?1";
        self.rows(sql, [mailbox.to_string()], |row| row.get(0).map(Guid))
    }
}
