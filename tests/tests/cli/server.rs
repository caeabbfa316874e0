//! The recipe in docs/server.md, with a laptop's home, a server's home and the real ntfy.

use std::{fs, os::unix::fs::PermissionsExt};

use serde_json::{Value, json};
use tellwatch_tests::{
    ADDRESS, Coin, Kind, MAILBOX, Mail, Outcome, SENDER, StandInQmail, User, eventually, ntfy::Ntfy, program,
};

use crate::scene::{
    SECOND_ADDRESS, SECOND_MAILBOX, Scene, add_on, assert_has, assert_never_fetched, await_claim, await_warning,
    beacon, files_under, leave_waiting, listed,
};

const FILE: &str = "tellwatch-export.json";

/// Runs the `tellwatch` lines of the manual's block that starts with this comment.
fn follow_the_manual(user: &User, comment: &str) -> String {
    let page = include_str!("../../../docs/server.md");
    let block = page.split("```sh\n").find(|block| block.starts_with(comment)).unwrap().split("```").next().unwrap();
    let run = |line| {
        let script = format!(r#"tellwatch() {{ "$0" "$@"; }}; {line}"#);
        let outcome = Outcome::of(user.command("bash").args(["-c", &script]).arg(program("tellwatch"))).succeeds();
        outcome.stdout + &outcome.stderr
    };
    block.lines().filter(|line| line.starts_with("tellwatch ")).map(run).collect()
}

fn export_and_copy(laptop: &User, server: &User) -> String {
    let said = follow_the_manual(laptop, "# On the computer that has QMail");
    fs::rename(laptop.path(FILE), server.path(FILE)).unwrap();
    said
}

#[test]
fn a_server_takes_over_from_the_laptop_without_the_coin() {
    let (laptop, server, ntfy) = (Scene::with(Kind::Retaining), User::new(), Ntfy::start());
    laptop.client.add_contact(SENDER, "Ada", "Byron");
    laptop.set(&["--name", "Work"]).succeeds();
    leave_waiting(&laptop.beacons[0], 1..=2);
    let options = ["push", "--json", "--server", &ntfy.server, "--details=yes", "--machine=laptop"];
    let address = laptop.user.run(&options).succeeds().json()["ntfy"].as_str().unwrap().to_owned();
    let mut at_laptop = laptop.user.watch(&[]);
    StandInQmail::beside(&laptop.client).pass_the_test(&laptop.user);

    let said = export_and_copy(&laptop.user, &server);
    assert!(said.contains("cannot spend your coin") && said.contains("push --phone no"), "{said}");
    let file = fs::read_to_string(server.path(FILE)).unwrap();
    let has_an = |text: &str, raida| text.contains(&hex::encode(MAILBOX.an(raida)));
    assert_eq!(Vec::from_iter((0..25).filter(|&raida| has_an(&file, raida))), [11, 14]);
    assert_eq!(server.path(FILE).metadata().unwrap().permissions().mode() & 0o077, 0);

    follow_the_manual(&server, "# On the server");
    follow_the_manual(&laptop.user, "# Back on the computer that has QMail");
    let mut phone = ntfy.subscribe(&address);
    let mut at_server = server.watch(&["--refresh", "1"]);
    await_claim(&server, "no_mail_seen");
    server.run(&["status", "--check"]).succeeds();
    assert_has(&listed(&server)[0], json!({ "name": "Work", "legacy_fetch": false }));
    eventually("the server's alarm is set", || ntfy.scheduled(&address).len() == 1);

    laptop.beacons[0].publish(MAILBOX, &Mail::numbered(3));
    let is_mail = |message: &Value| message["title"] == "New mail from Ada Byron";
    assert_eq!(phone.next_where("message", is_mail)["message"], "To Work");
    at_laptop.next_where("tell", |tell| tell["unseen"] == true);
    for file in [&laptop.user, &server].iter().flat_map(|user| files_under(&user.tellwatch_home())) {
        assert!(!has_an(&String::from_utf8_lossy(&fs::read(&file).unwrap()), 11), "{file:?}");
    }

    // QMail changes the keys.
    for beacon in &laptop.beacons {
        beacon.accept(MAILBOX.rotated());
        beacon.hang_up();
    }
    laptop.client.keep_coin(MAILBOX.rotated()).unwrap();
    await_warning(&mut at_laptop, "export_outdated");
    at_server.next_where("beacon", |beacon| beacon["cause"] == "key_refused");
    let advice = server.run(&["status"]).stdout;
    assert!(advice.contains("Export again") && !advice.contains("Open QMail"), "{advice}");
    export_and_copy(&laptop.user, &server);
    assert!(server.add(FILE, &[]).succeeds().stderr.contains("Phone alerts are on here"));
    server.status_when("it watches again", |status| beacon(status, 0)["state"] == "reachable");
    laptop.user.status_when("the warning has gone", |status| status["notices"] == json!([]));

    server.run(&["push", "--test"]).succeeds();
    phone.next_where("message", |message| message["message"].as_str().unwrap().contains("my-server"));
    phone.process.signal("TERM");
    let all =
        Outcome::of(server.command("curl").args(["-s", "--noproxy", "*", &format!("{address}/json?poll=1")])).stdout;
    assert_eq!(all.matches("New mail from Ada Byron").count(), 1, "{all}");
}

#[test]
fn each_mailbox_is_taken_with_its_rules_and_bans_however_the_file_was_saved() {
    let laptop = Scene::with(Kind::DELETING);
    laptop.beacons.iter().for_each(|beacon| beacon.accept(SECOND_MAILBOX));
    let coin = laptop.user.write("second.bin", Coin::file(&[SECOND_MAILBOX]));
    add_on(&laptop.beacons, &laptop.user, &coin, &[]).succeeds();
    laptop.user.write(laptop.user.tellwatch_home().join("beacons.json"), r#"{"banned": [11]}"#);
    laptop.set(&["--notify=contacts", "--legacy-fetch=yes"]).succeeds();
    laptop.user.run(&["sender", "1.2@byte", "--name=Zoë", "--important=yes"]).succeeds();
    assert!(laptop.user.run(&["export", FILE]).succeeds().stdout.contains("has passed the test"));
    let clean = fs::read_to_string(laptop.user.path(FILE)).unwrap();
    let windows = format!("\u{FEFF}\r\n{}", clean.replace('\n', "\r\n\r\n"));
    let utf_16 = Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes));
    for content in [clean.as_bytes(), windows.as_bytes(), &utf_16] {
        let server = User::new();
        let added = server.add(server.write("EXPORT.TXT", content), &[]).succeeds().stdout;
        assert_eq!(Vec::from_iter(added.lines()), [ADDRESS, SECOND_ADDRESS]);
        assert_has(&listed(&server)[0], json!({ "notify": "contacts", "legacy_fetch": false }));
        assert_eq!(beacon(&server.run(&["check", "--json"]).succeeds().json(), 0)["reason"], "banned");
        assert!(fs::read_to_string(server.settings_file()).unwrap().contains("Zoë"));
    }
    laptop.beacons.iter().for_each(assert_never_fetched);

    let (server, an) = (User::new(), hex::encode(MAILBOX.an(11)));
    for (content, cause) in [
        (clean[..clean.len() / 2].to_owned(), "damaged or cut short"),
        (clean.replace(&an, &format!("{an}00")), "damaged or cut short"),
        (clean.replace(r#""tellwatch_export": 1"#, r#""tellwatch_export": 2"#), "newer version"),
    ] {
        assert!(!server.add(server.write(FILE, content), &[]).fails_saying(cause).stderr.contains(&an[..8]));
        assert!(!server.settings_file().exists());
    }
}
