//! Why a mail that the user expects has not come.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use tellwatch_wire::RaidaId;

view! {
    pub struct Missing {
        pub finding: MissingFinding,
        pub headline: String,
        /// What to do.
        pub advice: String,
        /// A sentence for each thing that is not watched, or that may hide the mail.
        pub details: Vec<String>,
        /// When a beacon could take no mail in the last day, the latest first. Each is over.
        pub outages: Vec<BeaconOutage>,
        pub unseen: u32,
    }

    /// The first of these that holds.
    #[derive(Copy, Eq)]
    pub enum MissingFinding {
        /// The look found mail.
        JustArrived,
        NotWatched,
        BeaconWasDown,
        NothingArrived,
    }

    #[derive(Copy)]
    pub struct BeaconOutage {
        #[cfg_attr(test, ts(type = "number"))]
        pub raida: RaidaId,
        pub from: Timestamp,
        pub to: Timestamp,
    }
}
