//! Mail in words: list lines, notifications, and the next step.

use std::{cmp::Reverse, collections::BTreeMap};

use tellwatch_wire::Kind;
use tellwatch_words::{Message, Value, message, text};

use super::{Words, beside, few};
use crate::{
    model::{AppState, Channel, MailboxState},
    store::{PendingMail, TellRow},
    view::{MailProgress, MailView, Remedy, Removal, TellView},
};

/// With the sender's name, and whether QMail blocks them.
pub(crate) fn tell_view(state: &AppState, row: &TellRow) -> TellView {
    TellView {
        sender_name: row.sender.and_then(|sender| state.sender_name(row.view.mailbox, sender)),
        blocked: state.contact(row.view.mailbox, row.sender).is_some_and(|contact| contact.blocked),
        ..row.view.clone()
    }
}

pub(crate) fn mail_view(state: &AppState, row: &TellRow) -> MailView {
    let has_qmail =
        row.guid.is_some() && state.mailbox(row.view.mailbox).is_some_and(|mailbox| mailbox.contacts.is_some());
    MailView {
        tell: tell_view(state, row),
        progress: row.in_qmail.map_or(MailProgress::Announced, |state| state.progress),
        removed: row.in_qmail.and_then(|state| state.removed),
        lost: row.was_taken && row.in_qmail.is_none(),
        download_failed: row.in_qmail.is_some_and(|state| state.download_failed),
        uncollected: has_qmail && row.view.kind == Kind::Mail && !row.was_taken && row.in_qmail.is_none(),
        time: row.shown_time(),
    }
}

/// What the user can do to read the mail, if its servers answer.
pub(crate) fn next_step(state: &AppState, mail: &MailView) -> (Message, Option<Remedy>) {
    let in_qmail = |id| (Message::new(id), Some(Remedy::OpenQmail));
    let has_attachments = mail.tell.attachments.is_some_and(|count| count > 0);
    match (mail.removed, mail.progress) {
        _ if mail.tell.kind != Kind::Mail => (message!("trace-not-mail"), None),
        _ if mail.lost => (message!("trace-taken"), None),
        _ if mail.download_failed => (message!("trace-given-up"), None),
        _ if state.lacks_qmail(Some(mail.tell.mailbox)) => (message!("trace-elsewhere"), None),
        (Some(Removal::Deleted), _) => (message!("trace-deleted"), None),
        (Some(Removal::Binned), _) => in_qmail("trace-binned"),
        (None, MailProgress::Read) => in_qmail("trace-read"),
        (None, MailProgress::Downloaded) if has_attachments => in_qmail("trace-body-downloaded"),
        (None, MailProgress::Downloaded) => in_qmail("trace-downloaded"),
        (None, MailProgress::Collected) => in_qmail("trace-collected"),
        (None, MailProgress::Announced) => in_qmail("trace-announced"),
    }
}

fn contents(tell: &TellView) -> Option<Value> {
    let attachments =
        tell.attachments.filter(|&count| count > 0).map(|count| message!("mail-attachments", count = count).into());
    let subject = tell.subject.clone().map(Value::Text);
    subject.into_iter().chain(attachments).reduce(|subject, attachments| beside(subject, attachments).into())
}

/// The message has the attribute `from` for a sender that is known.
pub(super) fn from_sender(id: &'static str, tell: &TellView) -> Message {
    let sender = tell.sender_name.clone().or_else(|| tell.sender.clone());
    sender.map_or(Message::new(id), |sender| message!(format!("{id}.from"), sender = sender))
}

/// "Mail from Ada Byron: The lease · 1 attachment".
pub fn tell_in_words(tell: &TellView) -> String {
    let id = match tell.kind {
        Kind::Mail if tell.backlog => "tell-earlier",
        Kind::Mail if tell.edit => "tell-edited",
        Kind::Mail => "tell-mail",
        Kind::Receipt => "tell-receipt",
        Kind::Deletion => "tell-deletion",
        Kind::Other => "tell-other",
    };
    match contents(tell).filter(|_| tell.kind == Kind::Mail) {
        Some(contents) => text!("tell-with-contents", tell = from_sender(id, tell), contents = contents),
        None => from_sender(id, tell).to_string(),
    }
}

/// The mail that one notification tells of.
pub(crate) struct MailSummary {
    pub(crate) pending: Vec<PendingMail>,
    /// The mail itself, if there is just one.
    pub(crate) only: Option<TellRow>,
}

impl MailSummary {
    pub(crate) fn count(&self) -> usize {
        self.pending.iter().map(|pending| pending.ids.len()).sum()
    }
}

pub(crate) fn new_mail(state: &AppState, summary: &MailSummary, channel: Channel) -> Words {
    let (count, is_discreet) = (summary.count(), state.settings.is_discreet(channel));
    let only = summary.only.as_ref().filter(|_| !is_discreet).map(|row| tell_view(state, row));
    let (title, details) = match &only {
        Some(tell) => (from_sender(if tell.edit { "tell-edited" } else { "tell-new" }, tell), contents(tell)),
        None if count == 1 => (message!("tell-new"), None),
        None => (message!("mail-several", count = count), senders(state, &summary.pending).filter(|_| !is_discreet)),
    };
    let can_open_qmail = channel == Channel::Desktop && !state.lacks_qmail(None);
    let details = details.or(can_open_qmail.then(|| message!("mail-open-to-read", count = count).into()));
    // On a phone the mailbox's name is all that there is to go by.
    let names_mailbox = |mailbox: &&MailboxState| match channel {
        Channel::Desktop => state.mailboxes.len() > 1 && !is_discreet,
        _ => state.mailboxes.len() > 1 || mailbox.settings.label().is_some(),
    };
    let has_mail = |mailbox: &&MailboxState| summary.pending.iter().any(|pending| pending.mailbox == mailbox.address());
    let recipients: Vec<_> = state.mailboxes.iter().filter(has_mail).filter(names_mailbox).collect();
    let recipients = (!recipients.is_empty())
        .then(|| text!("mail-to", mailboxes = few(recipients.iter().map(|mailbox| mailbox.settings.title()))));
    let lines = [details.map(|details| details.to_string()), recipients];
    Words { title: title.to_string(), body: lines.into_iter().flatten().collect::<Vec<_>>().join("\n") }
}

/// Those whom the user knows come first, and then those who have sent most.
fn senders(state: &AppState, pending: &[PendingMail]) -> Option<Value> {
    let mut counts = BTreeMap::<(bool, String), usize>::new();
    for (pending, sender) in pending.iter().filter_map(|pending| Some((pending, pending.sender?))) {
        let name = state.sender_name(pending.mailbox, sender);
        let is_stranger = name.is_none() && state.contact(pending.mailbox, pending.sender).is_none();
        *counts.entry((is_stranger, name.unwrap_or_else(|| sender.to_string()))).or_default() += pending.ids.len();
    }
    let mut senders: Vec<_> = counts.into_iter().collect();
    senders.sort_by_key(|&((is_stranger, _), count)| (is_stranger, Reverse(count)));
    (!senders.is_empty())
        .then(|| message!("mail-from", senders = few(senders.into_iter().map(|((_, name), _)| name))).into())
}
