//! Following the user's files: each coin, the list of hosts and QMail's database.

use std::{
    collections::{BTreeSet, HashMap},
    env::consts::OS,
    path::{Path, PathBuf},
    time::Duration,
};

use tellwatch_wire::{Address, RaidaId};
use tokio::{
    task::{spawn_blocking, spawn_local},
    time::Instant,
};

use super::{
    Message, Supervisor,
    schedule::{self, Depth, Schedule, WITHOUT_WATCHES},
};
use crate::{
    model::{Fault, KeyState, Mailbox, Settings, Station},
    qmail::{Landmarks, ReadOrder, Reading, Survey},
    settings,
    view::State,
};

/// A burst of changes is read together.
const GATHER: Duration = Duration::from_millis(150);
pub(super) const SECOND_READING: Duration = Duration::from_secs(1);
/// Only while something cannot be read or watched.
const RETRY: Duration = Duration::from_secs(30);
/// QMail takes up to five minutes to change a coin's keys.
const LONGEST_KEY_CHANGE: Duration = Duration::from_secs(5 * 60 + 20);
const LONGEST_SEARCH_PAUSE: Duration = Duration::from_secs(30 * 60);

#[derive(Default)]
pub(super) struct Folders {
    mailboxes: HashMap<Address, Followed>,
    schedule: Schedule,
    /// Folders to be watched afresh, if the watches are out of date.
    renewals: Option<BTreeSet<PathBuf>>,
    is_renewing: bool,
}

/// What is kept of one mailbox's files, besides what the state shows.
#[derive(Default)]
struct Followed {
    keys: HashMap<RaidaId, KeyState>,
    landmarks: Landmarks,
    coin_left_at: Option<Instant>,
    surveyed_at: Option<Instant>,
    /// When the data folder that replaces a stale copy may next be looked for, and the pause before that.
    search: Option<(Instant, Duration)>,
}

impl Folders {
    pub(super) fn wake_at(&self) -> Option<Instant> {
        self.schedule.wake_at()
    }

    pub(super) fn review_watches(&mut self) {
        self.renewals.get_or_insert_default();
    }

    pub(super) fn key(&self, station: Station) -> Option<&KeyState> {
        self.mailboxes.get(&station.mailbox)?.keys.get(&station.raida)
    }

    pub(super) fn read_by(&mut self, address: Address, depth: Depth, deadline: Instant) {
        self.schedule.add(address, depth, deadline, false);
    }

    pub(super) fn read_keys_again(&mut self, address: Address, now: Instant) {
        self.schedule.add(address, Depth::Everything, now, true);
    }

    /// The mailbox has been removed, or has another source.
    pub(super) fn forget(&mut self, address: Address) {
        self.mailboxes.remove(&address);
        self.schedule.abandon(address);
        self.review_watches();
    }
}

impl Supervisor {
    pub(super) fn read_everything_again(&mut self) {
        self.own_files.read_by(self.now.instant);
        let own_folders = self.own_folders();
        self.folders.renewals.get_or_insert_default().extend(own_folders);
        self.addresses().into_iter().for_each(|address| self.folders.read_keys_again(address, self.now.instant));
    }

    fn own_folders(&self) -> Vec<PathBuf> {
        self.own_files.paths(&self.parts.home).iter().filter_map(|path| path.parent()).map(PathBuf::from).collect()
    }

    pub(super) fn on_files_changed(&mut self, paths: &[PathBuf]) {
        let any = |matters: &dyn Fn(&Path) -> bool| paths.is_empty() || paths.iter().any(|path| matters(path));
        let (own, due) = (self.own_files.paths(&self.parts.home), self.now.instant + GATHER);
        if any(&|path| own.iter().any(|own| own.file_name() == path.file_name())) {
            self.own_files.read_by(due);
        }
        for (&address, Followed { landmarks, .. }) in &self.folders.mailboxes {
            if any(&|path| landmarks.may_change_keys_or_hosts(path)) {
                self.folders.schedule.add(address, Depth::Everything, due, true);
            } else if any(&|path| landmarks.may_change_database(path)) {
                self.folders.schedule.add(address, Depth::Database, due, true);
            }
        }
    }

    pub(super) fn read_due_files(&mut self) {
        let now = self.now.instant;
        for address in self.folders.schedule.take_hanging(now) {
            self.on_hang(address);
        }
        while let Some((address, depth)) = self.folders.schedule.start_next(now) {
            self.start_reading(address, depth);
        }
        self.renew_watches();
    }

