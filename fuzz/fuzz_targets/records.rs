//! Tell records, which any sender can write.

#![no_main]

use libfuzzer_sys::fuzz_target;
use tellwatch_wire::Records;

fuzz_target!(|bytes: &[u8]| {
    let records = Records::read(bytes);
    assert!(records.tells.len() <= bytes.len() / 64, "more Tells than there is room for");
    assert!(bytes.is_empty() || records.overran || !records.tells.is_empty(), "bytes dropped without a warning");
    for tell in &records.tells {
        assert!(tell.manifest.attachments.is_none_or(|count| count <= 255));
        assert_eq!(tell.sender.to_string().parse().ok(), tell.sender.is_mailbox().then_some(tell.sender));
    }
});
