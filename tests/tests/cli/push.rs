//! `tellwatch push` and the pushes themselves, against the real ntfy server.

use std::{fs, net::TcpListener};

use rusqlite::Connection;
use serde_json::{Value, json};
use tellwatch_tests::{
    Mail, Outcome, SENDER, User, Watch, eventually, eventually_some,
    ntfy::{Ntfy, TOKEN},
};

use crate::{
    scene::{
        Scene, assert_has, await_coverage, await_warning, database, expect_tell, files_under, save_whole, state_folder,
    },
    web_service::WebService,
};

fn push(user: &User, options: &[&str]) -> Outcome {
    user.run(&[&["push", "--json"], options].concat())
}

/// A mailbox with phone alerts on, and the address to subscribe to.
fn with_phone(ntfy: &Ntfy) -> (Scene, String) {
    let scene = at_work();
    let address = address_in(push(&scene.user, &["--server", &ntfy.server]));
    (scene, address)
}

fn at_work() -> Scene {
    let scene = Scene::new();
    scene.set(&["--name", "Work"]).succeeds();
    scene
}

#[track_caller]
fn address_in(outcome: Outcome) -> String {
    outcome.succeeds().json()["ntfy"].as_str().unwrap().to_owned()
}

fn words(message: Value) -> [String; 2] {
    ["title", "message"].map(|field| message[field].as_str().unwrap().to_owned())
}

#[test]
fn the_phone_gets_the_test_and_the_mail_and_names_only_with_details() {
    let ntfy = Ntfy::start();
    let (scene, address) = with_phone(&ntfy);
    assert_ne!(with_phone(&ntfy).1, address);
    let hostile = "=?UTF-8?B?aGk=?= &x=1 \\n **é**";
    scene.client.add_contact(SENDER, hostile, "Byron");
    let (mut phone, mut watch) = (ntfy.subscribe(&address), scene.watching_closely());
    let tested = push(&scene.user, &["--test"]).succeeds().json();
    assert!(tested["deliveries"][0]["last_delivered"].is_string(), "{tested}");
    assert_eq!(phone.next("message")["title"], "Tellwatch can reach you");

    scene.deliver(&mut watch, 1);
    assert_has(&phone.next("message"), json!({ "title": "New mail", "message": "To Work", "priority": 4 }));
    push(&scene.user, &["--details", "yes"]).succeeds();
    scene.deliver(&mut watch, 2);
    assert_eq!(words(phone.next("message")), [format!("New mail from {hostile} Byron"), "To Work".into()]);
}

#[test]
fn what_could_not_go_is_named_outlasts_a_kill_and_goes_as_one_and_no_address_leaks() {
    let mut ntfy = Ntfy::start();
    let (scene, address) = with_phone(&ntfy);
    ntfy.stop();
    let mut watch = scene.watching_closely();
    watch.patience *= 2;
    (1..=3).for_each(|number| drop(scene.deliver(&mut watch, number)));
    let warning = await_warning(&mut watch, "push_failing");
    assert!(warning["message"].as_str().unwrap().contains("could not be reached"), "{warning}");
    let commands: [&[&str]; 4] = [&["status"], &["status", "--json"], &["report"], &["check", "--json"]];
    let outputs = commands.map(|command| scene.user.run(command).stdout.into_bytes());
    let files = ["state", "logs"].into_iter().flat_map(|folder| files_under(&scene.user.tellwatch_home().join(folder)));
    for bytes in files.map(|file| fs::read(file).unwrap_or_default()).chain(outputs) {
        let text = String::from_utf8_lossy(&bytes);
        assert!(!text.contains(address.rsplit('/').next().unwrap()) && !text.contains(&ntfy.server));
    }
    drop(watch);

    ntfy.restart();
    let (mut phone, _watch) = (ntfy.subscribe(&address), scene.watching_closely());
    assert_eq!(phone.next("message")["title"], "3 new mails");
}

