//! The built `tellwatch`, against simulated beacons on real sockets.
#![cfg(unix)]

mod add;
mod beside_client;
mod check;
mod coin_files;
mod crash;
mod fetching;
mod following;
mod help;
mod hook;
#[cfg(target_os = "linux")]
mod link_cut;
mod mailboxes;
mod privacy;
mod report;
mod scene;
mod settings;
mod status;
mod text_files;
mod watch;
