//! Following the user's files: the settings, each coin, the list of hosts and the official client's database.

mod open_databases;
mod survey;
mod watches;

use std::{collections::HashMap, future::pending, path::PathBuf, rc::Rc, time::Duration};

use tellwatch_wire::Address;
use tokio::{
    task::spawn_blocking,
    time::{Instant, sleep_until},
};

pub(crate) use self::survey::{Places, Survey};
use self::watches::Watches;
use crate::{
    client_db,
    hub::{Fault, Hub, Stale, Watched},
    settings::Settings,
    view::State,
    wallet,
};

/// A burst of changes is read together.
const GATHER: Duration = Duration::from_millis(150);
/// A commit can become visible after its last event, and a change can slip in before a watch is set.
const SECOND_READING: Duration = Duration::from_secs(1);
/// Only while something cannot be read or watched.
const RETRY: Duration = Duration::from_secs(30);
const LONGEST_SEARCH_PAUSE: Duration = Duration::from_secs(30 * 60);

struct Keeper {
    hub: Rc<Hub>,
    watches: Watches,
    /// Where the settings really are, as their file may be a link.
    settings_file: PathBuf,
    /// What to read, and when.
    gathered: Errand,
    second_reading: Errand,
    retry: Errand,
    /// When the data folder that replaces a stale copy may next be looked for, and the pause before that.
    searches: HashMap<Address, (Instant, Duration)>,
}

#[derive(Default)]
struct Errand {
    stale: Stale,
    due: Option<Instant>,
}

impl Errand {
    fn add(&mut self, stale: &Stale, delay: Duration) {
        if *stale != Stale::default() {
            self.stale.add(stale);
            self.due.get_or_insert(Instant::now() + delay);
        }
    }

    fn take_if_due(&mut self) -> Stale {
        if self.due.is_some_and(|due| due <= Instant::now()) { std::mem::take(self).stale } else { Stale::default() }
    }
}

impl Stale {
    fn add(&mut self, more: &Self) {
        self.settings |= more.settings;
        self.coins.extend(&more.coins);
        self.clients.extend(&more.clients);
    }
}

pub(crate) async fn serve(hub: Rc<Hub>) {
    let (settings_file, gathered, second_reading, retry, searches) = Default::default();
    let mut keeper =
        Keeper { hub: hub.clone(), watches: Watches::new(), settings_file, gathered, second_reading, retry, searches };
    hub.read_all_files_again();
    loop {
        let due = [keeper.gathered.due, keeper.second_reading.due, keeper.retry.due].into_iter().flatten().min();
        tokio::select! {
            Some(paths) = keeper.watches.changes.recv() => {
                keeper.gathered.add(&keeper.affected(&paths), GATHER);
                continue;
            }
            () = hub.wake.keeper.notified() => {}
            () = async { if let Some(due) = due { sleep_until(due).await } else { pending().await } } => {}
        }
        let mut stale = keeper.gathered.take_if_due();
        let asked = hub.stale.take();
        // A folder may have been replaced by one of the same name. A refused key alone is no sign of that.
        let renew = asked.settings || !stale.coins.is_empty();
        stale.add(&asked);
        keeper.second_reading.add(&stale, SECOND_READING);
        stale.add(&keeper.second_reading.take_if_due());
        stale.add(&keeper.retry.take_if_due());
        keeper.read(stale, renew).await;
    }
}

impl Keeper {
    fn affected(&self, paths: &[PathBuf]) -> Stale {
        let hub = &self.hub;
        let any = |matters: &dyn Fn(&PathBuf) -> bool| paths.is_empty() || paths.iter().any(matters);
        let mailboxes = hub.mailboxes();
        let those = |matters: fn(&Places, &std::path::Path) -> bool| {
            mailboxes
                .iter()
                .filter(|mailbox| any(&|path| matters(&mailbox.places, path)))
                .map(Watched::address)
                .collect()
        };
        Stale {
            settings: any(&|path| {
                *path == self.settings_file || path.file_name() == hub.home.settings_file().file_name()
            }),
            coins: those(Places::may_change_keys_or_hosts),
            clients: those(Places::may_change_client),
        }
    }

