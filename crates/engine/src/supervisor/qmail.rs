//! What QMail's database adds: names, subjects, what was read, and Tells that we may not fetch.

use std::{collections::HashMap, time::Duration};

use jiff::SignedDuration;
use tellwatch_wire::Address;
use tellwatch_words::Value;
use tokio::time::Instant;

use super::{context::Context, schedule::Depth, unsent};
use crate::{
    delivery,
    model::{Arrival, Diagnostic, EarlierMailCutoff, Fault, MailboxState, Outbox, QmailMail, QmailSession, QmailTell},
    poller::Input,
    qmail::database::{Bookmark, Contents, Fingerprint, LATEST, Outcome, ReadError, Wanted},
    store::{Durability, Origin, Recipient, StateKey, StoreError},
    view::Coverage,
};

/// How long the beacons have to show whose a mail is, where mailboxes share a QMail.
const ATTRIBUTION_DELAY: Duration = Duration::from_secs(10);
/// No beacon keeps a Tell for longer, so one that QMail collects with an older date has a wrong one.
const LONGEST_KEPT_SECONDS: i64 = 31 * 86_400;
/// A day less than the time for which our database lists mail.
const GUIDS_KNOWN_FOR: SignedDuration = SignedDuration::from_hours(89 * 24);
/// More such dates than this in one reading are an archive that has been restored.
const MOST_WRONG_DATES: usize = 5;
/// After a reading of this many rows, the memory that it took is handed back.
const LARGE_READING: usize = 1000;

/// What is kept from one reading of QMail's database to the next.
#[derive(Default)]
struct LastReading {
    /// `None` if the next reading must not be skipped.
    fingerprint: Option<Fingerprint>,
    /// The latest mail, for which a beacon may yet show a Tell.
    mail: Vec<QmailMail>,
    outbox: Outbox,
    /// The Tells up to this row wait until then for a beacon to show whose they are.
    held: Option<(i64, Instant)>,
}

/// The last reading of each mailbox's QMail database.
#[derive(Default)]
pub(super) struct QmailReadings {
    mailboxes: HashMap<Address, LastReading>,
}

impl QmailReadings {
    pub(super) fn latest_mail(&self, address: Address) -> &[QmailMail] {
        self.mailboxes.get(&address).map_or(&[], |last| &last.mail)
    }

    pub(super) fn collected(&self, address: Address) -> impl Iterator<Item = &QmailTell> {
        self.latest_mail(address).iter().filter_map(|mail| mail.tell.as_ref())
    }

    /// The QMail that runs on the mailbox's folder, if a test of its beacons may rely on it.
    pub(super) fn session(&self, mailbox: &MailboxState) -> Option<QmailSession> {
        let daemon = mailbox.qmail_daemon.filter(|_| mailbox.can_be_tested())?;
        Some(QmailSession { daemon, newest_tell: self.collected(mailbox.address()).last().map(|tell| tell.guid) })
    }

    pub(super) fn forget(&mut self, address: Address) {
        self.mailboxes.remove(&address);
    }

    /// Each database is read again next time, even if its files have not changed.
    pub(super) fn forget_fingerprints(&mut self) {
        self.mailboxes.values_mut().for_each(|last| last.fingerprint = None);
    }

    pub(super) fn wanted(&mut self, cx: &mut Context, address: Address) -> Wanted {
        let unless_still = self.mailboxes.get(&address).and_then(|last| last.fingerprint.clone());
        let wanted = cx.store.read(|db| {
            Ok(Wanted {
                after: db.get(&StateKey::Bookmark(address))?,
                awaited: db.awaited_in_qmail(address)?,
                unless_still,
            })
        });
        wanted.unwrap_or_default()
    }

