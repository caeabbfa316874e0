//! QMail's folders, whatever their letter case.

use std::path::{Path, PathBuf};

use crate::text;

pub(crate) const COIN_FOLDERS: [&str; 2] = ["Bank", "Fracked"];
pub(crate) const WALLET_LIST: &str = "wallet_paths.txt";
pub(crate) const HOST_LIST: &str = "raida_ips.csv";
pub(crate) const DATABASE: &str = "qmail.db";

pub(crate) fn is_named(path: &Path, name: &str) -> bool {
    path.file_name().is_some_and(|own| own.eq_ignore_ascii_case(name))
}

pub(crate) fn child(folder: &Path, name: &str) -> Option<PathBuf> {
    folder.read_dir().ok()?.flatten().map(|entry| entry.path()).find(|path| is_named(path, name))
}

pub(crate) fn is_wallet(folder: &Path) -> bool {
    COIN_FOLDERS.iter().any(|name| child(folder, name).is_some())
}

pub(crate) fn is_data_folder(folder: &Path) -> bool {
    ["Wallets", WALLET_LIST, DATABASE].iter().any(|name| child(folder, name).is_some())
}

/// `Wallets/Default` is spending money.
pub(crate) fn is_spending_wallet(folder: &Path) -> bool {
    is_named(folder, "Default") && folder.parent().is_some_and(|parent| is_named(parent, "Wallets"))
}

/// The folder to remember for a path that the user gave, or the path itself for a file outside any wallet.
pub(crate) fn source_for(path: &Path) -> PathBuf {
    let coin_folder = path.ancestors().take(2).find(|folder| COIN_FOLDERS.iter().any(|name| is_named(folder, name)));
    let container = coin_folder.or(is_named(path, "Wallets").then_some(path)).and_then(Path::parent);
    container.map(Path::to_owned).or_else(|| child(path, "Client_Data")).unwrap_or_else(|| path.to_owned())
}

/// The data folder that a source is, or lies in.
pub(crate) fn data_folder(source: &Path) -> Option<&Path> {
    let wallets = source.parent().filter(|parent| is_named(parent, "Wallets"));
    wallets.and_then(Path::parent).or(is_data_folder(source).then_some(source))
}

/// Where a data folder's mailbox coins may be, best first.
pub(crate) fn mail_wallets(data_folder: &Path) -> Vec<PathBuf> {
    let list = read_list(data_folder, WALLET_LIST);
    let mut lines = text::entries(&list).map(|line| line.replace('\\', "/").trim_end_matches('/').to_owned());
    let listed = lines.find(|line| line.to_ascii_lowercase().ends_with("mail"));
    // A relative path is from the program's folder, or from the data folder itself.
    let listed = listed.iter().flat_map(|line| data_folder.ancestors().take(2).map(move |base| base.join(line)));
    let mut wallets: Vec<_> = listed.collect();
    wallets.dedup();
    // A portable folder that has moved still lists its old place, so the usual wallet is the last resort.
    let usual = child(data_folder, "Wallets").and_then(|wallets| child(&wallets, "Mail"));
    wallets.push(usual.unwrap_or_else(|| data_folder.join("Wallets").join("Mail")));
    wallets
}

/// The child in whatever letter case it has, or as it would be called.
pub(crate) fn place_in(folder: &Path, name: &str) -> PathBuf {
    child(folder, name).unwrap_or_else(|| folder.join(name))
}

fn read_list(folder: &Path, name: &str) -> String {
    child(folder, name)
        .and_then(|path| text::read_file(&path).ok())
        .map(|bytes| text::decode(&bytes))
        .unwrap_or_default()
}
