//! The folders and addresses that `add` takes, and its search.

use std::{
    fs::{self, File},
    time::{Duration, SystemTime},
};

use serde_json::json;
use tellwatch_tests::{ADDRESS, Coin, Kind, MAILBOX, OfficialClient, User};

use crate::scene::{SECOND_ADDRESS, SECOND_MAILBOX, Scene, assert_has, listed};

#[test]
fn every_level_of_the_clients_folder_gives_the_mailbox_and_its_beacons() {
    let Scene { user, beacons, client: _client } = Scene::before_adding(Kind::MODERN);
    user.write("QMail/Client_Data/Wallets/Default/Bank/money.bin", Coin::file(&[SECOND_MAILBOX]));
    for (given, remembered) in [
        ("QMail", "QMail/Client_Data"),
        ("QMail/Client_Data/", "QMail/Client_Data"),
        ("QMail/Client_Data/Wallets", "QMail/Client_Data"),
        ("QMail/Client_Data/Wallets/Mail", "QMail/Client_Data/Wallets/Mail"),
        ("QMail/Client_Data/Wallets/Mail/Bank", "QMail/Client_Data/Wallets/Mail"),
        ("QMail/Client_Data/Wallets/Mail/Bank/13310.bin", "QMail/Client_Data/Wallets/Mail"),
    ] {
        assert_eq!(user.add(given, &[]).succeeds().stdout.trim(), ADDRESS, "{given}");
        let [mailbox] = &listed(&user)[..] else { panic!("{given} added a second mailbox") };
        assert_has(mailbox, json!({ "address": ADDRESS, "source": user.path(remembered) }));
        user.run(&["check"]).succeeds();
    }
    assert_eq!(beacons[0].traffic().requests, 6, "only `check` asks a beacon");
}

#[test]
fn a_backup_or_an_old_copy_replaces_a_source_as_good_only_when_asked() {
    let scene = Scene::new();
    let user = &scene.user;
    let backup = OfficialClient::install(&user.path("backup"), MAILBOX, &scene.beacons);
    let source = || listed(user)[0]["source"].clone();
    assert!(user.add(&backup.folder, &[]).succeeds().stderr.contains("may be a backup"));
    assert_eq!(source(), json!(scene.client.folder));

    let [working, old] = [("new.bin", MAILBOX), ("old.bin", MAILBOX.rotated())]
        .map(|(name, coin)| user.write(name, Coin::file(&[coin])));
    user.add(&working, &["--replace-source"]).succeeds();
    assert!(user.add(&old, &[]).succeeds().stderr.contains("--replace-source"));
    assert_eq!(source(), json!(working));
}

#[test]
fn folders_are_found_in_any_letter_case_and_a_fracked_coin_is_normal() {
    let user = User::new();
    user.write("qmail/client_data/WALLETS/mail/fracked/coin.BIN", Coin::file(&[MAILBOX]));
    assert_eq!(user.add("qmail", &[]).succeeds().stdout.trim(), ADDRESS);
}

#[test]
fn the_spending_wallet_is_refused() {
    let user = User::new();
    let coin = user.write("Client_Data/Wallets/Default/Bank/money.bin", Coin::file(&[MAILBOX]));
    for path in coin.ancestors().take(3) {
        user.add(path, &[]).fails_saying("spending money");
    }
    user.add("Client_Data", &[]).fails_saying("no mailbox");
}

#[test]
fn an_empty_wallet_and_a_wrong_path_are_refused_by_cause() {
    let user = User::new();
    fs::remove_file(OfficialClient::install(&user.path("QMail"), MAILBOX, &[]).coin_file()).unwrap();
    user.add("QMail", &[]).fails_saying("is empty");
    user.add("QMale", &[]).fails_saying("does not exist");
    user.write("Pictures/cat.jpg", "not a coin");
    user.add("Pictures", &[]).fails_saying("no mailbox");
    assert!(listed(&user).is_empty());
}

#[test]
#[cfg(unix)]
fn one_unreadable_file_does_not_hide_the_good_one() {
    let user = User::new();
    user.write("Mail/Bank/a-short.bin", &Coin::file(&[SECOND_MAILBOX])[..100]);
    user.write("Mail/Bank/good.bin", Coin::file(&[MAILBOX]));
    std::os::unix::fs::symlink("nowhere", user.path("Mail/Bank/z-dangling.bin")).unwrap();
    let added = user.add("Mail", &[]).succeeds();
    assert_eq!(added.stdout.trim(), ADDRESS);
    assert!(added.stderr.contains("a-short.bin is cut short") && added.stderr.contains("z-dangling.bin"), "{added:?}");
}

