use tellwatch_wire::{Address, Guid, Kind, LONGEST_RECORD, Manifest, Records, SenderTime, StorageServers, Tell};

use crate::support::{array, bytes, numbers, patched, record, record_ending};

const FOOTER: &str = "5010 cc*16";

fn without_manifest(number: u16, footer: &str) -> Vec<u8> {
    record_ending(number, "00 00 00 0000", footer)
}

fn walk(records: &[Vec<u8>]) -> (Vec<u16>, bool) {
    let records = Records::read(&records.concat());
    (numbers(&records), records.overran)
}

#[test]
fn every_field_is_read() {
    let expected = Tell {
        guid: Guid(array("d1*14 0102")),
        sender: Address { denomination: 4, serial: 65_790 },
        sent: SenderTime(0x6A00_0001),
        tell_type: 2,
        size: 0x0001_2345,
        manifest: Manifest { attachments: Some(1), total_size: None },
        servers: StorageServers::from_stripes([(0x55, false, 0x55)]),
        manifest_crc: 0xF7E1_0C13,
    };
    assert_eq!(expected.guid.to_string(), "d1d1d1d1d1d1d1d1d1d1d1d1d1d10102");
    assert_eq!(Records::read(&patched(record(0x0102), 28, "02")).tells, [expected]);
}

#[test]
fn storage_servers_are_named_once_each_in_order_and_only_if_they_exist() {
    let entries: Vec<u8> =
        [24, 0, 25, 13, 255, 13].iter().flat_map(|id| bytes(&format!("0000 {id:02x} 55*29"))).collect();
    let mut stored_on_six = patched(record(1), 29, "06");
    stored_on_six.splice(64..96, entries);
    let records = Records::read(&[stored_on_six, record(2)].concat());
    let ids: Vec<Vec<_>> =
        records.tells.iter().map(|tell| tell.servers.raidas().map(|id| id.number()).collect()).collect();
    assert_eq!((numbers(&records), ids), (vec![1, 2], vec![vec![0, 13, 24], vec![]]));
}

#[test]
fn types_have_their_kinds() {
    assert_eq!([0, 1, 2, 3, 10].map(Kind::of), [Kind::Mail, Kind::Receipt, Kind::Deletion, Kind::Other, Kind::Other]);
}

#[test]
fn a_sender_that_is_no_mailbox_is_kept() {
    let tells = Records::read(&patched(record(1), 18, "fe ffffffff")).tells;
    assert_eq!(tells[0].sender, Address { denomination: -2, serial: u32::MAX });
}

#[test]
fn any_manifest_is_stepped_over_and_a_known_one_is_counted() {
    let cases = [
        ("00 00 00 0000", "", None),
        ("00 00 00 0000", FOOTER, None),
        ("01 00 10 0000", "", Some(0)),
        ("01 02 10 0020", "00 ff*15  01 ff*15", Some(0)),
        ("01 04 10 0040", "01 00*15  09 00*15  0a 00*15  ff 00*15", Some(2)),
        ("02 04 48 0120", "00 ff*71  01 ff*71  0a ff*71  0b ff*71", None),
        ("09 02 28 0050", "0a*80", None),
        // The entry size of another version, no entry size, and a count that disagrees with the length.
        ("01 01 48 0048", "0a*72", None),
        ("01 02 00 0000", "", None),
        ("01 03 10 0010", "0a*16", None),
    ];
    for (fields, ending, attachments) in cases {
        let odd = record_ending(1, fields, ending);
        assert_eq!(walk(&[record(0), odd.clone(), record(2)]), (vec![0, 1, 2], false), "{fields} {ending}");
        let alone = Records::read(&odd);
        assert_eq!((alone.tells[0].manifest.attachments, alone.overran), (attachments, false), "{fields} {ending}");
    }
}

#[test]
fn a_guid_that_starts_like_a_footer_is_not_taken_for_one() {
    for before in [without_manifest(0, ""), without_manifest(0, FOOTER), record(0)] {
        assert_eq!(walk(&[before, patched(record(1), 0, "5010"), record(2)]), (vec![0, 1, 2], false));
    }
}

#[test]
fn a_footer_is_skipped_before_a_record_of_an_unknown_layout() {
    assert_eq!(walk(&[without_manifest(0, FOOTER), patched(record(1), 50, "03")]), (vec![0, 1], false));
}

#[test]
fn only_a_record_without_a_manifest_may_have_a_footer() {
    assert_eq!(walk(&[record(0), bytes(FOOTER)]), (vec![0], true));
}

#[test]
fn an_overrun_keeps_the_records_before_it() {
    let long_manifest = patched(record(1), 54, "ffff");
    let many_servers = patched(record(1), 29, "ff");
    for overrunning in [long_manifest, many_servers] {
        assert_eq!(walk(&[record(0), overrunning, record(2)]), (vec![0], true));
    }
    for cut in 1..record(1).len() {
        assert_eq!(walk(&[record(0), record(1)[..cut].to_vec()]), (vec![0], true), "cut at {cut}");
    }
}

#[test]
fn the_shortest_and_the_longest_record_are_read() {
    let shortest = patched(without_manifest(0, ""), 29, "00")[..64].to_vec();
    let longest = patched(record_ending(1, "01 f6 10 0f60", "55*8128 0a*3936"), 29, "ff");
    assert_eq!(longest.len(), LONGEST_RECORD);
    assert_eq!(Records::read(&longest).tells[0].manifest.attachments, Some(246));
    assert_eq!(walk(&[shortest, longest]), (vec![0, 1], false));
}
