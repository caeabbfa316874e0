//! Seeded, so that a failure repeats. The fuzz targets search much further.

use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};
use tellwatch_wire::{Address, Command, Counter, Outcome, Records, ReplyHeader};

use crate::support::{EMPTY_PEEK, WAIT, decode, numbers, record, record_ending, request};

/// Mostly zeros and tag bytes, since uniform noise overruns at the first length.
fn likely_bytes() -> impl Strategy<Value = Vec<u8>> {
    vec(prop_oneof![12 => Just(0), 3 => select(&[1, 2, 6, 7, 0x10, 0x48, 0x50][..]), 1 => any::<u8>()], 0..400)
}

fn any_record(number: u16, shape: usize) -> Vec<u8> {
    match shape {
        0 => record_ending(number, "00 00 00 0000", ""),
        1 => record_ending(number, "00 00 00 0000", "5010 00*16"),
        2 => record_ending(number, "02 01 48 0048", "01*72"),
        3 => record_ending(number, "07 01 05 0005", "5010*2 00"),
        _ => record(number),
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(22), failure_persistence: None, ..Default::default() })]

    #[test]
    fn no_payload_panics_a_decoder(plain in likely_bytes(), first_block in select(&[0, 1, 3, 4][..])) {
        let most_tells = plain.len() / 64;
        prop_assert!(Records::read(&plain).tells.len() <= most_tells);
        for command in [Command::Version, Command::Status, EMPTY_PEEK, WAIT] {
            decode(command, first_block, &plain, |payload| {
                assert!(payload.version().ok().is_none_or(|(date, _)| date.parse::<u32>().is_ok()));
                assert!(payload.status().ok().is_none_or(|(status, _)| status.device_id_seen == 7));
                assert!(payload.list().ok().is_none_or(|list| list.records.tells.len() <= most_tells));
                for counter in [Counter::Restarts, Counter::CarriesOn] {
                    assert!(payload.page(counter).ok().is_none_or(|page| page.records.tells.len() <= most_tells));
                }
            });
        }
    }

    #[test]
    fn noise_is_never_a_success(
        mut header: [u8; 32],
        raida in prop_oneof![Just(11), any::<u8>()],
        status in prop_oneof![Just(250), any::<u8>()],
        body in likely_bytes(),
    ) {
        (header[0], header[2], header[9]) = (raida, status, header[9] % 40);
        let request = request(Command::Status);
        let outcome = ReplyHeader::read(&header).and_then(|header| request.judge(&header, body));
        prop_assert!(!matches!(outcome, Ok(Outcome::Success(_))));
    }

    #[test]
    fn any_mix_of_records_is_walked_to_the_end(shapes in vec(0..5usize, 0..12)) {
        let bytes: Vec<u8> = (0..).zip(&shapes).flat_map(|(number, &shape)| any_record(number, shape)).collect();
        let records = Records::read(&bytes);
        prop_assert_eq!((numbers(&records), records.overran), (Vec::from_iter(0..shapes.len() as u16), false));
    }

    #[test]
    fn a_mailbox_survives_being_written_and_read(denomination in 0..6i8, serial in 1..=0xFF_FFFFu32, shift in 0..24u32) {
        let address = Address { denomination, serial: (serial >> shift).max(1) };
        prop_assert_eq!(address.to_string().parse().ok(), Some(address));
    }

    #[test]
    fn whatever_parses_is_a_mailbox(typed in r"\PC{0,12}|([0-9]{0,3}\.){0,5}[0-9]{1,2}(@bit|@EPIC|@)?") {
        prop_assert!(typed.parse().ok().is_none_or(Address::is_mailbox));
    }
}
