//! Which encryption Ping and Peek go under. One list under type 1 gives an eavesdropper the beacon's key.

use serde_json::{Value, json};
use tellwatch_tests::{Kind, MAILBOX, Mail, StandInQmail, Type4, Watch, eventually, guid};

use crate::scene::{Scene, assert_has, await_more_requests, beacon, leave_waiting};

/// On the default path, with the main beacon proved.
fn proved(build: Type4) -> (Scene, Watch) {
    let scene = Scene::with(Kind::Retaining);
    scene.beacons.iter().for_each(|beacon| beacon.configure(|config| config.type_4 = build));
    leave_waiting(&scene.beacons[0], 1..=1);
    let watch = scene.user.watch(&["--refresh", "1"]);
    await_more_requests(&scene.beacons[0]);
    assert_eq!(scene.beacons[0].traffic().type_1_lists, 0, "a health check draws no payload");
    StandInQmail::beside(&scene.client).pass_the_test(&scene.user);
    (scene, watch)
}

/// Returns the main beacon, as `status` has it afterwards.
#[track_caller]
fn deliver(scene: &Scene, watch: &mut Watch, number: u32) -> Value {
    eventually("our Ping is parked", || scene.beacons[0].parked_polls() == 1);
    scene.beacons[0].publish(MAILBOX, &Mail::numbered(number));
    watch.next_where("tell", |tell| tell["guid"] == guid(&Mail::numbered(number)));
    beacon(&scene.user.run(&["status", "--json"]).succeeds().json(), 0).clone()
}

#[test]
fn a_build_without_type_4_or_with_it_for_echo_alone_is_watched_under_type_1() {
    std::thread::scope(|threads| {
        for build in [Type4::Unknown, Type4::EchoOnly] {
            threads.spawn(move || {
                let (scene, mut watch) = proved(build);
                assert_has(&deliver(&scene, &mut watch, 2), json!({ "state": "reachable", "encryption": 1 }));
            });
        }
    });
}

#[test]
fn once_type_4_has_worked_type_1_takes_the_users_word_also_after_a_restart() {
    let (scene, mut watch) = proved(Type4::Served);
    let main = &scene.beacons[0];
    assert_has(&deliver(&scene, &mut watch, 2), json!({ "state": "reachable", "encryption": 4 }));

    for build in [Type4::Unknown, Type4::EchoOnly] {
        watch.stop();
        main.configure(|config| config.type_4 = build);
        watch = scene.user.watch(&["--refresh", "1"]);
        let status =
            scene.user.status_when("it is refused", |status| beacon(status, 0)["reason"] == "encryption_refused");
        assert!(beacon(&status, 0)["remedies"].as_array().unwrap().contains(&json!("allow_old_encryption")));
        assert!(scene.user.run(&["status"]).stdout.contains("--allow-old-encryption"));
    }
    await_more_requests(main);
    assert_eq!(scene.beacons.each_ref().map(|beacon| beacon.traffic().type_1_lists), [0; 2]);

    scene.set(&["--allow-old-encryption"]).succeeds();
    assert_has(&deliver(&scene, &mut watch, 3), json!({ "state": "reachable", "encryption": 1 }));
}
