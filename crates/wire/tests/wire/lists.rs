//! Replies to Ping, Peek and Wait.

use tellwatch_wire::{BadReply, Command, Counter, Cursor, SenderTime, TellList, WaitPage};

use crate::support::{WAIT, array, bytes, decode, numbers, record};

const PING: Command = Command::Ping { since: SenderTime(0) };
const PEEK: Command = Command::Peek { since: SenderTime(0) };
const CURSOR: &str = "0b016a0002000003";

fn payload(header: &str, records: u16) -> Vec<u8> {
    bytes(header).into_iter().chain((0..records).flat_map(record)).collect()
}

fn list(payload: &[u8]) -> Result<TellList, BadReply> {
    decode(PEEK, 0, payload, |payload| payload.list())
}

fn page(payload: &[u8]) -> Result<WaitPage, BadReply> {
    decode(WAIT, 0, payload, |payload| payload.page(Counter::Restarts))
}

#[test]
fn ping_and_peek_are_read_under_both_counters() {
    for (command, first_block) in [(PING, 0), (PING, 4), (PEEK, 0), (PEEK, 4)] {
        let list = decode(command, first_block, &payload("02 0002 0000000000", 2), |payload| payload.list()).unwrap();
        assert_eq!((numbers(&list.records), list.records.overran, list.payload_len), (vec![0, 1], false, 8 + 2 * 144));
    }
}

#[test]
fn an_empty_list_may_have_a_header_or_no_payload_at_all() {
    for payload in ["00*8", ""] {
        let records = list(&bytes(payload)).unwrap().records;
        assert!(records.tells.is_empty() && !records.overran);
    }
}

#[test]
fn a_wrapped_count_hides_nothing() {
    for (count, records) in [("ff", 255), ("00", 256), ("01", 257), ("58", 600)] {
        let list = list(&payload(&format!("{count} 00*7"), records)).unwrap();
        assert_eq!(numbers(&list.records), Vec::from_iter(0..records));
    }
    assert_eq!(page(&payload(&format!("01 0101 00 00000000 {CURSOR}"), 257)).unwrap().records.tells.len(), 257);
}

#[test]
fn a_list_needs_its_zero_padding() {
    assert_eq!(list(&bytes("00*7")).err(), Some(BadReply::TooShort));
    assert_eq!(list(&payload("01 0000 0100000000", 1)).err(), Some(BadReply::Senseless));
    assert_eq!(list(&payload("01 0000 0000000001", 1)).err(), Some(BadReply::Senseless));
}

#[test]
fn wait_is_read_under_the_counter_given_and_no_other() {
    let payload = payload(&format!("02 0105 01 00000000 {CURSOR}"), 2);
    let (restarts, carries_on) = (Counter::Restarts, Counter::CarriesOn);
    for (first_block, right, wrong) in [(0, restarts, carries_on), (4, carries_on, restarts)] {
        let page = |counter| decode(WAIT, first_block, &payload, |payload| payload.page(counter));
        assert_eq!(page(wrong).err(), Some(BadReply::Senseless));
        let WaitPage { records, total_tells, next_cursor, .. } = page(right).unwrap();
        assert_eq!((numbers(&records), total_tells, next_cursor), (vec![0, 1], 261, Cursor(array(CURSOR))));
    }
}

#[test]
fn wait_flags_are_read() {
    let cases = [(0, false, false), (1, true, false), (2, false, false), (4, false, false), (8, false, true)];
    for (flags, truncated, cursor_expired) in cases {
        let page = page(&bytes(&format!("00 0000 {flags:02x} 00000000 {CURSOR}"))).unwrap();
        assert_eq!((page.truncated, page.cursor_expired), (truncated, cursor_expired), "flags {flags}");
    }
}

#[test]
fn a_page_may_have_odd_records_or_an_odd_header_but_not_both() {
    let cases = [
        ("02 0002 00 00000000", 1, "ff*70", Ok((1, true))),
        ("02 0002 00 00000000", 1, "", Ok((1, false))),
        ("01 0001 80 00000001", 1, "", Ok((1, false))),
        ("02 0002 10 00000000", 1, "", Err(BadReply::Senseless)),
        ("01 0001 00 00000001", 1, "ff*70", Err(BadReply::Senseless)),
        // No sender can make a record vanish, so this count is the header's fault.
        ("01 0001 00 00000000", 0, "", Err(BadReply::Senseless)),
    ];
    for (header, records, tail, expected) in cases {
        let page = page(&[payload(&format!("{header} {CURSOR}"), records), bytes(tail)].concat());
        assert_eq!(page.map(|page| (page.records.tells.len(), page.records.overran)), expected, "{header} {tail}");
    }
    assert_eq!(page(&bytes("00*15")).err(), Some(BadReply::TooShort));
}

#[test]
fn cursors_are_ordered_only_within_one_index_of_one_beacon() {
    let cases = [
        ("0b01 6a000200 0002", true),
        (CURSOR, true),
        ("0b01 6a000200 0004", false),
        ("0b00 6a000100 0000", false),
        ("0a01 6a000100 0000", false),
    ];
    for (cursor, expected) in cases {
        assert_eq!(Cursor(array(cursor)).is_at_or_before(Cursor(array(CURSOR))), expected, "{cursor}");
    }
}