#[test]
fn over_tls_it_needs_a_certificate_that_the_system_trusts_and_the_token() {
    let ntfy = Ntfy::private();
    let scene = at_work();
    let trusting = |arguments: &[&str]| {
        let mut command = scene.user.tellwatch(arguments);
        command.env("SSL_CERT_FILE", ntfy.authority());
        command
    };
    push(&scene.user, &["--server", &ntfy.server]).fails_saying("certificate");
    Outcome::of(&mut trusting(&["push", "--server", &ntfy.server])).fails_saying("access token (403)");
    let typed = fs::File::open(scene.user.write("token", format!("{TOKEN}\r\n"))).unwrap();
    let shown =
        Outcome::of(trusting(&["push", "--server", &ntfy.server, "--token", "-"]).stdin(typed)).succeeds().stdout;
    let address = address_in(push(&scene.user, &[]));
    let link = address.replace("https:", "ntfy:");
    assert!(shown.contains(&link) && shown.contains("upstream-base-url") && !shown.contains(TOKEN), "{shown}");
    Outcome::of(&mut trusting(&["push", "--token", "tk_wrongwrongwrongwrongwrongwron"]))
        .fails_saying("access token (401)");

    let off = push(&scene.user, &["--phone", "no"]).succeeds().json();
    assert_has(&off, json!({ "ntfy": null, "server": ntfy.server, "deliveries": [] }));
    assert_eq!(address_in(push(&scene.user, &["--phone", "yes"])), address);
    let (old_address, address) = (address, address_in(push(&scene.user, &["--new-address"])));
    assert!(address != old_address && address.starts_with(&ntfy.server));

    let (mut phone, mut watch) =
        (ntfy.subscribe(&address), Watch::start(&mut trusting(&["watch", "--json", "--refresh", "1"])));
    await_coverage(&mut watch, "full");
    scene.deliver(&mut watch, 1);
    assert_eq!(phone.next("message")["title"], "New mail");
    let other = WebService::old_ntfy("");
    assert_has(&push(&scene.user, &["--server", &other.server]).succeeds().json(), json!({ "has_token": false }));
    assert!(!other.next().head.concat().contains(TOKEN));
}

#[test]
fn a_trusted_certificate_that_is_its_own_authority_is_refused_with_the_reason() {
    let (user, ntfy) = (User::new(), Ntfy::self_signed());
    let mut command = user.tellwatch(&["push", "--server", &ntfy.server]);
    Outcome::of(command.env("SSL_CERT_FILE", ntfy.authority())).fails_saying("CA:FALSE");
}

#[test]
fn a_topic_after_the_server_is_used_and_a_sub_path_is_not_taken_for_one() {
    let (user, ntfy, proxied) = (User::new(), Ntfy::start(), WebService::old_ntfy("/ntfy"));
    let address = format!("{}/alerts", ntfy.server);
    let link = format!("{}?secure=false", address.replace("http:", "ntfy:"));
    let shown = push(&user, &["--server", &address, "--test"]).succeeds().json();
    assert_has(&shown, json!({ "ntfy": address, "server": ntfy.server, "topic": "alerts", "android_link": link }));
    assert_eq!(ntfy.subscribe(&address).next("message")["title"], "Tellwatch can reach you");

    let server = format!("{}/ntfy", proxied.server);
    let shown = push(&user, &["--server", &server, "--test"]).succeeds().json();
    assert_has(&shown, json!({ "server": server, "android_link": null }));
    assert!(shown["topic"].as_str().unwrap().starts_with("tellwatch-"), "{shown}");
    assert_eq!(address_in(push(&user, &["--server", &format!("{server}/mine/")])), format!("{server}/mine"));

    // An earlier version took the topic for a sub-path, and stored this.
    save_whole(&user.settings_file(), format!("[push]\nntfy = '{address}/tellwatch-made-up'"));
    push(&user, &["--test"]).fails_saying("another topic");
}

#[test]
fn a_new_server_is_tried_first_and_the_working_one_stays_if_it_fails() {
    let (user, ntfy, web_page) = (User::new(), Ntfy::start(), WebService::answering("200 OK"));
    let address = address_in(push(&user, &["--server", &ntfy.server]));
    for (server, cause) in [
        ("http://127.0.0.1:1", "could not be reached"),
        (&web_page.server, "did not come from an ntfy server"),
        (&format!("{}/alerts", web_page.server), "did not come from an ntfy server"),
        ("http://127.0.0.1:65536", "1 to 65535"),
        ("http://", "must be a web address"),
        (&format!("{}/alerts?auth=secret", ntfy.server), "no ? or #"),
    ] {
        push(&user, &["--server", server]).fails_saying(cause);
    }
    push(&user, &["--webhook", "http://127.0.0.1:65536/hook"]).fails_saying("1 to 65535");
    assert_eq!(address_in(push(&user, &[])), address);
}

