//! `sender`, `snooze`, and the names that `watch` and `mail` show.

use serde_json::json;
use tellwatch_tests::{ADDRESS, Delivery, MAILBOX, Mail, SENDER, SENDER_ADDRESS, Watch};

use crate::scene::Scene;

#[test]
fn watch_and_mail_call_the_sender_and_the_mailbox_by_their_names() {
    let scene = Scene::new();
    scene.set(&["--name", "Work"]).succeeds();
    scene.user.run(&["sender", SENDER_ADDRESS]).fails_saying("--name");
    scene.user.run(&["sender", SENDER_ADDRESS, "--name", "Ada \"Countess\" Byron", "--important", "yes"]).succeeds();
    let mut watch = Watch::start(&mut scene.user.tellwatch(&["watch"]));
    watch.line_with("Work  Every beacon is being watched");
    scene.beacons[0].publish(MAILBOX, &Mail::numbered(1));
    watch.line_with("Work  Mail from Ada \"Countess\" Byron");
    let listed = scene.user.run(&["mail"]).succeeds().stdout;
    assert!(listed.contains("1.2@byte → Work") && !listed.contains(ADDRESS), "{listed}");
    assert_eq!(scene.user.run(&["status", "--json"]).json()["important_senders"], json!([SENDER_ADDRESS]));

    scene.client.send_in_vain(&Mail::numbered(2), &[SENDER], "The lease");
    scene.client.retry(&Mail::numbered(2), Delivery::Failed);
    assert!(watch.line_with("warning:").ends_with("Work  warning: Not sent: The lease · Send it again."));
}

#[test]
fn a_snooze_takes_a_length_and_ends_with_off() {
    let scene = Scene::new();
    scene.user.run(&["snooze"]).fails_saying("not running");
    let _watch = scene.watching();
    let until = |words: &[&str]| {
        scene.user.run(&[&["snooze"], words].concat()).succeeds();
        scene.user.run(&["status", "--json"]).json()["snoozed_until"].as_str().map(String::from)
    };
    let ends = [until(&["off"]), until(&["30m"]), until(&[]), until(&["1h 30m"]), until(&["2D"])];
    assert!(ends[0].is_none() && ends.is_sorted_by(|one, next| one < next), "{ends:?}");
    assert_eq!(until(&["OFF"]), None);
    for typed in ["5", "0m", "soon", "1h ago", "99999999 years"] {
        scene.user.run(&["snooze", typed]).fails_saying("such as 30m");
    }
}
