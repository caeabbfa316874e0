//! A test that sets a fault proves nothing unless the fault happens.

use std::time::Duration;

use tellwatch_sim::{Beacon, Fault, Kind, Scope};
use tokio::time::timeout;

use crate::support::{NO_CURSOR, Page, START, ask, beacon, bytes, peek, ping, publish, status, wait};

fn faulty(kind: Kind, fault: Fault, scope: Scope) -> Beacon {
    let beacon = beacon(kind);
    publish(&beacon, [1]);
    beacon.set_fault(Some((fault, scope)));
    beacon
}

#[tokio::test(start_paused = true)]
async fn a_fault_strikes_only_in_its_scope_and_traffic_is_counted() {
    let requests = [status(), wait(NO_CURSOR, 255), ping(0), peek(0), peek(u32::MAX)];
    let cases = [
        (Scope::Everything, [160, 160, 160, 160, 160]),
        (Scope::Status, [160, 250, 250, 250, 250]),
        (Scope::Wait, [250, 160, 250, 250, 250]),
        (Scope::Ping, [250, 250, 160, 250, 250]),
        (Scope::Peek, [250, 250, 250, 160, 250]),
    ];
    for (scope, statuses) in cases {
        let beacon = faulty(Kind::MODERN, Fault::Refuse(160), scope);
        let mut exchanged = 0;
        for (request, status) in requests.iter().zip(statuses) {
            let reply = ask(&beacon, request).await;
            assert_eq!(reply.status(), status, "{scope:?}");
            exchanged += (request.len() + reply.0.len()) as u64;
        }
        let traffic = beacon.traffic();
        assert_eq!([traffic.statuses, traffic.waits, traffic.pings, traffic.peeks, traffic.empty_peeks], [1; 5]);
        assert_eq!((traffic.requests, traffic.bytes), (5, exchanged));
    }
}

#[tokio::test(start_paused = true)]
async fn each_corruption_changes_its_own_bytes() {
    let reply = async |fault| ask(&faulty(Kind::MODERN, fault, Scope::Status), &status()).await;
    assert_eq!(reply(Fault::BadSignature).await.0[16..32], bytes("a1 a0*11 3edd67ca"));
    assert_eq!(reply(Fault::Oversized).await.0[9..12], [0xFF; 3]);
    assert_eq!(reply(Fault::WrongDevice).await.payload()[..2], [1, 6]);
    assert!(reply(Fault::Garbage).await.payload().iter().all(|&byte| byte >= 0xE0));
}

#[tokio::test(start_paused = true)]
async fn a_lost_reply_costs_the_tell_and_a_close_does_not() {
    for (fault, left) in [(Fault::LoseReply, &[][..]), (Fault::Close, &[1])] {
        let beacon = faulty(Kind::DELETING, fault, Scope::Ping);
        assert!(ask(&beacon, &ping(0)).await.0.is_empty());
        assert_eq!(ask(&beacon, &peek(0)).await.listed(), left, "{fault:?}");
    }
}

#[tokio::test(start_paused = true)]
async fn the_refusal_of_status_can_be_lost_too() {
    assert!(ask(&faulty(Kind::Retaining, Fault::LoseReply, Scope::Status), &status()).await.0.is_empty());
}

#[tokio::test(start_paused = true)]
async fn a_silent_beacon_neither_answers_nor_closes() {
    let beacon = faulty(Kind::MODERN, Fault::Silent, Scope::Everything);
    assert!(timeout(Duration::from_secs(86_400), ask(&beacon, &status())).await.is_err());
}

#[tokio::test(start_paused = true)]
async fn polls_can_be_made_to_miss_mail() {
    for (fault, flags, seconds) in [(Fault::HideMail, Page::EXPIRED, 660), (Fault::EndAtOnce, Page::WOKEN_EMPTY, 0)] {
        let beacon = faulty(Kind::MODERN, fault, Scope::Wait);
        assert_eq!(ask(&beacon, &wait(NO_CURSOR, 255)).await.page(), Page::new(&[], 0, flags, NO_CURSOR));
        assert_eq!(beacon.now() - START, seconds);
    }
    let beacon = faulty(Kind::Retaining, Fault::EndAtOnce, Scope::Ping);
    assert_eq!((ask(&beacon, &ping(0)).await.status(), beacon.now()), (245, START));
}
