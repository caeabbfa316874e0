use std::path::PathBuf;

use jiff::Timestamp;
use tellwatch_wire::{Address, RaidaId};
use tellwatch_words::text;

use super::{Edit, change::resume_fetching, unless_it_hangs};
use crate::{
    error::{Error, Result, error, shown},
    home::{Home, private_file},
    model::{BeaconChoice, Mailbox},
    qmail::{self, wallet},
    settings,
};

#[derive(Debug, Default)]
pub struct Addition {
    /// Without it, the usual places are searched.
    pub path: Option<PathBuf>,
    pub address: Option<Address>,
    /// Empty keeps the mailbox's beacons, or takes the default pair.
    pub beacons: Vec<BeaconChoice>,
    pub edit: Edit,
}

#[derive(Debug)]
pub struct Added {
    pub address: Address,
    pub is_new: bool,
    pub locked: bool,
    /// A sentence for each file that could not be used.
    pub skipped: Vec<String>,
    /// Why the mailbox keeps the source that it had.
    pub kept: Option<String>,
    /// The beacons that it had, and that are not among those given.
    pub dropped_beacons: Vec<RaidaId>,
}

/// Adds a mailbox, or updates the one with the same address. Unless `replaces`, it keeps a source that serves it better.
pub(crate) fn add(home: &Home, addition: Addition, replaces: bool) -> Result<Added> {
    let chosen = choose(addition.path, addition.address)?;
    let address = chosen.address;
    let present_source = settings::load(home)?.mailbox(address).ok().map(|mailbox| mailbox.source_path());
    let kept = present_source.filter(|present| !replaces && is_better(present, &chosen.source, address));
    let agrees = addition.edit.legacy_fetch == Some(true);
    let added = settings::update(home, |settings| {
        let is_new = settings.mailbox(address).is_err();
        if is_new {
            let mark = home.added_mark(address);
            private_file().open(&mark).map_err(|cause| Error::writing(&mark, &cause))?;
            settings.mailboxes.push(Mailbox::new(address, PathBuf::new(), Timestamp::now(), fastrand::u8(2..)));
        }
        let mailbox = settings.mailbox(address)?;
        if kept.is_none() {
            mailbox.source = chosen.source;
        }
        let mut dropped_beacons = Vec::new();
        if !addition.beacons.is_empty() {
            let before = std::mem::replace(&mut mailbox.beacons, addition.beacons);
            dropped_beacons.extend(before.iter().map(|choice| choice.raida).filter(|_| !is_new));
            dropped_beacons.retain(|&raida| mailbox.beacons.iter().all(|choice| choice.raida != raida));
        }
        addition.edit.apply_to(mailbox);
        let kind = if chosen.locked { "locked" } else { "copy" };
        let kept = kept
            .map(|source| text!("source-kept", mailbox = address.to_string(), source = shown(&source), kind = kind));
        Ok(Added {
            address,
            is_new,
            locked: chosen.locked && kept.is_none(),
            skipped: chosen.skipped,
            kept,
            dropped_beacons,
        })
    })?;
    if agrees {
        resume_fetching(home, address)?;
    }
    Ok(added)
}

fn choose(path: Option<PathBuf>, address: Option<Address>) -> Result<wallet::Chosen> {
    let chosen = unless_it_hangs((path.clone(), address), |(path, address)| wallet::choose(path.as_deref(), address));
    chosen.ok_or_else(|| match path {
        Some(path) => error!("error-path-hangs", path = shown(&path)),
        None => error!("error-search-hangs"),
    })?
}

/// A source that hangs is worth nothing.
fn is_better(present: &std::path::Path, offered: &std::path::Path, address: Address) -> bool {
    let sources = [present, offered].map(|source| (source.to_owned(), address));
    let worths = qmail::in_time(sources, qmail::READ_TIMEOUT, |(source, address)| wallet::worth(&source, address));
    worths[0] > worths[1]
}
