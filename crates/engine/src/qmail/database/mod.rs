//! Reading QMail's database, without writing to it or making it wait. A reading costs as much as what has changed.

mod snapshot;
mod tables;

use std::path::Path;

use serde::{Deserialize, Serialize};
use tellwatch_wire::Guid;

pub(crate) use self::snapshot::{Fingerprint, ReadError};
use self::{
    snapshot::Reader,
    tables::{EMAILS, Email, TELLS, Tables},
};
use crate::{
    model::{Contacts, InQmail, Outbox, QmailMail, QmailTell},
    view::{MailProgress, Removal},
};

/// This many of the latest mails are read each time, since a beacon may yet show a Tell for one.
pub(crate) const LATEST: usize = 100;
/// How many mails one step reads. A step takes some milliseconds, so it fits between two of QMail's checkpoints.
const STEP: usize = 500;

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
    /// The fingerprint of the last reading. If the database still has it, nothing is read.
    pub(crate) unless_still: Option<Fingerprint>,
}

#[derive(Default)]
pub(crate) enum Outcome {
    #[default]
    NoDatabase,
    Unchanged,
    Failed(ReadError),
    Read(Box<Contents>, Fingerprint),
}

pub(crate) struct Contents {
    pub(crate) contacts: Option<Contacts>,
    /// What follows the bookmark, the latest mail and the awaited, in the order in which QMail collected it.
    pub(crate) mail: Vec<QmailMail>,
    /// The bookmark's row. `None` if there was none, or the table is no longer the one that it was made in.
    pub(crate) continues_after: Option<i64>,
    pub(crate) has_tells: bool,
    pub(crate) outbox: Outbox,
    /// The tables and columns that were looked for and are not there.
    pub(crate) missing: Vec<String>,
}

pub(crate) fn read(path: &Path, wanted: &Wanted) -> Outcome {
    if !path.exists() {
        return Outcome::NoDatabase;
    }
    if wanted.unless_still.as_ref().is_some_and(|last| Fingerprint::of(path).is_unchanged_since(last)) {
        return Outcome::Unchanged;
    }
    match contents(Reader::new(path), wanted) {
        Ok((contents, fingerprint)) => Outcome::Read(Box::new(contents), fingerprint),
        Err(error) => Outcome::Failed(error),
    }
}

pub(crate) fn contacts(path: &Path) -> Option<Contacts> {
    Reader::new(path).step(|mut tables| tables.contacts()).ok()?.0
}

/// What QMail has of these mails now.
pub(crate) fn look_up(path: &Path, guids: &[Guid]) -> Option<Vec<QmailMail>> {
    mail_by_guid(&mut Reader::new(path), guids).ok()
}

/// The fingerprint is that of the first step, so that a change during a later step leads to another reading.
fn contents(mut reader: Reader, wanted: &Wanted) -> Result<(Contents, Fingerprint), ReadError> {
    let ((mut contents, latest), fingerprint) = reader.step(|mut tables| {
        let contacts = tables.contacts()?;
        let continues_after = wanted.after.tell.filter(|_| holds(&mut tables, wanted.after)).map(|(row, _)| row);
        let latest = [tables.latest(&TELLS, LATEST)?, tables.latest(&EMAILS, LATEST)?].concat();
        let (has_tells, outbox) = (tables.is_usable(&TELLS)?, tables.outbox(LATEST)?);
        Ok((
            Contents { contacts, mail: Vec::new(), continues_after, has_tells, outbox, missing: tables.missing },
            latest,
        ))
    })?;
    let row_of = |mail: &QmailMail| mail.tell.as_ref().map(|tell| tell.row);
    contents.mail = mail_by_guid(&mut reader, &[&wanted.awaited[..], &latest].concat())?;
    // The Tells after the bookmark are read in order below, so that none of them can be skipped.
    contents.mail.retain(|mail| row_of(mail) <= contents.continues_after);
    contents.mail.sort_by_key(row_of);

    let mut last = Bookmark { tell: wanted.after.tell.filter(|_| contents.continues_after.is_some()) };
    loop {
        let (page, _) = reader.step(|mut tables| {
            let tells = tables.tells_after(last.tell.map_or(i64::MIN, |(row, _)| row), STEP)?;
            holds(&mut tables, last).then(|| mail(&mut tables, tells, Vec::new())).transpose()
        })?;
        // If QMail has rebuilt the table between two steps, the rows have other numbers now.
        let page = page.ok_or(ReadError::Busy)?;
        let Some(newest) = page.last() else { return Ok((contents, fingerprint)) };
        last.tell = row_of(newest).map(|row| (row, newest.guid));
        contents.mail.extend(page);
    }
}

