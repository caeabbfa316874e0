//! All that the panel, the menu and the command line can ask. Each request is a type, and so is its answer.

use std::path::PathBuf;

use jiff::Timestamp;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use tellwatch_wire::{Address, RaidaId};

use super::{
    Added, Change, Draft, Exported, Findings, History, MailPage, MailQuery, Missing, Network, Preferences, Push,
    PushChange, Snapshot, Trace,
};

/// A request, with the type of its answer.
pub trait Ask: Into<Request> {
    type Answer: Serialize + DeserializeOwned + Send + 'static;
}

/// Each line gives a request's name in JSON, its type, and the type of its answer.
macro_rules! requests {
    ($($(#[$about:meta])* $kind:ident { $($tag:literal $name:ident -> $answer:ty,)* })*) => {
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(untagged)]
        pub enum Request { $($kind($kind)),* }

        $(
            $(#[$about])*
            #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
            #[serde(tag = "type")]
            pub enum $kind { $(#[serde(rename = $tag)] $name($name)),* }

            $(
                impl Ask for $name { type Answer = $answer; }
                impl From<$name> for Request {
                    fn from(request: $name) -> Self { Self::$kind($kind::$name(request)) }
                }
            )*
        )*

        /// Each request's name, its fields and its answer, in TypeScript.
        #[cfg(test)]
        pub(super) fn in_typescript(config: &ts_rs::Config) -> Vec<(&'static str, String, String)> {
            vec![$($(($tag, <$name as ts_rs::TS>::inline(config), <$answer as ts_rs::TS>::name(config))),*),*]
        }
    };
}

requests! {
    /// Changes the settings. It needs no running watcher, and is answered once a running one has the change in force.
    Edit {
        "set_up" SetUp -> Added,
        "change" ChangeMailbox -> (),
        "remove" RemoveMailbox -> (),
        "mute" MuteSender -> (),
        "ignore" IgnoreSender -> (),
        "mark_important" MarkImportant -> (),
        "name_sender" NameSender -> (),
        "set_web_time" SetWebTime -> (),
        "set_language" SetLanguage -> (),
        "set_preferences" SetPreferences -> (),
        "set_push" SetPush -> (),
        "export" ExportMailboxes -> Exported,
    }
    /// Is answered from the files and the network. It needs no running watcher, and fetches no mail.
    Query {
        "find" FindMailboxes -> Findings,
        "draft" DraftSetUp -> Draft,
        "mail" ListMail -> MailPage,
        "trace_mail" TraceMail -> Trace,
        "missing" ExplainMissing -> Missing,
        "network" ProbeNetwork -> Network,
        "open_qmail" OpenQmail -> String,
        "push" GetPush -> Push,
        "test_push" TestPush -> (),
    }
    /// Only a running watcher can carry it out.
    Control {
        "snapshot" GetSnapshot -> Snapshot,
        "history" GetHistory -> History,
        "report" GetReport -> String,
        "copy_report" CopyReport -> (),
        "copy" CopyText -> (),
        "look_for_mail" LookForMail -> Timestamp,
        "check_now" CheckNow -> (),
        "mark_seen" MarkSeen -> Vec<u32>,
        "mark_new" MarkNew -> (),
        "snooze" Snooze -> (),
        "dismiss" Dismiss -> u32,
        "test_notification" TestNotification -> (),
        "open_panel" OpenPanel -> (),
        "raise_window" RaiseWindow -> (),
        "reload" Reload -> (),
        "quit" Quit -> (),
    }
}

view! {
    /// Adds a mailbox, or updates the one with the same address.
    #[derive(Default)]
    #[serde(default)]
    pub struct SetUp {
        /// With none, the usual places are searched.
        pub path: Option<PathBuf>,
        /// Which mailbox to take, where there are several or the coin is locked.
        pub address: Option<String>,
        /// Takes `path` even if the mailbox has a source that is as good or better.
        pub replace: bool,
        /// Null leaves this and the fields below as they are.
        pub name: Option<String>,
        #[cfg_attr(test, ts(optional))]
        pub legacy_fetch: Option<bool>,
        /// Each is `ID` or `ID=HOST:PORT`.
        #[cfg_attr(test, ts(optional))]
        pub beacons: Option<Vec<String>>,
    }

    pub struct ChangeMailbox {
        #[cfg_attr(test, ts(type = "string"))]
        pub mailbox: Address,
        pub change: Change,
    }

    /// Its mail and its history are forgotten too.
    pub struct RemoveMailbox {
        #[cfg_attr(test, ts(type = "string"))]
        pub mailbox: Address,
    }

    /// A muted sender's mail is listed and counted, and raises no notification.
    pub struct MuteSender { pub sender: String, pub muted: bool }

    /// An ignored sender's mail arrives as seen, and runs no command.
    pub struct IgnoreSender { pub sender: String, pub ignored: bool }

    /// An important sender's mail passes quiet hours and "contacts only".
    pub struct MarkImportant { pub sender: String, pub important: bool }

    /// An empty name removes it.
    pub struct NameSender { pub sender: String, pub name: String }

    pub struct SetWebTime { pub enabled: bool }

    /// Writes the file that another computer needs to watch these mailboxes. It holds the beacons' keys.
    pub struct ExportMailboxes { pub path: PathBuf }

    /// Null follows the system.
    pub struct SetLanguage { pub language: Option<String> }

    pub struct SetPreferences { pub preferences: Preferences }

    pub struct SetPush { pub change: PushChange }

    /// The mailboxes at `path`, or with none, in the usual places.
    pub struct FindMailboxes { pub path: Option<PathBuf> }

    /// Tries what `SetUp` would do, within 10 s, and changes nothing.
    pub struct DraftSetUp { pub path: PathBuf, pub address: Option<String> }

    pub struct ListMail { pub query: MailQuery }

    /// Asks the servers that store the mail, which can take 4 s.
    pub struct TraceMail { pub id: MailId }

    /// A row of the list, or a GUID as the user typed it. A mail that went to two mailboxes has two rows.
    #[serde(untagged)]
    pub enum MailId { Row(u32), Guid(String) }

    /// Says where a mail is that the user expects, or why it may not have come.
    #[derive(Default)]
    pub struct ExplainMissing {
        /// Words from the sender's name or address. Null for any sender.
        pub from: Option<String>,
        /// The answer to `LookForMail`.
        pub asked: Option<Timestamp>,
    }

    /// Sends a keyless Echo to all 25 RAIDA, within 4 s.
    pub struct ProbeNetwork;

    /// Starts QMail unless it runs, and answers with a sentence. Null means the first mailbox that has a program.
    pub struct OpenQmail {
        #[cfg_attr(test, ts(type = "string | null"))]
        pub mailbox: Option<Address>,
    }

    pub struct GetPush;

    /// Tries each service that is set up, and fails with the reasons of those that did not take the test.
    pub struct TestPush;

    pub struct GetSnapshot;

    pub struct GetHistory {
        #[cfg_attr(test, ts(type = "string"))]
        pub mailbox: Address,
        #[cfg_attr(test, ts(type = "number"))]
        pub raida: RaidaId,
    }

    pub struct GetReport;

    pub struct CopyReport;

    pub struct CopyText { pub text: String }

    /// Is answered once every beacon has been asked for mail, or after 8 s, with the time at which that began.
    pub struct LookForMail;

    pub struct CheckNow;

    /// Marks all the mail that the query finds, on whichever page, and answers with the ids that it marked.
    #[derive(Default)]
    pub struct MarkSeen {
        pub query: MailQuery,
        /// Later mail stays new. The user has not seen what arrived during their click.
        pub through_id: Option<u32>,
    }

    /// These mails count as new again, and raise no notification.
    pub struct MarkNew { pub ids: Vec<u32> }

    /// Null ends the snooze.
    pub struct Snooze { pub until: Option<Timestamp> }

    /// Dismisses these stored warnings, or with null all of them, and answers with their number.
    pub struct Dismiss { pub ids: Option<Vec<u32>> }

    /// Fails with the reason if the notification could not be shown.
    pub struct TestNotification;

    pub struct OpenPanel;

    /// Brings a window of one of these processes to the front.
    pub struct RaiseWindow { pub processes: Vec<u32> }

    /// Is answered once the settings on the disk are in force.
    pub struct Reload;

    pub struct Quit;
}
