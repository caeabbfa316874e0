//! The limit on what `legacy_fetch` asks of a beacon without Status, and the ways in which it lifts.

use std::collections::BTreeSet;

use serde_json::json;
use tellwatch_tests::{ADDRESS, Kind, LiveBeacon, MAILBOX, Mail, StandInQmail, Watch, guid};

use crate::scene::{
    Scene, assert_has, await_claim, await_more_requests, await_warning, beacon, expect_tell, leave_waiting, listed,
    notice, request,
};

const AN_HOUR: u32 = 3600;

#[track_caller]
fn assert_limited(beacon: &LiveBeacon) {
    assert!(beacon.widest_since(MAILBOX).unwrap() > beacon.now() - AN_HOUR);
    assert_eq!(beacon.traffic().pings, 0);
}

/// Mails 1 to 3 come as earlier mail, in any order.
#[track_caller]
fn expect_the_waiting_mail(watch: &mut Watch) {
    let tells = [(); 3].map(|()| watch.next("tell"));
    tells.iter().for_each(|tell| assert_has(tell, json!({ "backlog": true, "unseen": false })));
    let guids: BTreeSet<_> = tells.iter().map(|tell| tell["guid"].as_str().unwrap().to_owned()).collect();
    assert_eq!(guids, (1..=3).map(|number| guid(&Mail::numbered(number))).collect());
}

#[test]
fn a_beacon_that_deletes_late_loses_the_new_mail_alone() {
    let scene = Scene::with_waiting_mail(Kind::Deleting { after_seconds: 9 }, 1..=50);
    let mut watch = scene.watching_closely();
    scene.deliver(&mut watch, 51);
    await_warning(&mut watch, "deletes_on_fetch");
    let destroyed: Vec<_> = scene.beacons[0].destroyed(MAILBOX).iter().map(Mail::number).collect();
    assert_eq!(destroyed, [51]);
    assert_eq!(scene.beacons[0].traffic().pings, 0);
}

#[test]
fn while_limited_it_says_so_and_offers_both_ways_on() {
    let scene = Scene::with_waiting_mail(Kind::Retaining, 1..=3);
    let mut watch = scene.watching_closely();
    await_warning(&mut watch, "earlier_unchecked");
    let status = await_claim(&scene.user, "earlier_unchecked");
    assert_eq!(notice(&status, "earlier_unchecked").unwrap()["remedies"], json!(["open_qmail", "fetch_earlier"]));
    assert_has(beacon(&status, 0), json!({ "mode": "peek", "earlier_unchecked": true, "retained": null }));
    let text = scene.user.run(&["status"]).succeeds().stdout;
    assert!(!text.contains("No new mail") && text.contains("--fetch-earlier yes"), "{text}");

    assert_eq!(scene.deliver(&mut watch, 4)["unseen"], true);
    await_more_requests(&scene.beacons[0]);
    scene.beacons.iter().for_each(assert_limited);
    assert_eq!(watch.stop_and_list("tell").len(), 1);
}

#[test]
fn looking_anyway_is_offered_once_and_never_without_its_risk() {
    let scene = Scene::with_waiting_mail(Kind::Retaining, 1..=3);
    let mut watch = Watch::start(&mut scene.user.tellwatch(&["watch"]));
    watch.line_with("Every beacon is being watched");
    let [status, checked] = ["status", "check"].map(|command| scene.user.run(&[command]).succeeds().stdout);
    assert!(!watch.stop().join("\n").contains("--fetch-earlier"), "one line has no room for the risk");
    for text in [status, checked] {
        for words in ["--fetch-earlier yes", "looking now loses all the mail"] {
            assert_eq!(text.matches(words).count(), 1, "{words:?} in {text}");
        }
    }
}

#[test]
fn asking_lists_the_waiting_mail_and_gives_the_backlog_and_is_remembered() {
    let scene = Scene::with_waiting_mail(Kind::Retaining, 1..=3);
    let mut watch = scene.watching();
    scene.set(&["--fetch-earlier", "yes"]).succeeds();
    expect_the_waiting_mail(&mut watch);
    watch.next_where("beacon", |beacon| beacon["mode"] == "ping");

    let assert_all_is_well = || {
        let status = scene.user.status_when("the main beacon is on Ping and the empty one is polled", |status| {
            status["verdict"]["claim"] == "no_mail"
                && [&beacon(status, 0)["mode"], &beacon(status, 1)["mode"]] == ["ping", "peek"]
        });
        assert_has(beacon(&status, 0), json!({ "retained": 3, "earlier_unchecked": false }));
        assert_has(beacon(&status, 1), json!({ "retained": 0, "caveats": [] }));
        assert_eq!(status["notices"], json!([]));
        let text = scene.user.run(&["status"]).succeeds().stdout;
        assert!(text.starts_with("No new mail · both beacons watching"), "{text}");
        assert!(text.contains("RAIDA 11  watching · backlog 3 (read or not)\n"), "{text}");
        let mut plain_lines = text.lines().filter(|line| !line.contains("details:"));
        assert!(plain_lines.all(|line| !line.contains("peek") && !line.contains("ping")), "{text}");
    };
    assert_all_is_well();
    watch.stop();
    let _watch = scene.watching();
    assert_all_is_well();
}