    async fn read(&mut self, mut stale: Stale, renew: bool) {
        let hub = self.hub.clone();
        if stale.settings {
            self.settings_file = hub.home.real_settings_file();
            hub.load_settings();
        }
        let mut failed = Stale::default();
        stale.clients.extend(&stale.coins);
        let is_stale = |mailbox: &&Watched| !mailbox.settings.paused && stale.clients.contains(&mailbox.address());
        let mailboxes: Vec<_> = hub
            .mailboxes()
            .iter()
            .filter(is_stale)
            .map(|mailbox| (mailbox.settings.clone(), mailbox.places.client_database.clone()))
            .collect();
        for (settings, mut database) in mailboxes {
            let address = settings.address;
            let mut survey = None;
            if stale.coins.contains(&address) {
                survey = spawn_blocking(|| Survey::of(settings)).await.ok();
                database = survey.as_ref().and_then(|survey| survey.places.client_database.clone());
            }
            // The contacts come first, so that the first Tell has its sender's name.
            if !self.read_client(address, database).await {
                failed.clients.insert(address);
            }
            if let Some(mut survey) = survey {
                if let Some(mailbox) = hub.mailbox(address) {
                    survey.keep_hosts_while_away(&mailbox.places);
                }
                hub.apply_survey(address, survey);
                failed.coins.extend(hub.mailbox(address).filter(|mailbox| mailbox.coin_is_away).map(|_| address));
                self.look_for_successor(address);
            }
        }

        let folders = hub
            .mailboxes()
            .iter()
            .filter(|mailbox| !mailbox.settings.paused)
            .flat_map(|mailbox| mailbox.places.watched_folders.clone())
            .collect::<Vec<_>>();
        let own_folders = self.settings_file.parent().map(PathBuf::from).into_iter().chain([hub.home.config.clone()]);
        let followed = self.watches.follow(folders.into_iter().chain(own_folders).collect(), renew);
        let is_lasting = |cause: &notify::Error| !matches!(cause.kind, notify::ErrorKind::PathNotFound);
        let sentence =
            "Tellwatch cannot follow changes to its settings and QMail's files, so it reads them every 30 seconds.";
        hub.set_fault(
            Fault::FileWatch,
            followed.as_ref().err().filter(|cause| is_lasting(cause)).map(|_| sentence.to_owned()),
        );
        if followed.is_err() {
            failed.add(&self.affected(&[]));
        }
        self.retry.add(&failed, RETRY);
    }

    /// False if it should be tried again.
    async fn read_client(&mut self, address: Address, database: Option<PathBuf>) -> bool {
        let hub = &self.hub;
        let Ok(last_id) = hub.last_client_tell_id(address) else { return false };
        let read =
            move || database.filter(|path| path.exists()).map(|path| client_db::read(&path, last_id.unwrap_or(0)));
        match spawn_blocking(read).await.ok().flatten() {
            Some(Ok(reading)) => return hub.apply_client(address, reading).is_ok(),
            Some(Err(cause)) if client_db::is_busy(&cause) => return false,
            Some(Err(_)) => hub.lose_client(
                address,
                Some("QMail's database cannot be read, so there are no names or subjects.".into()),
            ),
            None => hub.lose_client(address, None),
        }
        true
    }

    /// A zip or a loose copy goes stale when the official client first opens, and so does a second data folder.
    fn look_for_successor(&mut self, address: Address) {
        let hub = self.hub.clone();
        let is_stale = |mailbox: &Watched| match mailbox.places.is_loose {
            true => mailbox.is_refused() || mailbox.needs_folder(),
            // One refused key, or a coin that is away, is the client's own repair under way.
            false => !mailbox.coin_is_away && mailbox.posts.iter().all(|post| post.health.state() == State::Rejected),
        };
        let Some(copy) =
            hub.mailbox(address).filter(|mailbox| is_stale(mailbox)).map(|mailbox| mailbox.settings.source.clone())
        else {
            return;
        };
        let (due, pause) = self.searches.entry(address).or_insert((Instant::now(), SECOND_READING));
        if *due > Instant::now() || hub.options.demo {
            return;
        }
        *pause = (*pause * 2).min(LONGEST_SEARCH_PAUSE);
        *due = Instant::now() + *pause;
        let home = hub.home.clone();
        // The change to the settings is noticed like any other.
        spawn_blocking(move || {
            let folder = wallet::find_successor(&copy, address)?;
            tracing::info!("a stale copy of a coin gave way to the official client's data folder");
            Settings::update(&home, |settings| settings.mailbox(address).map(|mailbox| mailbox.source = folder)).ok()
        });
    }
}
