//! The database or its whole folder is lost. Mail that was seen does not come back as new.

use std::fs;

use tellwatch_tests::{Kind, MAILBOX, Mail, User, eventually, guid};

use crate::scene::{Scene, await_warning, database, expect_tell, mail, notice, state_folder};

const SEEN: u32 = 20;

/// Mails 1 to `SEEN` have come and been marked as seen, and the watcher has stopped.
fn all_seen(kind: Kind) -> Scene {
    let scene = Scene::before_adding(kind);
    scene.user.add("QMail", &["--legacy-fetch", "yes", "--fetch-earlier", "yes"]).succeeds();
    let watch = scene.watching_closely();
    (1..=SEEN).for_each(|number| scene.beacons[0].publish(MAILBOX, &Mail::numbered(number)));
    scene.await_unseen(SEEN);
    // Times are whole seconds, and mail of the last one is in doubt.
    let last_sent = scene.beacons[0].now();
    eventually("the clock has moved on", || scene.beacons[0].now() > last_sent + 1);
    scene.user.run(&["seen"]).succeeds();
    watch.stop();
    scene
}

fn assert_one_summary_after(loss: fn(&User)) {
    for kind in [Kind::Retaining, Kind::MODERN] {
        println!("{kind:?}");
        let scene = all_seen(kind);
        loss(&scene.user);
        let while_off = Mail { sent: Some(scene.beacons[0].now() + 2), ..Mail::numbered(100) };
        eventually("it is time for the next mail", || Some(scene.beacons[0].now()) >= while_off.sent);
        scene.beacons[0].publish(MAILBOX, &while_off);

        let mut watch = scene.watching_closely();
        await_warning(&mut watch, "database_rebuilt");
        eventually("everything is listed again", || mail(&scene.user, &[]).len() == SEEN as usize + 1);
        let new: Vec<_> = mail(&scene.user, &["--unseen"]).into_iter().map(|mail| mail["guid"].clone()).collect();
        assert_eq!(new, [guid(&while_off)]);
    }
}

#[test]
fn a_database_that_is_empty() {
    assert_one_summary_after(|user| fs::write(database(user), "").unwrap());
}

#[test]
#[cfg_attr(windows, ignore = "it needs a signal that asks the watcher to stop")]
fn a_database_that_is_damaged() {
    assert_one_summary_after(|user| fs::write(database(user), "not a database ".repeat(500)).unwrap());
}

#[test]
#[cfg_attr(windows, ignore = "it needs a signal that asks the watcher to stop")]
fn a_database_that_is_gone() {
    assert_one_summary_after(|user| fs::remove_file(database(user)).unwrap());
}

#[test]
fn a_state_folder_that_is_gone() {
    assert_one_summary_after(|user| fs::remove_dir_all(state_folder(user)).unwrap());
}

#[test]
fn a_first_start_is_no_loss() {
    let scene = Scene::new();
    let _watch = scene.watching();
    assert!(notice(&scene.user.run(&["status", "--json"]).succeeds().json(), "database_rebuilt").is_none());
}

#[test]
#[cfg_attr(windows, ignore = "Windows does not let an open file be removed")]
fn deleting_the_state_folder_under_a_watcher_leaves_one_watcher_which_recovers() {
    let scene = Scene::new();
    let mut watch = scene.watching();
    scene.deliver(&mut watch, 1);
    fs::remove_dir_all(state_folder(&scene.user)).unwrap();
    let mut second = scene.user.watch(&[]);
    assert_eq!(second.process.exit_code(), Some(3));

    scene.user.status_when("it answers again", |status| status["verdict"]["coverage"] == "full");
    let second_mail = Mail::numbered(2);
    scene.beacons[0].publish(MAILBOX, &second_mail);
    assert_eq!(watch.next_where("tell", |tell| tell["guid"] == guid(&second_mail))["unseen"], true);
    assert_eq!(watch.stop_and_list("tell").iter().filter(|tell| tell["unseen"] == true).count(), 2);

    // What came after the loss was stored where the next start finds it.
    let mut watch = scene.watching();
    scene.beacons[0].publish(MAILBOX, &Mail::numbered(3));
    expect_tell(&mut watch, 3);
}

#[test]
#[cfg(unix)]
fn with_the_database_gone_and_no_room_it_says_so_makes_no_files_and_stops_when_asked() {
    use tellwatch_tests::{Watch, program};

    use crate::scene::files_under;

    let scene = all_seen(Kind::Retaining);
    fs::remove_file(database(&scene.user)).unwrap();
    let files = || files_under(&scene.user.tellwatch_home()).len();
    let before = files();
    let mut without_room = scene.user.command("sh");
    without_room.args(["-c", r#"trap '' XFSZ; ulimit -f 0; exec "$0" watch --json"#]).arg(program("tellwatch"));
    let mut watch = Watch::start(&mut without_room);
    await_warning(&mut watch, "cannot_store");
    scene.user.status_when("nothing counts as watched", |status| status["verdict"]["coverage"] == "none");
    watch.stop();
    // The draft of a database, with its two logs.
    assert!(files() <= before + 3, "{} files, from {before}", files());

    let mut watch = scene.watching_closely();
    await_warning(&mut watch, "database_rebuilt");
    eventually("everything is listed again", || mail(&scene.user, &[]).len() == SEEN as usize);
    assert!(mail(&scene.user, &["--unseen"]).is_empty());
}
