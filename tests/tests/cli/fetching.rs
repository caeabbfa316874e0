//! `legacy_fetch`, with which a beacon is fetched from before it has proved that it keeps mail.

use serde_json::json;
use tellwatch_tests::{ADDRESS, Kind, MAILBOX, Mail, Watch, eventually};

use crate::scene::{Scene, assert_has, assert_never_fetched, await_coverage, listed};

fn has_agreed(scene: &Scene) -> bool {
    listed(&scene.user)[0]["legacy_fetch"].as_bool().unwrap()
}

/// What the terminal showed. `script` supplies the pty.
#[cfg(target_os = "linux")]
fn add_on_a_terminal(scene: &Scene, typed: &str) -> String {
    let keyboard = std::fs::File::open(scene.user.write("typed", typed)).unwrap();
    let mut script = scene.user.command("script");
    script.args(["--quiet", "--return", "--command", r#""$PROGRAM" add QMail"#, "/dev/null"]).stdin(keyboard);
    script.env("SHELL", "/bin/sh").env("PROGRAM", tellwatch_tests::program("tellwatch"));
    tellwatch_tests::Outcome::of(&mut script).succeeds().stdout
}

#[cfg(target_os = "linux")]
#[test]
fn a_terminal_is_asked_nothing() {
    let scene = Scene::before_adding(Kind::Retaining);
    let shown = add_on_a_terminal(&scene, "y\n");
    assert!(shown.contains(ADDRESS) && !shown.contains("[y/N]") && !shown.contains("--legacy-fetch"), "{shown}");
    assert!(!has_agreed(&scene));
}

#[test]
fn the_flag_sets_it_and_adding_the_mailbox_again_keeps_it() {
    let scene = Scene::before_adding(Kind::Retaining);
    for (options, agreed) in [(&["--legacy-fetch", "yes"][..], true), (&[], true), (&["--legacy-fetch", "no"], false)] {
        assert_eq!(scene.user.add("QMail", options).succeeds().stdout, format!("{ADDRESS}\n"));
        assert_eq!(has_agreed(&scene), agreed);
    }
}

#[test]
fn without_agreement_nothing_is_fetched_and_the_user_is_told_to_open_qmail() {
    let scene = Scene::with(Kind::DELETING);
    let beacon = &scene.beacons[0];
    beacon.publish(MAILBOX, &Mail::numbered(1));
    let mut watch = scene.user.watch(&["--refresh", "1"]);
    let warning = watch.next("warning");
    assert_eq!(warning["code"], "not_watched");
    assert!(warning["message"].as_str().unwrap().contains("Open QMail"), "{warning}");
    eventually("its health has been checked three times", || beacon.traffic().echoes >= 3);
    assert_never_fetched(beacon);
    assert!(watch.stop_and_list("coverage").iter().all(|event| event["coverage"] == "none"));
}

/// The agreement is given to a watcher that is already running.
fn agreed_and_watching(scene: &Scene) -> Watch {
    let mut watch = scene.user.watch(&["--refresh", "1"]);
    await_coverage(&mut watch, "none");
    scene.user.run(&["set", ADDRESS, "--legacy-fetch", "yes"]).succeeds();
    await_coverage(&mut watch, "full");
    watch
}

#[test]
fn a_beacon_that_keeps_a_tell_moves_to_ping_until_the_agreement_is_withdrawn() {
    let scene = Scene::with(Kind::Retaining);
    let mut watch = agreed_and_watching(&scene);
    scene.set(&["--fetch-earlier", "yes"]).succeeds();
    scene.deliver(&mut watch, 1);
    scene.user.status_when("RAIDA 11 is on Ping with the Tell kept", |status| {
        let beacon = &status["mailboxes"][0]["beacons"][0];
        beacon["mode"] == "ping" && beacon["retained"] == 1
    });
    scene.deliver(&mut watch, 2);

    scene.user.run(&["set", ADDRESS, "--legacy-fetch", "no"]).succeeds();
    watch.next_where("beacon", |beacon| beacon["raida"] == 11 && beacon["mode"] == "health");
}

#[test]
fn a_beacon_that_deletes_loses_one_mail_and_the_user_learns_which() {
    let scene = Scene::with(Kind::DELETING);
    let beacon = &scene.beacons[0];
    let mut watch = agreed_and_watching(&scene);
    scene.deliver(&mut watch, 1);
    let warning = watch.next_where("warning", |warning| warning["code"] == "deletes_on_fetch");
    assert_has(&warning, json!({ "mailbox": ADDRESS, "raida": 11 }));
    assert!(warning["message"].as_str().unwrap().contains("from 1.2@byte"), "{warning}");
    watch.stop();

    beacon.publish(MAILBOX, &Mail::numbered(2));
    let before = beacon.traffic().echoes;
    let _watch = scene.user.watch(&["--refresh", "1"]);
    eventually("its health has been checked again", || beacon.traffic().echoes >= before + 2);
    assert_eq!(beacon.traffic().deleted, 1);
    let checked = scene.user.run(&["check", "--json"]).succeeds().json();
    assert_eq!(checked["mailboxes"][0]["beacons"][0]["mode"], "health");
}
