//! `mail`, `mute` and `unmute`.

use serde_json::{Value, json};
use tellwatch_tests::{ADDRESS, Coin, Kind, MAILBOX, Mail, SENDER, SENDER_ADDRESS, User, eventually, guid};

use crate::scene::{SECOND_ADDRESS, SECOND_MAILBOX, Scene, add_on, assert_has, deliver, expect_tell, mail};

const DAY: u32 = 86_400;

/// The numbers of the mails that are listed, in order.
#[track_caller]
fn numbers(user: &User, options: &[&str]) -> Vec<u32> {
    let number = |mail: &Value| u32::from_str_radix(&mail["guid"].as_str().unwrap()[24..], 16).unwrap();
    mail(user, options).iter().map(number).collect()
}

#[test]
fn an_empty_list_does_not_claim_that_there_is_no_mail() {
    let user = User::new();
    assert_eq!(user.run(&["mail", "--json"]).succeeds().json(), json!({ "mail": [] }));
    let listed = user.run(&["mail"]).succeeds();
    assert!(listed.stdout.is_empty() && listed.stderr.contains("tellwatch status"), "{listed:?}");
}

#[test]
fn a_mail_has_the_fields_of_its_event_and_its_progress_with_or_without_a_watcher() {
    let scene = Scene::new();
    scene.client.add_contact(SENDER, "Ada", "Byron");
    let mut watch = scene.watching();
    let mut event = scene.deliver(&mut watch, 1);
    event.as_object_mut().unwrap().remove("event");
    event["progress"] = json!("announced");
    assert_has(&mail(&scene.user, &[])[0], event.clone());
    watch.stop();
    assert_has(&mail(&scene.user, &[])[0], event);

    let text = scene.user.run(&["mail"]).succeeds().stdout;
    for words in ["Mail from Ada Byron", "new · announced · 1.2@byte → 51.254@bit", &guid(&Mail::numbered(1))] {
        assert!(text.contains(words), "{words:?} in {text}");
    }
}

#[test]
fn it_is_listed_by_the_senders_time_unless_that_cannot_be_right() {
    let scene = Scene::before_adding(Kind::Retaining);
    let (beacon, now) = (&scene.beacons[0], scene.beacons[0].now());
    for (number, sent) in [(1, now - 2 * DAY), (2, now - 9 * DAY), (3, now - DAY), (4, now - 400 * DAY)] {
        beacon.publish(MAILBOX, &Mail { sent: Some(sent), ..Mail::numbered(number) });
    }
    beacon.publish(MAILBOX, &Mail { sent: Some(now + DAY), ..Mail::numbered(5) });
    scene.user.add("QMail", &["--legacy-fetch", "yes", "--fetch-earlier", "yes"]).succeeds();
    let _watch = scene.watching();
    eventually("all five are listed", || mail(&scene.user, &[]).len() == 5);

    assert_eq!(numbers(&scene.user, &[])[2..], [3, 1, 2]);
    for (place, mail) in mail(&scene.user, &[]).iter().enumerate() {
        assert_eq!(mail["time"], mail[if place < 2 { "arrived" } else { "sent" }], "{mail}");
    }
    assert_eq!(numbers(&scene.user, &["--limit", "3"])[2..], [3]);
    assert!(scene.user.run(&["mail", "--limit", "3"]).succeeds().stderr.contains("3 of 5"));
}

#[test]
fn the_search_takes_names_addresses_and_subjects_in_any_letter_case() {
    let scene = Scene::new();
    let friend = Coin::new(2, 7);
    scene.client.add_contact(friend, "Özlem", "Ünal");
    scene.client.download(&Mail::numbered(2), "Привет, 100% DONE");
    scene.client.download(&Mail::numbered(3), "100 things from Κωστας, Hauptstraße 3");
    let mut watch = scene.watching();
    scene.beacons[0].publish(MAILBOX, &Mail { sender: friend, ..Mail::numbered(1) });
    expect_tell(&mut watch, 1);
    scene.deliver(&mut watch, 2);
    scene.deliver(&mut watch, 3);
    let searches: [(&str, &[u32]); 10] = [
        ("öZLEM ü", &[1]),
        ("7@KILO", &[1]),
        ("1.2@byte", &[3, 2]),
        ("пРИВЕТ", &[2]),
        ("ΚΩΣ", &[3]),
        ("STRASSE", &[3]),
        ("100%", &[2]),
        ("1_0", &[]),
        ("' OR 1=1 --", &[]),
        ("--", &[]),
    ];
    let search_all = || {
        for (text, expected) in searches {
            assert_eq!(numbers(&scene.user, &[&format!("--search={text}")]), expected, "{text}");
        }
    };
    search_all();
    watch.stop();
    search_all();
}

#[test]
fn the_filters_combine_and_take_a_mailboxs_name() {
    let scene = Scene::new();
    let Scene { user, beacons, .. } = &scene;
    beacons.iter().for_each(|beacon| beacon.accept(SECOND_MAILBOX));
    add_on(beacons, user, &user.write("second.bin", Coin::file(&[SECOND_MAILBOX])), &["--name", "Club"]).succeeds();
    let mut watch = scene.watching();
    deliver(&beacons[0], SECOND_MAILBOX, &mut watch, 1);
    user.run(&["seen"]).succeeds();
    scene.deliver(&mut watch, 2);
    deliver(&beacons[0], SECOND_MAILBOX, &mut watch, 3);

    assert_eq!(numbers(user, &["--unseen"]), [3, 2]);
    assert_eq!(numbers(user, &["--mailbox", ADDRESS]), [2]);
    assert_eq!(numbers(user, &["--mailbox", SECOND_ADDRESS]), [3, 1]);
    assert_eq!(numbers(user, &["--mailbox", "club", "--unseen"]), [3]);
    user.run(&["mail", "--mailbox", "Choir"]).fails_saying("Choir");
}

#[test]
fn mail_binned_before_it_was_downloaded_stops_counting_as_new() {
    let scene = Scene::new();
    let mut watch = scene.watching();
    scene.deliver(&mut watch, 1);
    scene.client.receive(&Mail::numbered(1));
    scene.await_unseen(1);
    scene.client.bin(&Mail::numbered(1));
    scene.await_unseen(0);
}

#[test]
fn a_muted_senders_mail_is_still_listed() {
    let scene = Scene::new();
    let mut watch = scene.watching();
    let muted = || scene.user.run(&["status", "--json"]).succeeds().json()["muted_senders"].take();
    for _ in ["once", "again"] {
        scene.user.run(&["mute", "1.2.1"]).succeeds();
        assert_eq!(muted(), json!([SENDER_ADDRESS]));
    }
    assert!(scene.user.run(&["status"]).stdout.contains("Muted: 1.2@byte"));
    scene.deliver(&mut watch, 1);
    assert_eq!(numbers(&scene.user, &[]), [1]);
    scene.user.run(&["unmute", SENDER_ADDRESS]).succeeds();
    assert_eq!(muted(), json!([]));
}
