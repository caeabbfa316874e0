//! A data folder on a mount that hangs, as a network drive does when its server has gone.

use std::{
    fs::File,
    path::Path,
    process::{Command, Stdio},
};

use serde_json::json;
use tellwatch_tests::{ADDRESS, Coin, Kind, Outcome, Running};

use crate::{
    namespace::{in_namespace, shell},
    scene::{SECOND_ADDRESS, SECOND_MAILBOX, Scene, add_on, assert_has, await_more_requests, deliver},
};

const MOUNT: &str = "mount -i -t fuse -o fd=0,rootmode=40000,user_id=0,group_id=0 hanging";

/// A FUSE mount that nobody serves. Every use of it waits, until this is dropped.
struct Hang {
    _device: File,
}

impl Hang {
    fn over(folder: &Path) -> Self {
        let device = File::options().read(true).write(true).open("/dev/fuse").unwrap();
        let mut mount = Command::new("sh");
        Outcome::of(mount.args(["-c", &format!(r#"{MOUNT} "$0""#)]).arg(folder).stdin(device.try_clone().unwrap()))
            .succeeds();
        Self { _device: device }
    }
}

fn where_folders_can_hang(test: impl FnOnce()) {
    in_namespace(&format!("ip link set lo up; {MOUNT} /mnt 0<>/dev/fuse"), || {
        shell("ip link set lo up");
        test();
    });
}

/// The beacons' addresses are in the settings, since the list in the folder will be out of reach.
fn added(kind: Kind) -> Scene {
    let scene = Scene::before_adding(kind);
    add_on(&scene.beacons, &scene.user, &scene.client.folder, &["--legacy-fetch", "yes"]).succeeds();
    scene.beacons.iter().for_each(|beacon| beacon.accept(SECOND_MAILBOX));
    scene
}

fn add_second_mailbox(Scene { user, beacons, .. }: &Scene) {
    let coin = user.write("second/coin.bin", Coin::file(&[SECOND_MAILBOX]));
    add_on(beacons, user, &coin, &["--legacy-fetch", "yes"]).succeeds();
}

#[test]
fn it_holds_up_neither_another_mailbox_nor_a_change() {
    where_folders_can_hang(|| {
        let scene = added(Kind::Retaining);
        let mut watch = scene.watching_closely();
        let old_list = scene.client.folder.join("raida_ips.csv");
        // Opened before the mount hides it, so that the watcher can be given a reason to read the folder.
        let mut list = File::options().append(true).open(old_list).unwrap();
        let _hang = Hang::over(&scene.client.folder);
        std::io::Write::write_all(&mut list, b"# changed\n").unwrap();

        add_second_mailbox(&scene);
        assert_eq!(deliver(&scene.beacons[0], SECOND_MAILBOX, &mut watch, 1)["mailbox"], SECOND_ADDRESS);

        for address in [ADDRESS, SECOND_ADDRESS] {
            scene.user.run(&["set", address, "--legacy-fetch", "no"]).succeeds();
        }
        let status = scene.user.run(&["status", "--json"]).succeeds().json();
        assert_eq!([&status["mailboxes"][0]["legacy_fetch"], &status["mailboxes"][1]["legacy_fetch"]], [false; 2]);
        await_more_requests(&scene.beacons[0]);
        let fetches = scene.beacons[0].traffic().peeks;
        await_more_requests(&scene.beacons[0]);
        assert_eq!(scene.beacons[0].traffic().peeks, fetches);
    });
}

#[test]
fn it_is_that_mailboxs_named_fault_until_the_folder_is_back() {
    where_folders_can_hang(|| {
        let scene = added(Kind::MODERN);
        add_second_mailbox(&scene);
        let hang = Hang::over(&scene.client.folder);
        let mut watch = scene.user.watch(&[]);
        deliver(&scene.beacons[0], SECOND_MAILBOX, &mut watch, 1);
        let is_named = |status: &serde_json::Value| status["mailboxes"][0]["beacons"][0]["reason"] == "folder_hangs";
        let status = scene.user.status_when("the fault is named", is_named);
        assert_has(&status["verdict"], json!({ "coverage": "partial", "trouble": true }));

        // Not `run`, which would wait for ever on a command that hangs.
        let finished = |command: &str, code| {
            let output = scene.user.write(command, "");
            let mut command = scene.user.tellwatch(&[command, "--json"]);
            let mut running = Running::start(command.stdout(File::create(&output).unwrap()).stderr(Stdio::null()));
            assert_eq!(running.exit_code(), Some(code));
            serde_json::from_reader::<_, serde_json::Value>(File::open(output).unwrap()).unwrap()
        };
        let checked = finished("check", 1);
        assert!(is_named(&checked) && checked["mailboxes"][1]["coverage"] == "full", "{checked:#}");
        assert_eq!(finished("list", 0)["mailboxes"][1]["address"], SECOND_ADDRESS);

        drop(hang);
        Outcome::of(Command::new("umount").args(["-i", "--lazy"]).arg(&scene.client.folder)).succeeds();
        scene.user.status_when("both are watched", |status| status["verdict"]["coverage"] == "full");
        scene.deliver(&mut watch, 2);
    });
}
