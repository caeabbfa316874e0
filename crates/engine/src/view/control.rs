use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use tellwatch_wire::{Address, RaidaId};

use super::{MailQuery, MailboxView, PushChange};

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
        /// `MailPage`.
        Mail { query: MailQuery },
        /// `Trace`. It asks the mail's storage servers, which can take 4 s.
        Trace { guid: String },
        /// `Network`, within 4 s.
        Network,
        /// A sentence on what happened. With no mailbox, the first that has a program is meant.
        OpenQmail {
            #[cfg_attr(test, ts(type = "string | null"))]
            mailbox: Option<Address>,
        },
        /// `Adopted`. Like `Add`, but it says when a better source was kept. `replace` takes `path` regardless.
        Adopt { path: String, address: Option<String>, replace: bool },
        Change {
            #[cfg_attr(test, ts(type = "string"))]
            mailbox: Address,
            change: Change,
        },
        /// A muted sender's mail is listed and counted, and raises no notification.
        Mute { sender: String, muted: bool },
        /// Null follows the system.
        SetLanguage { language: Option<String> },
        Copy { text: String },
        /// Marks the mail that one notification told of.
        MarkAlertSeen { alert: u32 },
        /// Answers once the settings on the disk are in force.
        Reload,
        /// `Push`.
        Push,
        SetPush { change: PushChange },
        /// Tries each service that is set up, and fails with the reasons of those that did not take it.
        TestPush,
        /// An ignored sender's mail arrives as seen.
        Ignore { sender: String, ignored: bool },
        /// `Trace`, of one row. A mail that went to two mailboxes has two, with one GUID.
        TraceMail { id: u32 },
        /// `number[]`: the ids that it marked. Like `MarkAllSeen`, for all the mail that the query finds.
        MarkFoundSeen { query: MailQuery, through_id: u32 },
        /// They count as new again, and raise no notification.
        MarkNew { ids: Vec<u32> },
        /// `Missing`, once every beacon has been asked for mail, or after 8 s.
        Missing,
        /// `Draft`, within 10 s. It tests what `SetUp` would do, and changes nothing.
        Draft { path: String, address: Option<String> },
        /// Like `Adopt`, with the user's answers. Null leaves one as it is.
        SetUp { path: String, address: String, replace: bool, name: Option<String> },
    }

    /// One change to a mailbox.
    #[serde(tag = "type")]
    #[non_exhaustive]
    pub enum Change {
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
    #[non_exhaustive]
    pub enum Notify {
        #[default]
        Everyone,
        Contacts,
        Nobody,
    }

    #[non_exhaustive]
    pub struct Adopted {
        #[cfg_attr(test, ts(type = "string"))]
        pub address: Address,
        /// Why the mailbox keeps the source that it had.
        pub kept: Option<String>,
    }

    /// A mailbox as it would be with its keys read from `path`.
    #[non_exhaustive]
    pub struct Draft {
        /// Each of its beacons has been asked once.
        pub mailbox: MailboxView,
        pub is_new: bool,
        /// The source that would be given up, if that still has the coin.
        pub replaces: Option<String>,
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
        /// Null for a coin that is locked with a password, and for a key file that has been renamed.
        #[cfg_attr(test, ts(type = "string | null"))]
        pub address: Option<Address>,
        /// What to pass to `Add`.
        pub path: String,
        #[serde(default)]
        pub locked: bool,
        /// It is in QMail's own folder, so QMail's database can tell of its mail.
        #[serde(default)]
        pub beside_client: bool,
    }
}

impl Default for Preferences {
    fn default() -> Self {
        Self { sound: true, hide_details: false, outage_alerts: true, quiet_hours: None }
    }
}
