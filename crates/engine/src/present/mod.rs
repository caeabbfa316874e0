//! The state as views and as messages. These are pure functions, and decide nothing.

mod advice;
mod beacon;
mod history;
mod mail;
mod mail_warnings;
mod missing;
mod outage;
mod push;
mod snapshot;
mod verdict;
mod warnings;

use tellwatch_wire::Address;
use tellwatch_words::{Message, Value, message};

pub use self::mail::tell_in_words;
pub(crate) use self::{
    beacon::{beacon_is, beacon_view},
    history::{history, span_words},
    mail::{MailSummary, mail_view, new_mail, next_step, tell_view},
    mail_warnings::{failed_download, loss, unsent},
    missing::{Inquiry, missing},
    outage::{outage, recovery},
    push::{PUBLIC_NTFY_SERVER, push_failure, push_view},
    snapshot::{mailbox_view, snapshot},
    warnings::{notices, standing_warnings, stored_warning},
};

use crate::model::AppState;

/// A notification's words.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Words {
    pub(crate) title: String,
    pub(crate) body: String,
}

/// "A, B, C and 2 more".
fn few(items: impl IntoIterator<Item = impl Into<Value>>) -> Value {
    Value::list(items, 3)
}

/// "A · B".
fn beside(first: impl Into<Value>, second: impl Into<Value>) -> Message {
    message!("beside", first = first, second = second)
}

/// Puts the mailbox's name first, if there are several mailboxes.
fn of_mailbox(state: &AppState, mailbox: Option<Address>, words: Message) -> Message {
    match mailbox.and_then(|address| state.mailbox(address)).filter(|_| state.mailboxes.len() > 1) {
        Some(mailbox) => message!("of-mailbox", mailbox = mailbox.settings.title(), words = words),
        None => words,
    }
}

/// Leaves out repeats, and keeps the order.
fn each_once<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut kept = Vec::new();
    for item in items {
        if !kept.contains(&item) {
            kept.push(item);
        }
    }
    kept
}
