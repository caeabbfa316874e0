//! Wait's cursors and pages.

use tellwatch_sim::{Beacon, Kind, Mail};

use crate::support::{MAILBOX, NO_CURSOR, Page, advance, ask, beacon, publish, wait};

async fn page(beacon: &Beacon, cursor: &str, max_records: u8) -> Page {
    ask(beacon, &wait(cursor, max_records)).await.page()
}

#[tokio::test(start_paused = true)]
async fn pages_resume_within_one_second() {
    let beacon = beacon(Kind::MODERN);
    publish(&beacon, 1..=3);
    advance(1).await;
    publish(&beacon, 4..=5);
    let mut cursor = NO_CURSOR.to_owned();
    for expected in [
        Page::new(&[1, 2], 5, Page::TRUNCATED, "0b01 6a000000 0001"),
        Page::new(&[3, 4], 3, Page::TRUNCATED, "0b01 6a000001 0000"),
        Page::new(&[5], 1, 0, "0b01 6a000001 0001"),
    ] {
        assert_eq!(page(&beacon, &cursor, 2).await, expected);
        cursor = expected.cursor;
    }
}

#[tokio::test(start_paused = true)]
async fn the_tightest_limit_ends_a_page_but_never_empties_it() {
    let cases = [(255, 0, 1 << 20, 255), (9, 4, 1 << 20, 4), (4, 9, 1 << 20, 4), (9, 0, 16 + 3 * 160, 3), (9, 0, 1, 1)];
    for (asked, max_records, max_bytes, sent) in cases {
        let beacon = beacon(Kind::MODERN);
        beacon.configure(|config| (config.max_records, config.max_response_bytes) = (max_records, max_bytes));
        publish(&beacon, 0..300);
        let cursor = format!("0b01 6a000000 {:04x}", sent - 1);
        let expected = Page::new(&Vec::from_iter(0..sent), 300, Page::TRUNCATED, &cursor);
        assert_eq!(page(&beacon, NO_CURSOR, asked).await, expected);
    }
}

#[tokio::test(start_paused = true)]
async fn no_clock_hides_mail_and_an_edit_is_returned_again() {
    let beacon = beacon(Kind::MODERN);
    publish(&beacon, [1, 2, 3]);
    let cursor = page(&beacon, NO_CURSOR, 255).await.cursor;
    beacon.configure(|config| config.ahead_seconds = -3600);
    beacon.publish(MAILBOX, &Mail { sent: Some(1), ..Mail::numbered(4) });
    publish(&beacon, [2]);
    assert_eq!(page(&beacon, &cursor, 255).await, Page::new(&[4, 2], 2, 0, "0b01 6a000000 0004"));
    assert_eq!(page(&beacon, NO_CURSOR, 255).await.numbers, [1, 3, 4, 2]);
}

#[tokio::test(start_paused = true)]
async fn a_rebuilt_index_expires_old_cursors_and_replays_in_file_order() {
    let beacon = beacon(Kind::MODERN);
    for number in [2, 1] {
        beacon.publish(MAILBOX, &Mail { guid: u128::to_be_bytes(number), ..Mail::numbered(0) });
    }
    let before = page(&beacon, NO_CURSOR, 255).await;
    assert_eq!(before.numbers, [2, 1]);
    beacon.rebuild_index();
    let replay = page(&beacon, &before.cursor, 255).await;
    assert_eq!(replay, Page::new(&[1, 2], 2, Page::CURSOR_EXPIRED, "0b02 6a000000 0001"));
    publish(&beacon, [3]);
    assert_eq!(page(&beacon, &replay.cursor, 255).await, Page::new(&[3], 1, 0, "0b02 6a000000 0002"));
}

#[tokio::test(start_paused = true)]
async fn a_cursor_older_than_all_that_is_kept_is_flagged_and_served() {
    let beacon = beacon(Kind::MODERN);
    publish(&beacon, [1]);
    let cursor = page(&beacon, NO_CURSOR, 255).await.cursor;
    advance(0x30_0000).await;
    publish(&beacon, [2]);
    assert_eq!(page(&beacon, &cursor, 255).await, Page::new(&[2], 1, Page::CURSOR_EXPIRED, "0b01 6a300000 0000"));
}
