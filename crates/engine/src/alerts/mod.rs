//! When to raise a desktop notification: at once for the first mail, and otherwise as seldom as will do.

mod outages;
mod quiet;

use std::{future::pending, time::Duration};

use tokio::time::{Instant, sleep_until, timeout};

use self::outages::Outages;
pub(crate) use self::{outages::GRACE, quiet::end_of_quiet_hours};
use crate::{
    Desktop,
    hub::{Fault, Hub},
    store::{Db, OwedMail, REBUILT, StoredWarning, Survives},
    view::Notification,
    words::{self, Message},
};

const MERGE_WINDOW: Duration = Duration::from_secs(10);
/// New mail waits this long for the first listing of a beacon, so that both make one notification.
const LISTING_PATIENCE: Duration = Duration::from_secs(30);
const SERVICE_PATIENCE: Duration = Duration::from_secs(5);
const RETRY: Duration = Duration::from_secs(15);

struct Alerts<'a> {
    hub: &'a Hub,
    desktop: &'a dyn Desktop,
    outages: Outages,
    /// Mail before this joins the next summary.
    merge_until: Instant,
    listing_since: Option<Instant>,
    /// A snooze, quiet hours or a failure kept things back, so they come as one.
    was_held: bool,
    retry_at: Instant,
    /// Shown, but not yet marked so in the database.
    shown_mail_through: Option<u32>,
    shown_warnings: Vec<u32>,
}

/// One reason to notify, and what to mark once it has been shown.
enum Item {
    Mail { through_id: u32 },
    Warnings(Vec<u32>),
    Outages(outages::Change),
}

pub(crate) async fn serve(hub: &Hub, desktop: &dyn Desktop) {
    let now = Instant::now();
    let mut alerts = Alerts {
        hub,
        desktop,
        outages: Outages::default(),
        merge_until: now,
        listing_since: None,
        was_held: false,
        retry_at: now,
        shown_mail_through: None,
        shown_warnings: Vec::new(),
    };
    loop {
        let next = alerts.step().await;
        tokio::select! {
            biased;
            () = hub.wake.alerts.notified() => {}
            () = async { if let Some(next) = next { sleep_until(next).await } else { pending().await } } => {}
        }
    }
}

