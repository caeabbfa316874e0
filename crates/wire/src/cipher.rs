use std::fmt;

use aes::cipher::{KeyIvInit, StreamCipher, StreamCipherSeek};
use zeroize::Zeroize;

/// A coin's AN for one RAIDA. It never prints, and is wiped on drop. Boxed, so that moves leave no copies behind.
#[derive(Clone, PartialEq, Eq)]
pub struct Key(Box<[u8; 16]>);

impl Key {
    pub fn new(an: &[u8; 16]) -> Self {
        Self(Box::new(*an))
    }

    pub(crate) fn bytes(&self) -> &[u8; 16] {
        &self.0
    }

    pub(crate) fn apply_keystream(&self, nonce: [u8; 8], first_block: usize, data: &mut [u8]) {
        let mut counter = [0; 16];
        counter[..8].copy_from_slice(&nonce);
        let mut cipher = ctr::Ctr128BE::<aes::Aes128>::new(self.bytes().into(), &counter.into());
        cipher.seek(first_block * 16);
        cipher.apply_keystream(data);
    }
}

impl Drop for Key {
    fn drop(&mut self) {
        self.0.zeroize();
    }
}

impl fmt::Debug for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Key(..)")
    }
}

/// Where a server starts the counter for its reply. It depends on how the server was built.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Counter {
    #[default]
    Restarts,
    CarriesOn,
}
