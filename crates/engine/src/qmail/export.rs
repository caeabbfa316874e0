//! The file with which another computer watches these mailboxes. It is the one place where we store an AN.
//!
//! It has only the ANs for the beacons. Spending a coin takes those for more than half of the 25 RAIDA.

use std::{collections::BTreeMap, path::Path};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use tellwatch_wire::{Address, Key, RaidaId};
use zeroize::Zeroizing;

use crate::{
    error::{Error, Result, error, shown},
    model::{BeaconChoice, Contact, Contacts, Endpoint, HostList, PushSettings},
    text,
    view::{Notify, Preferences, QuietHours},
};

pub(crate) const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub(crate) struct Export {
    /// The version of the format.
    pub(crate) tellwatch_export: u32,
    /// For whoever opens the file.
    pub(crate) about: String,
    pub(crate) mailboxes: Vec<ExportedMailbox>,
    pub(crate) muted: Vec<Address>,
    pub(crate) ignored: Vec<Address>,
    pub(crate) important: Vec<Address>,
    pub(crate) names: BTreeMap<Address, String>,
    pub(crate) notifications: Preferences,
    pub(crate) push: PushSettings,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct ExportedMailbox {
    pub(crate) address: Address,
    pub(crate) name: Option<String>,
    pub(crate) notify: Notify,
    pub(crate) quiet_hours: Option<QuietHours>,
    pub(crate) phone_alerts: bool,
    /// That of the computer that wrote the file. The one that takes it must draw another.
    pub(crate) device_id_in_use: u8,
    pub(crate) beacons: Vec<ExportedBeacon>,
    /// Where each RAIDA is, in order.
    pub(crate) hosts: Vec<String>,
    pub(crate) mail_servers: Vec<u8>,
    pub(crate) contacts: Option<BTreeMap<Address, Contact>>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct ExportedBeacon {
    pub(crate) beacon: BeaconChoice,
    #[serde(serialize_with = "write_key", deserialize_with = "read_key")]
    pub(crate) key: Key,
    pub(crate) proved: bool,
    pub(crate) banned: bool,
    pub(crate) type_4: bool,
}

#[derive(Deserialize)]
struct Header {
    tellwatch_export: u32,
}

impl Export {
    /// `None` if the file is not an export, or cannot be read as one.
    pub(crate) fn at(path: &Path) -> Option<Self> {
        Self::parse(path, &text::read_file(path).ok()?)?.ok()
    }

    /// `None` if the bytes are not meant to be an export.
    pub(crate) fn parse(path: &Path, bytes: &[u8]) -> Option<Result<Self>> {
        let json = Zeroizing::new(text::decode(bytes));
        if !json.trim_start().starts_with('{') || !json.contains("\"tellwatch_export\"") {
            return None;
        }
        if serde_json::from_str(&json).is_ok_and(|header: Header| header.tellwatch_export > VERSION) {
            return Some(Err(Error::newer_version(path)));
        }
        // The parser's own words can repeat a value, which may be a key.
        let damaged =
            |cause: serde_json::Error| error!("error-export-damaged", path = shown(path), line = cause.line());
        Some(serde_json::from_str(&json).map_err(damaged))
    }

    pub(crate) fn mailbox(&self, address: Address) -> Option<&ExportedMailbox> {
        self.mailboxes.iter().find(|mailbox| mailbox.address == address)
    }
}

impl ExportedMailbox {
    pub(crate) fn key(&self, raida: RaidaId) -> Option<Key> {
        self.beacons.iter().find(|one| one.beacon.raida == raida).map(|one| one.key.clone())
    }

    pub(crate) fn host_list(&self) -> HostList {
        let endpoints = self.hosts.iter().take(RaidaId::COUNT).map(|host| Endpoint::parse(host)).collect();
        HostList { endpoints, mail_servers: self.mail_servers.clone(), ..HostList::default() }
    }

    /// With names that are safe to show, even if the file has been edited.
    pub(crate) fn safe_contacts(&self) -> Option<Contacts> {
        let safe = |contact: &Contact| Contact { name: contact.name.as_deref().and_then(text::label), ..*contact };
        Some(self.contacts.as_ref()?.iter().map(|(&address, contact)| (address, safe(contact))).collect())
    }
}

fn write_key<S: Serializer>(key: &Key, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&Zeroizing::new(hex::encode(key.expose())))
}

fn read_key<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Key, D::Error> {
    let (digits, mut an) = (Zeroizing::new(String::deserialize(deserializer)?), Zeroizing::new([0; 16]));
    hex::decode_to_slice(&*digits, &mut *an).map_err(de::Error::custom)?;
    Ok(Key::new(&an))
}