    fn start_reading(&mut self, address: Address, depth: Depth) {
        let wanted = self.wanted_from_qmail(address);
        let Some(mailbox) = self.state.mailbox(address).filter(|mailbox| !mailbox.settings.paused) else {
            self.folders.schedule.finish(address);
            return self.folders.review_watches();
        };
        let only_database = mailbox.folder.database.clone().filter(|_| depth == Depth::Database);
        let is_polled = schedule::unprompted_reading(OS, true).is_some();
        let looks_for_qmail = is_polled || mailbox.awaits_test() || self.state.settings.push.details;
        let (settings, daemon) = (mailbox.settings.clone(), mailbox.qmail_daemon);
        // Asking after one process costs as much as a search on Windows, which is too much for every two seconds.
        let trusts_daemon = is_polled && only_database.is_some() && daemon.is_some();
        let order = ReadOrder {
            mailbox: settings.clone(),
            only_database,
            wanted,
            looks_for_qmail: looks_for_qmail && !trusts_daemon,
            daemon,
        };
        let reading = self.parts.files.read(order);
        self.spawn(async move {
            let reading = reading.await;
            Message::Read(
                settings,
                Box::new(Reading { daemon: if trusts_daemon { daemon } else { reading.daemon }, ..reading }),
            )
        });
    }

    /// Keys that are in memory serve on. Without them the beacons cannot be asked, and say why.
    fn on_hang(&mut self, address: Address) {
        let Some(mailbox) = self.state.mailbox_mut(address) else { return };
        tracing::warn!("a mailbox's folder does not answer");
        mailbox.folder_hangs = true;
        mailbox.has_been_read = true;
        mailbox.is_beside_qmail = false;
        let keys = &mut self.folders.mailboxes.entry(address).or_default().keys;
        mailbox.settings.beacons.iter().for_each(|choice| _ = keys.entry(choice.raida).or_insert(KeyState::Missing));
        self.leave_qmail_database(address);
        self.replan(address);
    }

    pub(super) fn on_read(&mut self, of: &Mailbox, reading: Reading) {
        let (address, now) = (of.address, self.now.instant);
        let session_before = self.qmail_session(address);
        let Some(mailbox) = self.state.mailbox_mut(address).filter(|mailbox| mailbox.settings.source == of.source)
        else {
            return;
        };
        let Some(pending) = self.folders.schedule.finish(address) else { return };
        self.changes.states |= std::mem::take(&mut mailbox.folder_hangs);
        mailbox.has_been_read = true;
        let awaits_test = mailbox.awaits_test();
        mailbox.qmail_daemon = reading.daemon;
        // The contacts come first, so that the first Tell has its sender's name.
        let mut is_complete = self.apply_qmail_database(address, reading.database);
        if let Some(survey) = reading.survey {
            is_complete &= !survey.folder.coin_is_away;
            self.apply_survey(of, survey, pending.is_read_twice);
        }

        if self.qmail_session(address) != session_before {
            self.replan(address);
        }

        let followed = self.folders.mailboxes.entry(address).or_default();
        if pending.is_read_twice {
            self.folders.schedule.add(address, pending.depth, now + SECOND_READING, false);
        } else if !is_complete {
            self.folders.schedule.add(address, pending.depth, now + RETRY, false);
        }
        // A user who follows the test in the panel is about to start QMail.
        let expects_qmail = reading.daemon.is_some() || awaits_test && self.publisher.has_panel();
        if let Some(pause) = schedule::unprompted_reading(OS, expects_qmail) {
            let is_survey_due = followed.surveyed_at.is_none_or(|at| at + WITHOUT_WATCHES <= now + pause);
            self.folders.schedule.add(
                address,
                if is_survey_due { Depth::Everything } else { Depth::Database },
                now + pause,
                false,
            );
        }
    }

