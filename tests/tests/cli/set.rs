//! The options of `set`, and names in place of addresses.

use std::fs;

use serde_json::{Value, json};
use tellwatch_tests::{ADDRESS, Coin, Kind, LiveBeacon, MAILBOX, Mail, User, locked_coin};

use crate::scene::{
    SECOND_ADDRESS, SECOND_MAILBOX, Scene, add_on, assert_has, await_claim, deliver, expect_tell, listed, mail,
};

/// Asked once, with no waiting: a command returns only when its change is in force.
fn in_force(scene: &Scene) -> Value {
    scene.user.run(&["status", "--json"]).succeeds().json()["mailboxes"][0].take()
}

fn beacon_ids(user: &User) -> Vec<Value> {
    listed(user)[0]["beacons"].as_array().unwrap().iter().map(|beacon| beacon["raida"].clone()).collect()
}

#[test]
fn a_name_stands_for_its_address_in_every_command() {
    let Scene { user, .. } = &Scene::new();
    user.run(&["set", ADDRESS, "--name", "Büro"]).succeeds();
    assert_eq!(user.run(&["set", "BÜRO", "--paused", "yes"]).succeeds().stdout, "Changed 51.254@bit.\n");
    assert_eq!(user.add("QMail", &["--address", "Büro"]).succeeds().stdout.trim(), ADDRESS);
    user.run(&["remove", "Buro"]).fails_saying("tellwatch list");
    assert!(user.run(&["remove", "büro"]).succeeds().stdout.contains(ADDRESS));
}

#[test]
fn a_name_that_two_mailboxes_have_is_not_guessed_at() {
    let Scene { user, .. } = &Scene::new();
    user.run(&["set", ADDRESS, "--name", "Work"]).succeeds();
    user.add(user.write("second.bin", Coin::file(&[SECOND_MAILBOX])), &["--name", "work"]).succeeds();
    user.run(&["remove", "WORK"]).exits_with(3);
    assert_eq!(listed(user).len(), 2);
}

#[test]
fn one_beacon_is_moved_or_added_and_the_others_stay() {
    let scene = Scene::new();
    let mut watch = scene.watching();
    let [moved, third] = [14, 7].map(|raida| LiveBeacon::start(raida, Kind::MODERN));
    scene.set(&[&moved.option(), &third.option()]).succeeds();
    assert_has(&in_force(&scene)["beacons"][1], json!({ "raida": 14, "endpoint": moved.address() }));
    assert_eq!(beacon_ids(&scene.user), [11, 14, 7]);
    for (number, beacon) in (1..).zip([&scene.beacons[0], &moved, &third]) {
        deliver(beacon, MAILBOX, &mut watch, number);
    }
    scene.set(&["--beacon", "14"]).succeeds();
    assert_eq!(listed(&scene.user)[0]["beacons"][1]["endpoint_source"], "raida_ips_csv");
}

#[test]
fn add_says_which_beacon_it_dropped_and_its_advice_brings_that_back() {
    let scene = Scene::new();
    let warning = scene.user.add("QMail", &[&scene.beacons[0].option()]).succeeds().stderr;
    assert!(warning.contains("RAIDA 14 is no longer watched"), "{warning}");
    assert_eq!(beacon_ids(&scene.user), [11]);
    let advice = warning.split('`').find_map(|part| part.strip_prefix("tellwatch ")).unwrap();
    scene.user.run(&advice.split(' ').collect::<Vec<_>>()).succeeds();
    assert_eq!(beacon_ids(&scene.user), [11, 14]);
}

#[test]
fn a_mailbox_has_its_own_notifications_and_quiet_hours() {
    let scene = Scene::new();
    let _watch = scene.watching();
    scene.set(&["--notify", "contacts", "--quiet-hours", "22:00-7:30"]).succeeds();
    let hours = json!({ "from": "22:00:00", "to": "07:30:00" });
    assert_has(&in_force(&scene), json!({ "notify": "contacts", "quiet_hours": hours }));
    assert_has(&listed(&scene.user)[0], json!({ "notify": "contacts", "quiet_hours": hours }));
    let text = scene.user.run(&["list"]).succeeds().stdout;
    assert!(text.contains("only of mail from contacts") && text.contains("Quiet hours: 22:00-07:30"), "{text}");
    scene.set(&["--notify", "nobody", "--quiet-hours", "8:00-8:00"]).fails_saying("Only --notify took effect");
    assert_has(&in_force(&scene), json!({ "notify": "nobody", "quiet_hours": hours }));
    scene.set(&["--quiet-hours", "general"]).succeeds();
    assert_eq!(in_force(&scene)["quiet_hours"], Value::Null);
}

#[test]
fn a_locked_coin_can_be_accepted_and_its_mistyped_address_corrected() {
    let scene = Scene::before_adding(Kind::Retaining);
    fs::write(scene.client.coin_file(), locked_coin()).unwrap();
    assert!(scene.user.add("QMail", &["--address", SECOND_ADDRESS]).succeeds().stderr.contains("--only-with-qmail"));
    let changed = scene.user.run(&["set", SECOND_ADDRESS, "--address", ADDRESS]).succeeds().stdout;
    assert_eq!(changed, "Changed 51.254@bit.\n");

    let _watch = scene.user.watch(&[]);
    assert_eq!(await_claim(&scene.user, "only_with_qmail")["verdict"]["trouble"], true);
    scene.set(&["--only-with-qmail", "yes"]).succeeds();
    let verdict = &await_claim(&scene.user, "only_with_qmail")["verdict"];
    assert_has(verdict, json!({ "trouble": false, "icon": "partly_watched", "coverage": "none" }));
    assert_eq!(verdict["detail"], "the coin is locked with a password");

    scene.beacons.iter().for_each(|beacon| beacon.accept(SECOND_MAILBOX));
    let second = scene.user.write("second.bin", Coin::file(&[SECOND_MAILBOX]));
    add_on(&scene.beacons, &scene.user, &second, &["--legacy-fetch", "yes"]).succeeds();
    let verdict = &await_claim(&scene.user, "only_with_qmail")["verdict"];
    assert_eq!(verdict["detail"], "51.254@bit: the coin is locked with a password");
}

#[test]
fn mail_is_listed_once_after_its_mailboxs_address_is_corrected() {
    for is_watching in [true, false] {
        let scene = Scene::before_adding(Kind::Retaining);
        fs::write(scene.client.coin_file(), locked_coin()).unwrap();
        scene.user.add("QMail", &["--address", SECOND_ADDRESS]).succeeds();
        scene.client.receive(&Mail::numbered(1));
        let mut watch = scene.user.watch(&[]);
        assert_eq!(expect_tell(&mut watch, 1)["mailbox"], SECOND_ADDRESS);
        let watch = Some(watch).filter(|_| is_watching);

        scene.user.run(&["set", SECOND_ADDRESS, "--address", ADDRESS]).succeeds();
        let mut watch = watch.unwrap_or_else(|| scene.user.watch(&[]));
        watch.next_where("tell", |tell| tell["mailbox"] == ADDRESS);
        assert_eq!(mail(&scene.user, &[]).len(), 1);
    }
}

#[test]
#[cfg(unix)]
fn a_change_that_a_stuck_watcher_has_not_taken_is_not_reported_as_made() {
    let scene = Scene::new();
    let watch = scene.watching();
    watch.process.signal("STOP");
    assert_eq!(scene.set(&["--paused", "yes"]).fails_saying("did not answer").stdout, "");
}
