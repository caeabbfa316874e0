//! What the user chose. Optional keys are written only once they are used.

use std::{
    collections::BTreeMap,
    num::NonZeroU32,
    path::{Path, PathBuf},
};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use tellwatch_wire::{Address, Key, RaidaId};

use super::{BeaconChoice, Channel, Endpoint, PushSettings};
use crate::{
    error::{Result, error},
    text,
    view::{Notify, Preferences, QuietHours},
};

pub(crate) const SETTINGS_VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Settings {
    version: u32,
    pub(crate) refresh_seconds: NonZeroU32,
    /// A program and its arguments.
    pub(crate) on_new_mail: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) on_trouble: Vec<String>,
    pub(crate) language: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) muted: Vec<Address>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) ignored: Vec<Address>,
    /// Their mail passes quiet hours and "contacts only".
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) important: Vec<Address>,
    /// Ask a RAIDA's web server for the time, where its beacon does not give it.
    #[serde(skip_serializing_if = "Clone::clone")]
    pub(crate) web_time: bool,
    /// In place of the RAIDA's own web server. `{raida}` stands for the RAIDA's number.
    pub(crate) web_time_address: Option<String>,
    /// The user's names for senders. They come before those in QMail's contacts.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) names: BTreeMap<Address, String>,
    pub(crate) notifications: Preferences,
    /// The times that the quiet hours had when they were switched off.
    pub(crate) last_quiet_hours: Option<QuietHours>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) push: PushSettings,
    #[serde(rename = "mailbox", skip_serializing_if = "is_default")]
    pub(crate) mailboxes: Vec<Mailbox>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Mailbox {
    pub(crate) address: Address,
    pub(crate) name: Option<String>,
    /// A data folder, a wallet, or a file outside any wallet.
    pub(crate) source: PathBuf,
    pub(crate) added: Timestamp,
    pub(crate) device_id: u8,
    #[serde(default)]
    pub(crate) legacy_fetch: bool,
    /// When `legacy_fetch` was turned on, if that was after the mailbox was added.
    pub(crate) legacy_fetch_since: Option<Timestamp>,
    #[serde(default)]
    pub(crate) paused: bool,
    #[serde(default = "BeaconChoice::default_pair")]
    pub(crate) beacons: Vec<BeaconChoice>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) notify: Notify,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) only_with_qmail: bool,
    /// False keeps this mailbox's mail, outages and warnings off the phone.
    #[serde(default = "yes", skip_serializing_if = "Clone::clone")]
    pub(crate) phone_alerts: bool,
    pub(crate) qmail_program: Option<PathBuf>,
    /// The fingerprint of its beacons' keys at the last export.
    pub(crate) exported: Option<u32>,
    pub(crate) quiet_hours: Option<QuietHours>,
    /// The times that its own quiet hours had when they were switched off.
    pub(crate) last_quiet_hours: Option<QuietHours>,
}

/// A mailbox's key for one beacon.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum KeyState {
    Held(Key),
    Locked,
    Missing,
}

fn yes() -> bool {
    true
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: SETTINGS_VERSION,
            refresh_seconds: const { NonZeroU32::new(300).unwrap() },
            on_new_mail: Vec::new(),
            on_trouble: Vec::new(),
            language: None,
            muted: Vec::new(),
            ignored: Vec::new(),
            important: Vec::new(),
            web_time: true,
            web_time_address: None,
            names: BTreeMap::new(),
            notifications: Preferences::default(),
            last_quiet_hours: None,
            push: PushSettings::default(),
            mailboxes: Vec::new(),
        }
    }
}

impl Settings {
    /// Whether what goes that way names neither sender nor subject.
    pub(crate) fn is_discreet(&self, channel: Channel) -> bool {
        if channel == Channel::Desktop { self.notifications.hide_details } else { !self.push.details }
    }

    /// Their mail raises no notification, even if it was held from before the user said so.
    pub(crate) fn is_silenced(&self, sender: Address) -> bool {
        self.muted.contains(&sender) || self.ignored.contains(&sender)
    }

    /// Where this RAIDA's time is to be had. `None` while that is switched off.
    pub(crate) fn web_time_address(&self, raida: RaidaId) -> Option<String> {
        self.web_time.then(|| match &self.web_time_address {
            Some(address) => address.replace("{raida}", &raida.number().to_string()),
            None => format!("https://{}/service/raida_servers", Endpoint::by_name(raida).host),
        })
    }

    pub(crate) fn mailbox(&mut self, address: Address) -> Result<&mut Mailbox> {
        let found = self.mailboxes.iter_mut().find(|mailbox| mailbox.address == address);
        found.ok_or_else(|| error!("error-not-added", mailbox = address.to_string()))
    }
}

impl Mailbox {
    pub(crate) fn new(address: Address, source: PathBuf, added: Timestamp, device_id: u8) -> Self {
        Self {
            address,
            name: None,
            source,
            added,
            device_id,
            legacy_fetch: false,
            legacy_fetch_since: None,
            paused: false,
            beacons: BeaconChoice::default_pair(),
            notify: Notify::default(),
            only_with_qmail: false,
            phone_alerts: true,
            qmail_program: None,
            exported: None,
            quiet_hours: None,
            last_quiet_hours: None,
        }
    }

    /// The user risks the mail from this moment on, on beacons that are not known to keep it.
    pub(crate) fn staked_since(&self) -> Option<Timestamp> {
        self.legacy_fetch.then(|| self.legacy_fetch_since.map_or(self.added, |since| since.max(self.added)))
    }

    /// The user's name for it, safe to show even if it was typed into the file.
    pub(crate) fn label(&self) -> Option<String> {
        self.name.as_deref().and_then(text::label)
    }

    /// Its name if it has one.
    pub(crate) fn title(&self) -> String {
        self.label().unwrap_or_else(|| self.address.to_string())
    }

    pub(crate) fn source_path(&self) -> PathBuf {
        text::expand_home(&self.source)
    }

    /// A wallet in `Wallets` stands for the data folder above it. No file is looked at.
    pub(crate) fn source_or_its_data_folder(&self) -> &Path {
        let is_wallets = |folder: &&Path| folder.file_name().is_some_and(|name| name.eq_ignore_ascii_case("Wallets"));
        self.source.parent().filter(is_wallets).and_then(Path::parent).unwrap_or(&self.source)
    }

    pub(crate) fn chosen_program(&self) -> Option<PathBuf> {
        self.qmail_program.as_deref().map(text::expand_home)
    }
}

impl KeyState {
    pub(crate) fn held(&self) -> Option<&Key> {
        if let Self::Held(key) = self { Some(key) } else { None }
    }
}
