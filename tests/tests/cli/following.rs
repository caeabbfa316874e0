//! Following the coin and the list of hosts under a running watcher.

use std::fs;

use serde_json::json;
use tellwatch_tests::{Coin, Kind, LiveBeacon, MAILBOX, Mail, OfficialClient, User, Watch, eventually};

use crate::scene::{Scene, add_on, assert_has, await_coverage, buyers_zip, deliver, expect_tell, listed, watching};

fn take_on(beacons: &[LiveBeacon], keys: Coin) {
    for beacon in beacons {
        beacon.accept(keys);
        beacon.hang_up();
    }
}

#[track_caller]
fn await_refusal(watch: &mut Watch) {
    watch.next_where("beacon", |beacon| beacon["cause"] == "key_refused");
}

#[test]
fn all_keys_rotate_and_the_file_moves_with_no_mail_missed() {
    let scene = Scene::new();
    let mut watch = scene.watching();
    let (mut keys, mut file) = (MAILBOX, scene.client.coin_file());
    for (number, next_place) in [(1, "Fracked/healing.bin"), (2, "Bank/renamed.bin")] {
        keys = keys.rotated();
        fs::remove_file(&file).unwrap();
        take_on(&scene.beacons, keys);
        await_refusal(&mut watch);
        scene.beacons[0].publish(keys, &Mail::numbered(number));

        file = scene.client.folder.join("Wallets/Mail").join(next_place);
        fs::write(&file, Coin::file(&[keys])).unwrap();
        assert_eq!(expect_tell(&mut watch, number)["backlog"], false);
        deliver(&scene.beacons[1], keys, &mut watch, 10 + number);
    }
    assert_eq!(watch.stop_and_list("tell").len(), 4);
}

#[test]
fn one_healed_key_is_picked_up_from_a_file_rewritten_in_place() {
    let scene = Scene::before_adding(Kind::MODERN);
    scene.user.add(scene.client.coin_file(), &[]).succeeds();
    let mut watch = scene.watching();
    let mut file = Coin::file(&[MAILBOX]);
    file[39 + 16 * 11..][..16].copy_from_slice(&MAILBOX.rotated().an(11));
    take_on(&scene.beacons[..1], MAILBOX.rotated());
    await_refusal(&mut watch);
    fs::write(scene.client.coin_file(), file).unwrap();
    scene.deliver(&mut watch, 1);
    deliver(&scene.beacons[1], MAILBOX, &mut watch, 2);
}

#[test]
fn the_keys_in_memory_serve_while_the_folder_is_away_and_it_is_followed_again_when_back() {
    let scene = Scene::before_adding(Kind::MODERN);
    add_on(&scene.beacons, &scene.user, &scene.client.folder, &[]).succeeds();
    let mut watch = scene.watching();
    let (here, away) = (scene.user.path("QMail"), scene.user.path(".unplugged"));
    fs::rename(&here, &away).unwrap();
    take_on(&scene.beacons, MAILBOX);
    scene.deliver(&mut watch, 1);
    scene.deliver(&mut watch, 2);

    take_on(&scene.beacons, MAILBOX.rotated());
    scene.user.status_when("it asks for the folder", |status| status["mailboxes"][0]["needs_folder"] == true);
    fs::write(away.join("Client_Data/Wallets/Mail/Bank/13310.bin"), Coin::file(&[MAILBOX.rotated()])).unwrap();
    fs::rename(&away, &here).unwrap();
    scene.deliver(&mut watch, 3);
    scene.client.receive(&Mail::numbered(4));
    expect_tell(&mut watch, 4);
}

#[test]
fn a_coin_that_is_away_at_the_start_is_used_when_it_comes() {
    let scene = Scene::new();
    fs::remove_file(scene.client.coin_file()).unwrap();
    let mut watch = scene.user.watch(&[]);
    assert_has(&watch.next("beacon"), json!({ "state": "no_key", "cause": "key_missing" }));
    fs::write(scene.client.coin_file(), Coin::file(&[MAILBOX])).unwrap();
    await_coverage(&mut watch, "full");
    scene.deliver(&mut watch, 1);
}

