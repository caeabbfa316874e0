use tellwatch_wire::{Credentials, Key, Records};

use crate::support::{LOCKER_CODE, credentials, patched, record, record_ending};

#[test]
fn a_key_never_prints() {
    let other = Credentials { key: Key::new(&[0x5A; 16]), ..credentials() };
    assert_eq!(format!("{:?} {:#x?}", other.key, other.key), "Key(..) Key(..)");
    assert_eq!(format!("{other:?}"), format!("{:?}", credentials()));
}

#[test]
fn nothing_in_a_decoded_tell_depends_on_the_locker_code() {
    let shown = |record: &[u8]| format!("{:?}", Records::read(record));
    let with_footer = record_ending(1, "00 00 00 0000", &format!("5010 {}", hex::encode(LOCKER_CODE)));
    for (record, offset) in [(record(1), 30), (with_footer.clone(), 30), (with_footer, 98)] {
        assert_eq!(&record[offset..offset + 16], LOCKER_CODE);
        assert_eq!(Records::read(&record).tells.len(), 1);
        assert_eq!(shown(&record), shown(&patched(record, offset, "ee*16")));
    }
}
