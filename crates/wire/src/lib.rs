//! QMail beacon packets: bytes to values and back, with no I/O and no clock.

mod address;
mod assumed;
mod bad_reply;
mod cipher;
mod cursor;
mod list;
mod manifest;
mod reply;
mod request;
mod status;
mod storage;
mod tell;

pub use address::{Address, NotAnAddress, RaidaId};
pub use bad_reply::BadReply;
pub use cipher::{Counter, Encryption, Key};
pub use cursor::Cursor;
pub use list::{TellList, WaitPage};
pub use manifest::Manifest;
pub use reply::{HEADER_LEN, Outcome, Refusal, ReplyHeader, SealedPayload};
pub use request::{Command, Credentials, Entropy, Request};
pub use status::{BeaconTime, Status};
pub use storage::StorageServers;
pub use tell::{Guid, Kind, LONGEST_RECORD, Records, SenderTime, Tell};

/// The `N` bytes at `offset`. Callers check the length of `bytes` first.
fn field<const N: usize>(bytes: &[u8], offset: usize) -> [u8; N] {
    std::array::from_fn(|index| bytes[offset + index])
}
