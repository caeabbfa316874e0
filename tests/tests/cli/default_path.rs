//! A user who sets no option: the main beacon is tested while QMail is open, and the backup stays on standby.

use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tellwatch_tests::{Coin, Kind, MAILBOX, Mail, OfficialClient, StandInQmail, eventually, guid};

use crate::scene::{
    SECOND_MAILBOX, Scene, assert_has, assert_never_fetched, await_claim, await_more_requests, await_test, beacon,
    leave_waiting, mail, notice, outlast_the_test,
};

fn with_mail_waiting(kind: Kind) -> (Scene, StandInQmail) {
    let scene = Scene::with(kind);
    leave_waiting(&scene.beacons[0], 1..=3);
    let qmail = StandInQmail::beside(&scene.client);
    (scene, qmail)
}

#[track_caller]
fn await_standby(scene: &Scene) -> Value {
    scene.user.status_when("the main beacon is on Ping, and the backup on standby", |status| {
        beacon(status, 0)["mode"] == "ping"
            && beacon(status, 1)["standby"] == true
            && status["verdict"]["claim"] == "no_mail_seen"
    })
}

#[test]
fn opening_qmail_once_is_enough_for_mail_to_be_announced_after_it_has_closed() {
    let (scene, mut qmail) = with_mail_waiting(Kind::Retaining);
    let mut watch = scene.user.watch(&[]);
    let status = await_test(&scene.user, "open_qmail");
    assert_has(beacon(&status, 0), json!({ "state": "reachable", "mode": "health", "reason": "untested" }));
    assert_ne!(scene.user.run(&["status", "--check"]).code, Some(0));
    scene.beacons.iter().for_each(assert_never_fetched);

    let opened = Instant::now();
    qmail.open();
    eventually("our Ping is parked", || scene.beacons[0].parked_polls() == 1);
    assert!((Duration::from_secs(5)..Duration::from_secs(15)).contains(&opened.elapsed()), "{:?}", opened.elapsed());
    await_test(&scene.user, "done");
    qmail.close();

    scene.user.run(&["seen"]).succeeds();
    let status = await_standby(&scene);
    assert_has(&status["verdict"], json!({ "icon": "quiet", "trouble": false, "coverage": "partial" }));
    assert_has(beacon(&status, 1), json!({ "mode": "health", "reason": "standby", "tone": "idle" }));
    assert_eq!(status["notices"], json!([]));
    scene.user.run(&["status", "--check"]).succeeds();
    let text = scene.user.run(&["status"]).succeeds().stdout;
    assert!(text.contains("on standby") && !text.contains("--legacy-fetch"), "{text}");

    scene.beacons[0].publish(MAILBOX, &Mail::numbered(4));
    let tell = watch.next_where("tell", |tell| tell["guid"] == guid(&Mail::numbered(4)));
    assert_has(&tell, json!({ "unseen": true, "raida": 11 }));
    assert_eq!(scene.beacons[1].traffic().pings, 0);

    scene.user.run(&["seen"]).succeeds();
    watch.stop();
    let _restarted = scene.user.watch(&[]);
    await_standby(&scene);
}

#[test]
fn the_test_runs_once_for_each_start_of_qmail_and_asks_for_a_mail_if_there_is_none() {
    let scene = Scene::with(Kind::Retaining);
    let (main, mut qmail) = (&scene.beacons[0], StandInQmail::beside(&scene.client));
    let _watch = scene.user.watch(&["--refresh", "1"]);
    qmail.open();
    await_test(&scene.user, "needs_mail");
    outlast_the_test(main);
    assert_eq!((main.traffic().peeks, main.traffic().pings), (1, 0));

    qmail.close();
    qmail.open();
    eventually("it is tested again", || main.traffic().peeks == 2);
    main.publish(MAILBOX, &Mail { sender: MAILBOX, ..Mail::numbered(1) });
    await_test(&scene.user, "done");
}