#[test]
fn a_wallet_that_moves_is_followed_through_the_list_of_wallets() {
    let scene = Scene::new();
    let mut watch = scene.watching();
    scene.user.write("Vault/Mail/Bank/coin.bin", Coin::file(&[MAILBOX.rotated()]));
    take_on(&scene.beacons, MAILBOX.rotated());
    await_refusal(&mut watch);
    fs::write(scene.client.folder.join("wallet_paths.txt"), scene.user.path("Vault/Mail").to_str().unwrap()).unwrap();
    scene.deliver(&mut watch, 1);
}

fn watching_a_zip() -> (User, [LiveBeacon; 2], Watch) {
    let (user, beacons) = (User::new(), LiveBeacon::pair(Kind::MODERN));
    add_on(&beacons, &user, &user.write("Downloads/order.zip", buyers_zip()), &[]).succeeds();
    let watch = watching(&user);
    (user, beacons, watch)
}

#[test]
#[cfg_attr(windows, ignore = "no variable can give Windows a made-up home")]
fn a_zip_that_goes_stale_gives_way_to_the_clients_folder() {
    let (user, beacons, mut watch) = watching_a_zip();
    let client = OfficialClient::install(&user.path("Desktop/QMail"), MAILBOX.rotated(), &beacons);
    take_on(&beacons, MAILBOX.rotated());
    deliver(&beacons[0], MAILBOX, &mut watch, 1);
    assert_eq!(listed(&user)[0]["source"], json!(client.folder));
}

#[test]
#[cfg_attr(windows, ignore = "no variable can give Windows a made-up home")]
fn a_data_folder_that_goes_stale_gives_way_to_a_second_one() {
    let scene = Scene::new();
    let mut watch = scene.watching();
    let second = OfficialClient::install(&scene.user.path("Desktop/QMail"), MAILBOX.rotated(), &scene.beacons);
    take_on(&scene.beacons, MAILBOX.rotated());
    scene.deliver(&mut watch, 1);
    assert_eq!(listed(&scene.user)[0]["source"], json!(second.folder));
}

#[test]
fn an_older_copy_never_replaces_the_data_folder() {
    let scene = Scene::new();
    let backup = OfficialClient::install(&scene.user.path("Desktop/Backup"), MAILBOX, &scene.beacons);
    fs::File::open(backup.coin_file()).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    take_on(&scene.beacons, MAILBOX.rotated());
    let mut watch = scene.user.watch(&["--refresh", "1"]);
    eventually("the key has been refused several times", || scene.beacons[0].traffic().requests >= 4);
    fs::write(scene.client.coin_file(), Coin::file(&[MAILBOX.rotated()])).unwrap();
    scene.deliver(&mut watch, 1);
    assert_eq!(listed(&scene.user)[0]["source"], json!(scene.client.folder));
}

#[test]
fn a_stale_zip_with_no_folder_in_sight_asks_for_it() {
    let (user, beacons, mut watch) = watching_a_zip();
    let client = OfficialClient::install(&user.path(".hidden/QMail"), MAILBOX.rotated(), &beacons);
    take_on(&beacons, MAILBOX.rotated());
    let refused = watch.next_where("beacon", |beacon| beacon["cause"] == "key_refused");
    assert!(refused["advice"].as_str().unwrap().contains("Client_Data"), "{refused}");
    beacons[0].publish(MAILBOX, &Mail::numbered(1));
    user.add(&client.folder, &[]).succeeds();
    expect_tell(&mut watch, 1);
}

#[test]
fn the_list_of_hosts_is_followed_as_it_changes() {
    let scene = Scene::new();
    let mut watch = scene.watching();
    scene.deliver(&mut watch, 1);
    let moved = LiveBeacon::pair(Kind::MODERN);
    scene.client.list_beacons(&moved);
    assert_eq!(deliver(&moved[0], MAILBOX, &mut watch, 2)["backlog"], false);
    assert_eq!(moved[0].traffic().foreign_cursors, 0);
    let status = scene.await_unseen(2);
    let expected = json!({ "endpoint": moved[0].address(), "endpoint_source": "raida_ips_csv" });
    assert_has(&status["mailboxes"][0]["beacons"][0], expected);
}
