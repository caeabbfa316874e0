//! Telling the user: event lines, notifications, pushes and commands. All are fed from the database, and marked there only
//! once they have been delivered, so a crash can repeat one and cannot lose one. A mark that cannot be
//! written waits in the store, and until then nothing more is read from there.

mod commands;
mod desktop;
mod lines;
mod notifier;
mod outages;
mod pushes;
mod showing;

pub use self::desktop::Desktop;
pub(crate) use self::{
    commands::{Commands, owe_for_mail},
    lines::Lines,
    notifier::Notifier,
    outages::Outages,
    pushes::Pushes,
    showing::Revision,
};
