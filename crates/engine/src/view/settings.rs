//! The settings that the panel and the command line can change.

use serde::{Deserialize, Serialize};
use tellwatch_wire::RaidaId;

view! {
    /// One change to a mailbox.
    #[serde(tag = "type")]
    pub enum Change {
        /// An empty name removes it.
        Name { name: String },
        Paused { paused: bool },
        /// Turning it on risks the mail from now on, on beacons that have not been tested.
        LegacyFetch { enabled: bool },
        /// Asks for the mail that was waiting, at the addresses now in use, whatever the risk.
        FetchEarlier,
        /// Withdraws `FetchEarlier`.
        LeaveEarlier,
        /// `TestBeaconAgain` for each of its beacons.
        TestAgain,
        /// Ends a beacon's ban, for every mailbox, so that it is untested again.
        TestBeaconAgain {
            #[cfg_attr(test, ts(type = "number"))]
            raida: RaidaId,
        },
        /// Lets Ping and Peek fall back to encryption type 1 on this beacon, until type 4 works there again.
        AllowOldEncryption {
            /// Null for each of the mailbox's beacons.
            #[cfg_attr(test, ts(type = "number | null"))]
            raida: Option<RaidaId>,
        },
        /// `ID` or `ID=HOST:PORT`. Changes that beacon's address, or adds the beacon.
        Beacon { choice: String },
        DropBeacon {
            #[cfg_attr(test, ts(type = "number"))]
            raida: RaidaId,
        },
        /// Null goes back to the one beside the data folder.
        QmailProgram { path: Option<String> },
        OnlyWithQmail { accepted: bool },
        Notify { of: Notify },
        /// Null goes back to the general ones.
        QuietHours { hours: Option<QuietHours> },
        /// Corrects an address that was typed for a locked coin or a renamed key file.
        Address { address: String },
    }

    /// Whose mail raises a notification.
    #[derive(Copy, Eq, Default)]
    pub enum Notify {
        #[default]
        Everyone,
        Contacts,
        Nobody,
    }

    #[serde(default, deny_unknown_fields)]
    pub struct Preferences {
        pub sound: bool,
        /// Notifications and the menu name neither sender nor subject.
        pub hide_details: bool,
        pub outage_alerts: bool,
        pub quiet_hours: Option<QuietHours>,
    }

    /// Local times such as "22:00". They may span midnight.
    #[derive(Copy)]
    #[serde(deny_unknown_fields)]
    pub struct QuietHours {
        #[cfg_attr(test, ts(type = "string"))]
        pub from: jiff::civil::Time,
        #[cfg_attr(test, ts(type = "string"))]
        pub to: jiff::civil::Time,
    }
}

impl Default for Preferences {
    fn default() -> Self {
        Self { sound: true, hide_details: false, outage_alerts: true, quiet_hours: None }
    }
}
