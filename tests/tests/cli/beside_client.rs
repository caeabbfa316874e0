//! What the official client's database adds.

use std::fs;

use serde_json::json;
use tellwatch_tests::{
    ADDRESS, Coin, Kind, MAILBOX, Mail, Outcome, Qmail, SENDER, SENDER_ADDRESS, User, Watch, program,
};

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
    let mut watch = scene.watching();
    assert_eq!(scene.deliver(&mut watch, 1)["sender_name"], "Ada Byron");
    scene.client.execute("UPDATE qmail_contacts SET last_name = NULL");
    scene.client.receive(&Mail::numbered(2));
    assert_eq!(expect_tell(&mut watch, 2)["sender_name"], "Ada");
    scene.client.receive(&Mail { sender: Coin::new(0, SENDER.serial), ..Mail::numbered(3) });
    assert_eq!(expect_tell(&mut watch, 3)["sender_name"], json!(null), "the same serial in another class");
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

    scene.client.execute("BEGIN");
    scene.client.receive(&Mail::numbered(2));
    scene.client.download(&Mail::numbered(2), "Lunch?");
    scene.client.execute("COMMIT");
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
    scene.client.execute(changes);
    let mut watch = beside_client(&scene);
    let warning = watch.next("warning");
    assert_eq!(warning["code"], "client_database");
    assert!(warning["message"].as_str().unwrap().contains("qmail_contacts.last_name, qmail_emails"), "{warning}");
    scene.client.receive(&Mail::numbered(1));
    assert_eq!(expect_tell(&mut watch, 1)["sender_name"], "Ada");
}

#[test]
fn an_unreadable_database_is_done_without_and_a_new_one_is_read() {
    let Scene { client, user, beacons } = Scene::new();
    client.stop();
    fs::write(client.database_path(), "not a database ".repeat(500)).unwrap();
    let mut watch = user.watch(&[]);
    assert_eq!(watch.next("warning")["code"], "client_database");
    crate::scene::deliver(&beacons[0], MAILBOX, &mut watch, 1);

    fs::remove_file(client.database_path()).unwrap();
    client.receive(&Mail::numbered(2));
    expect_tell(&mut watch, 2);
}

#[test]
fn the_client_can_close_and_open_again() {
    let scene = Scene::with(Kind::DELETING);
    let mut watch = scene.user.watch(&[]);
    for (number, end) in (1..).zip([Qmail::stop, Qmail::kill, Qmail::kill, Qmail::stop]) {
        scene.client.receive(&Mail::numbered(number));
        end(&scene.client);
        expect_tell(&mut watch, number);
    }
}

#[test]
fn no_start_of_qmail_fails_beside_a_watcher_and_commands() {
    let user = User::new();
    let mut starts = user.command(program("qmail-starts"));
    let report = Outcome::of(starts.arg(program("tellwatch")).arg(user.path("QMail")).arg("1000")).succeeds().stdout;
    assert!(report.starts_with("0 of 1000 starts failed"), "{report}");
}

#[test]
#[cfg(unix)]
fn a_copy_that_takes_the_place_of_qmails_folder_is_followed() {
    let scene = Scene::with(Kind::DELETING);
    let mut watch = beside_client(&scene);
    for number in 1..=2 {
        scene.client.stop();
        let replace = format!("cp -a QMail copy && mv QMail old-{number} && mv copy QMail");
        Outcome::of(scene.user.command("sh").args(["-c", &replace])).succeeds();
        // The first may be found by a reading that was due anyway, and the second by the one that follows it.
        for mail in (1..=3).map(|step| 10 * number + step) {
            scene.client.receive(&Mail::numbered(mail));
            expect_tell(&mut watch, mail);
        }
    }
}

#[test]
fn the_client_is_never_made_to_wait() {
    let scene = Scene::new();
    let mut watch = beside_client(&scene);
    for round in 0..5 {
        (0..50).for_each(|number| scene.client.receive(&Mail::numbered(50 * round + number)));
        expect_tell(&mut watch, 50 * round);
        (0..50).for_each(|number| scene.client.download(&Mail::numbered(50 * round + number), "Lunch?"));
        (1..50).for_each(|number| drop(expect_tell(&mut watch, 50 * round + number)));
    }
}
