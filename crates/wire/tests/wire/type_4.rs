//! Encryption type 4, against exchanges recorded from the published raidax server.

use tellwatch_wire::{
    Address, BadReply, Command, Credentials, Encryption, Entropy, Outcome, RaidaId, Refusal, ReplyHeader, Request,
};

use crate::support::{array, bytes, credentials};

fn captured(name: &str, part: &str) -> Vec<u8> {
    let captures: serde_json::Value = serde_json::from_str(include_str!("../data/raidax-type-4.json")).unwrap();
    let mut exchanges = captures["exchanges"].as_array().unwrap().iter();
    bytes(exchanges.find(|one| one["name"].as_str().unwrap().starts_with(name)).unwrap()[part].as_str().unwrap())
}

fn request_as(credentials: &Credentials, command: Command) -> Request {
    let entropy = Entropy(array("1112131415161718191a1b1c1d1e1f202122232425262728 000102030405060708090a0b"));
    Request::encrypted_with(Encryption::Type4, RaidaId::FIRST_BEACON, credentials, command, entropy)
}

fn judge<'request>(request: &'request Request, reply: &[u8]) -> Result<Outcome<'request>, BadReply> {
    let (header, rest) = reply.split_first_chunk().unwrap();
    let header = ReplyHeader::read(header)?;
    request.judge(&header, rest[..request.rest_of_reply(&header).min(rest.len())].to_vec())
}

fn version_in(reply: &[u8]) -> Option<String> {
    match judge(&request_as(&credentials(), Command::Version), reply) {
        Ok(Outcome::Success(payload)) => payload.version().ok().map(|(date, _)| date),
        _ => None,
    }
}

#[test]
fn the_requests_are_reproduced() {
    let stranger = Credentials { mailbox: Address { denomination: 0, serial: 0xFF_FFFF }, ..credentials() };
    assert_eq!(request_as(&credentials(), Command::Echo).bytes(), captured("echo", "request"));
    assert_eq!(request_as(&credentials(), Command::Version).bytes(), captured("version", "request"));
    assert_eq!(request_as(&stranger, Command::Echo).bytes(), captured("unknown coin", "request"));
}

#[test]
fn a_payload_is_decrypted_under_the_servers_nonce() {
    assert_eq!(version_in(&captured("version", "reply")).unwrap(), "20250323");
}

#[test]
fn a_reply_with_a_changed_echo_payload_or_hmac_is_refused() {
    let reply = captured("version", "reply");
    for at in 46..reply.len() {
        let mut changed = reply.clone();
        changed[at] ^= 1;
        assert_eq!(version_in(&changed), None, "byte {at}");
    }
}

#[test]
fn a_success_with_no_payload_proves_nothing() {
    let request = request_as(&credentials(), Command::Echo);
    assert_eq!(judge(&request, &captured("echo", "reply")).err(), Some(BadReply::WrongSignature));
}

#[test]
fn each_refusal_is_read_from_the_first_32_bytes() {
    let request = request_as(&credentials(), Command::Echo);
    let cases = [
        ("wrong key", Refusal::KeyRefused),
        ("unknown coin", Refusal::CoinUnknown),
        ("Status", Refusal::NotServed),
        ("an encryption type", Refusal::EncryptionUnknown),
    ];
    for (name, expected) in cases {
        let outcome = judge(&request, &captured(name, "reply")[..32]);
        assert!(matches!(outcome, Ok(Outcome::Refused(refusal)) if refusal == expected), "{name}");
    }
}
