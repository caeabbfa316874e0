//! What must go on when a notification or the notification service ends, and how the panel and the tray app end.

use std::{fs, thread::sleep};

use tellwatch_tests::{MAILBOX, Mail, PATIENCE, desktop::Panel, eventually};

use crate::scene::{Scene, UNDER_THE_ICON, children, open_popover};

/// Returns once the service has taken it.
fn send_test_notification(panel: &Panel) {
    panel.run("await __TAURI_INTERNALS__.invoke('ask', {request: {type: 'test_notification'}})");
}

fn show_mail(scene: &Scene) {
    scene.beacons[0].publish(MAILBOX, &Mail::numbered(1));
    scene.desktop.shows_notifications(1);
}

#[test]
fn the_first_notifications_connection_outlasts_it_while_others_show() {
    let scene = Scene::new();
    let (_app, panel) = scene.start_with_panel();
    show_mail(&scene);
    send_test_notification(&panel);
    scene.desktop.shows_notifications(2);
    panel.click("mark-all-seen");
    scene.desktop.shows_notifications(1);

    send_test_notification(&panel);
    eventually("the third is sent", || scene.desktop.notifications.all().len() == 3);
    let all = scene.desktop.notifications.all();
    assert_eq!(all[2].sender, all[0].sender);
}

#[test]
fn once_the_service_has_restarted_another_programs_notification_is_not_withdrawn_for_ours() {
    let mut scene = Scene::new();
    let (_app, panel) = scene.start_with_panel();
    show_mail(&scene);
    scene.desktop.restart_notification_service();
    // It is the first of this service, as ours was of the last, and so has the same id.
    scene.desktop.run("dunstify", &["From another program"]).succeeds();
    scene.desktop.shows_notifications(1);

    panel.click("mark-all-seen");
    scene.desktop.icon().label_with("No new mail");
    send_test_notification(&panel);
    scene.desktop.shows_notifications(2);
}

#[test]
fn the_panel_opens_under_the_icon_and_its_process_ends_a_minute_after_escape() {
    let scene = Scene::new();
    let (app, icon) = scene.start();
    let libraries = fs::read_to_string(format!("/proc/{}/maps", app.0.id())).unwrap();
    assert!(!libraries.contains("libwebkit") && !libraries.contains("libgtk") && children(&app).is_empty());

    let window = open_popover(&scene.desktop, &icon);
    scene.desktop.panel().shows("headline", "No new mail");
    assert_eq!(scene.desktop.frame_of(&window), UNDER_THE_ICON);
    scene.desktop.press("Escape");
    scene.desktop.wait_until_closed();
    assert!(!children(&app).is_empty());

    sleep(PATIENCE / 2);
    eventually("its process ends", || children(&app).is_empty());
    open_popover(&scene.desktop, &icon);
}

#[test]
fn the_quit_option_ends_the_tray_app_and_succeeds_with_none_running() {
    let scene = Scene::new();
    let (mut app, _icon) = scene.start();
    assert_eq!(scene.desktop.launch(&["--quit"]).exit_code(), Some(0));
    assert_eq!(app.exit_code(), Some(0));
    assert_eq!(scene.desktop.launch(&["--quit"]).exit_code(), Some(0));
}
