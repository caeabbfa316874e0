//! Telling the user: event lines, notifications, pushes and commands.
//!
//! All of them are fed from the database, and are marked there only after delivery. A crash can therefore repeat one,
//! but cannot lose one. While a mark is waiting to be written, nothing more is read from the database.

mod alarm;
mod commands;
mod desktop;
mod lines;
mod notifier;
mod outages;
mod pushes;
mod showing;

pub use self::desktop::Desktop;
pub(crate) use self::{
    commands::{Commands, queue_for_mail},
    lines::Lines,
    notifier::Notifier,
    outages::Outages,
    pushes::Pushes,
    showing::Revision,
};
