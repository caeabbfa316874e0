//! One file for each section of the table.

pub(crate) mod catch_up;
pub(crate) mod idle;
pub(crate) mod latency;
pub(crate) mod launch;
pub(crate) mod mailboxes;
pub(crate) mod panel;
pub(crate) mod search;
pub(crate) mod size;
pub(crate) mod soak;
pub(crate) mod storm;
pub(crate) mod traffic;
pub(crate) mod writes;

use std::time::Duration;

/// Long enough for the work of starting to end, and for its threads to go.
const SETTLING: Duration = Duration::from_secs(10);

/// "No growth" allows the allocator this much of the earlier figure.
const FLAT: f64 = 1.02;

/// What QMail's database holds in today's case.
const TODAYS_MAILS: u32 = 5_000;

/// How much more memory, in MiB, today's case may take than an empty mailbox on Wait.
const ROOM_FOR_MAIL: f64 = 1.0;
