//! Each text file reads the same however it was saved or typed.

use std::fs;

use tellwatch_tests::{ADDRESS, Coin, Kind, MAILBOX, OfficialClient, User};

use crate::{
    coin_files::assert_gives_the_keys,
    scene::{KEY_NAME, SECOND_MAILBOX, Scene, key_text, listed},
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

#[test]
fn a_title_row_in_the_list_of_hosts_shifts_no_raida() {
    let user = User::new();
    let client = OfficialClient::install(&user.path("QMail"), MAILBOX, &[]);
    user.add(&client.folder, &[]).succeeds();
    let path = client.folder.join("raida_ips.csv");
    let clean = fs::read_to_string(&path).unwrap();
    for title in ["host:port,role\n", "RAIDA servers\n,\nAddress;Role\n"] {
        fs::write(&path, format!("{title}{clean}")).unwrap();
        assert_eq!(listed(&user)[0]["beacons"][0]["endpoint"], "192.0.2.11:50011", "{title}");
    }
}

/// The settings of one mailbox, with this as the line for its source, and that line's number.
fn with_source(user: &User, source: &[u8]) -> usize {
    let start = "[[mailbox]]\naddress = \"51.254@bit\"\nadded = \"2026-12-01T09:30:00Z\"\ndevice_id = 57\nsource = ";
    user.write(user.settings_file(), [start.as_bytes(), source, b"\n"].concat());
    start.lines().count()
}

#[test]
fn settings_whose_paths_would_be_misread_are_refused_by_line_and_left_intact() {
    let user = User::new();
    for (source, cause) in [(&b"\"/home/Ren\xE9e/QMail\""[..], "UTF-8"), (br#""C:\tools\new""#, "backslash")] {
        let line = with_source(&user, source);
        let before = fs::read(user.settings_file()).unwrap();
        user.run(&["list"]).fails_saying(&format!("line {line}")).fails_saying(cause);
        user.run(&["set", ADDRESS, "--paused", "yes"]).fails_saying(&format!("line {line}"));
        assert_eq!(fs::read(user.settings_file()).unwrap(), before);
    }
    with_source(&user, br"'C:\tools\new'");
    assert_eq!(listed(&user)[0]["source"], r"C:\tools\new");
}

#[test]
fn the_usual_slips_in_the_settings_are_named() {
    let user = User::new();
    let last_line = with_source(&user, br"'C:\QMail'");
    let good = fs::read_to_string(user.settings_file()).unwrap();
    for (settings, line, cause) in [
        (format!("{good}on_trouble = ['blink']"), last_line + 1, "on_trouble belongs at the top"),
        (format!("{good}device_id = 58"), last_line + 1, "duplicate key"),
        (format!("on_new_mail = ['python', \"C:\\tools\\new.py\"]\n{good}"), 1, "a backslash"),
    ] {
        user.write(user.settings_file(), settings);
        user.run(&["list"]).fails_saying(&format!("line {line}: {cause}"));
    }
}

#[test]
#[cfg_attr(windows, ignore = "no variable can give Windows a made-up home")]
fn a_tilde_in_the_settings_is_the_users_home_and_stays_as_typed() {
    let scene = Scene::before_adding(Kind::MODERN);
    with_source(&scene.user, b"\"~/QMail/Client_Data\"");
    scene.user.run(&["check"]).succeeds();
    scene.set(&["--name", "Home"]).succeeds();
    assert!(fs::read_to_string(scene.user.settings_file()).unwrap().contains("~/QMail/Client_Data"));
}

#[test]
fn huge_settings_are_refused_with_the_limit() {
    let user = User::new();
    user.write(user.settings_file(), format!("on_new_mail = [{}]", "\"\",".repeat(4 << 20)));
    user.run(&["list"]).fails_saying("settings.toml").fails_saying("more than Tellwatch reads");
}
