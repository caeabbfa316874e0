use tellwatch_tests::{MAILBOX, Mail, SENDER_ADDRESS, desktop::Desktop, eventually};

use crate::scene::{ALL_WELL, Scene};

#[test]
fn a_tell_notifies_an_outage_is_named_and_the_panel_has_skew_and_backlog() {
    let mut scene = Scene::new();
    scene.beacons[0].configure(|config| config.ahead_seconds = -600);
    let (_app, icon) = scene.start();
    icon.label_with(ALL_WELL);
    assert!(icon.tooltip().contains("RAIDA 14 watching"));
    let quiet = icon.pixels();

    scene.beacons[0].publish(MAILBOX, &Mail::numbered(1));
    assert_eq!(scene.desktop.notifications.titled("New mail").title, format!("New mail from {SENDER_ADDRESS}"));
    icon.label_with("1 new");
    let with_mail = icon.pixels();

    scene.beacons[1].stop();
    icon.label_with("RAIDA 14 unreachable");
    assert!(icon.tooltip().contains("RAIDA 14 unreachable"));
    assert!(quiet != with_mail && ![quiet, with_mail].contains(&icon.pixels()));

    icon.click();
    let panel = scene.desktop.panel();
    panel.shows("beacon-11 skew", "+10 min");
    panel.shows("beacon-11 retained", "1");
    panel.shows("beacon-14 summary", "nreachable");
    panel.shows("tell sender", SENDER_ADDRESS);

    scene.beacons[1].restart();
    panel.click("check-now");
    panel.shows("beacon-14 summary", "atching");
    panel.click("mark-all-seen");
    icon.label_with(ALL_WELL);
}

#[test]
fn the_demo_is_marked_brings_mail_and_leaves_nothing_behind() {
    let desktop = Desktop::complete();
    let mut app = desktop.launch(&["--demo"]);
    let panel = desktop.panel();
    panel.shows("demo", "Demo");
    panel.shows("beacon-14 skew", "sec");
    assert!(desktop.notifications.titled("New mail").title.ends_with("(demo)"));
    let icon = desktop.icon();
    assert!(icon.label_with("RAIDA 14 unreachable").starts_with("Demo"));

    icon.choose("Quit");
    assert_eq!(app.exit_code(), Some(0));
    eventually("the window closes", || desktop.windows().is_empty());
    assert!(!desktop.user.tellwatch_home().exists());
    let left = desktop.user.path(".tmp").read_dir().unwrap().map(|entry| entry.unwrap().file_name());
    assert_eq!(left.filter(|name| name.to_string_lossy().starts_with("tellwatch")).count(), 0);
}
