//! Finding a mail, and where it is.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use tellwatch_wire::{Address, RaidaId};

use super::{Remedy, TellView};

view! {
    #[derive(Default)]
    #[serde(default)]
    pub struct MailQuery {
        pub unseen: bool,
        #[cfg_attr(test, ts(type = "string | null"))]
        pub mailbox: Option<Address>,
        /// A mail's id, or words in any order. Each word, or phrase in quotes, is a part of the sender's name or address
        /// or of the subject. Case and accents are ignored.
        pub search: Option<String>,
        pub offset: u32,
        /// Null for all.
        pub limit: Option<u32>,
        /// Unseen mail comes first, the last to arrive on top.
        pub new_first: bool,
        /// This mail alone.
        pub id: Option<u32>,
        /// Only the unseen mail that this notification told of.
        #[cfg_attr(test, ts(optional))]
        pub alert: Option<u32>,
    }

    /// Newest first, by the time that is shown.
    pub struct MailPage {
        pub mail: Vec<MailView>,
        /// How many match, whatever the offset and the limit.
        pub total: u32,
    }

    pub struct MailView {
        #[serde(flatten)]
        pub tell: TellView,
        pub progress: MailProgress,
        pub removed: Option<Removal>,
        /// Its beacon lost it, and QMail does not have it.
        pub lost: bool,
        /// QMail has given up downloading it.
        pub download_failed: bool,
        /// The mailbox's QMail has still to collect it.
        pub uncollected: bool,
        /// The time to show: the sender's, unless that is after its arrival or more than 30 days before.
        pub time: Timestamp,
    }

    #[derive(Copy, Eq, PartialOrd, Ord)]
    pub enum MailProgress {
        /// By a beacon.
        Announced,
        /// By QMail.
        Collected,
        Downloaded,
        Read,
    }

    /// What the user has done with a mail in QMail.
    #[derive(Copy, Eq)]
    pub enum Removal {
        Binned,
        Deleted,
    }

    pub struct Trace {
        #[serde(flatten)]
        pub mail: MailView,
        /// Null where the servers that store it are not known, or cannot be asked from here.
        pub can_download: Option<bool>,
        /// Those of its storage servers that do not answer, ascending.
        #[cfg_attr(test, ts(type = "number[]"))]
        pub servers_down: Vec<RaidaId>,
        /// One sentence on what to do.
        pub advice: String,
        pub remedies: Vec<Remedy>,
    }

    pub struct Network {
        /// All 25, in order.
        pub raida: Vec<RaidaView>,
        /// One sentence on what that means.
        pub summary: String,
    }

    pub struct RaidaView {
        #[cfg_attr(test, ts(type = "number"))]
        pub raida: RaidaId,
        pub answers: bool,
        pub rtt_ms: Option<u32>,
        pub endpoint: String,
        /// It is a beacon of one of the user's mailboxes.
        pub beacon: bool,
        /// Mail itself is stored there.
        pub mail_server: bool,
    }
}
