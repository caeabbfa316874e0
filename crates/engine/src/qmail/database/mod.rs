//! Reading QMail's database, without writing to it or making it wait. A reading costs as much as what has changed.

mod snapshot;
mod tables;

use std::path::Path;

use serde::{Deserialize, Serialize};
use tellwatch_wire::Guid;

pub(crate) use self::snapshot::{ReadError, Stamp};
use self::tables::{EMAILS, Email, TELLS, Tables};
use crate::{
    model::{Contacts, InQmail, QmailMail, QmailTell, Unsent},
    view::{MailProgress, Removal},
};

/// This many of the latest mails are read each time, since a beacon may yet show a Tell for one.
pub(crate) const LATEST: usize = 100;

/// The last Tell that has been taken in, by its row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Bookmark {
    pub(crate) tell: Option<(i64, Guid)>,
}

#[derive(Default)]
pub(crate) struct Wanted {
    pub(crate) after: Bookmark,
    /// Older mail whose fate matters.
    pub(crate) awaited: Vec<Guid>,
    /// That of the last reading.
    pub(crate) unless_still: Option<Stamp>,
}

#[derive(Default)]
pub(crate) enum Outcome {
    #[default]
    NoDatabase,
    Unchanged,
    Failed(ReadError),
    Read(Box<Contents>, Stamp),
}

pub(crate) struct Contents {
    pub(crate) contacts: Option<Contacts>,
    /// What follows the bookmark, the latest mail and the awaited, in the order in which QMail collected it.
    pub(crate) mail: Vec<QmailMail>,
    /// The bookmark's row. `None` if there was none, or the table is no longer the one that it was made in.
    pub(crate) continues_after: Option<i64>,
    pub(crate) has_tells: bool,
    pub(crate) unsent: Vec<Unsent>,
    /// The tables and columns that were looked for and are not there.
    pub(crate) missing: Vec<String>,
}

pub(crate) fn read(path: &Path, wanted: &Wanted) -> Outcome {
    if !path.exists() {
        return Outcome::NoDatabase;
    }
    if wanted.unless_still.as_ref().is_some_and(|last| Stamp::of(path).is_unchanged_since(last)) {
        return Outcome::Unchanged;
    }
    match snapshot::read(path, |database| contents(Tables::new(database), wanted)) {
        Ok((contents, stamp)) => Outcome::Read(Box::new(contents), stamp),
        Err(error) => Outcome::Failed(error),
    }
}

pub(crate) fn contacts(path: &Path) -> Option<Contacts> {
    snapshot::read(path, |database| Tables::new(database).contacts()).ok()?.0
}

/// What QMail has of these mails now.
pub(crate) fn look_up(path: &Path, guids: &[Guid]) -> Option<Vec<QmailMail>> {
    Some(snapshot::read(path, |database| mail(&mut Tables::new(database), i64::MAX, guids.to_vec())).ok()?.0)
}

fn contents(mut tables: Tables, wanted: &Wanted) -> rusqlite::Result<Contents> {
    let contacts = tables.contacts()?;
    let continues_after = match wanted.after.tell {
        Some((row, guid)) if tables.guid_in_tell_row(row)? == Some(guid) => Some(row),
        _ => None,
    };
    let guids = [wanted.awaited.clone(), tables.latest(&TELLS, LATEST)?, tables.latest(&EMAILS, LATEST)?].concat();
    Ok(Contents {
        contacts,
        mail: mail(&mut tables, continues_after.unwrap_or(i64::MIN), guids)?,
        continues_after,
        has_tells: tables.is_usable(&TELLS)?,
        unsent: tables.unsent()?,
        missing: tables.missing,
    })
}

/// The received mail after a row of the Tells, and that with one of these GUIDs.
fn mail(tables: &mut Tables, after: i64, mut guids: Vec<Guid>) -> rusqlite::Result<Vec<QmailMail>> {
    let mut tells = tables.tells(after, &guids)?;
    tells.sort_unstable_by_key(|tell| tell.row);
    guids.extend(tells.iter().map(|tell| tell.guid));
    let (mut emails, has_emails) = (tables.emails(&guids)?, tables.is_usable(&EMAILS)?);
    let sent = tables.sent_mail(&guids)?;
    // The copy of a sent mail has the same GUID, and can be moved to any folder. Only a download replaces it.
    let is_received =
        |guid, email: &Email, is_downloaded| !email.is_outgoing && (is_downloaded || !sent.contains_key(&guid));

    let mut collected = Vec::with_capacity(tells.len());
    for tell in tells {
        let email = emails.remove(&tell.guid).filter(|email| is_received(tell.guid, email, tell.is_downloaded));
        collected.push(match email {
            Some(email) => downloaded(tell.guid, email, Some(tell)),
            None => without_email(tell, has_emails),
        });
    }
    // A mail outlives its Tell when QMail rebuilds that table.
    let others = emails.into_iter().filter(|(guid, email)| is_received(*guid, email, false));
    Ok(others.map(|(guid, email)| downloaded(guid, email, None)).chain(collected).collect())
}

fn downloaded(guid: Guid, email: Email, tell: Option<QmailTell>) -> QmailMail {
    let progress = if email.is_read { MailProgress::Read } else { MailProgress::Downloaded };
    let state = InQmail { progress, removed: email.is_binned.then_some(Removal::Binned) };
    QmailMail { guid, tell, subject: email.subject, state }
}

fn without_email(tell: QmailTell, has_emails: bool) -> QmailMail {
    let progress = if tell.is_downloaded { MailProgress::Downloaded } else { MailProgress::Collected };
    let deleted = (tell.is_downloaded && has_emails).then_some(Removal::Deleted);
    let state = InQmail { progress, removed: deleted.or(tell.is_binned.then_some(Removal::Binned)) };
    QmailMail { guid: tell.guid, tell: Some(tell), subject: None, state }
}
