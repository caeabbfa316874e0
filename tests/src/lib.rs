//! What the end-to-end tests share: a throw-away user, simulated beacons, and the official client's folder.

mod beacon;
mod client;
#[cfg(target_os = "linux")]
pub mod desktop;
#[cfg(target_os = "linux")]
pub mod ntfy;
mod port;
mod process;
mod qmail;
mod user;
mod waiting;
mod watch;
mod web_server;

pub use beacon::{LiveBeacon, OtherRaida};
pub use client::OfficialClient;
pub use process::{Outcome, Running, program};
pub use qmail::StandInQmail;
pub use tellwatch_sim::{Coin, Delivery, Fault, Kind, Mail, Qmail, Scope, Type4, Upload};
pub use user::User;
pub use waiting::{PATIENCE, eventually, eventually_some, poll};
pub use watch::Watch;
pub use web_server::WebServer;

/// The made-up mailbox of most tests.
pub const MAILBOX: Coin = Coin::new(0, 13_310);
pub const ADDRESS: &str = "51.254@bit";
/// Who `Mail::numbered` is from.
pub const SENDER: Coin = Coin::new(1, 258);
pub const SENDER_ADDRESS: &str = "1.2@byte";

/// As the JSON spells it.
pub fn guid(mail: &Mail) -> String {
    hex::encode(mail.guid)
}

/// A coin file with a password, whose address cannot be read.
pub fn locked_coin() -> Vec<u8> {
    let mut file = Coin::file(&[MAILBOX]);
    file[5] = 1;
    file[32..].fill(0xC3);
    file
}
