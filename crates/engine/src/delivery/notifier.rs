//! When to notify: at once for the first mail, and otherwise as seldom as will do. The desktop and each push service
//! have a notifier of their own, so they follow one rule and fail apart.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    time::Duration,
};

use jiff::Timestamp;
use tellwatch_wire::Address;
use tellwatch_words::text;
use tokio::time::Instant;

use super::{
    Outages,
    outages::PendingOutages,
    showing::{Revision, ShownAlerts, alert},
};
use crate::{
    model::{AppState, Channel, Fault, MailboxState, Now, StoredWarning, end_of_quiet_hours},
    net::push::{self, PushAlert, PushEvent},
    present::{self, MailSummary, Words},
    store::{Durability, PendingMail, RowIds, Store, StoreError, TellRow},
    text::cut,
    view::{Alert, Notification, Notify, QuietHours},
};

const MERGE_WINDOW: Duration = Duration::from_secs(10);
/// Several new mails wait this long for the end of a beacon's first listing, so that they make one notification.
const LISTING_WAIT: Duration = Duration::from_secs(30);
/// With `only_unseen`, the user has this long to see a mail before it goes to the phone.
const TIME_TO_SEE_SECONDS: i64 = 120;
/// It counts from the whole second in which the mail arrived, so the wait is five to six seconds.
const SUBJECT_WAIT: Duration = Duration::from_secs(6);
/// This leaves room for mail and an outage too, in the shortest message that a service takes.
const PUSHED_WARNINGS_BYTES: usize = 1000;

pub(crate) struct Notifier {
    channel: Channel,
    /// Mail that arrives before this waits, and joins the next summary.
    merge_until: Instant,
    listing_since: Option<Instant>,
    /// A snooze, quiet hours or a failure kept things back, so they come as one.
    was_held: bool,
    /// The mailboxes whose notifications a snooze or quiet hours are holding back.
    held: Vec<Address>,
    retry_at: Instant,
    wake_at: Option<Instant>,
    /// The alert that has been handed to the service, and is not confirmed yet.
    current: Option<Current>,
    showing: ShownAlerts,
    /// A notification of mail takes its newest mail's id, and the others count down from the top.
    last_other_id: u32,
}

struct Current {
    id: u32,
    items: Vec<Item>,
}

/// One reason to notify, and what to mark once it has been shown.
enum Item {
    Mail(Box<MailSummary>),
    Warnings(Vec<u32>),
    Outages(PendingOutages),
}

impl Notifier {
    pub(crate) fn new(channel: Channel, now: Instant) -> Self {
        let (listing_since, current, showing) = Default::default();
        Self {
            channel,
            merge_until: now,
            listing_since,
            was_held: false,
            held: Vec::new(),
            retry_at: now,
            wake_at: Some(now),
            current,
            showing,
            last_other_id: u32::MAX,
        }
    }

    pub(crate) fn wake_at(&self) -> Option<Instant> {
        self.wake_at
    }

    pub(crate) fn is_waiting_for_the_service(&self) -> bool {
        self.current.is_some()
    }

    /// The row ids that it holds may mean nothing in the new database.
    pub(crate) fn store_was_rebuilt(&mut self) {
        self.showing = ShownAlerts::default();
        self.current.iter_mut().for_each(|current| current.items.retain(|item| matches!(item, Item::Outages(_))));
    }

    /// For words that answer something the user did.
    pub(crate) fn passing_alert(&mut self, state: &AppState, words: Words) -> Alert {
        self.last_other_id -= 1;
        alert(state, self.last_other_id, words, None)
    }

    pub(crate) fn review_showing(&mut self, state: &AppState, store: &mut Store) -> Vec<Revision> {
        if store.is_behind() { Vec::new() } else { self.showing.review(state, store) }
    }

