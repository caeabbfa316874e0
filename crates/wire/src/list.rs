use crate::{BadReply, Cursor, Records, assumed::WaitHeader};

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
