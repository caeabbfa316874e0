//! A simulated QMail beacon of each kind, with a settable clock and faults, and a stand-in for the QMail client.
//!
//! It shares no code with `tellwatch-wire`, so that a misreading of the protocol cannot hide in both.

mod beacon;
mod bytes;
mod coin;
mod commands;
mod config;
mod inbox;
mod listener;
mod mail;
mod packet;
mod qmail;
mod serve;
mod type_4;
mod upload;

pub use beacon::{Beacon, Fetch, Traffic};
pub use coin::Coin;
pub use config::{Config, Fault, Kind, Scope, Type4};
pub use listener::Listener;
pub use mail::Mail;
pub use qmail::{Delivery, Qmail, Record, qmail_ping};
pub use upload::Upload;
