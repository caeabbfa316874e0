//! `trace` and `network`, with all 25 RAIDA on loopback.

use serde_json::{Value, json};
use tellwatch_tests::{Fault, Kind, MAILBOX, Mail, OtherRaida, Scope, Upload, Watch, eventually, guid};

use crate::scene::{Scene, assert_has, await_more_requests, expect_tell};

const DATA_SERVERS: [u8; 7] = [24, 22, 20, 18, 13, 1, 0];
const PARITY_SERVER: u8 = 2;

fn whole_network() -> (Scene, OtherRaida) {
    let (scene, others) = (Scene::before_adding(Kind::Retaining), OtherRaida::start());
    scene.client.list_network(&scene.beacons, &others);
    scene.user.add("QMail", &["--legacy-fetch", "yes"]).succeeds();
    (scene, others)
}

fn whole_upload() -> Upload {
    Upload::to(&DATA_SERVERS, Some(PARITY_SERVER))
}

fn with_attachment() -> Mail {
    Mail { attachments: 1, ..Mail::numbered(1) }
}

fn announce(scene: &Scene) -> Watch {
    let mut watch = scene.watching_closely();
    scene.beacons[0].publish_stored_on(MAILBOX, &Mail::numbered(1), &DATA_SERVERS, Some(PARITY_SERVER));
    expect_tell(&mut watch, 1);
    watch
}

#[track_caller]
fn trace(scene: &Scene) -> Value {
    scene.user.run(&["trace", &guid(&Mail::numbered(1)), "--json"]).succeeds().json()
}

#[track_caller]
fn network(scene: &Scene) -> Vec<Value> {
    scene.user.run(&["network", "--json"]).succeeds().json()["raida"].as_array().unwrap().clone()
}

fn those_with(servers: &[Value], field: &str, value: bool) -> Vec<u64> {
    servers.iter().filter(|server| server[field] == value).map(|server| server["raida"].as_u64().unwrap()).collect()
}

#[test]
fn a_mail_is_followed_from_its_beacon_until_it_is_read() {
    let (scene, _others) = whole_network();
    let (_watch, mail) = (announce(&scene), Mail::numbered(1));
    assert_has(&trace(&scene), json!({ "progress": "announced", "raida": 11, "sender": "1.2@byte", "size": 2048 }));
    let await_progress = |progress: &str| eventually(progress, || trace(&scene)["progress"] == progress);
    scene.client.receive(&mail);
    await_progress("collected");
    scene.client.download(&mail, "Lunch?");
    await_progress("downloaded");
    scene.client.read(&mail);
    await_progress("read");
}

#[test]
fn progress_is_up_to_date_with_no_watcher() {
    let (scene, _others) = whole_network();
    announce(&scene).stop();
    scene.client.receive(&Mail::numbered(1));
    scene.client.download(&Mail::numbered(1), "Lunch?");
    assert_has(&trace(&scene), json!({ "progress": "downloaded", "subject": "Lunch?" }));
    assert_has(&crate::scene::mail(&scene.user, &[])[0], json!({ "progress": "downloaded", "subject": "Lunch?" }));
}

#[test]
fn it_can_be_downloaded_while_all_but_one_of_its_servers_answer() {
    let (scene, mut others) = whole_network();
    announce(&scene).stop();
    others.raida(5).stop();
    assert_has(&trace(&scene), json!({ "can_download": true, "servers_down": [] }));
    others.raida(22).stop();
    assert_has(&trace(&scene), json!({ "can_download": true, "servers_down": [22] }));
    others.raida(13).set_fault(Some((Fault::Silent, Scope::Everything)));
    assert_has(&trace(&scene), json!({ "can_download": false, "servers_down": [13, 22] }));

    let text = scene.user.run(&["trace", &guid(&Mail::numbered(1)).to_uppercase()]).succeeds().stdout;
    for words in ["From: 1.2@byte", "Size: 2 kB", "✓ announced  - collected", "RAIDA 13 and 22"] {
        assert!(text.matches(words).count() == 1, "{words:?} in {text}");
    }
}

#[test]
fn a_mail_that_only_qmail_told_of_has_the_servers_and_attachments_of_its_row() {
    let (scene, mut others) = whole_network();
    let mut watch = scene.user.watch(&[]);
    scene.client.receive_upload(&with_attachment(), &whole_upload().with_attachments_of(25_000_000));
    assert_has(&expect_tell(&mut watch, 1), json!({ "raida": null, "attachments": 1, "total_size": 25_002_048 }));
    others.raida(22).stop();
    assert_has(&trace(&scene), json!({ "progress": "collected", "can_download": true, "servers_down": [22] }));

    scene.client.execute("ALTER TABLE qmail_received_tells DROP server_list_json");
    scene.client.execute("INSERT INTO qmail_received_tells (file_guid) VALUES (zeroblob(16))");
    let unknown = scene.user.run(&["trace", watch.next("tell")["guid"].as_str().unwrap(), "--json"]).succeeds().json();
    assert_has(&unknown, json!({ "can_download": null, "servers_down": [], "total_size": null }));
}

