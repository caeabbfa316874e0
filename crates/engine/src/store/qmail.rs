//! Copying into our rows what QMail has done with a mail.

use rusqlite::params;
use tellwatch_wire::{Address, Guid, Kind};

use super::{Db, TellRow};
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
                    "UPDATE tells SET subject = ?, progress = ?, removed = ?, unseen = ?,
                     pending = iif(?, pending & 1, pending) WHERE id = ?",
                    params![row.view.subject, progress, removed, row.view.unseen, is_dealt_with, row.view.id],
                )?;
                has_changed = true;
            }
        }
        Ok(has_changed)
    }

    /// The mail that may yet be read in QMail, or gain a subject there.
    pub(crate) fn awaited_in_qmail(&self, mailbox: Address) -> rusqlite::Result<Vec<Guid>> {
        let sql = "SELECT guid FROM tells WHERE unseen AND mailbox = ?1 AND guid IS NOT NULL
                   UNION SELECT guid FROM tells WHERE progress = 'collected' AND removed IS NULL AND mailbox = ?1";
        self.rows(sql, [mailbox.to_string()], |row| row.get(0).map(Guid))
    }
}