#[test]
fn an_address_is_taken_in_every_spelling_of_the_official_client() {
    let user = User::new();
    let coins = user.write("coins.bin", Coin::file(&[MAILBOX, Coin::new(1, 254), SECOND_MAILBOX]));
    for (spellings, address) in [
        (&["51.254@bit", "51.254@BIT", "051.254@bit", "51.254.0", "0.51.254.0", " 51.254@bit "][..], ADDRESS),
        (&["254@byte", "254.1"], "254@byte"),
        (&["1.0.254@giga"], SECOND_ADDRESS),
    ] {
        for typed in spellings {
            assert_eq!(user.add(&coins, &["--address", typed]).succeeds().stdout.trim(), address);
            assert!(user.run(&["remove", typed]).succeeds().stdout.contains(address));
        }
    }
    for typed in ["51", "0@bit", "51.254.6", "51.254.bit", "51..254@bit", "1.2.3.4@bit", "256.1.1.0", "51.254@"] {
        user.add(&coins, &["--address", typed]).fails_saying("is not a QMail address");
    }
}

#[test]
#[cfg_attr(windows, ignore = "no variable can give Windows a made-up home")]
fn with_no_path_the_usual_places_are_searched() {
    for place in ["Desktop/QMail", "Downloads/qmail-1.0/QMail", "Documents", "QMail"] {
        let user = User::new();
        let client = OfficialClient::install(&user.path(place), MAILBOX, &[]);
        assert_eq!(user.run(&["add"]).succeeds().stdout.trim(), ADDRESS);
        assert_eq!(listed(&user)[0]["source"], json!(client.folder));
    }
}

#[test]
#[cfg_attr(windows, ignore = "no variable can give Windows a made-up home")]
fn the_search_is_shallow_and_says_what_to_do_when_it_finds_nothing() {
    let user = User::new();
    OfficialClient::install(&user.path("Documents/1/2/3/4/5/QMail"), MAILBOX, &[]);
    user.run(&["add"]).fails_saying("Give the path of QMail's Client_Data folder");
}

#[test]
#[cfg_attr(windows, ignore = "no variable can give Windows a made-up home")]
fn the_search_offers_several_mailboxes_by_address() {
    let user = User::new();
    OfficialClient::install(&user.path("Desktop/QMail"), MAILBOX, &[]);
    let second = OfficialClient::install(&user.path("Documents/QMail"), SECOND_MAILBOX, &[]);
    user.run(&["add"]).fails_saying(ADDRESS).fails_saying(SECOND_ADDRESS).fails_saying("--address");
    user.run(&["add", "--address", SECOND_ADDRESS]).succeeds();
    assert_eq!(listed(&user)[0]["source"], json!(second.folder));
}

#[test]
#[cfg_attr(windows, ignore = "no variable can give Windows a made-up home")]
fn of_two_folders_with_the_same_mailbox_the_search_takes_the_live_one() {
    let user = User::new();
    let old = OfficialClient::install(&user.path("Desktop/QMail"), MAILBOX, &[]);
    let live = OfficialClient::install(&user.path("Documents/QMail"), MAILBOX.rotated(), &[]);
    File::open(old.coin_file()).unwrap().set_modified(SystemTime::now() - Duration::from_secs(86_400)).unwrap();
    user.run(&["add"]).succeeds();
    assert_eq!(listed(&user)[0]["source"], json!(live.folder));
}

#[test]
fn a_beacons_address_is_the_setting_then_the_clients_list_then_the_built_in_one() {
    let Scene { user, beacons, client } = Scene::before_adding(Kind::MODERN);
    user.add(&client.folder, &["--beacon", "11=Beacon.Example:7", "--beacon", "14"]).succeeds();
    assert_eq!(
        listed(&user)[0]["beacons"],
        json!([
            { "raida": 11, "endpoint": "beacon.example:7", "endpoint_source": "setting" },
            { "raida": 14, "endpoint": beacons[1].address(), "endpoint_source": "raida_ips_csv" },
        ])
    );
    fs::remove_file(client.folder.join("raida_ips.csv")).unwrap();
    assert_has(&listed(&user)[0]["beacons"][1], json!({ "raida": 14, "endpoint_source": "built_in" }));
    user.add(&client.folder, &["--beacon", "11", "--beacon", "11"]).fails_saying("named twice");
}