#[test]
fn a_password_in_an_address_is_decoded_for_the_server_and_never_shown() {
    let (user, ntfy, hook) = (User::new(), WebService::old_ntfy(""), WebService::start());
    let [server, webhook] = [&ntfy, &hook].map(|service| service.server.replace("//", "//me:secret%231@"));
    let shown = user.run(&["push", "--server", &server, "--webhook", &webhook]).succeeds().stdout;
    // The panel saves an address as it was shown.
    let json = push(&user, &["--server", &ntfy.server, "--webhook", &hook.server, "--test"]).succeeds().stdout;
    assert!(!shown.contains("secret") && !json.contains("secret"), "{shown}{json}");
    for visit in [ntfy.next(), ntfy.next(), hook.next()] {
        assert!(visit.head.contains(&"authorization: Basic bWU6c2VjcmV0IzE=".into()), "{:?}", visit.head);
    }
}

#[test]
fn the_phones_own_rules_are_set_from_the_command_line() {
    let Scene { user, .. } = &at_work();
    push(user, &["--phone", "yes", "--only-unseen", "yes"]).succeeds();
    let shown = user.run(&["push", "--mailbox", "work", "--phone", "no"]).succeeds().stdout;
    for words in ["ntfy://ntfy.sh/tellwatch-", "Nothing about Work goes to the phone", "still unseen after 2 minutes"] {
        assert!(shown.contains(words), "{shown}");
    }
}

#[test]
fn the_alarm_is_one_scheduled_message_that_each_renewal_replaces_and_that_ends_with_the_switch() {
    let ntfy = Ntfy::start();
    let (scene, address) = with_phone(&ntfy);
    push(&scene.user, &["--alarm", "yes", "--machine", "laptop"]).succeeds();
    let [first] = &ntfy.scheduled(&address)[..] else { panic!("not one scheduled message") };
    assert_has(first, json!({ "title": "Tellwatch has stopped watching on laptop", "priority": 4 }));
    let _watch = scene.watching_closely();
    eventually("it has been replaced", || matches!(&ntfy.scheduled(&address)[..], [one] if one["id"] != first["id"]));
    push(&scene.user, &["--alarm", "no"]).succeeds();
    assert!(ntfy.scheduled(&address).is_empty());
}

#[test]
fn two_computers_with_the_same_settings_each_have_their_own_alarm() {
    let ntfy = Ntfy::start();
    let ((laptop, address), server) = (with_phone(&ntfy), at_work());
    push(&laptop.user, &["--alarm", "yes"]).succeeds();
    let settings = [&server, &laptop].map(|scene| fs::read_to_string(scene.user.settings_file()).unwrap());
    let table = &settings[1][settings[1].find("[push]").unwrap()..];
    save_whole(&server.user.settings_file(), format!("{}\n{table}machine = 'attic'\n", settings[0]));
    let _watch = server.watching();
    eventually("both are waiting", || ntfy.scheduled(&address).len() == 2);
    push(&laptop.user, &["--phone", "no"]).succeeds();
    let [left] = &ntfy.scheduled(&address)[..] else { panic!("not one scheduled message") };
    assert_eq!(left["title"], "Tellwatch has stopped watching on attic");
}

#[test]
fn after_an_alarm_the_all_clear_replaces_it_and_the_next_has_another_id() {
    let ntfy = Ntfy::start();
    let (scene, address) = with_phone(&ntfy);
    push(&scene.user, &["--alarm", "yes", "--machine", "laptop"]).succeeds();
    let id = ntfy.scheduled(&address)[0]["sequence_id"].clone();
    scene.watching().stop();
    let restart_with = |alarm: Value| {
        let sql = "REPLACE INTO facts VALUES ('', 'push alarm', ?)";
        Connection::open(database(&scene.user)).unwrap().execute(sql, [json!({ "alarm": alarm }).to_string()]).unwrap();
        let watch = scene.watching();
        eventually(
            "one alarm waits, under another id",
            || matches!(&ntfy.scheduled(&address)[..], [one] if one["sequence_id"] != alarm["id"]),
        );
        watch.stop();
    };
    // As if its time had long passed.
    restart_with(json!({ "id": id, "due": 1 }));
    let all_clear = json!({ "title": "Tellwatch is watching again on laptop", "sequence_id": id });
    assert_has(&ntfy.subscribe(&address).next("message"), all_clear);

    // An alarm whose id has been lost with its file is cancelled, as is that of an earlier version.
    fs::remove_file(state_folder(&scene.user).join("alarm-id")).unwrap();
    let waiting = ntfy.scheduled(&address).remove(0);
    restart_with(json!({ "id": waiting["sequence_id"], "due": waiting["time"] }));
}

