//! Watches QMail beacons, stores what they announce, and explains their state. It links no desktop library.

mod alerts;
mod announcer;
mod ask;
mod check;
mod client_db;
pub mod control;
mod endpoint;
mod engine;
mod error;
mod home;
mod hook;
mod hub;
mod keeper;
mod link;
mod log;
mod report;
mod requests;
mod settings;
mod store;
mod system;
#[cfg(test)]
mod tests;
mod text;
mod trouble;
pub mod view;
mod wallet;
mod watcher;
mod words;

pub use check::check;
pub use endpoint::BeaconChoice;
pub use engine::{Audience, Desktop, Engine, Handle, Options, Pending};
pub use error::{Error, Result};
pub use home::Home;
pub use report::report;
pub use settings::{Added, Addition, Edit, Listed, ListedBeacon, add, edit, list, remove};
pub use tellwatch_wire::{Address, Kind, RaidaId};
pub use words::{FETCHING_RISK, tell_in_words};
