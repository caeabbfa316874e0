use tellwatch_wire::{BadReply, BeaconTime, Command, Counter, Cursor, Entropy, Outcome, RaidaId, Request, Status};

use crate::support::{array, bytes, credentials, crypt_with_nonce, decode, judge, patched, signed_reply};

const PAYLOAD: &str = "
    01 07 0037         # version, device, commands
    6a000300           # server time
    00000105           # retained
    6a000100 6a000200  # oldest, newest
    0b016a0002000003   # newest cursor
    00000104           # unacknowledged
    0384 003c          # hold, sweep
    00100000           # byte cap
    c8 02 001e         # record cap, parked polls, days kept
    00000000";

fn expected() -> Status {
    Status {
        version: 1,
        device_id_seen: 7,
        commands: 0b11_0111,
        server_time: BeaconTime(0x6A00_0300),
        retained_count: 261,
        oldest_publish: BeaconTime(0x6A00_0100),
        newest_publish: BeaconTime(0x6A00_0200),
        newest_cursor: Cursor(array("0b016a0002000003")),
        unacked_count: 260,
        max_hold_seconds: 900,
        sweep_seconds: 60,
        max_response_bytes: 1_048_576,
        max_records: 200,
        parked_polls: 2,
        retention_days: 30,
    }
}

fn assert_under_both_counters(payload: &[u8], expected: Result<Status, BadReply>) {
    for (first_block, counter) in [(0, Counter::Restarts), (3, Counter::CarriesOn)] {
        let status = decode(Command::Status, first_block, payload, |payload| payload.status());
        assert_eq!(status, expected.map(|status| (status, counter)), "{}", hex::encode(payload));
    }
}

#[test]
fn every_field_is_read() {
    assert_under_both_counters(&bytes(PAYLOAD), Ok(expected()));
}

#[test]
fn a_later_version_yields_the_fields_that_we_know() {
    let mut payload = patched(bytes(PAYLOAD), 0, "02 07 8137");
    payload.splice(44.., [0xEE; 20]);
    assert_under_both_counters(&payload, Ok(Status { version: 2, commands: 0x8137, ..expected() }));
}

#[test]
fn broken_fixed_fields_are_refused() {
    let cases = [
        (patched(bytes(PAYLOAD), 1, "08"), BadReply::WrongDevice),
        (patched(bytes(PAYLOAD), 0, "00"), BadReply::Senseless),
        (patched(bytes(PAYLOAD), 2, "0027"), BadReply::Senseless),
        (patched(bytes(PAYLOAD), 12, "6a000201"), BadReply::Senseless),
        (bytes(PAYLOAD)[..47].to_vec(), BadReply::TooShort),
        (Vec::new(), BadReply::TooShort),
    ];
    for (payload, error) in cases {
        assert_under_both_counters(&payload, Err(error));
    }
}

#[test]
fn the_wrong_counter_loses_even_when_its_noise_passes_the_fixed_fields() {
    let mut decoys = 0;
    for nonce in 0..4096u32 {
        let nonce = format!("{nonce:012x} 7788");
        let sealed = crypt_with_nonce(&nonce, 3, &bytes(PAYLOAD));
        let noise = crypt_with_nonce(&nonce, 0, &sealed);
        decoys += usize::from(noise[0] >= 1 && noise[1] == 7 && noise[3] & 0x10 != 0 && noise[12..16] <= noise[16..20]);

        let entropy = Entropy(array(&format!("{nonce} 00*16 000102030405060708090a0b")));
        let request = Request::new(RaidaId::FIRST_BEACON, &credentials(), Command::Status, entropy);
        let reply = patched(signed_reply(3, &sealed), 32, &hex::encode(&sealed));
        let Ok(Outcome::Success(payload)) = judge(&request, &reply) else { panic!("refused under nonce {nonce}") };
        assert_eq!(payload.status(), Ok((expected(), Counter::CarriesOn)), "nonce {nonce}");
    }
    assert!(decoys > 0, "none of these nonces makes a decoy");
}

#[test]
fn noise_that_happens_to_name_our_device_is_no_status() {
    let noise = patched(vec![0xEE; 48], 0, "01 07 ee37");
    assert_under_both_counters(&noise, Err(BadReply::Senseless));
}

#[test]
fn each_command_bit_has_its_meaning() {
    for (bit, name) in ["Ping", "Peek", "Wait", "Ack", "Status", "retention", "exact expiry"].into_iter().enumerate() {
        let status = Status { commands: 1 << bit | 0xFF80, ..expected() };
        assert_eq!(status.command_names().collect::<Vec<_>>(), [name]);
        let served = [status.serves_ping(), status.serves_peek(), status.serves_wait(), status.retains_tells()];
        assert_eq!(served, [0, 1, 2, 5].map(|own_bit| own_bit == bit), "{name}");
    }
}
