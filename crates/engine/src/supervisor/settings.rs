//! Putting the settings in force.

use super::{Supervisor, qmail::LastReading};
use crate::model::{Mailbox, MailboxState, Settings};

impl Supervisor {
    /// A new mailbox is watched once its files have been read. Nothing else waits for files.
    pub(super) fn apply_settings(&mut self, settings: Settings) {
        if self.state.settings == settings {
            return;
        }
        self.flush_history();
        if self.state.settings.language != settings.language {
            tellwatch_words::set_language(settings.language.as_deref());
        }
        let mut old = std::mem::take(&mut self.state.mailboxes);
        for wanted in &settings.mailboxes {
            let running =
                old.iter().position(|mailbox| mailbox.address() == wanted.address).map(|place| old.swap_remove(place));
            let needs_reading = |known: &Mailbox| {
                (&known.source, &known.beacons, known.paused) != (&wanted.source, &wanted.beacons, wanted.paused)
            };
            if running.as_ref().is_none_or(|running| needs_reading(&running.settings)) {
                self.folders.read_keys_again(wanted.address, self.now.instant);
            }
            let mailbox = match running {
                Some(running) if running.settings.source == wanted.source => {
                    MailboxState { settings: wanted.clone(), ..running }
                }
                // Keys from the old source would make a new one that is useless seem to work until the next start.
                other => {
                    self.folders.forget(wanted.address);
                    self.leave_qmail_database(wanted.address);
                    MailboxState {
                        beacons: other.map(|running| running.beacons).unwrap_or_default(),
                        ..MailboxState::new(wanted.clone())
                    }
                }
            };
            self.state.mailboxes.push(mailbox);
        }
        for removed in &old {
            self.folders.forget(removed.address());
            self.last_readings.remove(&removed.address());
        }
        // Another mailbox may now be the one that speaks for its QMail.
        self.last_readings.values_mut().for_each(LastReading::forget_stamp);
        self.state.settings = settings;
        self.replan_all();
        for station in
            self.stations.keys().copied().filter(|&station| self.state.beacon(station).is_none()).collect::<Vec<_>>()
        {
            self.stop_watcher(station);
        }
        self.changes.states = true;
    }
}
