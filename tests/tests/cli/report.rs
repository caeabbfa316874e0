//! The support report, and the log that it quotes.

use std::fs;

use tellwatch_tests::{ADDRESS, Kind, MAILBOX, Mail, SENDER, SENDER_ADDRESS, User, guid};

use crate::scene::{Scene, await_coverage, files_under, set_in_settings};

const LOG_FILE_BYTES: usize = 256 << 10;

#[test]
fn it_has_what_support_needs_and_nothing_private() {
    let mut scene = Scene::before_adding(Kind::MODERN);
    let own_address = scene.beacons[0].address().to_string();
    scene.user.add("QMail", &["--name", "Secret Society", &scene.beacons[0].option(), "--beacon=14"]).succeeds();
    set_in_settings(&scene.user, "on_new_mail", r#"["./private-script"]"#);
    scene.client.add_contact(SENDER, "Ada", "Byron");
    scene.client.download(&Mail::numbered(1), "Surprise party");
    let mut watch = scene.watching();
    scene.deliver(&mut watch, 1);
    watch.next("warning");
    scene.beacons[0].accept(MAILBOX.rotated());
    scene.beacons[0].hang_up();
    watch.next_where("beacon", |beacon| beacon["cause"] == "key_refused");
    scene.beacons[0].stop();
    watch.next_where("beacon", |beacon| beacon["cause"] == "refused");

    let running = scene.user.run(&["report"]).succeeds().stdout;
    watch.stop();
    let stopped = scene.user.run(&["report"]).succeeds().stdout;
    for words in ["the watcher is running", "we have seen 1 there", "it holds 0", "Notice: command_failed"] {
        assert!(running.contains(words), "{words:?} is missing from {running}");
    }
    let summary = running.lines().next().unwrap();
    for words in ["RAIDA 11 has been failing since 20", "is not running", "1 of the other 24 RAIDA answered"] {
        assert!(summary.contains(words), "{words:?} is missing from {summary}");
    }
    assert!(running.contains("mode wait") && !running.contains("Some("), "{running}");
    assert!(stopped.contains("the watcher is not running"));
    let guid = guid(&Mail::numbered(1));
    let private = [ADDRESS, SENDER_ADDRESS, "Secret", "Byron", "Surprise", "made-up-user", "private-", &guid];
    for report in [running, stopped] {
        for words in [env!("CARGO_PKG_VERSION"), "RAIDA 14", "rejected: key refused", "Log:", "started"] {
            assert!(report.contains(words), "{words:?} is missing from {report}");
        }
        for words in private.into_iter().chain([&*own_address]) {
            assert!(!report.contains(words), "{words:?} is in {report}");
        }
    }
}

#[test]
fn it_works_with_no_settings_or_broken_ones_and_does_not_quote_them() {
    let user = User::new();
    assert!(user.run(&["report"]).succeeds().stdout.starts_with("This report is from Tellwatch"));
    user.write(user.settings_file(), "address = 51.254@bit");
    let report = user.run(&["report"]).succeeds().stdout;
    assert!(report.contains("settings cannot be read") && !report.contains(ADDRESS), "{report}");
}

#[test]
#[cfg_attr(windows, ignore = "it needs a signal that asks the watcher to stop")]
fn the_log_rotates_under_a_cap_and_the_report_reads_across_the_change() {
    let scene = Scene::new();
    let logs = scene.user.tellwatch_home().join("logs");
    for round in 1..=4 {
        let line = format!("filler {round}\n");
        fs::write(logs.join("tellwatch.log"), line.repeat(LOG_FILE_BYTES / line.len() + 1)).unwrap();
        let mut watch = scene.user.watch(&[]);
        await_coverage(&mut watch, "full");
        watch.stop();
    }
    let files = files_under(&logs);
    let first_lines: Vec<_> =
        files.iter().map(|file| fs::read_to_string(file).unwrap().lines().next().unwrap().to_owned()).collect();
    assert!(first_lines[0].ends_with("started"), "{first_lines:?}");
    assert_eq!(first_lines[1..], ["filler 4", "filler 3"]);
    let report = scene.user.run(&["report"]).succeeds().stdout;
    assert!(report.contains("filler 4") && report.trim_end().ends_with("stopped"), "{report}");
}
