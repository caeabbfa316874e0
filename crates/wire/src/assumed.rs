//! Every layout that no published page confirms. `docs/protocol.md` lists the same.

use crate::{Cursor, field};

/// What Wait's flag bits mean is not published, so none is sent.
pub(crate) const WAIT_REQUEST_FLAGS: u8 = 0;

pub(crate) const WAIT_HEADER_LEN: usize = 16;

pub(crate) struct WaitHeader {
    pub(crate) tell_count: u8,
    pub(crate) total_tells: u16,
    pub(crate) truncated: bool,
    pub(crate) cursor_expired: bool,
    /// No flag or reserved bit that we do not know is set.
    pub(crate) familiar: bool,
    pub(crate) next_cursor: Cursor,
}

impl WaitHeader {
    /// Flag bits 1 (`expired`) and 2 (`woken_empty`) go unread: either way the answer is to ask again.
    pub(crate) fn read(bytes: &[u8; WAIT_HEADER_LEN]) -> Self {
        let flags = bytes[3];
        Self {
            tell_count: bytes[0],
            total_tells: u16::from_be_bytes(field(bytes, 1)),
            truncated: flags & 0b0001 != 0,
            cursor_expired: flags & 0b1000 != 0,
            familiar: flags < 0b1_0000 && bytes[4..8] == [0; 4],
            next_cursor: Cursor(field(bytes, 8)),
        }
    }
}
