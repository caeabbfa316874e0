use serde::{Deserialize, Serialize};

use crate::{Cursor, field};

/// Unix seconds by a beacon's clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct BeaconTime(pub u32);

/// What a beacon says of itself and of one mailbox. Of a later version, these are the fields that we know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Status {
    pub version: u8,
    pub device_id_seen: u8,
    pub commands: u16,
    pub server_time: BeaconTime,
    pub retained_count: u32,
    pub oldest_publish: BeaconTime,
    pub newest_publish: BeaconTime,
    pub newest_cursor: Cursor,
    pub unacked_count: u32,
    pub max_hold_seconds: u16,
    pub sweep_seconds: u16,
    pub max_response_bytes: u32,
    pub max_records: u8,
    pub parked_polls: u8,
    pub retention_days: u16,
}

impl Status {
    pub(crate) const LEN: usize = 48;
    /// What a later version may put to use: the upper command bits, and the reserved bytes at the end.
    const SPARE_BYTES: usize = 5;
    const COMMAND_NAMES: [&str; 7] = ["Ping", "Peek", "Wait", "Ack", "Status", "retention", "exact expiry"];

    pub(crate) fn read(bytes: &[u8; Self::LEN]) -> Self {
        let short = |offset| u16::from_be_bytes(field(bytes, offset));
        let long = |offset| u32::from_be_bytes(field(bytes, offset));
        Self {
            version: bytes[0],
            device_id_seen: bytes[1],
            commands: short(2),
            server_time: BeaconTime(long(4)),
            retained_count: long(8),
            oldest_publish: BeaconTime(long(12)),
            newest_publish: BeaconTime(long(16)),
            newest_cursor: Cursor(field(bytes, 20)),
            unacked_count: long(28),
            max_hold_seconds: short(32),
            sweep_seconds: short(34),
            max_response_bytes: long(36),
            max_records: bytes[40],
            parked_polls: bytes[41],
            retention_days: short(42),
        }
    }

    pub(crate) fn makes_sense(bytes: &[u8; Self::LEN]) -> bool {
        let status = Self::read(bytes);
        status.version >= 1
            && status.has(4)
            && status.oldest_publish <= status.newest_publish
            && Self::surprises(bytes) <= Self::SPARE_BYTES
    }

    /// Counts the bytes that are zero in any version 1 reply of a real mailbox, and here are not.
    pub(crate) fn surprises(bytes: &[u8; Self::LEN]) -> usize {
        [2, 8, 28, 36, 44, 45, 46, 47].into_iter().filter(|&offset| bytes[offset] != 0).count()
    }

    fn has(&self, bit: usize) -> bool {
        self.commands & (1 << bit) != 0
    }

    pub fn serves_ping(&self) -> bool {
        self.has(0)
    }

    pub fn serves_peek(&self) -> bool {
        self.has(1)
    }

    pub fn serves_wait(&self) -> bool {
        self.has(2)
    }

    /// Ping and Peek leave a Tell in place.
    pub fn retains_tells(&self) -> bool {
        self.has(5)
    }

    pub fn command_names(&self) -> impl Iterator<Item = &'static str> {
        Self::COMMAND_NAMES.into_iter().enumerate().filter(|&(bit, _)| self.has(bit)).map(|(_, name)| name)
    }
}
