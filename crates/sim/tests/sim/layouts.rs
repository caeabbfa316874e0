//! Whole replies, against bytes spelled out in hex.

use tellwatch_sim::{Beacon, Coin, Kind, Mail};

use crate::support::{
    AN, CHALLENGE, MAILBOX, NO_CURSOR, advance, ask, beacon, bytes, crypt, packet, peek, ping, publish, status, wait,
};

const LOCKER_CODE: &str = "4d4144452d55502d4c4f434b45522d37";
const SIGNATURE: &str = "a0*12 3edd67ca";

fn mail(manifest_version: u8) -> Mail {
    let (guid, sender) = ([0xD1; 16], Coin::new(4, 65_790));
    Mail { guid, sender, sent: Some(0x6900_0001), tell_type: 1, size: 0x0001_2345, attachments: 1, manifest_version }
}

fn record(manifest_fields: &str, ending: &str) -> String {
    format!(
        "d1*16                # GUID
         0006 04 000100fe 01  # sender: coin id, 1.0.254@giga, device
         69000001             # sender's time
         01 02                # type, storage servers
         {LOCKER_CODE}
         00012345             # size
         02 {manifest_fields}
         00*8 00*64           # flags, the storage servers
         {ending}"
    )
}

async fn assert_reply(beacon: &Beacon, request: &[u8], request_blocks: u8, size: &str, payload: &str) {
    for first_block in [0, request_blocks] {
        beacon.configure(|config| config.counter_carries_on = first_block != 0);
        let header = bytes(&format!("0b 00 fa 00 0001 7788 00 {size} 00000000 {SIGNATURE}"));
        let expected = [header, crypt(first_block, &bytes(payload)), bytes("3e3e")].concat();
        assert_eq!(hex::encode(ask(beacon, request).await.0), hex::encode(expected), "from block {first_block}");
    }
}

#[tokio::test(start_paused = true)]
async fn status_of_a_mailbox_with_mail() {
    let beacon = beacon(Kind::MODERN);
    beacon.configure(|config| config.max_records = 200);
    publish(&beacon, [1]);
    advance(0x10).await;
    publish(&beacon, [2, 3]);
    advance(0x10).await;
    let payload = "
        01 07 0037          # version, device, commands
        6a000020            # server time
        00000003            # retained
        6a000000 6a000010   # oldest, newest
        0b 01 6a000010 0001 # newest cursor
        00000003            # unacknowledged
        0384 003c           # hold, sweep
        00100000            # byte cap
        c8 00 001e          # record cap, parked polls, days kept
        00000000";
    assert_reply(&beacon, &status(), 3, "000032", payload).await;
}

#[tokio::test(start_paused = true)]
async fn status_of_a_later_version_with_a_slow_clock_and_exact_expiry_to_device_zero() {
    let beacon = beacon(Kind::MODERN);
    beacon.configure(|config| (config.status_version, config.ahead_seconds, config.sweep_seconds) = (2, -1, 0));
    let request = packet("16 01", &format!("{CHALLENGE} 00*8 0006 00 0000002a 00 {AN}"));
    assert_reply(&beacon, &request, 3, "000042", "02 01 0077 69ffffff 00*24 0384 0000 00100000 00 00 001e ee*20").await;
}

#[tokio::test(start_paused = true)]
async fn wait_ping_and_peek_with_each_manifest_version() {
    let cases = [
        (0, 146, record("00 00 00 0000", &format!("5010 {LOCKER_CODE}"))),
        (1, 176, record("01 03 10 0030", "00*16  01 00*15  0a 00*15")),
        (2, 344, record("02 03 48 00d8", "00*72  01 00*71  0a 00*71")),
        (9, 248, record("09 03 28 0078", "00*40  01 00*39  0a 00*39")),
    ];
    for (manifest_version, record_len, record) in cases {
        let beacon = beacon(Kind::MODERN);
        beacon.publish(MAILBOX, &mail(manifest_version));
        let size = |header_len: usize| format!("{:06x}", header_len + record_len + 2);
        let page = format!("01 0001 00 00000000 0b016a0000000000 {record}");
        assert_reply(&beacon, &wait(NO_CURSOR, 255), 4, &size(16), &page).await;
        for request in [ping(0), peek(0)] {
            assert_reply(&beacon, &request, 4, &size(8), &format!("01 0000 0000000000 {record}")).await;
        }
    }
}

#[tokio::test(start_paused = true)]
async fn wait_ping_and_peek_with_no_mail() {
    let beacon = beacon(Kind::MODERN);
    assert_reply(&beacon, &wait("0b0169ffffff0002", 255), 4, "000012", "00 0000 02 00000000 0b0169ffffff0002").await;
    assert_reply(&beacon, &peek(0), 4, "00000a", "00*8").await;
    assert_eq!(ask(&beacon, &ping(0)).await.0, bytes(&format!("0b 00 f5 00 0001 7788 00 000000 00*4 {SIGNATURE}")));
}

#[test]
fn a_coin_file_is_of_format_9() {
    let coin = Coin::new(1, 258);
    let header = bytes("09 00 0006 00 00 0001 00*8 aa*13 00*3  00 00 01 00000102");
    assert_eq!(Coin::file(&[coin]), [header, (0..25).flat_map(|raida| coin.an(raida)).collect()].concat());
}
