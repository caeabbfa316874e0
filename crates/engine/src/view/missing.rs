//! Why a mail that the user expects has not come.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use tellwatch_wire::{Address, RaidaId};

use super::MailView;

view! {
    pub struct Missing {
        pub finding: MissingFinding,
        pub headline: String,
        /// What to do.
        pub advice: String,
        /// A sentence for each thing that is not watched, or that may hide the mail.
        pub details: Vec<String>,
        /// The mail that may be the one that is meant, newest first.
        pub mail: Vec<FoundMail>,
        /// When none of a mailbox's beacons could take mail in the last day, the latest first. Each is over.
        pub outages: Vec<BeaconOutage>,
        pub unseen: u32,
    }

    pub struct FoundMail {
        #[serde(flatten)]
        pub mail: MailView,
        /// One sentence on what to do.
        pub advice: String,
    }

    /// The first of these that holds.
    #[derive(Copy, Eq)]
    pub enum MissingFinding {
        /// The look found mail.
        JustArrived,
        /// Mail from that sender is listed, and has not been read.
        Here,
        /// A beacon lost it, or QMail gave up downloading it.
        Lost,
        NotWatched,
        BeaconWasDown,
        NothingArrived,
    }

    pub struct BeaconOutage {
        #[cfg_attr(test, ts(type = "string"))]
        pub mailbox: Address,
        /// Its main beacon.
        #[cfg_attr(test, ts(type = "number"))]
        pub raida: RaidaId,
        pub from: Timestamp,
        pub to: Timestamp,
        pub words: String,
    }
}
