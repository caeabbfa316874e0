use crate::{Coin, Upload, bytes::at};

/// A Tell as its sender writes it.
#[derive(Clone, Debug)]
pub struct Mail {
    pub guid: [u8; 16],
    pub sender: Coin,
    /// By the sender's clock. Without it, the sender's clock agrees with the beacon's.
    pub sent: Option<u32>,
    pub tell_type: u8,
    pub size: u32,
    pub attachments: u8,
    pub manifest_version: u8,
}

impl Mail {
    /// The secret in every simulated Tell, so that tests can search for leaks.
    pub const LOCKER_CODE: [u8; 16] = *b"MADE-UP-LOCKER-7";

    /// An ordinary mail from 1.2@byte, whose GUID ends in `number`.
    pub fn numbered(number: u32) -> Self {
        let mut guid = [0x7E; 16];
        guid[..4].copy_from_slice(&crc32fast::hash(&number.to_be_bytes()).to_be_bytes());
        guid[12..].copy_from_slice(&number.to_be_bytes());
        let sender = Coin::new(1, 258);
        Self { guid, sender, sent: None, tell_type: 0, size: 2048, attachments: 0, manifest_version: 1 }
    }

    /// What was given to `numbered`.
    pub fn number(&self) -> u32 {
        u32::from_be_bytes(at(&self.guid, 12))
    }

    pub(crate) fn record(&self, sent: u32, upload: &Upload) -> Vec<u8> {
        let stripes = &upload.stripes;
        let entry_len = match self.manifest_version {
            0 => 0,
            1 => 16,
            2 => 72,
            _ => 40,
        };
        let file_types = [0, 1].into_iter().chain((10..).take(self.attachments.into()));
        let entry = |file_type| {
            let mut entry = [0; 72];
            entry[0] = file_type;
            if let Some(attachment) = upload.attachment_size.filter(|_| self.manifest_version == 1) {
                let size = match file_type {
                    0 => 0,
                    1 => self.size.into(),
                    _ => attachment,
                };
                entry[4..12].copy_from_slice(&size.to_be_bytes());
            }
            entry.into_iter().take(entry_len)
        };
        let manifest: Vec<u8> = file_types.flat_map(entry).collect();

        let mut record = self.guid.to_vec();
        record.extend([0, 6]);
        record.extend(self.sender.id());
        record.push(1);
        record.extend(sent.to_be_bytes());
        record.extend([self.tell_type, stripes.len() as u8]);
        record.extend(Self::LOCKER_CODE);
        record.extend(self.size.to_be_bytes());
        record.extend([
            2,
            self.manifest_version,
            manifest.len().checked_div(entry_len).unwrap_or(0) as u8,
            entry_len as u8,
        ]);
        record.extend((manifest.len() as u16).to_be_bytes());
        record.resize(64, 0);
        for stripe in stripes {
            record.extend([stripe.index, stripe.is_parity.into(), stripe.raida]);
            record.extend([0; 29]);
        }
        record.extend(manifest);
        if self.manifest_version == 0 {
            record.extend([0x50, 0x10]);
            record.extend(Self::LOCKER_CODE);
        }
        record
    }

    /// It announces the longest manifest that can be written, and keeps its short one.
    pub(crate) fn damaged_record(&self, sent: u32) -> Vec<u8> {
        let (file_count, entry_len) = (246, 255);
        let mut record = self.record(sent, &Upload::default());
        record[51..54].copy_from_slice(&[3, file_count, entry_len]);
        record[54..56].copy_from_slice(&(u16::from(file_count) * u16::from(entry_len)).to_be_bytes());
        record
    }
}