    /// The alert that `next` has just returned, as a push service is sent it. `salt` goes into its id.
    pub(super) fn as_push(&self, state: &AppState, notification: Notification, salt: &str) -> Option<PushAlert> {
        let (items, mut id) = (&self.current.as_ref()?.items, DefaultHasher::new());
        salt.hash(&mut id);
        let describe = |item: &Item| match item {
            Item::Mail(mail) => {
                ("mail", mail_ids(&mail.pending)).hash(&mut id);
                PushEvent::Mail
            }
            Item::Warnings(ids) => {
                ("warnings", ids).hash(&mut id);
                PushEvent::Warning
            }
            Item::Outages(unnotified) => {
                unnotified.hash(&mut id);
                if unnotified.is_outage { PushEvent::Outage } else { PushEvent::Recovery }
            }
        };
        let events = Vec::from_iter(items.iter().map(describe));
        let Notification { title, mut body, .. } = notification;
        // Mail is the same on every computer that watches it. Trouble is not.
        if events != [PushEvent::Mail] {
            body = lines([body, push::signature(&state.settings.push)]);
        }
        Some(PushAlert { id: format!("{:016x}", id.finish()), event: *events.first()?, title, body })
    }

    /// The service did not take the alert that `next` returned. Whatever is pending at `moment` then goes as one.
    pub(crate) fn retry_at(&mut self, moment: Instant) {
        self.current = None;
        self.was_held = true;
        self.retry_at = moment;
    }

    /// The service took the alert that `next` returned.
    pub(crate) fn delivered(&mut self, store: &mut Store, outages: &mut Outages, now: Instant) {
        let Some(Current { id, items }) = self.current.take() else { return };
        let channel = self.channel;
        let (is_alone, mut rows) = (items.len() == 1, RowIds::default());
        for item in items {
            match item {
                Item::Mail(mail) => {
                    self.merge_until = now + MERGE_WINDOW;
                    self.listing_since = None;
                    rows.mail = mail_ids(&mail.pending);
                    if channel == Channel::Desktop && is_alone {
                        self.showing.add(id, *mail);
                    }
                }
                Item::Warnings(ids) => rows.warnings = ids,
                Item::Outages(notified) => outages.mark_notified(channel, notified, store),
            }
        }
        let alert = (channel == Channel::Desktop).then_some(id);
        store.write_eventually(move |db| db.mark_delivered(channel, &rows, alert));
    }

    /// The notification that is due now.
    pub(crate) fn next(&mut self, state: &AppState, store: &mut Store, outages: &Outages, now: Now) -> Option<Alert> {
        self.wake_at = None;
        if self.is_waiting_for_the_service() {
            return None;
        }
        if now.instant < self.retry_at {
            self.wake_by(self.retry_at);
            return None;
        }
        let general_hours = state.settings.notifications.quiet_hours;
        let is_held = self.holds(state, general_hours, now);
        let held =
            state.mailboxes.iter().filter(|one| self.holds(state, one.settings.quiet_hours.or(general_hours), now));
        let held = Vec::from_iter(held.map(MailboxState::address));
        let as_one = self.was_held && !is_held || self.held.iter().any(|address| !held.contains(address));
        (self.was_held, self.held) = (is_held, held);

        let mut due = if store.is_behind() {
            Vec::new()
        } else {
            self.stored_items(state, store, is_held, as_one, now).unwrap_or_default()
        };
        if self.retry_at <= now.instant {
            let unnotified = outages.unnotified(state, self.channel, &self.held, now);
            due.extend(unnotified.into_iter().map(|(words, notified)| (words, Item::Outages(notified))));
        }
        // The most urgent comes first, since a long notification is cut short.
        due.sort_by_key(|(_, item)| match item {
            Item::Mail(_) => 0,
            Item::Outages(unnotified) if unnotified.is_outage => 1,
            Item::Warnings(_) => 2,
            Item::Outages(_) => 3,
        });
        due.truncate(if as_one { usize::MAX } else { 1 });
        let (words, items): (Vec<_>, Vec<_>) = due.into_iter().unzip();
        let words = words.into_iter().reduce(merged)?;
        let alert = match items.first() {
            Some(Item::Mail(mail)) => alert(state, mail_ids(&mail.pending).into_iter().max()?, words, Some(mail)),
            _ => self.passing_alert(state, words),
        };
        self.current = Some(Current { id: alert.id, items });
        Some(alert)
    }

    fn wake_by(&mut self, deadline: Instant) {
        self.wake_at = self.wake_at.into_iter().chain([deadline]).min();
    }

