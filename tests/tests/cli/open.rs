//! `open`, with a stand-in for QMail.

use std::fs;

use serde_json::json;
use tellwatch_tests::{Kind, OfficialClient, StandInQmail, User, eventually};

use crate::scene::{SECOND_MAILBOX, Scene};

#[test]
fn it_starts_qmail_once_and_says_when_it_is_open() {
    let scene = Scene::with(Kind::Retaining);
    let mut qmail = StandInQmail::beside(&scene.client);
    // This returns only once nothing holds its output open, so QMail has been detached.
    scene.user.run(&["open"]).succeeds();
    eventually("QMail runs", || qmail.is_running());
    let again = scene.user.run(&["open"]).succeeds().stdout;
    assert!(again.contains("open"), "{again}");

    qmail.close();
    assert_eq!(qmail.starts(), 1);
    scene.user.run(&["open"]).succeeds();
    eventually("QMail runs again", || qmail.is_running());
}

#[test]
fn two_commands_in_quick_succession_start_it_once() {
    let scene = Scene::with(Kind::Retaining);
    let mut qmail = StandInQmail::beside(&scene.client);
    std::thread::scope(|threads| {
        let user = &scene.user;
        for _ in 0..3 {
            threads.spawn(move || user.run(&["open"]).succeeds());
        }
    });
    eventually("QMail runs", || qmail.is_running());
    assert_eq!(qmail.starts(), 1);
    qmail.close();
}

#[test]
fn a_watcher_names_the_program_never_starts_it_unasked_and_does_not_take_it_along() {
    let scene = Scene::new();
    let qmail = StandInQmail::named(&scene.client, "qmail-linux-desktop-2026-08-01.AppImage");
    let mut watch = scene.watching();
    scene.deliver(&mut watch, 1);
    scene.user.status_when("it names it", |status| status["mailboxes"][0]["qmail_program"] == json!(qmail.program));
    assert_eq!(qmail.starts(), 0);
    scene.user.run(&["open"]).succeeds();
    eventually("QMail runs", || qmail.is_running());
    watch.stop();
    assert!(scene.user.run(&["open"]).succeeds().stdout.contains("open"));
    assert_eq!(qmail.starts(), 1);
}

#[test]
fn each_mailbox_opens_the_qmail_of_its_own_folder() {
    let scene = Scene::new();
    let club = OfficialClient::install(&scene.user.path("Club mail"), SECOND_MAILBOX, &scene.beacons);
    scene.user.add(&club.folder, &["--name", "Club"]).succeeds();
    let (mut first, second) = (StandInQmail::beside(&scene.client), StandInQmail::beside(&club));
    first.open();
    scene.user.run(&["open", "Club"]).succeeds();
    eventually("the second QMail runs", || second.is_running());
    assert_eq!((first.starts(), second.starts()), (1, 1));
}

#[test]
fn a_program_that_is_not_found_can_be_chosen() {
    User::new().run(&["open"]).fails_saying("tellwatch add");
    let scene = Scene::new();
    let qmail = StandInQmail::named(&scene.client, "my mail");
    scene.user.run(&["open"]).fails_saying("--qmail-program");
    scene.set(&["--qmail-program", "QMail/no such file"]).fails_saying("no such file");
    scene.set(&["--qmail-program", "QMail/my mail"]).succeeds();
    tellwatch_tests::Outcome::of(scene.user.tellwatch(&["open"]).current_dir("/")).succeeds();
    eventually("QMail runs", || qmail.is_running());
}

#[test]
fn a_program_that_cannot_be_run_is_reported() {
    let scene = Scene::new();
    fs::write(scene.user.path("QMail/QMail.AppImage"), "just downloaded, so not executable").unwrap();
    assert_eq!(scene.user.run(&["open"]).fails_saying("QMail.AppImage").stdout, "");
}

#[test]
fn a_program_that_exits_at_once_is_reported() {
    let scene = Scene::new();
    std::os::unix::fs::symlink("/usr/bin/false", scene.user.path("QMail/QMail.AppImage")).unwrap();
    assert_eq!(scene.user.run(&["open"]).fails_saying("stopped as soon as it was started").stdout, "");
}

#[test]
fn the_program_of_the_tar_gz_and_a_second_download_are_found() {
    for name in ["q-mail", "QMail (1).AppImage"] {
        let scene = Scene::new();
        let qmail = StandInQmail::named(&scene.client, name);
        assert_eq!(scene.user.run(&["open"]).succeeds().stdout, "QMail is starting.\n");
        eventually("QMail runs", || qmail.is_running());
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_data_folder_and_the_program_of_the_deb_are_found() {
    let user = User::new();
    let (client, qmail) = StandInQmail::as_the_deb(&user, &[]);
    user.run(&["add"]).succeeds();
    assert_eq!(crate::scene::listed(&user)[0]["source"], json!(client.folder));
    for said in ["is starting", "already open"] {
        assert!(user.run(&["open"]).succeeds().stdout.contains(said));
        eventually("QMail runs", || qmail.is_running());
    }
    assert_eq!(qmail.starts(), 1);
}

#[test]
fn a_daemon_that_has_outlived_its_window_is_explained_and_left_alone() {
    let scene = Scene::new();
    let mut qmail = StandInQmail::beside(&scene.client);
    qmail.open();
    qmail.crash_window();
    scene.user.run(&["open"]).fails_saying("End the process “core” with the ID");
    assert_eq!((qmail.is_running(), qmail.starts()), (true, 1));
}
