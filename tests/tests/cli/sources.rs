//! A mailbox's source is never swapped for a worse one unasked.

use serde_json::json;
use tellwatch_tests::{ADDRESS, Coin, Kind, MAILBOX, OfficialClient, User, locked_coin};

use crate::scene::{Scene, buyers_zip, listed};

#[test]
fn a_zip_a_copy_or_a_locked_coin_leaves_the_data_folder_in_place_and_says_so() {
    let scene = Scene::new();
    for (name, content) in
        [("order.zip", buyers_zip()), ("copy.bin", Coin::file(&[MAILBOX])), ("locked.bin", locked_coin())]
    {
        let added = scene.user.add(scene.user.write(name, content), &["--address", ADDRESS]).succeeds();
        assert!(
            added.stderr.contains("--replace-source") && !added.stderr.contains("cannot read its keys"),
            "{added:?}"
        );
        assert_eq!(listed(&scene.user)[0]["source"], json!(scene.client.folder), "{name}");
    }
    scene.deliver(&mut scene.watching(), 1);
}

#[test]
fn a_worse_source_is_taken_when_asked_and_a_better_one_at_once() {
    let scene = Scene::new();
    let zip = scene.user.write("order.zip", buyers_zip());
    scene.user.add(&zip, &["--replace-source"]).succeeds();
    assert_eq!(listed(&scene.user)[0]["source"], json!(zip));
    assert_eq!(scene.user.add("QMail", &[]).succeeds().stderr, "");
    assert_eq!(listed(&scene.user)[0]["source"], json!(scene.client.folder));
}

#[test]
#[cfg_attr(windows, ignore = "Windows does not let an open file be removed")]
fn a_folder_that_has_gone_gives_way_to_a_zip() {
    let scene = Scene::new();
    std::fs::remove_dir_all(scene.user.path("QMail")).unwrap();
    let zip = scene.user.write("order.zip", buyers_zip());
    scene.user.add(&zip, &[]).succeeds();
    assert_eq!(listed(&scene.user)[0]["source"], json!(zip));
}

#[test]
fn a_watcher_uses_what_was_stored_and_not_the_keys_that_it_had() {
    let scene = Scene::with(Kind::MODERN);
    let _watch = scene.watching();
    let options = ["--address", ADDRESS, "--replace-source", &scene.beacons[0].option()];
    scene.user.add(scene.user.write("locked.bin", locked_coin()), &options).succeeds();
    scene.user.status_when("it knows that the coin is locked", |status| {
        status["mailboxes"][0]["beacons"][0]["cause"] == "key_locked"
    });
}

#[test]
fn choosing_downloads_finds_the_data_folder_in_it() {
    let user = User::new();
    let client = OfficialClient::install(&user.path("Downloads/QMail"), MAILBOX, &[]);
    user.write("Downloads/order.zip", buyers_zip());
    user.write("Downloads/holiday.jpg", "not a coin");
    assert_eq!(user.add("Downloads", &[]).succeeds().stdout.trim(), ADDRESS);
    assert_eq!(listed(&user)[0]["source"], json!(client.folder));
}
