//! The files that hold a coin, and those that are refused.

use std::fs::File;

use serde_json::json;
use tellwatch_tests::{ADDRESS, Coin, Kind, LiveBeacon, MAILBOX, User};

use crate::scene::{
    KEY_NAME, SECOND_ADDRESS, SECOND_MAILBOX, add_on, assert_has, buyers_zip, key_text, listed, locked_coin, zipped,
};

const LIMIT: usize = 16 << 20;

/// The beacons accept the keys, so the right bytes were read.
#[track_caller]
pub(crate) fn assert_gives_the_keys(name: &str, content: &[u8], options: &[&str]) {
    let (user, beacons) = (User::new(), LiveBeacon::pair(Kind::MODERN));
    assert_eq!(add_on(&beacons, &user, &user.write(name, content), options).succeeds().stdout.trim(), ADDRESS);
    user.run(&["check"]).succeeds();
}

#[test]
fn a_coin_file_is_read_whatever_its_name_or_padding() {
    let plain = Coin::file(&[MAILBOX]);
    assert_gives_the_keys("1 CloudCoin #7 'mail'.bin", &plain, &[]);
    assert_gives_the_keys("pièce sans extension", &plain, &[]);
    assert_gives_the_keys("padded.bin", &[plain, vec![0; 585]].concat(), &[]);
}

#[test]
fn proposed_ans_are_not_taken_for_the_keys() {
    let mut file = [Coin::file(&[MAILBOX]), MAILBOX.rotated().all_ans()].concat();
    file[15] = 1;
    assert_gives_the_keys("proposed.bin", &file, &[]);
}

#[test]
fn of_several_coins_one_is_chosen_by_address() {
    let file = Coin::file(&[SECOND_MAILBOX, MAILBOX]);
    assert_gives_the_keys("several.bin", &file, &["--address", ADDRESS]);
    let user = User::new();
    let path = user.write("several.bin", file);
    user.add(&path, &[]).fails_saying(ADDRESS).fails_saying(SECOND_ADDRESS).fails_saying("--address");
    user.add(&path, &["--address", "9@kilo"]).fails_saying("9@kilo is not there");
}

#[test]
fn a_key_file_is_read_as_text_or_raw() {
    assert_gives_the_keys(KEY_NAME, key_text(MAILBOX).as_bytes(), &[]);
    assert_gives_the_keys(KEY_NAME, &MAILBOX.all_ans(), &[]);
    assert_gives_the_keys("000600000033fe (1).KEY", &MAILBOX.all_ans(), &[]);
    assert_gives_the_keys("renamed.key", &MAILBOX.all_ans(), &["--address", ADDRESS]);
}

#[test]
fn the_buyers_zip_gives_the_mailbox_and_not_the_money() {
    assert_gives_the_keys("order.zip", &buyers_zip(), &[]);
    let coin = Coin::file(&[MAILBOX]);
    assert_gives_the_keys("windows.zip", &zipped(&[(r"Client_Data\Wallets\Mail\Bank\coin.bin", &coin)]), &[]);
    assert_gives_the_keys("mac.zip", &zipped(&[("coin.bin", &coin), ("__MACOSX/._coin.bin", b"fork")]), &[]);
}

#[test]
fn anything_else_is_refused_by_cause() {
    let user = User::new();
    let (coin, keys) = (Coin::file(&[MAILBOX]), key_text(MAILBOX));
    let prose = "\nA letter that starts with a blank line. ".repeat(30);
    let refusals: [(&str, &[u8], &str); 13] = [
        ("letter.txt", prose.as_bytes(), "not a coin file"),
        ("empty.bin", b"", "is empty"),
        ("header.bin", &coin[..20], "cut short"),
        ("short.bin", &coin[..438], "cut short"),
        ("old.bin", &[0; 448], "older coin"),
        ("fraction.bin", &Coin::file(&[Coin::new(-3, 7)]), "no coin that can be a mailbox"),
        (KEY_NAME, &keys.as_bytes()[..33 * 24], "cut short"),
        (KEY_NAME, &MAILBOX.all_ans()[..399], "cut short"),
        (KEY_NAME, &keys.repeat(2).into_bytes(), "more than 25 keys"),
        ("renamed.key", keys.as_bytes(), "does not say which mailbox"),
        ("short.zip", &buyers_zip()[..300], "cannot be unpacked"),
        ("photos.zip", &zipped(&[("cat.jpg", b"cat")]), "holds no mailbox coin"),
        ("money.zip", &zipped(&[("Wallets/Default/Bank/coin.bin", &coin)]), "holds no mailbox coin"),
    ];
    for (name, content, cause) in refusals {
        user.add(user.write(name, content), &[]).fails_saying(cause).fails_saying(name);
    }
    assert!(listed(&user).is_empty());
}

#[test]
fn nothing_over_16_mib_is_read_packed_or_not() {
    let user = User::new();
    let coin = Coin::file(&[MAILBOX]);
    let path = user.write("padded.bin", &coin);
    let pad_to = |length: usize| File::options().write(true).open(&path).unwrap().set_len(length as u64).unwrap();
    pad_to(LIMIT + 1);
    user.add(&path, &[]).fails_saying("over 16 MiB");
    let zip = zipped(&[("coin.bin", &coin), ("filler", &vec![0; LIMIT])]);
    user.add(user.write("small.zip", zip), &[]).fails_saying("over 16 MiB");
    pad_to(LIMIT);
    user.add(&path, &[]).succeeds();
}

#[test]
fn a_locked_coin_needs_its_address_and_still_shows_whether_beacons_answer() {
    for locked in [locked_coin(), [vec![10], vec![0xC3; 700]].concat()] {
        let (user, mut beacons) = (User::new(), LiveBeacon::pair(Kind::MODERN));
        let path = user.write("locked.bin", locked);
        user.add(&path, &[]).fails_saying("locked with a password").fails_saying("--address");
        let added = add_on(&beacons, &user, &path, &["--address", ADDRESS]).succeeds();
        assert!(added.stderr.contains("locked with a password"), "{added:?}");

        beacons[1].stop();
        let mailbox = &user.run(&["check", "--json"]).exits_with(2).json()["mailboxes"][0];
        assert_eq!(mailbox["coverage"], "none");
        assert_has(&mailbox["beacons"][0], json!({ "state": "no_key", "cause": "key_locked" }));
        assert_has(&mailbox["beacons"][1], json!({ "state": "unreachable", "cause": "refused" }));
    }
}
