//! One look at a mailbox's files. It blocks, so it runs off the watchers' thread.

use std::path::{Path, PathBuf};

use crate::{
    endpoint::Endpoint,
    settings,
    wallet::{self, layout},
    watcher::KeyState,
};

pub(crate) struct Survey {
    pub(crate) of: settings::Mailbox,
    /// One for each of its beacons.
    pub(crate) keys: Vec<KeyState>,
    pub(crate) places: Places,
}

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Places {
    /// `raida_ips.csv` by RAIDA id.
    pub(crate) hosts: Vec<Option<Endpoint>>,
    /// A zip or a copy, which the official client does not keep up to date.
    pub(crate) is_loose: bool,
    pub(super) client_database: Option<PathBuf>,
    /// Any file in these may be the coin.
    coin_folders: Vec<PathBuf>,
    /// These matter whether or not they exist, and so do the folders above them.
    landmarks: Vec<PathBuf>,
    /// The folders in which a change to either would show.
    pub(super) watched_folders: Vec<PathBuf>,
}

impl Survey {
    pub(crate) fn of(mailbox: settings::Mailbox) -> Self {
        let raidas: Vec<_> = mailbox.beacons.iter().map(|choice| choice.raida).collect();
        let keys = wallet::read_keys(&mailbox.source, mailbox.address, &raidas);
        Self { keys, places: Places::around(&mailbox.source), of: mailbox }
    }

    /// The list of hosts leaves with the coin when a drive is taken out, and is still better than the built-in one.
    pub(super) fn keep_hosts_while_away(&mut self, before: &Places) {
        if self.places.hosts.is_empty() && self.keys.contains(&KeyState::Missing) {
            self.places.hosts.clone_from(&before.hosts);
        }
    }
}

impl Places {
    fn around(source: &Path) -> Self {
        let data_folder = layout::data_folder(source);
        let is_loose = data_folder.is_none() && !layout::is_wallet(source);
        let in_folder = |folder: &Path, name: &str| layout::child(folder, name).unwrap_or_else(|| folder.join(name));
        let wallets = if data_folder == Some(source) { layout::mail_wallets(source) } else { vec![source.to_owned()] };
        let mut coin_folders: Vec<_> =
            wallets.iter().flat_map(|wallet| layout::COIN_FOLDERS.map(|name| in_folder(wallet, name))).collect();
        if is_loose {
            coin_folders = Vec::from_iter(source.is_dir().then(|| source.to_owned()));
        }
        let lists = data_folder
            .iter()
            .flat_map(|folder| [layout::WALLET_LIST, layout::HOST_LIST].map(|name| in_folder(folder, name)));
        let landmarks: Vec<_> = coin_folders.iter().cloned().chain(lists).chain([source.to_owned()]).collect();

        // A wallet that is listed and is not there would have us watch some busy folder far above it.
        let is_wanted = |landmark: &&PathBuf| {
            landmark.starts_with(data_folder.unwrap_or(source)) || landmark.parent().is_some_and(Path::is_dir)
        };
        let nearest_folder =
            |landmark: &PathBuf| landmark.ancestors().find(|folder| folder.is_dir()).map(Path::to_owned);
        let wallets = wallets.iter().filter(|wallet| wallet.is_dir());
        Self {
            hosts: wallet::listed_hosts(source),
            is_loose,
            client_database: data_folder.map(|folder| in_folder(folder, layout::CLIENT_DATABASE)),
            watched_folders: landmarks.iter().filter(is_wanted).chain(wallets).filter_map(nearest_folder).collect(),
            coin_folders,
            landmarks,
        }
    }

    pub(super) fn may_change_keys_or_hosts(&self, changed: &Path) -> bool {
        let changed = lower_case(changed);
        self.coin_folders.iter().any(|folder| changed.parent() == Some(&lower_case(folder)))
            || self.landmarks.iter().any(|landmark| lower_case(landmark).starts_with(&changed))
    }

    /// Reading the database touches its `-shm` file, so that one is left out.
    pub(super) fn may_change_client(&self, changed: &Path) -> bool {
        let is_it = |database: &PathBuf| {
            ["", "-wal", "-journal"]
                .iter()
                .any(|suffix| lower_case(&crate::store::with_suffix(database, suffix)) == lower_case(changed))
        };
        self.client_database.as_ref().is_some_and(is_it)
    }
}

fn lower_case(path: &Path) -> PathBuf {
    path.as_os_str().to_ascii_lowercase().into()
}

#[cfg(test)]
mod tests {
    use std::fs;

    use tellwatch_sim::Coin;

    use super::*;
    use crate::{Addition, Home, settings::Settings};

    #[test]
    fn the_hosts_are_kept_while_the_folder_is_away_and_not_when_only_their_list_goes() {
        let folder = tempfile::tempdir().unwrap();
        let (home, data) = (Home::at(&folder.path().join("home")), folder.path().join("Client_Data"));
        fs::create_dir_all(data.join("Wallets/Mail/Bank")).unwrap();
        fs::write(data.join("Wallets/Mail/Bank/coin.bin"), Coin::file(&[Coin::new(0, 7)])).unwrap();
        fs::write(data.join(layout::HOST_LIST), "beacon.example:50000").unwrap();
        crate::add(&home, Addition { path: Some(data.clone()), ..Addition::default() }).unwrap();
        let survey = || Survey::of(Settings::load(&home).unwrap().mailboxes.remove(0));
        let before = survey().places;
        let hosts = || {
            let mut survey = survey();
            survey.keep_hosts_while_away(&before);
            survey.places.hosts
        };

        fs::remove_file(data.join(layout::HOST_LIST)).unwrap();
        assert_eq!(hosts(), []);
        fs::remove_dir_all(&data).unwrap();
        assert_eq!(hosts(), [Endpoint::parse("beacon.example:50000")]);
    }
}
