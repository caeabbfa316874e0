//! A beacon that is found to delete mail is never fetched from again, until the user asks for a new test.

use std::fs;

use serde_json::Value;
use tellwatch_tests::{Coin, Kind, LiveBeacon, MAILBOX, Mail, SENDER_ADDRESS, User, eventually};

use crate::scene::{
    SECOND_MAILBOX, Scene, add_on, await_more_requests, await_warning, database, expect_tell, notice, state_folder,
};

/// RAIDA 11 has destroyed mail 1, and the watcher has stopped.
fn banned() -> Scene {
    let scene = Scene::with(Kind::DELETING);
    scene.set(&["--legacy-fetch", "yes"]).succeeds();
    let mut watch = scene.watching_closely();
    scene.deliver(&mut watch, 1);
    await_warning(&mut watch, "deletes_on_fetch");
    // On Windows the stop is a kill, which would not wait for this file.
    let policies = || fs::read_to_string(scene.user.tellwatch_home().join("beacons.json")).unwrap_or_default();
    let has_ban = |policies: serde_json::Value| policies["banned"] == serde_json::json!([11]);
    tellwatch_tests::eventually("the ban is saved", || serde_json::from_str(&policies()).is_ok_and(has_ban));
    watch.stop();
    scene
}

#[track_caller]
fn assert_mail_is_left_alone(user: &User, beacon: &LiveBeacon, mailbox: Coin) {
    let before = beacon.traffic().deleted;
    beacon.publish(mailbox, &Mail::numbered(2));
    let _watch = user.watch(&["--refresh", "1"]);
    await_more_requests(beacon);
    assert_eq!(beacon.traffic().deleted, before);
    user.status_when("it says that RAIDA 11 is not watched", |status| {
        status["mailboxes"][0]["beacons"][0]["mode"] == "health"
    });
}

#[test]
fn it_outlives_a_damaged_database() {
    let Scene { user, beacons, .. } = &banned();
    fs::write(database(user), "not a database ".repeat(500)).unwrap();
    assert_mail_is_left_alone(user, &beacons[0], MAILBOX);
}

#[test]
fn it_outlives_the_loss_of_the_state_folder() {
    let Scene { user, beacons, .. } = &banned();
    fs::remove_dir_all(state_folder(user)).unwrap();
    assert_mail_is_left_alone(user, &beacons[0], MAILBOX);
}

#[test]
fn a_record_of_bans_that_cannot_be_read_lifts_none() {
    let Scene { user, beacons, .. } = &banned();
    fs::write(user.tellwatch_home().join("beacons.json"), "{\"banned\": [1").unwrap();
    assert_mail_is_left_alone(user, &beacons[0], MAILBOX);
}

#[test]
fn it_follows_the_raida_to_a_new_address_and_no_lift_overrides_it() {
    let (scene, moved) = (banned(), LiveBeacon::start(11, Kind::DELETING));
    scene.set(&[&moved.option(), "--fetch-earlier", "yes"]).succeeds();
    assert_mail_is_left_alone(&scene.user, &moved, MAILBOX);
}

#[test]
fn it_outlives_its_mailbox_and_holds_for_the_next() {
    let Scene { user, beacons, .. } = &banned();
    user.run(&["remove", tellwatch_tests::ADDRESS]).succeeds();
    beacons.iter().for_each(|beacon| beacon.accept(SECOND_MAILBOX));
    let coin = user.write("second.bin", Coin::file(&[SECOND_MAILBOX]));
    add_on(beacons, user, &coin, &["--legacy-fetch", "yes"]).succeeds();
    assert_mail_is_left_alone(user, &beacons[0], SECOND_MAILBOX);
}

#[test]
fn the_user_can_ask_for_a_new_test_and_dismiss_the_warning() {
    let scene = banned();
    scene.beacons[0].restart_as(Kind::Retaining);
    let mut watch = scene.user.watch(&["--refresh", "1"]);
    // The ban has suspended RAIDA 14, whose warning can come first.
    let unwatched = watch.next_where("warning", |warning| warning["code"] == "not_watched" && warning["raida"] == 11);
    assert!(unwatched["message"].as_str().unwrap().contains("--test-again"), "{unwatched}");
    scene.set(&["--test-again"]).succeeds();
    scene.deliver(&mut watch, 2);

    let status = scene.user.run(&["status", "--json"]).succeeds().json();
    let id = notice(&status, "deletes_on_fetch").unwrap()["dismiss_id"].to_string();
    assert!(scene.user.run(&["status"]).stdout.contains(&format!("`tellwatch dismiss {id}`")));
    scene.user.run(&["dismiss", "9999"]).fails_saying("no warning 9999");
    assert_eq!(scene.user.run(&["dismiss", &id]).succeeds().stdout, "Dismissed 1 warning.\n");
    assert_eq!(scene.user.run(&["dismiss"]).succeeds().stdout, "There is no warning to dismiss.\n");
}

/// It has passed the five-second test, and not yet the 15 minutes that would earn it one loss without a ban.
#[test]
fn a_keeping_host_that_restarts_as_a_deleting_one_is_banned_and_the_mail_that_qmail_lacks_is_named() {
    let scene = Scene::before_adding(Kind::Retaining);
    scene.user.add("QMail", &["--legacy-fetch", "yes", "--fetch-earlier", "yes"]).succeeds();
    let mut watch = scene.watching_closely();
    let collected = Mail { sender: Coin::new(2, 7), ..Mail::numbered(2) };
    scene.deliver(&mut watch, 1);
    scene.beacons[0].publish(MAILBOX, &collected);
    expect_tell(&mut watch, 2);
    scene.client.receive(&collected);
    watch.next_where("beacon", |beacon| beacon["mode"] == "ping");

    scene.beacons[0].restart_as(Kind::DELETING);
    let warning = await_warning(&mut watch, "deletes_on_fetch");
    let message = warning["message"].as_str().unwrap();
    assert!(message.contains(SENDER_ADDRESS) && !message.contains("7@kilo"), "{message}");
    watch.stop();
    scene.beacons[0].publish(MAILBOX, &Mail::numbered(3));
    assert_mail_is_left_alone(&scene.user, &scene.beacons[0], MAILBOX);
}

#[test]
fn a_ban_holds_at_once_while_another_program_has_its_file_locked() {
    let scene = Scene::with(Kind::DELETING);
    scene.set(&["--legacy-fetch", "yes"]).succeeds();
    let mut watch = scene.watching_closely();
    let lock = fs::File::create(state_folder(&scene.user).join("beacons.lock")).unwrap();
    lock.lock().unwrap();
    scene.deliver(&mut watch, 1);
    await_warning(&mut watch, "deletes_on_fetch");
    scene.beacons[0].publish(MAILBOX, &Mail::numbered(2));
    await_more_requests(&scene.beacons[0]);
    assert_eq!(scene.beacons[0].held(MAILBOX).len(), 1);

    let saved = || fs::read_to_string(scene.user.tellwatch_home().join("beacons.json")).unwrap_or_default();
    let bans = || serde_json::from_str(&saved()).map_or(0, |file: Value| file["banned"].as_array().unwrap().len());
    assert_eq!(bans(), 0);
    drop(lock);
    eventually("the ban is in the file", || bans() == 1);
}
