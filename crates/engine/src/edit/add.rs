use std::{
    path::{Path, PathBuf},
    rc::Rc,
};

use jiff::Timestamp;
use tellwatch_wire::Address;
use tellwatch_words::text;

use super::{change::set_legacy_fetch, import, parse_address, unless_it_hangs};
use crate::{
    error::{Error, Result, error, shown},
    home::{Home, private_file},
    lookup::check::check_in,
    model::{BeaconChoice, Mailbox},
    net::RealWorld,
    qmail::{
        self,
        wallet::{self, SourceQuality},
    },
    settings,
    view::{Added, Draft, DraftSetUp, MailboxView, SetUp},
};

/// Of an export, each mailbox is added unless the request names one.
pub(super) fn add(home: &Home, request: SetUp, now: Timestamp) -> Result<Added> {
    let beacons: Vec<BeaconChoice> =
        request.beacons.iter().flatten().map(|typed| typed.parse()).collect::<Result<_>>()?;
    let chosen = choose(request.path.clone(), request.address.clone())?;
    let mut exported = Vec::from_iter(chosen.export.iter().flat_map(|export| &export.mailboxes));
    exported.retain(|mailbox| request.address.is_none() || mailbox.address == chosen.address);
    exported.iter().try_for_each(|mailbox| import::policies(home, mailbox))?;
    let imported = Vec::from_iter(exported.iter().map(|mailbox| mailbox.address));
    let added = add_one(home, &request, beacons.clone(), &chosen, chosen.address, now)?;
    for &other in imported.iter().filter(|&&other| other != chosen.address) {
        add_one(home, &SetUp { name: None, ..request.clone() }, beacons.clone(), &chosen, other, now)?;
    }
    Ok(Added { imported, ..added })
}

/// Unless the request says to replace it, only a better source replaces one that has the coin. That is because a
/// backup looks just like the folder that it was made from. A new export also replaces an older one.
fn add_one(
    home: &Home,
    &SetUp { replace, ref name, legacy_fetch, .. }: &SetUp,
    beacons: Vec<BeaconChoice>,
    chosen: &wallet::Chosen,
    address: Address,
    now: Timestamp,
) -> Result<Added> {
    let present_source = settings::load(home)?.mailbox(address).ok().map(|mailbox| mailbox.source_path());
    let kept = present_source.filter(|_| !replace).and_then(|present| {
        let [has, offered] = qualities(&present, &chosen.source, address)?;
        (has > offered || has == offered && chosen.export.is_none()).then_some((present, has == offered))
    });
    let added = settings::update(home, |settings| {
        let source_now = settings.mailbox(address).ok().map(|mailbox| mailbox.source_path());
        // Another edit may have removed the mailbox, or changed its source, while the files were compared.
        let kept = kept.filter(|(compared, _)| Some(compared) == source_now.as_ref());
        let is_new = source_now.is_none();
        if is_new {
            let mark = home.added_mark(address);
            private_file().open(&mark).map_err(|cause| Error::writing(&mark, &cause))?;
            settings.mailboxes.push(Mailbox { legacy_fetch: legacy_fetch == Some(true), ..new_mailbox(address, now) });
        }
        chosen.export.iter().try_for_each(|export| import::apply(settings, export, address))?;
        let mailbox = settings.mailbox(address)?;
        if kept.is_none() {
            mailbox.source = chosen.source.clone();
        }
        let mut dropped_beacons = Vec::new();
        if !beacons.is_empty() {
            let before = std::mem::replace(&mut mailbox.beacons, beacons);
            dropped_beacons.extend(before.iter().map(|choice| choice.raida).filter(|_| !is_new));
            dropped_beacons.retain(|&raida| mailbox.beacons.iter().all(|choice| choice.raida != raida));
        }
        if let Some(name) = name {
            mailbox.name = crate::text::label(name);
        }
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
            skipped: chosen.skipped.clone(),
            imported: Vec::new(),
            kept,
            dropped_beacons,
            beside_client: chosen.beside_client,
        })
    })?;
    if let Some(is_on) = legacy_fetch.filter(|_| !added.is_new) {
        set_legacy_fetch(home, address, is_on, now)?;
    }
    Ok(added)
}

/// Asks the beacons of the mailbox that `add` would make, and writes nothing.
pub(crate) fn draft(home: &Home, request: DraftSetUp, is_demo: bool) -> Result<Draft> {
    let chosen = choose(Some(request.path), request.address)?;
    let mut settings = settings::load(home)?;
    let present = settings.mailbox(chosen.address).ok().cloned();
    let replaces = present.as_ref().map(Mailbox::source_path);
    let replaces = replaces.filter(|present| qualities(present, &chosen.source, chosen.address).is_some());
    let is_new = present.is_none();
    settings.mailboxes = vec![Mailbox {
        source: chosen.source,
        ..present.unwrap_or_else(|| new_mailbox(chosen.address, Timestamp::now()))
    }];
    chosen.export.iter().try_for_each(|export| import::apply(&mut settings, export, chosen.address))?;
    settings.web_time = false;
    let (mut tested, _) = check_in(home, settings, Rc::new(RealWorld::new(is_demo)))?;
    let mailbox = tested.pop().ok_or_else(|| error!("error-none-found"))?;
    let mailbox = MailboxView { beside_client: chosen.beside_client, ..mailbox };
    Ok(Draft { mailbox, is_new, replaces: replaces.as_deref().map(shown) })
}

fn new_mailbox(address: Address, now: Timestamp) -> Mailbox {
    Mailbox::new(address, PathBuf::new(), now, fastrand::u8(2..))
}

fn choose(path: Option<PathBuf>, address: Option<String>) -> Result<wallet::Chosen> {
    let address = address.as_deref().map(parse_address).transpose()?;
    let chosen = unless_it_hangs((path.clone(), address), |(path, address)| wallet::choose(path.as_deref(), address));
    chosen.ok_or_else(|| match path {
        Some(path) => error!("error-path-hangs", path = shown(&path)),
        None => error!("error-search-hangs"),
    })?
}

/// `None` where nothing would be given up: they have one origin, or the present one hangs or lacks the coin.
fn qualities(present: &Path, offered: &Path, address: Address) -> Option<[SourceQuality; 2]> {
    let sources = [present, offered].map(|source| (source.to_owned(), address));
    let found = qmail::in_time(sources, qmail::READ_TIMEOUT, |(source, address)| {
        (wallet::quality(&source, address), wallet::origin(&source))
    });
    let [present, offered] =
        [&found[0], &found[1]].map(|found| found.clone().unwrap_or((SourceQuality::Nothing, None)));
    (present.0 != SourceQuality::Nothing && present.1 != offered.1).then_some([present.0, offered.0])
}
