//! What QMail's database adds: names, subjects, what was read, and Tells that we may not fetch.

use std::time::Duration;

use tellwatch_wire::Address;
use tellwatch_words::Value;
use tokio::time::Instant;

use super::{Supervisor, schedule::Depth};
use crate::{
    delivery,
    model::{Arrival, Fault, Finding, Horizon, MailboxState, QmailMail, QmailTell, Unsent},
    qmail::database::{Bookmark, Contents, LATEST, Outcome, ReadError, Stamp, Wanted},
    store::{Fact, Origin, Recipient, StoreError, Survives},
    view::Coverage,
    watcher::Input,
};

/// How long the beacons have to show whose a mail is, where mailboxes share a QMail.
const ATTRIBUTION_DELAY: Duration = Duration::from_secs(10);
/// No beacon keeps a Tell for longer, so one that QMail collects with an older date has a wrong one.
const LONGEST_KEPT_SECONDS: i64 = 31 * 86_400;
/// More such dates than this in one reading are an archive that has been restored.
const MOST_WRONG_DATES: usize = 5;
/// After a reading of this many rows, the memory that it took is handed back.
const LARGE_READING: usize = 1000;

/// What is kept from one reading of QMail's database to the next.
#[derive(Default)]
pub(super) struct LastReading {
    /// `None` if the next reading must not be skipped.
    stamp: Option<Stamp>,
    /// The latest mail, for which a beacon may yet show a Tell.
    pub(super) mail: Vec<QmailMail>,
    pub(super) unsent: Vec<Unsent>,
    /// The Tells up to this row wait until then for a beacon to show whose they are.
    held: Option<(i64, Instant)>,
    /// The database has been followed since Tellwatch started, in this folder or another.
    was_followed: bool,
}

impl LastReading {
    pub(super) fn forget_stamp(&mut self) {
        self.stamp = None;
    }
}

impl Supervisor {
    pub(super) fn wanted_from_qmail(&mut self, address: Address) -> Wanted {
        let unless_still = self.last_readings.get(&address).and_then(|last| last.stamp.clone());
        let wanted = self.store.read(|db| {
            Ok(Wanted {
                after: db.fact(&Fact::Bookmark(address))?,
                awaited: db.awaited_in_qmail(address)?,
                unless_still,
            })
        });
        wanted.unwrap_or_default()
    }

    /// The mailbox has another folder.
    pub(super) fn leave_qmail_database(&mut self, address: Address) {
        if let Some(last) = self.last_readings.get_mut(&address) {
            *last = LastReading { was_followed: last.was_followed, ..LastReading::default() };
        }
    }

    /// False if it should be read again.
    pub(super) fn apply_qmail_database(&mut self, address: Address, outcome: Outcome) -> bool {
        let stamp = self.last_readings.entry(address).or_default().stamp.take();
        let stamp = match outcome {
            Outcome::Unchanged => stamp,
            Outcome::Read(contents, stamp) => match self.apply_contents(address, *contents) {
                Ok(is_whole) => is_whole.then_some(stamp),
                Err(_) => return false,
            },
            Outcome::Failed(ReadError::Busy) => return false,
            // The names that were read before stay in use.
            Outcome::Failed(ReadError::Unreadable) => {
                self.set_beside_qmail(address, false, Some(Fault::QmailUnreadable.into()));
                return true;
            }
            Outcome::NoDatabase => {
                self.set_beside_qmail(address, false, None);
                return true;
            }
        };
        self.last_readings.entry(address).or_default().stamp = stamp;
        !self.speaks_for_qmail(address) || self.review_unsent(address).is_ok()
    }

    fn set_beside_qmail(&mut self, address: Address, is_beside: bool, fault: Option<Finding>) {
        let Some(mailbox) = self.state.mailbox_mut(address) else { return };
        self.changes.states |= (mailbox.is_beside_qmail, &mailbox.qmail_fault) != (is_beside, &fault);
        mailbox.is_beside_qmail = is_beside;
        mailbox.qmail_fault = fault;
    }

    fn active_beside(&self, address: Address) -> impl Iterator<Item = &MailboxState> + Clone {
        self.state.sharing_qmail_with(address).filter(|mailbox| !mailbox.settings.paused)
    }

    /// Of the mailboxes that share a QMail, the first takes in what it has collected and sent.
    fn speaks_for_qmail(&self, address: Address) -> bool {
        self.active_beside(address).next().is_some_and(|first| first.address() == address)
    }

    /// Returns whether all of it has been taken in.
    fn apply_contents(&mut self, address: Address, contents: Contents) -> Result<bool, StoreError> {
        let Contents { contacts, mut mail, continues_after, has_tells, unsent, missing } = contents;
        let differs =
            (!missing.is_empty()).then(|| Fault::QmailDiffers.with("missing", Value::Text(missing.join(", "))));
        self.set_beside_qmail(address, has_tells && self.speaks_for_qmail(address), differs);
        if let Some(mailbox) = self.state.mailbox_mut(address).filter(|mailbox| mailbox.contacts != contacts) {
            mailbox.contacts = contacts;
            self.changes.tells = true;
        }
        if mail.len() > LARGE_READING {
            self.tidy_when_calm();
        }
        // An open panel shows what QMail has done with seen mail too, which our database does not follow.
        self.changes.tells |= self.publisher.has_panel();
        let is_whole = self.store_qmails_mail(address, &mail, continues_after)?;
        let last = self.last_readings.entry(address).or_default();
        last.mail = mail.split_off(mail.len().saturating_sub(LATEST));
        last.unsent = unsent;
        last.was_followed |= is_whole;
        Ok(is_whole)
    }