/// Whether the bookmarked Tell is still in its row.
fn holds(tables: &mut Tables, bookmark: Bookmark) -> bool {
    bookmark.tell.is_none_or(|(row, guid)| tables.guid_in_tell_row(row) == Ok(Some(guid)))
}

fn mail_by_guid(reader: &mut Reader, guids: &[Guid]) -> Result<Vec<QmailMail>, ReadError> {
    let (mut found, mut guids) = (Vec::new(), guids.to_vec());
    guids.sort_unstable_by_key(|guid| guid.0);
    guids.dedup();
    for guids in guids.chunks(STEP) {
        let read =
            |mut tables: Tables| tables.tells_among(guids).and_then(|tells| mail(&mut tables, tells, guids.to_vec()));
        found.extend(reader.step(read)?.0);
    }
    Ok(found)
}

/// The received mail that has one of these Tells, or one of these GUIDs.
fn mail(tables: &mut Tables, tells: Vec<QmailTell>, mut guids: Vec<Guid>) -> rusqlite::Result<Vec<QmailMail>> {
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
    let state = InQmail { progress, removed: email.is_binned.then_some(Removal::Binned), download_failed: false };
    QmailMail { guid, tell, subject: email.subject, state }
}

fn without_email(tell: QmailTell, has_emails: bool) -> QmailMail {
    let progress = if tell.is_downloaded { MailProgress::Downloaded } else { MailProgress::Collected };
    let deleted = (tell.is_downloaded && has_emails).then_some(Removal::Deleted);
    let download_failed = tell.download_failed && !tell.is_downloaded && !tell.is_binned;
    let state = InQmail { progress, removed: deleted.or(tell.is_binned.then_some(Removal::Binned)), download_failed };
    QmailMail { guid: tell.guid, tell: Some(tell), subject: None, state }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicBool, Ordering};

    use super::*;

    #[test]
    fn fifty_thousand_mails_are_read_in_one_go_while_qmail_checkpoints_four_times_a_second() {
        let folder = tempfile::tempdir().unwrap();
        let qmail = tellwatch_sim::Qmail::install(folder.path()).unwrap();
        qmail.execute(
            "WITH numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 50000)
             INSERT INTO qmail_received_tells (file_guid, downloaded) SELECT randomblob(16), 1 FROM numbers;
             INSERT INTO qmail_emails (email_id, subject) SELECT file_guid, id FROM qmail_received_tells;
             PRAGMA wal_checkpoint(TRUNCATE)",
        );
        let (path, is_done) = (qmail.database_path(), &AtomicBool::new(false));
        let outcome = std::thread::scope(|scope| {
            let reading = scope.spawn(|| (read(&path, &Wanted::default()), is_done.store(true, Ordering::Relaxed)).0);
            while !is_done.load(Ordering::Relaxed) {
                qmail.execute("INSERT INTO qmail_contacts DEFAULT VALUES; PRAGMA wal_checkpoint(PASSIVE)");
                std::thread::sleep(std::time::Duration::from_millis(250));
            }
            reading.join().unwrap()
        });
        let Outcome::Read(contents, _) = outcome else { panic!("it was not read") };
        let subjects = contents.mail.into_iter().map(|mail| mail.subject.unwrap());
        assert!(subjects.eq((1..=50_000).map(|number| number.to_string())));
    }
}
