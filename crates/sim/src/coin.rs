/// A made-up coin. Its ANs follow from its three numbers, so a new `generation` rotates all 25.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Coin {
    pub denomination: i8,
    pub serial: u32,
    pub generation: u8,
}

impl Coin {
    pub const fn new(denomination: i8, serial: u32) -> Self {
        Self { denomination, serial, generation: 0 }
    }

    pub fn rotated(self) -> Self {
        Self { generation: self.generation + 1, ..self }
    }

    pub fn an(self, raida: u8) -> [u8; 16] {
        let mut an = [0; 16];
        for (part, chunk) in (0..).zip(an.chunks_mut(4)) {
            let seed = [&self.id()[..], &[self.generation, raida, part]].concat();
            chunk.copy_from_slice(&crc32fast::hash(&seed).to_be_bytes());
        }
        an
    }

    pub fn all_ans(self) -> Vec<u8> {
        (0..25).flat_map(|raida| self.an(raida)).collect()
    }

    /// A format 9 file of these coins.
    pub fn file(coins: &[Self]) -> Vec<u8> {
        let mut file = vec![0; 32];
        file[0] = 9;
        file[3] = 6;
        file[6..8].copy_from_slice(&(coins.len() as u16).to_be_bytes());
        file[16..29].fill(0xAA);
        for coin in coins {
            file.extend([0, 0]);
            file.extend(coin.id());
            file.extend(coin.all_ans());
        }
        file
    }

    /// The first coin of a format 9 file, if it is one of these made-up ones.
    pub fn from_file(file: &[u8]) -> Option<Self> {
        let (id, ans) = file.get(34..439)?.split_at(5);
        let coin = Self::new(id[0].cast_signed(), u32::from_be_bytes(id[1..].try_into().ok()?));
        (0..=u8::MAX).map(|generation| Self { generation, ..coin }).find(|coin| coin.all_ans() == ans)
    }

    /// Denomination and serial, as packets carry them.
    pub(crate) fn id(self) -> [u8; 5] {
        let [a, b, c, d] = self.serial.to_be_bytes();
        [self.denomination.cast_unsigned(), a, b, c, d]
    }
}
