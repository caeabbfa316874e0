use tellwatch_tests::{MAILBOX, Mail, Outcome, User, desktop::Desktop, eventually, program};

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
    panel.shows("no-tray", "shows no tray icons");
    scene.desktop.press("alt+F4");
    eventually("the window closes", || scene.desktop.windows().is_empty());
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
