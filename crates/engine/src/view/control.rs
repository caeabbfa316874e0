use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use tellwatch_wire::{Address, RaidaId};

view! {
    /// What can be asked of a running watcher. Each variant names its answer; the rest answer null.
    #[serde(tag = "type")]
    pub enum Request {
        /// `Snapshot`.
        Snapshot,
        /// `TellView[]`, newest first, at most 200.
        Tells { before_id: Option<u32>, limit: u32 },
        /// `History`.
        History {
            #[cfg_attr(test, ts(type = "string"))]
            mailbox: Address,
            #[cfg_attr(test, ts(type = "number"))]
            raida: RaidaId,
        },
        /// The support report, as a string.
        Report,
        CheckNow,
        MarkSeen { id: u32 },
        /// Stops at `through_id`, so that mail which arrives during the click stays new.
        MarkAllSeen { through_id: u32 },
        /// Null ends the snooze.
        Snooze { until: Option<Timestamp> },
        Dismiss { id: u32 },
        SetPreferences { preferences: Preferences },
        /// `Findings`: the mailboxes at `path`, or with none, in the usual places.
        Find { path: Option<String> },
        /// The address, as a string. Adds a mailbox, or points one that exists at `path`. A locked coin needs `address`.
        Add { path: String, address: Option<String> },
        /// Null leaves a field as it is, and an empty name removes the name.
        Edit {
            #[cfg_attr(test, ts(type = "string"))]
            mailbox: Address,
            name: Option<String>,
            paused: Option<bool>,
            legacy_fetch: Option<bool>,
        },
        Remove {
            #[cfg_attr(test, ts(type = "string"))]
            mailbox: Address,
        },
        /// Fails with the reason if the notification could not be shown.
        TestNotification,
        CopyReport,
        OpenPanel,
        Quit,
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

    #[derive(Default)]
    pub struct Findings {
        pub mailboxes: Vec<Found>,
        /// A sentence for each file that could not be used.
        pub skipped: Vec<String>,
    }

    pub struct Found {
        /// Null for a coin that is locked with a password.
        #[cfg_attr(test, ts(type = "string | null"))]
        pub address: Option<Address>,
        /// What to pass to `Add`.
        pub path: String,
    }
}

impl Default for Preferences {
    fn default() -> Self {
        Self { sound: true, hide_details: false, outage_alerts: true, quiet_hours: None }
    }
}
