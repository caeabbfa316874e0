//! Encryption type 4: AES-256-CTR, and then HMAC-SHA256 of the ciphertext. The key of both is the SHA-256 of the AN.

use aes::cipher::{KeyIvInit, StreamCipher};
use hmac::{Hmac, KeyInit, Mac};
use sha2::{Digest, Sha256};

use crate::bytes::at;

pub(crate) const HMAC_LEN: usize = 32;

/// Encrypts `data`, and appends its HMAC. `counter` is the first counter block.
pub(crate) fn seal(an: &[u8; 16], counter: &[u8; 16], data: &mut Vec<u8>) {
    crypt(an, counter, data);
    let tag = hmac(an, data);
    data.extend(tag);
}

/// The reverse of `seal`. None if the HMAC is wrong.
pub(crate) fn open(an: &[u8; 16], counter: &[u8; 16], data: &mut Vec<u8>) -> Option<()> {
    let tag = data.split_off(data.len().checked_sub(HMAC_LEN)?);
    (tag == hmac(an, data)).then(|| crypt(an, counter, data))
}

/// The server's nonces look random, and are the same in every run.
pub(crate) fn nonce(raida: u8, count: u64) -> [u8; 22] {
    at(&Sha256::digest([&[raida][..], &count.to_be_bytes()].concat()), 0)
}

fn crypt(an: &[u8; 16], counter: &[u8; 16], data: &mut [u8]) {
    ctr::Ctr128BE::<aes::Aes256>::new(&Sha256::digest(an), counter.into()).apply_keystream(data);
}

fn hmac(an: &[u8; 16], ciphertext: &[u8]) -> [u8; HMAC_LEN] {
    let hmac = Hmac::<Sha256>::new_from_slice(&Sha256::digest(an)).expect("HMAC takes a key of any length");
    hmac.chain_update(ciphertext).finalize().into_bytes().into()
}
