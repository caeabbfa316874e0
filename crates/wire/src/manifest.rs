use crate::{assumed, field};

/// What a Tell's manifest says of the mail's files. Both are unknown without a manifest that we can read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Manifest {
    pub attachments: Option<u16>,
    /// The body and all other files, in bytes.
    pub total_size: Option<u64>,
}

impl Manifest {
    pub fn read(version: u8, file_count: u8, entry_len: u8, bytes: &[u8], body_size: u32) -> Self {
        let is_known = matches!((version, entry_len), (1, 16) | (2, 72));
        if !is_known || usize::from(entry_len) * usize::from(file_count) != bytes.len() {
            return Self::default();
        }
        let entries = || bytes.chunks(entry_len.into());
        let attachments = entries().filter(|entry| assumed::is_attachment(entry)).count() as u16;
        // Only version 1 is known to give sizes. A sum that falls short of the body is not one of sizes.
        let sum = entries().try_fold(0u64, |sum, entry| sum.checked_add(u64::from_be_bytes(field(entry, 4))));
        let sum = sum.filter(|&sum| version == 1 && (u64::from(body_size)..=LARGEST_BELIEVED).contains(&sum));
        Self { attachments: Some(attachments), total_size: sum.or((attachments == 0).then_some(body_size.into())) }
    }
}

/// The largest whole number that a reader of JSON is sure to get right.
const LARGEST_BELIEVED: u64 = 1 << 53;
