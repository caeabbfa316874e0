//! What QMail's database adds: names, subjects, what was read, and Tells that we may not fetch.

use tellwatch_wire::Address;
use tellwatch_words::Value;

use super::Supervisor;
use crate::{
    model::{Arrival, Fault, Finding, QmailTell},
    qmail::database::{self, Contents, LATEST_EMAILS, Wanted},
    store::{Fact, Origin, StoreError, Survives},
};

/// A Tell that is older than this may have been pruned here, and must not come back as new when QMail's table is
/// read again.
const SURELY_KNOWN_SECONDS: i64 = 60 * 86_400;
/// After a reading of this many rows, the memory that it took is handed back.
const LARGE_READING: usize = 1000;

impl Supervisor {
    pub(super) fn wanted_from_qmail(&mut self, address: Address) -> Wanted {
        let wanted = self.store.read(|db| {
            let (tells, emails) = db.awaited_in_qmail(address)?;
            Ok(Wanted { after: db.fact(&Fact::Bookmark(address))?, tells, emails })
        });
        wanted.unwrap_or_default()
    }

    /// False if it should be read again.
    pub(super) fn apply_qmail_database(&mut self, address: Address, read: Option<rusqlite::Result<Contents>>) -> bool {
        match read {
            Some(Ok(contents)) => {
                if contents.emails.len().max(contents.tells.as_ref().map_or(0, Vec::len)) > LARGE_READING {
                    self.tidy_when_calm();
                }
                return self.apply_contents(address, contents).is_ok();
            }
            Some(Err(cause)) if database::is_busy(&cause) => return false,
            // The names that were read before stay in use.
            Some(Err(_)) => self.set_beside_qmail(address, false, Some(Fault::QmailUnreadable.into())),
            None => self.set_beside_qmail(address, false, None),
        }
        true
    }

    fn set_beside_qmail(&mut self, address: Address, is_beside: bool, fault: Option<Finding>) {
        let Some(mailbox) = self.state.mailbox_mut(address) else { return };
        self.changes.states |= (mailbox.is_beside_qmail, &mailbox.qmail_fault) != (is_beside, &fault);
        (mailbox.is_beside_qmail, mailbox.qmail_fault) = (is_beside, fault);
    }

    /// QMail's table names no recipient, so its Tells go to the first mailbox of its data folder.
    fn receives_for_qmail(&self, address: Address) -> bool {
        let source = self.state.mailbox(address).map(|mailbox| &mailbox.settings.source);
        let first = self.state.active().find(|other| Some(&other.settings.source) == source);
        first.is_some_and(|first| first.address() == address)
    }

    fn apply_contents(&mut self, address: Address, contents: Contents) -> Result<(), StoreError> {
        let Contents { contacts, tells, mut emails, bookmark, missing } = contents;
        let receives = self.receives_for_qmail(address);
        let differs =
            (!missing.is_empty()).then(|| Fault::QmailDiffers.with("missing", Value::Text(missing.join(", "))));
        self.set_beside_qmail(address, receives && tells.is_some(), differs);
        let Some((horizon, mailbox)) = self.horizon(address).zip(self.state.mailbox_mut(address)) else {
            return Ok(());
        };
        self.changes.tells |= mailbox.contacts != contacts;
        mailbox.contacts = contacts;

        let (tells, now) = (tells.unwrap_or_default(), self.now.wall);
        let followed = self.folders.latest_emails(address);
        let is_blocked = |sender| mailbox.contacts.get(&sender).is_some_and(|contact| contact.blocked);
        let changed_rows =
            self.store.write(if tells.is_empty() { Survives::Crash } else { Survives::PowerLoss }, |db| {
                let last_row: Option<i64> = db.fact(&Fact::QmailTellId(address))?;
                let is_recent = |tell: &QmailTell| {
                    tell.sent.is_none_or(|sent| i64::from(sent.0) + SURELY_KNOWN_SECONDS > now.as_second())
                };
                let unread = tells
                    .iter()
                    .filter(|tell| receives && (last_row.is_none_or(|last| tell.row > last) || is_recent(tell)));
                let arrival = |tell: &QmailTell| Arrival {
                    backlog: last_row.is_none() && horizon.is_after(tell.sent, now, 0),
                    ..Arrival::from_qmail(tell)
                };
                let added = db.add_tells(address, Origin::Qmail, unread.map(arrival), now, is_blocked)?.added as usize;
                if tells.iter().any(|tell| Some(tell.row) > last_row) {
                    db.set_fact(&Fact::CollectedThrough(address), &db.last_tell_id()?)?;
                }
                let mut changed_rows = added;
                for tell in &tells {
                    changed_rows += db.follow_tell(tell)?;
                }
                let is_for_a_new_row = |guid| added > 0 && tells.iter().any(|tell| tell.guid == guid);
                for email in emails.iter().filter(|email| !followed.contains(email) || is_for_a_new_row(email.guid)) {
                    changed_rows += db.follow_email(email)?;
                }
                if last_row.is_none() || bookmark != db.fact(&Fact::Bookmark(address))? {
                    db.set_fact(&Fact::QmailTellId(address), &bookmark.tell.map_or(0, |(row, _)| row))?;
                    db.set_fact(&Fact::Bookmark(address), &bookmark)?;
                }
                Ok(changed_rows)
            })?;
        self.changes.tells |= changed_rows > 0;
        let latest = emails.split_off(emails.len().saturating_sub(LATEST_EMAILS));
        self.folders.set_latest_emails(address, latest);
        Ok(())
    }
}
