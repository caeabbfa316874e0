//! Telling the user: event lines, notifications and commands. All are fed from the database, and marked there only
//! once they have been delivered, so a crash can repeat one and cannot lose one.

mod commands;
mod desktop;
mod lines;
mod notifier;
mod outages;
mod showing;

use std::time::Duration;

pub use self::desktop::Desktop;
pub(crate) use self::{commands::Commands, lines::Lines, notifier::Notifier, outages::Outages, showing::Revision};

const STORE_RETRY: Duration = Duration::from_secs(2);
