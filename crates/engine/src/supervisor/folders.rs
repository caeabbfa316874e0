//! Following the user's files: each coin, the list of hosts and QMail's database.

use std::{
    collections::{BTreeSet, HashMap},
    env::consts::OS,
    path::{Path, PathBuf},
    time::Duration,
};

use tellwatch_wire::{Address, RaidaId};
use tokio::{task::spawn_local, time::Instant};

use super::{
    context::{Context, Message},
    exports,
    qmail::QmailReadings,
    schedule::{self, Depth, GATHER, SECOND_READING, WITHOUT_WATCHES},
};
use crate::{
    model::{BeaconId, Fault, KeyState, Mailbox, Settings},
    qmail::{ReadOrder, Reading, SourceReading, WatchedPaths},
    settings,
    view::State,
};

/// Only while something cannot be read or watched.
const RETRY: Duration = Duration::from_secs(30);
/// QMail takes up to five minutes to change a coin's keys.
const LONGEST_KEY_CHANGE: Duration = Duration::from_secs(5 * 60 + 20);
const LONGEST_SEARCH_PAUSE: Duration = Duration::from_secs(30 * 60);

#[derive(Default)]
pub(super) struct Folders {
    mailboxes: HashMap<Address, Followed>,
    /// Folders to be watched afresh, if the watches are out of date.
    renewals: Option<BTreeSet<PathBuf>>,
    is_renewing: bool,
}

/// What is kept of one mailbox's files, besides what the state shows.
#[derive(Default)]
struct Followed {
    keys: HashMap<RaidaId, KeyState>,
    watched_paths: WatchedPaths,
    coin_left_at: Option<Instant>,
    source_read_at: Option<Instant>,
    /// When the data folder that replaces a stale copy may next be looked for, and the pause before that.
    search: Option<(Instant, Duration)>,
}

impl Folders {
    pub(super) fn review_watches(&mut self) {
        self.renewals.get_or_insert_default();
    }

    pub(super) fn key(&self, beacon_id: BeaconId) -> Option<&KeyState> {
        self.mailboxes.get(&beacon_id.mailbox)?.keys.get(&beacon_id.raida)
    }

    /// The mailbox has been removed, or has another source.
    pub(super) fn forget(&mut self, cx: &mut Context, address: Address) {
        self.mailboxes.remove(&address);
        cx.reads.abandon(address);
        self.review_watches();
    }

    /// These folders may have been replaced by others of the same name.
    pub(super) fn watch_afresh(&mut self, folders: Vec<PathBuf>) {
        self.renewals.get_or_insert_default().extend(folders);
    }

    pub(super) fn on_files_changed(&self, cx: &mut Context, paths: &[PathBuf]) {
        let any = |matters: &dyn Fn(&Path) -> bool| paths.is_empty() || paths.iter().any(|path| matters(path));
        let due = cx.now.instant + GATHER;
        for (&address, Followed { watched_paths, .. }) in &self.mailboxes {
            if any(&|path| watched_paths.may_change_keys_or_hosts(path)) {
                cx.reads.add(address, Depth::Everything, due, true);
            } else if any(&|path| watched_paths.may_change_database(path)) {
                cx.reads.add(address, Depth::Database, due, true);
            }
        }
    }

    pub(super) fn read_due_files(&mut self, cx: &mut Context, qmail: &mut QmailReadings) {
        let now = cx.now.instant;
        for address in cx.reads.take_hanging(now) {
            self.on_hang(cx, qmail, address);
        }
        while let Some((address, depth)) = cx.reads.start_next(now) {
            self.start_reading(cx, qmail, address, depth);
        }
    }

    fn start_reading(&mut self, cx: &mut Context, qmail: &mut QmailReadings, address: Address, depth: Depth) {
        let wanted = qmail.wanted(cx, address);
        let Some(mailbox) = cx.state.mailbox(address).filter(|mailbox| !mailbox.settings.paused) else {
            cx.reads.finish(address);
            return self.review_watches();
        };
        let only_database = mailbox.folder.database.clone().filter(|_| depth == Depth::Database);
        let is_polled = schedule::unprompted_reading(OS, true).is_some();
        let looks_for_qmail = is_polled || mailbox.awaits_test() || cx.state.settings.push.details;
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
        let reading = cx.dependencies.files.read(order);
        cx.spawn(async move {
            let reading = reading.await;
            Message::Read(
                settings,
                Box::new(Reading { daemon: if trusts_daemon { daemon } else { reading.daemon }, ..reading }),
            )
        });
    }

