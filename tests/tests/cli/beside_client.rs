//! What the official client's database adds.

use std::fs;

use serde_json::json;
use tellwatch_tests::{ADDRESS, Coin, Kind, MAILBOX, Mail, OfficialClient, SENDER, SENDER_ADDRESS, Watch};

use crate::scene::{Scene, assert_has, expect_tell, locked_coin};

#[track_caller]
fn beside_client(scene: &Scene) -> Watch {
    let watch = scene.user.watch(&[]);
    scene.user.status_when("QMail's database has been read", |status| status["mailboxes"][0]["beside_client"] == true);
    watch
}

#[test]
fn senders_get_their_contact_names_as_the_contacts_change() {
    let scene = Scene::new();
    scene.client.add_contact(SENDER, "Ada", "Byron");
    scene.client.add_contact(Coin::new(0, SENDER.serial), "Same serial,", "other class");
    let mut watch = scene.watching();
    assert_eq!(scene.deliver(&mut watch, 1)["sender_name"], "Ada Byron");
    scene.client.database.execute("UPDATE qmail_contacts SET last_name = NULL", []).unwrap();
    scene.client.receive(&Mail::numbered(2));
    assert_eq!(expect_tell(&mut watch, 2)["sender_name"], "Ada");
}

#[test]
fn a_tell_has_its_subject_if_the_client_downloaded_it_first() {
    let scene = Scene::new();
    scene.client.download(&Mail::numbered(1), "Lunch?");
    scene.beacons[0].publish(MAILBOX, &Mail::numbered(1));
    assert_eq!(expect_tell(&mut scene.user.watch(&[]), 1)["subject"], "Lunch?");
}

#[test]
fn mail_read_there_before_a_beacon_shows_it_is_not_new() {
    let scene = Scene::new();
    scene.client.download(&Mail::numbered(1), "Lunch?");
    scene.client.read(&Mail::numbered(1));
    let mut watch = beside_client(&scene);
    assert_eq!(scene.deliver(&mut watch, 1)["unseen"], false);
}

#[test]
fn mail_read_or_binned_there_is_no_longer_new() {
    let scene = Scene::new();
    let mut watch = scene.watching();
    for number in 1..=3 {
        scene.deliver(&mut watch, number);
        scene.client.download(&Mail::numbered(number), "Lunch?");
    }
    scene.await_unseen(3);
    scene.client.read(&Mail::numbered(1));
    scene.await_unseen(2);
    scene.client.bin(&Mail::numbered(2));
    scene.await_unseen(1);
}

#[test]
fn a_blocked_senders_mail_is_listed_and_is_not_new() {
    let scene = Scene::new();
    scene.client.block(SENDER);
    let mut watch = scene.watching();
    assert_has(&scene.deliver(&mut watch, 1), json!({ "blocked": true, "unseen": false }));
    scene.await_unseen(0);
}

#[test]
fn a_user_who_declines_fetching_hears_of_what_the_client_receives() {
    let scene = Scene::with(Kind::DELETING);
    scene.client.receive(&Mail { sent: Some(scene.beacons[0].now() - 86_400), ..Mail::numbered(1) });
    let mut watch = beside_client(&scene);
    assert_eq!(expect_tell(&mut watch, 1)["backlog"], true);
    let honest = "Watching only while QMail is open";
    scene.user.status_when("it says just that", |status| status["verdict"]["headline"] == honest);

    scene.client.database.execute_batch("BEGIN").unwrap();
    scene.client.receive(&Mail::numbered(2));
    scene.client.download(&Mail::numbered(2), "Lunch?");
    scene.client.database.execute_batch("COMMIT").unwrap();
    assert_has(
        &expect_tell(&mut watch, 2),
        json!({ "raida": null, "sender": SENDER_ADDRESS, "subject": "Lunch?", "size": 2048, "backlog": false }),
    );
    assert_eq!(scene.await_unseen(1)["mailboxes"][0]["coverage"], "none");
}

#[test]
fn a_tell_counts_once_whoever_has_it_first() {
    let scene = Scene::new();
    let mut watch = beside_client(&scene);
    scene.client.receive(&Mail::numbered(1));
    expect_tell(&mut watch, 1);
    scene.beacons[0].publish(MAILBOX, &Mail::numbered(1));
    scene.deliver(&mut watch, 2);
    scene.client.receive(&Mail::numbered(2));
    scene.client.receive(&Mail::numbered(3));
    expect_tell(&mut watch, 3);
    scene.await_unseen(3);
}

#[test]
fn a_locked_coins_mail_is_reported_from_the_client() {
    let scene = Scene::before_adding(Kind::MODERN);
    fs::write(scene.client.coin_file(), locked_coin()).unwrap();
    scene.user.add("QMail", &["--address", ADDRESS]).succeeds();
    let mut watch = beside_client(&scene);
    assert_has(&watch.next("beacon"), json!({ "state": "no_key", "cause": "key_locked" }));
    scene.client.receive(&Mail::numbered(1));
    assert_eq!(expect_tell(&mut watch, 1)["mailbox"], ADDRESS);
}

#[test]
fn a_missing_table_or_column_turns_off_only_what_needs_it() {
    let scene = Scene::new();
    scene.client.add_contact(SENDER, "Ada", "Byron");
    let changes = "DROP TABLE qmail_emails; ALTER TABLE qmail_contacts DROP COLUMN last_name";
    scene.client.database.execute_batch(changes).unwrap();
    let mut watch = beside_client(&scene);
    let warning = watch.next("warning");
    assert_eq!(warning["code"], "client_database");
    assert!(warning["message"].as_str().unwrap().contains("qmail_contacts.last_name, qmail_emails"), "{warning}");
    scene.client.receive(&Mail::numbered(1));
    assert_eq!(expect_tell(&mut watch, 1)["sender_name"], "Ada");
}

#[test]
fn an_unreadable_database_is_done_without_and_a_new_one_is_read() {
    let Scene { client: OfficialClient { folder, database }, user, beacons } = Scene::new();
    drop(database);
    fs::write(folder.join("qmail.db"), "not a database ".repeat(500)).unwrap();
    let mut watch = user.watch(&[]);
    assert_eq!(watch.next("warning")["code"], "client_database");
    crate::scene::deliver(&beacons[0], MAILBOX, &mut watch, 1);

    fs::remove_file(folder.join("qmail.db")).unwrap();
    let client = OfficialClient::install(&user.path("QMail"), MAILBOX, &beacons);
    client.receive(&Mail::numbered(2));
    expect_tell(&mut watch, 2);
}

#[test]
fn the_client_can_close_and_open_again() {
    let Scene { client: OfficialClient { folder, database }, user, beacons: _beacons } = Scene::with(Kind::DELETING);
    drop(database);
    let mut watch = user.watch(&[]);
    for number in 1..=3 {
        let database = rusqlite::Connection::open(folder.join("qmail.db")).unwrap();
        OfficialClient { folder: folder.clone(), database }.receive(&Mail::numbered(number));
        expect_tell(&mut watch, number);
    }
}

#[test]
fn the_client_is_never_made_to_wait() {
    let scene = Scene::new();
    let mut watch = beside_client(&scene);
    scene.client.database.busy_timeout(std::time::Duration::ZERO).unwrap();
    for round in 0..5 {
        (0..50).for_each(|number| scene.client.receive(&Mail::numbered(50 * round + number)));
        expect_tell(&mut watch, 50 * round);
        (0..50).for_each(|number| scene.client.download(&Mail::numbered(50 * round + number), "Lunch?"));
        (1..50).for_each(|number| drop(expect_tell(&mut watch, 50 * round + number)));
    }
}
