//! The state as views and as messages. These are pure functions, and decide nothing.

mod beacon;
mod history;
mod mail;
mod missing;
mod outage;
mod push;
mod snapshot;
mod verdict;
mod warnings;

use tellwatch_words::{Message, Value, message};

pub use self::mail::tell_in_words;
pub(crate) use self::{
    beacon::beacon_view,
    history::{history, span_words},
    mail::{MailSummary, loss, mail_view, new_mail, tell_view, unsent},
    missing::{Look, missing, missing_without_watcher},
    outage::{outage, recovery},
    push::{PUBLIC_NTFY_SERVER, push_failure, push_view},
    snapshot::{mailbox_view, snapshot},
    warnings::{notices, standing_warnings, stored_warning},
};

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
