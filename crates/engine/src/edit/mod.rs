//! Changes to the settings and the permits. They block, and a running watcher has still to be told of them.

mod add;
mod change;
mod push;

use std::time::Duration;

use jiff::Timestamp;
use tellwatch_wire::Address;

use self::change::{change, edit};
pub use self::{
    add::{Added, Addition},
    change::Edit,
};
pub(crate) use self::{
    add::{add, draft},
    push::set_push,
};
use crate::{
    error::{Result, error},
    home::Home,
    model::Settings,
    qmail, settings, text,
    view::{Change, Preferences, QuietHours, Request},
};

/// Time for a search, and for a drive to wake up. It is short of how long another process waits for our answer.
const READ_TIMEOUT: Duration = Duration::from_secs(12);

fn unless_it_hangs<I: Send + 'static, T: Send + 'static>(input: I, read: fn(I) -> T) -> Option<T> {
    qmail::in_time([input], READ_TIMEOUT, read).pop().flatten()
}

pub(crate) fn parse_address(typed: &str) -> Result<Address> {
    typed.parse().map_err(|_| error!("error-not-an-address", typed = text::quoted(typed)))
}

/// Carries out a request that changes the settings or the permits, and no other.
pub(crate) fn apply(home: &Home, request: Request, now: Timestamp) -> Result<()> {
    match request {
        Request::Edit { mailbox, name, paused, legacy_fetch } => {
            edit(home, mailbox, Edit { name, paused, legacy_fetch }, now)
        }
        Request::Change { mailbox, change: wanted } => change(home, mailbox, wanted, now),
        Request::Remove { mailbox } => remove(home, mailbox),
        Request::Mute { sender, muted } => list_sender(home, &sender, muted, |settings| &mut settings.muted),
        Request::Ignore { sender, ignored } => list_sender(home, &sender, ignored, |settings| &mut settings.ignored),
        Request::SetLanguage { language } => set_language(home, language),
        Request::SetPreferences { preferences } => set_preferences(home, preferences),
        _ => Ok(()),
    }
}

/// The mailbox whose mail is to be forgotten after this request. Under a wrong address it would be listed twice.
pub(crate) fn forgotten_by(request: &Request) -> Option<Address> {
    match request {
        Request::Remove { mailbox } => Some(*mailbox),
        Request::Change { mailbox, change: Change::Address { address } } => {
            (address.parse().ok() != Some(*mailbox)).then_some(*mailbox)
        }
        _ => None,
    }
}

fn remove(home: &Home, address: Address) -> Result<()> {
    settings::update(home, |settings| {
        settings.mailbox(address)?;
        settings.mailboxes.retain(|mailbox| mailbox.address != address);
        let _ = std::fs::remove_file(home.added_mark(address));
        // Before the database forgets the mailbox, since in version 1 that holds its bans.
        settings::permits::update(home, |permits| permits.forget_mailbox(address))
    })
}

/// A sender is muted or ignored, and never both.
fn list_sender(home: &Home, typed: &str, is_listed: bool, list: fn(&mut Settings) -> &mut Vec<Address>) -> Result<()> {
    let sender = parse_address(typed)?;
    settings::update(home, |settings| {
        if is_listed {
            settings.muted.retain(|&other| other != sender);
            settings.ignored.retain(|&other| other != sender);
            list(settings).push(sender);
        } else {
            list(settings).retain(|&other| other != sender);
        }
        Ok(())
    })
}

fn set_language(home: &Home, language: Option<String>) -> Result<()> {
    settings::update(home, |settings| {
        settings.language = language;
        Ok(())
    })
}

fn set_preferences(home: &Home, preferences: Preferences) -> Result<()> {
    settings::update(home, |settings| {
        let before = settings.notifications.quiet_hours;
        if preferences.quiet_hours != before {
            check_quiet_hours(preferences.quiet_hours)?;
            settings.last_quiet_hours = before.filter(|_| preferences.quiet_hours.is_none());
        }
        settings.notifications = preferences;
        Ok(())
    })
}

fn check_quiet_hours(hours: Option<QuietHours>) -> Result<()> {
    if hours.is_some_and(|hours| hours.from == hours.to) { Err(error!("error-quiet-hours-empty")) } else { Ok(()) }
}
