//! Whose fault an outage is. `check` and a watcher give the same answer.

use serde_json::{Value, json};
use tellwatch_tests::{Fault, Kind, OtherRaida, Scope, User};

use crate::scene::{Scene, assert_has, beacon, notice};

/// What `check` and then a watcher say, once RAIDA 11 has these fields in both.
#[track_caller]
fn both_say(scene: &Scene, expected: Value) -> [Value; 2] {
    let first_beacon = |report: &Value| report["mailboxes"][0]["beacons"][0].clone();
    let checked = scene.user.run(&["check", "--json"]).json();
    assert_has(&first_beacon(&checked), expected);
    let explanation =
        |report: &Value| ["state", "cause", "reason", "meaning"].map(|name| first_beacon(report)[name].take());
    let _watch = scene.user.watch(&[]);
    let status =
        scene.user.status_when("it agrees with `check`", |status| explanation(status) == explanation(&checked));
    [checked, status]
}

fn with_both_beacons_down() -> (Scene, OtherRaida) {
    let (mut scene, others) = (Scene::with(Kind::Retaining), OtherRaida::start());
    scene.client.list_network(&scene.beacons, &others);
    scene.beacons.iter_mut().for_each(|beacon| beacon.stop());
    (scene, others)
}

#[test]
fn beacons_that_refuse_while_the_others_answer_are_not_our_networks_fault() {
    let (scene, _others) = with_both_beacons_down();
    for report in both_say(&scene, json!({ "state": "unreachable", "cause": "refused" })) {
        assert!(notice(&report, "network").is_none(), "{report:#}");
        assert!(!report.to_string().contains("this computer's network"), "{report:#}");
    }
}

#[test]
fn when_no_raida_can_be_reached_it_is_our_network() {
    let scene = Scene::with(Kind::Retaining);
    // None of these is on this computer, so the test's user has no way to them.
    scene.client.list_beacons(&[]);
    for report in both_say(&scene, json!({ "state": "unreachable", "reason": "our_network" })) {
        assert!(notice(&report, "network").is_some(), "{report:#}");
    }
}

#[test]
fn a_sign_in_page_is_unreachable_and_not_faulty() {
    let mut scene = Scene::with(Kind::Retaining);
    scene.beacons.iter_mut().for_each(|beacon| beacon.hide_behind_sign_in_page());
    for report in both_say(&scene, json!({ "state": "unreachable", "reason": "portal" })) {
        assert!(!report.to_string().contains("faulty"), "{report:#}");
    }
    let text = scene.user.run(&["check"]).exits_with(2).stdout;
    assert!(text.to_lowercase().contains("sign in"), "{text}");
}

#[test]
fn a_watchers_explanation_follows_an_outage_that_changes_its_cause() {
    let mut scene = Scene::with(Kind::Retaining);
    scene.beacons.iter_mut().for_each(|beacon| beacon.hide_behind_sign_in_page());
    let _watch = scene.user.watch(&["--refresh", "1"]);
    let await_reason = |user: &User, reason: &str| {
        let mut status = user.status_when(reason, |status| {
            let has_it = |place: usize| status["mailboxes"][0]["beacons"][place]["reason"] == reason;
            has_it(0) && has_it(1) && notice(status, "network").is_some()
        });
        status["mailboxes"][0]["beacons"][0]["since"].take()
    };
    let start = await_reason(&scene.user, "portal");
    scene.beacons.iter_mut().for_each(|beacon| beacon.stop());
    assert_eq!(await_reason(&scene.user, "our_network"), start);
}

#[test]
fn a_raida_that_carries_no_mail_is_said_to_be_one() {
    // Only a Peek shows it, since such a RAIDA answers Echo.
    let scene = Scene::with_legacy_fetch(Kind::Retaining);
    scene.beacons[0].set_carries_mail(false);
    let _watch = scene.user.watch(&[]);
    let status = scene.user.status_when("it is faulty", |status| beacon(status, 0)["state"] == "faulty");
    assert_has(beacon(&status, 0), json!({ "cause": "server_error", "reason": "no_mail_service" }));
}

#[test]
fn statuses_16_33_and_194_each_have_their_own_words() {
    let scene = Scene::new();
    let mut meanings = std::collections::HashSet::new();
    for (status, reason) in [(16, "bad_length"), (33, "bad_terminator"), (194, "server_storage")] {
        scene.beacons[0].set_fault(Some((Fault::Refuse(status), Scope::Everything)));
        let [checked, _] = both_say(&scene, json!({ "cause": "server_error", "reason": reason }));
        assert!(meanings.insert(checked["mailboxes"][0]["beacons"][0]["meaning"].to_string()));
    }
}

#[test]
fn the_systems_own_words_are_only_in_the_line_of_details() {
    let (scene, _others) = with_both_beacons_down();
    let text = scene.user.run(&["check"]).exits_with(2).stdout;
    let technical: Vec<_> = text.lines().filter(|line| line.contains("os error") || line.contains('✓')).collect();
    assert!(!technical.is_empty() && technical.iter().all(|line| line.trim().starts_with("details:")), "{text}");
}
