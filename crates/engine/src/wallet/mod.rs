//! Finding a mailbox's coin in what a QMail user has. Nothing here writes.

mod coin_file;
pub(crate) mod layout;
mod scan;
mod search;

use std::path::{Path, PathBuf};

use tellwatch_wire::{Address, RaidaId};

pub(crate) use self::layout::listed_hosts;
use self::{coin_file::Wanted, scan::Scan, search::Asked};
use crate::{
    Error, Result,
    error::{error, shown},
    view::{Findings, Found},
    watcher::KeyState,
};

/// One for each of `raidas`.
pub(crate) fn read_keys(source: &Path, address: Address, raidas: &[RaidaId]) -> Vec<KeyState> {
    let scan = Scan::of(source, Wanted { address: Some(address), raidas });
    match scan.coins.into_iter().find(|coin| coin.address == address) {
        Some(coin) => coin.keys.into_iter().map(KeyState::Held).collect(),
        None => vec![if scan.has_locked_coin { KeyState::Locked } else { KeyState::Missing }; raidas.len()],
    }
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

struct Candidates {
    /// A locked coin has no address.
    mailboxes: Vec<(Option<Address>, PathBuf)>,
    skipped: Vec<String>,
}

fn candidates(path: Option<&Path>, address: Option<Address>) -> Result<Candidates> {
    let Some(path) = path else {
        return Ok(gather(scan_all(search::data_folders(Asked::ByUser, None), address)));
    };
    let path = dunce::canonicalize(path).map_err(|cause| Error::reading(path, &cause))?;
    let source = layout::source_for(&path);
    // A coin file stands for its wallet, but only its own coins are meant.
    let scanned = if path.is_dir() { &source } else { &path };
    let found = gather(vec![(source.clone(), Scan::of(scanned, Wanted { address, raidas: &[] }))]);
    match (found.mailboxes.is_empty(), found.skipped.first()) {
        (false, _) => Ok(found),
        (true, Some(cause)) => Err(Error(cause.clone())),
        (true, None) => Err(error!(
            "There is no mailbox in {}. Choose QMail's Client_Data folder, which its title bar shows.",
            shown(&path)
        )),
    }
}

fn gather(scans: Vec<(PathBuf, Scan)>) -> Candidates {
    let mut found = Candidates { mailboxes: Vec::new(), skipped: Vec::new() };
    let mut known = std::collections::HashSet::new();
    for (source, scan) in scans {
        let addresses = scan.coins.iter().filter(|coin| known.insert(coin.address)).map(|coin| Some(coin.address));
        found
            .mailboxes
            .extend(addresses.chain(scan.has_locked_coin.then_some(None)).map(|address| (address, source.clone())));
        found.skipped.extend(scan.skipped.into_iter().map(|error| error.0));
    }
    found
}

/// What there is to add at `path`, or in the usual places.
pub(crate) fn find(path: Option<&Path>) -> Result<Findings> {
    let Candidates { mailboxes, skipped } = candidates(path, None)?;
    let found = |(address, source): (_, PathBuf)| Found {
        locked: Option::is_none(&address),
        address,
        path: source.to_string_lossy().into_owned(),
    };
    Ok(Findings { mailboxes: mailboxes.into_iter().map(found).collect(), skipped })
}

pub(crate) struct Chosen {
    pub(crate) address: Address,
    pub(crate) source: PathBuf,
    pub(crate) locked: bool,
    pub(crate) skipped: Vec<String>,
}

/// The one mailbox that the user means.
pub(crate) fn choose(path: Option<&Path>, address: Option<Address>) -> Result<Chosen> {
    let Candidates { mailboxes, skipped } = candidates(path, address)?;
    let readable: Vec<Address> = mailboxes.iter().filter_map(|(address, _)| *address).collect();
    let listed = readable.iter().take(10).map(Address::to_string).collect::<Vec<_>>().join(", ");
    let address = match (address, &readable[..]) {
        _ if mailboxes.is_empty() => {
            let advice = "Give the path of QMail's Client_Data folder, which its title bar shows.";
            return Err(error!("No mailbox was found in the usual places. {}", skipped.first().map_or(advice, |s| s)));
        }
        (Some(address), _) | (None, &[address]) => address,
        (None, []) => {
            return Err(error!(
                "The coin is locked with a password, so its address cannot be read. Give it with --address."
            ));
        }
        (None, _) => {
            return Err(error!("There are {} mailboxes: {listed}. Choose one with --address.", readable.len()));
        }
    };
    let with = |wanted| mailboxes.iter().find(|(address, _)| *address == wanted);
    let (found, source) = with(Some(address))
        .or_else(|| with(None))
        .ok_or_else(|| error!("{address} is not there. Choose one that is: {listed}."))?;
    Ok(Chosen { address, source: source.clone(), locked: found.is_none(), skipped })
}
