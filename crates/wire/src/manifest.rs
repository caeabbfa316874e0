use crate::field;

const ENTRY_LEN: u8 = 16;
const FIRST_ATTACHMENT_TYPE: u8 = 10;

/// What a Tell's manifest says of the mail's files. Both are unknown without a manifest that we can read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Manifest {
    pub attachments: Option<u16>,
    /// The body and all other files, in bytes.
    pub total_size: Option<u64>,
}

impl Manifest {
    pub fn read(version: u8, file_count: u8, entry_len: u8, bytes: &[u8], body_size: u32) -> Self {
        let is_known = (version, entry_len) == (1, ENTRY_LEN);
        if !is_known || usize::from(entry_len) * usize::from(file_count) != bytes.len() {
            return Self::default();
        }
        let entries = || bytes.chunks(entry_len.into());
        let attachments = entries().filter(|entry| entry[0] >= FIRST_ATTACHMENT_TYPE).count() as u16;
        // A sender may write anything here, so a sum that is smaller than the body is not believed.
        let sum = entries().try_fold(0u64, |sum, entry| sum.checked_add(u64::from_be_bytes(field(entry, 4))));
        let sum = sum.filter(|&sum| (u64::from(body_size)..=LARGEST_BELIEVED).contains(&sum));
        Self { attachments: Some(attachments), total_size: sum.or((attachments == 0).then_some(body_size.into())) }
    }
}

/// The largest whole number that a reader of JSON is sure to get right.
const LARGEST_BELIEVED: u64 = 1 << 53;
