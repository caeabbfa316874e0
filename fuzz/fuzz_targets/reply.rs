//! A whole reply. The input is three bytes that steer the harness, a header, and a body.

#![no_main]

use aes::cipher::{KeyIvInit, StreamCipher};
use libfuzzer_sys::fuzz_target;
use tellwatch_wire::{
    Address, Command, Counter, Credentials, Cursor, Entropy, HEADER_LEN, Key, Outcome, RaidaId, ReplyHeader, Request,
    SealedPayload, SenderTime,
};

const AN: [u8; 16] = *b"a made-up AN 123";
const ENTROPY: [u8; 36] = *b"nonce-8!and-16-more-of-4challenge-12";
const DEVICE_ID: u8 = 7;
const RAIDA: RaidaId = RaidaId::FIRST_BEACON;
const COMMANDS: [Command; 6] = [
    Command::Echo,
    Command::Version,
    Command::Status,
    Command::Wait { cursor: Cursor::START, hold_seconds: 600, max_records: 255 },
    Command::Ping { since: SenderTime(0) },
    Command::Peek { since: SenderTime(0) },
];

fuzz_target!(|input: &[u8]| {
    let Some((&[command, counter, treatment], rest)) = input.split_first_chunk() else { return };
    let Some((&(mut header), body)) = rest.split_first_chunk::<HEADER_LEN>() else { return };
    let mut body = body.to_vec();
    let request = request(command);

    // Chance never finds a signature, so most inputs are given one, and their body counts as plaintext.
    let treatment = treatment % 8;
    if treatment != 7 {
        sign(&mut header);
    }
    if treatment < 6 {
        let first_block = if counter % 2 == 0 { 0 } else { (request.bytes().len() - HEADER_LEN - 2).div_ceil(16) };
        seal(&mut body, first_block);
        header[2] = 250;
        header[9..12].copy_from_slice(&(body.len() as u32).to_be_bytes()[1..]);
    }

    let Ok(header) = ReplyHeader::read(&header) else { return };
    assert!(header.body_len() <= 2 << 20);
    body.truncate(header.body_len());
    if let Ok(Outcome::Success(payload)) = request.judge(&header, body) {
        decode_every_way(&payload);
    }
});

fn request(choice: u8) -> Request {
    let mailbox = Address { denomination: 0, serial: 42 };
    let credentials = Credentials { mailbox, device_id: DEVICE_ID, key: Key::new(&AN) };
    match COMMANDS.get(usize::from(choice) % (COMMANDS.len() + 1)) {
        Some(&command) => Request::new(RAIDA, &credentials, command, Entropy(ENTROPY)),
        None => Request::keyless_echo(RAIDA, Entropy(ENTROPY)),
    }
}

fn sign(header: &mut [u8; HEADER_LEN]) {
    header[0] = RAIDA.number();
    header[6..8].copy_from_slice(&ENTROPY[6..8]);
    header[16..28].copy_from_slice(&ENTROPY[24..]);
    header[28..].copy_from_slice(&crc32fast::hash(&ENTROPY[24..]).to_be_bytes());
    header[16..].iter_mut().zip(AN).for_each(|(byte, key)| *byte ^= key);
}

fn seal(body: &mut Vec<u8>, first_block: usize) {
    let mut counter = (first_block as u128).to_be_bytes();
    counter[..8].copy_from_slice(&ENTROPY[..8]);
    ctr::Ctr128BE::<aes::Aes128>::new(&AN.into(), &counter.into()).apply_keystream(body);
    body.extend([0x3E, 0x3E]);
}

fn decode_every_way(payload: &SealedPayload) {
    if let Ok((status, _)) = payload.status() {
        assert_eq!(status.device_id_seen, DEVICE_ID);
        assert!(status.oldest_publish <= status.newest_publish);
        assert!(status.command_names().any(|name| name == "Status"));
    }
    if let Ok(list) = payload.list() {
        assert!(list.records.tells.len() <= list.payload_len / 64);
    }
    for counter in [Counter::Restarts, Counter::CarriesOn] {
        std::hint::black_box(payload.page(counter).ok());
    }
    if let Ok((date, _)) = payload.version() {
        assert!(date.len() == 8 && date.bytes().all(|byte| byte.is_ascii_digit()));
    }
}
