//! `status` and `seen`, and the socket that they reach the watcher by.

use std::{io::Write, os::unix::net::UnixStream};

use serde_json::json;
use tellwatch_tests::{ADDRESS, Kind, eventually};

use crate::scene::{SECOND_ADDRESS, Scene, assert_has, await_coverage, listed};

#[test]
fn it_says_so_when_no_watcher_runs_or_one_was_killed() {
    let scene = Scene::new();
    for _ in ["never started", "killed"] {
        scene.user.run(&["status"]).fails_saying("not running");
        scene.user.run(&["seen"]).fails_saying("not running");
        let status = scene.user.run(&["status", "--json"]).exits_with(3).json();
        assert_eq!(status, json!({ "running": false, "mailboxes": [] }));
        drop(scene.watching());
    }
}

#[test]
fn no_new_mail_is_said_only_while_every_beacon_is_watched() {
    let mut scene = Scene::new();
    let mut watch = scene.watching();
    let status = scene.user.status_when("all is quiet", |status| status["verdict"]["headline"] == "No new mail");
    assert_has(&status["mailboxes"][0], json!({ "address": ADDRESS, "coverage": "full", "unseen": 0 }));
    assert!(scene.user.run(&["status"]).succeeds().stdout.starts_with("No new mail · both beacons watching"));

    scene.beacons[1].stop();
    await_coverage(&mut watch, "partial");
    let text = scene.user.run(&["status"]).succeeds().stdout;
    assert!(text.contains("RAIDA 14 unreachable") && !text.contains("No new mail"), "{text}");
}

#[test]
fn less_is_said_of_beacons_that_are_merely_polled() {
    let scene = Scene::with(Kind::COUNT_ONLY);
    let _watch = scene.watching();
    let text = scene.user.run(&["status"]).succeeds().stdout;
    assert!(text.starts_with("No new mail seen · last looked at"), "{text}");
}

#[test]
fn it_causes_no_traffic() {
    let scene = Scene::new();
    let _watch = scene.watching();
    eventually("the poll is parked", || scene.beacons[0].parked_polls() == 1);
    let before = scene.beacons[0].traffic().requests;
    for _ in 0..10 {
        scene.user.run(&["status"]).succeeds();
    }
    // The watcher may have been about to confirm its parked poll.
    assert!(scene.beacons[0].traffic().requests <= before + 2);
}

#[test]
fn unseen_mail_survives_a_restart_until_it_is_marked() {
    let scene = Scene::new();
    let mut watch = scene.watching();
    scene.user.run(&["seen"]).succeeds();
    scene.deliver(&mut watch, 1);
    scene.deliver(&mut watch, 2);
    watch.stop();
    let _watch = scene.watching();
    assert_eq!(scene.await_unseen(2)["verdict"]["headline"], "2 new");
    scene.user.run(&["seen"]).succeeds();
    scene.await_unseen(0);
}

#[test]
fn a_request_is_carried_out_though_its_sender_does_not_wait() {
    let scene = Scene::new();
    let watch = scene.watching();
    let mut socket = UnixStream::connect(scene.user.tellwatch_home().join("state/control.sock")).unwrap();
    // Stopped, so that the request and the close are both there when it looks.
    watch.process.signal("STOP");
    writeln!(
        socket,
        "{}",
        json!({ "type": "change", "mailbox": ADDRESS, "change": { "type": "paused", "paused": true } })
    )
    .unwrap();
    socket.shutdown(std::net::Shutdown::Write).unwrap();
    watch.process.signal("CONT");
    assert_eq!(std::io::read_to_string(socket).unwrap().trim(), r#"{"Ok":null}"#);
    assert_eq!(listed(&scene.user)[0]["paused"], true);
}

#[test]
fn a_refusal_by_the_watcher_reaches_the_user() {
    let scene = Scene::new();
    let _watch = scene.watching();
    scene.user.run(&["remove", SECOND_ADDRESS]).fails_saying("has not been added");
}

#[cfg(target_os = "linux")]
#[test]
fn a_home_too_deep_for_a_sockets_path_works() {
    use tellwatch_tests::{Outcome, Watch};

    let Scene { user, client, beacons: _beacons } = Scene::before_adding(Kind::MODERN);
    let in_deep_home = |arguments: &[&str]| {
        let mut command = user.tellwatch(arguments);
        command.env("TELLWATCH_HOME", "very deep/".repeat(20));
        command
    };
    Outcome::of(in_deep_home(&["add"]).arg(&client.folder)).succeeds();
    let mut watch = Watch::start(&mut in_deep_home(&["watch", "--json"]));
    await_coverage(&mut watch, "full");
    assert_eq!(Outcome::of(&mut in_deep_home(&["status", "--json"])).succeeds().json()["running"], true);
}
