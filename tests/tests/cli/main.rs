//! The built `tellwatch`, against simulated beacons on real sockets.
//!
//! What is only for Unix needs a shell, signals, links or the stand-in for QMail's window, which is a shell script.

mod add;
mod bans;
mod beside_client;
mod blame;
mod check;
mod coin_files;
mod crash;
#[cfg(unix)]
mod default_path;
#[cfg(unix)]
mod deleting;
#[cfg(unix)]
mod earlier_mail;
#[cfg(unix)]
mod encryption;
mod fetching;
#[cfg(unix)]
mod first_release;
mod following;
#[cfg(target_os = "linux")]
mod hanging_folder;
mod help;
#[cfg(unix)]
mod hook;
#[cfg(unix)]
mod language;
#[cfg(target_os = "linux")]
mod link_cut;
mod lost_state;
mod mail;
mod mailboxes;
#[cfg(unix)]
mod missing;
#[cfg(target_os = "linux")]
mod monitoring;
#[cfg(target_os = "linux")]
mod namespace;
#[cfg(target_os = "linux")]
mod open;
#[cfg(unix)]
mod privacy;
#[cfg(target_os = "linux")]
mod push;
#[cfg(unix)]
mod recipes;
mod report;
#[cfg_attr(not(unix), allow(dead_code, unused_imports))]
mod scene;
#[cfg(unix)]
mod second_release;
mod senders;
#[cfg(target_os = "linux")]
mod server;
mod set;
mod settings;
mod skew;
mod sources;
#[cfg(unix)]
mod status;
mod text_files;
mod trace;
mod watch;
#[cfg(unix)]
mod web_service;
