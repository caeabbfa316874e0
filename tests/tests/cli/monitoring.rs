//! `status --check` and `status --prometheus`.

use std::fs::File;

use tellwatch_tests::{Kind, Outcome, User, eventually_some};

use crate::scene::Scene;

#[track_caller]
fn await_check(user: &User, code: i32) -> String {
    let check = || Some(user.run(&["status", "--check"])).filter(|outcome| outcome.code == Some(code));
    let line = eventually_some(&format!("the check exits with {code}"), check).stdout;
    assert!(line.lines().count() == 1 && line.matches('|').count() <= 1, "{line}");
    line
}

/// Those that `promtool` accepts.
#[track_caller]
fn samples(user: &User) -> Vec<String> {
    let metrics = user.run(&["status", "--prometheus"]).succeeds().stdout;
    let file = File::open(user.write("metrics.prom", &metrics)).unwrap();
    Outcome::of(user.command("promtool").args(["check", "metrics"]).stdin(file)).succeeds();
    metrics.lines().filter(|line| !line.starts_with('#')).map(str::to_owned).collect()
}

#[test]
fn the_check_says_whether_mail_is_watched() {
    let mut scene = Scene::with(Kind::Retaining);
    scene.set(&["--name", "A|B"]).succeeds();
    assert!(await_check(&scene.user, 2).starts_with("TELLWATCH CRITICAL - Tellwatch is not running"));
    let mut watch = scene.user.watch(&["--refresh", "1"]);
    scene.user.status_when("the beacons answer", |status| status["verdict"]["claim"] != "connecting");
    scene.user.run(&["status", "--check"]).exits_with(2);
    scene.set(&["--legacy-fetch", "yes"]).succeeds();
    scene.deliver(&mut watch, 1);
    assert!(await_check(&scene.user, 0).ends_with(" | unseen=1\n"));
    scene.set(&["--paused", "yes"]).succeeds();
    scene.user.run(&["status", "--check"]).exits_with(2);
    scene.set(&["--paused", "no"]).succeeds();
    await_check(&scene.user, 0);
    scene.beacons[1].stop();
    assert!(await_check(&scene.user, 1).contains("RAIDA 14 unreachable"));
    scene.beacons[0].stop();
    await_check(&scene.user, 2);
    scene.user.run(&["status"]).succeeds();
}

#[test]
fn the_metrics_have_what_is_known_and_nothing_else() {
    let mut scene = Scene::new();
    assert_eq!(samples(&scene.user), ["tellwatch_up 0"]);
    scene.beacons[1].stop();
    scene.beacons[0].configure(|config| config.ahead_seconds = -600);
    let mut watch = scene.user.watch(&[]);
    scene.deliver(&mut watch, 1);
    scene.user.status_when("the Tell is counted", |status| status["mailboxes"][0]["beacons"][0]["retained"] == 1);
    let samples = samples(&scene.user);
    let value = |name: &str, more: &str| {
        let start = format!("tellwatch_{name}{{mailbox=\"51.254@bit\"{more}}} ");
        samples.iter().find_map(|sample| sample.strip_prefix(&start)?.parse::<f64>().ok())
    };
    let (main, backup) = (r#",raida="11""#, r#",raida="14""#);
    assert_eq!([value("mailbox_unseen_mails", ""), value("beacon_backlog_tells", main)], [Some(1.0); 2]);
    assert_eq!([value("beacon_watched", main), value("beacon_watched", backup)], [Some(1.0), Some(0.0)]);
    assert_eq!(value("beacon_state", r#",raida="14",state="unreachable""#), Some(1.0));
    assert!((598.0..602.0).contains(&value("beacon_skew_seconds", main).unwrap()));
    assert!(value("beacon_round_trip_seconds", main).is_some() && value("beacon_backlog_tells", backup).is_none());
}
