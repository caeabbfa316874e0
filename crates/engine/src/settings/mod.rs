//! Our two files beside each other: `settings.toml`, which is the user's, and `beacons.json`, which holds the fetch policies.

mod file;
pub(crate) mod policies;
mod reading;
mod validation;

pub(crate) use self::file::{check, load, update};
pub(crate) use self::reading::{FolderId, OwnReading};
