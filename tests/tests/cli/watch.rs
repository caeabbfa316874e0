//! `watch`: its events, as JSON and for people, and how it starts and ends.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::Stdio,
};

use serde_json::json;
use tellwatch_tests::{ADDRESS, Kind, MAILBOX, Mail, Outcome, Running, SENDER_ADDRESS, User, Watch, eventually, guid};

use crate::scene::{Scene, assert_has, await_coverage, beacon, deliver, expect_tell};

#[test]
fn a_tell_has_every_documented_field() {
    let scene = Scene::new();
    let mut watch = scene.watching();
    let mail = Mail { size: 70_000, attachments: 2, ..Mail::numbered(1) };
    scene.beacons[1].publish(MAILBOX, &mail);
    assert_has(
        &watch.next("tell"),
        json!({
            "mailbox": ADDRESS, "raida": 14, "guid": guid(&mail), "kind": "mail", "sender": SENDER_ADDRESS,
            "sender_name": null, "subject": null, "size": 70_000, "attachments": 2, "edit": false, "backlog": false,
        }),
    );
}

#[test]
#[cfg_attr(windows, ignore = "it needs a signal that asks the watcher to stop")]
fn a_tell_is_announced_once_across_beacons_and_restarts_and_once_per_edit() {
    let scene = Scene::new();
    let mut watch = scene.watching();
    let mail = Mail { sent: Some(scene.beacons[0].now()), ..Mail::numbered(1) };
    scene.beacons.iter().for_each(|beacon| beacon.publish(MAILBOX, &mail));
    expect_tell(&mut watch, 1);
    deliver(&scene.beacons[0], MAILBOX, &mut watch, 2);
    deliver(&scene.beacons[1], MAILBOX, &mut watch, 3);
    watch.stop();

    scene.beacons[0].publish(MAILBOX, &Mail { size: 4096, ..mail });
    let mut watch = scene.watching();
    assert_has(&expect_tell(&mut watch, 1), json!({ "edit": true, "backlog": false }));
    deliver(&scene.beacons[1], MAILBOX, &mut watch, 4);
}

#[test]
fn backlog_receipts_and_deletions_are_listed_and_are_not_new() {
    let scene = Scene::before_adding(Kind::MODERN);
    let beacon = &scene.beacons[0];
    beacon.publish(MAILBOX, &Mail { sent: Some(beacon.now() - 86_400), ..Mail::numbered(9) });
    scene.user.add(&scene.client.folder, &[]).succeeds();
    let mut watch = scene.watching();
    assert_eq!(expect_tell(&mut watch, 9)["backlog"], true);
    for (tell_type, kind) in [(1, "receipt"), (2, "deletion"), (77, "other"), (0, "mail")] {
        beacon.publish(MAILBOX, &Mail { tell_type, ..Mail::numbered(tell_type.into()) });
        assert_eq!(watch.next("tell")["kind"], kind);
    }
    scene.await_unseen(1);
}

#[test]
fn an_outage_comes_and_goes_and_its_mail_arrives_afterwards() {
    let mut scene = Scene::new();
    let mut watch = scene.watching();
    scene.beacons[1].stop();
    let down = watch.next_where("beacon", |beacon| beacon["state"] == "unreachable");
    assert_has(&down, json!({ "mailbox": ADDRESS, "raida": 14 }));
    assert_has(&watch.next("coverage"), json!({ "mailbox": ADDRESS, "coverage": "partial" }));
    scene.beacons[1].publish(MAILBOX, &Mail::numbered(2));
    scene.deliver(&mut watch, 1);

    scene.beacons[1].restart();
    assert_eq!(expect_tell(&mut watch, 2)["backlog"], false);
    assert_eq!(watch.next("coverage")["coverage"], "full");
}

#[test]
fn a_beacon_that_may_only_be_counted_gives_count_events() {
    let scene = Scene::with(Kind::COUNT_ONLY);
    let mut watch = scene.user.watch(&["--refresh", "1"]);
    await_coverage(&mut watch, "full");
    scene.beacons[0].publish(MAILBOX, &Mail::numbered(1));
    assert_eq!(watch.next("count"), json!({ "event": "count", "mailbox": ADDRESS, "raida": 11, "retained": 1 }));
    assert_eq!(scene.beacons[0].traffic().deleted, 0);
}

#[test]
fn two_beacons_that_agree_show_that_our_clock_is_wrong() {
    let scene = Scene::new();
    scene.beacons.iter().for_each(|beacon| beacon.configure(|config| config.ahead_seconds = 7300));
    let warning = scene.watching().next_where("warning", |warning| warning["raida"].is_null());
    assert_has(&warning, json!({ "mailbox": null, "code": "clock_skew" }));
    assert!(warning["message"].as_str().unwrap().contains("clock is wrong: it is 2 h behind"), "{warning}");
}

