//! What a reply's header alone decides.

use tellwatch_wire::{BadReply, Command, Outcome, RaidaId, Refusal, ReplyHeader, Request, SenderTime};

use crate::support::{array, bytes, decode, entropy, judge, patched, request, signed_reply};

fn unsigned_reply(status: u8) -> Vec<u8> {
    bytes(&format!("0b 00 {status:02x} 00 0001 00*26"))
}

fn refusal(reply: &[u8]) -> Option<Refusal> {
    match judge(&request(Command::Status), reply) {
        Ok(Outcome::Refused(refusal)) => Some(refusal),
        _ => None,
    }
}

#[test]
fn every_refusal_is_understood_without_echo_or_signature() {
    let named = [
        (&[37, 200, 204][..], Refusal::KeyRefused),
        (&[27], Refusal::EncryptionUnknown),
        (&[8, 25, 34, 40], Refusal::CoinUnknown),
        (&[5, 6], Refusal::NotServed),
        (&[3, 18], Refusal::WrongRaida),
        (&[160], Refusal::RateLimited),
        (&[198], Refusal::BadParameter),
    ];
    for status in (0..=255).filter(|status| ![245, 250].contains(status)) {
        let expected = named.iter().find(|(statuses, _)| statuses.contains(&status));
        let expected = expected.map_or(Refusal::Other(status), |&(_, refusal)| refusal);
        assert_eq!(refusal(&unsigned_reply(status)), Some(expected), "status {status}");
    }
}

#[test]
fn status_245_ends_a_hold() {
    let ping = request(Command::Ping { since: SenderTime(0) });
    assert!(matches!(judge(&ping, &unsigned_reply(245)), Ok(Outcome::HoldEnded)));
}

#[test]
fn a_success_needs_its_echo_signature_and_terminator() {
    let good = || signed_reply(0, b"20250323");
    let cases = [
        (good(), None),
        (patched(good(), 3, "16"), None),
        (unsigned_reply(250), Some(BadReply::WrongEcho)),
        (patched(good(), 6, "76"), Some(BadReply::WrongEcho)),
        (patched(good(), 7, "89"), Some(BadReply::WrongEcho)),
        (patched(good(), 16, "00*16"), Some(BadReply::WrongSignature)),
        (patched(good(), 41, "3f"), Some(BadReply::NoTerminator)),
        (patched(good(), 9, "000001")[..33].to_vec(), Some(BadReply::NoTerminator)),
    ];
    let one_signature_byte_off = (16..32).map(|at| (patched(good(), at, "a1"), Some(BadReply::WrongSignature)));
    for (reply, expected) in cases.into_iter().chain(one_signature_byte_off) {
        assert_eq!(judge(&request(Command::Version), &reply).err(), expected, "{}", hex::encode(&reply));
    }
}

#[test]
fn no_success_is_believed_without_a_key() {
    let echo = Request::keyless_echo(RaidaId::FIRST_BEACON, entropy());
    assert_eq!(judge(&echo, &signed_reply(0, &[])).err(), Some(BadReply::WrongSignature));
}

#[test]
fn even_a_signed_success_from_another_raida_is_a_refusal() {
    assert_eq!(refusal(&patched(signed_reply(0, &[]), 0, "0e")), Some(Refusal::WrongRaida));
}

#[test]
fn another_kind_of_server_is_recognised() {
    assert_eq!(ReplyHeader::read(b"HTTP/1.1 400 Bad Request\r\nServer").err(), Some(BadReply::NotARaida));
    assert_eq!(ReplyHeader::read(&array("19 00*31")).err(), Some(BadReply::NotARaida));
    assert!(ReplyHeader::read(&array("18 00*31")).is_ok());
}

#[test]
fn a_body_over_2_mib_is_refused_before_it_is_read() {
    let announce = |size| ReplyHeader::read(&array(&format!("0b 00 fa 06 0001 7788 ff {size} 00*20")));
    assert_eq!(announce("200000").unwrap().body_len(), 2_097_152);
    assert_eq!(announce("200001").err(), Some(BadReply::TooLarge(2_097_153)));
    assert_eq!(announce("ffffff").err(), Some(BadReply::TooLarge(16_777_215)));
}

#[test]
fn a_version_is_eight_digits() {
    let version = |payload: &[u8]| decode(Command::Version, 0, payload, |payload| payload.version());
    assert_eq!(version(b"2025032"), Err(BadReply::TooShort));
    assert_eq!(version(b"2025-3-2"), Err(BadReply::Senseless));
}
