//! A home that version 0.1.0 wrote opens whole.
//!
//! In it, RAIDA 11 has been swept and RAIDA 14 is banned, with the warning still stored. Mail 1 was waiting, 2 has
//! been seen, 3 is new, and 4 is new and was destroyed.

use std::fs;

use rusqlite::Connection;
use serde_json::{Value, json};
use tellwatch_tests::{ADDRESS, Kind, LiveBeacon, MAILBOX, Mail, guid};

use crate::scene::{Scene, assert_has, await_more_requests, database, listed, mail, notice, state_folder};

const SETTINGS: &str = include_str!("../../data/home-0.1.0/settings.toml");
const DATABASE: &str = include_str!("../../data/home-0.1.0/tellwatch.sql");
const WRITTEN_ON: &str = "2026-12-26";
const WAITING_MAIL_SENT: i64 = 1_798_202_615;
const OTHER_MAIL_SENT: i64 = 1_798_289_017;
const DAY: i64 = 86_400;

/// The home is moved to this user's folder and beacons, and by whole days to yesterday, since old mail expires.
fn upgraded() -> Scene {
    let scene = Scene::before_adding(Kind::Retaining);
    let Scene { user, beacons: [swept, banned], .. } = &scene;
    banned.restart_as(Kind::DELETING);
    let shift = (i64::from(swept.now()) / DAY - OTHER_MAIL_SENT / DAY - 1) * DAY;

    fs::create_dir_all(state_folder(user)).unwrap();
    let old = Connection::open(database(user)).unwrap();
    let yesterday: String = old.query_one("SELECT date('now', '-1 day')", [], |row| row.get(0)).unwrap();
    let moved = |text: &str| {
        text.replace("/home/made-up-user", user.home().to_str().unwrap())
            .replace("127.0.0.1:41771", &swept.address().to_string())
            .replace("127.0.0.1:45503", &banned.address().to_string())
            .replace(WRITTEN_ON, &yesterday)
            .replace(&format!("\"sent\":{OTHER_MAIL_SENT}"), &format!("\"sent\":{}", OTHER_MAIL_SENT + shift))
    };
    user.write(user.settings_file(), moved(SETTINGS));
    old.execute_batch(&moved(DATABASE)).unwrap();
    old.execute("UPDATE tells SET sent = sent + ?1, arrived = arrived + ?1", [shift]).unwrap();
    old.execute("UPDATE spans SET start_ms = start_ms + ?1, end_ms = end_ms + ?1", [shift * 1000]).unwrap();

    for (number, sent) in [(1, WAITING_MAIL_SENT), (2, OTHER_MAIL_SENT), (3, OTHER_MAIL_SENT)] {
        swept.publish(MAILBOX, &Mail { sent: Some((sent + shift) as u32), ..Mail::numbered(number) });
    }
    scene
}

#[track_caller]
fn assert_has_its_mail(scene: &Scene) {
    let listed = mail(&scene.user, &[]);
    let numbered = |number| listed.iter().find(|mail| mail["guid"] == guid(&Mail::numbered(number))).unwrap();
    assert_eq!(listed.len(), 4);
    assert_has(numbered(1), json!({ "backlog": true, "unseen": false }));
    assert_has(numbered(2), json!({ "backlog": false, "unseen": false, "progress": "announced" }));
    assert_has(numbered(3), json!({ "unseen": true, "subject": "Lunch?", "progress": "downloaded" }));
    assert_has(numbered(4), json!({ "unseen": true, "raida": 14 }));
}

#[track_caller]
fn assert_has_its_lift_and_its_ban(report: &Value) {
    let beacons = &report["mailboxes"][0]["beacons"];
    assert_has(&beacons[0], json!({ "mode": "ping", "earlier_unchecked": false }));
    assert_has(&beacons[1], json!({ "mode": "health" }));
}

#[test]
fn the_commands_read_it_before_any_watcher_has() {
    let scene = upgraded();
    assert_has(&listed(&scene.user)[0], json!({ "address": ADDRESS, "name": "Home", "legacy_fetch": true }));
    assert_has_its_lift_and_its_ban(&scene.user.run(&["check", "--json"]).succeeds().json());
    assert_has_its_mail(&scene);
    assert_eq!(mail(&scene.user, &["--search", "lunch"]).len(), 1);
}

#[test]
fn a_watcher_carries_on_where_it_left_off() {
    let scene = upgraded();
    let [swept, banned] = &scene.beacons;
    banned.publish(MAILBOX, &Mail::numbered(5));
    let mut watch = scene.user.watch(&["--refresh", "1"]);
    let status = scene.user.status_when("RAIDA 11 has been swept", |status| {
        status["mailboxes"][0]["beacons"][0]["retained"] == 3
            && status["mailboxes"][0]["beacons"][1]["mode"].is_string()
    });
    assert_has_its_lift_and_its_ban(&status);
    assert_has_its_mail(&scene);
    let warning = notice(&status, "deletes_on_fetch").unwrap();
    assert!(warning["message"].as_str().unwrap().contains("from 1.2@byte"), "{warning}");
    assert!(notice(&status, "database_rebuilt").is_none());

    scene.deliver(&mut watch, 6);
    await_more_requests(swept);
    assert_eq!(banned.held(MAILBOX).len(), 1);
    assert_eq!(watch.stop_and_list("tell").len(), 1);
}

#[test]
fn its_ban_then_outlives_the_database_and_the_address() {
    let scene = upgraded();
    let mut watch = scene.user.watch(&[]);
    scene.deliver(&mut watch, 6);
    watch.stop();
    fs::remove_dir_all(state_folder(&scene.user)).unwrap();
    let moved = LiveBeacon::start(14, Kind::DELETING);
    moved.publish(MAILBOX, &Mail::numbered(5));
    scene.set(&[&moved.option()]).succeeds();
    let _watch = scene.user.watch(&["--refresh", "1"]);
    await_more_requests(&moved);
    assert_eq!(moved.held(MAILBOX).len(), 1);
}
