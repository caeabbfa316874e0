//! A home that version 0.2.0 wrote opens whole.
//!
//! In it, RAIDA 11 has passed the five-second test and RAIDA 14 is banned. Mail 1 was waiting, 2 has been seen, 3 is
//! new and in QMail, and 4 is new and was destroyed. The first three are still being looked for on RAIDA 11.

use std::{
    fs,
    io::{self, Write},
    net::Shutdown,
    os::unix::net::{UnixListener, UnixStream},
};

use rusqlite::Connection;
use serde_json::json;
use tellwatch_tests::{Kind, MAILBOX, Mail, eventually, guid};

use crate::scene::{Scene, assert_has, await_more_requests, await_warning, database, mail, notice, state_folder};
use crate::web_service::WebService;

const SETTINGS: &str = include_str!("../../data/home-0.2.0/settings.toml");
const POLICIES: &str = include_str!("../../data/home-0.2.0/beacons.json");
const DATABASE: &str = include_str!("../../data/home-0.2.0/tellwatch.sql");
const WAITING_MAIL_SENT: i64 = 1_798_442_188;
const OTHER_MAIL_SENT: i64 = 1_798_528_590;
const DAY: i64 = 86_400;

/// The home is moved to this user's folder and beacons, and by whole days to the day before yesterday.
fn upgraded() -> Scene {
    let scene = Scene::before_adding(Kind::Retaining);
    let Scene { user, beacons: [tested, banned], .. } = &scene;
    banned.restart_as(Kind::DELETING);
    let shift = (i64::from(tested.now()) / DAY - OTHER_MAIL_SENT / DAY - 2) * DAY;

    fs::create_dir_all(state_folder(user)).unwrap();
    let old = Connection::open(database(user)).unwrap();
    let mut moves = vec![
        ("/home/made-up-user".to_owned(), user.home().to_str().unwrap().to_owned()),
        ("127.0.0.1:36713".to_owned(), tested.address().to_string()),
        ("127.0.0.1:44575".to_owned(), banned.address().to_string()),
    ];
    let date = |time: i64| old.query_one("SELECT date(?, 'unixepoch')", [time], |row| row.get(0)).unwrap();
    // In this order no date is moved twice.
    let mut times = [WAITING_MAIL_SENT, OTHER_MAIL_SENT];
    times.sort_by_key(|time| -time * shift.signum());
    moves.extend(times.map(|time| (date(time), date(time + shift))));
    let seconds = [WAITING_MAIL_SENT].into_iter().chain(OTHER_MAIL_SENT - 2..OTHER_MAIL_SENT + 12);
    moves.extend(seconds.map(|time| (time.to_string(), (time + shift).to_string())));
    let moved = |text: &str| moves.iter().fold(text.to_owned(), |text, (from, to)| text.replace(from, to));
    user.write(user.settings_file(), moved(SETTINGS));
    user.write(user.tellwatch_home().join("beacons.json"), moved(POLICIES));
    old.execute_batch(&moved(DATABASE)).unwrap();

    for (number, sent) in [(1, WAITING_MAIL_SENT), (2, OTHER_MAIL_SENT), (3, OTHER_MAIL_SENT)] {
        tested.publish(MAILBOX, &Mail { sent: Some((sent + shift) as u32), ..Mail::numbered(number) });
    }
    scene.client.download(&Mail { sent: Some((OTHER_MAIL_SENT + shift) as u32), ..Mail::numbered(3) }, "Lunch?");
    scene
}

#[track_caller]
fn assert_has_its_mail(scene: &Scene) {
    let listed = mail(&scene.user, &[]);
    let numbered = |number| listed.iter().find(|mail| mail["guid"] == guid(&Mail::numbered(number))).unwrap();
    assert_eq!(listed.len(), 4);
    assert_has(numbered(1), json!({ "backlog": true, "unseen": false }));
    assert_has(numbered(2), json!({ "backlog": false, "unseen": false, "lost": false }));
    assert_has(numbered(3), json!({ "unseen": true, "subject": "Lunch?", "progress": "downloaded" }));
    assert_has(numbered(4), json!({ "unseen": true, "raida": 14, "lost": true }));
}

#[test]
fn a_command_reads_it_and_leaves_it_as_it_is() {
    let scene = upgraded();
    assert_has_its_mail(&scene);
    let version =
        Connection::open(database(&scene.user)).unwrap().query_one("PRAGMA user_version", [], |row| row.get(0));
    assert_eq!(version, Ok(2));
}

#[test]
fn a_watcher_carries_on_where_it_left_off() {
    let scene = upgraded();
    let [tested, banned] = &scene.beacons;
    banned.publish(MAILBOX, &Mail::numbered(5));
    let mut watch = scene.user.watch(&["--refresh", "1"]);
    let status = scene.user.status_when("RAIDA 11 has been swept", |status| {
        let beacons = &status["mailboxes"][0]["beacons"];
        beacons[0]["retained"] == 3 && beacons[0]["mode"] == "ping" && beacons[1]["mode"] == "health"
    });
    assert_has_its_mail(&scene);
    let warning = notice(&status, "deletes_on_fetch").unwrap();
    assert!(warning["message"].as_str().unwrap().contains("from 1.2@byte"), "{warning}");

    scene.deliver(&mut watch, 6);
    await_more_requests(tested);
    assert_eq!((banned.held(MAILBOX).len(), watch.stop_and_list("tell").len()), (1, 1));
}