    fn apply_survey(&mut self, of: &Mailbox, mut survey: Survey, renews: bool) {
        let Some(mailbox) = self.state.mailbox_mut(of.address) else { return };
        let followed = self.folders.mailboxes.entry(of.address).or_default();
        // The list of hosts leaves with the coin when a drive is taken out, and is still better than the built-in one.
        if survey.folder.coin_is_away && survey.folder.data_folder.is_none() {
            survey.folder.hosts = mailbox.folder.hosts.clone();
        }
        for (choice, found) in of.beacons.iter().zip(survey.keys) {
            let is_refused = mailbox
                .beacons
                .iter()
                .any(|beacon| beacon.raida == choice.raida && beacon.health.state() == State::Rejected);
            let known = followed.keys.remove(&choice.raida);
            // QMail takes the file away, or locks it, while the keys in memory still work.
            let key = match (found, known) {
                (KeyState::Missing, Some(known)) => known,
                (KeyState::Locked, Some(held @ KeyState::Held(_))) if !is_refused => held,
                (found, _) => found,
            };
            followed.keys.insert(choice.raida, key);
        }
        let now = self.now.instant;
        let is_away = survey.folder.coin_is_away && survey.folder.has_wallet;
        followed.coin_left_at = is_away.then(|| followed.coin_left_at.unwrap_or(now));
        if mailbox.awaits_coin && !survey.folder.coin_is_away {
            // The new key has still to be tried, so the delay before an outage is told starts now.
            mailbox
                .beacons
                .iter_mut()
                .flat_map(|beacon| &mut beacon.outage)
                .for_each(|outage| outage.noticed = Some(now));
        }
        mailbox.awaits_coin = followed.coin_left_at.is_some_and(|left_at| now < left_at + LONGEST_KEY_CHANGE);
        let has_new_landmarks = survey.landmarks != followed.landmarks;
        if has_new_landmarks {
            // A change can slip in before the new watches are set.
            self.folders.schedule.add(of.address, Depth::Everything, now + SECOND_READING, false);
        }
        if renews || has_new_landmarks {
            // A folder may have been replaced by another of the same name.
            self.folders.renewals.get_or_insert_default().extend(survey.landmarks.watched_folders.iter().cloned());
        }
        mailbox.folder = survey.folder;
        followed.landmarks = survey.landmarks;
        followed.surveyed_at = Some(self.now.instant);
        self.replan(of.address);
        self.look_for_successor(of.address);
    }

    fn renew_watches(&mut self) {
        let Some(renewals) = self.folders.renewals.take_if(|_| !self.folders.is_renewing) else { return };
        let watched =
            self.state.active().filter(|mailbox| !mailbox.folder_hangs && schedule::may_watch_qmails_folders(OS));
        let landmarks = watched
            .filter_map(|mailbox| self.folders.mailboxes.get(&mailbox.address()))
            .map(|followed| &followed.landmarks);
        let wanted =
            landmarks.flat_map(|landmarks| landmarks.watched_folders.clone()).chain(self.own_folders()).collect();
        let following = self.parts.files.follow(wanted, renewals);
        self.folders.is_renewing = true;
        self.spawn(async { Message::Followed(following.await) });
    }

    pub(super) fn on_followed(&mut self, outcome: notify::Result<()>) {
        self.folders.is_renewing = false;
        let is_lasting = outcome.as_ref().is_err_and(|cause| !matches!(cause.kind, notify::ErrorKind::PathNotFound));
        self.set_fault(Fault::FilesNotFollowed, is_lasting.then(|| Fault::FilesNotFollowed.into()));
        if outcome.is_err() {
            let retry_at = self.now.instant + RETRY;
            self.own_files.read_by(retry_at);
            self.addresses()
                .into_iter()
                .for_each(|address| self.folders.schedule.add(address, Depth::Everything, retry_at, true));
        }
    }

    /// A zip or a loose copy goes stale when QMail first opens, and so does a second data folder.
    fn look_for_successor(&mut self, address: Address) {
        let now = self.now.instant;
        let Some((mailbox, followed)) = self.state.mailbox(address).zip(self.folders.mailboxes.get_mut(&address))
        else {
            return;
        };
        let is_stale = match mailbox.folder.is_loose {
            true => mailbox.is_refused() || mailbox.needs_folder(),
            // One refused key, or a coin that is away, is QMail's own repair under way.
            false => {
                !mailbox.folder.coin_is_away
                    && mailbox.beacons.iter().all(|beacon| beacon.health.state() == State::Rejected)
            }
        };
        let (due, pause) = followed.search.unwrap_or((now, SECOND_READING));
        if !is_stale || due > now || self.state.is_demo {
            return;
        }
        let pause = (pause * 2).min(LONGEST_SEARCH_PAUSE);
        followed.search = Some((now + pause, pause));
        let (home, successor) =
            (self.parts.home.clone(), self.parts.files.find_successor(mailbox.settings.source_path(), address));
        spawn_local(async move {
            let folder = successor.await?;
            tracing::info!("a stale copy of a coin gave way to QMail's data folder");
            // The change to the settings is noticed like any other.
            let adopt = move |settings: &mut Settings| settings.mailbox(address).map(|mailbox| mailbox.source = folder);
            let _ = spawn_blocking(move || settings::update(&home, adopt)).await;
            Some(())
        });
    }
}
