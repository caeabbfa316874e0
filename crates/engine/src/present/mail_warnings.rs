//! The warnings about mail that needs the user's action: it was lost, not sent, or not downloaded. Each has a title.

use std::collections::BTreeSet;

use jiff::Timestamp;
use tellwatch_wire::Address;
use tellwatch_words::{Message, Value, message};

use super::{beside, few, mail::from_sender, tell_view};
use crate::{
    model::{AppState, BeaconId, Diagnostic, Fault, Unsent},
    net::Availability,
    store::{LostMail, TellRow},
    view::TellView,
};

const MOST_LOST_NAMED: usize = 20;

/// "from Ada · 1.2@byte (sent 3 May, 14:02)". The address is what the user needs to write to the sender.
fn sender_and_time(tell: &TellView) -> Message {
    let sender = match (tell.sender_name.clone(), tell.sender.clone().unwrap_or_default()) {
        (Some(name), address) => beside(name, address).into(),
        (None, address) => Value::Text(address),
    };
    message!("mail-taken-one", sender = sender, sent = Value::DayAndTime(tell.sent.unwrap_or(tell.arrived)))
}

pub(crate) fn loss(state: &AppState, beacon_id: BeaconId, is_banned: bool, lost: &LostMail) -> Diagnostic {
    let tells = Vec::from_iter(lost.unnamed.iter().map(|row| tell_view(state, row)));
    let mailbox =
        state.mailbox(beacon_id.mailbox).map_or(beacon_id.mailbox.to_string(), |mailbox| mailbox.settings.title());
    let mails = Value::list(tells.iter().map(sender_and_time), MOST_LOST_NAMED);
    let mail = match tells.len() {
        0 if lost.has_named => message!("loss-named-before", mailbox = mailbox),
        0 => message!("loss-none", mailbox = mailbox),
        count => message!("loss-named", mailbox = mailbox, count = count, mails = mails),
    };
    let fault = if is_banned { Fault::MailDeleted } else { Fault::MailLost };
    let warning = fault.with("raida", beacon_id.raida.number()).with("loss", mail);
    match &tells[..] {
        [] => warning,
        [only] => warning.with("title", from_sender("title-lost", only)),
        several => warning.with("title", message!("title-lost.several", count = several.len())),
    }
}

/// Takes the Tells of one mail that are all pending, or have all failed.
pub(crate) fn unsent(state: &AppState, mailbox: Address, tells: &[&Unsent]) -> Diagnostic {
    let name = |to| state.sender_name(mailbox, to).unwrap_or_else(|| to.to_string());
    let names = tells.iter().filter_map(|tell| tell.recipient.map(name).or_else(|| tell.recipients.clone()));
    let names = BTreeSet::from_iter(names);
    let recipients = if names.is_empty() { message!("unsent-recipients-unknown").into() } else { few(names) };
    let (title, mail) = match tells[0].subject.as_deref() {
        Some(subject) => (
            message!("title-not-sent.subject", subject = subject),
            message!("unsent-mail.subject", recipients = recipients, subject = subject),
        ),
        None => (
            message!("title-not-sent.to", recipients = recipients.clone()),
            message!("unsent-mail", recipients = recipients),
        ),
    };
    let fault = if tells[0].failed_at.is_some() { Fault::MailFailed } else { Fault::MailPending };
    fault.with("title", title).with("mail", mail).with("since", Value::DayAndTime(tells[0].since))
}

pub(crate) fn failed_download(state: &AppState, row: &TellRow, servers: &Availability, now: Timestamp) -> Diagnostic {
    let (tell, time) = (tell_view(state, row), Value::DayAndTime(now));
    let servers = match servers.can_download {
        Some(true) => message!("download-servers-answer", time = time),
        Some(false) if servers.down.is_empty() => message!("download-servers-lack-it"),
        Some(false) => message!("download-servers-down", time = time, servers = servers.down_in_words()),
        None => message!("download-servers-unknown"),
    };
    let title = from_sender("title-not-downloaded", &tell);
    Fault::DownloadFailed.with("title", title).with("mail", sender_and_time(&tell)).with("servers", servers)
}
