use std::{fs, os::unix::fs::PermissionsExt, path::PathBuf};

use tellwatch_tests::{MAILBOX, Mail, Outcome, Running, User, desktop::Desktop, eventually, program};

use crate::scene::{ALL_WELL, Scene};

#[test]
fn started_before_the_tray_it_watches_and_then_appears() {
    let mut scene = Scene::on(Desktop::bare());
    scene.desktop.start_notification_service();
    let _app = scene.desktop.launch(&["--hidden"]);
    scene.desktop.user.status_when("it watches", |status| status["mailboxes"][0]["coverage"] == "full");
    scene.beacons[0].publish(MAILBOX, &Mail::numbered(1));
    scene.desktop.notifications.titled("New mail");

    scene.desktop.start_tray_host();
    scene.desktop.icon().label_with("1 new · both beacons watching");
    assert_eq!(scene.desktop.windows(), [""; 0]);
}

#[test]
fn with_no_tray_it_is_a_window_that_says_why_and_watching_outlasts_it() {
    let mut scene = Scene::on(Desktop::bare());
    scene.desktop.start_notification_service();
    let (_app, panel) = scene.start_with_panel();
    panel.shows("notes", "shows no tray icons");
    scene.desktop.press("alt+F4");
    scene.desktop.wait_until_closed();
    scene.beacons[0].publish(MAILBOX, &Mail::numbered(1));
    scene.desktop.notifications.titled("New mail");
}

#[test]
fn a_second_launch_opens_the_panel_of_the_first() {
    let scene = Scene::new();
    let (_app, icon) = scene.start();
    for _ in 0..2 {
        assert_eq!(scene.desktop.launch(&[]).exit_code(), Some(0));
        scene.desktop.window();
    }
    scene.desktop.panel().shows("headline", "No new mail");
    assert_eq!(scene.desktop.windows().len(), 1);
    icon.label_with(ALL_WELL);
}

#[test]
fn with_no_display_it_points_to_the_command_line() {
    let user = User::new();
    let mut command = user.command(program("tellwatch-tray"));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env("DBUS_SESSION_BUS_ADDRESS", "unix:path=none");
    Outcome::of(&mut command).fails_saying("`tellwatch watch`");
}

#[test]
fn beside_a_terminal_watcher_it_says_which_to_stop() {
    let scene = Scene::new();
    let mut watch = scene.desktop.user.watch(&[]);
    watch.next("beacon");
    Outcome::of(&mut scene.desktop.command(program("tellwatch-tray"))).fails_saying("`tellwatch watch` is already");
}

#[test]
fn broken_settings_are_named_in_a_notification() {
    let desktop = Desktop::complete();
    desktop.user.write(desktop.user.settings_file(), "version = 1\nrefresh_seconds = \n");
    Outcome::of(desktop.command(program("tellwatch-tray")).arg("--hidden")).fails_saying("line 2");
    assert!(desktop.notifications.titled("Tellwatch").body.contains("line 2"));
}

#[test]
fn it_ends_with_the_display_so_that_the_next_login_can_start_it() {
    let mut scene = Scene::new();
    let (mut app, _icon) = scene.start();
    scene.desktop.end_display();
    assert_eq!(app.exit_code(), Some(0));
    scene.desktop.user.watch(&[]).next("beacon");
}

/// Starts a copy of the tray program in a folder of its own, and gives the place where it expects its panel.
fn start_copy(scene: &Scene) -> (Running, PathBuf) {
    let copy = scene.desktop.user.path("tellwatch-tray");
    Outcome::of(scene.desktop.command("cp").arg(program("tellwatch-tray")).arg(&copy)).succeeds();
    let app = Running::start(scene.desktop.command(&copy).arg("--hidden"));
    scene.desktop.icon().label_with(ALL_WELL);
    (app, copy.with_file_name("tellwatch-panel"))
}

#[test]
fn a_panel_that_is_missing_broken_or_of_another_version_is_named_and_watching_goes_on() {
    let scene = Scene::new();
    let (_app, panel) = start_copy(&scene);
    let opening_says = |words: &str| {
        scene.desktop.icon().choose("Open Tellwatch");
        let says_it = || scene.desktop.notifications.all().iter().any(|notice| notice.body.contains(words));
        eventually(&format!("a notification says {words:?}"), says_it);
    };
    opening_says(&format!("{} is missing. Install Tellwatch again", panel.display()));

    let install = |script: &str| {
        fs::write(&panel, format!("#!/bin/sh\n{script}\n")).unwrap();
        fs::set_permissions(&panel, fs::Permissions::from_mode(0o755)).unwrap();
    };
    install("exit 127");
    opening_says("stopped: exit status: 127");
    install(&format!("exec '{}' --tray-version 0.0.1", program("tellwatch-panel").display()));
    opening_says("Tellwatch 0.0.1 is running, and its window is of version");

    scene.beacons[0].publish(MAILBOX, &Mail::numbered(1));
    scene.desktop.notifications.titled("New mail");
    assert_eq!(scene.desktop.notifications.all().len(), 4);
}

#[test]
fn start_at_login_is_on_only_if_its_entry_would_start_something() {
    let mut scene = Scene::new();
    let other_image = scene.desktop.user.write("Terminal.AppImage", "");
    let inherited = [("APPIMAGE", other_image), ("APPDIR", scene.desktop.user.path(".tmp"))];
    scene.desktop.environment.extend(inherited.map(|(name, path)| (name, path.display().to_string())));
    let (_app, panel) = scene.start_with_panel();
    panel.run("await __TAURI_INTERNALS__.invoke('set_start_at_login', { enabled: true })");
    let file = scene.desktop.user.path(".config/autostart/Tellwatch.desktop");
    let entry = fs::read_to_string(&file).unwrap();
    assert!(entry.contains("tellwatch-tray\" --hidden"), "{entry}");

    let dead = entry.replace("tellwatch-tray\"", "moved-away\"");
    for (entry, expected) in [(entry.clone(), true), (entry + "Hidden=true\n", false), (dead, false)] {
        fs::write(&file, &entry).unwrap();
        panel.run("await __TAURI_INTERNALS__.invoke('close')");
        scene.desktop.wait_until_closed();
        scene.desktop.icon().choose("Settings");
        scene.desktop.window();
        panel.shows("page-settings", "");
        let is_on = panel.run("return document.querySelector('[data-test=start-at-login]').checked");
        assert_eq!(is_on, expected, "{entry}");
    }
}
