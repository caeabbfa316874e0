//! Finding a mailbox's coin in what a QMail user has. Nothing here writes.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
};

use tellwatch_wire::Address;
use tellwatch_words::Value;

use super::{
    coin_file::Wanted,
    export::Export,
    layout,
    scan::Scan,
    search::{self, Asked},
};
use crate::{
    error::{Error, Result, error, shown},
    view::{Findings, Found},
};

/// How well a source serves a mailbox, worst first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum SourceQuality {
    Nothing,
    LockedCopy,
    /// QMail's database still tells of its mail.
    LockedInWallet,
    /// It goes stale when QMail next changes the keys.
    Copy,
    Wallet,
    DataFolder,
}

pub(crate) fn quality(source: &Path, address: Address) -> SourceQuality {
    let scan = Scan::of(source, Wanted { address: Some(address), raidas: &[] });
    let (in_data_folder, in_wallet) = (layout::data_folder(source).is_some(), layout::is_wallet(source));
    match scan.coins.iter().any(|coin| coin.address == address) {
        true if in_data_folder => SourceQuality::DataFolder,
        true if in_wallet => SourceQuality::Wallet,
        true => SourceQuality::Copy,
        false if scan.has_locked_coin && in_data_folder => SourceQuality::LockedInWallet,
        false if scan.has_locked_coin => SourceQuality::LockedCopy,
        false => SourceQuality::Nothing,
    }
}

/// Whether this folder, or one above it, is a wallet or QMail's data folder.
pub(crate) fn is_qmails(folder: &Path) -> bool {
    let is_named_for_it = |folder: &Path| {
        layout::COIN_FOLDERS.iter().chain(&["Wallets", "Client_Data"]).any(|name| layout::is_named(folder, name))
    };
    folder.ancestors().any(|folder| is_named_for_it(folder) || layout::child(folder, layout::DATABASE).is_some())
}

/// The same for all the sources that are one file, or parts of one QMail's folder.
pub(crate) fn origin(source: &Path) -> Option<PathBuf> {
    dunce::canonicalize(layout::data_folder(source).unwrap_or(source)).ok()
}

/// The data folder that has taken over from a zip, a loose copy, or a wallet that changed less recently.
pub(crate) fn find_successor(stale: &Path, address: Address) -> Option<PathBuf> {
    let sources = scan_all(search::data_folders(Asked::ByNobody, stale.parent()), None);
    let is_kept_up = layout::is_data_folder(stale) || layout::is_wallet(stale);
    let own_change = is_kept_up.then(|| Scan::of(stale, Wanted::default()).newest_change).flatten();
    let succeeds =
        |scan: &Scan| scan.newest_change > own_change && scan.coins.iter().any(|coin| coin.address == address);
    sources.into_iter().find(|(_, scan)| succeeds(scan)).map(|(path, _)| path)
}

/// The most recently changed first: of two copies of a coin, that is the live one.
fn scan_all(sources: Vec<PathBuf>, address: Option<Address>) -> Vec<(PathBuf, Scan)> {
    let wanted = Wanted { address, raidas: &[] };
    let mut scans: Vec<_> = sources.into_iter().map(|source| (source.clone(), Scan::of(&source, wanted))).collect();
    scans.sort_by_key(|(_, scan)| std::cmp::Reverse(scan.newest_change));
    scans
}