    fn store_qmails_mail(
        &mut self,
        address: Address,
        mail: &[QmailMail],
        after: Option<i64>,
    ) -> Result<bool, StoreError> {
        let bookmark: Bookmark = self.store.read(|db| db.fact(&Fact::Bookmark(address)))?;
        let (older, mut fresh): (Vec<_>, Vec<_>) =
            mail.iter().filter_map(|mail| mail.tell.as_ref()).partition(|tell| Some(tell.row) <= after);
        let mut arrivals = self.judge_ages(address, &fresh, after.is_some(), bookmark.tell.is_some());
        let ready = self.ready_for_attribution(address, &fresh);
        let is_whole = ready == fresh.len();
        fresh.truncate(ready);
        arrivals.truncate(if self.speaks_for_qmail(address) { ready } else { 0 });

        // A mailbox that is watched on every beacon would have been shown its mail.
        let least_watched = self.active_beside(address).find(|mailbox| mailbox.coverage() != Coverage::Full);
        let (state, now) = (&self.state, self.now.wall);
        let guess = Recipient::new(state, least_watched.map_or(address, MailboxState::address));
        let survives = if arrivals.is_empty() { Survives::Crash } else { Survives::PowerLoss };
        self.changes.tells |= self.store.write(survives, |db| {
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
                db.set_fact(&Fact::CollectedThrough(address), &db.last_tell_id()?)?;
                db.set_fact(&Fact::Bookmark(address), &Bookmark { tell: Some((last.row, last.guid)) })?;
            }
            let mut has_changed = added.added > 0;
            for mail in mail {
                has_changed |= db.follow_qmail(&guess.sharing_qmail, mail)?;
            }
            delivery::owe_for_mail(&db, state, &added.ids)?;
            Ok(has_changed)
        })?;
        Ok(is_whole)
    }

    /// Tells earlier mail from new among the Tells that follow the bookmark, or that fill a table without it.
    fn judge_ages(
        &mut self,
        address: Address,
        tells: &[&QmailTell],
        continues: bool,
        had_bookmark: bool,
    ) -> Vec<Arrival> {
        let (Some(mut horizon), now) = (self.horizon(address), self.now.wall) else { return Vec::new() };
        let watched_here_since = self.watched_here_since(address, horizon);
        if had_bookmark && !continues {
            // A backup, another folder or a rebuilt table. All that was new in the old one has been told.
            let was_followed = self.last_readings.get(&address).is_some_and(|last| last.was_followed);
            let left_at = if was_followed { Some(now) } else { self.store.told_until() };
            horizon = left_at.filter(|&at| at > horizon.moment()).map_or(horizon, Horizon::Added);
        }
        let is_too_old =
            |tell: &QmailTell| tell.sent.is_some_and(|sent| i64::from(sent.0) + LONGEST_KEPT_SECONDS < now.as_second());
        let is_collecting = continues && tells.iter().filter(|tell| is_too_old(tell)).count() <= MOST_WRONG_DATES;
        // What QMail collects after our database was lost, that database never knew of.
        let is_surely_new =
            |tell: &QmailTell| is_collecting && (is_too_old(tell) || matches!(horizon, Horizon::Told(_)));
        let is_earlier = |tell: &QmailTell| horizon.is_after(tell.sent, now, 0);
        let arrival = |tell: &&QmailTell| {
            let arrival = Arrival::from_qmail(tell, is_earlier(tell) && !is_surely_new(tell));
            Arrival { maybe_told: !continues && arrival.is_dated_before(watched_here_since), ..arrival }
        };
        tells.iter().map(arrival).collect()
    }

    /// How many of these Tells may be taken in now. Where mailboxes share a QMail, their beacons are asked first.
    fn ready_for_attribution(&mut self, address: Address, tells: &[&QmailTell]) -> usize {
        let is_shared = self.speaks_for_qmail(address) && self.active_beside(address).count() > 1;
        let (now, last) = (self.now.instant, self.last_readings.entry(address).or_default());
        let Some(newest) = tells.last().filter(|_| is_shared) else {
            last.held = None;
            return tells.len();
        };
        let released = last.held.take_if(|(_, until)| *until <= now);
        let ready = released.map_or(0, |(through, _)| tells.partition_point(|tell| tell.row <= through));
        if ready < tells.len() {
            let is_asked = last.held.is_some();
            let (_, until) = *last.held.get_or_insert((newest.row, now + ATTRIBUTION_DELAY));
            self.folders.read_by(address, Depth::Database, until);
            let stations = self.active_beside(address).filter(|_| !is_asked).flat_map(MailboxState::stations);
            for station in Vec::from_iter(stations) {
                self.send(station, Input::CheckNow);
            }
        }
        ready
    }
}