    /// Whether a snooze or these quiet hours hold notifications back. If so, it wakes at their end.
    fn holds(&mut self, state: &AppState, hours: Option<QuietHours>, now: Now) -> bool {
        let until: Option<Timestamp> = state.snoozed_until(now.wall).max(end_of_quiet_hours(hours, now.wall));
        if let Some(end) =
            until.and_then(|until| now.instant.checked_add(until.duration_since(now.wall).unsigned_abs()))
        {
            self.wake_by(end);
        }
        until.is_some()
    }

    fn stored_items(
        &mut self,
        state: &AppState,
        store: &mut Store,
        is_held: bool,
        as_one: bool,
        now: Now,
    ) -> Result<Vec<(Words, Item)>, StoreError> {
        let channel = self.channel;
        let mut pending = self.pending_mail(state, store, now)?;
        // QMail's database is about to say who the contacts are, and what has been read meanwhile.
        pending.retain(|pending| {
            state.active().all(|mailbox| mailbox.address() != pending.mailbox || mailbox.has_been_read)
        });
        let is_covered = |address| state.mailbox(address).is_none_or(|mailbox| channel.covers(&mailbox.settings));
        let (mut warnings, unwanted_warnings): (Vec<_>, Vec<_>) = store
            .read(|db| db.warnings(Some(channel)))?
            .into_iter()
            .partition(|stored| stored.mailbox.is_none_or(is_covered));
        warnings.retain(|stored| !stored.mailbox.map_or(is_held, |address| self.held.contains(&address)));
        if !as_one && warnings.iter().any(|stored| stored.fault() == Some(Fault::Rebuilt)) {
            // The beacons are being read again, and what they hold joins the warning.
            self.was_held = true;
            self.retry_at = now.instant + LISTING_WAIT;
            self.wake_by(self.retry_at);
            return Ok(Vec::new());
        }
        let (mut pending, unwanted): (Vec<_>, Vec<_>) =
            pending.into_iter().partition(|pending| is_covered(pending.mailbox) && is_wanted(state, pending));
        if !unwanted.is_empty() || !unwanted_warnings.is_empty() {
            let warnings = unwanted_warnings.iter().map(|stored| stored.id).collect();
            let rows = RowIds { mail: mail_ids(&unwanted), warnings };
            store.write(Durability::Crash, |db| db.mark_delivered(channel, &rows, None))?;
        }
        // An important sender's mail passes quiet hours. It does not pass a snooze, which is the user's word for now.
        let passes = |pending: &PendingMail| is_important(state, pending) && state.snoozed_until(now.wall).is_none();
        pending.retain(|pending| !self.held.contains(&pending.mailbox) || passes(pending));
        let mut items = Vec::new();
        let mut mail = MailSummary { pending, only: None };
        if self.is_mail_due(state, &mail, now.instant) {
            if let Some(only) = mail.pending.first().filter(|_| mail.count() == 1) {
                mail.only = store.read(|db| db.tell(only.ids[0]))?;
            }
            match mail.only.as_ref().and_then(|row| wait_for_subject(state, channel, row, now.wall)) {
                Some(wait) => self.wake_by(now.instant + wait),
                None => items.push((present::new_mail(state, &mail, channel), Item::Mail(Box::new(mail)))),
            }
        }
        let ids = Vec::from_iter(warnings.iter().map(|stored| stored.id));
        items.extend((!ids.is_empty()).then(|| (warning_words(state, channel, warnings), Item::Warnings(ids))));
        Ok(items)
    }

    /// Leaves out the mail that the user may still see at the computer, and wakes when that time is over.
    fn pending_mail(&mut self, state: &AppState, store: &mut Store, now: Now) -> Result<Vec<PendingMail>, StoreError> {
        let (channel, second) = (self.channel, now.wall.as_second());
        if channel != Channel::PHONE || !state.settings.push.only_unseen {
            return store.read(|db| db.pending_mail(channel, 0..0));
        }
        let recent = second - TIME_TO_SEE_SECONDS..second + 1;
        if let Some(arrived) = store.read(|db| db.first_recent_arrival(channel, recent.clone()))? {
            self.wake_by(now.instant + Duration::from_secs(arrived.abs_diff(recent.start) + 1));
        }
        store.read(|db| db.pending_mail(channel, recent))
    }

