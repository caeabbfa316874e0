//! One look at a mailbox's files. It blocks, so it runs off the supervisor's thread.

use std::path::{Path, PathBuf};

use super::{coin_file::Wanted, export::Export, hosts, layout, program, scan::Scan};
use crate::{
    model::{Folder, KeyState, Mailbox},
    text::with_suffix,
};

#[derive(Clone)]
pub(crate) struct SourceReading {
    /// One for each of the mailbox's beacons.
    pub(crate) keys: Vec<KeyState>,
    pub(crate) folder: Folder,
    pub(crate) watched_paths: WatchedPaths,
}

/// The paths whose changes matter to one mailbox.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct WatchedPaths {
    database: Option<PathBuf>,
    /// Any file in these may be the coin.
    coin_folders: Vec<PathBuf>,
    /// These matter whether or not they exist, and so do the folders above them.
    paths: Vec<PathBuf>,
    /// The folders in which a change to any of them would show.
    pub(crate) watched_folders: Vec<PathBuf>,
}

impl SourceReading {
    pub(crate) fn of(mailbox: &Mailbox) -> Self {
        let source = mailbox.source_path();
        let raidas: Vec<_> = mailbox.beacons.iter().map(|choice| choice.raida).collect();
        let scan = Scan::of(&source, Wanted { address: Some(mailbox.address), raidas: &raidas });
        let (ours, others): (Vec<_>, Vec<_>) = scan.coins.into_iter().partition(|coin| coin.address == mailbox.address);
        let mut folder = Folder {
            coin_is_away: ours.is_empty() && !scan.has_locked_coin,
            coin_is_locked: ours.is_empty() && scan.has_locked_coin,
            holds_other_mailboxes: !others.is_empty() || scan.has_locked_coin,
            ..folder_of(mailbox)
        };
        let keys = match ours.into_iter().next() {
            Some(coin) => coin.keys.into_iter().map(|key| key.map_or(KeyState::Missing, KeyState::Held)).collect(),
            None => vec![if folder.coin_is_locked { KeyState::Locked } else { KeyState::Missing }; raidas.len()],
        };
        let watched_paths = WatchedPaths::around(&source, &folder);
        folder.has_wallet = !folder.is_loose && watched_paths.coin_folders.iter().any(|coins| coins.is_dir());
        Self { keys, watched_paths, folder }
    }
}

/// What can be told without searching for the coin.
pub(crate) fn folder_of(mailbox: &Mailbox) -> Folder {
    let source = mailbox.source_path();
    let data_folder = layout::data_folder(&source);
    if let Some(exported) = Export::at(&source).as_ref().and_then(|export| export.mailbox(mailbox.address)) {
        let (hosts, exported_contacts) = (exported.host_list(), exported.safe_contacts());
        return Folder { hosts, exported_contacts, is_export: true, is_loose: true, ..Folder::default() };
    }
    Folder {
        data_folder: data_folder.map(Path::to_owned),
        database: data_folder.map(|folder| layout::place_in(folder, layout::DATABASE)),
        program: data_folder.and_then(program::find),
        hosts: data_folder.map(hosts::read).unwrap_or_default(),
        is_loose: data_folder.is_none() && !layout::is_wallet(&source),
        ..Folder::default()
    }
}

impl WatchedPaths {
    fn around(source: &Path, folder: &Folder) -> Self {
        let data_folder = folder.data_folder.as_deref();
        let wallets = if data_folder == Some(source) { layout::mail_wallets(source) } else { vec![source.to_owned()] };
        let coin_folders: Vec<_> = if folder.is_loose {
            source.is_dir().then(|| source.to_owned()).into_iter().collect()
        } else {
            wallets.iter().flat_map(|wallet| layout::COIN_FOLDERS.map(|name| layout::place_in(wallet, name))).collect()
        };
        let lists = data_folder
            .iter()
            .flat_map(|folder| [layout::WALLET_LIST, layout::HOST_LIST].map(|name| layout::place_in(folder, name)));
        let paths: Vec<_> = coin_folders.iter().cloned().chain(lists).chain([source.to_owned()]).collect();

        // A wallet that is listed and is not there would have us watch some busy folder far above it.
        let is_wanted = |path: &&PathBuf| {
            path.starts_with(data_folder.unwrap_or(source)) || path.parent().is_some_and(Path::is_dir)
        };
        let nearest_folder = |path: &PathBuf| path.ancestors().find(|folder| folder.is_dir()).map(Path::to_owned);
        let wallets = wallets.iter().filter(|wallet| wallet.is_dir());
        let watched_folders = paths.iter().filter(is_wanted).chain(wallets).filter_map(nearest_folder).collect();
        Self { database: folder.database.clone(), coin_folders, paths, watched_folders }
    }

    pub(crate) fn may_change_keys_or_hosts(&self, changed: &Path) -> bool {
        let changed = lower_case(changed);
        self.coin_folders.iter().any(|folder| changed.parent() == Some(&lower_case(folder)))
            || self.paths.iter().any(|path| lower_case(path).starts_with(&changed))
    }

    pub(crate) fn may_change_database(&self, changed: &Path) -> bool {
        let files = self
            .database
            .iter()
            .flat_map(|database| ["", "-wal", "-shm", "-journal"].map(|suffix| with_suffix(database, suffix)));
        files.into_iter().any(|file| lower_case(&file) == lower_case(changed))
    }
}

fn lower_case(path: &Path) -> PathBuf {
    path.as_os_str().to_ascii_lowercase().into()
}
