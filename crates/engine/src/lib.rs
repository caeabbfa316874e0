//! Watches QMail beacons, stores what they announce, and explains their state. It links no desktop library.
//!
//! No two of these modules import each other, however indirectly. `docs/architecture.md` gives their order.

mod api;
pub mod control;
mod delivery;
mod edit;
mod engine;
mod error;
mod home;
mod log;
mod lookup;
mod model;
mod net;
mod perform;
mod platform;
mod poller;
mod present;
mod qmail;
mod settings;
mod store;
mod supervisor;
#[cfg(test)]
mod tests;
mod text;
pub mod view;

pub use api::{Listed, ListedBeacon, ask, find_mailbox, list, missing, report, titles, use_language};
pub use delivery::Desktop;
pub use engine::{Audience, Engine, Handle, Options};
pub use error::{Error, Result};
pub use home::Home;
pub use lookup::check;
pub use model::{BeaconChoice, Pending};
pub use present::tell_in_words;
pub use tellwatch_wire::{Address, Kind, RaidaId};
