//! The server's half of an exchange, with the same made-up coin and entropy as the captures.

use aes::cipher::{KeyIvInit, StreamCipher};
use tellwatch_wire::{
    Address, BadReply, Command, Credentials, Cursor, Entropy, Key, Outcome, RaidaId, Records, ReplyHeader, Request,
    SealedPayload, SenderTime,
};

pub(crate) const AN: &str = "a0a1a2a3a4a5a6a7a8a9aaabacadaeaf";
pub(crate) const NONCE: &str = "1122334455667788";
pub(crate) const CHALLENGE: &str = "000102030405060708090a0b 9270c965";
pub(crate) const LOCKER_CODE: &[u8; 16] = b"MADE-UP-LOCKER-7";
pub(crate) const EMPTY_PEEK: Command = Command::Peek { since: SenderTime(u32::MAX) };
pub(crate) const WAIT: Command = Command::Wait { cursor: Cursor::START, hold_seconds: 600, max_records: 255 };

/// Hex, in which `#` starts a comment and `00*5` is five zero bytes.
pub(crate) fn bytes(text: &str) -> Vec<u8> {
    let words = text.lines().flat_map(|line| line.split('#').next().unwrap().split_whitespace());
    let expand = |word: &str| {
        let (digits, times) = word.split_once('*').unwrap_or((word, "1"));
        hex::decode(digits).unwrap().repeat(times.parse().unwrap())
    };
    words.flat_map(expand).collect()
}

pub(crate) fn array<const N: usize>(text: &str) -> [u8; N] {
    bytes(text).try_into().unwrap()
}

pub(crate) fn patched(mut original: Vec<u8>, offset: usize, patch: &str) -> Vec<u8> {
    let patch = bytes(patch);
    original[offset..offset + patch.len()].copy_from_slice(&patch);
    original
}

pub(crate) fn credentials() -> Credentials {
    Credentials { mailbox: Address { denomination: 0, serial: 42 }, device_id: 7, key: Key::new(&array(AN)) }
}

pub(crate) fn entropy() -> Entropy {
    Entropy(array(&format!("{NONCE} 00*16 000102030405060708090a0b")))
}

pub(crate) fn request(command: Command) -> Request {
    Request::new(RaidaId::FIRST_BEACON, &credentials(), command, entropy())
}

pub(crate) fn crypt(first_block: u8, data: &[u8]) -> Vec<u8> {
    crypt_with_nonce(NONCE, first_block, data)
}

pub(crate) fn crypt_with_nonce(nonce: &str, first_block: u8, data: &[u8]) -> Vec<u8> {
    let counter = array::<16>(&format!("{nonce} 00*7 {first_block:02x}"));
    let mut data = data.to_vec();
    ctr::Ctr128BE::<aes::Aes128>::new(&array::<16>(AN).into(), &counter.into()).apply_keystream(&mut data);
    data
}

pub(crate) fn signed_reply(first_block: u8, payload: &[u8]) -> Vec<u8> {
    let body = if payload.is_empty() { Vec::new() } else { [crypt(first_block, payload), bytes("3e3e")].concat() };
    let header = format!("0b 00 fa 06 0001 7788 00 {:06x} 00000153 a0*12 3edd67ca", body.len());
    [bytes(&header), body].concat()
}

pub(crate) fn judge<'request>(request: &'request Request, reply: &[u8]) -> Result<Outcome<'request>, BadReply> {
    let (header, body) = reply.split_first_chunk().unwrap();
    let header = ReplyHeader::read(header)?;
    assert_eq!(header.body_len(), body.len());
    request.judge(&header, body.to_vec())
}

/// Answers `command` with `payload`, and decodes that.
pub(crate) fn decode<T>(command: Command, first_block: u8, payload: &[u8], read: impl Fn(&SealedPayload) -> T) -> T {
    match judge(&request(command), &signed_reply(first_block, payload)) {
        Ok(Outcome::Success(payload)) => read(&payload),
        _ => panic!("a signed success was not accepted"),
    }
}

/// A mail with one storage server, a private header, a body and one attachment.
pub(crate) fn record(number: u16) -> Vec<u8> {
    record_ending(number, "01 03 10 0030", "00*16  01 00*15  0a 00*15")
}

/// `manifest_fields` are the version, file count, entry size and length.
pub(crate) fn record_ending(number: u16, manifest_fields: &str, ending: &str) -> Vec<u8> {
    let locker_code = hex::encode(LOCKER_CODE);
    bytes(&format!(
        "d1*14 {number:04x}   # GUID
         0006 04 000100fe 03  # sender: coin id, 1.0.254@giga, device
         6a000001             # sender's time
         00 01                # type, storage servers
         {locker_code}
         00012345             # size
         02 {manifest_fields}
         00*8                 # flags
         55*32                # the storage server
         {ending}"
    ))
}

pub(crate) fn numbers(records: &Records) -> Vec<u16> {
    records.tells.iter().map(|tell| u16::from_be_bytes([tell.guid.0[14], tell.guid.0[15]])).collect()
}
