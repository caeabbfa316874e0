//! Putting the settings in force.

use super::{context::Context, folders::Folders, qmail::QmailReadings};
use crate::model::{Mailbox, MailboxState, Settings};

/// A new mailbox is watched once its files have been read. Nothing else waits for files.
pub(super) fn apply(cx: &mut Context, folders: &mut Folders, qmail: &mut QmailReadings, settings: Settings) {
    if cx.state.settings.language != settings.language {
        tellwatch_words::set_language(settings.language.as_deref());
    }
    let mut old = std::mem::take(&mut cx.state.mailboxes);
    for wanted in &settings.mailboxes {
        let running =
            old.iter().position(|mailbox| mailbox.address() == wanted.address).map(|place| old.swap_remove(place));
        let needs_reading = |known: &Mailbox| {
            (&known.source, &known.beacons, known.paused, known.exported)
                != (&wanted.source, &wanted.beacons, wanted.paused, wanted.exported)
        };
        if running.as_ref().is_none_or(|running| needs_reading(&running.settings)) {
            cx.reads.read_keys_again(wanted.address, cx.now.instant);
        }
        let mailbox = match running {
            Some(running) if running.settings.source == wanted.source => {
                MailboxState { settings: wanted.clone(), ..running }
            }
            // Keys from the old source would make a new one that is useless seem to work until the next start.
            other => {
                folders.forget(cx, wanted.address);
                qmail.forget(wanted.address);
                MailboxState {
                    beacons: other.map(|running| running.beacons).unwrap_or_default(),
                    ..MailboxState::new(wanted.clone())
                }
            }
        };
        cx.state.mailboxes.push(mailbox);
    }
    for removed in &old {
        folders.forget(cx, removed.address());
        qmail.forget(removed.address());
        cx.reconfigure(removed.address());
    }
    // Another mailbox may now be the one that speaks for its QMail.
    qmail.forget_fingerprints();
    // The list of mail shows the senders' names.
    cx.changes.tells |= cx.state.settings.names != settings.names;
    cx.state.settings = settings;
    cx.reconfigure_all();
    cx.changes.states = true;
}
