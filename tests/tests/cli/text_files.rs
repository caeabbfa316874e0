//! Each text file reads the same however it was saved or typed.

use std::fs;

use tellwatch_tests::{ADDRESS, Coin, MAILBOX, OfficialClient, User};

use crate::{
    coin_files::assert_gives_the_keys,
    scene::{KEY_NAME, SECOND_MAILBOX, key_text, listed},
};

fn as_saved(clean: &str) -> Vec<(&'static str, Vec<u8>)> {
    let windows = clean.replace('\n', "\r\n");
    let marked = format!("\u{FEFF}{windows}");
    vec![
        ("clean", clean.into()),
        ("CRLF", windows.into()),
        ("UTF-16", marked.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("UTF-16, big end first", marked.encode_utf16().flat_map(u16::to_be_bytes).collect()),
        ("byte order mark", marked.into()),
        ("no last line end", clean.trim_end().into()),
        ("blank lines", format!("\n{}", clean.replace('\n', "\n\n")).into()),
        ("stray spaces", clean.lines().map(|line| format!("  {line} \t\n")).collect::<String>().into()),
        ("comments", format!("# mine\n{clean}# end\n").into()),
    ]
}

fn each_line(clean: &str, change: impl Fn(&str) -> String) -> Vec<u8> {
    clean.lines().map(|line| change(line) + "\r\n").collect::<String>().into()
}

#[test]
fn a_key_file() {
    let clean = key_text(MAILBOX);
    for (how, content) in as_saved(&clean).into_iter().chain([("upper case", clean.to_uppercase().into())]) {
        println!("{how}");
        assert_gives_the_keys(KEY_NAME, &content, &[]);
    }
    assert_gives_the_keys(&format!("{KEY_NAME}.txt"), clean.as_bytes(), &[]);
}

#[test]
fn the_list_of_hosts() {
    let user = User::new();
    let client = OfficialClient::install(&user.path("QMail"), MAILBOX, &[]);
    user.add(&client.folder, &[]).succeeds();
    let path = client.folder.join("raida_ips.csv");
    let clean = fs::read_to_string(&path).unwrap();
    let its_own = [
        ("roles", each_line(&clean, |line| format!("{line},Q"))),
        ("semicolons", each_line(&clean, |line| format!("{line};R"))),
        ("quoted", each_line(&clean, |line| format!("\"{line}\",\"Q\""))),
        ("a malformed line keeps its place", clean.replace("192.0.2.3:50003", "unknown").into()),
    ];
    for (how, content) in as_saved(&clean).into_iter().chain(its_own) {
        fs::write(&path, content).unwrap();
        let beacons = &listed(&user)[0]["beacons"];
        assert_eq!(
            [&beacons[0]["endpoint"], &beacons[1]["endpoint"]],
            ["192.0.2.11:50011", "192.0.2.14:50014"],
            "{how}"
        );
    }
}

#[test]
fn the_list_of_wallets() {
    let user = User::new();
    let client = OfficialClient::install(&user.path("QMail"), SECOND_MAILBOX, &[]);
    user.write("Clé USB/MAIL/Bank/coin.bin", Coin::file(&[MAILBOX]));
    user.write("Savings/Bank/coin.bin", Coin::file(&[SECOND_MAILBOX]));
    let clean = format!("{0}/Savings\n{0}/Clé USB/MAIL\n{0}/Later/Mail\n", user.home().display());
    let its_own = [
        ("backslashes", each_line(&clean, |line| line.replace('/', "\\") + "\\")),
        ("copied as a path", each_line(&clean, |line| format!("\"{line}\""))),
        ("relative", r"..\Clé USB\MAIL".into()),
    ];
    for (how, content) in as_saved(&clean).into_iter().chain(its_own) {
        fs::write(client.folder.join("wallet_paths.txt"), content).unwrap();
        assert_eq!(user.add(&client.folder, &[]).succeeds().stdout.trim(), ADDRESS, "{how}");
    }
}

#[test]
fn a_listed_wallet_that_is_gone_gives_way_to_the_usual_one() {
    let user = User::new();
    let client = OfficialClient::install(&user.path("QMail"), MAILBOX, &[]);
    fs::write(client.folder.join("wallet_paths.txt"), "E:\\QMail\\Client_Data\\Wallets\\Mail\r\n").unwrap();
    assert_eq!(user.add(&client.folder, &[]).succeeds().stdout.trim(), ADDRESS);
}

#[test]
fn the_settings() {
    let user = User::new();
    user.add(user.write("coin.bin", Coin::file(&[MAILBOX])), &["--name", "Café"]).succeeds();
    let (clean, expected) = (fs::read_to_string(user.settings_file()).unwrap(), listed(&user));
    for (how, content) in as_saved(&clean) {
        fs::write(user.settings_file(), content).unwrap();
        assert_eq!(listed(&user), expected, "{how}");
        user.run(&["set", ADDRESS, "--paused", "no"]).succeeds();
        assert_eq!(listed(&user), expected, "{how}, written again");
    }
}