    /// False if it should be read again.
    pub(super) fn apply(&mut self, cx: &mut Context, address: Address, outcome: Outcome) -> bool {
        let fingerprint = self.mailboxes.entry(address).or_default().fingerprint.take();
        let fingerprint = match outcome {
            Outcome::Unchanged => fingerprint,
            Outcome::Read(contents, fingerprint) => match self.apply_contents(cx, address, *contents) {
                Ok(is_whole) => is_whole.then_some(fingerprint),
                Err(_) => return false,
            },
            Outcome::Failed(ReadError::Busy) => return false,
            // The names that were read before stay in use.
            Outcome::Failed(ReadError::Unreadable) => {
                set_beside_qmail(cx, address, false, Some(Fault::QmailUnreadable.into()));
                return true;
            }
            Outcome::NoDatabase => {
                set_beside_qmail(cx, address, false, None);
                return true;
            }
        };
        self.mailboxes.entry(address).or_default().fingerprint = fingerprint;
        !speaks_for_qmail(cx, address) || unsent::review(cx, address, &self.mailboxes[&address].outbox).is_ok()
    }

    /// Returns whether all of it has been taken in.
    fn apply_contents(&mut self, cx: &mut Context, address: Address, contents: Contents) -> Result<bool, StoreError> {
        let Contents { contacts, mut mail, continues_after, has_tells, outbox, missing } = contents;
        let differs =
            (!missing.is_empty()).then(|| Fault::QmailDiffers.with("missing", Value::Text(missing.join(", "))));
        set_beside_qmail(cx, address, has_tells && speaks_for_qmail(cx, address), differs);
        if let Some(mailbox) = cx.state.mailbox_mut(address).filter(|mailbox| mailbox.contacts != contacts) {
            mailbox.contacts = contacts;
            cx.changes.tells = true;
        }
        if mail.len() > LARGE_READING {
            cx.changes.heap = true;
        }
        // An open panel shows what QMail has done with seen mail too, which our database does not follow.
        cx.changes.tells |= cx.has_panel;
        let is_whole = self.store_qmails_mail(cx, address, &mail, continues_after)?;
        let last = self.mailboxes.entry(address).or_default();
        last.mail = mail.split_off(mail.len().saturating_sub(LATEST));
        last.outbox = outbox;
        Ok(is_whole)
    }

    fn store_qmails_mail(
        &mut self,
        cx: &mut Context,
        address: Address,
        mail: &[QmailMail],
        after: Option<i64>,
    ) -> Result<bool, StoreError> {
        let bookmark: Bookmark = cx.store.read(|db| db.get(&StateKey::Bookmark(address)))?;
        let (older, mut fresh): (Vec<_>, Vec<_>) =
            mail.iter().filter_map(|mail| mail.tell.as_ref()).partition(|tell| Some(tell.row) <= after);
        let mut arrivals = judge_ages(cx, address, &fresh, after.is_some(), bookmark.tell.is_some());
        let ready = self.ready_for_attribution(cx, address, &fresh);
        let is_whole = ready == fresh.len();
        fresh.truncate(ready);
        arrivals.truncate(if speaks_for_qmail(cx, address) { ready } else { 0 });

        // A mailbox that is watched on every beacon would have been shown its mail.
        let least_watched = active_beside(cx, address).find(|mailbox| mailbox.coverage() != Coverage::Full);
        let (state, now) = (&cx.state, cx.now.wall);
        let guess = Recipient::new(state, least_watched.map_or(address, MailboxState::address));
        let durability = if arrivals.is_empty() { Durability::Crash } else { Durability::PowerLoss };
        cx.changes.tells |= cx.store.write(durability, |db| {
            let mut added = db.add_tells(&guess, Origin::Qmail, &arrivals, now)?;
            for tell in older.iter().map(|tell| Arrival::from_qmail(tell, false)) {
                if db.is_later_edit(&guess, &tell)? {
                    let owner = Recipient::new(state, db.owner_of(&guess, &tell)?.unwrap_or(address));
                    let edit = db.add_tells(&owner, Origin::Qmail, &[tell], now)?;
                    added.added += edit.added;
                    added.ids.extend(edit.ids);
                }
            }
            if let Some(last) = fresh.last() {
                db.set(&StateKey::CollectedThrough(address), &db.last_tell_id()?)?;
                db.set(&StateKey::Bookmark(address), &Bookmark { tell: Some((last.row, last.guid)) })?;
            }
            let mut has_changed = added.added > 0;
            for mail in mail {
                has_changed |= db.follow_qmail(&guess.sharing_qmail, mail)?;
            }
            delivery::queue_for_mail(&db, state, &added.ids)?;
            Ok(has_changed)
        })?;
        Ok(is_whole)
    }

