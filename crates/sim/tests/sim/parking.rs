//! How a parked poll ends, and when.

use std::time::Duration;

use tellwatch_sim::{Coin, Kind, Mail};
use tokio::time::timeout;

use crate::support::{
    MAILBOX, NO_CURSOR, Page, START, advance, ask, beacon, command, ping, publish, receive, send, status, wait,
};

#[tokio::test(start_paused = true)]
async fn new_mail_ends_every_poll_of_that_mailbox_at_once() {
    let beacon = beacon(Kind::MODERN);
    let (waiting, pinging) = (send(&beacon, &wait(NO_CURSOR, 255)).await, send(&beacon, &ping(0)).await);
    beacon.publish(Coin::new(0, 43), &Mail::numbered(9));
    advance(5).await;
    assert_eq!(ask(&beacon, &status()).await.payload()[41], 2);
    publish(&beacon, [1]);
    assert_eq!(receive(waiting).await.page(), Page::new(&[1], 1, 0, "0b01 6a000005 0000"));
    assert_eq!(receive(pinging).await.listed(), [1]);
    assert_eq!((beacon.now() - START, beacon.parked_polls()), (5, 0));
}

#[tokio::test(start_paused = true)]
async fn a_wait_woken_by_mail_behind_its_cursor_says_so() {
    let (beacon, ahead) = (beacon(Kind::MODERN), "0b01 6b000000 0000");
    let waiting = send(&beacon, &wait(ahead, 255)).await;
    publish(&beacon, [1]);
    assert_eq!(receive(waiting).await.page(), Page::new(&[], 0, Page::WOKEN_EMPTY, ahead));
    assert_eq!(beacon.now(), START);
}

#[tokio::test(start_paused = true)]
async fn an_idle_wait_expires_at_the_shorter_hold_plus_the_sweep() {
    let cursor = "0b01 6a000000 0000";
    for (max_hold, sweep, expected) in [(900, 0, 600), (900, 60, 660), (120, 0, 120)] {
        let beacon = beacon(Kind::MODERN);
        beacon.configure(|config| (config.max_hold_seconds, config.sweep_seconds) = (max_hold, sweep));
        publish(&beacon, [1]);
        assert_eq!(ask(&beacon, &wait(cursor, 255)).await.page(), Page::new(&[], 0, Page::EXPIRED, cursor));
        assert_eq!(beacon.now() - START, expected);
    }
}

#[tokio::test(start_paused = true)]
async fn a_wait_that_asks_not_to_park_is_answered_at_once() {
    let beacon = beacon(Kind::MODERN);
    let reply = ask(&beacon, &command("16 02", &format!("{NO_CURSOR} 0258 ff 01"))).await;
    assert_eq!((reply.page(), beacon.now()), (Page::new(&[], 0, 0, NO_CURSOR), START));
}

#[tokio::test(start_paused = true)]
async fn an_idle_ping_ends_after_16_minutes_in_245_or_a_close() {
    for (closes, status) in [(false, Some(&245)), (true, None)] {
        let beacon = beacon(Kind::Retaining);
        beacon.configure(|config| config.closes_idle_ping = closes);
        assert_eq!(ask(&beacon, &ping(0)).await.0.get(2), status);
        assert_eq!(beacon.now() - START, 960);
    }
}

#[tokio::test(start_paused = true)]
async fn mail_that_a_ping_filters_out_neither_ends_nor_lengthens_its_hold() {
    let beacon = beacon(Kind::Retaining);
    let pinging = send(&beacon, &ping(START)).await;
    advance(500).await;
    beacon.publish(MAILBOX, &Mail { sent: Some(START), ..Mail::numbered(1) });
    assert_eq!(receive(pinging).await.status(), 245);
    assert_eq!(beacon.now() - START, 960);
}

#[tokio::test(start_paused = true)]
async fn a_hang_up_closes_a_poll_with_no_reply() {
    let beacon = beacon(Kind::MODERN);
    let waiting = send(&beacon, &wait(NO_CURSOR, 255)).await;
    beacon.hang_up();
    assert!(receive(waiting).await.0.is_empty());
    assert_eq!((beacon.now(), beacon.parked_polls()), (START, 0));
}

#[tokio::test(start_paused = true)]
async fn a_forgotten_poll_stays_open_and_is_not_woken() {
    let beacon = beacon(Kind::MODERN);
    let waiting = send(&beacon, &wait(NO_CURSOR, 255)).await;
    beacon.forget_parked_polls();
    assert_eq!(ask(&beacon, &status()).await.payload()[41], 0);
    publish(&beacon, [1]);
    assert!(timeout(Duration::from_secs(599), receive(waiting)).await.is_err());
}