#[test]
fn beacons_that_do_not_keep_mail_are_said_to_be_such_until_they_are_upgraded() {
    let (scene, mut qmail) = with_mail_waiting(Kind::DELETING);
    let main = &scene.beacons[0];
    let _watch = scene.user.watch(&[]);
    qmail.open();
    let status = await_test(&scene.user, "keeps_no_mail");
    assert_has(beacon(&status, 0), json!({ "mode": "health", "reason": "keeps_no_mail" }));
    let text = scene.user.run(&["status"]).succeeds().stdout;
    assert!(text.contains("not keep mail") && text.contains("while QMail is open"), "{text}");
    assert_eq!((mail(&scene.user, &[]).len(), main.destroyed(MAILBOX).len()), (3, 0));

    qmail.close();
    scene.beacons.iter().for_each(|beacon| beacon.restart_as(Kind::Retaining));
    main.publish(MAILBOX, &Mail::numbered(4));
    qmail.pass_the_test(&scene.user);
    eventually("our Ping is parked", || main.parked_polls() == 1);
}

#[test]
fn after_an_outage_of_the_main_beacon_mail_may_be_on_the_backup_until_qmail_has_been_there() {
    let (mut scene, mut qmail) = with_mail_waiting(Kind::Retaining);
    let mut watch = scene.user.watch(&["--refresh", "1"]);
    qmail.pass_the_test(&scene.user);
    scene.user.run(&["seen"]).succeeds();
    await_standby(&scene);
    assert!(scene.user.run(&["status"]).succeeds().stdout.contains("mail is watched, with a backup on standby"));

    scene.beacons[0].stop();
    scene.user.status_when("the main beacon is down, and the backup has shown that the fault is not ours", |status| {
        beacon(status, 0)["state"] == "unreachable" && beacon(status, 1)["standby"] == false
    });
    assert_ne!(scene.user.run(&["status", "--check"]).code, Some(0));
    scene.beacons[1].publish(MAILBOX, &Mail::numbered(4));
    scene.beacons[0].restart();
    let assert_warns = |scene: &Scene| {
        let status = scene.user.status_when("the main beacon is back", |status| {
            beacon(status, 0)["state"] == "reachable" && status["verdict"]["claim"] == "mail_may_be_waiting"
        });
        assert!(notice(&status, "backup_unchecked").is_some(), "{status:#}");
    };
    assert_warns(&scene);
    watch.stop();
    watch = scene.user.watch(&["--refresh", "1"]);
    assert_warns(&scene);

    qmail.open();
    watch.next_where("tell", |tell| tell["guid"] == guid(&Mail::numbered(4)));
    eventually("the backup, which has now had a mail, is on Ping too", || scene.beacons[1].parked_polls() == 1);
    qmail.close();
    scene.user.run(&["seen"]).succeeds();
    assert_eq!(await_claim(&scene.user, "no_mail")["notices"], json!([]));
}

#[test]
fn a_qmail_that_may_be_watching_another_mailbox_starts_no_test() {
    let [(shared, mut on_shared), (elsewhere, _)] = [(); 2].map(|()| with_mail_waiting(Kind::Retaining));
    shared.user.write("QMail/Client_Data/Wallets/Mail/Bank/second.bin", Coin::file(&[SECOND_MAILBOX]));
    let other_folder = OfficialClient::install(&elsewhere.user.path("QMail copy"), MAILBOX, &elsewhere.beacons);
    let mut on_other_folder = StandInQmail::beside(&other_folder);
    let _watchers = [&shared, &elsewhere].map(|scene| scene.user.watch(&["--refresh", "1"]));
    on_shared.open();
    on_other_folder.open();
    for scene in [&shared, &elsewhere] {
        eventually("QMail's Ping is parked", || scene.beacons[0].parked_by_qmail() == 1);
    }

    outlast_the_test(&shared.beacons[0]);
    await_more_requests(&elsewhere.beacons[0]);
    for (scene, test) in [(&shared, "unavailable"), (&elsewhere, "open_qmail")] {
        await_test(&scene.user, test);
        scene.beacons.iter().for_each(assert_never_fetched);
    }
}
