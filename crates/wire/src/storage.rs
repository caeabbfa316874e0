use std::collections::BTreeSet;

use crate::RaidaId;

/// The RAIDAs that store a mail, one bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct StorageServers {
    pub bits: u32,
    /// How many of them a download can do without: 1 after a whole upload, and less for each stripe that was left out.
    pub spare: Option<i16>,
}

impl StorageServers {
    /// It is not known whether one can be spared.
    pub fn from_bits(bits: u32) -> Self {
        Self { bits, spare: None }
    }

    /// Takes each stripe's index, whether it is the parity, and its RAIDA. The sender writes these, so a stripe
    /// counts only if there is such a RAIDA.
    pub fn from_stripes(stripes: impl IntoIterator<Item = (u8, bool, u8)>) -> Self {
        let (mut bits, mut data_stripes, mut stored) = (0, 0, BTreeSet::new());
        for (index, is_parity, raida) in stripes {
            // The parity is the last stripe, so its index is the number of the others.
            data_stripes = data_stripes.max(i16::from(index) + i16::from(!is_parity));
            if RaidaId::try_from(raida).is_ok() {
                bits |= 1 << raida;
                stored.insert(index);
            }
        }
        Self { bits, spare: Some((stored.len() as i16 - data_stripes.max(1)).min(1)) }
    }

    /// In ascending order.
    pub fn raidas(self) -> impl Iterator<Item = RaidaId> {
        RaidaId::all().filter(move |raida| self.bits & (1 << raida.number()) != 0)
    }

    /// Whether the mail can be downloaded while this many of its servers are down.
    pub fn suffice(self, down: usize) -> Option<bool> {
        match self.spare {
            _ if self.bits == 0 => None,
            Some(spare) => Some(usize::try_from(spare).is_ok_and(|spare| down <= spare)),
            None => (down != 1).then_some(down == 0),
        }
    }
}
