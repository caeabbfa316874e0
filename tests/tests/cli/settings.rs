//! Our own files: edited by hand, broken, or written by a newer version.

use std::fs;

use rusqlite::Connection;
use tellwatch_tests::{ADDRESS, MAILBOX, Mail, Outcome, SENDER_ADDRESS, User};

use crate::scene::{Scene, database, expect_tell, files_under, listed, save_whole, set_in_settings};
#[cfg(unix)]
use crate::scene::{await_coverage, await_warning};

const READERS_OF_SETTINGS: [&[&str]; 6] =
    [&["list"], &["check"], &["watch"], &["add", "QMail"], &["remove", ADDRESS], &["set", ADDRESS, "--paused=yes"]];

fn settings(user: &User) -> String {
    fs::read_to_string(user.settings_file()).unwrap()
}

#[test]
fn a_broken_file_names_its_line_and_is_not_overwritten() {
    let Scene { user, .. } = &Scene::new();
    let good = settings(user);
    for (right, wrong) in [
        ("refresh_seconds = 300", "refresh_seconds = "),
        ("refresh_seconds = 300", "refresh_seconds = 0"),
        ("refresh_seconds = 300", "refresh_secs = 300"),
        ("paused = false", "paused = \"no\""),
        ("51.254@bit", "51.254@bat"),
    ] {
        let broken = good.replace(right, wrong);
        let line = good.lines().position(|line| line.contains(right)).unwrap() + 1;
        fs::write(user.settings_file(), &broken).unwrap();
        for arguments in READERS_OF_SETTINGS {
            user.run(arguments).fails_saying(&format!("settings.toml, line {line}:"));
        }
        assert_eq!(settings(user), broken);
    }
}

#[test]
fn settings_of_a_newer_version_are_refused_and_left_intact() {
    let Scene { user, .. } = &Scene::new();
    set_in_settings(user, "version", "2\nnovelty = true");
    let newer = settings(user);
    for arguments in READERS_OF_SETTINGS {
        user.run(arguments).fails_saying("newer version");
    }
    assert_eq!(settings(user), newer);
}

#[test]
fn a_database_of_a_newer_version_is_refused_and_left_intact() {
    let Scene { user, .. } = &Scene::new();
    Connection::open(database(user)).unwrap().execute_batch("CREATE TABLE new (a); PRAGMA user_version = 99").unwrap();
    let newer = fs::read(database(user)).unwrap();
    user.run(&["watch"]).fails_saying("newer version");
    user.run(&["remove", ADDRESS]).fails_saying("newer version");
    user.run(&["check"]).succeeds();
    assert_eq!(fs::read(database(user)).unwrap(), newer);
    assert_eq!(listed(user).len(), 1);
}

#[test]
fn a_corrupt_database_is_set_aside_and_rebuilt() {
    let scene = Scene::new();
    let damage = "not a database ".repeat(500);
    fs::write(database(&scene.user), &damage).unwrap();
    let mut watch = scene.watching();
    assert_eq!(watch.next("warning")["code"], "database_rebuilt");
    scene.deliver(&mut watch, 1);
    let is_the_old_one = |file| fs::read(file).is_ok_and(|content| content == damage.as_bytes());
    assert!(files_under(&scene.user.tellwatch_home()).iter().any(is_the_old_one));
}

#[test]
fn a_locked_database_shows_the_fault_and_holds_the_mail_back() {
    let scene = Scene::new();
    let mut watch = scene.watching();
    let other_program = Connection::open(database(&scene.user)).unwrap();
    other_program.execute_batch("BEGIN IMMEDIATE").unwrap();
    scene.beacons[0].publish(MAILBOX, &Mail::numbered(1));
    assert_eq!(watch.next("warning")["code"], "cannot_store");
    scene.user.status_when("it admits the trouble", |status| status["verdict"]["trouble"] == true);
    drop(other_program);
    expect_tell(&mut watch, 1);
}

#[test]
fn a_running_watcher_keeps_the_last_good_settings() {
    let scene = Scene::new();
    let mut watch = scene.watching();
    let good = settings(&scene.user);
    set_in_settings(&scene.user, "paused", "perhaps");
    assert_eq!(watch.next("warning")["code"], "settings_broken");
    scene.deliver(&mut watch, 1);
    save_whole(&scene.user.settings_file(), good);
    scene.user.status_when("the warning has gone", |status| status["notices"][0].is_null());
}

