//! Changes to the settings and the fetch policies. They block, and a running watcher has still to be told of them.
//!
//! Each edit first does whatever is slow, such as reading the user's folder. It then changes the settings in one step,
//! under their lock, and the result is validated before it is written.

mod add;
mod change;
mod export;
mod import;
mod push;

use std::time::Duration;

use jiff::Timestamp;
use tellwatch_wire::Address;

pub(crate) use self::add::draft;
use crate::{
    error::{Result, error},
    home::Home,
    model::Settings,
    qmail, settings, text,
    view::{
        Answer, Change, ChangeMailbox, Edit, ExportMailboxes, IgnoreSender, MarkImportant, MuteSender, NameSender,
        Preferences, QuietHours, RemoveMailbox, SetLanguage, SetPreferences, SetPush, SetWebTime,
    },
};

/// This leaves time for a search, and for a drive to wake up. Another process waits longer for our answer.
const READ_TIMEOUT: Duration = Duration::from_secs(12);

pub(crate) fn run(home: &Home, edit: Edit, now: Timestamp, is_demo: bool) -> Result<Answer> {
    let update = |change: &dyn Fn(&mut Settings) -> Result<()>| settings::update(home, change);
    match edit {
        Edit::SetUp(request) => Answer::of(request, |request| add::add(home, request, now)),
        Edit::ChangeMailbox(request) => {
            Answer::of(request, |ChangeMailbox { mailbox, change }| change::change(home, mailbox, change, now))
        }
        Edit::RemoveMailbox(request) => Answer::of(request, |RemoveMailbox { mailbox }| remove(home, mailbox)),
        Edit::MuteSender(request) => Answer::of(request, |MuteSender { sender, muted }| {
            update(&|settings| list_sender(settings, &sender, muted, |settings| &mut settings.muted))
        }),
        Edit::IgnoreSender(request) => Answer::of(request, |IgnoreSender { sender, ignored }| {
            update(&|settings| list_sender(settings, &sender, ignored, |settings| &mut settings.ignored))
        }),
        Edit::MarkImportant(request) => Answer::of(request, |MarkImportant { sender, important }| {
            update(&|settings| list_sender(settings, &sender, important, |settings| &mut settings.important))
        }),
        Edit::NameSender(request) => {
            Answer::of(request, |NameSender { sender, name }| update(&|settings| name_sender(settings, &sender, &name)))
        }
        Edit::SetWebTime(request) => Answer::of(request, |SetWebTime { enabled }| {
            update(&|settings| {
                settings.web_time = enabled;
                Ok(())
            })
        }),
        Edit::ExportMailboxes(request) => Answer::of(request, |ExportMailboxes { path }| export::export(home, &path)),
        Edit::SetLanguage(request) => Answer::of(request, |SetLanguage { language }| {
            update(&|settings| {
                settings.language = language.clone();
                Ok(())
            })
        }),
        Edit::SetPreferences(request) => Answer::of(request, |SetPreferences { preferences }| {
            update(&|settings| set_preferences(settings, &preferences))
        }),
        Edit::SetPush(request) => Answer::of(request, |SetPush { change }| push::set_push(home, change, is_demo)),
    }
}

/// The mailbox whose mail is to be forgotten after this edit. Mail under a mistyped address would be listed twice.
pub(crate) fn forgotten_by(edit: &Edit) -> Option<Address> {
    if let Edit::ChangeMailbox(ChangeMailbox { mailbox, change: Change::Address { address } }) = edit {
        return (address.parse().ok() != Some(*mailbox)).then_some(*mailbox);
    }
    if let Edit::RemoveMailbox(RemoveMailbox { mailbox }) = edit { Some(*mailbox) } else { None }
}

fn unless_it_hangs<I: Send + 'static, T: Send + 'static>(input: I, read: fn(I) -> T) -> Option<T> {
    qmail::in_time([input], READ_TIMEOUT, read).pop().flatten()
}

fn parse_address(typed: &str) -> Result<Address> {
    typed.parse().map_err(|_| error!("error-not-an-address", typed = text::quoted(typed)))
}

fn remove(home: &Home, address: Address) -> Result<()> {
    settings::update(home, |settings| {
        settings.mailbox(address)?;
        settings.mailboxes.retain(|mailbox| mailbox.address != address);
        let _ = std::fs::remove_file(home.added_mark(address));
        // This saves the bans of a version 1 database, before the database forgets the mailbox.
        settings::policies::update(home, |policies| policies.forget_mailbox(address))
    })
}

/// A sender is on at most one of the three lists.
fn list_sender(
    settings: &mut Settings,
    typed: &str,
    is_listed: bool,
    list: fn(&mut Settings) -> &mut Vec<Address>,
) -> Result<()> {
    let sender = parse_address(typed)?;
    list(settings).retain(|&other| other != sender);
    if is_listed {
        for listed in [&mut settings.muted, &mut settings.ignored, &mut settings.important] {
            listed.retain(|&other| other != sender);
        }
        list(settings).push(sender);
    }
    Ok(())
}

fn name_sender(settings: &mut Settings, typed: &str, name: &str) -> Result<()> {
    let sender = parse_address(typed)?;
    settings.names.remove(&sender);
    settings.names.extend(text::label(name).map(|name| (sender, name)));
    Ok(())
}

fn set_preferences(settings: &mut Settings, preferences: &Preferences) -> Result<()> {
    let before = settings.notifications.quiet_hours;
    if preferences.quiet_hours != before {
        check_quiet_hours(preferences.quiet_hours)?;
        settings.last_quiet_hours = before.filter(|_| preferences.quiet_hours.is_none());
    }
    settings.notifications = preferences.clone();
    Ok(())
}

fn check_quiet_hours(hours: Option<QuietHours>) -> Result<()> {
    if hours.is_some_and(|hours| hours.from == hours.to) { Err(error!("error-quiet-hours-empty")) } else { Ok(()) }
}
