//! Exchanges recorded from the published raidax server.

use tellwatch_wire::{Address, Command, Counter, Credentials, Key, Outcome, RaidaId, Refusal, Request};

use crate::support::{EMPTY_PEEK, WAIT, bytes, credentials, entropy, judge, patched, request};

enum Expected {
    NoPayload,
    BuildDate(Counter),
    Refused(Refusal),
}

#[test]
fn every_request_is_reproduced_and_every_reply_decoded() {
    use {Expected::*, Refusal::*};
    let echo_as = |credentials| Request::new(RaidaId::FIRST_BEACON, &credentials, Command::Echo, entropy());
    let wrong_key = echo_as(Credentials { key: Key::new(&[0; 16]), ..credentials() });
    let stranger = echo_as(Credentials { mailbox: Address { denomination: 0, serial: 0x7FFF_FFFF }, ..credentials() });
    let misaddressed = Request::new(RaidaId::SECOND_BEACON, &credentials(), Command::Status, entropy());
    // Two captures are of requests that we never send. Each differs from one of ours by the patch given.
    let cases = [
        ("echo", request(Command::Echo), None, NoPayload),
        ("version, reply counter restarts", request(Command::Version), None, BuildDate(Counter::Restarts)),
        ("version, reply counter carries on", request(Command::Version), None, BuildDate(Counter::CarriesOn)),
        ("version sent with a 48-byte", request(Command::Status), Some((4, "00")), BuildDate(Counter::CarriesOn)),
        ("status, on a server without", request(Command::Status), None, Refused(NotServed)),
        ("wait", request(WAIT), None, Refused(NotServed)),
        ("empty peek", request(EMPTY_PEEK), None, Refused(NotServed)),
        ("echo under the wrong key", wrong_key, None, Refused(KeyRefused)),
        ("status addressed to RAIDA 14", misaddressed, None, Refused(WrongRaida)),
        ("echo with a coin", stranger, None, Refused(CoinUnknown)),
        ("echo with a bad terminator", request(Command::Echo), Some((48, "7878")), Refused(Other(33))),
    ];
    let captures: serde_json::Value = serde_json::from_str(include_str!("../data/raidax-captures.json")).unwrap();
    let exchanges = captures["exchanges"].as_array().unwrap();
    assert_eq!(exchanges.len(), cases.len());

    for (exchange, (name, request, patch, expected)) in exchanges.iter().zip(cases) {
        let text = |field: &str| exchange[field].as_str().unwrap();
        assert!(text("name").starts_with(name), "{name}");
        let (offset, patch) = patch.unwrap_or_default();
        assert_eq!(hex::encode(patched(request.bytes().to_vec(), offset, patch)), text("request"), "{name}");
        match (judge(&request, &bytes(text("reply"))).unwrap(), expected) {
            (Outcome::Success(payload), NoPayload) => assert_eq!(payload.list().unwrap().payload_len, 0),
            (Outcome::Success(payload), BuildDate(counter)) => {
                assert_eq!(payload.version(), Ok((text("payload_ascii").to_owned(), counter)), "{name}");
            }
            (Outcome::Refused(refusal), Refused(expected)) => assert_eq!(refusal, expected, "{name}"),
            _ => panic!("{name}: another outcome than expected"),
        }
    }
}
