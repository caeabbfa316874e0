//! `settings.toml`: what the user chose.

mod file;
mod mailboxes;

use std::{num::NonZeroU32, path::PathBuf};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use tellwatch_wire::Address;

pub(crate) use self::file::written_by_newer_version;
pub use self::mailboxes::{Added, Addition, Edit, Listed, ListedBeacon, add, edit, list, remove};
use crate::{BeaconChoice, view::Preferences};

const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Settings {
    version: u32,
    pub(crate) refresh_seconds: NonZeroU32,
    /// A program and its arguments.
    pub(crate) on_new_mail: Vec<String>,
    pub(crate) notifications: Preferences,
    #[serde(rename = "mailbox", skip_serializing_if = "Vec::is_empty")]
    pub(crate) mailboxes: Vec<Mailbox>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            refresh_seconds: const { NonZeroU32::new(300).unwrap() },
            on_new_mail: Vec::new(),
            notifications: Preferences::default(),
            mailboxes: Vec::new(),
        }
    }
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
    #[serde(default)]
    pub(crate) paused: bool,
    #[serde(default = "BeaconChoice::default_pair")]
    pub(crate) beacons: Vec<BeaconChoice>,
}

impl Settings {
    /// What the types alone do not rule out, with the place of the mailbox at fault.
    fn flaw(&self) -> Option<(usize, &'static str)> {
        self.mailboxes.iter().enumerate().find_map(|(place, mailbox)| {
            let repeated = self.mailboxes[..place].iter().any(|earlier| earlier.address == mailbox.address);
            repeated.then_some("this mailbox is listed twice").or_else(|| mailbox.flaw()).map(|flaw| (place, flaw))
        })
    }
}

impl Mailbox {
    fn flaw(&self) -> Option<&'static str> {
        let beacons = &self.beacons;
        if self.device_id < 2 {
            Some("device_id must be from 2 to 255, as 0 and 1 are the mail program's")
        } else if beacons.is_empty() {
            Some("a mailbox needs at least one beacon")
        } else if (1..beacons.len()).any(|at| beacons[..at].iter().any(|other| other.raida == beacons[at].raida)) {
            Some("the same RAIDA is named twice as a beacon")
        } else {
            None
        }
    }
}
