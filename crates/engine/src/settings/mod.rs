//! Our two files beside each other: `settings.toml`, which is the user's, and `beacons.json`, which holds the permits.

mod file;
mod flaws;
pub(crate) mod permits;
mod reading;

pub(crate) use self::file::{check, load, update};
pub(crate) use self::reading::{FolderId, OwnReading};
