use std::collections::BTreeSet;

use crate::RaidaId;

/// The RAIDAs that store a mail, one bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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

#[cfg(test)]
mod tests {
    use super::*;

    /// Four stripes and their parity, each on the RAIDA of its own number.
    fn without(left_out: &[u8]) -> StorageServers {
        StorageServers::from_stripes(
            (0..5).filter(|index| !left_out.contains(index)).map(|index| (index, index == 4, index)),
        )
    }

    #[test]
    fn each_stripe_that_was_left_out_is_one_server_less_to_spare() {
        let with_down = |servers: StorageServers| [0, 1, 2].map(|down| servers.suffice(down).unwrap());
        assert_eq!(with_down(without(&[])), [true, true, false]);
        assert_eq!([with_down(without(&[1])), with_down(without(&[4]))], [[true, false, false]; 2]);
        assert_eq!(with_down(without(&[0, 2])), [false; 3]);
    }

    #[test]
    fn what_the_entries_do_not_say_is_unknown() {
        assert_eq!(StorageServers::from_stripes([(0, false, 200)]).suffice(0), None);
        assert_eq!([0, 1, 2].map(|down| StorageServers::from_bits(7).suffice(down)), [Some(true), None, Some(false)]);
    }
}