    /// Keys that are in memory serve on. Without them the beacons cannot be asked, and say why.
    fn on_hang(&mut self, cx: &mut Context, qmail: &mut QmailReadings, address: Address) {
        let Some(mailbox) = cx.state.mailbox_mut(address) else { return };
        tracing::warn!("a mailbox's folder does not answer");
        mailbox.folder_hangs = true;
        mailbox.has_been_read = true;
        mailbox.is_beside_qmail = false;
        let keys = &mut self.mailboxes.entry(address).or_default().keys;
        mailbox.settings.beacons.iter().for_each(|choice| _ = keys.entry(choice.raida).or_insert(KeyState::Missing));
        qmail.forget(address);
        cx.reconfigure(address);
    }

    pub(super) fn on_read(&mut self, cx: &mut Context, qmail: &mut QmailReadings, of: &Mailbox, reading: Reading) {
        let (address, now) = (of.address, cx.now.instant);
        let session_before = cx.state.mailbox(address).and_then(|mailbox| qmail.session(mailbox));
        let Some(mailbox) = cx.state.mailbox_mut(address).filter(|mailbox| mailbox.settings.source == of.source) else {
            return;
        };
        let Some(pending) = cx.reads.finish(address) else { return };
        cx.changes.states |= std::mem::take(&mut mailbox.folder_hangs);
        mailbox.has_been_read = true;
        let awaits_test = mailbox.awaits_test();
        mailbox.qmail_daemon = reading.daemon;
        // The contacts come first, so that the first Tell has its sender's name.
        let mut is_complete = qmail.apply(cx, address, reading.database);
        if let Some(source_reading) = reading.source_reading {
            is_complete &= !source_reading.folder.coin_is_away;
            if cx.state.mailbox(address).is_some_and(|mailbox| mailbox.settings.beacons == of.beacons) {
                exports::review(cx, address, &source_reading.keys);
            }
            self.apply_source(cx, of, source_reading, pending.is_read_twice);
        }

        if cx.state.mailbox(address).and_then(|mailbox| qmail.session(mailbox)) != session_before {
            cx.reconfigure(address);
        }

        let followed = self.mailboxes.entry(address).or_default();
        if pending.is_read_twice {
            cx.reads.add(address, pending.depth, now + SECOND_READING, false);
        } else if !is_complete {
            cx.reads.add(address, pending.depth, now + RETRY, false);
        }
        // A user who follows the test in the panel is about to start QMail.
        let expects_qmail = reading.daemon.is_some() || awaits_test && cx.has_panel;
        if let Some(pause) = schedule::unprompted_reading(OS, expects_qmail) {
            let is_source_due = followed.source_read_at.is_none_or(|at| at + WITHOUT_WATCHES <= now + pause);
            cx.reads.add(address, if is_source_due { Depth::Everything } else { Depth::Database }, now + pause, false);
        }
    }