#[test]
fn lines_for_people_name_the_sender_and_the_raida() {
    let mut scene = Scene::new();
    scene.beacons[1].configure(|config| config.ahead_seconds = 600);
    let mut watch = Watch::start(&mut scene.user.tellwatch(&["watch"]));
    let warning = watch.line_with("warning:");
    assert!(warning.contains("RAIDA 14") && warning.contains("clock"), "{warning}");
    watch.line_with("Every beacon is being watched");
    scene.beacons[0].publish(MAILBOX, &Mail::numbered(1));
    watch.line_with("51.254@bit  Mail from 1.2@byte");
    scene.beacons[0].stop();
    watch.line_with("RAIDA 11 unreachable");
}

#[test]
fn a_trouble_that_both_beacons_have_is_explained_once() {
    let scene = Scene::with(Kind::Retaining);
    let mut watch = Watch::start(&mut scene.user.tellwatch(&["watch"]));
    watch.line_with("warning: The same as RAIDA");
    let [status, checked] = ["status", "check"].map(|command| scene.user.run(&[command]).succeeds().stdout);
    for text in [status, checked, watch.stop().join("\n")] {
        assert_eq!(text.matches("Open QMail to finish").count(), 1, "{text}");
        assert_eq!(text.matches("The same as RAIDA").count(), 1, "{text}");
    }
}

#[test]
#[cfg(unix)]
fn a_second_watcher_says_so_and_leaves_the_first_alone() {
    let scene = Scene::new();
    let mut watch = scene.watching();
    scene.user.run(&["watch"]).fails_saying("already running");
    scene.user.run(&["status"]).succeeds();
    scene.deliver(&mut watch, 1);
    watch.process.signal("INT");
    assert_eq!(watch.process.exit_code(), Some(0));
}

#[test]
fn it_ends_when_its_reader_has_gone_and_the_unread_tell_comes_at_the_next_start() {
    let scene = Scene::new();
    let mut process = Running::start(scene.user.tellwatch(&["watch"]).stdout(Stdio::piped()));
    let mut lines = BufReader::new(process.0.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.any(|line| line.contains("Every beacon")));
    drop(lines);
    scene.beacons[0].publish(MAILBOX, &Mail::numbered(1));
    assert_eq!(process.exit_code(), Some(0));
    expect_tell(&mut scene.user.watch(&[]), 1);
}

#[test]
fn refresh_sets_the_health_interval() {
    let scene = Scene::new();
    let _watch = scene.user.watch(&["--refresh", "1"]);
    eventually("Status has been asked five times", || scene.beacons[0].traffic().statuses >= 5);
}

#[test]
#[cfg_attr(windows, ignore = "it needs a signal that asks the watcher to stop")]
fn the_demo_shows_waiting_mail_on_a_proved_beacon_beside_one_on_standby_and_leaves_nothing_behind() {
    let user = User::new();
    let mut watch = user.watch(&["--demo"]);
    let waiting = watch.next_where("tell", |tell| tell["sender_name"] == "Town Library");
    assert_has(&waiting, json!({ "backlog": true, "raida": 11 }));
    assert_has(
        &watch.next_where("beacon", |beacon| beacon["mode"] == "ping"),
        json!({ "raida": 11, "skew_seconds": null }),
    );
    let folder = fs::read_dir(user.path(".tmp")).unwrap().next().unwrap().unwrap().path();
    let in_demo = |arguments| Outcome::of(user.tellwatch(arguments).env("TELLWATCH_HOME", folder.join("home")));
    eventually("the backup is on standby", || {
        let status = in_demo(&["status", "--json"]).succeeds().json();
        status["mailboxes"][0]["legacy_fetch"] == false && beacon(&status, 1)["standby"] == true
    });
    assert!(in_demo(&["open"]).succeeds().stdout.starts_with("QMail is "));
    watch.stop();
    assert!(!user.tellwatch_home().exists());
    assert_eq!(fs::read_dir(user.path(".tmp")).unwrap().count(), 0);
}

#[test]
fn the_demo_shows_a_mail_that_cannot_be_downloaded_and_why() {
    let user = User::new();
    let mut watch = Watch::start(&mut user.tellwatch(&["watch", "--demo"]));
    watch.line_with("Mail from Allotment Society");
    watch.line_with("cannot be downloaded while RAIDA 13 and 22 do not answer");
    watch.stop();
}
