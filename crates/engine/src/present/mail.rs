//! Mail in words: list lines, notifications, and the warnings about mail that was lost or not sent.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use tellwatch_wire::Kind;
use tellwatch_words::{Message, Value, message, text};

use super::{Words, beside, few};
use crate::{
    model::{AppState, BeaconId, Channel, Contact, Diagnostic, Fault, MailboxState, Unsent},
    store::{LostMail, PendingMail, TellRow},
    view::{MailProgress, MailView, TellView},
};

const MOST_TAKEN_NAMED: usize = 20;

/// With what the sender's entry among QMail's contacts adds.
pub(crate) fn tell_view(row: &TellRow, contact: Option<&Contact>) -> TellView {
    match contact {
        Some(Contact { name, blocked }) => {
            TellView { sender_name: name.clone(), blocked: *blocked, ..row.view.clone() }
        }
        None => row.view.clone(),
    }
}

pub(crate) fn mail_view(state: &AppState, row: &TellRow) -> MailView {
    let has_qmail =
        row.guid.is_some() && state.mailbox(row.view.mailbox).is_some_and(|mailbox| mailbox.contacts.is_some());
    MailView {
        tell: tell_view(row, state.contact(row.view.mailbox, row.sender)),
        progress: row.in_qmail.map_or(MailProgress::Announced, |state| state.progress),
        removed: row.in_qmail.and_then(|state| state.removed),
        lost: row.was_taken && row.in_qmail.is_none(),
        uncollected: has_qmail && row.view.kind == Kind::Mail && !row.was_taken && row.in_qmail.is_none(),
        time: row.shown_time(),
    }
}

fn sender(tell: &TellView) -> Option<String> {
    tell.sender_name.clone().or_else(|| tell.sender.clone())
}

fn contents(tell: &TellView) -> Option<Value> {
    let what = tell.subject.clone().map(Value::Text).or(tell.total_size.map(Value::Bytes));
    let attachments =
        tell.attachments.filter(|&count| count > 0).map(|count| message!("mail-attachments", count = count).into());
    what.into_iter().chain(attachments).reduce(|what, attachments| beside(what, attachments).into())
}

/// The message has the attribute `from` for a sender that is known.
fn from_sender(id: &'static str, tell: &TellView) -> Message {
    sender(tell).map_or(Message::new(id), |sender| message!(format!("{id}.from"), sender = sender))
}

/// "Mail from Ada Byron: 2 kB · 1 attachment".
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
    /// The new mail, if there is just one.
    pub(crate) only: Option<TellRow>,
}

impl MailSummary {
    pub(crate) fn count(&self, is_earlier: bool) -> usize {
        self.pending.iter().filter(|pending| pending.is_earlier == is_earlier).map(|pending| pending.ids.len()).sum()
    }
}

pub(crate) fn new_mail(state: &AppState, summary: &MailSummary, channel: Channel) -> Words {
    let (new, backlog) = (summary.count(false), summary.count(true));
    let earlier = message!("mail-earlier-listed", count = backlog);
    if new == 0 {
        return Words { title: text!("mail-earlier-found"), body: earlier.to_string() };
    }
    let is_discreet = state.settings.is_discreet(channel);
    let named = || summary.pending.iter().filter(move |pending| !pending.is_earlier && !is_discreet);
    let only = summary
        .only
        .as_ref()
        .filter(|_| !is_discreet)
        .map(|row| tell_view(row, state.contact(row.view.mailbox, row.sender)));
    let (title, details) = match &only {
        Some(tell) => (from_sender(if tell.edit { "tell-edited" } else { "tell-new" }, tell), contents(tell)),
        None if new == 1 => (message!("tell-new"), None),
        None => (message!("mail-several", count = new), senders(state, named())),
    };
    // QMail cannot be opened on a phone.
    let details = details.or((channel == Channel::Desktop).then(|| message!("mail-open-to-read", count = new).into()));
    // On a phone the mailbox's name is all that there is to go by.
    let names_mailbox = |mailbox: &&MailboxState| match channel {
        Channel::Desktop => state.mailboxes.len() > 1 && !is_discreet,
        _ => state.mailboxes.len() > 1 || mailbox.settings.label().is_some(),
    };
    let has_new_mail = |mailbox: &&MailboxState| {
        summary.pending.iter().any(|pending| !pending.is_earlier && pending.mailbox == mailbox.address())
    };
    let recipients: Vec<_> = state.mailboxes.iter().filter(has_new_mail).filter(names_mailbox).collect();
    let recipients = (!recipients.is_empty())
        .then(|| text!("mail-to", mailboxes = few(recipients.iter().map(|mailbox| mailbox.settings.title()))));
    let lines = [details.map(|details| details.to_string()), recipients, (backlog > 0).then(|| earlier.to_string())];
    Words { title: title.to_string(), body: lines.into_iter().flatten().collect::<Vec<_>>().join("\n") }
}

