//! When to notify: at once for the first mail, and otherwise as seldom as will do. The desktop and each push service
//! have a notifier of their own, so they follow one rule and fail apart.

use std::time::Duration;

use jiff::Timestamp;
use tellwatch_words::text;
use tokio::time::Instant;

use super::{
    Outages,
    outages::Untold,
    showing::{Revision, Showing, alert},
};
use crate::{
    model::{AppState, Channel, Fault, Now, StoredWarning, end_of_quiet_hours},
    present::{self, MailSummary, Words},
    store::{Owed, RowIds, Store, StoreError, Survives},
    view::{Alert, Notify, QuietHours},
};

const MERGE_WINDOW: Duration = Duration::from_secs(10);
/// New mail waits this long for the first listing of a beacon, so that both make one notification.
const LISTING_WAIT: Duration = Duration::from_secs(30);

pub(crate) struct Notifier {
    channel: Channel,
    /// Mail before this joins the next summary.
    merge_until: Instant,
    listing_since: Option<Instant>,
    /// A snooze, quiet hours or a failure kept things back, so they come as one.
    was_held: bool,
    retry_at: Instant,
    wake_at: Option<Instant>,
    /// With the notification service.
    current: Option<Current>,
    showing: Showing,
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
    Outages(Untold),
}

impl Notifier {
    pub(crate) fn new(channel: Channel, now: Instant) -> Self {
        let (listing_since, current, showing) = Default::default();
        Self {
            channel,
            merge_until: now,
            listing_since,
            was_held: false,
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

    /// The ids that it holds mean nothing in the new database.
    pub(crate) fn store_was_rebuilt(&mut self) {
        self.showing = Showing::default();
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

    /// What the alert that is with the service is chiefly about, as the webhook spells it.
    pub(super) fn event(&self) -> Option<&'static str> {
        Some(match self.current.as_ref()?.items.first()? {
            Item::Mail(_) => "mail",
            Item::Warnings(_) => "warning",
            Item::Outages(untold) if untold.is_outage => "outage",
            Item::Outages(_) => "recovery",
        })
    }

    /// The service did not take the alert that `next` returned. What is owed by then goes as one.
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
                    rows.mail = mail_ids(&mail.owed);
                    if channel == Channel::Desktop && is_alone && mail.count(false) > 0 {
                        self.showing.add(id, *mail);
                    }
                }
                Item::Warnings(ids) => rows.warnings = ids,
                Item::Outages(told) => outages.mark_told(channel, told, store),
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
        let is_held = self.holds(state, state.settings.notifications.quiet_hours, now);
        let as_one = self.was_held && !is_held;
        self.was_held = is_held;

        let mut due = if store.is_behind() {
            Vec::new()
        } else {
            self.stored_items(state, store, is_held, as_one, now).unwrap_or_default()
        };
        if !is_held && self.retry_at <= now.instant {
            due.extend(
                outages.untold(state, self.channel, now).into_iter().map(|(words, told)| (words, Item::Outages(told))),
            );
        }
        due.truncate(if as_one { usize::MAX } else { 1 });
        let (words, items): (Vec<_>, Vec<_>) = due.into_iter().unzip();
        let words = words.into_iter().reduce(merged)?;
        let alert = match items.first() {
            Some(Item::Mail(mail)) => alert(state, mail_ids(&mail.owed).into_iter().max()?, words, Some(mail)),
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
        let (mut owed, mut warnings) = store.read(|db| Ok((db.pending_mail(channel)?, db.warnings(Some(channel))?)))?;
        // QMail's database is about to say who the contacts are, and what has been read meanwhile.
        owed.retain(|owed| state.active().all(|mailbox| mailbox.address() != owed.mailbox || mailbox.has_been_read));
        warnings.retain(|_| !is_held);
        if !as_one && warnings.iter().any(|stored| Fault::stored_as(&stored.code) == Some(Fault::Rebuilt)) {
            // The beacons are being read again, and what they hold joins the warning.
            self.was_held = true;
            self.retry_at = now.instant + LISTING_WAIT;
            self.wake_by(self.retry_at);
            return Ok(Vec::new());
        }
        let (mut owed, unwanted): (Vec<_>, Vec<_>) = owed.into_iter().partition(|owed| is_wanted(state, owed));
        if !unwanted.is_empty() {
            let rows = RowIds { mail: mail_ids(&unwanted), warnings: Vec::new() };
            store.write(Survives::Crash, |db| db.mark_delivered(channel, &rows, None))?;
        }
        for mailbox in &state.mailboxes {
            let hours = mailbox.settings.quiet_hours.or(state.settings.notifications.quiet_hours);
            if owed.iter().any(|owed| owed.mailbox == mailbox.address()) && self.holds(state, hours, now) {
                owed.retain(|owed| owed.mailbox != mailbox.address());
            }
        }
        let mut items = Vec::new();
        let mut mail = MailSummary { owed, only: None };
        if self.is_mail_due(state, &mail, now.instant) {
            if let Some(only) = mail.owed.iter().find(|owed| !owed.is_backlog).filter(|_| mail.count(false) == 1) {
                mail.only = store.read(|db| db.tell(only.ids[0]))?;
            }
            items.push((present::new_mail(state, &mail, channel), Item::Mail(Box::new(mail))));
        }
        items.extend(warnings_item(&warnings, state.settings.is_discreet(channel)));
        Ok(items)
    }

    fn is_mail_due(&mut self, state: &AppState, mail: &MailSummary, now: Instant) -> bool {
        let (new, backlog) = (mail.count(false), mail.count(true));
        let is_listing = state.stations().any(|(_, beacon)| beacon.health.is_listing_backlog);
        if new + backlog == 0 || new == 0 && is_listing {
            self.listing_since = None;
            return false;
        }
        let mut earliest = self.merge_until;
        if is_listing && (backlog > 0 || new > 1) {
            earliest = earliest.max(*self.listing_since.get_or_insert(now) + LISTING_WAIT);
        }
        if earliest > now {
            self.wake_by(earliest);
        }
        earliest <= now
    }
}

fn mail_ids(owed: &[Owed]) -> Vec<u32> {
    owed.iter().flat_map(|owed| &owed.ids).copied().collect()
}

fn is_wanted(state: &AppState, owed: &Owed) -> bool {
    let is_muted = owed.sender.is_some_and(|sender| state.settings.is_silenced(sender));
    let Some(mailbox) = state.mailbox(owed.mailbox) else { return false };
    // Where the sender or the contacts are not known, the mail may be from a contact.
    let is_stranger = mailbox.contacts.is_some() && owed.sender.is_some_and(|sender| mailbox.contact(sender).is_none());
    match mailbox.settings.notify {
        Notify::Everyone => !is_muted,
        Notify::Contacts => !is_muted && !is_stranger,
        Notify::Nobody => false,
    }
}

fn warnings_item(warnings: &[StoredWarning], is_discreet: bool) -> Option<(Words, Item)> {
    let body = match is_discreet {
        true => text!("warning-read-more"),
        false => warnings.iter().map(|stored| present::stored_warning(stored).message).collect::<Vec<_>>().join("\n"),
    };
    let item = Item::Warnings(warnings.iter().map(|stored| stored.id).collect());
    (!warnings.is_empty()).then(|| (Words { title: text!("warning-title"), body }, item))
}

/// The first keeps its title, and the next follows in its body.
fn merged(first: Words, next: Words) -> Words {
    Words { body: format!("{}\n{}", first.body, text!("titled", title = next.title, body = next.body)), ..first }
}
