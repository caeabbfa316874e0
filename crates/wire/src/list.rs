use serde::{Deserialize, Serialize};

use crate::{BadReply, Records, assumed::WaitHeader};

/// A place in one beacon's publication order. It means nothing to any other beacon.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Cursor(pub [u8; 8]);

impl Cursor {
    /// Before everything that is retained.
    pub const START: Self = Self([0; 8]);

    /// Certain only for the recommended encoding, which starts with the RAIDA and the index generation.
    pub fn is_at_or_before(self, other: Self) -> bool {
        self.0[..2] == other.0[..2] && self <= other
    }
}

/// The reply to Ping or Peek.
#[derive(Debug, Default)]
pub struct TellList {
    pub records: Records,
    pub payload_len: usize,
}

impl TellList {
    pub(crate) fn has_zero_padding(header: &[u8; 8]) -> bool {
        header[3..] == [0; 5]
    }

    /// The count in the header wraps at 256, so the records are walked to the end instead.
    pub(crate) fn read(payload: &[u8]) -> Result<Self, BadReply> {
        let records = Records::read(payload.get(8..).ok_or(BadReply::TooShort)?);
        Ok(Self { records, payload_len: payload.len() })
    }
}

/// The reply to Wait.
#[derive(Debug)]
pub struct WaitPage {
    pub records: Records,
    pub total_tells: u16,
    pub truncated: bool,
    pub cursor_expired: bool,
    pub next_cursor: Cursor,
}

impl WaitPage {
    pub(crate) fn read(payload: &[u8]) -> Result<Self, BadReply> {
        let (header, rest) = payload.split_first_chunk().ok_or(BadReply::TooShort)?;
        let header = WaitHeader::read(header);
        let records = Records::read(rest);
        // One odd record is a sender's doing. An odd header as well means that we misread the reply, and its
        // cursor must not be trusted.
        let miscounted = records.overran || records.tells.len() % 256 != usize::from(header.tell_count);
        if miscounted && (!header.familiar || rest.is_empty()) {
            return Err(BadReply::Senseless);
        }
        let WaitHeader { total_tells, truncated, cursor_expired, next_cursor, .. } = header;
        Ok(Self { records, total_tells, truncated, cursor_expired, next_cursor })
    }
}
