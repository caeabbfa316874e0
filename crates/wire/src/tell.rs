use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Address, Manifest, StorageServers, field};

const HEADER_LEN: usize = 64;
const SERVER_ENTRY_LEN: usize = 32;
const FOOTER_LEN: usize = 18;
const FOOTER_TAG: [u8; 2] = [0x50, 0x10];

/// The longest well-formed record: 255 storage servers and 246 files.
pub const LONGEST_RECORD: usize = HEADER_LEN + 255 * SERVER_ENTRY_LEN + 246 * 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Guid(pub [u8; 16]);

impl fmt::Display for Guid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

/// Unix seconds by the sender's clock, which may be wrong by years.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct SenderTime(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Mail,
    Receipt,
    Deletion,
    Other,
}

impl Kind {
    pub fn of(tell_type: u8) -> Self {
        match tell_type {
            0 => Self::Mail,
            1 => Self::Receipt,
            2 => Self::Deletion,
            _ => Self::Other,
        }
    }
}

/// A Tell without its locker code, which is never copied out of the reply.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tell {
    pub guid: Guid,
    pub sender: Address,
    pub sent: SenderTime,
    pub tell_type: u8,
    pub size: u32,
    pub manifest: Manifest,
    pub servers: StorageServers,
    /// With `size`, this tells one edit of a mail from another.
    pub manifest_crc: u32,
}

#[derive(Debug, Default)]
pub struct Records {
    pub tells: Vec<Tell>,
    /// A record ran past the end of the payload. Those before it are kept.
    pub overran: bool,
}

impl Records {
    pub fn read(mut rest: &[u8]) -> Self {
        let mut records = Self::default();
        while let Some((record, after)) = split_record(rest) {
            let (head, manifest_bytes) = record.split_at(manifest_offset(record));
            let size = u32::from_be_bytes(field(record, 46));
            let manifest = Manifest::read(manifest_version(record), record[52], record[53], manifest_bytes, size);
            let stripes = head[HEADER_LEN..].chunks(SERVER_ENTRY_LEN).map(|entry| (entry[0], entry[1] == 1, entry[2]));
            records.tells.push(Tell {
                guid: Guid(field(record, 0)),
                sender: Address {
                    denomination: record[18].cast_signed(),
                    serial: u32::from_be_bytes(field(record, 19)),
                },
                sent: SenderTime(u32::from_be_bytes(field(record, 24))),
                tell_type: record[28],
                size,
                manifest,
                servers: StorageServers::from_stripes(stripes),
                manifest_crc: crc32fast::hash(manifest_bytes),
            });
            rest = if manifest_version(record) == 0 { skip_footer(after) } else { after };
        }
        Self { overran: !rest.is_empty(), ..records }
    }
}

fn manifest_version(record: &[u8]) -> u8 {
    record[51]
}

fn manifest_offset(header: &[u8]) -> usize {
    HEADER_LEN + usize::from(header[29]) * SERVER_ENTRY_LEN
}

fn split_record(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    let header = bytes.get(..HEADER_LEN)?;
    bytes.split_at_checked(manifest_offset(header) + usize::from(u16::from_be_bytes(field(header, 54))))
}

/// The next record's GUID may start like a footer, so the fixed fields of what follows decide.
fn skip_footer(bytes: &[u8]) -> &[u8] {
    let starts_record = |bytes| split_record(bytes).is_some_and(|(next, _)| next[16..18] == [0, 6] && next[50] == 2);
    match bytes.get(FOOTER_LEN..) {
        Some(after) if bytes.starts_with(&FOOTER_TAG) && (starts_record(after) || !starts_record(bytes)) => after,
        _ => bytes,
    }
}
