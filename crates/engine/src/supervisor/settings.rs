//! Putting the settings and the permits in force.

use super::{Supervisor, qmail::LastReading};
use crate::{
    error::{Error, Result},
    model::{Endpoint, Fault, Lesson, Mailbox, MailboxState, Permit, Permits, Settings, Station},
    settings,
};

#[derive(Default)]
pub(super) struct PermitBook {
    /// `None` until the file has been read.
    permits: Option<Permits>,
    /// In force, and still to be written.
    unsaved: Vec<(Station, Endpoint, Lesson)>,
}

impl PermitBook {
    pub(super) fn permit(&self, station: Station, endpoint: &Endpoint) -> Option<Permit> {
        Some(self.permits.as_ref()?.permit(station, endpoint))
    }

    fn teach(&self, permits: &mut Permits) {
        self.unsaved.iter().for_each(|(station, endpoint, lesson)| permits.learn(*station, endpoint, *lesson));
    }
}

impl Supervisor {
    /// A broken file leaves what it last said in force.
    pub(super) fn reload(&mut self) -> Result<()> {
        self.load_permits();
        let loaded = settings::load(&self.parts.home);
        self.set_broken(Fault::SettingsBroken, loaded.as_ref().err());
        loaded.map(|settings| self.apply_settings(settings))
    }

    fn set_broken(&mut self, fault: Fault, error: Option<&Error>) {
        self.set_fault(fault, error.map(|error| fault.with("error", error.to_string())));
    }

    pub(super) fn load_permits(&mut self) {
        let home = &self.parts.home;
        // Bans from the first release, or from a file that has been deleted under us, must get into the file.
        let loaded = match (home.permits_file().exists(), self.permits.permits.clone()) {
            (false, Some(known)) if known != Permits::default() => {
                settings::permits::update(home, |permits| *permits = known)
            }
            (false, None) => settings::permits::load(home).inspect(|old| {
                if *old != Permits::default() {
                    let _ = settings::permits::update(home, |_| {});
                }
            }),
            _ => settings::permits::load(home),
        };
        self.set_broken(Fault::PermitsBroken, loaded.as_ref().err());
        let Ok(mut permits) = loaded else { return };
        self.permits.teach(&mut permits);
        if self.permits.permits.as_ref() != Some(&permits) {
            self.permits.permits = Some(permits);
            self.replan_all();
        }
    }

    pub(super) fn learn(&mut self, station: Station, endpoint: Endpoint, lesson: Lesson) {
        tracing::info!("{}: {lesson:?}", station.raida);
        if let Some(permits) = &mut self.permits.permits {
            permits.learn(station, &endpoint, lesson);
            self.permits.unsaved.push((station, endpoint, lesson));
            self.save_lessons();
        }
    }

    pub(super) fn save_lessons(&mut self) {
        if self.permits.unsaved.is_empty() {
            return;
        }
        let saved = settings::permits::update(&self.parts.home, |permits| self.permits.teach(permits));
        self.set_broken(Fault::PermitsBroken, saved.as_ref().err());
        if saved.is_ok() {
            self.permits.unsaved.clear();
        }
    }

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
