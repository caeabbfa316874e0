//! `missing`, `ignore`, and what `network` teaches the watcher.

use serde_json::json;
use tellwatch_tests::{Coin, Kind, LiveBeacon, OtherRaida, SENDER, SENDER_ADDRESS};

use crate::scene::{SECOND_MAILBOX, Scene, assert_has, await_warning, notice, request};

#[test]
fn it_says_which_holds_and_with_no_watcher_it_fetches_nothing() {
    let mut scene = Scene::with(Kind::Retaining);
    scene.set(&["--legacy-fetch=yes", "--fetch-earlier=yes"]).succeeds();
    let missing = |scene: &Scene| scene.user.run(&["missing", "--json"]).succeeds().json();
    assert_has(&missing(&scene), json!({"finding": "not_watched", "outages": []}));
    assert_eq!(scene.beacons[0].widest_since(tellwatch_tests::MAILBOX), None);

    let mut watch = scene.watching();
    assert_has(&missing(&scene), json!({"finding": "nothing_arrived", "details": [], "unseen": 0}));
    scene.beacons[1].stop();
    assert_has(&missing(&scene), json!({"finding": "not_watched", "details": ["RAIDA 14 unreachable"]}));
    scene.beacons[1].restart();
    watch.next_where("coverage", |event| event["coverage"] == "full");
    assert_has(&missing(&scene), json!({"finding": "nothing_arrived", "outages": []}));

    scene.client.add_contact(SENDER, "Mary", "Shelley");
    scene.deliver(&mut watch, 1);
    watch.stop();
    let text = scene.user.run(&["missing", "--from", "shelley, mary"]).succeeds().stdout;
    for words in ["It is here", "Mail from Mary Shelley", "Open QMail to collect", "not running"] {
        assert!(text.contains(words), "{text}");
    }
}

#[test]
fn an_ignored_senders_mail_is_not_new_until_that_is_taken_back() {
    let scene = Scene::new();
    let mut watch = scene.watching();
    scene.user.run(&["ignore", SENDER_ADDRESS]).succeeds();
    assert_eq!(scene.user.run(&["status", "--json"]).json()["ignored_senders"], json!([SENDER_ADDRESS]));
    assert_eq!(scene.deliver(&mut watch, 1)["unseen"], false);
    scene.user.run(&["unignore", SENDER_ADDRESS]).succeeds();
    assert_eq!(scene.deliver(&mut watch, 2)["unseen"], true);
}

#[test]
fn the_network_page_leads_with_the_users_beacons_and_ends_the_blame_on_the_network() {
    let (mut scene, mut others) = (Scene::new(), OtherRaida::start());
    scene.client.list_network(&scene.beacons, &others);
    let mut watch = scene.watching();
    others.0.iter_mut().chain(&mut scene.beacons).for_each(LiveBeacon::stop);
    await_warning(&mut watch, "network");

    others.0.iter_mut().for_each(LiveBeacon::restart);
    let summary = request(&scene.user, json!({"type": "network"}))["summary"].take();
    assert!(summary.as_str().unwrap().starts_with("Your beacons RAIDA 11 and 14 do not answer"), "{summary}");
    assert_eq!(notice(&scene.user.run(&["status", "--json"]).json(), "network"), None);
}

#[test]
fn the_network_page_asks_the_second_mailboxs_own_address_too() {
    let (scene, others) = (Scene::new(), OtherRaida::start());
    scene.client.list_network(&scene.beacons, &others);
    let mut gone = LiveBeacon::start(11, Kind::MODERN);
    gone.stop();
    let coin = scene.user.write("second.bin", Coin::file(&[SECOND_MAILBOX]));
    scene.user.add(coin, &[&gone.option()]).succeeds();
    let network = scene.user.run(&["network", "--json"]).succeeds().json();
    assert!(network["summary"].as_str().unwrap().starts_with("Your beacon RAIDA 11 does not answer"), "{network}");
    assert_has(&network["raida"][11], json!({ "answers": false, "endpoint": gone.address().to_string() }));
}