    fn apply_source(&mut self, cx: &mut Context, of: &Mailbox, mut source_reading: SourceReading, renews: bool) {
        let Some(mailbox) = cx.state.mailbox_mut(of.address) else { return };
        let followed = self.mailboxes.entry(of.address).or_default();
        // The list of hosts leaves with the coin when a drive is taken out, and is still better than the built-in one.
        if source_reading.folder.coin_is_away && source_reading.folder.data_folder.is_none() {
            source_reading.folder.hosts = mailbox.folder.hosts.clone();
            source_reading.folder.is_export = mailbox.folder.is_export;
            source_reading.folder.exported_contacts = mailbox.folder.exported_contacts.take();
        }
        for (choice, found) in of.beacons.iter().zip(source_reading.keys) {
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
        let now = cx.now.instant;
        let is_away = source_reading.folder.coin_is_away && source_reading.folder.has_wallet;
        followed.coin_left_at = is_away.then(|| followed.coin_left_at.unwrap_or(now));
        if mailbox.awaits_coin && !source_reading.folder.coin_is_away {
            // The new key has still to be tried, so the delay before an outage is told starts now.
            mailbox
                .beacons
                .iter_mut()
                .flat_map(|beacon| &mut beacon.outage)
                .for_each(|outage| outage.noticed = Some(now));
        }
        mailbox.awaits_coin = followed.coin_left_at.is_some_and(|left_at| now < left_at + LONGEST_KEY_CHANGE);
        let has_new_paths = source_reading.watched_paths != followed.watched_paths;
        if has_new_paths {
            // A change can slip in before the new watches are set.
            cx.reads.add(of.address, Depth::Everything, now + SECOND_READING, false);
        }
        if renews || has_new_paths {
            // A folder may have been replaced by another of the same name.
            self.renewals.get_or_insert_default().extend(source_reading.watched_paths.watched_folders.iter().cloned());
        }
        mailbox.folder = source_reading.folder;
        followed.watched_paths = source_reading.watched_paths;
        followed.source_read_at = Some(cx.now.instant);
        cx.reconfigure(of.address);
        self.look_for_successor(cx, of.address);
    }

    pub(super) fn renew_watches(&mut self, cx: &Context, own_folders: impl FnOnce() -> Vec<PathBuf>) {
        let Some(renewals) = self.renewals.take_if(|_| !self.is_renewing) else { return };
        let watched =
            cx.state.active().filter(|mailbox| !mailbox.folder_hangs && schedule::may_watch_qmails_folders(OS));
        let watched_paths = watched
            .filter_map(|mailbox| self.mailboxes.get(&mailbox.address()))
            .map(|followed| &followed.watched_paths);
        let wanted = watched_paths
            .flat_map(|watched_paths| watched_paths.watched_folders.clone())
            .chain(own_folders())
            .collect();
        let following = cx.dependencies.files.follow(wanted, renewals);
        self.is_renewing = true;
        cx.spawn(async { Message::Followed(following.await) });
    }

    /// Returns when all files are to be read again, if the watches could not be set.
    pub(super) fn on_followed(&mut self, cx: &mut Context, outcome: notify::Result<()>) -> Option<Instant> {
        self.is_renewing = false;
        let is_lasting = outcome.as_ref().is_err_and(|cause| !matches!(cause.kind, notify::ErrorKind::PathNotFound));
        cx.set_fault(Fault::FilesNotFollowed, is_lasting.then(|| Fault::FilesNotFollowed.into()));
        let retry_at = outcome.err().map(|_| cx.now.instant + RETRY)?;
        cx.addresses().into_iter().for_each(|address| cx.reads.add(address, Depth::Everything, retry_at, true));
        Some(retry_at)
    }

    /// A zip or a loose copy goes stale when QMail first opens, and so does a second data folder.
    fn look_for_successor(&mut self, cx: &mut Context, address: Address) {
        let now = cx.now.instant;
        let Some((mailbox, followed)) = cx.state.mailbox(address).zip(self.mailboxes.get_mut(&address)) else {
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
        if !is_stale || due > now || cx.state.is_demo {
            return;
        }
        let pause = (pause * 2).min(LONGEST_SEARCH_PAUSE);
        followed.search = Some((now + pause, pause));
        let (home, offload, stale) =
            (cx.dependencies.home.clone(), cx.dependencies.offload, mailbox.settings.source.clone());
        let successor = cx.dependencies.files.find_successor(mailbox.settings.source_path(), address);
        spawn_local(async move {
            let folder = successor.await?;
            let adopt = move |settings: &mut Settings| {
                let mailbox = settings.mailbox(address)?;
                // A folder that the user has chosen during the search stays.
                if mailbox.source == stale {
                    tracing::info!("a stale copy of a coin gave way to QMail's data folder");
                    mailbox.source = folder;
                }
                Ok(())
            };
            // The change to the settings is noticed like any other.
            offload(Box::new(move || drop(settings::update(&home, adopt))));
            Some(())
        });
    }
}