#[test]
fn the_users_comments_survive_a_change() {
    let Scene { user, .. } = &Scene::new();
    set_in_settings(user, "refresh_seconds", "120 # I am impatient");
    fs::write(user.settings_file(), settings(user).replace("[[mailbox]]", "# At home\n[[mailbox]]")).unwrap();
    user.run(&["set", ADDRESS, "--name", "Home"]).succeeds();
    let after = settings(user);
    for words in ["refresh_seconds = 120 # I am impatient", "# At home\n[[mailbox]]", "name = \"Home\""] {
        assert!(after.contains(words), "{words:?} in {after}");
    }
}

/// Returns the link's target.
#[cfg(unix)]
fn move_behind_a_link(user: &User) -> std::path::PathBuf {
    let target = user.write("dotfiles/tellwatch.toml", settings(user));
    fs::remove_file(user.settings_file()).unwrap();
    std::os::unix::fs::symlink(&target, user.settings_file()).unwrap();
    target
}

#[test]
#[cfg(unix)]
fn settings_that_are_gone_for_a_while_stay_in_use_and_are_followed_again() {
    for (is_link, loses_folder, is_back_at_once) in
        [(true, false, false), (true, true, false), (true, true, true), (false, false, false)]
    {
        let scene = Scene::new();
        let good = settings(&scene.user);
        let file = if is_link { move_behind_a_link(&scene.user) } else { scene.user.settings_file() };
        let mut watch = scene.watching();
        if loses_folder { fs::remove_dir_all(file.parent().unwrap()) } else { fs::remove_file(&file) }.unwrap();
        if !is_back_at_once {
            await_warning(&mut watch, "settings_broken");
            scene.deliver(&mut watch, 1);
        }
        if is_link && !is_back_at_once {
            scene.user.run(&["mute", SENDER_ADDRESS]).fails_saying("is a link to");
        }
        scene.user.write(&file, &good);
        // Several times, as the watcher's second looks could catch the first changes without a watch.
        for (paused, coverage) in [("true", "none"), ("false", "full")].repeat(4) {
            save_whole(&file, good.replace("paused = false", &format!("paused = {paused}")));
            await_coverage(&mut watch, coverage);
        }
        assert_eq!(scene.user.settings_file().is_symlink(), is_link);
    }
}

#[test]
#[cfg(unix)]
fn settings_kept_behind_a_link_are_written_through_it_and_followed() {
    let scene = Scene::new();
    move_behind_a_link(&scene.user);
    let mut watch = scene.watching();
    // Twice, as the watcher's second look after starting could catch the first.
    for (paused, coverage) in [("yes", "none"), ("no", "full")].repeat(2) {
        scene.user.run(&["set", ADDRESS, "--paused", paused]).succeeds();
        await_coverage(&mut watch, coverage);
    }
    assert!(scene.user.settings_file().is_symlink());
}

#[cfg(target_os = "linux")]
#[test]
fn without_a_home_of_its_own_it_uses_the_platforms_folders() {
    use tellwatch_tests::Coin;

    let user = User::new();
    user.write("coin.bin", Coin::file(&[MAILBOX]));
    Outcome::of(user.tellwatch(&["add", "coin.bin"]).env_remove("TELLWATCH_HOME")).succeeds();
    assert!(user.path(".config/tellwatch/settings.toml").is_file());
    assert!(user.path(".local/share/tellwatch/state").is_dir() && !user.tellwatch_home().exists());
}

#[test]
fn a_change_that_would_make_the_file_too_large_to_read_is_refused() {
    let Scene { user, .. } = &Scene::new();
    let nearly_full = format!("#{}\n{}", "-".repeat((1 << 20) - settings(user).len() - 8), settings(user));
    fs::write(user.settings_file(), &nearly_full).unwrap();
    user.run(&["mute", SENDER_ADDRESS]).fails_saying("would then hold over 1 MiB");
    assert!(settings(user) == nearly_full && listed(user).len() == 1);
}

#[test]
fn a_huge_or_endless_token_is_refused() {
    let Scene { user, .. } = &Scene::new();
    let before = settings(user);
    for input in [user.write("token", "t".repeat(2 << 20)), "/dev/zero".into()] {
        let mut command = user.tellwatch(&["push", "--phone", "yes", "--token", "-"]);
        Outcome::of(command.stdin(fs::File::open(input).unwrap())).fails_saying("far longer");
    }
    assert_eq!(settings(user), before);
}
