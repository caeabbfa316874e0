//! What beacons that delete cost: nothing by default, and with `legacy_fetch` one mail, which is named.

use std::time::Duration;

use tellwatch_tests::{Fault, Kind, LiveBeacon, MAILBOX, Mail, SENDER_ADDRESS, Scope, StandInQmail, User, eventually};

use crate::scene::{
    Scene, assert_never_fetched, await_more_requests, await_test, await_warning, beacon, expect_tell, leave_waiting,
    notice, outlast_the_test,
};

fn destroyed(beacon: &LiveBeacon) -> Vec<u32> {
    beacon.destroyed(MAILBOX).iter().map(Mail::number).collect()
}

fn publish(beacon: &LiveBeacon, numbers: impl IntoIterator<Item = u32>) {
    numbers.into_iter().for_each(|number| beacon.publish(MAILBOX, &Mail::numbered(number)));
}

#[test]
fn by_default_a_mail_that_arrives_is_left_for_qmail_and_announced_once_qmail_has_it() {
    let scene = Scene::with(Kind::DELETING);
    let (main, mut qmail) = (&scene.beacons[0], StandInQmail::beside(&scene.client));
    let mut watch = scene.user.watch(&["--refresh", "1"]);
    await_test(&scene.user, "open_qmail");
    publish(main, [1]);
    await_more_requests(main);
    assert_never_fetched(main);

    qmail.open();
    expect_tell(&mut watch, 1);
    eventually("it has been tested", || main.traffic().peeks == 1);
    scene.deliver(&mut watch, 2);
    eventually("it has been tested again", || main.traffic().peeks == 2);
    assert_eq!((destroyed(main), main.traffic().pings), (vec![], 0));
}

#[test]
fn by_default_waiting_mail_is_left_alone_beside_a_qmail_that_is_not_collecting() {
    let scene = Scene::with(Kind::DELETING);
    let (main, mut qmail) = (&scene.beacons[0], StandInQmail::beside(&scene.client));
    leave_waiting(main, 1..=5);
    let _watch = scene.user.watch(&["--refresh", "1"]);
    qmail.watch_nothing();
    qmail.open();
    await_test(&scene.user, "running");
    // Past the 30 seconds after which earlier versions took QMail to have collected.
    std::thread::sleep(Duration::from_secs(30));
    await_more_requests(main);
    assert_never_fetched(main);
    assert_eq!(main.held(MAILBOX).len(), 5);
}

#[test]
fn by_default_no_ping_is_parked_on_an_empty_beacon_for_a_silent_drop_to_lose_a_mail_to() {
    let scene = Scene::with(Kind::DELETING);
    let (main, mut qmail) = (&scene.beacons[0], StandInQmail::beside(&scene.client));
    let _watch = scene.user.watch(&["--refresh", "1"]);
    qmail.open();
    await_test(&scene.user, "needs_mail");
    qmail.close();
    main.set_fault(Some((Fault::LoseReply, Scope::Ping)));
    await_more_requests(main);
    publish(main, [1]);
    await_more_requests(main);
    assert_eq!((main.held(MAILBOX).len(), main.traffic().pings), (1, 0));
    let status = scene.user.run(&["status", "--json"]).succeeds().json();
    assert_eq!(status["verdict"]["claim"], "only_with_qmail");
}

/// RAIDA 11 has destroyed mail 1, which has suspended RAIDA 14. Six mails have since come to each.
fn suspended_with_mail_waiting() -> Scene {
    let scene = Scene::with_legacy_fetch(Kind::DELETING);
    let mut watch = scene.watching_closely();
    scene.deliver(&mut watch, 1);
    await_warning(&mut watch, "deletes_on_fetch");
    scene.user.status_when("RAIDA 14 is suspended", |status| beacon(status, 1)["reason"] == "suspended");
    watch.stop();
    scene.beacons.iter().for_each(|beacon| publish(beacon, 2..=7));
    let arrived = scene.beacons[0].now();
    eventually("the clock has moved on", || scene.beacons[0].now() > arrived + 1);
    scene
}

#[test]
fn by_default_a_new_test_takes_none_of_the_mail_that_waits_on_a_banned_or_suspended_beacon() {
    let scene = suspended_with_mail_waiting();
    scene.set(&["--legacy-fetch", "no"]).succeeds();
    let _watch = scene.user.watch(&["--refresh", "1"]);
    scene.set(&["--test-again"]).succeeds();
    outlast_the_test(&scene.beacons[1]);
    assert_eq!(scene.beacons.each_ref().map(destroyed), [vec![1], vec![]]);
}