/// An older ntfy knows no address below a topic.
#[test]
fn a_server_that_cannot_replace_a_message_is_refused_for_the_alarm() {
    let (user, old) = (User::new(), WebService::old_ntfy(""));
    push(&user, &["--alarm", "yes"]).fails_saying("needs phone alerts");
    push(&user, &["--server", &old.server]).succeeds();
    push(&user, &["--alarm", "yes"]).fails_saying("too old");
    assert_has(&push(&user, &[]).succeeds().json(), json!({ "alarm": false }));
}

#[test]
fn the_webhook_gets_json_while_the_phones_server_hangs() {
    let (scene, hook) = (Scene::new(), WebService::start());
    let never_answers = TcpListener::bind("127.0.0.1:0").unwrap();
    let server = format!("http://{}", never_answers.local_addr().unwrap());
    let settings = fs::read_to_string(scene.user.settings_file()).unwrap();
    save_whole(&scene.user.settings_file(), format!("{settings}[push]\nntfy = '{server}/topic'\n"));
    push(&scene.user, &["--machine", "desk", "--webhook", &format!("{}/hook?key=1", hook.server)]).succeeds();
    let mut watch = scene.watching();
    scene.beacons[0].publish(tellwatch_tests::MAILBOX, &Mail::numbered(1));
    let visit = hook.next();
    assert!(
        visit.head[0].starts_with("POST /hook?key=1 ") && visit.head.contains(&"content-type: application/json".into())
    );
    let expected =
        json!({ "event": "mail", "title": "New mail", "message": "", "text": "New mail", "machine": "desk" });
    assert_has(&serde_json::from_str(&visit.body).unwrap(), expected);
    expect_tell(&mut watch, 1);
    let failure = || push(&scene.user, &[]).json()["deliveries"][0]["failure"].as_str().map(str::to_owned);
    assert!(eventually_some("the phone's failure shows", failure).contains("did not answer"));
}

#[test]
fn a_redirect_is_not_followed() {
    let (user, elsewhere) = (User::new(), WebService::start());
    let moved = WebService::answering(&format!("307 Temporary Redirect\r\nLocation: {}", elsewhere.server));
    push(&user, &["--webhook", &moved.server, "--test"]).fails_saying("another address (307)");
    assert!(elsewhere.is_unvisited());
}

#[test]
fn what_is_wrong_is_refused_and_no_address_is_repeated() {
    let user = User::new();
    push(&user, &["--test"]).fails_saying("nothing to test");
    push(&user, &["--webhook", "example.org/hook"]).fails_saying("webhook must be a web address");
    push(&user, &["--heartbeat-seconds", "59"]).fails_saying("60 at least");
    push(&user, &["--server", "http://127.0.0.1:1", "--token", "two words"]).fails_saying("token");
    assert!(!user.settings_file().exists());
    push(&user, &["--details", "yes"]).succeeds();
    for (settings, flaw) in [
        ("[push]\nntfy = 'http://127.0.0.1:1/se cret'", "line 2"),
        ("[push]\nntfy = 'http://127.0.0.1:1/secret/'", "topic"),
        ("push = 'http://127.0.0.1:1/secret'", "[push]"),
    ] {
        save_whole(&user.settings_file(), settings);
        assert!(!push(&user, &[]).fails_saying(flaw).stderr.contains("cret"));
    }
}

#[test]
fn changes_that_are_made_side_by_side_all_hold() {
    let user = User::new();
    for _ in 0..20 {
        push(&user, &["--details", "yes", "--webhook", "http://127.0.0.1:1/", "--heartbeat-seconds", "60"]).succeeds();
        std::thread::scope(|scope| {
            for change in [["--details", "no"], ["--webhook", ""], ["--heartbeat-seconds", "90"]] {
                let user = &user;
                scope.spawn(move || push(user, &change).succeeds());
            }
        });
        assert_has(&push(&user, &[]).json(), json!({ "details": false, "webhook": null, "heartbeat_seconds": 90 }));
    }
}
