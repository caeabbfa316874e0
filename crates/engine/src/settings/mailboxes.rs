//! Adding, changing and listing mailboxes. A running watcher notices the file change.

use std::path::PathBuf;

use jiff::Timestamp;
use serde::Serialize;
use tellwatch_wire::{Address, RaidaId};

use super::{Mailbox, Settings};
use crate::{
    BeaconChoice, Error, Home, Result, control,
    error::{error, shown},
    store::{Store, Survives},
    text,
    view::{EndpointSource, Request},
    wallet,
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

/// `None` leaves a field as it is.
#[derive(Debug, Default)]
pub struct Edit {
    pub name: Option<String>,
    pub paused: Option<bool>,
    pub legacy_fetch: Option<bool>,
}

#[derive(Debug, Serialize)]
pub struct Listed {
    pub address: Address,
    pub name: Option<String>,
    pub source: String,
    pub added: Timestamp,
    pub paused: bool,
    pub legacy_fetch: bool,
    pub beacons: Vec<ListedBeacon>,
}

#[derive(Debug, Serialize)]
pub struct ListedBeacon {
    pub raida: RaidaId,
    pub endpoint: String,
    pub endpoint_source: EndpointSource,
}

#[derive(Debug)]
pub struct Added {
    pub address: Address,
    pub is_new: bool,
    pub locked: bool,
    /// A sentence for each file that could not be used.
    pub skipped: Vec<String>,
}

/// Adds a mailbox, or updates the one with the same address.
pub fn add(home: &Home, addition: Addition) -> Result<Added> {
    let chosen = wallet::choose(addition.path.as_deref(), addition.address)?;
    let address = chosen.address;
    Settings::update(home, |settings| {
        let is_new = settings.mailbox(address).is_err();
        if is_new {
            settings.mailboxes.push(Mailbox {
                address,
                name: None,
                source: PathBuf::new(),
                added: Timestamp::now(),
                device_id: fastrand::u8(2..),
                legacy_fetch: false,
                paused: false,
                beacons: BeaconChoice::default_pair(),
            });
        }
        let mailbox = settings.mailbox(address)?;
        mailbox.source = chosen.source;
        if !addition.beacons.is_empty() {
            mailbox.beacons = addition.beacons;
        }
        mailbox.apply(addition.edit);
        Ok(Added { address, is_new, locked: chosen.locked, skipped: chosen.skipped })
    })
}

pub fn edit(home: &Home, address: Address, edit: Edit) -> Result<()> {
    Settings::update(home, |settings| settings.mailbox(address).map(|mailbox| mailbox.apply(edit)))
}

/// Forgets its Tells and history too. A running watcher does that itself, so that nothing is stored in between.
pub fn remove(home: &Home, address: Address) -> Result<()> {
    if control::ask::<()>(home, &Request::Remove { mailbox: address })?.is_none() {
        Settings::update(home, |settings| {
            settings.remove(address)?;
            Ok(Store::open(home.database())?.write(Survives::Crash, |db| db.forget_mailbox(address))?)
        })?;
    }
    Ok(())
}

pub fn list(home: &Home) -> Result<Vec<Listed>> {
    let listed = |mailbox: Mailbox| {
        let hosts = wallet::listed_hosts(&mailbox.source);
        let beacons = mailbox.beacons.iter().map(|choice| {
            let (endpoint, endpoint_source) = choice.resolve(&hosts);
            ListedBeacon { raida: choice.raida, endpoint: endpoint.to_string(), endpoint_source }
        });
        Listed {
            beacons: beacons.collect(),
            name: mailbox.label(),
            source: shown(&mailbox.source),
            address: mailbox.address,
            added: mailbox.added,
            paused: mailbox.paused,
            legacy_fetch: mailbox.legacy_fetch,
        }
    };
    Ok(Settings::load(home)?.mailboxes.into_iter().map(listed).collect())
}

impl Settings {
    pub(crate) fn mailbox(&mut self, address: Address) -> Result<&mut Mailbox> {
        self.mailboxes.iter_mut().find(|mailbox| mailbox.address == address).ok_or_else(|| not_added(address))
    }

    pub(crate) fn remove(&mut self, address: Address) -> Result<()> {
        self.mailbox(address)?;
        self.mailboxes.retain(|mailbox| mailbox.address != address);
        Ok(())
    }
}

fn not_added(address: Address) -> Error {
    error!("{address} has not been added. `tellwatch list` shows the mailboxes that have.")
}

impl Mailbox {
    /// The user's name for it, safe to show even if it was typed into the file.
    pub(crate) fn label(&self) -> Option<String> {
        self.name.as_deref().and_then(text::label)
    }

    fn apply(&mut self, edit: Edit) {
        if let Some(name) = edit.name {
            self.name = text::label(&name);
        }
        self.paused = edit.paused.unwrap_or(self.paused);
        self.legacy_fetch = edit.legacy_fetch.unwrap_or(self.legacy_fetch);
    }
}
