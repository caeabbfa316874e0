//! How the kinds of beacon differ.

use tellwatch_sim::{Kind, Mail};

use crate::support::{MAILBOX, NO_CURSOR, START, advance, ask, beacon, bytes, peek, ping, publish, status, wait};

const WAIT_BUT_DELETING: Kind = Kind::Group22 { wait: true, retains: false };

#[tokio::test(start_paused = true)]
async fn only_group_22_serves_status_and_wait() {
    let cases =
        [(Kind::MODERN, [250, 250]), (Kind::COUNT_ONLY, [250, 6]), (Kind::Retaining, [5, 5]), (Kind::DELETING, [5, 5])];
    for (kind, expected) in cases {
        let beacon = beacon(kind);
        let statuses = [ask(&beacon, &status()).await.status(), ask(&beacon, &wait(NO_CURSOR, 1)).await.status()];
        assert_eq!(statuses, expected, "{kind:?}");
    }
}

#[tokio::test(start_paused = true)]
async fn status_says_what_is_served_and_has_a_cursor_only_with_wait() {
    let cursor = "0b016a0000000000";
    let cases = [(Kind::MODERN, 0x37, cursor), (WAIT_BUT_DELETING, 0x17, cursor), (Kind::COUNT_ONLY, 0x13, NO_CURSOR)];
    for (kind, commands, cursor) in cases {
        let beacon = beacon(kind);
        publish(&beacon, [1]);
        let payload = ask(&beacon, &status()).await.payload();
        assert_eq!((payload[3], &payload[20..28]), (commands, &bytes(cursor)[..]), "{kind:?}");
    }
}

#[tokio::test(start_paused = true)]
async fn ping_and_peek_delete_unless_the_beacon_retains_and_the_empty_peek_never_does() {
    let cases = [(Kind::MODERN, 0), (Kind::Retaining, 0), (Kind::DELETING, 1), (Kind::COUNT_ONLY, 1)];
    for (kind, deleted) in cases {
        for fetch in [ping(0), peek(0)] {
            let beacon = beacon(kind);
            publish(&beacon, [1]);
            assert!(ask(&beacon, &peek(u32::MAX)).await.listed().is_empty(), "{kind:?}");
            assert_eq!(ask(&beacon, &fetch).await.listed(), [1], "{kind:?}");
            let left = ask(&beacon, &peek(0)).await.listed().len() as u64;
            assert_eq!((left, beacon.traffic().deleted), (1 - deleted, deleted), "{kind:?}");
        }
    }
}

#[tokio::test(start_paused = true)]
async fn wait_never_deletes() {
    let beacon = beacon(WAIT_BUT_DELETING);
    publish(&beacon, [1]);
    for _ in 0..2 {
        assert_eq!(ask(&beacon, &wait(NO_CURSOR, 255)).await.page().numbers, [1]);
    }
}

#[tokio::test(start_paused = true)]
async fn a_queued_deletion_counts_from_the_first_fetch() {
    let beacon = beacon(Kind::Deleting { after_seconds: 30 });
    publish(&beacon, [1]);
    for (seconds, expected) in [(100, &[1][..]), (29, &[1]), (1, &[])] {
        advance(seconds).await;
        assert_eq!(ask(&beacon, &peek(0)).await.listed(), expected);
    }
    assert_eq!(beacon.traffic().deleted, 1);
}

#[tokio::test(start_paused = true)]
async fn since_goes_by_the_senders_clock_unless_the_beacon_deletes() {
    let cases = [
        (Kind::Retaining, ping(START), &[1][..]),
        (Kind::Retaining, peek(START), &[1]),
        (Kind::MODERN, peek(START), &[1]),
        (Kind::DELETING, ping(u32::MAX), &[1, 2]),
        (Kind::DELETING, peek(START), &[2]),
    ];
    for (kind, request, expected) in cases {
        let beacon = beacon(kind);
        beacon.publish(MAILBOX, &Mail { sent: Some(START + 1), ..Mail::numbered(1) });
        advance(1).await;
        beacon.publish(MAILBOX, &Mail { sent: Some(START), ..Mail::numbered(2) });
        assert_eq!(ask(&beacon, &request).await.listed(), expected, "{kind:?}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_tell_is_kept_for_30_days_and_through_a_restart() {
    let beacon = beacon(Kind::MODERN);
    publish(&beacon, [1]);
    beacon.restart_as(Kind::Retaining);
    assert_eq!(ask(&beacon, &status()).await.status(), 5);
    for (seconds, expected) in [(30 * 86_400, &[1][..]), (1, &[])] {
        advance(seconds).await;
        assert_eq!(ask(&beacon, &peek(0)).await.listed(), expected);
    }
}