#[test]
fn add_can_ask_too_and_no_senders_clock_then_hides_a_mail() {
    let scene = Scene::before_adding(Kind::Retaining);
    leave_waiting(&scene.beacons[0], 1..=3);
    scene.user.add("QMail", &["--legacy-fetch", "yes", "--fetch-earlier", "yes"]).succeeds();
    let mut watch = scene.watching_closely();
    expect_the_waiting_mail(&mut watch);
    // A beacon is watched before its first whole list has come, in which such a date means earlier mail.
    scene.user.status_when("the other beacon has been read whole", |status| beacon(status, 1)["retained"] == 0);
    scene.beacons[1].publish(MAILBOX, &Mail { sent: Some(AN_HOUR), ..Mail::numbered(4) });
    assert_eq!(expect_tell(&mut watch, 4)["unseen"], true);
}

#[test]
fn asking_needs_the_agreement_and_the_command_says_what_it_did_do() {
    let scene = Scene::before_adding(Kind::Retaining);
    let added = scene.user.add("QMail", &["--fetch-earlier", "yes"]).fails_saying("--fetch-earlier was not applied");
    assert_eq!(added.stdout.trim(), ADDRESS);
    assert_eq!(scene.set(&["--fetch-earlier", "yes"]).fails_saying("--legacy-fetch yes").stdout, "");
    scene.set(&["--name", "Home", "--fetch-earlier", "yes"]).fails_saying("Only --name took effect");
    assert_has(&listed(&scene.user)[0], json!({ "name": "Home", "legacy_fetch": false }));

    scene.set(&["--legacy-fetch", "yes"]).succeeds();
    let _watch = scene.watching();
    await_claim(&scene.user, "earlier_unchecked");
    scene.beacons.iter().for_each(assert_limited);
}

#[test]
fn asking_can_be_withdrawn() {
    let scene = Scene::with_waiting_mail(Kind::Retaining, 1..=3);
    scene.set(&["--fetch-earlier", "yes"]).succeeds();
    scene.set(&["--fetch-earlier", "no"]).succeeds();
    let _watch = scene.watching();
    await_claim(&scene.user, "earlier_unchecked");
    assert_limited(&scene.beacons[0]);
}

#[test]
fn at_a_new_address_the_limit_starts_again() {
    let scene = Scene::with_waiting_mail(Kind::Retaining, 1..=3);
    scene.set(&["--fetch-earlier", "yes"]).succeeds();
    let mut watch = scene.watching_closely();
    expect_the_waiting_mail(&mut watch);

    let moved = LiveBeacon::start(11, Kind::DELETING);
    leave_waiting(&moved, 4..=9);
    scene.set(&[&moved.option()]).succeeds();
    await_more_requests(&moved);
    let status = await_claim(&scene.user, "earlier_unchecked");
    assert_eq!([&beacon(&status, 0)["earlier_unchecked"], &beacon(&status, 1)["earlier_unchecked"]], [true, false]);
    assert_eq!(moved.held(MAILBOX).len(), 6);
}

#[test]
fn the_test_beside_qmail_lifts_the_limit() {
    let scene = Scene::with_waiting_mail(Kind::Retaining, 1..=3);
    let mut qmail = StandInQmail::beside(&scene.client);
    let _watch = scene.watching_closely();
    await_claim(&scene.user, "earlier_unchecked");
    qmail.open();
    let status = scene.user.status_when("neither is limited", |status| {
        beacon(status, 0)["retained"] == 3 && beacon(status, 1)["earlier_unchecked"] == false
    });
    assert_has(beacon(&status, 0), json!({ "mode": "ping", "earlier_unchecked": false }));
    assert_eq!((&beacon(&status, 1)["mode"], scene.beacons[1].traffic().pings), (&json!("peek"), 0));
}

#[test]
fn check_now_looks_for_mail_on_a_polled_beacon() {
    let scene = Scene::with_waiting_mail(Kind::Retaining, 1..=3);
    let mut watch = scene.watching();
    // Short of the 30 s after which it would look by itself.
    watch.patience = std::time::Duration::from_secs(20);
    scene.beacons[1].publish(MAILBOX, &Mail::numbered(4));
    request(&scene.user, json!({ "type": "check_now" }));
    expect_tell(&mut watch, 4);
}
