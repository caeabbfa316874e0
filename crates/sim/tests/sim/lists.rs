//! The defects of Ping and Peek, which the simulator must have too.

use tellwatch_sim::{Kind, Mail};

use crate::support::{MAILBOX, ask, beacon, numbers, peek, ping, publish};

#[tokio::test(start_paused = true)]
async fn the_count_wraps_at_256() {
    for (records, count) in [(255, 255), (256, 0), (257, 1)] {
        let beacon = beacon(Kind::Retaining);
        publish(&beacon, 0..records);
        for request in [ping(0), peek(0)] {
            let reply = ask(&beacon, &request).await;
            assert_eq!((reply.payload()[0], reply.listed()), (count, Vec::from_iter(0..records)));
        }
    }
}

#[tokio::test(start_paused = true)]
async fn records_come_in_directory_order() {
    let beacon = beacon(Kind::Retaining);
    for number in [2, 3, 1] {
        beacon.publish(MAILBOX, &Mail { guid: u128::to_be_bytes(number), ..Mail::numbered(0) });
    }
    assert_eq!(numbers(&ask(&beacon, &peek(0)).await.payload()[8..]), [1, 2, 3]);
}

#[tokio::test(start_paused = true)]
async fn a_list_is_cut_at_1_mib_with_no_sign_and_only_what_was_sent_is_deleted() {
    // 58 of the longest records that the simulator writes fit in 1 MiB.
    let record_len = 64 + 2 * 32 + 246 * 72;
    for (kind, second_reply) in [(Kind::Retaining, 58), (Kind::DELETING, 2)] {
        let beacon = beacon(kind);
        for number in 0..60 {
            beacon.publish(MAILBOX, &Mail { manifest_version: 2, attachments: 244, ..Mail::numbered(number) });
        }
        for count in [58, second_reply] {
            let payload = ask(&beacon, &peek(0)).await.payload();
            assert_eq!(payload[..8], [count, 0, 0, 0, 0, 0, 0, 0], "{kind:?}");
            assert_eq!(payload.len(), 8 + usize::from(count) * record_len, "{kind:?}");
        }
    }
}