/// Contacts first, and then by how much each has sent.
fn senders<'a>(state: &AppState, pending: impl Iterator<Item = &'a PendingMail>) -> Option<Value> {
    let mut counts = BTreeMap::<(bool, String), usize>::new();
    for (pending, sender) in pending.filter_map(|pending| Some((pending, pending.sender?))) {
        let contact = state.contact(pending.mailbox, pending.sender);
        let name = contact.and_then(|contact| contact.name.clone()).unwrap_or_else(|| sender.to_string());
        *counts.entry((contact.is_none(), name)).or_default() += pending.ids.len();
    }
    let mut senders: Vec<_> = counts.into_iter().collect();
    senders.sort_by_key(|&((is_stranger, _), count)| (is_stranger, Reverse(count)));
    (!senders.is_empty())
        .then(|| message!("mail-from", senders = few(senders.into_iter().map(|((_, name), _)| name))).into())
}

pub(crate) fn loss(state: &AppState, beacon_id: BeaconId, is_banned: bool, lost: &LostMail) -> Diagnostic {
    let each = lost.unnamed.iter().map(|row| {
        let tell = tell_view(row, state.contact(beacon_id.mailbox, row.sender));
        // The address is what the user needs to write to them.
        let sender = match (tell.sender_name, tell.sender.unwrap_or_default()) {
            (Some(name), address) => beside(name, address).into(),
            (None, address) => Value::Text(address),
        };
        message!("mail-taken-one", sender = sender, sent = Value::DayAndTime(tell.sent.unwrap_or(tell.arrived)))
    });
    let mailbox =
        state.mailbox(beacon_id.mailbox).map_or(beacon_id.mailbox.to_string(), |mailbox| mailbox.settings.title());
    let mail = match lost.unnamed.len() {
        0 if lost.has_named => message!("loss-named-before", mailbox = mailbox),
        0 => message!("loss-none", mailbox = mailbox),
        count => message!("loss-named", mailbox = mailbox, count = count, mails = Value::list(each, MOST_TAKEN_NAMED)),
    };
    if is_banned { Fault::MailDeleted } else { Fault::MailLost }
        .with("raida", beacon_id.raida.number())
        .with("loss", mail)
}

/// Takes the Tells of one mail that are all pending, or have all failed.
pub(crate) fn unsent(mailbox: &MailboxState, tells: &[&Unsent]) -> Diagnostic {
    let name = |to| mailbox.contact(to).and_then(|contact| contact.name.clone()).unwrap_or_else(|| to.to_string());
    let names = tells.iter().filter_map(|tell| tell.recipient.map(name).or_else(|| tell.recipients.clone()));
    let names = BTreeSet::from_iter(names);
    let recipients = if names.is_empty() { message!("unsent-recipients-unknown").into() } else { few(names) };
    let mail = match &tells[0].subject {
        Some(subject) => message!("unsent-mail.subject", recipients = recipients, subject = subject.as_str()),
        None => message!("unsent-mail", recipients = recipients),
    };
    let fault = if tells[0].failed_at.is_some() { Fault::MailFailed } else { Fault::MailPending };
    fault.with("mail", mail).with("since", Value::DayAndTime(tells[0].since))
}
