//! Changes to the settings and the permits. They block, and a running watcher has still to be told of them.

mod add;
mod change;

use std::time::Duration;

use tellwatch_wire::Address;

pub(crate) use self::{
    add::add,
    change::{change, edit},
};
pub use self::{
    add::{Added, Addition},
    change::Edit,
};
use crate::{
    error::{Result, error},
    home::Home,
    qmail, settings, text,
    view::{Preferences, QuietHours},
};

/// Time for a search, and for a drive to wake up. It is short of how long another process waits for our answer.
const READING_PATIENCE: Duration = Duration::from_secs(12);

fn unless_it_hangs<I: Send + 'static, T: Send + 'static>(input: I, read: fn(I) -> T) -> Option<T> {
    qmail::in_time([input], READING_PATIENCE, read).pop().flatten()
}

pub(crate) fn parse_address(typed: &str) -> Result<Address> {
    typed.parse().map_err(|_| error!("error-not-an-address", typed = text::quoted(typed)))
}

/// `forget` runs once the mailbox is known to be there, and if it fails nothing is changed.
pub(crate) fn remove(home: &Home, address: Address, forget: impl FnOnce() -> Result<()>) -> Result<()> {
    settings::update(home, |settings| {
        settings.mailbox(address)?;
        settings.mailboxes.retain(|mailbox| mailbox.address != address);
        // Before the database forgets the mailbox, since in version 1 that holds its bans.
        settings::permits::update(home, |permits| permits.forget_mailbox(address))?;
        forget()
    })
}

pub(crate) fn mute(home: &Home, sender: Address, is_muted: bool) -> Result<()> {
    settings::update(home, |settings| {
        settings.muted.retain(|&other| other != sender);
        settings.muted.extend(is_muted.then_some(sender));
        Ok(())
    })
}

pub(crate) fn set_language(home: &Home, language: Option<String>) -> Result<()> {
    settings::update(home, |settings| {
        settings.language = language;
        Ok(())
    })
}

pub(crate) fn set_preferences(home: &Home, preferences: Preferences) -> Result<()> {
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