impl Alerts<'_> {
    /// Shows what is due, and returns when to look again.
    async fn step(&mut self) -> Option<Instant> {
        let (hub, now) = (self.hub, Instant::now());
        let held_until = hub.snoozed_until().max(end_of_quiet_hours(&hub.settings().notifications, hub.now()));
        if let Some(until) = held_until {
            self.was_held = true;
            return now.checked_add(until.duration_since(hub.now()).unsigned_abs());
        }
        if now < self.retry_at {
            return Some(self.retry_at);
        }
        let as_one = std::mem::take(&mut self.was_held);
        if as_one {
            hub.changed.send_replace(());
        }

        let mut deadlines = Vec::new();
        let mut due = Vec::new();
        let owed = self.write_marks().then(|| hub.read(|db| Ok((db.mail_to_notify()?, db.warnings()?))).ok()).flatten();
        match owed {
            Some((_, warnings)) if !as_one && warnings.iter().any(is_unshown_rebuild) => {
                // The beacons are being read again, and what they hold joins the warning.
                (self.was_held, self.retry_at) = (true, now + LISTING_PATIENCE);
                return Some(self.retry_at);
            }
            Some((mail, warnings)) => {
                due.extend(self.mail(mail, now, &mut deadlines));
                due.extend(self.warnings(warnings));
            }
            None => deadlines.push(now + RETRY),
        }
        let changes = self.outages.due(hub, now, &mut deadlines);
        due.extend(changes.into_iter().map(|(message, change)| (message, Item::Outages(change))));
        if due.is_empty() {
            return deadlines.into_iter().min();
        }

        due.truncate(if as_one { usize::MAX } else { 1 });
        let (messages, items): (Vec<_>, Vec<_>) = due.into_iter().unzip();
        if show(hub, self.desktop, merged(messages)).await.is_ok() {
            items.into_iter().for_each(|item| self.note_shown(item));
            self.write_marks();
        } else {
            (self.was_held, self.retry_at) = (true, Instant::now() + RETRY);
        }
        Some(now)
    }

    fn mail(&mut self, owed: OwedMail, now: Instant, deadlines: &mut Vec<Instant>) -> Option<(Message, Item)> {
        let OwedMail { new, backlog, latest, through_id } = owed;
        let mailboxes = self.hub.mailboxes();
        let is_listing = mailboxes.iter().flat_map(|mailbox| &mailbox.posts).any(|post| post.health.listing_backlog);
        if new + backlog == 0 || new == 0 && is_listing {
            self.listing_since = None;
            return None;
        }
        let waits_for_listing = is_listing && (backlog > 0 || new > 1);
        let earliest = if waits_for_listing { *self.listing_since.get_or_insert(now) + LISTING_PATIENCE } else { now };
        if earliest.max(self.merge_until) > now {
            deadlines.push(earliest.max(self.merge_until));
            return None;
        }
        let hidden = self.hub.settings().notifications.hide_details;
        let latest: Vec<_> = latest.into_iter().filter(|_| !hidden).map(|row| self.hub.tell_view(row)).collect();
        let recipients = mailboxes
            .iter()
            .filter(|mailbox| mailboxes.len() > 1 && latest.iter().any(|tell| tell.mailbox == mailbox.address()));
        let message = words::new_mail(new, backlog, &latest, recipients.map(|mailbox| mailbox.title()).collect());
        Some((message, Item::Mail { through_id }))
    }

    fn warnings(&self, mut warnings: Vec<StoredWarning>) -> Option<(Message, Item)> {
        warnings.retain(|stored| stored.to_notify);
        let body = match self.hub.settings().notifications.hide_details {
            true => "Open Tellwatch to read more.".to_owned(),
            false => warnings.iter().map(|stored| &*stored.warning.message).collect::<Vec<_>>().join("\n"),
        };
        let ids = warnings.iter().map(|stored| stored.id).collect();
        (!warnings.is_empty()).then(|| (("Some mail needs your attention".to_owned(), body), Item::Warnings(ids)))
    }

    fn note_shown(&mut self, item: Item) {
        match item {
            Item::Mail { through_id } => {
                self.shown_mail_through = Some(through_id);
                (self.merge_until, self.listing_since) = (Instant::now() + MERGE_WINDOW, None);
            }
            Item::Warnings(ids) => self.shown_warnings = ids,
            Item::Outages(change) => self.outages.note_shown(self.hub, change),
        }
    }

    /// False while something that was shown still counts as owed.
    fn write_marks(&mut self) -> bool {
        let mark = |db: Db| {
            self.shown_mail_through.iter().try_for_each(|&id| db.mark_notified(id))?;
            self.shown_warnings.iter().try_for_each(|&id| db.mark_warning_notified(id))
        };
        let has_marks = self.shown_mail_through.is_some() || !self.shown_warnings.is_empty();
        if has_marks && self.hub.write(Survives::Crash, mark).is_err_and(|fault| fault.can_pass()) {
            return false;
        }
        (self.shown_mail_through, self.shown_warnings) = (None, Vec::new());
        true
    }
}

fn is_unshown_rebuild(stored: &StoredWarning) -> bool {
    stored.to_notify && stored.warning.code == REBUILT
}

/// The first keeps its title, and the others follow in its body.
fn merged(messages: Vec<Message>) -> Message {
    let append = |(title, body): Message, (next, more): Message| (title, format!("{body}\n{next}: {more}"));
    messages.into_iter().reduce(append).unwrap_or_default()
}

/// Waits for as long as the service takes, since a second try could show the same thing twice.
pub(crate) async fn show(hub: &Hub, desktop: &dyn Desktop, (title, body): Message) -> Result<(), String> {
    let title = if hub.options.demo { format!("{title} (demo)") } else { title };
    let sound = hub.settings().notifications.sound;
    watch_service(hub, desktop.notify(Notification { title, body, sound })).await
}

/// Lets the panel say when the notification service fails or hangs.
pub(crate) async fn watch_service(hub: &Hub, mut call: crate::Pending<Result<(), String>>) -> Result<(), String> {
    let sentence =
        |cause: &str| format!("Notifications cannot be shown: {cause}. Mail is still watched, and is listed here.");
    let outcome = match timeout(SERVICE_PATIENCE, &mut call).await {
        Ok(outcome) => outcome,
        Err(_) => {
            hub.set_fault(Fault::Notifications, Some(sentence("the notification service does not answer")));
            call.await
        }
    };
    let outcome = outcome.map_err(|cause| sentence(&cause));
    hub.set_fault(Fault::Notifications, outcome.clone().err());
    outcome
}
