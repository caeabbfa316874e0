use std::fmt;

use aes::cipher::{KeyIvInit, StreamCipher, StreamCipherSeek};
use hmac::{Hmac, KeyInit, Mac};
use sha2::{Digest, Sha256};
use zeroize::{Zeroize, Zeroizing};

use crate::field;

pub(crate) const HMAC_LEN: usize = 32;

/// How a request and its reply are encrypted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encryption {
    /// One recorded reply with a payload gives the key away. Status and Wait have no other type.
    Type1,
    /// The server draws a nonce of its own, and each payload has an HMAC.
    Type4,
}

/// A coin's AN for one RAIDA. It never prints, and is wiped on drop. Boxed, so that moves leave no copies behind.
#[derive(Clone, PartialEq, Eq)]
pub struct Key(Box<[u8; 16]>);

impl Key {
    pub fn new(an: &[u8; 16]) -> Self {
        Self(Box::new(*an))
    }

    /// The AN itself. Only the export that the user asks for may write it anywhere.
    pub fn expose(&self) -> &[u8; 16] {
        self.bytes()
    }

    /// Enough to notice that one of these keys has changed, and too little to learn any of them.
    pub fn fingerprint<'a>(keys: impl IntoIterator<Item = &'a Self>) -> u32 {
        // The prefix keeps it apart from the key of encryption type 4, which is the hash of the AN alone.
        let hash =
            keys.into_iter().fold(Sha256::new_with_prefix("fingerprint"), |hash, key| hash.chain_update(key.bytes()));
        u32::from_be_bytes(field(&hash.finalize(), 0))
    }

    pub(crate) fn bytes(&self) -> &[u8; 16] {
        &self.0
    }

    pub(crate) fn apply_type_1_keystream(&self, nonce: &[u8; 24], first_block: usize, data: &mut [u8]) {
        let mut counter = [0; 16];
        counter[..8].copy_from_slice(&nonce[..8]);
        let mut cipher = ctr::Ctr128BE::<aes::Aes128>::new(self.bytes().into(), &counter.into());
        cipher.seek(first_block * 16);
        cipher.apply_keystream(data);
    }

    pub(crate) fn apply_type_4_keystream(&self, nonce: &[u8; 24], data: &mut [u8]) {
        ctr::Ctr128BE::<aes::Aes256>::new((&*self.type_4_key()).into(), &field::<16>(nonce, 0).into())
            .apply_keystream(data);
    }

    pub(crate) fn type_4_hmac(&self, ciphertext: &[u8]) -> Hmac<Sha256> {
        // HMAC pads a short key with zeros, and this constructor for a whole block cannot fail.
        let mut block = Zeroizing::new([0; 64]);
        block[..32].copy_from_slice(&*self.type_4_key());
        Hmac::<Sha256>::new((&*block).into()).chain_update(ciphertext)
    }

    fn type_4_key(&self) -> Zeroizing<[u8; 32]> {
        Zeroizing::new(Sha256::digest(self.bytes()).into())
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

/// Where a server starts the counter for a reply under type 1. It depends on how the server was built.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Counter {
    #[default]
    Restarts,
    CarriesOn,
}
