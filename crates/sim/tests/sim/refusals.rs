//! Refusals that the captures do not cover.

use tellwatch_sim::Kind;

use crate::support::{AN, CHALLENGE, MAILBOX, NO_CURSOR, ask, beacon, command, packet, status, wait};

#[tokio::test(start_paused = true)]
async fn each_bad_request_has_its_status_and_no_payload() {
    let cases = [
        ("a long Status", command("16 01", "00"), 16),
        ("a short Wait", command("16 02", "00*11"), 16),
        ("a Peek with no time", command("06 49", ""), 16),
        ("an Echo with no challenge", packet("00 00", ""), 16),
        ("Ack", command("16 03", ""), 6),
        ("another mailbox", packet("16 01", &format!("{CHALLENGE} 00*8 0006 00 0000002b 07 {AN}")), 8),
        ("a wrong AN inside", packet("16 01", &format!("{CHALLENGE} 00*8 0006 00 0000002a 07 00*16")), 200),
        ("an unknown flag", command("16 02", &format!("{NO_CURSOR} 0258 ff 04")), 198),
        ("a cursor of RAIDA 14", wait("0e016a0000000000", 255), 198),
    ];
    let beacon = beacon(Kind::MODERN);
    for (name, request, status) in cases {
        let reply = ask(&beacon, &request).await;
        assert_eq!((reply.status(), reply.0.len()), (status, 32), "{name}");
    }
    assert_eq!(beacon.traffic().foreign_cursors, 1);
}

#[tokio::test(start_paused = true)]
async fn the_old_key_is_refused_once_the_coin_has_a_new_one() {
    let beacon = beacon(Kind::MODERN);
    assert_eq!(ask(&beacon, &status()).await.status(), 250);
    beacon.accept(MAILBOX.rotated());
    assert_eq!(ask(&beacon, &status()).await.status(), 37);
}
