//! A data folder on a mount that hangs, as a network drive does when its server has gone.

use std::{
    fs::File,
    io,
    path::Path,
    process::{Command, Stdio},
};

use serde_json::json;
use tellwatch_tests::{ADDRESS, Coin, Kind, Outcome, Running, User};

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

/// Not `run`, which would wait for ever on a command that hangs.
#[track_caller]
fn finished(user: &User, arguments: &[&str]) -> Outcome {
    let mut running = Running::start(user.tellwatch(arguments).stdout(Stdio::piped()).stderr(Stdio::piped()));
    let code = running.exit_code();
    let stdout = io::read_to_string(running.0.stdout.take().unwrap()).unwrap();
    Outcome { code, stdout, stderr: io::read_to_string(running.0.stderr.take().unwrap()).unwrap() }
}

#[test]
fn every_command_ends_and_those_that_need_the_folder_say_that_it_hangs() {
    where_folders_can_hang(|| {
        let scene = added(Kind::Retaining);
        let (user, _hang) = (&scene.user, Hang::over(&scene.client.folder));
        let needing_the_folder: [&[&str]; 6] = [
            &["add"],
            &["add", "QMail/Client_Data"],
            &["open"],
            &["set", ADDRESS, "--fetch-earlier", "yes"],
            &["set", ADDRESS, "--address", SECOND_ADDRESS],
            &["set", ADDRESS, "--qmail-program", "QMail/Client_Data/QMail.AppImage"],
        ];
        std::thread::scope(|threads| {
            for arguments in needing_the_folder {
                threads.spawn(move || finished(user, arguments).fails_saying("does not answer"));
            }
        });
        assert!(finished(user, &["list"]).succeeds().stdout.contains("does not answer"));
        assert_eq!(finished(user, &["list", "--json"]).succeeds().json()["mailboxes"][0]["folder_hangs"], true);
        for arguments in [&["mail"][..], &["network"], &["report"], &["remove", ADDRESS]] {
            finished(user, arguments).succeeds();
        }
    });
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
        io::Write::write_all(&mut list, b"# changed\n").unwrap();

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

        let checked = finished(&scene.user, &["check", "--json"]).exits_with(1).json();
        assert!(is_named(&checked) && checked["mailboxes"][1]["coverage"] == "full", "{checked:#}");

        drop(hang);
        Outcome::of(Command::new("umount").args(["-i", "--lazy"]).arg(&scene.client.folder)).succeeds();
        scene.user.status_when("both are watched", |status| status["verdict"]["coverage"] == "full");
        scene.deliver(&mut watch, 2);
    });
}