#[test]
fn watching_a_suspended_beacon_again_stakes_only_mail_from_then_on() {
    let scene = suspended_with_mail_waiting();
    let backup = &scene.beacons[1];
    let mut watch = scene.user.watch(&["--refresh", "1"]);
    let before = backup.traffic().peeks;
    scene.set(&["--legacy-fetch", "yes"]).succeeds();
    eventually("RAIDA 14 is fetched from again", || backup.traffic().peeks >= before + 2);
    assert_eq!(backup.held(MAILBOX).len(), 6);
    publish(backup, [8]);
    expect_tell(&mut watch, 8);
    assert_eq!(destroyed(backup), [8]);
}

#[track_caller]
fn await_named_loss(user: &User) {
    user.status_when("the lost mail is named", |status| {
        notice(status, "deletes_on_fetch").is_some_and(|notice| notice.to_string().contains(SENDER_ADDRESS))
    });
}

#[test]
fn a_mail_that_was_fetched_just_before_the_beacon_moved_is_reported_as_lost() {
    let mut scene = Scene::with_legacy_fetch(Kind::DELETING);
    let mut watch = scene.watching_closely();
    scene.deliver(&mut watch, 1);
    scene.beacons[0].move_to_another_port();
    scene.client.list_beacons(&scene.beacons);
    await_named_loss(&scene.user);
    assert_eq!(destroyed(&scene.beacons[0]), [1]);
}

#[test]
fn a_reply_that_was_lost_is_told_and_an_ordinary_outage_mentions_none() {
    let mut scene = Scene::with_legacy_fetch(Kind::DELETING);
    let _watch = scene.watching_closely();
    scene.beacons[1].stop();
    let status = scene.user.status_when("RAIDA 14 is down", |status| beacon(status, 1)["state"] == "unreachable");
    assert!(notice(&status, "reply_lost").is_none(), "{status:#}");

    scene.beacons[0].set_fault(Some((Fault::LoseReply, Scope::Peek)));
    publish(&scene.beacons[0], [1]);
    scene.user.status_when("the lost reply is told", |status| notice(status, "reply_lost").is_some());
}

#[cfg(target_os = "linux")]
mod on_a_full_disk {
    use std::fs;

    use tellwatch_tests::Watch;

    use super::*;
    use crate::{
        namespace::{in_namespace, shell},
        scene::mail,
    };

    /// Tellwatch's home is a small file system of its own. The test is given what fills it.
    fn on_a_small_disk(test: impl FnOnce(&Scene, &dyn Fn())) {
        in_namespace("mount -t tmpfs none /tmp", || {
            shell("ip link set lo up");
            let scene = Scene::before_adding(Kind::DELETING);
            let home = scene.user.tellwatch_home();
            fs::create_dir(&home).unwrap();
            shell(&format!("mount -t tmpfs -o size=4m,mode=700 none '{}'", home.display()));
            scene.user.add("QMail", &["--legacy-fetch", "yes"]).succeeds();
            test(&scene, &|| assert!(fs::write(home.join("filler"), vec![1; 5 << 20]).is_err()));
            shell(&format!("umount --lazy '{}'", home.display()));
        });
    }

    #[track_caller]
    fn await_cannot_store(user: &User) {
        user.status_when("it cannot store", |status| beacon(status, 0)["cause"] == "cannot_store");
        // Time enough for several more Peeks, if it were to send them.
        std::thread::sleep(Duration::from_secs(7));
    }

    fn restart_with_room(scene: &Scene, watch: Watch) -> Watch {
        drop(watch);
        fs::remove_file(scene.user.tellwatch_home().join("filler")).unwrap();
        scene.user.watch(&["--refresh", "1"])
    }

    #[test]
    fn after_the_first_fetch_it_costs_no_further_mail() {
        on_a_small_disk(|scene, fill_the_disk| {
            let (main, mut watch) = (&scene.beacons[0], scene.watching_closely());
            scene.deliver(&mut watch, 1);
            fill_the_disk();
            publish(main, 2..=7);
            await_cannot_store(&scene.user);

            let _watch = restart_with_room(scene, watch);
            // Only another Peek could show whether mail 1 was kept, and that would take the six.
            let status = scene.user.status_when("it is suspended", |status| beacon(status, 0)["reason"] == "suspended");
            assert!(beacon(&status, 0)["meaning"].as_str().unwrap().contains("full disk"), "{status:#}");
            await_more_requests(main);
            assert_eq!((destroyed(main), mail(&scene.user, &[]).len()), (vec![1], 1));
        });
    }

    #[test]
    fn before_the_first_fetch_nothing_is_fetched_until_it_can_be_recorded() {
        on_a_small_disk(|scene, fill_the_disk| {
            let (main, watch) = (&scene.beacons[0], scene.watching_closely());
            fill_the_disk();
            await_cannot_store(&scene.user);
            publish(main, [1]);
            await_cannot_store(&scene.user);
            assert_eq!(main.held(MAILBOX).len(), 1);

            let _watch = restart_with_room(scene, watch);
            await_named_loss(&scene.user);
        });
    }
}
