//! A reply under encryption type 4. The input is one byte that steers the harness, a header, and a body.

#![no_main]

use aes::cipher::{KeyIvInit, StreamCipher};
use hmac::{Hmac, KeyInit, Mac};
use libfuzzer_sys::fuzz_target;
use sha2::{Digest, Sha256};
use tellwatch_wire::{
    Address, Command, Credentials, Encryption, Entropy, Key, Outcome, RaidaId, ReplyHeader, Request, SenderTime,
};

const AN: [u8; 16] = *b"a made-up AN 123";
const ENTROPY: [u8; 36] = *b"a-nonce-of-24-characterschallenge-12";
const RAIDA: RaidaId = RaidaId::FIRST_BEACON;

fuzz_target!(|input: &[u8]| {
    let Some((&treatment, rest)) = input.split_first() else { return };
    let Some((&(mut header), body)) = rest.split_first_chunk::<48>() else { return };
    let mut body = body.to_vec();
    // Chance never finds an HMAC, so most inputs are given one, and their body counts as plaintext.
    let is_sealed = treatment % 4 != 0;
    if is_sealed {
        seal(&mut header, &mut body);
    }

    let credentials =
        Credentials { mailbox: Address { denomination: 0, serial: 42 }, device_id: 7, key: Key::new(&AN) };
    let peek = Command::Peek { since: SenderTime(0) };
    let request = Request::encrypted_with(Encryption::Type4, RAIDA, &credentials, peek, Entropy(ENTROPY));
    let reply = [&header[..], &body].concat();
    let Some((header, rest)) = reply.split_first_chunk() else { return };
    let Ok(header) = ReplyHeader::read(header) else { return };
    match request.judge(&header, rest[..request.rest_of_reply(&header).min(rest.len())].to_vec()) {
        Ok(Outcome::Success(payload)) => {
            assert!(is_sealed, "a reply with no valid HMAC was accepted");
            assert!(payload.list().ok().is_none_or(|list| list.records.tells.len() <= list.payload_len / 64));
        }
        _ => assert!(!is_sealed, "a genuine reply was refused"),
    }
});

fn seal(header: &mut [u8; 48], body: &mut Vec<u8>) {
    let key = Sha256::digest(AN);
    ctr::Ctr128BE::<aes::Aes256>::new_from_slices(&key, &header[24..40]).unwrap().apply_keystream(body);
    body.extend(Hmac::<Sha256>::new_from_slice(&key).unwrap().chain_update(&*body).finalize().into_bytes());
    body.extend([0x3E, 0x3E]);
    header[0] = RAIDA.number();
    header[2] = 250;
    header[9..12].copy_from_slice(&(body.len() as u32).to_be_bytes()[1..]);
    header[46..].copy_from_slice(&ENTROPY[22..24]);
}