#[test]
fn after_an_upload_that_left_out_a_stripe_no_server_can_be_spared() {
    let without = |failed: &[u8]| failed.iter().fold(whole_upload(), |upload, &raida| upload.failed_at(raida));
    for (failed, with_all_up) in [(&[20][..], true), (&[PARITY_SERVER], true), (&[20, 18], false)] {
        let (scene, mut others) = whole_network();
        let mut watch = scene.watching_closely();
        scene.beacons[0].publish_upload(MAILBOX, &Mail::numbered(1), &without(failed));
        expect_tell(&mut watch, 1);
        assert_has(&trace(&scene), json!({ "can_download": with_all_up, "servers_down": [] }));
        others.raida(22).stop();
        let stuck = trace(&scene);
        assert_has(&stuck, json!({ "can_download": false, "servers_down": [22] }));
        assert!(stuck["advice"].as_str().unwrap().contains(if with_all_up { "RAIDA 22" } else { "send it again" }));
    }
}

#[test]
fn attachments_need_the_servers_after_the_body_is_downloaded_and_removed_mail_says_so() {
    let (scene, mut others) = whole_network();
    let (mut watch, mail) = (scene.user.watch(&[]), with_attachment());
    scene.client.receive_upload(&mail, &whole_upload());
    expect_tell(&mut watch, 1);
    watch.stop();
    scene.client.download(&mail, "Photos");
    [13, 22].into_iter().for_each(|raida| others.raida(raida).stop());
    let advice = "You can read its text, but its attachments cannot be downloaded while RAIDA 13 and 22 do not answer.";
    assert_has(&trace(&scene), json!({ "progress": "downloaded", "can_download": false, "advice": advice }));
    scene.client.bin(&mail);
    assert_has(&trace(&scene), json!({ "removed": "binned", "unseen": false, "advice": "It is in QMail's bin." }));
    scene.client.delete(&mail);
    let advice = "You have deleted it in QMail.";
    assert_has(&trace(&scene), json!({ "progress": "downloaded", "removed": "deleted", "advice": advice }));
}

#[test]
fn an_unknown_or_mistyped_id_is_refused() {
    let scene = Scene::new();
    for typed in [&guid(&Mail::numbered(1)), "7e7e", "näh", ""] {
        assert_eq!(scene.user.run(&["trace", typed, "--json"]).fails_saying("tellwatch mail").stdout, "");
    }
}

#[test]
fn the_network_shows_all_25_and_marks_beacons_and_mail_servers() {
    let (scene, mut others) = whole_network();
    others.raida(3).stop();
    (4..=10).for_each(|raida| others.raida(raida).set_fault(Some((Fault::Silent, Scope::Everything))));
    let servers = network(&scene);
    assert_eq!(
        servers.iter().map(|server| server["raida"].as_u64().unwrap()).collect::<Vec<_>>(),
        Vec::from_iter(0..25)
    );
    assert_eq!(those_with(&servers, "answers", false), Vec::from_iter(3..=10));
    assert!(servers.iter().all(|server| server["rtt_ms"].is_u64() == server["answers"]), "{servers:#?}");
    assert_eq!(servers[13]["endpoint"], json!(others.raida(13).address()));
    assert_eq!(those_with(&servers, "beacon", true), [11, 14]);
    assert_eq!(those_with(&servers, "mail_server", true), [0, 1, 11, 13, 14, 18, 20, 22, 24]);

    (4..=10).for_each(|raida| others.raida(raida).set_fault(None));
    scene.client.mark_mail_servers(&[2, 3, 11]);
    assert_eq!(those_with(&network(&scene), "mail_server", true), [2, 3, 11]);
    let text = scene.user.run(&["network"]).succeeds().stdout;
    assert!(text.contains("RAIDA 3   no answer · mail server") && text.contains("your beacon"), "{text}");
}

#[test]
fn the_other_raida_are_not_asked_while_a_beacon_works() {
    let (mut scene, mut others) = whole_network();
    let mut watch = announce(&scene);
    scene.beacons[1].stop();
    watch.next_where("beacon", |beacon| beacon["state"] == "unreachable");
    await_more_requests(&scene.beacons[0]);
    assert_eq!(others.raida(0).traffic().requests, 0);
}

#[test]
fn an_echo_never_makes_a_beacon_count_as_watched() {
    let (scene, _others) = whole_network();
    scene.beacons.iter().for_each(|beacon| beacon.accept(MAILBOX.rotated()));
    let mut watch = scene.user.watch(&[]);
    watch.next_where("beacon", |beacon| beacon["cause"] == "key_refused");
    assert_eq!(those_with(&network(&scene), "answers", true).len(), 25);
    assert!(watch.stop_and_list("coverage").iter().all(|event| event["coverage"] == "none"));
}
