use std::{
    path::{Path, PathBuf},
    rc::Rc,
};

use jiff::Timestamp;
use tellwatch_wire::{Address, RaidaId};
use tellwatch_words::text;

use super::{Edit, change::edit, unless_it_hangs};
use crate::{
    error::{Error, Result, error, shown},
    home::{Home, private_file},
    lookup::check::check_in,
    model::{BeaconChoice, Mailbox},
    net::RealWorld,
    qmail::{
        self,
        wallet::{self, Worth},
    },
    settings,
    view::{Draft, MailboxView},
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
    /// It is in QMail's own folder, so QMail's database can tell of its mail.
    pub beside_client: bool,
}

/// Adds a mailbox, or updates the one with the same address. Unless `replaces`, only a better source replaces one
/// that has the coin: a backup looks just like the folder that it was made from.
pub(crate) fn add(home: &Home, addition: Addition, replaces: bool) -> Result<Added> {
    let chosen = choose(addition.path, addition.address)?;
    let address = chosen.address;
    let present_source = settings::load(home)?.mailbox(address).ok().map(|mailbox| mailbox.source_path());
    let kept = present_source.filter(|_| !replaces).and_then(|present| {
        let [has, offered] = worths(&present, &chosen.source, address)?;
        (has >= offered).then_some((present, has == offered))
    });
    let legacy_fetch = addition.edit.legacy_fetch;
    let added = settings::update(home, |settings| {
        let is_new = settings.mailbox(address).is_err();
        if is_new {
            let mark = home.added_mark(address);
            private_file().open(&mark).map_err(|cause| Error::writing(&mark, &cause))?;
            settings.mailboxes.push(new_mailbox(address));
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
        Edit { legacy_fetch: legacy_fetch.filter(|_| is_new), ..addition.edit }.apply_to(mailbox);
        let kept = kept.map(|(source, is_as_good)| {
            let kind = if is_as_good {
                "alike"
            } else if chosen.locked {
                "locked"
            } else {
                "copy"
            };
            text!("source-kept", mailbox = address.to_string(), source = shown(&source), kind = kind)
        });
        Ok(Added {
            address,
            is_new,
            locked: chosen.locked && kept.is_none(),
            skipped: chosen.skipped,
            kept,
            dropped_beacons,
            beside_client: chosen.beside_client,
        })
    })?;
    if !added.is_new && legacy_fetch.is_some() {
        edit(home, address, Edit { legacy_fetch, ..Edit::default() }, Timestamp::now())?;
    }
    Ok(added)
}

/// Asks the beacons of the mailbox that `add` would make, and writes nothing.
pub(crate) fn draft(home: &Home, addition: Addition, is_demo: bool) -> Result<Draft> {
    let chosen = choose(addition.path, addition.address)?;
    let mut settings = settings::load(home)?;
    let present = settings.mailbox(chosen.address).ok().cloned();
    let replaces = present.as_ref().map(Mailbox::source_path);
    let replaces = replaces.filter(|present| worths(present, &chosen.source, chosen.address).is_some());
    let is_new = present.is_none();
    settings.mailboxes =
        vec![Mailbox { source: chosen.source, ..present.unwrap_or_else(|| new_mailbox(chosen.address)) }];
    let (mut tested, _) = check_in(home, settings, Rc::new(RealWorld::new(is_demo)))?;
    let mailbox = tested.pop().ok_or_else(|| error!("error-none-found"))?;
    let mailbox = MailboxView { beside_client: chosen.beside_client, ..mailbox };
    Ok(Draft { mailbox, is_new, replaces: replaces.as_deref().map(shown) })
}

fn new_mailbox(address: Address) -> Mailbox {
    Mailbox::new(address, PathBuf::new(), Timestamp::now(), fastrand::u8(2..))
}

fn choose(path: Option<PathBuf>, address: Option<Address>) -> Result<wallet::Chosen> {
    let chosen = unless_it_hangs((path.clone(), address), |(path, address)| wallet::choose(path.as_deref(), address));
    chosen.ok_or_else(|| match path {
        Some(path) => error!("error-path-hangs", path = shown(&path)),
        None => error!("error-search-hangs"),
    })?
}

/// `None` where nothing would be given up: they have one origin, or the present one hangs or lacks the coin.
fn worths(present: &Path, offered: &Path, address: Address) -> Option<[Worth; 2]> {
    let sources = [present, offered].map(|source| (source.to_owned(), address));
    let found = qmail::in_time(sources, qmail::READ_TIMEOUT, |(source, address)| {
        (wallet::worth(&source, address), wallet::origin(&source))
    });
    let [present, offered] = [&found[0], &found[1]].map(|found| found.clone().unwrap_or((Worth::Nothing, None)));
    (present.0 != Worth::Nothing && present.1 != offered.1).then_some([present.0, offered.0])
}
