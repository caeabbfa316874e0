//! The built `tellwatch`, against simulated beacons on real sockets.
#![cfg(unix)]

mod add;
mod bans;
mod beside_client;
mod blame;
mod check;
mod coin_files;
mod crash;
mod default_path;
mod deleting;
mod earlier_mail;
mod encryption;
mod fetching;
mod first_release;
mod following;
#[cfg(target_os = "linux")]
mod hanging_folder;
mod help;
mod hook;
mod language;
#[cfg(target_os = "linux")]
mod link_cut;
mod lost_state;
mod mail;
mod mailboxes;
mod missing;
#[cfg(target_os = "linux")]
mod monitoring;
#[cfg(target_os = "linux")]
mod namespace;
#[cfg(target_os = "linux")]
mod open;
mod privacy;
#[cfg(target_os = "linux")]
mod push;
mod recipes;
mod report;
mod scene;
mod second_release;
mod senders;
#[cfg(target_os = "linux")]
mod server;
mod set;
mod settings;
mod skew;
mod sources;
mod status;
mod text_files;
mod trace;
mod watch;
mod web_service;
