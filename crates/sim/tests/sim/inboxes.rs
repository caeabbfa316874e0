//! What a test can put into an inbox, and learn about it.

use std::sync::mpsc;

use tellwatch_sim::{Kind, Mail};

use crate::support::{CHALLENGE, MAILBOX, START, advance, ask, beacon, bytes, packet, peek, ping, publish, status};

fn numbers(mails: &[Mail]) -> Vec<u32> {
    mails.iter().map(Mail::number).collect()
}

#[tokio::test(start_paused = true)]
async fn a_tell_names_its_storage_servers() {
    let beacon = beacon(Kind::Retaining);
    beacon.publish_stored_on(MAILBOX, &Mail::numbered(1), &[13, 20], Some(24));
    let payload = ask(&beacon, &peek(0)).await.payload();
    let record = &payload[8..];
    assert_eq!((record[29], record.len()), (3, 64 + 3 * 32 + 2 * 16));
    assert_eq!(record[64..160], bytes("00 00 0d 00*29  01 00 14 00*29  02 01 18 00*29"));
}

#[tokio::test(start_paused = true)]
async fn a_damaged_record_announces_more_than_the_list_has() {
    let beacon = beacon(Kind::Retaining);
    beacon.publish_damaged(MAILBOX, &Mail::numbered(1));
    let payload = ask(&beacon, &peek(0)).await.payload();
    assert_eq!((payload.len(), &payload[8 + 52..8 + 56]), (8 + 160, &bytes("f6 ff f50a")[..]));
}

#[tokio::test(start_paused = true)]
async fn what_a_fetch_destroys_is_held_until_the_delay_is_over() {
    let beacon = beacon(Kind::Deleting { after_seconds: 9 });
    publish(&beacon, [1]);
    advance(1).await;
    publish(&beacon, [2]);
    ask(&beacon, &peek(START)).await;
    assert_eq!((numbers(&beacon.destroyed(MAILBOX)), numbers(&beacon.held(MAILBOX))), (vec![2], vec![1, 2]));
    advance(9).await;
    assert_eq!((numbers(&beacon.destroyed(MAILBOX)), numbers(&beacon.held(MAILBOX))), (vec![2], vec![1]));
}

#[tokio::test(start_paused = true)]
async fn collecting_empties_only_a_beacon_that_deletes_and_is_no_harm() {
    for (kind, left) in [(Kind::Retaining, 2), (Kind::MODERN, 2), (Kind::DELETING, 0), (Kind::COUNT_ONLY, 0)] {
        let beacon = beacon(kind);
        publish(&beacon, [1, 2]);
        assert_eq!(numbers(&beacon.collect(MAILBOX)), [1, 2]);
        assert_eq!(ask(&beacon, &peek(0)).await.listed().len(), left, "{kind:?}");
        assert_eq!((beacon.traffic().deleted, beacon.destroyed(MAILBOX).len()), (0, 0));
    }
}

#[tokio::test(start_paused = true)]
async fn the_widest_since_is_remembered_and_each_fetch_is_observed() {
    let beacon = beacon(Kind::DELETING);
    let (observer, fetches) = mpsc::channel();
    beacon.on_fetch(move |fetch| observer.send(fetch).unwrap());
    publish(&beacon, [1]);
    assert_eq!(beacon.widest_since(MAILBOX), None);
    for (request, widest) in [(peek(u32::MAX), u32::MAX), (ping(7), 7), (peek(9), 7)] {
        ask(&beacon, &request).await;
        assert_eq!(beacon.widest_since(MAILBOX), Some(widest));
    }
    let seen = fetches.try_iter().map(|fetch| (fetch.since, fetch.is_ping, fetch.listed.len(), fetch.destroyed.len()));
    assert_eq!(Vec::from_iter(seen), [(u32::MAX, false, 0, 0), (7, true, 1, 1), (9, false, 0, 0)]);
}

#[tokio::test(start_paused = true)]
async fn a_raida_that_carries_no_mail_answers_only_echo() {
    let beacon = beacon(Kind::MODERN);
    beacon.set_carries_mail(false);
    for (request, answer) in [(packet("00 00", CHALLENGE), 250), (status(), 5), (peek(u32::MAX), 5)] {
        assert_eq!(ask(&beacon, &request).await.status(), answer);
    }
}
