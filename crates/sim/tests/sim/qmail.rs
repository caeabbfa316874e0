//! The Pings of the stand-in for QMail.

use std::io;

use tellwatch_sim::{Beacon, Coin, Fault, Kind, Mail, Record, Scope, qmail_ping};
use tokio::{
    io::AsyncWriteExt,
    task::{JoinHandle, yield_now},
};

use crate::support::{MAILBOX, START, beacon, peek, publish, receive};

/// Returns once the beacon has answered or parked it.
async fn ping(beacon: &Beacon, mailbox: Coin, since: u32) -> JoinHandle<io::Result<Vec<Record>>> {
    let (client, server) = tokio::io::duplex(1 << 16);
    let pinging = tokio::spawn(qmail_ping(client, 11, mailbox, since));
    tokio::spawn(beacon.clone().serve(server));
    yield_now().await;
    pinging
}

async fn guids(pinging: JoinHandle<io::Result<Vec<Record>>>) -> Vec<[u8; 16]> {
    pinging.await.unwrap().unwrap().iter().map(Record::guid).collect()
}

fn beacon_with_qmails_key(kind: Kind) -> Beacon {
    let beacon = beacon(kind);
    beacon.accept(MAILBOX);
    beacon
}

#[tokio::test(start_paused = true)]
async fn a_ping_lists_what_is_newer_and_then_parks_until_its_hold_ends() {
    for counter_carries_on in [false, true] {
        let beacon = beacon_with_qmails_key(Kind::Retaining);
        beacon.configure(|config| config.counter_carries_on = counter_carries_on);
        beacon.publish(MAILBOX, &Mail { manifest_version: 0, ..Mail::numbered(1) });
        publish(&beacon, [2]);
        let records = ping(&beacon, MAILBOX, 0).await.await.unwrap().unwrap();
        assert_eq!(Vec::from_iter(records.iter().map(Record::sent)), [START; 2]);

        let parked = ping(&beacon, MAILBOX, START).await;
        assert_eq!((beacon.parked_by_qmail(), beacon.parked_polls()), (1, 0));
        assert!(guids(parked).await.is_empty());
        assert_eq!((beacon.parked_by_qmail(), beacon.held(MAILBOX).len()), (0, 2));
    }
}

#[tokio::test(start_paused = true)]
async fn it_deletes_and_counts_as_neither_traffic_nor_harm() {
    let beacon = beacon_with_qmails_key(Kind::DELETING);
    beacon.on_fetch(|fetch| panic!("{fetch:?}"));
    beacon.set_fault(Some((Fault::Close, Scope::Ping)));
    let parked = ping(&beacon, MAILBOX, u32::MAX).await;
    beacon.forget_parked_polls();
    publish(&beacon, [1]);
    assert_eq!(guids(parked).await, [Mail::numbered(1).guid]);
    for refused in [MAILBOX.rotated(), Coin::new(0, 43)] {
        assert!(ping(&beacon, refused, 0).await.await.unwrap().is_err());
    }

    assert!(beacon.held(MAILBOX).is_empty() && beacon.destroyed(MAILBOX).is_empty());
    let traffic = beacon.traffic();
    assert_eq!([traffic.requests, traffic.pings, traffic.bytes, traffic.deleted, traffic.type_1_lists], [0; 5]);
    assert_eq!(beacon.widest_since(MAILBOX), None);
}

#[tokio::test(start_paused = true)]
async fn it_never_parks_while_a_deleting_beacon_holds_a_doomed_tell() {
    let beacon = beacon_with_qmails_key(Kind::Deleting { after_seconds: 3 });
    publish(&beacon, [1]);
    for _ in 0..2 {
        let pinging = ping(&beacon, MAILBOX, u32::MAX).await;
        assert_eq!(beacon.parked_by_qmail(), 0);
        assert_eq!(guids(pinging).await, [Mail::numbered(1).guid]);
    }
}

#[tokio::test(start_paused = true)]
async fn a_peek_cannot_take_a_tell_from_under_it() {
    let beacon = beacon_with_qmails_key(Kind::DELETING);
    let parked = ping(&beacon, MAILBOX, 0).await;
    beacon.accept_with_an(MAILBOX, std::array::from_fn(|index| 0xA0 + index as u8));
    let (mut client, server) = tokio::io::duplex(1 << 16);
    client.write_all(&peek(0)).await.unwrap();
    publish(&beacon, [1]);
    // This is served before the parked Ping's task can run.
    beacon.clone().serve(server).await;
    assert!(receive(client).await.listed().is_empty());
    assert_eq!(guids(parked).await, [Mail::numbered(1).guid]);
    assert!(beacon.destroyed(MAILBOX).is_empty());
}
