//! `check`: its JSON, its exit codes, and each cause of failure.

use serde_json::{Value, json};
use tellwatch_tests::{ADDRESS, Fault, Kind, MAILBOX, Mail, Scope, User};

use crate::scene::{SECOND_MAILBOX, Scene, assert_has};

#[track_caller]
fn check(user: &User, code: i32) -> Value {
    user.run(&["check", "--json"]).exits_with(code).json()["mailboxes"][0].take()
}

#[test]
fn healthy_beacons_give_skew_and_backlog_and_nothing_is_fetched() {
    let scene = Scene::new();
    (1..=3).for_each(|number| scene.beacons[0].publish(MAILBOX, &Mail::numbered(number)));
    scene.beacons[0].configure(|config| config.ahead_seconds = 3600);
    let mailbox = check(&scene.user, 0);
    assert_has(&mailbox, json!({ "address": ADDRESS, "coverage": "full", "unseen": null }));
    let first = &mailbox["beacons"][0];
    assert_has(first, json!({ "raida": 11, "state": "reachable", "cause": null, "mode": "wait", "retained": 3 }));
    assert_has(&mailbox["beacons"][1], json!({ "raida": 14, "retained": 0 }));
    assert!((-3610..-3590).contains(&first["skew_seconds"].as_i64().unwrap()), "{first}");
    assert!(first["rtt_ms"].is_u64() && first["last_contact"].as_str().unwrap().ends_with('Z'), "{first}");
    let traffic = scene.beacons[0].traffic();
    assert_eq!((traffic.requests, traffic.statuses), (1, 1));
}

#[test]
fn the_exit_code_says_how_many_beacons_are_reachable() {
    User::new().run(&["check"]).fails_saying("tellwatch add");
    let mut scene = Scene::new();
    scene.beacons[1].stop();
    let mailbox = check(&scene.user, 1);
    assert_eq!(mailbox["coverage"], "partial");
    assert_has(
        &mailbox["beacons"][1],
        json!({ "state": "unreachable", "cause": "refused", "mode": null, "rtt_ms": null, "last_contact": null }),
    );
    scene.beacons[0].stop();
    assert_eq!(check(&scene.user, 2)["coverage"], "none");
    assert!(scene.user.run(&["check"]).exits_with(2).stdout.contains("probably this computer's network"));
}

#[test]
fn each_fault_of_a_beacon_has_its_cause_and_advice() {
    let scene = Scene::new();
    for (fault, state, cause) in [
        (Fault::Close, "unreachable", "closed"),
        (Fault::Silent, "unreachable", "timeout"),
        (Fault::Refuse(160), "faulty", "rate_limited"),
        (Fault::Refuse(252), "faulty", "server_error"),
        (Fault::Garbage, "faulty", "bad_reply"),
        (Fault::BadSignature, "faulty", "bad_reply"),
        (Fault::Oversized, "faulty", "bad_reply"),
    ] {
        println!("{fault:?}");
        scene.beacons[0].set_fault(Some((fault, Scope::Everything)));
        let beacons = &check(&scene.user, 1)["beacons"];
        assert_has(&beacons[0], json!({ "state": state, "cause": cause }));
        assert!(beacons[0]["meaning"].is_string() && beacons[0]["advice"].is_string());
        assert_eq!(beacons[1]["state"], "reachable");
    }
}

#[test]
fn a_wrong_key_coin_or_address_is_told_apart() {
    let scene = Scene::new();
    let first_beacon = |code| check(&scene.user, code)["beacons"][0].take();
    scene.beacons[0].accept(MAILBOX.rotated());
    assert_has(&first_beacon(1), json!({ "state": "rejected", "cause": "key_refused" }));

    scene.user.add(&scene.client.folder, &[&format!("--beacon=11={}", scene.beacons[1].address())]).succeeds();
    assert_has(&first_beacon(2), json!({ "state": "faulty", "cause": "wrong_raida" }));

    std::fs::write(scene.client.coin_file(), tellwatch_tests::Coin::file(&[SECOND_MAILBOX])).unwrap();
    assert_has(&first_beacon(2), json!({ "state": "no_key", "cause": "key_missing" }));

    scene.user.run(&["remove", ADDRESS]).succeeds();
    scene.user.add(&scene.client.folder, &[]).succeeds();
    assert_has(&first_beacon(2), json!({ "state": "rejected", "cause": "coin_unknown" }));
}

#[test]
fn the_mode_follows_the_beacon_and_the_agreement_and_no_mail_is_taken() {
    let scene = Scene::new();
    scene.beacons[0].publish(MAILBOX, &Mail::numbered(1));
    for (kind, agreed, mode, coverage, retained) in [
        (Kind::Group22 { wait: false, retains: true }, "no", "ping", "full", json!(1)),
        (Kind::COUNT_ONLY, "yes", "count", "full", json!(1)),
        (Kind::DELETING, "no", "health", "partial", json!(null)),
        (Kind::DELETING, "yes", "peek", "full", json!(null)),
    ] {
        scene.beacons[0].restart_as(kind);
        scene.user.run(&["set", ADDRESS, "--legacy-fetch", agreed]).succeeds();
        let mailbox = check(&scene.user, 0);
        assert_eq!(mailbox["coverage"], coverage);
        assert_has(&mailbox["beacons"][0], json!({ "mode": mode, "retained": retained }));
    }
    assert_eq!(scene.beacons[0].traffic().deleted, 0);
}

#[test]
fn people_see_how_far_each_attempt_got_with_no_colour_in_a_pipe() {
    let mut scene = Scene::new();
    scene.beacons[1].stop();
    let text = scene.user.run(&["check"]).exits_with(1).stdout;
    for words in ["RAIDA 11  reachable", "✓ key  ✓ mail watch", "backlog 0", "RAIDA 14  unreachable", "✗ connection"]
    {
        assert!(text.contains(words), "{words:?} in {text}");
    }
    assert!(!text.contains('\u{1B}'));
}

#[test]
fn it_works_beside_a_watcher_and_does_not_disturb_it() {
    let scene = Scene::new();
    let mut watch = scene.watching();
    assert_eq!(check(&scene.user, 0)["coverage"], "full");
    scene.deliver(&mut watch, 1);
    assert_eq!(watch.stop_and_list("coverage").last().unwrap()["coverage"], "full");
}
