//! Finding a mailbox, and adding it.

use serde::{Deserialize, Serialize};
use tellwatch_wire::{Address, RaidaId};

use super::MailboxView;

view! {
    pub struct Added {
        #[cfg_attr(test, ts(type = "string"))]
        pub address: Address,
        pub is_new: bool,
        pub locked: bool,
        /// A sentence for each file that could not be used.
        pub skipped: Vec<String>,
        /// Why the mailbox keeps the source that it had.
        pub kept: Option<String>,
        /// The beacons that it had, and that are not among those given.
        #[cfg_attr(test, ts(type = "number[]"))]
        pub dropped_beacons: Vec<RaidaId>,
        /// It is in QMail's own folder, so QMail's database can tell of its mail.
        pub beside_client: bool,
        /// Where the source is an export: each mailbox that was taken from it.
        #[cfg_attr(test, ts(type = "string[]"))]
        pub imported: Vec<Address>,
    }

    pub struct Exported {
        /// Sentences on what the file holds and lacks, and on the next step.
        pub notes: Vec<String>,
        /// This computer sends alerts to the phone, so each would come twice once the server runs.
        pub has_phone_alerts: bool,
    }

    /// A mailbox as it would be with its keys read from `path`.
    pub struct Draft {
        /// Each of its beacons has been asked once.
        pub mailbox: MailboxView,
        pub is_new: bool,
        /// The source that would be given up, if that still has the coin.
        pub replaces: Option<String>,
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
        /// What to pass to `SetUp`.
        pub path: String,
        pub locked: bool,
        /// It is in QMail's own folder, so QMail's database can tell of its mail.
        pub beside_client: bool,
    }
}