#[derive(Default)]
struct Candidates {
    found: Vec<(Identity, PathBuf)>,
    skipped: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Identity {
    Known(Address),
    Locked,
    Nameless,
}

fn candidates(path: Option<&Path>, address: Option<Address>) -> Result<Candidates> {
    let Some(path) = path else {
        return Ok(gather(scan_all(search::data_folders(Asked::ByUser, None), address)));
    };
    let path = dunce::canonicalize(path).map_err(|cause| Error::reading(path, &cause))?;
    let source = layout::source_for(&path);
    // A coin file stands for its wallet, but only its own coins are meant.
    let scanned = if path.is_dir() { &source } else { &path };
    let mut scans = vec![(source.clone(), Scan::of(scanned, Wanted { address, raidas: &[] }))];
    if path.is_dir() && !layout::is_data_folder(&source) && !layout::is_wallet(&source) {
        // In a folder such as Downloads, QMail's own folder comes before any loose copy.
        scans.splice(..0, scan_all(search::data_folders_in(&path), address));
    }
    let candidates = gather(scans);
    match (candidates.found.is_empty(), candidates.skipped.first()) {
        (false, _) => Ok(candidates),
        (true, Some(cause)) => Err(Error(cause.clone())),
        (true, None) => Err(error!("error-no-mailbox-in", path = shown(&path))),
    }
}

fn gather(scans: Vec<(PathBuf, Scan)>) -> Candidates {
    let (mut candidates, mut known) = (Candidates::default(), HashSet::new());
    for (source, scan) in scans {
        for coin in &scan.coins {
            if known.insert(coin.address) {
                candidates.found.push((Identity::Known(coin.address), source.clone()));
            }
        }
        candidates.found.extend(scan.nameless_key.map(|file| (Identity::Nameless, file)));
        candidates.found.extend(scan.has_locked_coin.then_some((Identity::Locked, source)));
        candidates.skipped.extend(scan.skipped.into_iter().map(|error| error.0));
    }
    candidates
}

impl Identity {
    fn address(self) -> Option<Address> {
        if let Self::Known(address) = self { Some(address) } else { None }
    }
}

/// What there is to add at `path`, or in the usual places.
pub(crate) fn find(path: Option<&Path>) -> Result<Findings> {
    let Candidates { found, skipped } = candidates(path, None)?;
    let mailboxes = found.into_iter().map(|(identity, source)| Found {
        address: identity.address(),
        path: source.to_string_lossy().into_owned(),
        locked: identity == Identity::Locked,
        beside_client: layout::data_folder(&source).is_some(),
    });
    Ok(Findings { mailboxes: mailboxes.collect(), skipped })
}

pub(crate) struct Chosen {
    pub(crate) address: Address,
    pub(crate) source: PathBuf,
    pub(crate) locked: bool,
    pub(crate) beside_client: bool,
    pub(crate) skipped: Vec<String>,
    /// The source's contents, if it is an export.
    pub(crate) export: Option<Export>,
}

/// The one mailbox that the user means. Of an export's mailboxes, that is the first unless the user names another.
pub(crate) fn choose(path: Option<&Path>, address: Option<Address>) -> Result<Chosen> {
    let Candidates { found, skipped } = candidates(path, address)?;
    let readable: Vec<Address> = found.iter().filter_map(|(identity, _)| identity.address()).collect();
    let listed = Value::list(readable.iter().map(Address::to_string), 10);
    let export = path.and_then(Export::at);
    let address = address.or(readable.first().copied().filter(|_| export.is_some()));
    let address = match (address, &readable[..], found.first(), skipped.first()) {
        (.., None, Some(cause)) => return Err(error!("error-none-usable", cause = cause.as_str())),
        (.., None, None) => return Err(error!("error-none-found")),
        (Some(address), ..) | (None, &[address], ..) => address,
        (None, [], Some((Identity::Nameless, file)), _) => return Err(error!("error-key-renamed", path = shown(file))),
        (None, [], ..) => return Err(error!("error-locked-needs-address")),
        (None, ..) => return Err(error!("error-several-mailboxes", count = readable.len(), mailboxes = listed)),
    };
    let with = |wanted| found.iter().find(|(identity, _)| *identity == wanted);
    let (identity, source) = with(Identity::Known(address))
        .or_else(|| with(Identity::Locked))
        .ok_or_else(|| error!("error-not-there", mailbox = address.to_string(), mailboxes = listed))?;
    let (locked, beside_client) = (*identity == Identity::Locked, layout::data_folder(source).is_some());
    Ok(Chosen { address, source: source.clone(), locked, beside_client, skipped, export })
}
