//! What a QMail user has: the coin, the list of hosts, QMail's database and its program. Nothing here writes.

mod coin_file;
pub(crate) mod database;
pub(crate) mod export;
mod files;
mod hosts;
mod layout;
pub(crate) mod processes;
pub(crate) mod program;
mod scan;
mod search;
mod source;
pub(crate) mod wallet;
mod watches;

pub(crate) use self::{
    files::{Files, READ_TIMEOUT, ReadOrder, Reading, RealFiles, in_time},
    source::{SourceReading, WatchedPaths, folder_of},
};