    /// How many of these Tells may be taken in now. Where mailboxes share a QMail, their beacons are asked first.
    fn ready_for_attribution(&mut self, cx: &mut Context, address: Address, tells: &[&QmailTell]) -> usize {
        let is_shared = speaks_for_qmail(cx, address) && active_beside(cx, address).count() > 1;
        let (now, last) = (cx.now.instant, self.mailboxes.entry(address).or_default());
        let Some(newest) = tells.last().filter(|_| is_shared) else {
            last.held = None;
            return tells.len();
        };
        let released = last.held.take_if(|(_, until)| *until <= now);
        let ready = released.map_or(0, |(through, _)| tells.partition_point(|tell| tell.row <= through));
        if ready < tells.len() {
            let is_asked = last.held.is_some();
            let (_, until) = *last.held.get_or_insert((newest.row, now + ATTRIBUTION_DELAY));
            cx.reads.read_by(address, Depth::Database, until);
            let beacon_ids = active_beside(cx, address).filter(|_| !is_asked).flat_map(MailboxState::beacon_ids);
            for beacon_id in Vec::from_iter(beacon_ids) {
                cx.send(beacon_id, Input::CheckNow);
            }
        }
        ready
    }
}

/// Decides which of these Tells are earlier mail. They follow the bookmark, or fill a table that lacks it.
fn judge_ages(
    cx: &mut Context,
    address: Address,
    tells: &[&QmailTell],
    continues: bool,
    had_bookmark: bool,
) -> Vec<Arrival> {
    let (Some(mut cutoff), now) = (cx.cutoff(address), cx.now.wall) else { return Vec::new() };
    let watched_here_since = cx.watched_here_since(address, cutoff);
    // In a backup, another folder or a rebuilt table, mail that we have seen is known by its GUID. Any other is
    // new, unless it is so old that we may have seen and forgotten it.
    let oldest_known = now.checked_sub(GUIDS_KNOWN_FOR).unwrap_or_default();
    if had_bookmark && !continues && oldest_known > cutoff.moment() {
        cutoff = EarlierMailCutoff::Added(oldest_known);
    }
    let is_too_old =
        |tell: &QmailTell| tell.sent.is_some_and(|sent| i64::from(sent.0) + LONGEST_KEPT_SECONDS < now.as_second());
    let is_collecting = continues && tells.iter().filter(|tell| is_too_old(tell)).count() <= MOST_WRONG_DATES;
    // What QMail collects after our database was lost, that database never knew of.
    let is_surely_new =
        |tell: &QmailTell| is_collecting && (is_too_old(tell) || matches!(cutoff, EarlierMailCutoff::Notified(_)));
    let is_earlier = |tell: &QmailTell| cutoff.is_after(tell.sent, now, 0);
    let arrival = |tell: &&QmailTell| {
        let arrival = Arrival::from_qmail(tell, is_earlier(tell) && !is_surely_new(tell));
        Arrival { maybe_notified: !continues && arrival.is_dated_before(watched_here_since), ..arrival }
    };
    tells.iter().map(arrival).collect()
}

fn set_beside_qmail(cx: &mut Context, address: Address, is_beside: bool, fault: Option<Diagnostic>) {
    let Some(mailbox) = cx.state.mailbox_mut(address) else { return };
    cx.changes.states |= (mailbox.is_beside_qmail, &mailbox.qmail_fault) != (is_beside, &fault);
    mailbox.is_beside_qmail = is_beside;
    mailbox.qmail_fault = fault;
}

fn active_beside(cx: &Context, address: Address) -> impl Iterator<Item = &MailboxState> + Clone {
    cx.state.sharing_qmail_with(address).filter(|mailbox| !mailbox.settings.paused)
}

/// Of the mailboxes that share a QMail, the first takes in what it has collected and sent.
fn speaks_for_qmail(cx: &Context, address: Address) -> bool {
    active_beside(cx, address).next().is_some_and(|first| first.address() == address)
}
