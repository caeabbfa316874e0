//! `list`, `set` and `remove`, with and without a running watcher.

use serde_json::json;
use tellwatch_tests::{ADDRESS, Coin, Kind, MAILBOX, Mail, Running, User, eventually};

use crate::scene::{
    SECOND_ADDRESS, SECOND_MAILBOX, Scene, add_on, assert_has, await_coverage, deliver, expect_tell, listed,
};

#[test]
fn a_mailbox_is_listed_changed_and_removed() {
    let Scene { user, client, .. } = &Scene::new();
    assert_has(&listed(user)[0], json!({ "address": ADDRESS, "name": null, "paused": false, "legacy_fetch": false }));
    user.run(&["set", ADDRESS, "--name", "Work\u{1B}", "--paused", "yes"]).succeeds();
    user.add("QMail", &[]).succeeds();
    let text = user.run(&["list"]).succeeds().stdout;
    assert!(text.starts_with("51.254@bit (Work), paused\n") && text.contains("(from raida_ips.csv)"), "{text}");
    user.run(&["set", ADDRESS, "--name", ""]).succeeds();
    assert_has(&listed(user)[0], json!({ "name": null, "paused": true }));

    user.run(&["remove", ADDRESS]).succeeds();
    assert!(listed(user).is_empty() && client.coin_file().exists());
    assert!(user.run(&["list"]).succeeds().stderr.contains("tellwatch add"));
    user.run(&["remove", ADDRESS]).fails_saying("has not been added");
    user.run(&["set", ADDRESS, "--paused", "no"]).fails_saying("has not been added");
}

#[test]
fn additions_at_the_same_moment_are_all_kept() {
    let user = User::new();
    let start = |serial| {
        let file = user.write(format!("{serial}.bin"), Coin::file(&[Coin::new(0, serial)]));
        Running::start(user.tellwatch(&["add", "--legacy-fetch=no"]).arg(file).stdout(std::process::Stdio::null()))
    };
    let mut additions: Vec<_> = (1..=8).map(start).collect();
    assert!(additions.iter_mut().all(|addition| addition.exit_code() == Some(0)));
    assert_eq!(listed(&user).len(), 8);
}

#[test]
fn a_watcher_started_with_no_mailbox_picks_up_the_first() {
    let scene = Scene::before_adding(Kind::MODERN);
    let mut watch = scene.user.watch(&[]);
    scene.user.status_when("it runs", |status| status["verdict"]["headline"] == "No mailbox yet");
    scene.user.add("QMail", &[]).succeeds();
    await_coverage(&mut watch, "full");
    scene.deliver(&mut watch, 1);
}

#[test]
fn several_mailboxes_change_under_a_running_watcher() {
    let scene = Scene::new();
    let Scene { user, beacons, .. } = &scene;
    let mut watch = scene.watching();
    let await_parked = |polls| eventually("the polls match the mailboxes", || beacons[0].parked_polls() == polls);

    beacons.iter().for_each(|beacon| beacon.accept(SECOND_MAILBOX));
    add_on(beacons, user, &user.write("second.bin", Coin::file(&[SECOND_MAILBOX])), &["--name", "Club"]).succeeds();
    assert_eq!(await_coverage(&mut watch, "full")["mailbox"], SECOND_ADDRESS);
    assert_eq!(deliver(&beacons[0], SECOND_MAILBOX, &mut watch, 1)["mailbox"], SECOND_ADDRESS);
    assert_eq!(scene.deliver(&mut watch, 1)["mailbox"], ADDRESS, "a mail to both counts for each");

    user.run(&["set", ADDRESS, "--paused", "yes", "--name", "Home"]).succeeds();
    assert_eq!(await_coverage(&mut watch, "none")["mailbox"], ADDRESS);
    await_parked(1);
    beacons[0].publish(MAILBOX, &Mail::numbered(2));
    deliver(&beacons[0], SECOND_MAILBOX, &mut watch, 3);
    assert_has(&scene.await_unseen(1)["mailboxes"][0], json!({ "name": "Home", "paused": true }));

    user.run(&["set", ADDRESS, "--paused", "no"]).succeeds();
    assert_eq!(expect_tell(&mut watch, 2)["backlog"], false);
    await_parked(2);

    user.run(&["remove", SECOND_ADDRESS]).succeeds();
    await_parked(1);
    beacons[0].publish(SECOND_MAILBOX, &Mail::numbered(4));
    scene.deliver(&mut watch, 5);
    let status = scene.await_unseen(3);
    assert!(status["mailboxes"][1].is_null() && status["verdict"]["unseen"] == 3, "{status:#}");
}

#[test]
fn removing_a_mailbox_forgets_its_tells() {
    let scene = Scene::new();
    let mut watch = scene.watching();
    scene.deliver(&mut watch, 1);
    watch.stop();
    scene.user.run(&["remove", ADDRESS]).succeeds();
    scene.user.add("QMail", &[]).succeeds();
    assert_eq!(expect_tell(&mut scene.user.watch(&[]), 1)["edit"], false);
}
