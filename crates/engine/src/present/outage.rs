//! Notifications about beacons that are down, or back.

use std::collections::BTreeMap;

use jiff::Timestamp;
use tellwatch_words::{Message, message, text};

use super::{Words, advice::Advice, beacon::summary, few};
use crate::{
    model::{AppState, MailboxState},
    view::Coverage,
};

pub(crate) fn outage(state: &AppState, mailboxes: &[&MailboxState], now: Timestamp) -> Words {
    let is_blind = mailboxes.iter().all(|mailbox| mailbox.coverage() == Coverage::None);
    let title = if is_blind { text!("outage-blind") } else { text!("outage-partial") };
    Words { title, body: addressed(state, mailboxes, what_is_down(state, mailboxes, now)) }
}

pub(crate) fn recovery(state: &AppState, mailboxes: &[&MailboxState], now: Timestamp) -> Words {
    let beacons = || mailboxes.iter().flat_map(|mailbox| &mailbox.beacons);
    let (title, body) = if beacons().any(|beacon| beacon.outage.is_some()) {
        (text!("recovery-partial"), what_is_down(state, mailboxes, now))
    } else if beacons().all(|beacon| beacon.health.is_watching()) {
        (text!("recovery-watching"), message!("recovery-body"))
    } else {
        (text!("recovery-back"), message!("recovery-body"))
    };
    Words { title, body: addressed(state, mailboxes, body) }
}

/// A beacon that is down for several mailboxes is named once.
fn what_is_down(state: &AppState, mailboxes: &[&MailboxState], now: Timestamp) -> Message {
    if let Some(fault) = state.network {
        let diagnostic = fault.into();
        return Advice::on(state, None, &diagnostic).after(&diagnostic.words);
    }
    let mut down = BTreeMap::new();
    for mailbox in mailboxes {
        for beacon in mailbox.beacons.iter().filter(|beacon| beacon.health.failure.is_some()) {
            down.entry(beacon.raida.number()).or_insert_with(|| summary(state, mailbox, beacon, now));
        }
    }
    message!(
        "outage-body",
        beacons = few(down.into_iter().map(|(raida, state)| message!("beacon-is", raida = raida, state = state)))
    )
}

fn addressed(state: &AppState, mailboxes: &[&MailboxState], body: Message) -> String {
    if state.mailboxes.len() == 1 {
        return body.to_string();
    }
    let whose = message!("outage-for", mailboxes = few(mailboxes.iter().map(|mailbox| mailbox.settings.title())));
    format!("{body}\n{whose}")
}
