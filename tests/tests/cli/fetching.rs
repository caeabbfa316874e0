//! The agreement to fetch from beacons that cannot say whether they keep mail.

use serde_json::json;
use tellwatch_tests::{ADDRESS, Kind, MAILBOX, Mail, Watch, eventually};

use crate::scene::{Scene, assert_has, await_coverage, listed};

const RISK: &str = "An outdated one deletes it, perhaps several mails";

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
fn a_terminal_is_asked_once_and_only_yes_agrees() {
    for (typed, agrees) in [("y\n", true), (" YES \n", true), ("n\n", false), ("\n", false), ("\u{4}", false)] {
        let scene = Scene::before_adding(Kind::Retaining);
        let shown = add_on_a_terminal(&scene, typed);
        assert!(shown.contains(RISK) && shown.contains("[y/N]"), "{shown}");
        assert_eq!(shown.contains("--legacy-fetch yes"), !agrees, "{shown}");
        assert!(!add_on_a_terminal(&scene, "y\n").contains("[y/N]"));
        assert_eq!(has_agreed(&scene), agrees, "{typed:?}");
    }
}

#[test]
fn with_no_terminal_the_answer_is_no_and_add_says_so() {
    let scene = Scene::before_adding(Kind::Retaining);
    let keyboard = std::fs::File::open(scene.user.write("typed", "y\n")).unwrap();
    let added = tellwatch_tests::Outcome::of(scene.user.tellwatch(&["add", "QMail"]).stdin(keyboard)).succeeds();
    assert_eq!(added.stdout, format!("{ADDRESS}\n"));
    assert!(added.stderr.contains("the answer on fetching is no") && added.stderr.contains(RISK), "{added:?}");
    assert!(!has_agreed(&scene));
}

#[test]
fn the_flag_answers_for_scripts_and_the_answer_is_kept() {
    let scene = Scene::before_adding(Kind::Retaining);
    for (options, agreed) in [(&["--legacy-fetch", "yes"][..], true), (&[], true), (&["--legacy-fetch", "no"], false)] {
        assert_eq!(scene.user.add("QMail", options).succeeds().stderr, "");
        assert_eq!(has_agreed(&scene), agreed);
    }
}

#[test]
fn without_agreement_nothing_is_fetched_and_the_user_is_told_how_to_agree() {
    let scene = Scene::with(Kind::DELETING);
    let beacon = &scene.beacons[0];
    beacon.publish(MAILBOX, &Mail::numbered(1));
    let mut watch = scene.user.watch(&["--refresh", "1"]);
    let warning = watch.next("warning");
    assert_eq!(warning["code"], "not_watched");
    assert!(warning["message"].as_str().unwrap().contains("tellwatch set 51.254@bit --legacy-fetch yes"));
    eventually("its health has been checked three times", || beacon.traffic().empty_peeks >= 3);
    let traffic = beacon.traffic();
    assert_eq!((traffic.peeks, traffic.pings, traffic.deleted), (0, 0, 0));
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
fn a_beacon_that_proves_to_keep_mail_moves_to_ping_until_the_agreement_is_withdrawn() {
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
    let before = beacon.traffic().empty_peeks;
    let _watch = scene.user.watch(&["--refresh", "1"]);
    eventually("its health has been checked again", || beacon.traffic().empty_peeks >= before + 2);
    assert_eq!(beacon.traffic().deleted, 1);
    let checked = scene.user.run(&["check", "--json"]).succeeds().json();
    assert_eq!(checked["mailboxes"][0]["beacons"][0]["mode"], "health");
}
