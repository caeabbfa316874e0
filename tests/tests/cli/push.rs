//! `tellwatch push` and the pushes themselves, against the real ntfy server.

use std::{fs, net::TcpListener};

use serde_json::{Value, json};
use tellwatch_tests::{
    Kind, Mail, Outcome, SENDER, User, Watch, eventually, eventually_some,
    ntfy::{Ntfy, TOKEN},
};

use crate::{
    scene::{Scene, assert_has, await_coverage, await_warning, expect_tell, files_under, save_whole},
    web_service::WebService,
};

fn push(user: &User, options: &[&str]) -> Outcome {
    user.run(&[&["push", "--json"], options].concat())
}

/// Today's case with phone alerts on, and the address to subscribe to.
fn with_phone(ntfy: &Ntfy) -> (Scene, String) {
    let scene = Scene::with_waiting_mail(Kind::Retaining, 100..=102);
    scene.set(&["--name", "Work"]).succeeds();
    let address = push(&scene.user, &["--server", &ntfy.server]).succeeds().json()["ntfy"].as_str().unwrap().to_owned();
    (scene, address)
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
    assert_eq!(words(phone.next("message")), ["New mail", "Open QMail to read it.\nTo Work"]);
    push(&scene.user, &["--details", "yes"]).succeeds();
    scene.deliver(&mut watch, 2);
    assert_eq!(words(phone.next("message")), [format!("New mail from {hostile} Byron"), "2 kB\nTo Work".into()]);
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
    let (scene, address) = with_phone(&ntfy);
    let trusting = |arguments: &[&str]| {
        let mut command = scene.user.tellwatch(arguments);
        command.env("SSL_CERT_FILE", ntfy.authority());
        command
    };
    push(&scene.user, &["--test"]).fails_saying("certificate");
    Outcome::of(&mut trusting(&["push", "--test"])).fails_saying("access token (403)");
    let typed = fs::File::open(scene.user.write("token", format!("{TOKEN}\r\n"))).unwrap();
    let shown = Outcome::of(trusting(&["push", "--token", "-"]).stdin(typed)).succeeds().stdout;
    assert!(shown.contains(&address) && !shown.contains(TOKEN), "{shown}");

    let (mut phone, mut watch) =
        (ntfy.subscribe(&address), Watch::start(&mut trusting(&["watch", "--json", "--refresh", "1"])));
    await_coverage(&mut watch, "full");
    scene.deliver(&mut watch, 1);
    assert_eq!(phone.next("message")["title"], "New mail");
    assert_has(&push(&scene.user, &["--server", "localhost:1"]).succeeds().json(), json!({ "has_token": false }));
}

#[test]
fn the_alarm_is_one_scheduled_message_that_each_renewal_replaces_and_that_ends_with_the_switch() {
    let ntfy = Ntfy::start();
    let (scene, address) = with_phone(&ntfy);
    push(&scene.user, &["--alarm", "yes"]).succeeds();
    let [first] = &ntfy.scheduled(&address)[..] else { panic!("not one scheduled message") };
    assert_eq!(first["title"], "Tellwatch has stopped watching");
    let _watch = scene.watching_closely();
    eventually("it has been replaced", || matches!(&ntfy.scheduled(&address)[..], [one] if one["id"] != first["id"]));
    push(&scene.user, &["--alarm", "no"]).succeeds();
    assert!(ntfy.scheduled(&address).is_empty());
}

/// An older ntfy knows no address below a topic.
#[test]
fn a_server_that_cannot_replace_a_message_is_refused_for_the_alarm() {
    for status in ["404 Not Found", "200 OK"] {
        let (user, old) = (User::new(), WebService::answering(status));
        push(&user, &["--alarm", "yes"]).fails_saying("needs phone alerts");
        push(&user, &["--server", &old.server]).succeeds();
        push(&user, &["--alarm", "yes"]).fails_saying("too old");
        assert_has(&push(&user, &[]).succeeds().json(), json!({ "alarm": false }));
    }
}

#[test]
fn the_webhook_gets_json_while_the_phones_server_hangs() {
    let (scene, hook) = (Scene::new(), WebService::start());
    let never_answers = TcpListener::bind("127.0.0.1:0").unwrap();
    let server = format!("http://{}", never_answers.local_addr().unwrap());
    push(&scene.user, &["--server", &server, "--webhook", &format!("{}/hook?key=1", hook.server)]).succeeds();
    let mut watch = scene.watching();
    scene.beacons[0].publish(tellwatch_tests::MAILBOX, &Mail::numbered(1));
    let visit = hook.next();
    assert!(
        visit.head[0].starts_with("POST /hook?key=1 ") && visit.head.contains(&"content-type: application/json".into())
    );
    let expected = json!({ "event": "mail", "title": "New mail", "message": "Open QMail to read it." });
    assert_eq!(serde_json::from_str::<Value>(&visit.body).unwrap(), expected);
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