    fn is_mail_due(&mut self, state: &AppState, mail: &MailSummary, now: Instant) -> bool {
        let is_listing = state.all_beacons().any(|(_, beacon)| beacon.health.is_listing_earlier_mail);
        if mail.pending.is_empty() {
            self.listing_since = None;
            return false;
        }
        let mut earliest = self.merge_until;
        if is_listing && mail.count() > 1 {
            earliest = earliest.max(*self.listing_since.get_or_insert(now) + LISTING_WAIT);
        }
        if earliest > now {
            self.wake_by(earliest);
        }
        earliest <= now
    }
}

fn mail_ids(pending: &[PendingMail]) -> Vec<u32> {
    let mut ids = Vec::from_iter(pending.iter().flat_map(|pending| &pending.ids).copied());
    ids.sort_unstable();
    ids
}

fn is_important(state: &AppState, pending: &PendingMail) -> bool {
    pending.sender.is_some_and(|sender| state.settings.important.contains(&sender))
}

fn is_wanted(state: &AppState, pending: &PendingMail) -> bool {
    let is_muted = pending.sender.is_some_and(|sender| state.settings.is_silenced(sender));
    let Some(mailbox) = state.mailbox(pending.mailbox) else { return false };
    // Where the sender or the contacts are not known, the mail may be from a contact.
    let is_stranger =
        mailbox.known_contacts().is_some() && pending.sender.is_some_and(|sender| mailbox.contact(sender).is_none());
    match mailbox.settings.notify {
        Notify::Everyone => !is_muted,
        Notify::Contacts => !is_muted && (!is_stranger || is_important(state, pending)),
        Notify::Nobody => false,
    }
}

/// A push cannot be revised as a desktop notification can, so it waits briefly for QMail to download the mail.
fn wait_for_subject(state: &AppState, channel: Channel, row: &TellRow, now: Timestamp) -> Option<Duration> {
    let qmail_runs = state.mailbox(row.view.mailbox)?.qmail_daemon.is_some();
    let may_come = qmail_runs && row.view.subject.is_none() && row.guid.is_some();
    let waited = Duration::try_from(now.duration_since(row.view.arrived)).ok()?;
    let is_wanted = channel != Channel::Desktop && !state.settings.is_discreet(channel);
    SUBJECT_WAIT.checked_sub(waited).filter(|wait| is_wanted && may_come && !wait.is_zero())
}

/// The most urgent warning comes first, and gives the title. A push counts those that do not fit.
fn warning_words(state: &AppState, channel: Channel, mut warnings: Vec<StoredWarning>) -> Words {
    warnings.sort_by_cached_key(|stored| {
        let is_loss = matches!(stored.fault(), Some(Fault::MailDeleted | Fault::MailLost));
        (stored.title().is_none(), !is_loss, !stored.fault().is_some_and(Fault::hides_mail))
    });
    let is_discreet = state.settings.is_discreet(channel);
    let title = match warnings.first().and_then(StoredWarning::title) {
        Some(_) if is_discreet => text!("title-needs-action"),
        Some(title) => title.to_string(),
        None => text!("warning-title"),
    };
    let message = |stored: &StoredWarning| present::stored_warning(state, stored).message;
    if is_discreet {
        return Words { title, body: text!("warning-read-more") };
    } else if channel == Channel::Desktop {
        return Words { title, body: lines(warnings.iter().map(message)) };
    }
    let mut room = PUSHED_WARNINGS_BYTES;
    let fitting = warnings.iter().map(|stored| cut(&message(stored), PUSHED_WARNINGS_BYTES)).map_while(|message| {
        room = room.checked_sub(message.len())?;
        Some(message)
    });
    let mut shown = Vec::from_iter(fitting);
    let left_out = warnings.len() - shown.len();
    shown.extend((left_out > 0).then(|| text!("push-more-warnings", count = left_out)));
    Words { title, body: lines(shown) }
}

/// The first keeps its title, and the next follows in its body.
fn merged(first: Words, next: Words) -> Words {
    Words { body: lines([first.body, text!("titled", title = next.title, body = next.body)]), title: first.title }
}

fn lines(texts: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(texts.into_iter().filter(|text| !text.is_empty())).join("\n")
}
