use std::{thread::sleep, time::Duration};

use tellwatch_tests::{
    ADDRESS, Kind, LiveBeacon, MAILBOX, Mail, SENDER_ADDRESS, StandInQmail, desktop::Desktop, eventually,
};

use crate::{
    scene::{ALL_WELL, Scene},
    tour::publish_earlier,
};

const QMAIL_HAS_COLLECTED_AFTER: Duration = Duration::from_secs(30);

/// Two mails wait on RAIDA 11 before Tellwatch is first started. `steps` are the clicks that it takes to see them.
fn from_an_empty_home_to_a_notification(kind: Kind, steps: &[&str]) {
    let scene = Scene::before_set_up(Desktop::complete(), kind);
    let beacon = &scene.beacons[0];
    for number in 1..=2 {
        publish_earlier(beacon, &Mail::numbered(number));
    }
    let _app = scene.desktop.launch(&[]);
    let panel = scene.desktop.panel();
    steps.iter().for_each(|step| panel.click(step));

    panel.shows("beacon-11 retained", "2 on record");
    panel.shows("beacon-14 retained", "0 on record");
    eventually("the waiting mail is listed", || panel.texts("tell").len() == 2);
    assert!(panel.texts("tell").iter().all(|row| row.contains("not collected yet")));
    scene.desktop.icon().label_with(ALL_WELL);
    assert!(scene.desktop.notifications.titled("earlier mail").body.starts_with("2 earlier mails listed"));

    beacon.publish(MAILBOX, &Mail::numbered(3));
    assert_eq!(scene.desktop.notifications.titled("New mail").title, format!("New mail from {SENDER_ADDRESS}"));
    panel.shows("headline", "1 new");
    panel.shows("beacon-11 retained", "3 on record");
    eventually("the new mail is on top", || {
        panel.texts("tell").first().is_some_and(|row| !row.contains("not collected yet"))
    });
    assert_eq!(scene.desktop.notifications.all().len(), 2);
}

#[test]
fn the_main_job_on_todays_beacons() {
    let steps = ["continue", "fetch-yes", "done", "notes", "fetch_earlier", "fetch_earlier-confirm", "back"];
    from_an_empty_home_to_a_notification(Kind::Retaining, &steps);
}

#[test]
fn the_main_job_beside_qmails_deb_from_a_mail_to_oneself_until_it_is_read() {
    let (desktop, beacons) = (Desktop::complete(), LiveBeacon::pair(Kind::Retaining));
    let (client, qmail) = StandInQmail::as_the_deb(&desktop.user, &beacons);
    publish_earlier(&beacons[0], &Mail::numbered(1));
    let _app = desktop.launch(&[]);
    let panel = desktop.panel();
    ["continue", "fetch-yes", "done"].into_iter().for_each(|step| panel.click(step));
    panel.shows("headline", "Earlier mail not checked");
    assert_eq!((panel.texts("tell").len(), panel.texts("notes").len()), (0, 1));

    let to_myself = Mail { sender: MAILBOX, ..Mail::numbered(2) };
    client.send(&to_myself, &[MAILBOX], "Does this work?");
    client.kill();
    beacons[0].publish(MAILBOX, &to_myself);
    assert_eq!(desktop.notifications.titled("New mail").title, format!("New mail from {ADDRESS}"));
    panel.shows("headline", "1 new");

    panel.click("row-open-qmail");
    eventually("QMail runs", || qmail.is_running());
    client.collect(&beacons[0], MAILBOX);
    panel.shows("notes", "Waiting for QMail");
    client.download(&to_myself, "Does this work?");
    panel.shows("tell subject", "Does this work?");
    eventually("the waiting mail is listed", || panel.texts("tell").iter().any(|row| row.contains("earlier")));
    panel.shows("headline", "1 new");
    client.read(&to_myself);
    panel.shows("headline", "Earlier mail not checked");

    sleep(QMAIL_HAS_COLLECTED_AFTER);
    panel.shows("beacon-11 retained", "2 on record");
    desktop.icon().label_with(ALL_WELL);
    assert_eq!((qmail.starts(), panel.texts("tell").len()), (1, 2));
}

#[test]
fn the_main_job_on_beacons_with_wait() {
    from_an_empty_home_to_a_notification(Kind::MODERN, &["continue", "done"]);
}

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
    panel.shows("beacon-11 retained", "1 on record");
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
    desktop.wait_until_closed();
    assert!(!desktop.user.tellwatch_home().exists());
    let temporary = desktop.user.path(".tmp");
    assert_eq!(desktop.run("find", &[temporary.to_str().unwrap(), "-path", "*/.tmp/tellwatch*"]).stdout, "");
}
