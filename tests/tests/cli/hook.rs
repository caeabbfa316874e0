//! The `on_new_mail` command.

use std::{collections::BTreeSet, fs, process::Stdio};

use serde_json::json;
use tellwatch_tests::{ADDRESS, Coin, Kind, MAILBOX, Mail, Running, SENDER, eventually, eventually_some, guid};

use crate::scene::{Scene, await_claim, await_warning, mail, notice, set_in_settings};

/// The command appends these variables to a file, as a line for each mail.
fn record(scene: &Scene, variables: &[&str]) {
    let fields = variables.iter().map(|name| format!("$TELLWATCH_{name}")).collect::<Vec<_>>().join("|");
    let script = format!(r#"echo noise; printf '%s\n' "{fields}" >> "$0""#);
    set_in_settings(&scene.user, "on_new_mail", &json!(["sh", "-c", script, scene.user.path("record")]).to_string());
}

fn first_record(scene: &Scene) -> String {
    let read = || fs::read_to_string(scene.user.path("record")).ok();
    eventually_some("the command has run", || read().filter(|record| record.ends_with('\n')))
}

#[test]
fn it_gets_the_details_in_its_environment_and_cannot_spoil_the_event_lines() {
    let scene = Scene::new();
    record(&scene, &["MAILBOX", "RAIDA", "GUID", "SENDER", "SENDER_NAME", "SIZE", "ATTACHMENTS", "EDIT"]);
    let mut watch = scene.watching();
    scene.deliver(&mut watch, 1);
    assert_eq!(first_record(&scene), format!("51.254@bit|11|{}|1.2@byte||2048|0|false\n", guid(&Mail::numbered(1))));
    assert_eq!(watch.stop_and_list("tell").len(), 1);
}

#[test]
fn hostile_names_stay_text() {
    let scene = Scene::new();
    record(&scene, &["SENDER_NAME", "SUBJECT"]);
    scene.client.add_contact(SENDER, "$(touch ran)", "`touch ran`");
    scene.client.download(&Mail::numbered(1), "\"; touch ran\n\u{1B}[2J\0\u{202E}%s");
    let mut watch = scene.watching();
    scene.deliver(&mut watch, 1);
    let record = first_record(&scene);
    assert!(record.starts_with("$(touch ran) `touch ran`|"), "{record}");
    assert!(record.ends_with("|\"; touch ran  [2J  %s\n"), "{record}");
    assert!(!scene.user.path("ran").exists());
}

#[test]
fn it_runs_only_for_new_mail() {
    let scene = Scene::new();
    record(&scene, &["GUID"]);
    let (beacon, blocked) = (&scene.beacons[0], Coin::new(2, 666));
    scene.client.block(blocked);
    beacon.publish(MAILBOX, &Mail { sent: Some(beacon.now() - 86_400), ..Mail::numbered(1) });
    let _watch = scene.watching();
    beacon.publish(MAILBOX, &Mail { tell_type: 1, ..Mail::numbered(2) });
    beacon.publish(MAILBOX, &Mail { sender: blocked, ..Mail::numbered(3) });
    beacon.publish(MAILBOX, &Mail::numbered(4));
    assert_eq!(first_record(&scene).trim(), guid(&Mail::numbered(4)));
}

#[test]
fn a_command_that_fails_is_reported_and_mail_still_arrives() {
    for (command, cause) in [(r#"["false"]"#, "failed"), (r#"["./no-such-program"]"#, "could not be started")] {
        let scene = Scene::new();
        set_in_settings(&scene.user, "on_new_mail", command);
        let mut watch = scene.watching();
        scene.deliver(&mut watch, 1);
        let warning = watch.next("warning");
        assert_eq!(warning["code"], "command_failed");
        assert!(warning["message"].as_str().unwrap().contains(cause), "{warning}");
        scene.deliver(&mut watch, 2);
    }
}

fn run_script(scene: &Scene, script: &str) {
    set_in_settings(&scene.user, "on_new_mail", &json!(["sh", "-c", script]).to_string());
}

fn lines_of(scene: &Scene, file: &str) -> Vec<String> {
    fs::read_to_string(scene.user.path(file)).unwrap_or_default().lines().map(str::to_owned).collect()
}

#[test]
fn runs_that_a_quit_cut_short_or_never_began_are_made_at_the_next_start() {
    let scene = Scene::new();
    run_script(&scene, r#"touch begun; until [ -e go ]; do sleep 0.1; done; echo "$TELLWATCH_GUID" >> record"#);
    let mut watch = scene.watching();
    (1..=5).for_each(|number| drop(scene.deliver(&mut watch, number)));
    eventually("the first run has begun", || scene.user.path("begun").exists());
    watch.stop();

    scene.user.write("go", "");
    let mut watch = scene.watching();
    scene.deliver(&mut watch, 6);
    let every_mail: BTreeSet<_> = (1..=6).map(|number| guid(&Mail::numbered(number))).collect();
    eventually("each mail has had its run", || BTreeSet::from_iter(lines_of(&scene, "record")) == every_mail);
    assert_eq!(lines_of(&scene, "record").len(), 6);
}

#[test]
fn a_run_that_fails_is_tried_again_and_then_the_warning_goes() {
    let scene = Scene::new();
    run_script(&scene, r#"[ -e online ] && echo "$TELLWATCH_GUID" >> record"#);
    let mut watch = scene.watching();
    scene.deliver(&mut watch, 1);
    await_warning(&mut watch, "command_failed");
    scene.user.write("online", "");
    assert_eq!(first_record(&scene).trim(), guid(&Mail::numbered(1)));
    scene.user.status_when("the warning has gone", |status| notice(status, "command_failed").is_none());
}

#[cfg(target_os = "linux")]
#[test]
fn a_stop_ends_the_children_of_a_run_too() {
    let scene = Scene::new();
    // The child outlasts the test's patience, but not by much, in case it is left behind.
    run_script(&scene, "sleep 90 & echo $! >> record; wait");
    let mut watch = scene.watching();
    scene.deliver(&mut watch, 1);
    let command_line = format!("/proc/{}/cmdline", first_record(&scene).trim());
    let child_runs = || fs::read_to_string(&command_line).is_ok_and(|words| words.starts_with("sleep"));
    eventually("the child runs", child_runs);
    watch.stop();
    eventually("the child has ended", || !child_runs());
}

#[test]
fn a_reader_of_the_events_that_has_stalled_does_not_hold_it_up() {
    const MORE_THAN_A_PIPE_HOLDS: u32 = 400;
    let scene = Scene::new();
    run_script(&scene, r#"echo "$TELLWATCH_GUID" >> record"#);
    let _never_read = Running::start(scene.user.tellwatch(&["watch", "--json"]).stdout(Stdio::piped()));
    await_claim(&scene.user, "no_mail");
    (1..=MORE_THAN_A_PIPE_HOLDS).for_each(|number| scene.beacons[0].publish(MAILBOX, &Mail::numbered(number)));
    eventually("each mail has had its run", || lines_of(&scene, "record").len() == MORE_THAN_A_PIPE_HOLDS as usize);
}

#[test]
fn mail_that_was_seen_does_not_run_it_again_for_a_mailbox_that_is_back_or_on_a_new_computer() {
    let add_again: fn(&Scene) = |scene| {
        scene.user.run(&["remove", ADDRESS]).succeeds();
        scene.user.add("QMail", &["--legacy-fetch", "yes"]).succeeds();
    };
    let copy_the_settings: fn(&Scene) = |scene| {
        let settings = fs::read(scene.user.settings_file()).unwrap();
        fs::remove_dir_all(scene.user.tellwatch_home()).unwrap();
        scene.user.write(scene.user.settings_file(), settings);
    };
    for (kind, start_over) in
        [(Kind::Retaining, add_again), (Kind::Retaining, copy_the_settings), (Kind::MODERN, add_again)]
    {
        let scene = Scene::with(kind);
        scene.set(&["--legacy-fetch", "yes"]).succeeds();
        run_script(&scene, r#"echo "$TELLWATCH_GUID" >> record"#);
        let mut watch = scene.watching_closely();
        (1..=3).for_each(|number| drop(scene.deliver(&mut watch, number)));
        eventually("each mail has had its run", || lines_of(&scene, "record").len() == 3);
        scene.user.run(&["seen"]).succeeds();
        watch.stop();
        let last_sent = scene.beacons[0].now();
        eventually("the clock has moved on", || scene.beacons[0].now() > last_sent + 1);

        start_over(&scene);
        scene.set(&["--fetch-earlier", "yes"]).succeeds();
        let _watch = scene.watching_closely();
        eventually("the three are listed again", || mail(&scene.user, &[]).len() == 3);
        let last = Mail::numbered(4);
        scene.beacons[0].publish(MAILBOX, &last);
        eventually("the new mail has had its run", || lines_of(&scene, "record").contains(&guid(&last)));
        assert_eq!(lines_of(&scene, "record").len(), 4, "{kind:?}");
    }
}