#[test]
fn the_tells_that_it_had_fetched_are_still_looked_for() {
    let scene = upgraded();
    scene.beacons[0].lose_disk();
    let warning = await_warning(&mut scene.user.watch(&[]), "deletes_on_fetch");
    assert!(warning["raida"] == 11 && warning["message"].as_str().unwrap().contains("2 mails"), "{warning}");
}

/// Later builds of 0.2.0 wrote database 3. This home has the same mail, which the phone has been told of. The webhook
/// and the user's command have both failed for mails 3 and 4, the webhook is owed the warning of the loss too, and an alarm
/// is waiting on the ntfy server.
fn with_database_3(ntfy: &str, webhook: &str) -> Scene {
    let mut scene = Scene::before_adding(Kind::Retaining);
    // With no answer from RAIDA 11, the test does not depend on how long ago the home was written.
    scene.beacons[0].stop();
    let Scene { user, beacons: [tested, banned], .. } = &scene;
    banned.restart_as(Kind::DELETING);
    let moved = |text: &str| {
        text.replace("/home/made-up-user", user.home().to_str().unwrap())
            .replace("127.0.0.1:36453", &tested.address().to_string())
            .replace("127.0.0.1:45601", &banned.address().to_string())
            .replace("http://127.0.0.1:36577", ntfy)
            .replace("http://127.0.0.1:1/hook", webhook)
    };
    user.write(user.settings_file(), moved(include_str!("../../data/home-0.2.0-database-3/settings.toml")));
    let policies = moved(include_str!("../../data/home-0.2.0-database-3/beacons.json"));
    user.write(user.tellwatch_home().join("beacons.json"), policies);
    fs::create_dir_all(state_folder(user)).unwrap();
    let dump = moved(include_str!("../../data/home-0.2.0-database-3/tellwatch.sql"));
    Connection::open(database(user)).unwrap().execute_batch(&dump).unwrap();
    scene.client.download(&Mail::numbered(3), "Lunch?");
    scene
}

#[test]
fn database_3_opens_with_its_mail_its_ban_and_all_that_was_pending() {
    let [ntfy, webhook] = [(); 2].map(|()| WebService::start());
    let scene = with_database_3(&ntfy.server, &webhook.server);
    let Scene { user, beacons: [_, banned], .. } = &scene;
    let runs = user.write("runs/mail", "");
    assert_has_its_mail(&scene);
    let push = user.run(&["push", "--json"]).succeeds().json();
    assert_has(&push, json!({ "ntfy": format!("{}/tellwatch-made-up", ntfy.server), "alarm": true }));
    assert!(push["deliveries"][1]["failure"].as_str().unwrap().contains("Connection refused"), "{push}");

    banned.publish(MAILBOX, &Mail::numbered(5));
    let watch = user.watch(&["--refresh", "1"]);
    for title in ["A mail needs your attention", "2 new mails"] {
        let body = webhook.next().body;
        assert!(body.contains(title), "{body}");
    }
    let guids = [3, 4].map(|number| guid(&Mail::numbered(number)));
    eventually("the command has run for both", || fs::read_to_string(&runs).unwrap().lines().eq(&guids));
    await_more_requests(banned);
    let status =
        user.status_when("RAIDA 14 is banned", |status| status["mailboxes"][0]["beacons"][1]["reason"] == "banned");
    assert!(notice(&status, "deletes_on_fetch").unwrap()["message"].as_str().unwrap().contains("from 1.2@byte"));
    assert_has_its_mail(&scene);
    assert_eq!((banned.held(MAILBOX).len(), watch.stop_and_list("tell").len()), (1, 0));
    assert!(ntfy.is_unvisited());
    let alarm = "SELECT value ->> '$.alarm.id' FROM facts WHERE name = 'push alarm'";
    let id = Connection::open(database(user)).unwrap().query_one(alarm, [], |row| row.get::<_, String>(0));
    assert_eq!(id.unwrap(), "tellwatch-alarm");
}

#[test]
fn a_command_that_meets_a_watcher_of_another_version_says_to_restart_it() {
    // Version 0.2.0 takes the greeting for a request that it does not know.
    for first_line in [r#"{"Err":"The running Tellwatch does not know that request"}"#, "Tellwatch 99.0.0"] {
        let Scene { user, .. } = &Scene::new();
        let watcher = UnixListener::bind(state_folder(user).join("control.sock")).unwrap();
        std::thread::spawn(move || {
            let (mut socket, _) = watcher.accept().unwrap();
            writeln!(socket, "{first_line}").unwrap();
            io::read_to_string(socket)
        });
        user.run(&["status"]).fails_saying("another version than this program. Restart it");
    }
}

#[test]
fn a_watcher_carries_out_nothing_for_a_program_of_another_version() {
    let scene = Scene::new();
    let mut watch = scene.watching();
    let mut socket = UnixStream::connect(state_folder(&scene.user).join("control.sock")).unwrap();
    writeln!(socket, "Tellwatch 99.0.0\n{}", json!({ "type": "quit" })).unwrap();
    socket.shutdown(Shutdown::Write).unwrap();
    assert_eq!(io::read_to_string(socket).unwrap(), concat!("Tellwatch ", env!("CARGO_PKG_VERSION"), "\n"));
    scene.deliver(&mut watch, 1);
}
