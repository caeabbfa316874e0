//! What the official client's database adds: names, subjects, what was read, and Tells that we may not fetch.

use std::collections::HashMap;

use jiff::Timestamp;
use tellwatch_wire::Address;

use super::Hub;
use crate::{
    client_db::{Contact, Email, Reading},
    store::{Arrival, Db, Fact, Origin, StoreError, Survives, TellRow},
    view::TellView,
};

/// Sent mail never gets a Tell, so without a limit all of it would be held.
const MOST_EARLY_EMAILS: usize = 500;

#[derive(Default)]
pub(super) struct Client {
    contacts: HashMap<Address, Contact>,
    /// The latest mail that the client has and that no Tell of ours matches yet.
    early_emails: Vec<Email>,
    pub(super) has_tells: bool,
    /// What differs from the database that we know, as a sentence.
    pub(super) oddity: Option<String>,
}

impl Hub {
    pub(crate) fn is_blocked(&self, mailbox: Address, sender: Address) -> bool {
        self.contact(mailbox, sender).is_some_and(|contact| contact.blocked)
    }

    fn contact(&self, mailbox: Address, sender: Address) -> Option<Contact> {
        self.mailbox(mailbox)?.client.contacts.get(&sender).cloned()
    }

    pub(crate) fn tell_view(&self, row: TellRow) -> TellView {
        match row.sender.and_then(|sender| self.contact(row.view.mailbox, sender)) {
            Some(Contact { name, blocked }) => TellView { sender_name: name, blocked, ..row.view },
            None => row.view,
        }
    }

    /// `None` until the client's Tells have been read once.
    pub(crate) fn last_client_tell_id(&self, address: Address) -> Result<Option<i64>, StoreError> {
        self.read(|db| db.fact(&Fact::ClientTellId(address)))
    }

    /// The names that were read before stay in use.
    pub(crate) fn lose_client(&self, address: Address, oddity: Option<String>) {
        self.change_mailbox(address, |mailbox| (mailbox.client.has_tells, mailbox.client.oddity) = (false, oddity));
        self.review_warnings();
    }

    pub(crate) fn apply_client(&self, address: Address, reading: Reading) -> Result<(), StoreError> {
        let Reading { contacts, tells, last_tell_id, emails, missing } = reading;
        let tells = tells.filter(|_| self.receives_for_client(address));
        let oddity = (!missing.is_empty()).then(|| {
            format!("QMail's database lacks {}, so Tellwatch does without what they would add.", missing.join(", "))
        });
        let client = Client { contacts, early_emails: Vec::new(), has_tells: tells.is_some(), oddity };
        let Some((added, names_changed)) = self.change_mailbox(address, |mailbox| {
            let before = std::mem::replace(&mut mailbox.client, client);
            (mailbox.settings.added, before.contacts != mailbox.client.contacts)
        }) else {
            return Ok(());
        };
        self.review_warnings();

        let mut arrivals: Vec<_> = tells.into_iter().flatten().map(Arrival::from).collect();
        let survives = if arrivals.is_empty() { Survives::Crash } else { Survives::PowerLoss };
        let rows_changed = self.write(survives, |db| {
            let stored_id: Option<i64> = db.fact(&Fact::ClientTellId(address))?;
            if stored_id.is_none() {
                let new_from = added.max(db.fact::<Timestamp>(&Fact::KnownUntil)?).min(self.now());
                arrivals.iter_mut().for_each(|tell| tell.backlog = tell.was_sent_long_before(new_from.as_second()));
            }
            if stored_id != Some(last_tell_id) {
                db.set_fact(&Fact::ClientTellId(address), &last_tell_id)?;
            }
            let is_blocked = |sender| self.is_blocked(address, sender);
            let added = db.add_tells(address, Origin::OfficialClient, &arrivals, self.now(), is_blocked)?.added;
            emails.iter().try_fold(added as usize, |changed, email| Ok(changed + db.follow_email(email)?))
        })?;
        if rows_changed > 0 || names_changed {
            self.something_arrived();
        }

        let mut early_emails = Vec::new();
        self.read(|db| {
            for email in emails.into_iter().rev().take(MOST_EARLY_EMAILS) {
                early_emails.extend((!db.has_tell(email.guid)?).then_some(email));
            }
            Ok(())
        })?;
        self.change_mailbox(address, |mailbox| mailbox.client.early_emails = early_emails);
        Ok(())
    }

    /// For Tells that have just been added, so that mail already read in the client is never announced as new.
    pub(crate) fn follow_early_emails(&self, db: &Db, address: Address) -> rusqlite::Result<()> {
        let Some(mailbox) = self.mailbox(address) else { return Ok(()) };
        mailbox.client.early_emails.iter().try_for_each(|email| db.follow_email(email).map(drop))
    }

    /// The client's table names no recipient, so its Tells go to the first mailbox of its data folder.
    fn receives_for_client(&self, address: Address) -> bool {
        let mailboxes = self.mailboxes();
        let Some(this) = mailboxes.iter().find(|mailbox| mailbox.address() == address) else { return false };
        let first =
            mailboxes.iter().find(|other| !other.settings.paused && other.settings.source == this.settings.source);
        first.is_some_and(|first| first.address() == address)
    }
}
