use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Address, RaidaId, assumed, field};

const HEADER_LEN: usize = 64;
const SERVER_ENTRY_LEN: usize = 32;
const FOOTER_LEN: usize = 18;
const FOOTER_TAG: [u8; 2] = [0x50, 0x10];

/// The longest well-formed record: 255 storage servers and 246 files of manifest version 2.
pub const LONGEST_RECORD: usize = HEADER_LEN + 255 * SERVER_ENTRY_LEN + 246 * 72;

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
    /// Unknown without a manifest that we can read.
    pub attachments: Option<u16>,
    /// With `sent` and `size`, this tells one edit of a mail from another.
    pub manifest_crc: u32,
}

#[derive(Debug, Default)]
pub struct Records {
    pub tells: Vec<Tell>,
    /// A record ran past the end of the payload. Those before it are kept.
    pub overran: bool,
    /// One for each of `tells`.
    pub servers: Vec<StorageServers>,
}

/// The RAIDAs that store a mail, one bit for each. All but one must answer for it to be downloaded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct StorageServers {
    pub bits: u32,
}

impl StorageServers {
    pub fn from_bits(bits: u32) -> Self {
        Self { bits }
    }

    /// In ascending order.
    pub fn raidas(self) -> impl Iterator<Item = RaidaId> {
        RaidaId::all().filter(move |raida| self.bits & (1 << raida.number()) != 0)
    }

    /// The sender writes these entries, so only the id is used, and only if there is such a RAIDA.
    fn read(record: &[u8]) -> Self {
        let entries = record[HEADER_LEN..manifest_offset(record)].chunks(SERVER_ENTRY_LEN);
        let raidas = entries.filter_map(|entry| RaidaId::try_from(entry[2]).ok());
        Self { bits: raidas.fold(0, |bits, raida| bits | 1 << raida.number()) }
    }
}

impl Records {
    pub fn read(mut rest: &[u8]) -> Self {
        let (mut tells, mut servers) = (Vec::new(), Vec::new());
        while let Some((record, after)) = split_record(rest) {
            tells.push(read_tell(record));
            servers.push(StorageServers::read(record));
            rest = if manifest_version(record) == 0 { skip_footer(after) } else { after };
        }
        Self { tells, overran: !rest.is_empty(), servers }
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

fn read_tell(record: &[u8]) -> Tell {
    let manifest = &record[manifest_offset(record)..];
    let entry_len = match (manifest_version(record), record[53]) {
        (1, 16) | (2, 72) => Some(usize::from(record[53])),
        _ => None,
    };
    let attachments = entry_len
        .filter(|entry_len| entry_len * usize::from(record[52]) == manifest.len())
        .map(|entry_len| manifest.chunks(entry_len).filter(|entry| assumed::is_attachment(entry)).count() as u16);
    Tell {
        guid: Guid(field(record, 0)),
        sender: Address { denomination: record[18].cast_signed(), serial: u32::from_be_bytes(field(record, 19)) },
        sent: SenderTime(u32::from_be_bytes(field(record, 24))),
        tell_type: record[28],
        size: u32::from_be_bytes(field(record, 46)),
        attachments,
        manifest_crc: crc32fast::hash(manifest),
    }
}
